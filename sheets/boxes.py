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
    """Gives each player the numbers that follow the name in its cell or row, or stand right below it.

    The table's own cells prove nothing, so the first `table_width` cells of the rows numbered `table_rows` are skipped.
    """
    if not players:
        return {}
    spellings = {folded(name): name for name in players}
    longest_first = sorted(spellings, key=len, reverse=True)
    any_name = "|".join(map(re.escape, longest_first))
    name_pattern = re.compile(rf"(?<!\w)({any_name})(?!\w)")
    by_name: defaultdict[str, set[int]] = defaultdict(set)
    names_above: dict[int, str] = {}
    for row_number, cells in rows:
        names_in_row: dict[int, str] = {}
        name_to_the_left = None
        first = table_width if row_number in table_rows else 0
        for place, cell in enumerate(cells[first:], first):
            number = number_in(cell)
            if number is not None:
                if name_to_the_left:
                    by_name[name_to_the_left].add(number)
                if place in names_above:
                    by_name[names_above[place]].add(number)
            elif cell:
                for spelling, numbers in _names_with_numbers(folded(cell), name_pattern):
                    name_to_the_left = spellings[spelling]
                    names_in_row[place] = name_to_the_left
                    by_name[name_to_the_left].update(numbers)
        names_above = names_in_row
    return by_name


def _names_with_numbers(text: str, name_pattern: re.Pattern[str]) -> Iterator[tuple[str, list[int]]]:
    """Gives each name in a text such as "Endstand: Anna 120, Bernd -40", with the numbers before the next name."""
    parts = name_pattern.split(text)
    names = parts[1::2]
    texts_after = parts[2::2]
    for name, text_after in zip(names, texts_after, strict=True):
        yield name, [whole_number(digits) for digits in _NUMBER.findall(text_after)]
