"""The layout with a row per player: a ranking, a row per series, or evenings as columns."""

from collections import defaultdict
from dataclasses import replace
from datetime import date

from sheets.cells import Calendar, NumberedRow, cell_at, is_blank, whole_number
from sheets.findings import Ask, Fault, Finding, Form, Option, Place, Proof, Query, SheetError
from sheets.headings import Role, name_in, role_of
from sheets.name_table import NameTable, under_a_heading, without_a_heading
from sheets.point_table import PointRow, PointTable
from sheets.ranking_points import LEAP_YEAR, Points, adds_up_by_seeger, candidates
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from skat.notation.text import folded
from skat.rules import Scoring
from skat.sheet.entries import PlayerId

# Each column that could be the points becomes a button, and a reading of the whole table.
MOST_CANDIDATES = 8


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    """Gives a reading for each column that could be the points. The judge asks which one is meant."""
    table = under_a_heading(sheet.rows) or without_a_heading(sheet.rows)
    if table is None or _has_a_column_per_player(table):
        return []
    table = replace(table, title=[*table.title, sheet.name])
    ways = candidates(table, blank.calendar)[:MOST_CANDIDATES]
    if not ways:
        raise SheetError(Fault.NO_POINTS)
    if not table.is_headed:
        ways = [way for way in ways if way.parts or not _are_headed_by_names(table, way.places)]
    readings = []
    for way in ways:
        if way.parts:
            readings += _by_columns(table, way, blank)
        else:
            readings.append(_by_rows(table, way.places[0], blank))
    if len(ways) == 1 and not ways[0].parts:
        _confirm_unknown_heading(table, ways[0].places[0], ask, sheet.name)
    return readings


def _has_a_column_per_player(table: NameTable) -> bool:
    """In such a table, the column of names only says who declared or dealt."""
    headings = {folded(name_in(heading)[0]) for heading in table.header}
    names = {folded(table.name(cells)) for _, cells in table.rows}
    return len(headings & names) > 1


def _are_headed_by_names(table: NameTable, places: tuple[int, ...]) -> bool:
    headings = [table.heading(place) for place in places]
    return all(name_in(heading)[0] and role_of(heading) is None for heading in headings)


def _confirm_unknown_heading(table: NameTable, place: int, ask: Ask, sheet_name: str) -> None:
    if table.heading(place) and role_of(table.heading(place)) is None:
        ask(f"points {sheet_name}", Query.WHICH_POINTS.of(), [(_label(table, place), place)])


def _label(table: NameTable, place: int) -> Finding:
    return Option.UNDER_HEADING.of(heading=table.title_of(place), cells=table.column(place)[:2])


def _begin(table: NameTable, used: set[int | None], blank: Reading) -> Reading:
    """Starts a reading that names every filled row and column that it does not use."""
    reading = blank.afresh()
    reading.columns = [table.heading(place) for place in table.filled_places if table.heading(place)]
    unused = [place for place in table.filled_places if place not in used and not table.is_ranks(place)]
    reading.note_unread_columns(map(table.title_of, unused))
    reading.note_unread_rows(table.other_rows)
    return reading


def _by_columns(table: NameTable, points: Points, blank: Reading) -> list[Reading]:
    """Reads each series or evening as a list of its own."""
    shared = _begin(table, set(points.places), blank)
    sound = replace(table, rows=_sound_rows(table, points.parts, shared))
    turned = PointTable([sound.name(cells) for _, cells in sound.rows], [], " ".join(table.title), may_be_games=False)
    for place in points.parts:
        day = blank.calendar.day_within(table.heading(place), turned.year) or _day_in_title(table, blank.calendar)
        where = Place.COLUMN.of(heading=table.title_of(place))
        turned.rows.append(PointRow(where, day.isoformat() if day else "", place, sound.column(place)))
    # Under "Anna;Bernd;Summe", a sum across the row does not prove that the rows are the players.
    is_headed = table.is_headed or not _are_headed_by_names(table, points.parts)
    if points.total is not None and is_headed:
        turned.sum_rows.append(sound.column(points.total))
    readings = read_table(shared, turned, is_headed)
    for reading in readings:
        reading.doubts += shared.doubts
    return readings


def _sound_rows(table: NameTable, places: tuple[int, ...], reading: Reading) -> list[NumberedRow]:
    """One bad name or cell makes its own row doubtful, and leaves the evening to the others."""
    sound = []
    for number, cells in table.rows:
        with reading.row(number):
            reading.player(table.name(cells))
            for place in places:
                if not is_blank(cell_at(cells, place)):
                    whole_number(cells[place])
            sound.append((number, cells))
    return sound


def _by_rows(table: NameTable, total: int, blank: Reading) -> Reading:
    """Reads a list per date and series. A date or series holds until the next one is written."""
    dates = _date_place(table, blank.calendar)
    series = next((place for place in table.places_of(Role.SERIES) if place != total), None)
    reading = _begin(table, {total, dates, series}, blank)
    _describe(reading, table, total)
    day_in_title = _day_in_title(table, blank.calendar)
    lists: defaultdict[tuple[date | None, str], list[dict[PlayerId, int]]] = defaultdict(list)
    written_day = ""
    written_series = ""
    for number, cells in table.rows:
        written_day = cell_at(cells, dates) or written_day
        written_series = cell_at(cells, series) or written_series
        if is_blank(cell_at(cells, total)):
            continue
        with reading.row(number):
            points = whole_number(cells[total])
            player = reading.player(table.name(cells))
            day = blank.calendar.day(written_day) if written_day else day_in_title
            _add_result(lists[day, written_series], player, points)
    reading.note_unread_rows(row for row in table.rows if is_blank(cell_at(row[1], total)))
    for (day, _), results in lists.items():
        for totals in results:
            reading.add_totals(day, totals)
    return reading


def _describe(reading: Reading, table: NameTable, total: int) -> None:
    reading.label = _label(table, total)
    reading.forms = [Form.PLAYER_ROWS.of(heading=table.title_of(total))]
    reading.is_headed = table.is_headed or role_of(table.heading(total)) is not None
    if adds_up_by_seeger(table, total):
        reading.scoring = Scoring.SEEGER
        reading.proofs.append(Proof.SEEGER_COUNTS.of())


def _add_result(lists: list[dict[PlayerId, int]], player: PlayerId, points: int) -> None:
    """A name that comes again begins the next list."""
    if not lists or player in lists[-1]:
        lists.append({})
    lists[-1][player] = points


def _date_place(table: NameTable, calendar: Calendar) -> int | None:
    """A bare number is a date only under a heading that says so."""
    for place in table.places_of(Role.DATE, None):
        first = next(cell for cell in table.column(place) if not is_blank(cell))
        may_be_a_date = role_of(table.heading(place)) is Role.DATE or not first.isdigit()
        if may_be_a_date and calendar.day_within(first, LEAP_YEAR):
            return place
    return None


def _day_in_title(table: NameTable, calendar: Calendar) -> date | None:
    return next(filter(None, map(calendar.day_within, table.title)), None)
