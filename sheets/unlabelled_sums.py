"""Finds rows of sums that do not say that they are."""

from sheets.cells import number_in
from sheets.point_table import PointRow, PointTable


def take_unlabelled_sums(table: PointTable) -> list[PointRow]:
    """A row that holds the sums of those above it is no game or evening. Gives such rows if they prove nothing."""
    rows: list[PointRow] = []
    sums: list[PointRow] = []
    of_all = _Sums(len(table.players))
    of_part = _Sums(len(table.players))
    for row in table.rows:
        numbers = [number_in(cell) or 0 for cell in row.cells]
        # Among running totals, the third row is now and then the sum of the first two.
        fewest = 2 if row is table.rows[-1] else 3
        if of_all.are(numbers, fewest) or of_part.are(numbers, fewest):
            sums.append(row)
            of_part = _Sums(len(table.players))
        else:
            rows.append(row)
            of_all.add(numbers)
            of_part.add(numbers)
    ends_with_sums = bool(sums) and sums[-1] is table.rows[-1]
    table.rows = rows
    if not ends_with_sums:
        return sums
    table.sum_rows += [row.cells for row in sums]
    return []


class _Sums:
    def __init__(self, players: int) -> None:
        self._sums = [0] * players
        self._rows = 0

    def add(self, numbers: list[int]) -> None:
        self._sums = [total + number for total, number in zip(self._sums, numbers, strict=True)]
        self._rows += any(numbers)

    def are(self, numbers: list[int], fewest_rows: int) -> bool:
        return self._rows >= fewest_rows and numbers == self._sums and sum(map(bool, numbers)) > 1
