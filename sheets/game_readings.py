"""Reads a table of numbers by player as one game per row, in those ways that fit its numbers best."""

import re
from itertools import islice
from typing import NamedTuple

from sheets.findings import Option, Proof
from sheets.game_lists import read_games
from sheets.one_game import Notation, changes_in, game_in, is_possible
from sheets.point_table import PointTable, count_nonzero
from sheets.profile import SAMPLE, most
from sheets.reading import Reading
from sheets.stated_totals import totals_are_stated
from skat.notation.game.bare_points import is_score_of_some_game
from skat.notation.spelling import folded
from skat.presets import PRESETS
from skat.rules import Scoring

_SCORINGS = {
    Notation.SEEGER: Scoring.SEEGER,
    Notation.MINUS: Scoring.BIERLACHS,
    Notation.UNSIGNED_MINUS: Scoring.BIERLACHS,
}
# Rows with points for several players are games only if at most this share of them is no possible game.
_SHARE_OF_SLIPS = 1 / 3
# Up to this many rows with points for several players may look like games by chance.
_ROWS_BY_CHANCE = 2


class _Way(NamedTuple):
    running: bool  # the cells are running totals, not single results
    notation: Notation


class _Fit(NamedTuple):
    """How well the rows are games when they are read in one way."""

    rows: int  # the rows that change anybody's total
    impossible: int  # those of them that are no game
    doubled: int  # those of them that are a game only with Kontra or Bock


def game_readings(blank: Reading, table: PointTable) -> list[Reading]:
    """Gives the readings with the fewest slips, and of those the ones with the fewest doubled games."""
    misfits = {way: (fit.impossible, fit.doubled) for way, fit in _fitting_ways(table).items()}
    best = [way for way, misfit in misfits.items() if misfit == min(misfits.values())]
    readings = []
    for way in best:
        # Where every game is lost, a plain list looks like a minus list.
        is_plain_list = way.notation is Notation.MINUS and _Way(way.running, Notation.POINTS) in best
        if not is_plain_list:
            readings.append(_as_games(blank, table, way))
    return readings


def _fitting_ways(table: PointTable) -> dict[_Way, _Fit]:
    ways = [_Way(running, notation) for running in (False, True) for notation in Notation]
    fits = {way: _fit_of(table, way) for way in ways}
    is_sparse = _has_lone_scorers(table, running=False)
    if fitting := {way: fit for way, fit in fits.items() if _is_convincing(fit, is_sparse)}:
        return fitting
    if not is_sparse and len(table.rows) <= _ROWS_BY_CHANCE:
        return {}
    # Whatever the points are, rows with one scorer each have the shape of games.
    plain_ways = [way for way in ways if way.notation is Notation.POINTS]
    return {way: fits[way] for way in plain_ways if _has_lone_scorers(table, way.running)}


def _fit_of(table: PointTable, way: _Way) -> _Fit:
    rows = zip(table.rows[:SAMPLE], changes_in(table, way.running, way.notation), strict=False)
    games = [game_in(changes, row.cells, way.notation) for row, changes in rows if any(changes)]
    possible = [game.points for game in games if game and is_possible(game.points)]
    doubled = [points for points in possible if not is_score_of_some_game(points, PRESETS["turnier"])]
    return _Fit(rows=len(games), impossible=len(games) - len(possible), doubled=len(doubled))


def _is_convincing(fit: _Fit, is_sparse: bool) -> bool:
    has_few_slips = fit.impossible <= fit.rows * _SHARE_OF_SLIPS
    return has_few_slips and (is_sparse or fit.rows > _ROWS_BY_CHANCE)


def _has_lone_scorers(table: PointTable, running: bool) -> bool:
    """Whether most rows change one player's points only, as games do and evenings never."""
    sample = islice(changes_in(table, running), SAMPLE)
    return not most(count_nonzero(changes) > 1 for changes in sample if any(changes))


def _as_games(blank: Reading, table: PointTable, way: _Way) -> Reading:
    """Reads the table in that way, and tries Seeger-Fabian and Ramsch as well where the sheet's sums may prove them."""
    scoring = _scoring_shown(table, way.notation) or blank.scoring
    strict = _read(blank, table, way, scoring, with_ramsch=False)

    states_totals = any(map(any, table.stated().values()))
    if way.notation is Notation.POINTS and scoring is not Scoring.SEEGER and states_totals:
        seeger = _read(blank, table, way, Scoring.SEEGER, with_ramsch=True)
        if all(total in seeger.stated[player] for player, total in seeger.totals().items() if total):
            return seeger

    if strict.doubts:
        lenient = _read(blank, table, way, scoring, with_ramsch=True)
        if len(lenient.doubts) < len(strict.doubts):
            if totals_are_stated(lenient):
                return lenient
            strict.if_ramsch = lenient
    return strict


def _read(blank: Reading, table: PointTable, way: _Way, scoring: Scoring, with_ramsch: bool) -> Reading:
    label = Option.RUNNING.of() if way.running else Option.PER_GAME.of()
    if way.notation in _SCORINGS:
        label = Option.SCORED.of(label=label, scoring=_SCORINGS[way.notation])
    reading = blank.afresh_for(table, scoring, label)
    read_games(reading, table, way.running, way.notation, with_ramsch)
    reading.proofs.append(Proof.POSSIBLE_GAMES.of())
    return reading


def _scoring_shown(table: PointTable, notation: Notation) -> Scoring | None:
    """Gives the file's own method of scoring. A file that shows none is scored as the chat scores."""
    if notation in _SCORINGS:
        return _SCORINGS[notation]
    has_bonus_columns = bool(table.rows) and any(cell is not None for cell in table.rows[0].bonuses)
    if has_bonus_columns or re.search("seeger|faber|bonus", folded(table.title)):
        return Scoring.SEEGER
    return None
