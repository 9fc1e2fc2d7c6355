"""Finds a table with a row per player: a ranking, a row per series, or evenings as columns."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from sheets.cells import Calendar, NumberedRow, cell_at, is_blank, is_number, key, number_in, whole_number
from sheets.findings import Ask, Fault, Form, Option, Place, Proof, Query, SheetError
from sheets.headings import Role, name_in, role_of
from sheets.point_table import PointRow, PointTable, looks_like_points
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from skat.notation.text import folded
from skat.rules import Scoring
from skat.sheet.entries import PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.table import LARGEST_TABLE

_HEADER_WITHIN = 30
_EVENING_ROLES = (Role.DATE, Role.SERIES)
_TOTAL_ROLES = (Role.TOTAL, Role.BONUS, Role.STANDING, Role.POINTS)


@dataclass(frozen=True)
class _NameTable:
    """`rows` are those with a name and a number."""

    header: list[str]
    name_places: list[int]
    rows: list[NumberedRow]
    title: list[str]

    def name(self, cells: list[str]) -> str:
        return " ".join(filter(None, (cell_at(cells, place) for place in self.name_places)))

    def column(self, place: int | None) -> list[str]:
        return [cell_at(cells, place) for _, cells in self.rows]

    def numbers(self, place: int | None) -> list[int]:
        return [number_in(cell) or 0 for cell in self.column(place)]

    def places(self, *roles: Role | None) -> list[int]:
        return [at for at, cell in enumerate(self.header) if role_of(cell) in roles and at not in self.name_places]

    def holds_points(self, place: int) -> bool:
        cells = [cell for cell in self.column(place) if not is_blank(cell)]
        return looks_like_points(cells) and sum(map(is_number, cells)) * 4 >= len(cells) * 3


def _is_name(cell: str) -> bool:
    return bool(name_in(cell)[0]) and not re.search(r"\d\d", cell)


def _has_result(cells: list[str], name_place: int) -> bool:
    name = cell_at(cells, name_place)
    return bool(name) and (bool(name_in(name)[0]) or role_of(name) is None) and any(map(is_number, cells))


def _name_table(sheet: Sheet, headed: bool) -> _NameTable | None:
    """With `headed`, only under a heading such as "Name"."""
    rows = sheet.rows
    for at, (_, header) in enumerate(rows[:_HEADER_WITHIN]):
        places = [place for place, cell in enumerate(header) if role_of(cell) is Role.NAME and len(cell) < 20]
        for place in places if headed else range(min(3, len(header))):
            body = [row for row in rows[at + 1 :] if _is_name(cell_at(row[1], place)) and any(map(is_number, row[1]))]
            is_next = body and rows.index(body[0]) <= at + (2 if headed else 1)
            if (
                is_next
                and sum(map(bool, header)) > headed
                and len(body) * 2 >= len(rows) - at - 4
                and (headed or len(body) > 2)
            ):
                if rows.index(body[0]) == at + 2 and not any(map(is_number, rows[at + 1][1])):
                    header = _joined(header, rows[at + 1][1])
                first_names = [each for each in places if key(header[each]) == "vorname" and each != place]
                last_names = [each for each in places if each != place and key(header[place]) == "vorname"]
                body = [row for row in rows[at + 1 :] if _has_result(row[1], place)]
                title = [cell for _, cells in rows[:at] for cell in cells if cell]
                return _NameTable(header, [*first_names, place, *last_names], body, [*title, sheet.name])
    return None


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """A merged heading holds for the columns under it."""
    joined, spanning = [], ""
    for place in range(max(len(upper), len(lower))):
        spanning = cell_at(upper, place) or (spanning if cell_at(lower, place) else "")
        joined.append(f"{spanning} {cell_at(lower, place)}".strip())
    return joined


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    headed = _name_table(sheet, headed=True)
    found = headed or _name_table(sheet, headed=False)
    if found is None:
        return []
    points = [place for place in found.places(*_TOTAL_ROLES, *_EVENING_ROLES, None) if found.holds_points(place)]
    total = _total_place(found, points)
    names = [folded(found.name(cells)) for _, cells in found.rows]
    if len(set(names)) == len(names) and (evenings := _evening_places(found, points, total, blank.calendar)):
        return read_table(blank, _turned(found, evenings, total, blank.calendar), is_headed=headed is not None)
    if total is None and (unknown := [place for place in points if role_of(found.header[place]) is None]):
        options = [
            (Option.UNDER_HEADING.of(heading=found.header[at], cells=found.column(at)[:2]), at) for at in unknown[:5]
        ]
        total = ask(f"points {sheet.name}", Query.WHICH_POINTS.of(), options)
    if total is None:
        raise SheetError(Fault.NO_POINTS)
    reading = _by_rows(found, total, blank.afresh())
    reading.is_headed = headed is not None
    return [reading]


def _total_place(found: _NameTable, points: list[int]) -> int | None:
    """The last of the most final kind, unless that only adds up the player's earlier rows."""
    for role in _TOTAL_ROLES:
        for place in reversed([at for at in points if role_of(found.header[at]) is role]):
            if not any(_accumulates(found, other, place) for other in points if other != place):
                return place
    return None


def _accumulates(found: _NameTable, source: int, place: int) -> bool:
    so_far: Counter[str] = Counter()
    for (_, cells), step, total in zip(found.rows, found.numbers(source), found.numbers(place), strict=True):
        so_far[found.name(cells)] += step
        if so_far[found.name(cells)] != total:
            return False
    return len(so_far) < len(found.rows)


def _evening_places(found: _NameTable, points: list[int], total: int | None, calendar: Calendar) -> list[int]:
    """Columns that add up to the total; without one, or if they are dated, all that are headed like evenings."""
    others = [place for place in points if place != total]
    by_role = [[at for at in others if role_of(found.header[at]) is role] for role in (Role.TOTAL, Role.POINTS)]
    like_evenings = [at for at in others if role_of(found.header[at]) in (*_EVENING_ROLES, None)]
    like_evenings = [
        at for at in like_evenings if role_of(found.header[at]) or re.search(r"\d", found.header[at])
    ] or like_evenings
    for places in (like_evenings, *by_role, others):
        if len(places) > 1 and list(map(sum, zip(*map(found.numbers, places), strict=True))) == found.numbers(total):
            return places
    if total is not None and re.search(r"\d", found.header[total]):
        return [at for at in points if role_of(found.header[at]) is role_of(found.header[total])]
    is_dated = all(calendar.day_within(found.header[at], 2000) for at in like_evenings)
    return like_evenings if len(like_evenings) > 1 and (total is None or is_dated) else []


def _turned(found: _NameTable, evenings: list[int], total: int | None, calendar: Calendar) -> PointTable:
    table = PointTable([found.name(cells) for _, cells in found.rows], [], " ".join(found.title), may_be_games=False)
    in_title = next(filter(None, map(calendar.day_within, found.title)), None)
    for place in evenings:
        day = calendar.day_within(found.header[place], table.year) or in_title
        where = Place.COLUMN.of(heading=found.header[place])
        table.rows.append(PointRow(where, day.isoformat() if day else "", place, found.column(place)))
    table.sum_rows += [found.column(total)] if total is not None and total not in evenings else []
    return table


def _by_rows(found: _NameTable, total: int, draft: Reading) -> Reading:
    """A list per date and series. A name that comes again begins the next one."""
    draft.forms = [Form.PLAYER_ROWS.of(heading=found.header[total])]
    if _adds_up_by_seeger(found, total):
        draft.scoring = Scoring.SEEGER
        draft.proofs.append(Proof.SEEGER_COUNTS.of())
    dated = (at for at in found.places(Role.DATE, None) if draft.calendar.day_within(max(found.column(at)), 2000))
    dates, series = (
        next((at for at in dated if not found.holds_points(at)), None),
        next(iter(found.places(Role.SERIES)), None),
    )
    in_title = next(filter(None, map(draft.calendar.day_within, found.title)), None)
    lists: defaultdict[tuple[date | None, str], list[dict[PlayerId, int]]] = defaultdict(lambda: [{}])
    written_day, part = "", ""
    for number_of_row, cells in found.rows:
        written_day, part = cell_at(cells, dates) or written_day, cell_at(cells, series) or part
        with draft.row(number_of_row):
            if not is_blank(cell_at(cells, total)):
                points, player = whole_number(cells[total]), draft.player(found.name(cells))
                own = lists[draft.calendar.day(written_day) if written_day else in_title, part]
                own += [{}] if player in own[-1] else []
                own[-1][player] = points
    for (day, _), results in lists.items():
        for totals in results:
            draft.add_totals(day, totals)
    return draft


def _adds_up_by_seeger(found: _NameTable, total: int) -> bool:
    points, won, lost = (
        next((at for at in found.places(role) if at != total), None) for role in (Role.POINTS, Role.WON, Role.LOST)
    )
    if None in (points, won, lost):
        return False
    rows = zip(*map(found.numbers, (total, points, won, lost)), strict=True)
    bonuses = [final - own - SEEGER_BONUS * (wins - losses) for final, own, wins, losses in rows]
    return all(bonus >= 0 and (bonus % 10 == 0 or bonus % opponents_bonus(LARGEST_TABLE) == 0) for bonus in bonuses)
