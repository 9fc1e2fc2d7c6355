"""Lists that write seat numbers for names, and say above the table who sits where."""

import re
from itertools import pairwise
from typing import NamedTuple

from sheets.cells import NumberedRow, is_number, join_filled
from sheets.headings import Role, name_in, role_of
from sheets.profile import most
from sheets.reading import Sheet
from skat.notation.spelling import folded
from skat.sheet.table import SMALLEST_TABLE

_LEGEND_WITHIN_ROWS = 12
_SEAT_WITH_NAME = re.compile(r"(?<![\d.,:])([1-5]) ?[=:)] ?([^\W\d][\w.-]+(?: [^\W\d][\w.-]+(?! ?\d ?[=:)]))?)")
_SEAT = re.compile(r"(?:(?:platz|sitz|spieler|sp\.?|p|s) ?)?([1-5]) ?[:=.]?")


class _Legend(NamedTuple):
    names: dict[str, str]  # by seat
    end: int  # the index of the first row below it

    def resolved(self, cell: str) -> str:
        """Gives the name for a cell such as "Sp. 2", and any other cell as it is."""
        seat = _seat_in(cell)
        return self.names.get(seat, cell) if seat else cell


def with_seats_named(sheet: Sheet) -> Sheet:
    """Puts the names in: over columns that are headed by seats, and into a column of players."""
    legend = _find_legend(sheet.rows)
    if legend is None:
        return sheet
    table = sheet.rows[legend.end :]
    named_table = _with_names(table, legend)
    if named_table == table:
        return sheet  # nothing refers to a seat, so the numbers are places in a ranking
    title = [(number, [join_filled(cells)]) for number, cells in sheet.rows[: legend.end]]
    return Sheet(sheet.name, title + named_table)


def _with_names(table: list[NumberedRow], legend: _Legend) -> list[NumberedRow]:
    (header_number, header), *body = table
    named_header = [legend.resolved(cell) for cell in header]
    player_places = [
        place for place, cell in enumerate(header) if role_of(cell) is Role.NAME and named_header[place] == cell
    ]
    rows = [(header_number, named_header)]
    for number, cells in body:
        named = [legend.resolved(cell) if place in player_places else cell for place, cell in enumerate(cells)]
        rows.append((number, named))
    return rows


def _find_legend(rows: list[NumberedRow]) -> _Legend | None:
    names: dict[str, str] = {}
    for index, (_, cells) in enumerate(rows[:_LEGEND_WITHIN_ROWS]):
        filled = [cell for cell in cells if cell]
        names_in_row = _names_within_cells(filled) | _names_beside_seats(filled)
        if names and not names_in_row:
            return _Legend(names, end=index) if len(names) >= SMALLEST_TABLE else None
        names |= names_in_row
    return None


def _names_within_cells(cells: list[str]) -> dict[str, str]:
    """Reads cells such as "1 = Anna, 2 = Bernd"."""
    return {seat: name for cell in cells for seat, name in _SEAT_WITH_NAME.findall(cell)}


def _names_beside_seats(cells: list[str]) -> dict[str, str]:
    """Reads a row such as "Platz 1 | Anna | Platz 2 | Bernd", which may have one more cell as its label."""
    pairs = []
    for cell, next_cell in pairwise(cells):
        if seat := _seat_in(cell):
            pairs.append((seat, next_cell))
    unpaired_cells = len(cells) - 2 * len(pairs)
    if most(map(is_number, cells)) or unpaired_cells > 1:
        return {}
    return {seat: name for seat, name in pairs if name_in(name).name}


def _seat_in(cell: str) -> str | None:
    match = _SEAT.fullmatch(folded(cell))
    return match[1] if match else None
