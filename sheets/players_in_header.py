"""Finds the players that a header names, and the column with each one's points."""

import re
from collections import defaultdict
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from sheets.cells import NumberedRow, cell_at, is_blank, is_number, number_in
from sheets.findings import Ask, Option, Query
from sheets.headings import Role, is_sum_row, name_in, role_of
from sheets.profile import SAMPLE, Profile, most
from skat.notation.spelling import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

COUNT_ROLES = (Role.WON, Role.LOST, Role.COUNT)
_POINT_ROLES = (Role.POINTS, Role.STANDING, None, Role.TOTAL)
_PLUS = ("plus", "+")
_MINUS = ("minus", "-")
# A column without a loss is asked about if the others' numbers are so many times larger, or so many times fewer.
_FAR_SMALLER = 4
_FAR_FULLER = 2


@dataclass(frozen=True)
class Column:
    """A player's points stand at `place`. Some lists have columns of their own for bonuses and for losses."""

    name: str
    place: int
    bonus: int | None = None
    minus: int | None = None

    def points_in(self, cells: list[str]) -> str:
        won = cell_at(cells, self.place)
        lost = cell_at(cells, self.minus)
        if is_blank(lost) or not (is_blank(won) or is_number(won)):
            return won
        loss = number_in(lost)
        return lost if loss is None else str((number_in(won) or 0) - abs(loss))


class _Part(NamedTuple):
    """One of the columns under a name."""

    place: int
    role: Role | None
    subheading: str
    profile: Profile


def is_subheader(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(map(is_number, filled)):
        return False
    return most(role_of(cell) or cell == "+" or (cell == "-" and "+" in filled) for cell in filled)


def names_in(header: list[str]) -> list[tuple[str, Role | None]]:
    """The name and role of each heading. Single letters are names if there are enough for a table, all different."""
    letters = [cell for cell in header if re.fullmatch(r"[^\W\d_]\.?", cell)]
    initials = letters if len(set(letters)) == len(letters) >= SMALLEST_TABLE else []
    return [(cell, None) if cell in initials else name_in(cell) for cell in header]


def named_columns(header: list[str], rows: list[NumberedRow]) -> list[Column]:
    """A column for each name that has numbers and little else below it."""
    subheader = rows[0][1] if rows and is_subheader(rows[0][1]) else []
    body = [row for row in rows[:SAMPLE] if row[1] != header and not is_subheader(row[1])]
    header = header + [""] * (len(subheader) - len(header))
    parts: defaultdict[str, list[_Part]] = defaultdict(list)
    spellings: dict[str, str] = {}
    spanning = ""
    for place, (name, role) in enumerate(names_in(header)):
        subheading = cell_at(subheader, place)
        if header[place] or not subheading:
            spanning = name
        if not spanning:
            continue
        profile = Profile.of(body, place)
        if not profile.is_text and not profile.counts_rows:
            spelling = spellings.setdefault(folded(spanning), spanning)
            parts[spelling].append(_Part(place, role_of(subheading) or role, folded(subheading), profile))
    columns = (_points_column(name, own, len(body)) for name, own in parts.items())
    return [column for column in columns if column]


def _points_column(name: str, parts: list[_Part], height: int) -> Column | None:
    """A name may span points, a standing, a total, bonuses, and games won and lost."""
    plus = next((part.place for part in parts if part.subheading in _PLUS), None)
    minus = next((part.place for part in parts if part.subheading in _MINUS), None)
    if plus is not None and minus is not None:
        return Column(name, plus, minus=minus)
    usable = [part for part in parts if part.role in _POINT_ROLES]
    if not usable:
        return None
    usable = [part for part in usable if part.profile.holds_points] or usable
    # Where points stand in most rows beside counts of games, the rows are evenings, and their total has the bonuses.
    has_counts = any(part.role in COUNT_ROLES for part in parts)
    has_evenings = has_counts and all(len(part.profile.cells) * 2 > height for part in usable)
    order = (Role.TOTAL, *_POINT_ROLES) if has_evenings else _POINT_ROLES
    best = min(usable, key=lambda part: (len(part.profile.cells) < 2, order.index(part.role)))
    return Column(name, best.place, bonus=next((part.place for part in parts if part.role is Role.BONUS), None))


def players_among(columns: list[Column], rows: list[NumberedRow], ask: Ask, sheet: str) -> list[Column]:
    """Leaves out counts and marks, and asks about a column that is unlike the others."""
    body = [row for row in rows[:SAMPLE] if not is_sum_row(row[1])]
    profiles = {column: Profile.of([(n, [column.points_in(cells)]) for n, cells in body], 0) for column in columns}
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
        if not is_doubtful or _is_said_to_play(column, profile, ask, sheet):
            players.append(column)
    return players


def _may_never_have_played(column: Column, profile: Profile, column_count: int) -> bool:
    """Only points make a person of "Bock" or "Schneider"."""
    return not any(profile.numbers) and column_count <= LARGEST_TABLE and role_of(column.name) is not Role.DETAIL


def _is_unlike_the_others(profile: Profile, with_points: list[Profile]) -> bool:
    others = [other.numbers for other in with_points if other is not profile]
    own = profile.numbers
    if min(own) < 0 or len(others) < SMALLEST_TABLE or len(own) <= SMALLEST_TABLE:
        return False
    if max(own) * _FAR_SMALLER < median(max(map(abs, numbers)) for numbers in others):
        return True
    usual_fill = median(sum(map(bool, numbers)) for numbers in others)
    return all(min(numbers) < 0 for numbers in others) and sum(map(bool, own)) > _FAR_FULLER * usual_fill


def _is_said_to_play(column: Column, profile: Profile, ask: Ask, sheet: str) -> bool:
    question = Query.IS_PLAYER.of(name=column.name, numbers=(profile.cells or profile.marks)[:6])
    options = [(Option.NO_PLAYER.of(), False), (Option.A_PLAYER.of(), True)]
    return ask(f"player {sheet} {column.place}", question, options)
