"""Reads all sheets of a file, and finds those that count."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest

from sheets.cells import NumberedRow, has_digit
from sheets.findings import Ask, Fault, Finding, Note, Option, PastLimit, Place, Proof, Query, SheetError
from sheets.headings import Role, role_of
from sheets.judge import Verdict, judge, leading_totals
from sheets.reading import Doubt, Reading, Sheet
from sheets.repeated_results import added_up, any_repeats
from sheets.seat_numbers import with_seats_named
from skat.notation.spelling import folded

_MOST_SHEETS_OFFERED = 20
_MOST_FAULTS_NAMED = 8
_MOST_HEADER_ROWS = 2


@dataclass(frozen=True)
class Wishes:
    """What the user changes about a table before it is read. `without` are headings from `Reading.columns`."""

    without: frozenset[str] = frozenset()
    turned: bool = False

    def applied(self, sheet: Sheet) -> Sheet:
        rows = sheet.rows
        if self.turned:
            rows = _turned(rows)
        if self.without:
            rows = _without_columns(rows, self.without)
        return Sheet(sheet.name, rows)


AS_IT_IS = Wishes()


def _turned(rows: list[NumberedRow]) -> list[NumberedRow]:
    columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
    return [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]


def _without_columns(rows: list[NumberedRow], headings: Set[str]) -> list[NumberedRow]:
    unwanted: set[int] = set()
    for _, cells in rows:
        unwanted.update(place for place, cell in enumerate(cells) if cell in headings)
    narrowed = []
    for number, cells in rows:
        kept = [cell for place, cell in enumerate(cells) if place not in unwanted]
        narrowed.append((number, kept))
    return narrowed


def read_book(sheets: list[Sheet], blank: Reading, ask: Ask, wishes: Wishes = AS_IT_IS) -> Verdict:
    """Reads the sheets that count into one reading.

    Each runner-up reads one of these sheets in another way, or reads a single sheet alone.
    """
    verdicts = _verdicts([wishes.applied(sheet) for sheet in sheets], blank, ask)
    readings = {name: verdict.best for name, verdict in verdicts.items()}
    chosen = {name: readings[name] for name in _sheets_that_count(readings, ask)}
    choices = [chosen]
    for name in chosen:
        choices += [chosen | {name: other} for other in verdicts[name].runners_up]
    for name, reading in readings.items():
        if chosen.keys() != {name}:
            choices.append({name: reading})
    best, *runners_up = (_together(blank, choice, sheets) for choice in choices[:_MOST_SHEETS_OFFERED])
    return Verdict(best, runners_up)


def _verdicts(sheets: list[Sheet], blank: Reading, ask: Ask) -> dict[str, Verdict]:
    """Judges each sheet, and leaves out the unreadable ones unless all are."""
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
    if "" in errors:  # a CSV file, whose only sheet has no name
        raise errors[""]
    doubts = [Doubt(Place.SHEET.of(name=name), error.finding) for name, error in errors.items()]
    raise SheetError(Fault.IN_SHEETS, doubts=doubts[:_MOST_FAULTS_NAMED])


def _check_may_hold_points(sheet: Sheet, is_alone: bool) -> None:
    cells_below_header = (cell for _, cells in sheet.rows[1:] for cell in cells)
    if len(sheet.rows) <= _MOST_HEADER_ROWS and not any(map(has_digit, cells_below_header)):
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
    dated = [name for name in names if readings[name].is_dated]
    if len(dated) > 1 and _follow_each_other([readings[name] for name in dated]):
        options.insert(0, (Option.DATED_SHEETS.of(), dated))
    if not any_repeats([readings[name] for name in names]):
        options.insert(0, (Option.ALL_SHEETS.of(), names))
    outcomes = []
    for name in offered:
        totals = leading_totals(readings[name])
        outcomes.append(Note.TOTALS.of(label=Place.SHEET.of(name=name), totals=totals))
    return ask("sheets", Query.WHICH_SHEETS.of(outcomes=outcomes), options)


def _without_overviews(readings: dict[str, Reading]) -> list[str]:
    """Returns the names of the sheets that are no overview.

    An overview has the totals of another sheet, or of all others together. It is recorded as a proof of those.
    """
    totals = {name: Counter(reading.totals()) for name, reading in readings.items()}
    kept = list(readings)
    shortest_first = sorted(readings, key=lambda name: _count_entries(readings[name]))
    for name in shortest_first:
        others = [other for other in kept if other != name]
        if totals[name] == added_up(totals[other] for other in others):
            proven = others
        else:
            proven = [other for other in others if totals[other] == totals[name]]
        for other in proven:
            readings[other].proofs.append(Proof.OTHER_SHEET.of(name=name))
        if proven:
            kept.remove(name)
    return kept


def _count_entries(reading: Reading) -> int:
    return sum(len(drafted.entries) for drafted in reading.lists)


def _follow_each_other(readings: list[Reading]) -> bool:
    """Whether the readings are of sheets of one kind, for different days."""
    if not all(reading.is_dated for reading in readings):
        return False
    if len({reading.forms[0].kind for reading in readings}) > 1:
        return False
    days_so_far: set[date] = set()
    for reading in readings:
        days = {drafted.day for drafted in reading.lists}
        if days & days_so_far:
            return False
        days_so_far |= days
    return not any_repeats(readings)


def _together(blank: Reading, readings: dict[str, Reading], sheets: list[Sheet]) -> Reading:
    whole = blank.afresh()
    for name, reading in readings.items():
        whole.label = reading.label
        whole.forms += reading.forms
        whole.lists += reading.lists
        whole.notes += reading.notes
        whole.columns += [heading for heading in reading.columns if heading not in whole.columns]
        for where, why in reading.doubts:
            where_in_file = Place.IN_SHEET.of(name=name, where=where) if len(sheets) > 1 else where
            whole.doubts.append(Doubt(where_in_file, why))
    # Only what holds for every sheet holds for the totals.
    *earlier, last = readings.values()
    whole.proofs = [proof for proof in last.proofs if all(proof in other.proofs for other in earlier)]
    if unread := [sheet.name for sheet in sheets if sheet.name not in readings]:
        whole.notes.append(Note.UNREAD_SHEETS.of(names=unread))
    return whole
