"""What a column holds, whatever its heading says."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from sheets.cells import NumberedRow, cell_at, is_blank, is_number, numbers_in
from sheets.point_table import looks_like_points

# So many rows tell what a column holds. The bound keeps the search for a table as quick in a long sheet as in a short.
SAMPLE = 200


def most(facts: Iterable[object]) -> bool:
    """Whether more of them are true than false."""
    return sum(1 if fact else -1 for fact in facts) > 0


@dataclass(frozen=True)
class Profile:
    """The filled cells at the top of a column. `marks` count as blank, such as "x", and `cells` are the others."""

    cells: list[str]
    marks: list[str]

    @classmethod
    def of(cls, rows: list[NumberedRow], place: int) -> "Profile":
        return cls.of_cells(cell_at(cells, place) for _, cells in rows[:SAMPLE])

    @classmethod
    def of_cells(cls, column: Iterable[str]) -> "Profile":
        filled = [cell for cell in column if cell]
        return cls(
            cells=[cell for cell in filled if not is_blank(cell)],
            marks=[cell for cell in filled if is_blank(cell)],
        )

    @property
    def numbers(self) -> list[int]:
        return numbers_in(self.cells)

    @property
    def is_text(self) -> bool:
        return most(not is_number(cell) for cell in self.cells)

    @property
    def holds_points(self) -> bool:
        return looks_like_points(self.cells)

    @property
    def counts_rows(self) -> bool:
        """Whether the column numbers the rows: it begins 1, 2, 3, or has a 1 or 2 and mostly goes up by one."""
        numbers = numbers_in(cell.rstrip(".") for cell in self.cells)
        if numbers[:3] == [1, 2, 3]:
            return True
        goes_on = most(lower == upper + 1 for upper, lower in pairwise(numbers))
        return goes_on and (1 in numbers or 2 in numbers)
