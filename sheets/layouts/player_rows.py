"""The layout with a row per player: a ranking, a row per series, or evenings as columns."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import date

from sheets.cells import Calendar, NumberedRow, cell_at, is_blank, key, whole_number
from sheets.findings import Ask, Fault, Finding, Form, Option, Place, Proof, Query, SheetError
from sheets.headings import Role, name_in, role_of
from sheets.name_table import NameTable, under_a_heading, without_a_heading
from sheets.point_table import PointRow, PointTable
from sheets.ranking_points import LEAP_YEAR, Points, adds_up_by_seeger, candidates
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from skat.errors import Cause, Impossible
from skat.notation.spelling import folded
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
        ways = _with_named_columns_as_parts(table, ways)
    readings = []
    for way in ways:
        if way.parts:
            readings += _by_columns(table, way, blank)
        else:
            readings.append(_by_rows(table, way.places[0], blank))
            readings += _as_minus_points(table, way.places[0], blank)
    if len(ways) == 1 and not ways[0].parts:
        _confirm_unknown_heading(table, ways[0].places[0], ask, sheet.name)
    return readings


def _with_named_columns_as_parts(table: NameTable, ways: list[Points]) -> list[Points]:
    """With names along both edges, those above the columns may be pubs or tournaments as well as players."""
    named = [way for way in ways if not way.parts and _are_headed_by_names(table, way.places)]
    others = [way for way in ways if way not in named]
    if len(named) > 1:
        others.append(Points(None, tuple(way.places[0] for way in named)))
    return others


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
    first_cells = table.column(place)[:2]
    if not table.heading(place):
        return Option.COLUMN_WITH.of(cells=first_cells)
    return Option.UNDER_HEADING.of(heading=table.heading(place), cells=first_cells)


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
    return read_table(shared, turned, is_headed)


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


@dataclass
class _Block:
    """The results of one list. `is_called_total` tells that a caption such as "Gesamt" stands above them."""

    day: date | None
    is_called_total: bool
    points: dict[PlayerId, int] = field(default_factory=dict)


def _by_rows(table: NameTable, total: int, blank: Reading, sign: int = 1) -> Reading:
    """Reads the points from one column, into a list per date and series."""
    dates = _date_place(table, blank.calendar)
    series = next((place for place in table.places_of(Role.SERIES) if place != total), None)
    reading = _begin(table, {total, dates, series}, blank)
    _describe(reading, table, total)
    reading.note_unread_rows(row for row in table.rows if is_blank(cell_at(row[1], total)))
    blocks = _blocks(table, total, dates, series, reading)
    if overall := _overall(blocks):
        blocks = [block for block in blocks if block is not overall]
        reading.sums = {player: sign * points for player, points in overall.points.items()}
    for block in blocks:
        reading.add_totals(block.day, {player: sign * points for player, points in block.points.items()})
    return reading


def _blocks(table: NameTable, total: int, dates: int | None, series: int | None, reading: Reading) -> list[_Block]:
    """A date or series holds until the next one is written. A name that comes again begins the next list."""
    by_part: defaultdict[tuple[date | None, str, bool], list[_Block]] = defaultdict(list)
    day_above = _day_in_title(table, reading.calendar)
    written_day = ""
    written_series = ""
    for (number, cells), caption in zip(table.rows, table.captions(), strict=True):
        day_above = reading.calendar.day_within(caption) or day_above
        written_day = cell_at(cells, dates) or written_day
        written_series = cell_at(cells, series) or written_series
        if is_blank(cell_at(cells, total)):
            continue
        with reading.row(number):
            points = whole_number(cells[total])
            player = reading.player(table.name(cells))
            day = reading.calendar.day(written_day) if written_day else day_above
            is_called_total = Role.TOTAL in (role_of(caption), role_of(written_series))
            blocks = by_part[day, written_series, is_called_total]
            comes_again = bool(blocks) and player in blocks[-1].points
            if comes_again and table.is_one_ranking:
                raise Impossible(Cause.DOUBLE_NAME, word=table.name(cells))
            if comes_again or not blocks:
                blocks.append(_Block(day, is_called_total))
            blocks[-1].points[player] = points
    return [block for blocks in by_part.values() for block in blocks]


def _overall(blocks: list[_Block]) -> _Block | None:
    """Finds a first or last list that only sums up the others, by its caption or by its numbers."""
    if len(blocks) < 2:
        return None
    if blocks[-1].is_called_total and not blocks[0].is_called_total:
        return blocks[-1]
    for candidate, others in ((blocks[-1], blocks[:-1]), (blocks[0], blocks[1:])):
        sums: Counter[PlayerId] = Counter()
        for block in others:
            sums.update(block.points)
        if len(others) > 1 and len(sums) > 1 and dict(sums) == candidate.points:
            return candidate
    return None


def _describe(reading: Reading, table: NameTable, total: int) -> None:
    heading = table.heading(total)
    reading.label = _label(table, total)
    reading.forms = [Form.PLAYER_ROWS.of(heading=heading) if heading else Form.BARE_RANKING.of()]
    reading.is_headed = table.is_headed or role_of(heading) is not None
    if adds_up_by_seeger(table, total):
        reading.scoring = Scoring.SEEGER
        reading.proofs.append(Proof.SEEGER_COUNTS.of())


def _as_minus_points(table: NameTable, total: int, blank: Reading) -> list[Reading]:
    """Under "Minuspunkte", the sign may have been left out."""
    if not key(table.heading(total)).startswith(("minus", "miese")) or min(table.numbers(total)) < 0:
        return []
    reading = _by_rows(table, total, blank, sign=-1)
    reading.label = Option.UNSIGNED.of()
    return [reading]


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
