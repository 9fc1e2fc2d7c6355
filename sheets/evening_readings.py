"""Reads a table of numbers by player as one evening per row: single results, or totals that are carried forward."""

import re
from math import log
from statistics import pvariance

from sheets.cells import check_numbers_or_blank, is_blank, is_number, whole_number
from sheets.findings import Fault, Option, SheetError, SheetForm
from sheets.one_game import changes_in
from sheets.point_table import PointRow, PointTable, count_nonzero, looks_like_points
from sheets.reading import Reading
from skat.notation.spelling import folded
from skat.rules import Scoring

_SOUNDS_CARRIED = re.compile(r"summiert|kumul|laufend|aufgelaufen|uebertrag|fortgeschrieben|stand\b|ewige")
# From these log-odds on, the rows are clearly single evenings and no totals that are carried forward.
_CLEAR_ODDS = 2.5


def evening_readings(blank: Reading, table: PointTable) -> list[Reading]:
    single = _as_evenings(blank, table, Option.PER_EVENING)
    is_dated = any(row.day for row in table.rows)
    if is_dated or not table.may_be_games:
        carried = _as_evenings(blank, table, Option.RUNNING)
    else:
        carried = _as_last_totals(blank, table)
    carried.is_unlikely = _are_clearly_single_evenings(table)
    readings = [single, carried]
    has_minus = any(number < 0 for row in table.rows for number in row.numbers)
    if blank.scoring is Scoring.BIERLACHS and not has_minus:
        readings.append(_as_evenings(blank, table, Option.UNSIGNED))
    return readings


def _as_evenings(blank: Reading, table: PointTable, meaning: Option) -> Reading:
    is_carried = meaning is Option.RUNNING
    sign = -1 if meaning is Option.UNSIGNED else 1
    reading = blank.afresh_for(table, _scoring_in_title(table), meaning.of())
    form = SheetForm.CARRIED_EVENINGS if is_carried else SheetForm.EVENINGS
    reading.forms = [form.of()]
    players = [reading.player(name) for name in table.players]
    for row, changes in zip(table.rows, changes_in(table, is_carried), strict=True):
        with reading.errors_as_doubts(row.where):
            day = table.day_of(row, reading.calendar)
            _check_holds_points(row, changes)
            present = [place for place, cell in enumerate(row.cells) if not is_blank(cell)]
            if is_carried:
                # The total of somebody who was away is carried forward unchanged.
                present = [place for place in present if changes[place]]
            if present:
                reading.add_totals(day, {players[place]: sign * changes[place] for place in present})
    return reading


def _check_holds_points(row: PointRow, changes: list[int]) -> None:
    if not looks_like_points(row.cells) and count_nonzero(changes) > 1:
        raise SheetError(Fault.COUNTED_GAMES)
    check_numbers_or_blank(row.cells)


def _as_last_totals(blank: Reading, table: PointTable) -> Reading:
    """Reads only each player's last total, as one list: running totals without dates do not show the evenings."""
    reading = blank.afresh_for(table, _scoring_in_title(table), Option.RUNNING.of())
    reading.forms = [SheetForm.LAST_TOTALS.of()]
    totals = {}
    for row in table.rows:
        with reading.errors_as_doubts(row.where):
            cells = zip(table.players, row.cells, strict=True)
            totals.update({reading.player(name): whole_number(cell) for name, cell in cells if not is_blank(cell)})
    if looks_like_points(map(str, totals.values())):
        reading.add_totals(day=None, totals=totals)
    return reading


def _scoring_in_title(table: PointTable) -> Scoring | None:
    return Scoring.SEEGER if re.search("seeger|faber", folded(table.title)) else None


def _are_clearly_single_evenings(table: PointTable) -> bool:
    """Compares the variance of the cells with that of the steps from row to row.

    Totals that are carried forward vary more than their steps do, and single evenings vary less.
    """
    values = _changes_of_filled_cells(table, running=False)
    steps = _changes_of_filled_cells(table, running=True)
    if values == steps:
        return True
    if _SOUNDS_CARRIED.search(folded(table.title)):
        return False
    scatter_of_values = pvariance(values)
    scatter_of_steps = pvariance(steps)
    if not scatter_of_values or not scatter_of_steps:
        return False
    log_odds = len(values) / 2 * log(scatter_of_steps / scatter_of_values)
    return log_odds > _CLEAR_ODDS


def _changes_of_filled_cells(table: PointTable, running: bool) -> list[int]:
    filled = []
    for row, changes in zip(table.rows, changes_in(table, running), strict=True):
        filled += [change for change, cell in zip(changes, row.cells, strict=True) if is_number(cell)]
    return filled
