"""Works out which columns of a table with a row per player could hold the points."""

import math
from collections import Counter
from dataclasses import dataclass

from sheets.cells import has_digit, is_blank, numbers_in
from sheets.headings import Role, role_of
from sheets.name_table import NameTable
from sheets.point_table import looks_like_points
from sheets.profile import most
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

# The numbers by which spreadsheets store the dates from 1954 to 2064.
_SERIAL_DAYS = range(20_000, 60_000)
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


def ways_to_read_points(table: NameTable) -> list[Points]:
    """Gives every way to read the points that the table does not rule out. Several make a question."""
    columns = _columns_of_points(table)
    summed = _parts_with_their_total(table, columns) if table.has_each_name_once else None
    if summed:
        return [summed]
    results = [place for place in columns if table.role(place) in _RESULT_ROLES]
    parts = tuple(place for place in columns if _is_headed_as_a_part(table.heading(place)))
    finals = _finals(table, [place for place in results if place not in parts])
    if len(parts) > 1 and table.has_each_name_once and not finals:
        return [Points(total=None, parts=parts)]
    return [Points(total=place) for place in finals or columns]


def _columns_of_points(table: NameTable) -> list[int]:
    with_fitting_heading = table.places_of(*_RESULT_ROLES, *_PART_ROLES, None)
    return [place for place in with_fitting_heading if place in table.own_places and _holds_points(table, place)]


def _holds_points(table: NameTable, place: int) -> bool:
    cells = [cell for cell in table.column(place) if not is_blank(cell)]
    numbers = numbers_in(cells)
    if len(numbers) < len(cells) / 2:
        return False
    is_unknown = table.role(place) is None
    is_start_number = is_unknown and place < min(table.name_places)
    return looks_like_points(cells) and not is_start_number and not _holds_dates(table, place, numbers)


def _holds_dates(table: NameTable, place: int, numbers: list[int]) -> bool:
    """Whether the numbers are dates that have lost their format, and so show as a count of days."""
    return table.role(place) is Role.DATE and all(number in _SERIAL_DAYS for number in numbers)


def _parts_with_their_total(table: NameTable, columns: list[int]) -> Points | None:
    """Finds a column that is the sum of others. One slip does not undo that: it is reported as a wrong sum."""
    for total in _possible_totals(table, columns):
        others = [place for place in columns if place != total]
        by_role: dict[Role | None, list[int]] = {}
        for place in others:
            by_role.setdefault(table.role(place), []).append(place)
        for parts in (*by_role.values(), others):
            if len(parts) > 1 and not _has_bonuses(table, parts) and _mostly_add_up(table, parts, total):
                return Points(total, tuple(parts))
    return None


def _possible_totals(table: NameTable, columns: list[int]) -> list[int]:
    """The columns that may be the sum of others: those headed as a total, the last one and the first."""
    headed = [place for place in columns if table.role(place) is Role.TOTAL]
    return list(dict.fromkeys([*headed[-1:], *headed[:1], *columns[-1:], *columns[:1]]))


def _has_bonuses(table: NameTable, parts: list[int]) -> bool:
    """Whether the parts are points and bonuses, which add up to the total too, but are no two evenings."""
    return {table.role(place) for place in parts} >= {Role.POINTS, Role.BONUS}


def _mostly_add_up(table: NameTable, parts: list[int], total: int) -> bool:
    sums = map(sum, zip(*map(table.numbers, parts), strict=True))
    rows = zip(sums, table.numbers(total), strict=True)
    return most(summed == stated for summed, stated in rows if summed or stated)


def _is_headed_as_a_part(heading: str) -> bool:
    """Whether the heading is like "2. Serie", "Rückrunde", "S1" or a date."""
    role = role_of(heading)
    if role in (Role.TOTAL, Role.STANDING):
        return False
    return role in _PART_ROLES or has_digit(heading)


def _finals(table: NameTable, results: list[int]) -> list[int]:
    """Returns the columns that may be the final result.

    It leaves out a column that repeats another, is another's running total, or is only a step towards another.
    """
    running = [place for place in results if any(_accumulates(table, other, place) for other in results)]
    singles = [place for place in results if place not in running] or results
    finals: list[int] = []
    for place in singles:
        is_repeated = any(table.numbers(place) == table.numbers(final) for final in finals)
        is_a_step = any(_is_step_towards(table, place, other) for other in singles if other != place)
        if not is_repeated and not is_a_step:
            finals.append(place)
    return finals or singles


def _accumulates(table: NameTable, source: int, place: int) -> bool:
    """Whether the column at `place` holds each player's running total of the column at `source`."""
    so_far: Counter[str] = Counter()
    for name, step, total in zip(table.names, table.numbers(source), table.numbers(place), strict=True):
        so_far[name] += step
        if so_far[name] != total:
            return False
    return not table.has_each_name_once


def _is_step_towards(table: NameTable, place: int, final: int) -> bool:
    """Whether the column at `place` holds bonuses, or game points that differ from `final` only by bonuses."""
    if table.role(final) is Role.POINTS and final < place:
        return False
    if table.role(place) is Role.BONUS:
        return all(map(_is_whole_bonuses, table.numbers(place)))
    if table.role(place) is not Role.POINTS:
        return False
    differences = [total - points for points, total in zip(table.numbers(place), table.numbers(final), strict=True)]
    return any(differences) and all(map(_is_whole_bonuses, differences))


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
    from_opponents = [final - game_points - SEEGER_BONUS * (wins - losses) for final, game_points, wins, losses in rows]
    return all(bonus >= 0 and _is_whole_bonuses(bonus) for bonus in from_opponents)
