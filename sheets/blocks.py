"""Searches a sheet for a table with a column per player. A header that comes again begins another block of it."""

from dataclasses import dataclass
from itertools import pairwise

from sheets.cells import NumberedRow, cell_at, is_number
from sheets.findings import Ask, Option, Query
from sheets.headings import HEADER_WITHIN, name_in
from sheets.players_in_header import Column, is_subheader, named_columns, names_in, players_among
from sheets.profile import SAMPLE, Profile
from sheets.reading import Sheet
from skat.notation.spelling import folded


@dataclass(frozen=True)
class Block:
    """`start` is the place of its header among the sheet's rows. `headers` are that, and perhaps one below it."""

    start: int
    headers: list[list[str]]
    columns: list[Column]
    rows: list[NumberedRow]

    @property
    def width(self) -> int:
        """The table ends at the first column without a heading to the right of its players."""
        width = max(column.place for column in self.columns) + 1
        while any(cell_at(header, width) for header in self.headers):
            width += 1
        return width


def find_blocks(sheet: Sheet, ask: Ask) -> list[Block]:
    rows = sheet.rows
    first = _find_header(rows)
    if first is None:
        return []
    header = rows[first][1]
    known = {folded(column.name) for column in named_columns(header, rows[first + 1 :])}
    starts = [at for at, (_, cells) in enumerate(rows) if at == first or _is_header_again(cells, known, header)]
    found = (_block(sheet, start, end, ask) for start, end in pairwise([*starts, len(rows)]))
    blocks = [block for block in found if block.columns]
    if _ends_with_box_of_totals(blocks):
        blocks.pop()
    return blocks if blocks and len(blocks[0].columns) > 1 else []


def _find_header(rows: list[NumberedRow]) -> int | None:
    """The row of names with the most numbers below them; of equals the lowest, since any above it is a title."""
    weights = {}
    for at, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if sum(bool(name) for name, _ in names_in(cells)) < 2:
            continue
        body = rows[at + 1 : at + 1 + SAMPLE]
        columns = named_columns(cells, body)
        weight = sum(len(Profile.of(body, column.place).numbers) for column in columns)
        if len(columns) > 1 and weight:
            weights[at] = weight
    return max(weights, key=lambda at: (weights[at], at), default=None)


def _is_header_again(cells: list[str], known: set[str], header: list[str]) -> bool:
    if any(map(is_number, cells)):
        return False
    places = [place for place, cell in enumerate(cells) if cell and folded(name_in(cell)[0] or cell) in known]
    names = [name for name, _ in names_in(header)] if places else []
    return sum(bool(cell_at(names, place)) for place in places) > 1


def _block(sheet: Sheet, start: int, end: int, ask: Ask) -> Block:
    header = sheet.rows[start][1]
    rows = _without_table_below(sheet.rows[start + 1 : end], ask, sheet.name)
    columns = players_among(named_columns(header, rows), rows, ask, sheet.name)
    if len(rows) > 1 and is_subheader(rows[0][1]):
        return Block(start, [header, rows[0][1]], columns, rows[1:])
    return Block(start, [header], columns, rows)


def _without_table_below(rows: list[NumberedRow], ask: Ask, sheet: str) -> list[NumberedRow]:
    """Numbers that go on after an empty row, but shifted sideways, may be another table or other players."""
    gaps = [at for at in range(1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1]
    if not gaps:
        return rows
    above = _places_with_numbers(rows[: gaps[-1]])
    below = _places_with_numbers(rows[gaps[-1] :])
    shifts = {lower - upper for upper, lower in zip(above, below, strict=False)}
    if len(above) != len(below) or len(above) < 2 or len(shifts) > 1 or 0 in shifts:
        return rows
    number = rows[gaps[-1]][0]
    options = [(Option.LEAVE_OUT.of(), rows[: gaps[-1]]), (Option.ROWS_BELONG.of(), rows)]
    return ask(f"below {sheet} {number}", Query.DO_ROWS_BELONG.of(number=number), options)


def _places_with_numbers(rows: list[NumberedRow]) -> list[int]:
    return sorted({place for _, cells in rows[:SAMPLE] for place, cell in enumerate(cells) if is_number(cell)})


def _ends_with_box_of_totals(blocks: list[Block]) -> bool:
    """Such a box repeats the names, with a single row below them."""
    return len(blocks) > 1 and len(blocks[-1].rows) == 1 and len(blocks[-2].rows) > 1
