"""Works out which columns of a table with a row per player could hold the points."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from sheets.cells import Calendar, is_blank, number_in
from sheets.headings import Role, role_of
from sheets.name_table import NameTable
from sheets.point_table import looks_like_points
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

# Spreadsheets count the days from 1954 to 2064 like this.
SERIAL_DAYS = range(20_000, 60_000)
# Any year will do to see whether a heading such as "3.1." is a date.
LEAP_YEAR = 2000

_RESULT_ROLES = (Role.TOTAL, Role.BONUS, Role.STANDING, Role.POINTS)
_PART_ROLES = (Role.DATE, Role.SERIES)
_BONUSES = [opponents_bonus(size) for size in (SMALLEST_TABLE, LARGEST_TABLE)]


@dataclass(frozen=True)
class Points:
    """The points stand in one column, or in `parts` for series or evenings, with or without their `total`."""

    total: int | None
    parts: tuple[int, ...] = ()

    @property
    def places(self) -> tuple[int, ...]:
        return self.parts if self.total is None else (*self.parts, self.total)


def candidates(table: NameTable, calendar: Calendar) -> list[Points]:
    """Gives every way to read the points that the table does not rule out. Several make a question."""
    columns = [place for place in table.places_of(*_RESULT_ROLES, *_PART_ROLES, None) if _holds_points(table, place)]
    columns = [place for place in columns if place in table.own_places]
    if table.has_each_name_once and (summed := _parts_with_their_total(table, columns)):
        return [summed]
    results = [place for place in columns if role_of(table.heading(place)) in _RESULT_ROLES]
    parts = tuple(place for place in columns if _is_headed_as_a_part(table.heading(place), calendar))
    finals = _finals(table, [place for place in results if place not in parts])
    if len(parts) > 1 and table.has_each_name_once and not finals:
        return [Points(None, parts)]
    if finals:
        return [Points(place) for place in finals]
    return [Points(place) for place in columns]


def _holds_points(table: NameTable, place: int) -> bool:
    cells = [cell for cell in table.column(place) if not is_blank(cell)]
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    if len(numbers) < len(cells) - len(numbers):
        return False
    is_unknown = role_of(table.heading(place)) is None
    is_start_number = is_unknown and place < min(table.name_places)
    return looks_like_points(cells) and not is_start_number and not _holds_dates(table, place, numbers)


def _holds_dates(table: NameTable, place: int, numbers: list[int]) -> bool:
    """A date that has lost its format shows as a count of days."""
    return role_of(table.heading(place)) is Role.DATE and all(number in SERIAL_DAYS for number in numbers)


def _parts_with_their_total(table: NameTable, columns: list[int]) -> Points | None:
    """Finds a column that is the sum of others. One slip does not undo that: it is reported as a wrong sum."""
    for total in _possible_totals(table, columns):
        others = [place for place in columns if place != total]
        roles = dict.fromkeys(role_of(table.heading(place)) for place in others)
        groups = [[place for place in others if role_of(table.heading(place)) is role] for role in roles]
        for parts in (*groups, others):
            if len(parts) > 1 and not _has_bonuses(table, parts) and _mostly_add_up(table, parts, total):
                return Points(total, tuple(parts))
    return None


def _possible_totals(table: NameTable, columns: list[int]) -> list[int]:
    """A total stands first or last, or is headed as one."""
    headed = [place for place in columns if role_of(table.heading(place)) is Role.TOTAL]
    return list(dict.fromkeys([*headed[-1:], *headed[:1], *columns[-1:], *columns[:1]]))


def _has_bonuses(table: NameTable, parts: list[int]) -> bool:
    """Points and bonuses add up to the total as well, but they are no two evenings."""
    return {role_of(table.heading(place)) for place in parts} >= {Role.POINTS, Role.BONUS}


def _mostly_add_up(table: NameTable, parts: list[int], total: int) -> bool:
    sums = map(sum, zip(*map(table.numbers, parts), strict=True))
    agree = [own == stated for own, stated in zip(sums, table.numbers(total), strict=True) if own or stated]
    return agree.count(True) > agree.count(False)


def _is_headed_as_a_part(heading: str, calendar: Calendar) -> bool:
    """Such as "2. Serie", "Rückrunde", "S1" or a date."""
    role = role_of(heading)
    if role in (Role.TOTAL, Role.STANDING):
        return False
    return role in _PART_ROLES or bool(calendar.day_within(heading, LEAP_YEAR) or re.search(r"\d", heading))


def _finals(table: NameTable, results: list[int]) -> list[int]:
    """Leaves out a column that repeats another, adds it up row by row, or is only a step towards it."""
    singles = [place for place in results if not any(_accumulates(table, other, place) for other in results)] or results
    finals: list[int] = []
    for place in singles:
        is_repeated = any(table.numbers(place) == table.numbers(final) for final in finals)
        is_a_step = any(_is_step_towards(table, place, other) for other in singles if other != place)
        if not is_repeated and not is_a_step:
            finals.append(place)
    return finals or singles


def _accumulates(table: NameTable, source: int, place: int) -> bool:
    so_far: Counter[str] = Counter()
    for (_, cells), step, total in zip(table.rows, table.numbers(source), table.numbers(place), strict=True):
        so_far[table.name(cells)] += step
        if so_far[table.name(cells)] != total:
            return False
    return not table.has_each_name_once


def _is_step_towards(table: NameTable, place: int, final: int) -> bool:
    """Game points and bonuses are steps towards a total that differs from the points by whole bonuses."""
    role = role_of(table.heading(place))
    if role_of(table.heading(final)) is Role.POINTS and final < place:
        return False
    differences = [last - own for own, last in zip(table.numbers(place), table.numbers(final), strict=True)]
    if role is Role.BONUS and all(map(_is_whole_bonuses, table.numbers(place))):
        return True
    is_earlier = role is Role.POINTS and (place < final or role_of(table.heading(final)) is not Role.POINTS)
    return is_earlier and any(differences) and all(map(_is_whole_bonuses, differences))


def _is_whole_bonuses(points: int) -> bool:
    return points % math.gcd(SEEGER_BONUS, *_BONUSES) == 0


def adds_up_by_seeger(table: NameTable, total: int) -> bool:
    """Whether each row's total is its game points with the bonuses for its games won and lost."""
    points = [place for place in table.places_of(Role.POINTS) if place != total]
    won = table.places_of(Role.WON)
    lost = table.places_of(Role.LOST)
    if not (points and won and lost):
        return False
    rows = zip(*map(table.numbers, (total, points[0], won[0], lost[0])), strict=True)
    from_opponents = [final - own - SEEGER_BONUS * (wins - losses) for final, own, wins, losses in rows]
    return all(bonus >= 0 and _is_whole_bonuses(bonus) for bonus in from_opponents)
