"""Who sits where in a series, by name, to pin up at the door."""

from typing import NamedTuple

from handlers.files.page import Pages
from handlers.wording.evening_words import paper_title
from handlers.wording.list_words import Names
from handlers.wording.text import counted, dotted
from skat.evening import Evening
from skat.notation.spelling import folded

_COLUMNS = {"Name": 5, "Start-Nr.": 1.3, "Tisch": 1.3, "Platz": 1.3}
# Type sizes: the large one while everybody fits on a page with it.
_LARGE = 13
_SMALL = 10.5
_MOST_IN_LARGE_TYPE = 28


class _Seat(NamedTuple):
    """The cells of one row, in the order of `_COLUMNS`."""

    name: str
    start_number: str
    table: str
    place: str


def seating_plan(evening: Evening, series: int, names: Names, round_name: str | None) -> bytes:
    tables = evening.only_series(series).tables
    seats = []
    for table in tables:
        for place, player in enumerate(table.sheet.table.seats, 1):
            seats.append(_Seat(names[player], str(player), str(table.number), str(place)))
    seats.sort(key=lambda seat: folded(seat.name))
    size = _LARGE if len(seats) <= _MOST_IN_LARGE_TYPE else _SMALL

    title = f"Tischplan · Serie {series}"
    pages = Pages(title, evening.billing.name or round_name)
    pages.line(title, size=22, bold=True)
    attendance = f"{len(seats)} Spieler an {counted(len(tables), 'Tisch', 'Tischen')}"
    pages.line(dotted(paper_title(evening), attendance), size=10)
    pages.gap(6)
    pages.table(_COLUMNS, seats, size, left=[0])
    return pages.content()
