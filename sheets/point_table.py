"""A table of numbers by player, cut out of its sheet, before it is known what the numbers mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sheets.cells import number_in
from sheets.findings import Finding

_LARGEST_COUNT = 17


@dataclass(frozen=True)
class PointRow:
    """`cells` has one per player. A new `part` (a date, a series, another header) may start the totals anew."""

    where: int | Finding
    day: str
    part: object
    cells: list[str]
    bonuses: Sequence[str | None] = ()
    remark: str = ""


@dataclass
class PointTable:
    """`sum_rows` are called sums, and have a cell per player. `elsewhere` are other numbers by a player's name."""

    players: list[str]
    rows: list[PointRow]
    title: str
    sum_rows: list[list[str]] = field(default_factory=list)
    elsewhere: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    may_be_games: bool = True

    @property
    def year(self) -> int | None:
        years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?![\d/])", self.title))
        return int(years.pop()) if len(years) == 1 else None

    def stated(self) -> dict[str, set[int]]:
        """The numbers outside the rows that may be a player's total."""
        stated = {}
        for place, name in enumerate(self.players):
            sums = [number_in(row[place]) or 0 for row in self.sum_rows]
            stated[name] = self.elsewhere[name] | {*sums, sum(sums)}
        return stated


def looks_like_points(cells: Iterable[str]) -> bool:
    """Unlike counts of games, beers or places."""
    return any(number < 0 or number > _LARGEST_COUNT for cell in cells if (number := number_in(cell)) is not None)
