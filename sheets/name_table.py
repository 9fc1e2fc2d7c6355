"""Finds the table of a sheet that has a row per player: its column of names, its header, and its rows."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sheets.cells import (
    NumberedRow,
    cell_at,
    count_filled,
    has_digit,
    is_blank,
    is_number,
    join_filled,
    key,
    number_in,
    without_footnote_mark,
)
from sheets.headings import HEADER_WITHIN, Role, name_in, role_of
from skat.notation.spelling import folded

# Without a heading, the names are looked for this far left: after a place, a trend and a start number.
_NAMES_WITHIN = 4
# Without a heading, fewer names are more likely a note than a ranking.
_FEWEST_UNHEADED = 2

_YEAR = re.compile(r"(?:19|20)\d\d")
_RANK_HEADINGS = ("platz", "pl", "rang", "pos", "platzierung")
_FIRST_RANK = re.compile(r"1[.)]")
_LEADING_RANK = re.compile(r"^\d+[.)] (?=[^\W\d])")
_SUM_ROLES = (Role.TOTAL, Role.OTHER, Role.STANDING, Role.MONEY)
_WORD_OR_SYMBOL = re.compile(r"[^\W\d_]+|[∑%€]")


@dataclass(frozen=True)
class NameTable:
    """`rows` hold a name and its results. `other_rows` are all further filled rows below the header."""

    title: list[str]
    header: list[str]
    name_places: list[int]
    is_headed: bool
    rows: list[NumberedRow]
    other_rows: list[NumberedRow]

    def name(self, cells: list[str]) -> str:
        parts = [without_footnote_mark(cell_at(cells, place)) for place in self.name_places]
        return _LEADING_RANK.sub("", join_filled(parts))

    @property
    def names(self) -> list[str]:
        return [self.name(cells) for _, cells in self.rows]

    def heading(self, place: int) -> str:
        return cell_at(self.header, place)

    def role(self, place: int) -> Role | None:
        return role_of(self.heading(place))

    def title_of(self, place: int) -> str:
        """A column without a heading is called by its first cell."""
        if heading := self.heading(place):
            return heading
        first_cell = next(filter(None, self.column(place)), "")
        return f"{first_cell} …"

    def holds_ranks(self, place: int) -> bool:
        """Whether the column only gives the order of the rows, which the points give as well."""
        heading = key(self.heading(place))
        if heading:
            return heading in _RANK_HEADINGS
        return _FIRST_RANK.match(self.column(place)[0]) is not None

    def captions(self) -> list[str]:
        """Gives each row the last line of text that stands alone between the header and that row."""
        alone = sorted((number, "".join(cells)) for number, cells in self.other_rows if count_filled(cells) == 1)
        numbers = [0, *(number for number, _ in alone)]
        texts = ["", *(text for _, text in alone)]
        return [texts[bisect_left(numbers, number) - 1] for number, _ in self.rows]

    def column(self, place: int) -> list[str]:
        return [cell_at(cells, place) for _, cells in self.rows]

    def numbers(self, place: int) -> list[int]:
        return [number_in(cell) or 0 for cell in self.column(place)]

    def places_of(self, *roles: Role | None) -> list[int]:
        return [place for place in self.filled_places if self.role(place) in roles]

    @cached_property
    def filled_places(self) -> list[int]:
        """The columns that hold anything, apart from the names."""
        filled: set[int] = set()
        for _, cells in self.rows:
            filled.update(place for place, cell in enumerate(cells) if not is_blank(cell))
        return sorted(filled - set(self.name_places))

    @cached_property
    def own_places(self) -> range:
        """The columns up to a second column of names. What follows that one belongs to its names."""
        name_place = min(self.name_places)
        name_heading = self.heading(name_place)
        for place in self.filled_places:
            if name_heading and place > name_place and self.heading(place) == name_heading:
                return range(place)
        return range(max(self.filled_places, default=0) + 1)

    @cached_property
    def is_one_ranking(self) -> bool:
        """Whether the ranks run on from the first row to the last."""
        rank_place = next(filter(self.holds_ranks, self.filled_places), None)
        if rank_place is None:
            return False
        ranks = [number_in(cell.rstrip(".)")) or 0 for cell in self.column(rank_place) if cell]
        return ranks == sorted(ranks) and len(set(ranks)) == len(self.rows)

    @cached_property
    def has_each_name_once(self) -> bool:
        return len({folded(name) for name in self.names}) == len(self.rows)


def under_a_heading(rows: list[NumberedRow]) -> NameTable | None:
    """Finds the names under a heading such as "Name" or "Spieler"."""
    for index, (_, header) in enumerate(rows[:HEADER_WITHIN]):
        places = _name_places(header)
        if not places:
            continue
        body = rows[index + 1 :]
        next_row = body[0][1] if body else []
        if _is_second_header(next_row, places[0]):
            header = _joined(header, next_row)
            body = body[1:]
        header, body = _stacked(header, places[0], body)
        table = _table(rows[:index], header, places, body, is_headed=True)
        if _is_mostly_results(table):
            return table
    return None


def _stacked(header: list[str], name_place: int, rows: list[NumberedRow]) -> tuple[list[str], list[NumberedRow]]:
    """Puts blocks that stand side by side under the same headings below each other."""
    starts = [place - name_place for place, cell in enumerate(header) if cell == header[name_place]]
    blocks = [slice(start, end) for start, end in pairwise([*starts, None])]
    sets_of_headings = {tuple(filter(None, header[block])) for block in blocks}
    if len(sets_of_headings) > 1:
        return header, rows
    stacked = []
    for block in blocks:
        stacked += [(number, cells[block]) for number, cells in rows if any(cells[block])]
    return header[blocks[0]], stacked


def without_a_heading(rows: list[NumberedRow]) -> NameTable | None:
    """Finds the leftmost column in which different names stand beside numbers."""
    for place in range(_NAMES_WITHIN):
        start = _first_result_at(rows, place)
        if start is None:
            continue
        above = rows[:start]
        header: list[str] = []
        row_above = above[-1][1] if above else []
        if any(row_above[place + 1 :]):
            header = row_above
            above.pop()
        table = _table(above, header, [place], rows[start:], is_headed=False)
        if _lists_people(table) and _is_mostly_results(table):
            return table
    return None


def _first_result_at(rows: list[NumberedRow], name_place: int) -> int | None:
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if _is_first_result(cells, name_place):
            return index
    return None


def _lists_people(table: NameTable) -> bool:
    """Whether the names are people. "Januar" and "Runde 1" are not, and a pub or a dealer would come up twice."""
    keywords = sum(map(has_only_keywords, table.names))
    people = len(table.rows) - keywords
    return people >= _FEWEST_UNHEADED and people > keywords and table.has_each_name_once


def _table(
    above: list[NumberedRow], header: list[str], places: list[int], below: list[NumberedRow], is_headed: bool
) -> NameTable:
    title = [cell for _, cells in above for cell in cells if cell]
    results = []
    others = []
    for number, cells in below:
        is_only_a_line = not any(map(key, cells))
        if cells == header or is_only_a_line:
            continue
        if any(_is_result(cells, place) for place in places):
            results.append((number, cells))
        else:
            others.append((number, cells))
    return NameTable(title, header, places, is_headed, results, others)


def _is_mostly_results(table: NameTable) -> bool:
    """Whether most rows with numbers are results. Notes without numbers do not count against a table."""
    others_with_numbers = [cells for _, cells in table.other_rows if any(map(is_number, cells))]
    has_numbers = any(is_number(cell) for _, cells in table.rows for cell in cells)
    return has_numbers and len(table.rows) >= len(others_with_numbers)


def _name_places(header: list[str]) -> list[int]:
    """Gives the column of names, or those of first name and surname in that order."""
    if count_filled(header) == 1:
        return []
    places = [place for place, cell in enumerate(header) if role_of(cell) is Role.NAME and not has_digit(cell)]
    first_names = [place for place in places if key(header[place]) == "vorname"]
    surnames = [place for place in places if place not in first_names]
    return first_names[:1] + surnames[:1]


def _is_second_header(cells: list[str], name_place: int) -> bool:
    return not cell_at(cells, name_place) and not any(map(is_number, cells)) and any(map(role_of, cells))


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """Joins two rows of headings into one. A merged heading holds for all the columns under it."""
    joined = []
    spanning = ""
    for place in range(max(len(upper), len(lower))):
        if cell_at(upper, place) or not cell_at(lower, place):
            spanning = cell_at(upper, place)
        joined.append(f"{spanning} {cell_at(lower, place)}".strip())
    return joined


def has_only_keywords(text: str) -> bool:
    """Whether the text is like "Serie 2" or "Spieler", and unlike "Anna Schwarz", "Jan" or an initial."""
    words = re.findall(r"[^\W\d_]{2,}", text)
    return bool(words) and all(map(role_of, words)) and not name_in(text).name


def _is_name(cell: str) -> bool:
    """Whether the cell may be a name. Any length will do, so that too long a name is refused and not overlooked."""
    words = _WORD_OR_SYMBOL.findall(cell)
    return bool(words) and not is_number(cell) and not _is_label(cell)


def _is_label(cell: str) -> bool:
    """Whether the cell calls its row a sum, an average or the like. Max and "G." are people."""
    words = [word for word in _WORD_OR_SYMBOL.findall(cell) if folded(word) != "max"]
    if not words or role_of(words[0]) not in _SUM_ROLES:
        return False
    return role_of(words[0]) is Role.TOTAL or all(map(role_of, words))


def _is_sum_row(cells: list[str]) -> bool:
    return _is_label(cells[0]) and not cells[0][0].isdigit()


def _is_result(cells: list[str], name_place: int) -> bool:
    """Whether the row has a name and something beside it, if only a "#REF!". A footnote has nothing beside it."""
    return _is_name(cell_at(cells, name_place)) and count_filled(cells) > 1 and not _is_sum_row(cells)


def _is_first_result(cells: list[str], name_place: int) -> bool:
    name = _LEADING_RANK.sub("", cell_at(cells, name_place))
    numbers = [cell for cell in cells[name_place + 1 :] if is_number(cell)]
    heads_years = len(numbers) > 1 and all(map(_YEAR.fullmatch, numbers))
    is_heading = has_only_keywords(name) or bool(re.search(r"\d\d|^\d", name))
    return bool(numbers) and _is_result(cells, name_place) and not heads_years and not is_heading
