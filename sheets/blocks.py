"""Searches a sheet for a table with a column per player. A header that comes again begins another block of it."""

from dataclasses import dataclass
from itertools import pairwise

from sheets.cells import NumberedRow, cell_at, count_filled, is_number
from sheets.findings import Ask, Option, Query
from sheets.headings import HEADER_WITHIN, name_in, table_width
from sheets.players_in_header import Column, is_subheader, named_columns, names_in, players_among
from sheets.profile import SAMPLE, Profile
from sheets.reading import Sheet
from skat.notation.spelling import folded

_FEWEST_NAMES = 2


@dataclass(frozen=True)
class Block:
    """A header of player columns, with the rows below it."""

    start: int  # the index of its header among the sheet's rows
    headers: list[list[str]]  # the row of names, and perhaps a row of subheadings
    columns: list[Column]
    rows: list[NumberedRow]

    @property
    def width(self) -> int:
        return table_width(self.headers, last_place=max(column.place for column in self.columns))


def find_blocks(sheet: Sheet, ask: Ask) -> list[Block]:
    first_header = _find_header(sheet.rows)
    if first_header is None:
        return []
    bounds = [*_header_indexes(sheet.rows, first_header), len(sheet.rows)]
    candidates = [_block(sheet, start, end, ask) for start, end in pairwise(bounds)]
    blocks = [block for block in candidates if block.columns]
    if _ends_with_box_of_totals(blocks):
        blocks.pop()
    if not blocks or len(blocks[0].columns) < _FEWEST_NAMES:
        return []
    return blocks


def _find_header(rows: list[NumberedRow]) -> int | None:
    """Finds the row of names with the most numbers below it. In a tie the lowest wins, since any above is a title."""
    numbers_below = {}
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if count_filled(heading.name for heading in names_in(cells)) < _FEWEST_NAMES:
            continue
        body = rows[index + 1 : index + 1 + SAMPLE]
        columns = named_columns(cells, body)
        count = sum(len(Profile.of(body, column.place).numbers) for column in columns)
        if len(columns) >= _FEWEST_NAMES and count:
            numbers_below[index] = count
    return max(numbers_below, key=lambda index: (numbers_below[index], index), default=None)


def _header_indexes(rows: list[NumberedRow], first_header: int) -> list[int]:
    _, header = rows[first_header]
    players = {folded(column.name) for column in named_columns(header, rows[first_header + 1 :])}
    return [
        index
        for index, (_, cells) in enumerate(rows)
        if index == first_header or _is_header_again(cells, players, header)
    ]


def _is_header_again(cells: list[str], players: set[str], header: list[str]) -> bool:
    """Whether several of the players stand in columns where the header has names too."""
    if any(map(is_number, cells)):
        return False
    places = [place for place, cell in enumerate(cells) if cell and folded(name_in(cell).name or cell) in players]
    if not places:
        return False
    names = [heading.name for heading in names_in(header)]
    return count_filled(cell_at(names, place) for place in places) >= _FEWEST_NAMES


def _block(sheet: Sheet, start: int, end: int, ask: Ask) -> Block:
    _, header = sheet.rows[start]
    rows = _without_table_below(sheet.rows[start + 1 : end], ask, sheet.name)
    columns = players_among(named_columns(header, rows), rows, ask, sheet.name)
    if len(rows) > 1:
        _, second_row = rows[0]
        if is_subheader(second_row):
            return Block(start, [header, second_row], columns, rows[1:])
    return Block(start, [header], columns, rows)


def _without_table_below(rows: list[NumberedRow], ask: Ask, sheet_name: str) -> list[NumberedRow]:
    """Asks whether to drop the rows after the last empty row, if their numbers are shifted sideways.

    They may be another table, or belong to other players.
    """
    numbers = [number for number, _ in rows]
    after_gaps = [index for index in range(1, len(rows)) if numbers[index] > numbers[index - 1] + 1]
    if not after_gaps:
        return rows
    cut = after_gaps[-1]
    if not _is_shifted(_places_with_numbers(rows[:cut]), _places_with_numbers(rows[cut:])):
        return rows
    options = [(Option.LEAVE_OUT.of(), rows[:cut]), (Option.ROWS_BELONG.of(), rows)]
    return ask(f"below {sheet_name} {numbers[cut]}", Query.DO_ROWS_BELONG.of(number=numbers[cut]), options)


def _is_shifted(places_above: list[int], places_below: list[int]) -> bool:
    """Whether several columns have all moved sideways by the same distance."""
    if len(places_above) != len(places_below) or len(places_above) < 2:
        return False
    shifts = {below - above for above, below in zip(places_above, places_below, strict=True)}
    return len(shifts) == 1 and 0 not in shifts


def _places_with_numbers(rows: list[NumberedRow]) -> list[int]:
    places: set[int] = set()
    for _, cells in rows[:SAMPLE]:
        places.update(place for place, cell in enumerate(cells) if is_number(cell))
    return sorted(places)


def _ends_with_box_of_totals(blocks: list[Block]) -> bool:
    """Whether the last block only repeats the names with a single row below them, as a box of totals does."""
    return len(blocks) > 1 and len(blocks[-1].rows) == 1 and len(blocks[-2].rows) > 1
