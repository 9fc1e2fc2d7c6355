"""Weighs the readings of all layouts against each other. What the sheet does not settle, it asks."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from sheets.cells import is_money, is_number
from sheets.findings import Ask, Fault, Finding, Note, Option, PastLimit, Proof, Query, SheetError
from sheets.layouts import game_rows, player_columns, player_rows
from sheets.reading import Layout, Reading, Sheet
from sheets.stated_totals import contradictions, is_stated

T = TypeVar("T")
LAYOUTS: tuple[Layout, ...] = (player_columns.read, game_rows.read, player_rows.read)


class Verdict(NamedTuple):
    best: Reading
    runners_up: list[Reading]


class _Weight(NamedTuple):
    """Of two readings, the first field that differs decides."""

    seats_a_table: bool
    fits_the_sheet: bool
    gives_its_sums: bool
    is_likely: bool
    has_sound_rows: bool


class _Trial:
    """Stands in for the user, who should get no question about a layout that then loses."""

    def __init__(self) -> None:
        self.was_asked = False

    def __call__(self, key: str, question: Finding, options: Sequence[tuple[Finding, T]]) -> T:
        self.was_asked = True
        return options[0][1]


def judge(sheet: Sheet, blank: Reading, ask: Ask) -> Verdict:
    """Raises a `SheetError` if no layout reads the sheet."""
    readings = _readings(sheet, blank, ask)
    tied = _distinct(_heaviest(readings))
    best = tied[0] if len(tied) == 1 else _ask_which(tied, sheet, ask)
    best = _settle_ramsch(best, sheet, ask)
    if contradicted := _check_sums(best):
        _ask_whether_rows_count(best, contradicted, sheet, ask)
    runners_up = _distinct([best, *sorted(readings, key=_weight, reverse=True)])[1:]
    for reading in runners_up:
        _check_sums(reading)
    return Verdict(best, runners_up)


def _readings(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    found: dict[Layout, list[Reading]] = {}
    trials = {layout: _Trial() for layout in LAYOUTS}
    errors: list[SheetError] = []
    for layout, trial in trials.items():
        try:
            found[layout] = _usable(layout(sheet, blank, trial))
        except SheetError as error:
            errors.append(error)
    leaders = _heaviest([reading for readings in found.values() for reading in readings])
    # A layout may pass a limit only because it is the wrong one, but then another has to fit.
    limits = [error for error in errors if isinstance(error, PastLimit)]
    if limits and not any(_weight(leader).fits_the_sheet for leader in leaders):
        raise limits[0]
    if not leaders:
        raise _why_unread(sheet, errors)
    for layout, readings in found.items():
        if trials[layout].was_asked and any(reading is leader for reading in readings for leader in leaders):
            found[layout] = _usable(layout(sheet, blank, ask))
    return [reading for readings in found.values() for reading in readings]


def _usable(readings: list[Reading]) -> list[Reading]:
    usable = [reading for reading in readings if reading.lists]
    if readings and not usable:
        raise SheetError(Fault.NO_USABLE_ROW, doubts=readings[0].doubts[:5])
    return usable


def _why_unread(sheet: Sheet, errors: list[SheetError]) -> SheetError:
    cells = [cell for _, row in sheet.rows for cell in row]
    if sum(map(is_money, cells)) > sum(map(is_number, cells)):
        return SheetError(Fault.MONEY)
    return errors[0] if errors else SheetError(Fault.NO_TABLE)


def _weight(reading: Reading) -> _Weight:
    has_sound_rows = bool(reading.proofs)
    return _Weight(
        not reading.is_too_small,
        reading.is_headed or has_sound_rows,
        is_stated(reading),
        not reading.is_unlikely,
        has_sound_rows,
    )


def _heaviest(readings: list[Reading]) -> list[Reading]:
    weights = [_weight(reading) for reading in readings]
    return [reading for reading, weight in zip(readings, weights, strict=True) if weight == max(weights)]


def _distinct(readings: list[Reading]) -> list[Reading]:
    """Of readings that give the same totals, the first stands for all."""
    by_totals: dict[frozenset[tuple[int, int]], Reading] = {}
    for reading in readings:
        scored = frozenset((player, total) for player, total in reading.totals().items() if total)
        by_totals.setdefault(scored, reading)
    return list(by_totals.values())


def leading_totals(reading: Reading) -> list[Finding]:
    """The first few totals, by which a user can tell one reading or sheet from another."""
    return [Note.TOTAL.of(name=reading.names[row.player], total=row.total) for row in reading.standings()[:3]]


def _ask_which(tied: list[Reading], sheet: Sheet, ask: Ask) -> Reading:
    have_same_players = len({frozenset(reading.totals()) for reading in tied}) == 1
    options = []
    for reading in tied:
        players = Option.PLAYERS.of(names=[reading.names[player] for player in reading.totals()][:3])
        options.append(((reading.label or reading.forms[0]) if have_same_players else players, reading))
    if len({repr(label) for label, _ in options}) < len(options):
        options = [(Note.TOTALS.of(label=r.label or r.forms[0], totals=leading_totals(r)[:1]), r) for r in tied]
    outcomes = [Note.TOTALS.of(label=label, totals=leading_totals(reading)) for label, reading in options]
    return ask(f"reading {sheet.name}", Query.WHICH_READING.of(sheet=sheet.name, outcomes=outcomes), options)


def _settle_ramsch(reading: Reading, sheet: Sheet, ask: Ask) -> Reading:
    if reading.if_ramsch is None or is_stated(reading):
        return reading
    doubtful_anyway = {repr(doubt.where) for doubt in reading.if_ramsch.doubts}
    odd = [doubt for doubt in reading.doubts if repr(doubt.where) not in doubtful_anyway]
    options = [(Option.RAMSCH.of(), reading.if_ramsch), (Option.LEAVE_OUT.of(), reading)]
    return ask(f"ramsch {sheet.name}", Query.IS_RAMSCH.of(doubts=odd[:3]), options)


def _check_sums(reading: Reading) -> Finding | None:
    """Records that the sheet's sums prove the reading, or where they differ. Gives the latter note."""
    if is_stated(reading):
        reading.proofs.insert(0, Proof.SUMS.of())
        return None
    totals = reading.totals()
    differing = [
        Note.OTHER_SUM.of(name=reading.names[player], stated=stated, total=totals.get(player, 0))
        for player, stated in contradictions(reading).items()
    ]
    if not differing:
        return None
    note = Note.OTHER_SUMS.of(differing=differing[:5])
    reading.notes.append(note)
    return note


def _ask_whether_rows_count(reading: Reading, contradicted: Finding, sheet: Sheet, ask: Ask) -> None:
    # Rows that were left out explain the difference, and the preview names them.
    if not reading.doubts:
        ask(f"sums {sheet.name}", Query.DO_ROWS_COUNT.of(note=contradicted), [(Option.ROWS_COUNT.of(), True)])
