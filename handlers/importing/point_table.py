"""A table of numbers by player, cut out of its sheet, before it is known what the numbers mean."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from handlers.importing.cells import number_in
from handlers.wording.text import shortened, table

_LARGEST_COUNT = 17


@dataclass(frozen=True)
class PointRow:
    """`cells` has one per player. A new `part` (a date, a series, another header) may start the totals anew."""

    where: int | str
    day: str
    part: object
    cells: list[str]
    bonuses: Sequence[str | None] = ()
    remark: str = ""


@dataclass
class PointTable:
    """`sum_rows` are called sums, and have a cell per player. `elsewhere` are all other numbers outside the rows."""

    players: list[str]
    rows: list[PointRow]
    title: str
    sum_rows: list[list[str]] = field(default_factory=list)
    elsewhere: set[int] = field(default_factory=set)
    may_be_games: bool = True

    @property
    def year(self) -> int | None:
        years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?![\d/])", self.title))
        return int(years.pop()) if len(years) == 1 else None

    def states(self, totals: Sequence[int]) -> bool:
        """Whether the sheet itself gives these totals, in the order of the players."""
        rows = ([number_in(cell) or 0 for cell in row] for row in self.sum_rows)
        in_a_row = list(totals) in [*rows, self.sum_of_sums()]
        return any(totals) and (in_a_row or (len(set(totals) - {0}) > 1 and set(totals) - {0} <= self.elsewhere))

    def sum_of_sums(self) -> list[int]:
        return [sum(number_in(row[place]) or 0 for row in self.sum_rows) for place in range(len(self.players))]

    def excerpt(self) -> str:
        """A few cells, for a question about them."""
        rows = [self.players, *(row.cells for row in self.rows[:4])]
        return table([[shortened(cell, 7) for cell in row[:4]] for row in rows], left=0)


def looks_like_points(cells: Iterable[str]) -> bool:
    """Unlike counts of games, beers or places."""
    return any(number < 0 or number > _LARGEST_COUNT for cell in cells if (number := number_in(cell)) is not None)
