"""What the rows under a header of player columns call themselves, such as "Summe" or "Gewonnen"."""

import re
from dataclasses import dataclass

from sheets.blocks import Block
from sheets.cells import NumberedRow, cell_at, is_number, key
from sheets.headings import Role, role_of
from sheets.players_in_header import COUNT_ROLES
from sheets.profile import SAMPLE, Profile, most

_OUTCOME_HEADINGS = ("ergebnis", "ausgang", "status")
_NO_LABELS = (None, Role.DATE, Role.SERIES, Role.NAME, Role.DETAIL)
_RESULT_LABELS = (Role.TOTAL, Role.POINTS, Role.STANDING)
_TEXT = re.compile(r"[^\W\d]|[€∑]")
_TIMES_A_BONUS = re.compile(r"[x×*] ?[2-5]0\b|\b[2-5]0 ?(er|[x×*])")  # "Spiele x 50", "40er"


@dataclass(frozen=True)
class RowLabels:
    roles: list[Role | None]  # one for each row of the block
    result_role: Role | None  # the label of the games or evenings, if they have one
    last_result: int  # the index of the last row that may be a game or an evening
    place: int | None  # the column that labels or numbers the rows

    def is_result(self, index: int) -> bool:
        return self.roles[index] is self.result_role and index <= self.last_result


def row_labels(block: Block, other_places: list[int]) -> RowLabels:
    """Finds the labels in `other_places`, the columns that belong to no player."""
    return _stacked_labels(block.rows, other_places) or _plain_labels(block, other_places)


def _stacked_labels(rows: list[NumberedRow], places: list[int]) -> RowLabels | None:
    """Finds the labels of a table with several rows per evening, such as "Punkte", "Gewonnen" and "Verloren"."""
    for place in places:
        if result_role := _label_of_results(rows, place):
            roles = [_stacked_label(cells, place) for _, cells in rows]
            return RowLabels(roles, result_role, last_result=len(rows), place=place)
    return None


def _label_of_results(rows: list[NumberedRow], place: int) -> Role | None:
    """Finds a label such as "Punkte" that comes about as often in the column as one such as "Gewonnen"."""
    roles = [role_of(cell_at(cells, place)) for _, cells in rows[:SAMPLE]]
    evenings = max(map(roles.count, COUNT_ROLES))
    if not evenings or not most(role not in _NO_LABELS for role in roles):
        return None
    often_enough = max(1, evenings - 1)
    candidates = [role for role in _RESULT_LABELS if roles.count(role) >= often_enough]
    return max(candidates, key=lambda role: min(roles.count(role), evenings), default=None)


def _stacked_label(cells: list[str], place: int) -> Role | None:
    """The row's label. Rows with a "Summe" further left repeat an evening's labels, but are no evening."""
    if _label_left_of(cells, place) is Role.TOTAL:
        return Role.OTHER
    return role_of(cell_at(cells, place))


def _plain_labels(block: Block, places: list[int]) -> RowLabels:
    """Finds the labels of a table with one row per game or evening, in which only the other rows have one."""
    labels_end = _end_of_labels(block)
    roles = [_label_left_of(cells, labels_end) for _, cells in block.rows]
    counter = next((place for place in places if Profile.of(block.rows, place).counts_rows), None)
    return RowLabels(roles, result_role=None, last_result=_last_above_foot(block.rows, counter), place=counter)


def _end_of_labels(block: Block) -> int:
    """The first column that holds no labels: that of a player, or of outcomes, where "gewonnen" is no label."""
    places = [column.place for column in block.columns]
    for header in block.headers:
        places += [place for place, cell in enumerate(header) if key(cell) in _OUTCOME_HEADINGS]
    return min(places)


def _last_above_foot(rows: list[NumberedRow], counter: int | None) -> int:
    """The index of the last row that may be a result. If most rows are numbered, it is the last numbered one."""
    are_numbered = [is_number(cell_at(cells, counter).rstrip(".")) for _, cells in rows]
    if not most(are_numbered):
        return len(rows)
    return max(index for index, is_numbered in enumerate(are_numbered) if is_numbered)


def _label_left_of(cells: list[str], place: int) -> Role | None:
    texts = [cell for cell in cells[:place] if _TEXT.search(cell)]
    if any(map(_TIMES_A_BONUS.search, texts)):
        return Role.BONUS
    roles = [role_of(text) for text in texts if not text[0].isdigit()]
    return next((role for role in roles if role not in _NO_LABELS), None)
