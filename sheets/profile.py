"""What a column holds, whatever its heading says."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from sheets.cells import NumberedRow, cell_at, is_blank, is_number, number_in
from sheets.point_table import looks_like_points

# So many rows tell what a column holds. The bound keeps the search for a table as quick in a long sheet as in a short.
SAMPLE = 200


def most(facts: Iterable[object]) -> bool:
    """Whether more of them are true than false."""
    return sum(1 if fact else -1 for fact in facts) > 0


def column_letters(place: int) -> str:
    """A spreadsheet calls its columns A to Z, then AA."""
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (column_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


@dataclass(frozen=True)
class Profile:
    """`marks` are the cells that count as blank, such as "x", and `cells` are the other filled ones."""

    cells: list[str]
    marks: list[str]

    @classmethod
    def of(cls, rows: list[NumberedRow], place: int) -> "Profile":
        filled = [cell for _, cells in rows[:SAMPLE] if (cell := cell_at(cells, place))]
        return cls([cell for cell in filled if not is_blank(cell)], [cell for cell in filled if is_blank(cell)])

    @property
    def numbers(self) -> list[int]:
        return [number for cell in self.cells if (number := number_in(cell)) is not None]

    @property
    def is_text(self) -> bool:
        return most(not is_number(cell) for cell in self.cells)

    @property
    def holds_points(self) -> bool:
        return looks_like_points(self.cells)

    @property
    def counts_rows(self) -> bool:
        """Whether it begins 1, 2, 3, or mostly goes on by one from such a start, since a number may be blotted."""
        numbers = [number for cell in self.cells if (number := number_in(cell.rstrip("."))) is not None]
        if numbers[:3] == [1, 2, 3]:
            return True
        goes_on = most(other == one + 1 for one, other in pairwise(numbers))
        return goes_on and (1 in numbers or 2 in numbers)
