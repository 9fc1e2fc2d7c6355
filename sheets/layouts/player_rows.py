"""The layout with a row per player: a ranking, a row per series, or evenings as columns."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date

from sheets.cells import (
    ANY_LEAP_YEAR,
    Calendar,
    NumberedRow,
    cell_at,
    check_numbers_or_blank,
    is_blank,
    key,
    whole_number,
)
from sheets.findings import Ask, Fault, Finding, Option, Place, Proof, Query, SheetError, SheetForm
from sheets.headings import Role, name_in, role_of
from sheets.name_table import NameTable, under_a_heading, without_a_heading
from sheets.point_table import PointRow, PointTable
from sheets.ranking_points import Points, adds_up_by_seeger, ways_to_read_points
from sheets.reading import Reading, Sheet
from sheets.repeated_results import added_up
from sheets.table_readings import read_table
from skat.errors import Cause, Impossible
from skat.notation.spelling import folded
from skat.rules import Scoring
from skat.sheet.entries import PlayerId

# Each column that could be the points becomes a button, and a reading of the whole table.
_MOST_CANDIDATES = 8


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    """Gives a reading for each column that could be the points. The judge asks which one is meant."""
    table = under_a_heading(sheet.rows) or without_a_heading(sheet.rows)
    if table is None or _has_a_column_per_player(table):
        return []
    table = replace(table, title=[*table.title, sheet.name])
    ways = ways_to_read_points(table)[:_MOST_CANDIDATES]
    if not ways:
        raise SheetError(Fault.NO_POINTS)
    if not table.is_headed:
        ways = _with_named_columns_as_parts(table, ways)
    readings = []
    for way in ways:
        if way.parts:
            readings += _by_columns(table, way, blank)
        else:
            readings.append(_by_rows(table, way.places[0], blank))
            readings += _as_minus_points(table, way.places[0], blank)
    has_only_one_column = len(ways) == 1 and not ways[0].parts
    if has_only_one_column:
        _confirm_unknown_heading(table, ways[0].places[0], ask, sheet.name)
    return readings


def _with_named_columns_as_parts(table: NameTable, ways: list[Points]) -> list[Points]:
    """Joins the columns that are headed by names into one way, in which each is an evening.

    With names along both edges, those above the columns may be pubs or tournaments as well as players.
    """
    named = [way for way in ways if not way.parts and _are_headed_by_names(table, way.places)]
    others = [way for way in ways if way not in named]
    if len(named) > 1:
        others.append(Points(total=None, parts=tuple(way.places[0] for way in named)))
    return others


def _has_a_column_per_player(table: NameTable) -> bool:
    """Whether the names head columns as well. The column of names then only says who declared or dealt."""
    headings = {folded(name_in(heading).name) for heading in table.header}
    names = {folded(name) for name in table.names}
    return len(headings & names) > 1


def _are_headed_by_names(table: NameTable, places: tuple[int, ...]) -> bool:
    headings = [table.heading(place) for place in places]
    return all(name_in(heading).name and role_of(heading) is None for heading in headings)


def _confirm_unknown_heading(table: NameTable, place: int, ask: Ask, sheet_name: str) -> None:
    if table.heading(place) and table.role(place) is None:
        ask(f"points {sheet_name}", Query.WHICH_POINTS.of(), [(_label(table, place), place)])


def _label(table: NameTable, place: int) -> Finding:
    first_cells = table.column(place)[:2]
    if not table.heading(place):
        return Option.COLUMN_WITH.of(cells=first_cells)
    return Option.UNDER_HEADING.of(heading=table.heading(place), cells=first_cells)


def _begin(table: NameTable, used: set[int | None], blank: Reading) -> Reading:
    """Starts a reading that names every filled row and column that it does not use."""
    reading = blank.afresh()
    reading.columns = [table.heading(place) for place in table.filled_places if table.heading(place)]
    unused = [place for place in table.filled_places if place not in used and not table.holds_ranks(place)]
    reading.note_unread_columns(map(table.title_of, unused))
    reading.note_unread_rows(table.other_rows)
    return reading


def _by_columns(table: NameTable, points: Points, blank: Reading) -> list[Reading]:
    """Reads each series or evening as a list of its own."""
    common = _begin(table, set(points.places), blank)
    sound = replace(table, rows=_sound_rows(table, points.parts, common))
    point_table = PointTable(players=sound.names, rows=[], title=" ".join(table.title), may_be_games=False)
    for place in points.parts:
        day_in_heading = blank.calendar.day_within(table.heading(place), point_table.year)
        day = day_in_heading or blank.calendar.first_day_within(table.title)
        written_day = day.isoformat() if day else ""
        where = Place.COLUMN.of(heading=table.title_of(place))
        point_table.rows.append(PointRow(where, written_day, part=place, cells=sound.column(place)))
    # Under "Anna;Bernd;Summe", a sum across the row does not prove that the rows are the players.
    is_headed = table.is_headed or not _are_headed_by_names(table, points.parts)
    if points.total is not None and is_headed:
        point_table.sum_rows.append(sound.column(points.total))
    return read_table(common, point_table, is_headed)


def _sound_rows(table: NameTable, places: tuple[int, ...], reading: Reading) -> list[NumberedRow]:
    """Returns the rows that can be read. One bad name or cell makes only its own row doubtful, not the evening."""
    sound = []
    for number, cells in table.rows:
        with reading.errors_as_doubts(number):
            reading.player(table.name(cells))
            check_numbers_or_blank(cell_at(cells, place) for place in places)
            sound.append((number, cells))
    return sound


@dataclass
class _Ranking:
    """The results of one list. `is_called_total` tells that a caption such as "Gesamt" stands above them."""

    day: date | None
    is_called_total: bool
    points: dict[PlayerId, int] = field(default_factory=dict)

    def signed_points(self, sign: int) -> dict[PlayerId, int]:
        return {player: sign * points for player, points in self.points.items()}


def _by_rows(table: NameTable, points_place: int, blank: Reading, sign: int = 1) -> Reading:
    """Reads the points from the column at `points_place`, into a list per date and series."""
    date_place = _date_place(table, blank.calendar)
    series_place = next((place for place in table.places_of(Role.SERIES) if place != points_place), None)
    reading = _begin(table, {points_place, date_place, series_place}, blank)
    _describe(reading, table, points_place)
    reading.note_unread_rows((number, cells) for number, cells in table.rows if is_blank(cell_at(cells, points_place)))
    rankings = _rankings(table, points_place, date_place, series_place, reading)
    if overall := _overall(rankings):
        rankings = [ranking for ranking in rankings if ranking is not overall]
        reading.sums = overall.signed_points(sign)
    for ranking in rankings:
        reading.add_totals(ranking.day, ranking.signed_points(sign))
    return reading


def _rankings(
    table: NameTable, points_place: int, date_place: int | None, series_place: int | None, reading: Reading
) -> list[_Ranking]:
    """Splits the rows into lists.

    A date or series holds until the next one is written. A name that comes again begins the next list.
    """
    by_part: defaultdict[tuple[date | None, str, bool], list[_Ranking]] = defaultdict(list)
    day_above = reading.calendar.first_day_within(table.title)
    written_day = ""
    written_series = ""
    for (number, cells), caption in zip(table.rows, table.captions(), strict=True):
        day_above = reading.calendar.day_within(caption) or day_above
        written_day = cell_at(cells, date_place) or written_day
        written_series = cell_at(cells, series_place) or written_series
        if is_blank(cell_at(cells, points_place)):
            continue
        with reading.errors_as_doubts(number):
            points = whole_number(cells[points_place])
            player = reading.player(table.name(cells))
            day = reading.calendar.day(written_day) if written_day else day_above
            is_called_total = Role.TOTAL in (role_of(caption), role_of(written_series))
            rankings = by_part[day, written_series, is_called_total]
            comes_again = bool(rankings) and player in rankings[-1].points
            if comes_again and table.is_one_ranking:
                raise Impossible(Cause.DOUBLE_NAME, word=table.name(cells))
            if comes_again or not rankings:
                rankings.append(_Ranking(day, is_called_total))
            rankings[-1].points[player] = points
    return [ranking for rankings in by_part.values() for ranking in rankings]


def _overall(rankings: list[_Ranking]) -> _Ranking | None:
    """Finds a first or last list that only sums up the others, by its caption or by its numbers."""
    if len(rankings) < 2:
        return None
    first, *between, last = rankings
    if last.is_called_total and not first.is_called_total:
        return last
    if _sums_up(last, [first, *between]):
        return last
    if _sums_up(first, [*between, last]):
        return first
    return None


def _sums_up(candidate: _Ranking, others: list[_Ranking]) -> bool:
    sums = added_up(ranking.points for ranking in others)
    return len(others) > 1 and len(sums) > 1 and dict(sums) == candidate.points


def _describe(reading: Reading, table: NameTable, points_place: int) -> None:
    heading = table.heading(points_place)
    reading.label = _label(table, points_place)
    form = SheetForm.PLAYER_ROWS.of(heading=heading) if heading else SheetForm.BARE_RANKING.of()
    reading.forms = [form]
    reading.is_headed = table.is_headed or role_of(heading) is not None
    if adds_up_by_seeger(table, points_place):
        reading.scoring = Scoring.SEEGER
        reading.proofs.append(Proof.SEEGER_COUNTS.of())


def _as_minus_points(table: NameTable, points_place: int, blank: Reading) -> list[Reading]:
    """Gives one more reading, with the points as losses, for a column "Minuspunkte" whose numbers have no sign."""
    is_headed_as_minus = key(table.heading(points_place)).startswith(("minus", "miese"))
    if not is_headed_as_minus or min(table.numbers(points_place)) < 0:
        return []
    reading = _by_rows(table, points_place, blank, sign=-1)
    reading.label = Option.UNSIGNED.of()
    return [reading]


def _date_place(table: NameTable, calendar: Calendar) -> int | None:
    """Finds the column of dates. A bare number is a date only under a heading that says so."""
    for place in table.places_of(Role.DATE, None):
        first = next(cell for cell in table.column(place) if not is_blank(cell))
        may_be_a_date = table.role(place) is Role.DATE or not first.isdigit()
        if may_be_a_date and calendar.day_within(first, ANY_LEAP_YEAR):
            return place
    return None
