"""Sorts the rows under one header of player columns into games or evenings, sums, and notes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from sheets.cells import Calendar, NumberedRow, cell_at, is_blank, is_number, key, number_in
from sheets.headings import Role, role_of
from sheets.point_table import PointRow, PointTable

SAMPLE = 200
COUNT_ROLES = (Role.WON, Role.LOST, Role.COUNT)
_RESULT_HEADINGS = ("ergebnis", "ausgang", "status")


@dataclass(frozen=True)
class Column:
    name: str
    place: int
    bonus: int | None = None


def below(rows: list[NumberedRow], place: int) -> list[str]:
    return [cell for _, cells in rows[:SAMPLE] if not is_blank(cell := cell_at(cells, place))]


def is_subheader(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return (
        len(filled) > 1 and not any(map(is_number, filled)) and sum(map(bool, map(role_of, filled))) * 2 > len(filled)
    )


def counts_rows(cells: list[str]) -> bool:
    """1, 2, 3 and so on, though one may be blotted."""
    numbers = [number_in(cell.rstrip(".")) for cell in cells[:6]]
    steps = sum(one is not None and other == one + 1 for one, other in pairwise(numbers))
    return numbers[:3] == [1, 2, 3] or (steps > 2 and bool({1, 2} & {*numbers}))


def _place_of(role: Role, headers: list[list[str]], taken: set[int]) -> int | None:
    places = (at for cells in headers for at, cell in enumerate(cells) if role_of(cell) is role and at not in taken)
    return next(places, None)


def _date_column(headers: list[list[str]], rows: list[NumberedRow], taken: set[int], calendar: Calendar) -> int | None:
    """By its cells, since "Abend" may only count the evenings, and a date needs no heading."""
    for place in (at for at in range(max(len(cells) for _, cells in rows[:SAMPLE])) if at not in taken):
        cells = [cell for cell in below(rows, place) if re.search(r"\d", cell)][:10]
        is_named = any(role_of(cell_at(header, place)) is Role.DATE for header in headers)
        dates = [cell for cell in cells if calendar.day_within(cell, 2000) and (is_named or not is_number(cell))]
        if len(dates) * 2 > len(cells) or (cells and key(cell_at(headers[0], place)) == "datum"):
            return place
    return None


def _label(cells: list[str], first_player: int) -> Role | None:
    """What a row calls itself, left of its numbers."""
    texts = [cell for cell in cells[:first_player] if re.search(r"[^\W\d]|[€∑]", cell)]
    if any(re.search(r"[x×*] ?[2-5]0\b|\b[2-5]0 ?(er|[x×*])", cell) for cell in texts):
        return Role.BONUS
    roles = [role_of(cell) for cell in texts if not cell[0].isdigit()]
    return next((role for role in roles if role not in (None, Role.DATE, Role.SERIES, Role.NAME, Role.DETAIL)), None)


def _last_numbered(rows: list[NumberedRow], places: Iterable[int]) -> int:
    """Where a column numbers the rows, what follows its last number is the foot."""
    for place in places:
        if counts_rows(below(rows, place)):
            numbered = [at for at, (_, cells) in enumerate(rows) if is_number(cell_at(cells, place).rstrip("."))]
            if len(numbered) * 10 > numbered[-1] * 9 - 10 and len(numbered) * 2 > len(rows):
                return numbered[-1]
    return len(rows)


def _stacked_labels(rows: list[NumberedRow], places: Iterable[int]) -> tuple[list[Role | None], Role] | None:
    """With several rows per evening: each row's role, and the one that holds the result."""
    for place in places:
        roles = [role_of(cell_at(cells, place)) for _, cells in rows[:SAMPLE]]
        evenings = max(map(roles.count, COUNT_ROLES))
        results = (
            role for role in (Role.TOTAL, Role.POINTS, Role.STANDING) if roles.count(role) >= max(1, evenings - 1)
        )
        result = max(results, key=lambda role: min(roles.count(role), evenings), default=None)
        if result and evenings * 8 > len(roles) and sum(map(bool, roles)) * 4 > len(roles) * 3:
            return [
                Role.OTHER if _label(cells, place) is Role.TOTAL else role_of(cell_at(cells, place))
                for _, cells in rows
            ], result
    return None


def _numbers(cells: Iterable[str]) -> set[int]:
    return {number for cell in cells if (number := number_in(cell)) is not None}


def add_rows(
    table: PointTable, columns: list[Column], header: list[str], rows: list[NumberedRow], calendar: Calendar
) -> None:
    headers = [header, *([rows[0][1]] if is_subheader(rows[0][1]) and len(rows) > 1 else [])]
    rows, taken = rows[len(headers) - 1 :], {each.place for each in columns}
    others = [place for place in range(max(len(cells) for _, cells in rows)) if place not in taken]
    ordered = [next((each for each in columns if each.name == name), None) for name in table.players]
    dates, series = _date_column(headers, rows, taken, calendar), _place_of(Role.SERIES, headers, taken)
    wanted: Role | None
    if stacked := _stacked_labels(rows, others):
        (labels, wanted), end, table.may_be_games = stacked, len(rows), False
    else:
        # In a column of results, "gewonnen" is no label.
        results = {at for cells in headers for at, cell in enumerate(cells) if key(cell) in _RESULT_HEADINGS}
        labels, wanted, end = (
            [_label(cells, min(taken | results)) for _, cells in rows],
            None,
            _last_numbered(rows, others),
        )
    day, part = table.rows[-1].day if table.rows else "", ""
    for at, ((row_number, cells), label) in enumerate(zip(rows, labels, strict=True)):
        own = [cell_at(cells, each.place) if each else "" for each in ordered]
        beside = " ".join(filter(None, (cell_at(cells, place) for place in others)))
        if (stacked or label is None) and re.search(r"\d", cell_at(cells, dates)):
            day = cell_at(cells, dates)
        elif (
            all(map(is_blank, own))
            and not re.fullmatch(r"\d+\.?|.*(?i:passt).*|", beside)
            and sum(map(bool, cells)) < 3
        ):
            day = str(calendar.day_within(beside) or day) if dates is None else day
            continue
        part = cell_at(cells, series) or part
        if label is wanted and at <= end:
            bonuses = [cell_at(cells, each.bonus) if each and each.bonus is not None else None for each in ordered]
            table.rows.append(PointRow(row_number, day, (rows[0][0], day, part), own, bonuses, beside))
        else:
            for name, cell in zip(table.players, own, strict=True):
                table.elsewhere[name] |= _numbers([cell])
            table.sum_rows += [own] if label is Role.TOTAL and _numbers(own) else []
