"""Finds rows of sums that do not say that they are."""

from sheets.point_table import PointRow, PointTable, count_nonzero

# Among running totals, the third row is now and then the sum of the first two.
_FEWEST_ROWS_IN_SUBTOTAL = 3
_FEWEST_ROWS_IN_FINAL_SUM = 2


def take_unlabelled_sums(table: PointTable) -> list[PointRow]:
    """Takes each row that holds the sums of those above it out of the table, since it is no game or evening.

    If the table ends with such a row, they all become its `sum_rows`. Otherwise they prove nothing, and are returned.
    """
    rows: list[PointRow] = []
    sums: list[PointRow] = []
    whole_table = _ColumnSums(len(table.players))
    since_last_sum = _ColumnSums(len(table.players))
    for row in table.rows:
        numbers = row.numbers
        fewest = _FEWEST_ROWS_IN_FINAL_SUM if row is table.rows[-1] else _FEWEST_ROWS_IN_SUBTOTAL
        if whole_table.are_stated_by(numbers, fewest) or since_last_sum.are_stated_by(numbers, fewest):
            sums.append(row)
            since_last_sum = _ColumnSums(len(table.players))
        else:
            rows.append(row)
            whole_table.add(numbers)
            since_last_sum.add(numbers)
    ends_with_sums = bool(sums) and sums[-1] is table.rows[-1]
    table.rows = rows
    if not ends_with_sums:
        return sums
    table.sum_rows += [row.cells for row in sums]
    return []


class _ColumnSums:
    def __init__(self, players: int) -> None:
        self._sums = [0] * players
        self._rows = 0

    def add(self, numbers: list[int]) -> None:
        self._sums = [total + number for total, number in zip(self._sums, numbers, strict=True)]
        if any(numbers):
            self._rows += 1

    def are_stated_by(self, numbers: list[int], fewest_rows: int) -> bool:
        return self._rows >= fewest_rows and numbers == self._sums and count_nonzero(numbers) > 1
