"""Sorts the rows under one header of player columns into games or evenings, sums, and notes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.blocks import Block
from sheets.cells import Calendar, NumberedRow, cell_at, is_blank, is_number, key, number_in
from sheets.headings import Role, role_of
from sheets.players_in_header import COUNT_ROLES, Column
from sheets.point_table import PointRow, PointTable
from sheets.profile import SAMPLE, Profile, most

_RESULT_HEADINGS = ("ergebnis", "ausgang", "status")
_NO_LABELS = (None, Role.DATE, Role.SERIES, Role.NAME, Role.DETAIL)
_ANY_LEAP_YEAR = 2000


@dataclass
class Used:
    """The numbers of the rows that were understood, of those that are games or evenings, and the columns read."""

    rows: set[int] = field(default_factory=set)
    games: set[int] = field(default_factory=set)
    places: set[int] = field(default_factory=set)


class _Labels(NamedTuple):
    """What each row calls itself. Results stand in the rows called `of_results`, down to the place `last`."""

    roles: list[Role | None]
    of_results: Role | None
    last: int
    place: int | None


def add_rows(table: PointTable, block: Block, calendar: Calendar) -> Used:
    by_name = {column.name: column for column in block.columns}
    columns = [by_name.get(name) for name in table.players]
    taken = {column.place for column in block.columns}
    others = [place for place in range(max(len(cells) for _, cells in block.rows)) if place not in taken]
    dates = _date_column(block, others, calendar)
    series = _series_column(block, others)
    labels = _stacked_labels(block.rows, others) or _plain_labels(block, others)
    table.may_be_games &= labels.of_results is None
    beside_players = [place for column in block.columns for place in (column.bonus, column.minus)]
    used = Used(places={place for place in [*taken, *beside_players, dates, series, labels.place] if place is not None})
    day = table.rows[-1].day if table.rows else ""
    part = ""
    for at, ((number, cells), label) in enumerate(zip(block.rows, labels.roles, strict=True)):
        own = [column.points_in(cells) if column else "" for column in columns]
        beside = " ".join(filter(None, (cell_at(cells, place) for place in others)))
        if (labels.of_results or label is None) and re.search(r"\d", cell_at(cells, dates)):
            day = cell_at(cells, dates)
        elif _is_note(cells, own, beside):
            if dates is None and (noted := calendar.day_within(beside)):
                day = str(noted)
                used.rows.add(number)
            continue
        part = cell_at(cells, series) or part
        if label is labels.of_results and at <= labels.last:
            table.rows.append(PointRow(number, day, (block.start, day, part), own, _bonuses(columns, cells), beside))
            used.games.add(number)
        elif _add_stated(table, own, label):
            used.rows.add(number)
    used.rows |= used.games
    return used


def _is_note(cells: list[str], own: list[str], beside: str) -> bool:
    """A row without points is a passed deal if it says so or has only its number, and so is one full of marks."""
    is_passed = re.fullmatch(r"\d+\.?(?: [xX])?|.*(?i:passt).*|", beside) or sum(map(bool, cells)) > 2
    return all(map(is_blank, own)) and not is_passed


def _bonuses(columns: list[Column | None], cells: list[str]) -> list[str | None]:
    return [cell_at(cells, column.bonus) if column and column.bonus is not None else None for column in columns]


def _add_stated(table: PointTable, own: list[str], label: Role | None) -> bool:
    """Keeps the numbers of a row that is no game or evening, and tells whether it is a row of sums."""
    for name, cell in zip(table.players, own, strict=True):
        if (number := number_in(cell)) is not None:
            table.elsewhere[name].add(number)
    is_sum = label is Role.TOTAL and any(map(is_number, own))
    if is_sum:
        table.sum_rows.append(own)
    return is_sum


def _series_column(block: Block, places: list[int]) -> int | None:
    return next((at for header in block.headers for at in places if role_of(cell_at(header, at)) is Role.SERIES), None)


def _date_column(block: Block, places: list[int], calendar: Calendar) -> int | None:
    """It is found by its cells, since "Abend" may only count the evenings, and a date needs no heading."""
    for place in places:
        cells = [cell for cell in Profile.of(block.rows, place).cells if re.search(r"\d", cell)]
        if cells and key(cell_at(block.headers[0], place)) == "datum":
            return place
        is_named = any(role_of(cell_at(header, place)) is Role.DATE for header in block.headers)
        if most((is_named or not is_number(cell)) and calendar.day_within(cell, _ANY_LEAP_YEAR) for cell in cells):
            return place
    return None


def _label(cells: list[str], first_player: int) -> Role | None:
    """What a row calls itself, left of its numbers."""
    texts = [cell for cell in cells[:first_player] if re.search(r"[^\W\d]|[€∑]", cell)]
    if any(re.search(r"[x×*] ?[2-5]0\b|\b[2-5]0 ?(er|[x×*])", cell) for cell in texts):
        return Role.BONUS
    roles = [role_of(cell) for cell in texts if not cell[0].isdigit()]
    return next((role for role in roles if role not in _NO_LABELS), None)


def _plain_labels(block: Block, places: list[int]) -> _Labels:
    """Results have no label. Where a column numbers most rows, what follows its last number is the foot."""
    # In a column of results, "gewonnen" is no label.
    results = [at for header in block.headers for at, cell in enumerate(header) if key(cell) in _RESULT_HEADINGS]
    first_player = min([column.place for column in block.columns] + results)
    roles = [_label(cells, first_player) for _, cells in block.rows]
    counter = next((place for place in places if Profile.of(block.rows, place).counts_rows), None)
    numbered = [is_number(cell_at(cells, counter).rstrip(".")) for _, cells in block.rows]
    last = max(at for at, is_numbered in enumerate(numbered) if is_numbered) if most(numbered) else len(roles)
    return _Labels(roles, None, last, counter)


def _stacked_labels(rows: list[NumberedRow], places: list[int]) -> _Labels | None:
    """With several rows per evening, a column says of most rows whether they hold points or counts of games."""
    for place in places:
        roles = [role_of(cell_at(cells, place)) for _, cells in rows[:SAMPLE]]
        evenings = max(map(roles.count, COUNT_ROLES))
        results = [
            role for role in (Role.TOTAL, Role.POINTS, Role.STANDING) if roles.count(role) >= max(1, evenings - 1)
        ]
        if evenings and results and most(role not in _NO_LABELS for role in roles):
            result = max(results, key=lambda role: min(roles.count(role), evenings))
            return _Labels([_stacked_label(cells, place) for _, cells in rows], result, len(rows), place)
    return None


def _stacked_label(cells: list[str], place: int) -> Role | None:
    """The sums over all evenings have the same labels as one evening, and one more to their left."""
    return Role.OTHER if _label(cells, place) is Role.TOTAL else role_of(cell_at(cells, place))
