"""A table of numbers by player, cut out of its sheet, before it is known what the numbers mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from sheets.cells import Calendar, number_in, numbers_in
from sheets.findings import Finding

_LARGEST_COUNT = 17  # the cheapest game is worth 18


@dataclass(frozen=True)
class PointRow:
    """One game or evening, with a cell for each player.

    `part` is anything that tells sections of the table apart: a date, a series, another header.
    Running totals may start anew where it changes.
    """

    where: int | Finding
    day: str
    part: object
    cells: list[str]
    bonuses: Sequence[str | None] = ()
    remark: str = ""

    @property
    def numbers(self) -> list[int]:
        """The number in each cell, or 0 where there is none."""
        return [number_in(cell) or 0 for cell in self.cells]


@dataclass
class PointTable:
    """The rows of results, and what else the sheet says about its players' totals.

    `sum_rows` are the rows that hold sums, with a cell for each player.
    `elsewhere` are all other numbers that stand by a player's name.
    """

    players: list[str]
    rows: list[PointRow]
    title: str
    sum_rows: list[list[str]] = field(default_factory=list)
    elsewhere: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    may_be_games: bool = True

    @property
    def year(self) -> int | None:
        """The year that the title names, if it names exactly one."""
        years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?![\d/])", self.title))
        return int(years.pop()) if len(years) == 1 else None

    def day_of(self, row: PointRow, calendar: Calendar) -> date | None:
        """Gives None for a row without a date, and raises a `SheetError` for an unreadable one."""
        if not row.day:
            return None
        return calendar.day_within(row.day, self.year) or calendar.day(row.day)

    def stated(self) -> dict[str, set[int]]:
        """Gives, for each player, the numbers outside the rows that may be that player's total."""
        stated = {}
        for place, name in enumerate(self.players):
            sums = [number_in(row[place]) or 0 for row in self.sum_rows]
            stated[name] = self.elsewhere[name] | {*sums, sum(sums)}
        return stated


def count_nonzero(numbers: list[int]) -> int:
    return len(numbers) - numbers.count(0)


def looks_like_points(cells: Iterable[str]) -> bool:
    """Whether any number is negative, or too large for a count of games, beers or places."""
    return any(number < 0 or number > _LARGEST_COUNT for number in numbers_in(cells))
