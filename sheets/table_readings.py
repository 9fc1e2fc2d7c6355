"""The readings of a table of numbers by player: games or evenings, single results or running totals."""

import re
from itertools import islice, product
from math import log
from statistics import pvariance

from sheets.cells import is_blank, is_number, number_in, whole_number
from sheets.findings import Fault, Finding, Form, Option, Proof, SheetError
from sheets.game_readings import Fit, Notation, changes_in, day_of, fit_of, read_games
from sheets.point_table import PointTable, looks_like_points
from sheets.profile import SAMPLE, most
from sheets.reading import Reading
from sheets.stated_totals import is_stated
from sheets.unlabelled_sums import take_unlabelled_sums
from skat.notation.spelling import folded
from skat.rules import Scoring

_SCORINGS = {
    Notation.SEEGER: Scoring.SEEGER,
    Notation.MINUS: Scoring.BIERLACHS,
    Notation.UNSIGNED_MINUS: Scoring.BIERLACHS,
}
_SOUNDS_CARRIED = re.compile(r"summiert|kumul|laufend|aufgelaufen|uebertrag|fortgeschrieben|stand\b|ewige")
# How much likelier, as a logarithm, single evenings have to be than totals carried forward.
_CLEAR_ODDS = 2.5
# Rows with points for several players are games only if at most this share of them is no possible game.
_SHARE_OF_SLIPS = 1 / 3


def read_table(blank: Reading, table: PointTable, is_headed: bool) -> list[Reading]:
    """The notes, doubts and columns of `blank` hold for each reading."""
    subtotals = take_unlabelled_sums(table)
    readings = _game_readings(blank, table) if table.may_be_games else []
    readings = readings or _evening_readings(blank, table)
    for reading in [*readings, *(reading.if_ramsch for reading in readings if reading.if_ramsch)]:
        reading.is_headed = is_headed
        reading.notes += blank.notes
        reading.note_unread_rows((row.where, row.cells) for row in subtotals if isinstance(row.where, int))
        reading.doubts += blank.doubts
        reading.columns = blank.columns
    return readings


def _begin(blank: Reading, table: PointTable, scoring: Scoring | None, label: Finding) -> Reading:
    reading = blank.afresh(scoring)
    reading.label = label
    reading.stated = {reading.player(name): numbers for name, numbers in table.stated().items()}
    for row in table.sum_rows[-1:]:
        reading.sums = {reading.player(n): number_in(cell) or 0 for n, cell in zip(table.players, row, strict=True)}
    return reading


def _has_lone_scorers(table: PointTable, running: bool) -> bool:
    """Whether most rows change one player's points only, as games do and evenings never."""
    rows = [changes for changes in islice(changes_in(table, running), SAMPLE) if any(changes)]
    return not most(sum(map(bool, changes)) > 1 for changes in rows)


def _fitting_ways(table: PointTable) -> dict[tuple[bool, Notation], Fit]:
    """Each way says whether the totals are running, and how a game changes them."""
    fits = {way: fit_of(table, *way) for way in product((False, True), Notation)}
    is_sparse = _has_lone_scorers(table, running=False)
    # Two full rows are possible games by chance.
    fitting = {
        way: fit
        for way, fit in fits.items()
        if fit.impossible <= fit.rows * _SHARE_OF_SLIPS and (fit.rows > 2 or is_sparse)
    }
    by_shape = {way: fit for way, fit in fits.items() if way[1] is Notation.POINTS and _has_lone_scorers(table, way[0])}
    return fitting or (by_shape if is_sparse or len(table.rows) > 2 else {})


def _game_readings(blank: Reading, table: PointTable) -> list[Reading]:
    """Of the ways under which the rows are games, those with the fewest slips, then with the fewest doubled games."""
    misfits = {way: (fit.impossible, fit.doubled) for way, fit in _fitting_ways(table).items()}
    best = [way for way, misfit in misfits.items() if misfit == min(misfits.values())]
    # Where every game is lost, a plain list looks like a minus list.
    return [
        _as_games(blank, table, running, notation)
        for running, notation in best
        if notation is not Notation.MINUS or (running, Notation.POINTS) not in best
    ]


def _as_games(blank: Reading, table: PointTable, running: bool, notation: Notation) -> Reading:
    """A foreign list is scored as the chat scores, unless the file shows its own method."""
    label = (Option.RUNNING if running else Option.PER_GAME).of()
    if notation in _SCORINGS:
        label = Option.SCORED.of(label=label, scoring=_SCORINGS[notation])

    def read(scoring: Scoring, with_ramsch: bool) -> Reading:
        reading = _begin(blank, table, scoring, label)
        read_games(reading, table, running, notation, with_ramsch)
        reading.proofs.append(Proof.POSSIBLE_GAMES.of())
        return reading

    scoring = _SCORINGS.get(notation, Scoring.SEEGER if _shows_bonuses(table) else blank.scoring)
    reading = read(scoring, with_ramsch=False)
    if notation is Notation.POINTS and scoring is not Scoring.SEEGER and any(map(any, table.stated().values())):
        seeger = read(Scoring.SEEGER, with_ramsch=True)
        if all(total in seeger.stated[player] for player, total in seeger.totals().items() if total):
            return seeger
    lenient = read(scoring, with_ramsch=True) if reading.doubts else reading
    if len(lenient.doubts) < len(reading.doubts):
        if is_stated(lenient):
            return lenient
        reading.if_ramsch = lenient
    return reading


def _shows_bonuses(table: PointTable) -> bool:
    has_columns = any(cell is not None for row in table.rows[:1] for cell in row.bonuses)
    return has_columns or bool(re.search("seeger|faber|bonus", folded(table.title)))


def _evening_readings(blank: Reading, table: PointTable) -> list[Reading]:
    single = _as_evenings(blank, table, Option.PER_EVENING)
    is_dated = any(row.day for row in table.rows)
    carried = (
        _as_evenings(blank, table, Option.RUNNING) if is_dated or not table.may_be_games else _last_totals(blank, table)
    )
    carried.is_unlikely = _clearly_single_evenings(table)
    has_minus = any((number_in(cell) or 0) < 0 for row in table.rows for cell in row.cells)
    if blank.scoring is Scoring.BIERLACHS and not has_minus:
        return [single, carried, _as_evenings(blank, table, Option.UNSIGNED)]
    return [single, carried]


def _last_totals(blank: Reading, table: PointTable) -> Reading:
    """Running totals without dates do not show what an evening is, so they are one list."""
    reading = _begin(blank, table, _scoring_in_title(table), Option.RUNNING.of())
    reading.forms = [Form.LAST_TOTALS.of()]
    totals = {}
    for row in table.rows:
        with reading.row(row.where):
            cells = zip(table.players, row.cells, strict=True)
            totals.update({reading.player(name): whole_number(cell) for name, cell in cells if not is_blank(cell)})
    if looks_like_points(map(str, totals.values())):
        reading.add_totals(None, totals)
    return reading


def _scoring_in_title(table: PointTable) -> Scoring | None:
    return Scoring.SEEGER if re.search("seeger|faber", folded(table.title)) else None


def _filled_changes(table: PointTable, carried: bool) -> list[int]:
    rows = zip(table.rows, changes_in(table, carried), strict=True)
    return [n for row, changes in rows for n, cell in zip(changes, row.cells, strict=True) if is_number(cell)]


def _clearly_single_evenings(table: PointTable) -> bool:
    """Totals that are carried forward scatter more than their steps do. Single evenings scatter less."""
    values = _filled_changes(table, carried=False)
    steps = _filled_changes(table, carried=True)
    if values == steps:
        return True
    if _SOUNDS_CARRIED.search(folded(table.title)) or not pvariance(steps) or not pvariance(values):
        return False
    return len(values) / 2 * log(pvariance(steps) / pvariance(values)) > _CLEAR_ODDS


def _as_evenings(blank: Reading, table: PointTable, meaning: Option) -> Reading:
    carried = meaning is Option.RUNNING
    sign = -1 if meaning is Option.UNSIGNED else 1
    draft = _begin(blank, table, _scoring_in_title(table), meaning.of())
    draft.forms = [(Form.CARRIED_EVENINGS if carried else Form.EVENINGS).of()]
    players = [draft.player(name) for name in table.players]
    for row, changes in zip(table.rows, changes_in(table, carried), strict=True):
        with draft.row(row.where):
            day = day_of(row, table, draft.calendar)
            if not looks_like_points(row.cells) and sum(map(bool, changes)) > 1:
                raise SheetError(Fault.COUNTED_GAMES)
            there = [
                place for place, cell in enumerate(row.cells) if not is_blank(cell) and whole_number(cell) is not None
            ]
            if totals := {players[place]: sign * changes[place] for place in there if changes[place] or not carried}:
                draft.add_totals(day, totals)
    return draft
