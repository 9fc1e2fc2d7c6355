"""Lists that write seat numbers for names, and say above the table who sits where."""

import re
from itertools import pairwise

from sheets.cells import NumberedRow, is_number
from sheets.headings import Role, name_in, role_of
from sheets.reading import Sheet
from skat.notation.spelling import folded
from skat.sheet.table import SMALLEST_TABLE

_ABOVE = 12
_LEGEND = re.compile(r"(?<![\d.,:])([1-5]) ?[=:)] ?([^\W\d][\w.-]+(?: [^\W\d][\w.-]+(?! ?\d ?[=:)]))?)")
_SEAT = re.compile(r"(?:(?:platz|sitz|spieler|sp\.?|p|s) ?)?([1-5]) ?[:=.]?")


def _legend(rows: list[NumberedRow]) -> tuple[dict[str, str], int]:
    """The names by seat, and the place of the first row below them."""
    names: dict[str, str] = {}
    for at, (_, cells) in enumerate(rows[:_ABOVE]):
        filled = [cell for cell in cells if cell]
        found = {seat: name for cell in filled for seat, name in _LEGEND.findall(cell)}
        pairs = [(_SEAT.fullmatch(folded(one)), other) for one, other in pairwise(filled)]
        if (
            sum(map(is_number, filled)) * 2 <= len(filled)
            and len(filled) <= 2 * sum(bool(seat) for seat, _ in pairs) + 1
        ):
            found |= {seat[1]: name for seat, name in pairs if seat and name_in(name)[0]}
        if names and not found:
            return (names, at) if len(names) >= SMALLEST_TABLE else ({}, 0)
        names |= found
    return {}, 0


def with_seats_named(sheet: Sheet) -> Sheet:
    """Puts the names in: over columns that are headed by seats, and into a column of players."""
    names, start = _legend(sheet.rows)
    if not names:
        return sheet

    def named(cell: str) -> str:
        return names.get(seat[1], cell) if (seat := _SEAT.fullmatch(folded(cell))) else cell

    (number_of_row, header), *body = sheet.rows[start:]
    places = [place for place, cell in enumerate(header) if role_of(cell) is Role.NAME and named(cell) == cell]
    body = [(n, [named(cell) if place in places else cell for place, cell in enumerate(cells)]) for n, cells in body]
    if [(number_of_row, list(map(named, header))), *body] == sheet.rows[start:]:
        return sheet  # nothing refers to a seat, so the numbers are places in a ranking
    title = [(n, [" ".join(filter(None, cells))]) for n, cells in sheet.rows[:start]]
    return Sheet(sheet.name, [*title, (number_of_row, list(map(named, header))), *body])
