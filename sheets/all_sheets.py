"""Reads all sheets of a file, and finds those that count."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from sheets.findings import Ask, Fault, Finding, Note, Option, PastLimit, Place, Proof, Query, SheetError
from sheets.headings import Role, role_of
from sheets.judge import Verdict, judge, leading_totals
from sheets.reading import Doubt, Reading, Sheet
from sheets.repeated_results import any_repeats
from sheets.seat_numbers import with_seats_named
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId

_MOST_SHEETS_OFFERED = 20


@dataclass(frozen=True)
class Wishes:
    """What the user changes about a table before it is read. `without` are headings from `Reading.columns`."""

    without: frozenset[str] = frozenset()
    turned: bool = False

    def applied(self, sheet: Sheet) -> Sheet:
        rows = sheet.rows
        if self.turned:
            columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
            rows = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
        if self.without:
            unwanted = {place for _, cells in rows for place, cell in enumerate(cells) if cell in self.without}
            rows = [(n, [cell for place, cell in enumerate(cells) if place not in unwanted]) for n, cells in rows]
        return Sheet(sheet.name, rows)


AS_IT_IS = Wishes()


def read_book(sheets: list[Sheet], blank: Reading, ask: Ask, wishes: Wishes = AS_IT_IS) -> Verdict:
    verdicts = _verdicts([wishes.applied(sheet) for sheet in sheets], blank, ask)
    readings = {name: verdict.best for name, verdict in verdicts.items()}
    chosen = {name: readings[name] for name in _sheets_that_count(readings, ask)}
    choices = [chosen]
    for name in chosen:
        choices += [chosen | {name: other} for other in verdicts[name].runners_up]
    choices += [{name: reading} for name, reading in readings.items() if [name] != list(chosen)]
    best, *runners_up = (_together(blank, choice, sheets) for choice in choices[:_MOST_SHEETS_OFFERED])
    return Verdict(best, runners_up)


def _verdicts(sheets: list[Sheet], blank: Reading, ask: Ask) -> dict[str, Verdict]:
    verdicts = {}
    errors = {}
    for sheet in sheets:
        try:
            _check_may_hold_points(sheet, is_alone=len(sheets) == 1)
            verdicts[sheet.name] = judge(with_seats_named(sheet), blank, ask)
        except PastLimit:
            raise
        except SheetError as error:
            errors[sheet.name] = error
    if verdicts:
        return verdicts
    if "" in errors:
        raise errors[""]
    doubts = [Doubt(Place.SHEET.of(name=name), error.finding) for name, error in errors.items()]
    raise SheetError(Fault.IN_SHEETS, doubts=doubts[:8])


def _check_may_hold_points(sheet: Sheet, is_alone: bool) -> None:
    if len(sheet.rows) < 3 and not any(re.search(r"\d", cell) for _, cells in sheet.rows[1:] for cell in cells):
        raise SheetError(Fault.ONLY_HEADER)
    if is_alone or "punkt" in folded(sheet.name):
        return
    if role_of(sheet.name) is Role.MONEY:
        raise SheetError(Fault.MONEY)
    if "anz" in folded(sheet.name):
        raise SheetError(Fault.COUNTS)


def _sheets_that_count(readings: dict[str, Reading], ask: Ask) -> list[str]:
    names = _without_overviews(readings)
    if len(names) == 1 or _follow_each_other([readings[name] for name in names]):
        return names
    offered = names[:_MOST_SHEETS_OFFERED]
    options: list[tuple[Finding, list[str]]] = [(Option.ONE_SHEET.of(name=name), [name]) for name in offered]
    dated = [name for name in names if _is_dated(readings[name])]
    if len(dated) > 1 and _follow_each_other([readings[name] for name in dated]):
        options.insert(0, (Option.DATED_SHEETS.of(), dated))
    if not any_repeats([readings[name] for name in names]):
        options.insert(0, (Option.ALL_SHEETS.of(), names))
    outcomes = [Note.TOTALS.of(label=Place.SHEET.of(name=n), totals=leading_totals(readings[n])) for n in offered]
    return ask("sheets", Query.WHICH_SHEETS.of(outcomes=outcomes), options)


def _without_overviews(readings: dict[str, Reading]) -> list[str]:
    """A sheet with the totals of another, or of all others together, is left out and proves them."""
    totals = {name: Counter(reading.totals()) for name, reading in readings.items()}
    kept = list(readings)
    for name in sorted(readings, key=lambda name: sum(len(drafted.entries) for drafted in readings[name].lists)):
        others = [other for other in kept if other != name]
        together = Counter[PlayerId]()
        for other in others:
            together.update(totals[other])
        summed_up = others if totals[name] == together else [n for n in others if totals[n] == totals[name]]
        for other in summed_up:
            readings[other].proofs.append(Proof.OTHER_SHEET.of(name=name))
            kept = others
    return kept


def _is_dated(reading: Reading) -> bool:
    return all(drafted.dated for drafted in reading.lists)


def _follow_each_other(readings: list[Reading]) -> bool:
    """Whether they are sheets of one kind, for different days."""
    if not all(map(_is_dated, readings)) or len({reading.forms[0].kind for reading in readings}) > 1:
        return False
    days = [{drafted.day for drafted in reading.lists} for reading in readings]
    return sum(map(len, days)) == len(set().union(*days)) and not any_repeats(readings)


def _together(blank: Reading, readings: dict[str, Reading], sheets: list[Sheet]) -> Reading:
    whole = blank.afresh()
    for name, reading in readings.items():
        whole.label = reading.label
        whole.forms += reading.forms
        whole.lists += reading.lists
        whole.notes += reading.notes
        whole.columns += [heading for heading in reading.columns if heading not in whole.columns]
        for where, why in reading.doubts:
            whole.doubts.append(Doubt(Place.IN_SHEET.of(name=name, where=where) if len(sheets) > 1 else where, why))
    # Only what holds for every sheet holds for the totals.
    whole.proofs = [proof for proof in reading.proofs if all(proof in other.proofs for other in readings.values())]
    if unread := [sheet.name for sheet in sheets if sheet.name not in readings]:
        whole.notes.append(Note.UNREAD_SHEETS.of(names=unread))
    return whole
