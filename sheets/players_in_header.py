"""Finds the players that a header names, and the column with each one's points."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from sheets.cells import NumberedRow, cell_at, is_blank, is_number, number_in
from sheets.findings import Ask, Option, Query
from sheets.headings import NameAndRole, Role, is_sum_row, name_in, role_of
from sheets.point_table import count_nonzero
from sheets.profile import SAMPLE, Profile, most
from skat.notation.spelling import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

COUNT_ROLES = (Role.WON, Role.LOST, Role.COUNT)
_POINT_ROLES = (Role.POINTS, Role.STANDING, None, Role.TOTAL)
_PLUS = ("plus", "+")
_MINUS = ("minus", "-")
# A column without any loss may be no player's. The user is asked if its numbers are this many times smaller than
# the others', or if it has this many times more of them.
_FAR_SMALLER = 4
_FAR_FULLER = 2
_CELLS_QUOTED = 6


@dataclass(frozen=True)
class Column:
    """A player's points stand at `place`. Some lists have columns of their own for bonuses and for losses."""

    name: str
    place: int
    bonus: int | None = None
    minus: int | None = None

    def points_in(self, cells: list[str]) -> str:
        """Gives the player's points as one cell. An unreadable cell is passed on, so that its row is doubted."""
        won = cell_at(cells, self.place)
        lost = cell_at(cells, self.minus)
        if is_blank(lost):
            return won
        if not is_blank(won) and not is_number(won):
            return won
        loss = number_in(lost)
        if loss is None:
            return lost
        gain = number_in(won) or 0
        return str(gain - abs(loss))

    def bonus_in(self, cells: list[str]) -> str | None:
        return None if self.bonus is None else cell_at(cells, self.bonus)


class _Part(NamedTuple):
    """One of the columns under a name."""

    place: int
    role: Role | None
    subheading: str
    profile: Profile


def is_subheader(cells: list[str]) -> bool:
    """Whether the row divides the names above it into columns such as "Punkte" and "Gewonnen", or "+" and "-"."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(map(is_number, filled)):
        return False
    signs = ("+", "-") if "+" in filled else ()
    return most(role_of(cell) or cell in signs for cell in filled)


def names_in(header: list[str]) -> list[NameAndRole]:
    """Reads each heading. Single letters are names if there are enough for a table, all different."""
    letters = [cell for cell in header if re.fullmatch(r"[^\W\d_]\.?", cell)]
    are_initials = len(letters) >= SMALLEST_TABLE and len(set(letters)) == len(letters)
    initials = letters if are_initials else []
    return [NameAndRole(cell, role=None) if cell in initials else name_in(cell) for cell in header]


def named_columns(header: list[str], rows: list[NumberedRow]) -> list[Column]:
    """Gives a column for each name that has numbers and little else below it."""
    first_row = rows[0][1] if rows else []
    subheader = first_row if is_subheader(first_row) else []
    body = [(number, cells) for number, cells in rows[:SAMPLE] if cells != header and not is_subheader(cells)]
    parts_by_name: defaultdict[str, list[_Part]] = defaultdict(list)
    first_spellings: dict[str, str] = {}
    for name, part in _parts_under_names(header, subheader, body):
        if not part.profile.is_text and not part.profile.counts_rows:
            spelling = first_spellings.setdefault(folded(name), name)
            parts_by_name[spelling].append(part)
    columns = (_points_column(name, parts, height=len(body)) for name, parts in parts_by_name.items())
    return [column for column in columns if column]


def _parts_under_names(header: list[str], subheader: list[str], body: list[NumberedRow]) -> Iterator[tuple[str, _Part]]:
    """Yields each column with the name above it. A name spans the columns to its right that have only a subheading."""
    padded_header = header + [""] * (len(subheader) - len(header))
    spanning_name = ""
    for place, (name, role) in enumerate(names_in(padded_header)):
        subheading = cell_at(subheader, place)
        if padded_header[place] or not subheading:
            spanning_name = name
        if spanning_name:
            yield spanning_name, _Part(place, role_of(subheading) or role, folded(subheading), Profile.of(body, place))


def _points_column(name: str, parts: list[_Part], height: int) -> Column | None:
    """Picks the columns to read among those under one name, which may also hold a standing or counts of games."""
    plus = next((part.place for part in parts if part.subheading in _PLUS), None)
    minus = next((part.place for part in parts if part.subheading in _MINUS), None)
    if plus is not None and minus is not None:
        return Column(name, plus, minus=minus)
    points = _part_with_points(parts, height)
    if points is None:
        return None
    bonus = next((part.place for part in parts if part.role is Role.BONUS), None)
    return Column(name, points.place, bonus=bonus)


def _part_with_points(parts: list[_Part], height: int) -> _Part | None:
    headed_as_points = [part for part in parts if part.role in _POINT_ROLES]
    holding_points = [part for part in headed_as_points if part.profile.holds_points]
    usable = holding_points or headed_as_points
    # Where points stand in most rows beside counts of games, the rows are evenings, and their total has the bonuses.
    has_counts = any(part.role in COUNT_ROLES for part in parts)
    is_mostly_filled = all(len(part.profile.cells) > height / 2 for part in usable)
    preferred_roles = (Role.TOTAL, *_POINT_ROLES) if has_counts and is_mostly_filled else _POINT_ROLES
    with_several_cells = [part for part in usable if len(part.profile.cells) > 1]
    return min(with_several_cells or usable, key=lambda part: preferred_roles.index(part.role), default=None)


def players_among(columns: list[Column], rows: list[NumberedRow], ask: Ask, sheet_name: str) -> list[Column]:
    """Leaves out counts and marks, and asks about a column that is unlike the others."""
    body = [cells for _, cells in rows[:SAMPLE] if not is_sum_row(cells)]
    profiles = {column: Profile.of_cells(map(column.points_in, body)) for column in columns}
    with_points = [profile for profile in profiles.values() if profile.holds_points]
    if not with_points:
        return []
    players = []
    for column, profile in profiles.items():
        if profile.holds_points:
            is_doubtful = _is_unlike_the_others(profile, with_points)
        elif _may_never_have_played(column, profile, len(columns)):
            is_doubtful = "x" in map(str.lower, profile.marks)
        else:
            continue
        if not is_doubtful or _ask_whether_player(column, profile, ask, sheet_name):
            players.append(column)
    return players


def _may_never_have_played(column: Column, profile: Profile, column_count: int) -> bool:
    """Whether a column without points may be a player's. Only points make a person of "Bock" or "Schneider"."""
    return not any(profile.numbers) and column_count <= LARGEST_TABLE and role_of(column.name) is not Role.DETAIL


def _is_unlike_the_others(profile: Profile, with_points: list[Profile]) -> bool:
    others = [other.numbers for other in with_points if other is not profile]
    own = profile.numbers
    if min(own) < 0 or len(others) < SMALLEST_TABLE or len(own) <= SMALLEST_TABLE:
        return False
    usual_largest = median(max(map(abs, numbers)) for numbers in others)
    if max(own) * _FAR_SMALLER < usual_largest:
        return True
    all_others_lose = all(min(numbers) < 0 for numbers in others)
    usual_fill = median(map(count_nonzero, others))
    return all_others_lose and count_nonzero(own) > _FAR_FULLER * usual_fill


def _ask_whether_player(column: Column, profile: Profile, ask: Ask, sheet_name: str) -> bool:
    contents = profile.cells or profile.marks
    question = Query.IS_PLAYER.of(name=column.name, numbers=contents[:_CELLS_QUOTED])
    options = [(Option.NO_PLAYER.of(), False), (Option.A_PLAYER.of(), True)]
    return ask(f"player {sheet_name} {column.place}", question, options)
