"""How much of a series a player has played. A series is twelve deals per seat: 36 at three, 48 at four, 60 at five."""

from collections import Counter
from fractions import Fraction

from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import DEALS_PER_SEAT, Scoresheet

# Three, four and five all divide this, so a deal is a whole number of parts at any table.
_PARTS_OF_ROUND = 60
_PARTS_OF_SERIES = DEALS_PER_SEAT * _PARTS_OF_ROUND


def series_parts(sheet: Scoresheet) -> Counter[PlayerId]:
    """The parts of a series that each player has played.

    A deal counts by the size of the table as it was then, also for those who sat it out.
    """
    parts = Counter[PlayerId]()
    for line in sheet.lines:
        for player in line.deal.seats:
            parts[player] += _PARTS_OF_ROUND // len(line.deal.seats)
    for player in sheet.paper:
        parts[player] = sheet.series_length * _PARTS_OF_ROUND // sheet.series_seats
    return parts


def average_per_series(total: int, parts: int) -> Fraction:
    return Fraction(total * _PARTS_OF_SERIES, parts) if parts else Fraction(0)
