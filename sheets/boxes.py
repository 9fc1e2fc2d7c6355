"""Finds the numbers that stand by a player's name outside the table, as in a box of totals."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set

from sheets.cells import NumberedRow, number_in, whole_number
from skat.notation.spelling import folded

_NUMBER = re.compile(r"-?\d{1,3}(?:\.\d{3})+|-?\d{1,9}")


def numbers_by_name(
    rows: list[NumberedRow], players: list[str], table_rows: Set[int], table_width: int
) -> dict[str, set[int]]:
    """They follow the name in its cell or row, or stand right below it. The table's own cells prove nothing."""
    if not players:
        return {}
    spellings = {folded(name): name for name in players}
    any_name = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    names = re.compile(rf"(?<!\w)({any_name})(?!\w)")
    found: defaultdict[str, set[int]] = defaultdict(set)
    above: dict[int, str] = {}
    for row_number, cells in rows:
        in_this_row: dict[int, str] = {}
        owner = None
        first = table_width if row_number in table_rows else 0
        for place, cell in enumerate(cells[first:], first):
            number = number_in(cell)
            if number is not None:
                for name in filter(None, [owner, above.get(place)]):
                    found[name].add(number)
            elif cell:
                for spelling, numbers in _within(folded(cell), names):
                    owner = in_this_row[place] = spellings[spelling]
                    found[owner].update(numbers)
        above = in_this_row
    return found


def _within(text: str, names: re.Pattern[str]) -> Iterator[tuple[str, list[int]]]:
    """Each name in a text such as "Endstand: Anna 120, Bernd -40", with the numbers before the next name."""
    _, *parts = names.split(text)
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        yield name, [whole_number(digits) for digits in _NUMBER.findall(rest)]
