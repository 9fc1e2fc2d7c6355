"""Tries the readings of a table, and takes the one that the sheet proves. Where none is proved, it asks."""

import re
from dataclasses import replace
from html import escape
from itertools import product
from math import log
from statistics import pvariance

from handlers.importing.cells import is_blank, is_number, number_in, whole_number
from handlers.importing.draft import Ask, ImportDraft
from handlers.importing.game_readings import Notation, changes_in, day_of, fit_of, read_games
from handlers.importing.point_table import PointTable, looks_like_points
from handlers.refusals import Refusal
from handlers.wording.sheets import SCORING_NAMES
from handlers.wording.text import lines, number, quoted
from skat.notation.text import folded
from skat.rules import Scoring

_BY_SUMS = "den Summen, die in der Datei stehen"
_BY_GAMES = "den Werten, die ein Spiel haben kann"
_SCORINGS = {
    Notation.SEEGER: Scoring.SEEGER,
    Notation.MINUS: Scoring.BIERLACHS,
    Notation.UNSIGNED_MINUS: Scoring.BIERLACHS,
}
_SOUNDS_CARRIED = re.compile(r"summiert|kumul|laufend|aufgelaufen|uebertrag|fortgeschrieben|stand\b|ewige")
# How much likelier, as a logarithm, single evenings have to be than totals carried forward.
_CLEAR_ODDS = 2.5


def read_table(blank: ImportDraft, table: PointTable, ask: Ask, sheet: str) -> ImportDraft:
    _take_unlabelled_sums(table)
    readings = _game_readings(blank, table) if table.may_be_games else {}
    readings = readings or _evening_readings(blank, table)
    proved = {label: draft for label, draft in readings.items() if _is_stated(draft, table)}
    readings = proved or readings
    if len({tuple(_totals(draft, table)) for draft in readings.values()}) > 1:
        question = f"Was bedeuten die Zahlen{f' in {quoted(sheet)}' if sheet else ''}?\n{table.excerpt()}"
        draft = ask(f"reading {sheet}", question, readings)
    else:
        draft = next(iter(readings.values()))
    if draft.if_ramsch and not proved:
        odd = [f"{row}: {why}" for row, why in draft.doubts if (row, why) not in draft.if_ramsch.doubts]
        question = lines(*odd[:3], "Sind solche Zeilen verlorene Ramsche?")
        draft = ask(f"ramsch {sheet}", question, {"Ja, Ramsch": draft.if_ramsch, "Nein, weglassen": draft})
    if proved:
        draft.checks.insert(0, _BY_SUMS)
    elif table.sum_rows and draft.lists:
        _report_other_sums(draft, table, ask, sheet)
    draft.notes += blank.notes
    return draft


def _totals(draft: ImportDraft, table: PointTable, points_only: bool = False) -> list[int]:
    totals = {row.player: row.points if points_only else row.total for row in draft.standings()}
    return [totals.get(draft.player(name), 0) for name in table.players]


def _is_stated(draft: ImportDraft, table: PointTable) -> bool:
    totals = _totals(draft, table)
    unsigned = [[-total for total in totals]] if draft.scoring is Scoring.BIERLACHS else []
    return any(map(table.states, [totals, _totals(draft, table, points_only=True), *unsigned]))


def _report_other_sums(draft: ImportDraft, table: PointTable, ask: Ask, sheet: str) -> None:
    pairs = zip(table.players, table.sum_rows[-1], _totals(draft, table), strict=True)
    differing = [
        f"{escape(name)} {escape(cell[:12])} statt {number(own)}"
        for name, cell, own in pairs
        if (number_in(cell) or 0) != own
    ]
    text = f"Die Summen der Datei weichen von ihren Zeilen ab: {', '.join(differing[:5])}."
    if not draft.doubts:
        ask(f"sums {sheet}", f"{text} Soll ich mich an die Zeilen halten?", {"Die Zeilen gelten": True})
    draft.notes.append(text)


def _take_unlabelled_sums(table: PointTable) -> None:
    """A last row that holds the sums of those above it is no game or evening, whatever it is called."""
    if len(table.rows) > 2:
        above = replace(table, rows=table.rows[:-1])
        sums = [sum(column) for column in zip(*changes_in(above, running=False), strict=True)]
        if sums == [number_in(cell) or 0 for cell in table.rows[-1].cells] and sum(map(bool, sums)) > 1:
            table.sum_rows.append(table.rows.pop().cells)


def _game_readings(blank: ImportDraft, table: PointTable) -> dict[str, ImportDraft]:
    """Of those under which most rows are possible games, the ones that fit best."""
    fits = {way: fit_of(table, *way) for way in product((False, True), Notation)}
    is_sparse = sum(sum(bool(number_in(cell)) for cell in row.cells) > 1 for row in table.rows) * 2 <= len(table.rows)
    fitting = {way: fit for way, fit in fits.items() if fit.impossible * 3 <= fit.rows and (fit.rows > 2 or is_sparse)}
    if not fitting and is_sparse:
        fitting = {way: fit for way, fit in fits.items() if way[1] is Notation.POINTS}
    best = [way for way, fit in fitting.items() if fit[:2] == min(each[:2] for each in fitting.values())]
    readings = {}
    # Where every game is lost, a plain list looks like a minus list.
    for running, notation in best:
        if notation is not Notation.MINUS or (running, Notation.POINTS) not in best:
            label = "Laufende Summen" if running else "Punkte je Spiel"
            label += "" if notation is Notation.POINTS else f" ({SCORING_NAMES[_SCORINGS[notation]]})"
            readings[label] = _as_games(blank, table, running, notation)
    return readings


def _as_games(blank: ImportDraft, table: PointTable, running: bool, notation: Notation) -> ImportDraft:
    """A foreign list is scored as the chat scores, unless the file shows its own method."""

    def read(scoring: Scoring, with_ramsch: bool) -> ImportDraft:
        read_games(draft := blank.afresh(scoring), table, running, notation, with_ramsch)
        draft.checks.append(_BY_GAMES)
        return draft

    has_bonuses = any(cell is not None for row in table.rows[:1] for cell in row.bonuses) or re.search(
        "seeger|faber|bonus", folded(table.title)
    )
    scoring = _SCORINGS.get(notation, Scoring.SEEGER if has_bonuses else blank.scoring)
    draft = read(scoring, with_ramsch=False)
    if draft.doubts and len((lenient := read(scoring, with_ramsch=True)).doubts) < len(draft.doubts):
        if _is_stated(lenient, table):
            draft = lenient
        else:
            draft.if_ramsch = lenient
    may_be_seeger = (
        notation is Notation.POINTS and scoring is not Scoring.SEEGER and (table.sum_rows or table.elsewhere)
    )
    if may_be_seeger and table.states(_totals(seeger := read(Scoring.SEEGER, with_ramsch=True), table)):
        return seeger
    return draft


def _evening_readings(blank: ImportDraft, table: PointTable) -> dict[str, ImportDraft]:
    single = _as_evenings(blank, table, carried=False)
    if _is_stated(single, table) or _clearly_single_evenings(table):
        readings = {"Ergebnis je Abend": single}
    else:
        readings = {"Ergebnis je Abend": single, "Laufende Summen": _as_evenings(blank, table, carried=True)}
    if blank.scoring is Scoring.BIERLACHS and not any((number_in(c) or 0) < 0 for row in table.rows for c in row.cells):
        readings["Minuspunkte ohne Vorzeichen"] = _as_evenings(blank, table, carried=False, sign=-1)
    return readings


def _clearly_single_evenings(table: PointTable) -> bool:
    """Totals that are carried forward scatter more than their steps do. Single evenings scatter less."""
    filled = [[is_number(cell) for cell in row.cells] for row in table.rows]
    values, steps = (
        [
            n
            for changes, own in zip(changes_in(table, carried), filled, strict=True)
            for n, is_filled in zip(changes, own, strict=True)
            if is_filled
        ]
        for carried in (False, True)
    )
    if values == steps:
        return True
    last_stated = table.states([number_in(cell) or 0 for cell in table.rows[-1].cells])
    if last_stated or _SOUNDS_CARRIED.search(folded(table.title)) or not pvariance(steps) or not pvariance(values):
        return False
    return len(values) / 2 * log(pvariance(steps) / pvariance(values)) > _CLEAR_ODDS


def _as_evenings(blank: ImportDraft, table: PointTable, carried: bool, sign: int = 1) -> ImportDraft:
    says_seeger = re.search("seeger|faber", folded(table.title))
    draft = blank.afresh(Scoring.SEEGER if says_seeger else None)
    draft.layout = "von Abend zu Abend fortgeschriebene Summen" if carried else "Summen pro Abend"
    players = [draft.player(name) for name in table.players]
    for row, changes in zip(table.rows, changes_in(table, carried), strict=True):
        with draft.row(row.where):
            day = day_of(row, table, draft.calendar)
            if not looks_like_points(row.cells) and sum(map(bool, changes)) > 1:
                raise Refusal("Das sieht nach gezählten Spielen aus, nicht nach Punkten.")
            there = [
                place for place, cell in enumerate(row.cells) if not is_blank(cell) and whole_number(cell) is not None
            ]
            if totals := {players[place]: sign * changes[place] for place in there if changes[place] or not carried}:
                draft.add_totals(day, totals)
    return draft
