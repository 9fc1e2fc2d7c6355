"""Weighs the readings of all layouts against each other. What the sheet does not settle, it asks."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from sheets.cells import is_money, is_number
from sheets.findings import MOST_DOUBTS_NAMED, Ask, Fault, Finding, Note, Option, PastLimit, Proof, Query, SheetError
from sheets.layouts import game_rows, player_columns, player_rows
from sheets.reading import Layout, Reading, Sheet
from sheets.repeated_results import without_zeros
from sheets.stated_totals import contradictions, totals_are_stated

T = TypeVar("T")
LAYOUTS: tuple[Layout, ...] = (player_columns.read, game_rows.read, player_rows.read)
_EXAMPLES = 3  # so many totals, names or rows illustrate a question
_MOST_SUMS_NAMED = 5


class Verdict(NamedTuple):
    best: Reading
    runners_up: list[Reading]


class _Weight(NamedTuple):
    """The evidence for a reading. Between two readings, the first field that differs decides."""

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
        _, first_meaning = options[0]
        return first_meaning


def judge(sheet: Sheet, blank: Reading, ask: Ask) -> Verdict:
    """Finds the best reading of the sheet, and the others. Raises a `SheetError` if no layout reads it."""
    readings = _readings(sheet, blank, ask)
    tied = _distinct(_heaviest(readings))
    best = tied[0] if len(tied) == 1 else _ask_which(tied, sheet, ask)
    best = _settle_ramsch(best, sheet, ask)
    if contradiction := _check_sums(best):
        _ask_whether_rows_count(best, contradiction, sheet, ask)
    heaviest_first = sorted(readings, key=_weight, reverse=True)
    _, *runners_up = _distinct([best, *heaviest_first])
    for reading in runners_up:
        _check_sums(reading)
    return Verdict(best, runners_up)


def _readings(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    """Tries every layout without asking the user. A leading layout that had questions is then read again with them."""
    by_layout: dict[Layout, list[Reading]] = {}
    trials = {layout: _Trial() for layout in LAYOUTS}
    errors: list[SheetError] = []
    for layout, trial in trials.items():
        try:
            by_layout[layout] = _usable(layout(sheet, blank, trial))
        except SheetError as error:
            errors.append(error)
    leaders = _heaviest([reading for readings in by_layout.values() for reading in readings])
    _check_limits(errors, leaders)
    if not leaders:
        raise _why_unread(sheet, errors)
    for layout, readings in by_layout.items():
        is_leading = any(reading is leader for reading in readings for leader in leaders)
        if is_leading and trials[layout].was_asked:
            by_layout[layout] = _usable(layout(sheet, blank, ask))
    return [reading for readings in by_layout.values() for reading in readings]


def _check_limits(errors: list[SheetError], leaders: list[Reading]) -> None:
    """Raises a layout's `PastLimit`, unless another layout fits the sheet, which shows that the first was wrong."""
    limits = [error for error in errors if isinstance(error, PastLimit)]
    if limits and not any(_weight(leader).fits_the_sheet for leader in leaders):
        raise limits[0]


def _usable(readings: list[Reading]) -> list[Reading]:
    usable = [reading for reading in readings if reading.lists]
    if readings and not usable:
        raise SheetError(Fault.NO_USABLE_ROW, doubts=readings[0].doubts[:MOST_DOUBTS_NAMED])
    return usable


def _why_unread(sheet: Sheet, errors: list[SheetError]) -> SheetError:
    cells = [cell for _, row in sheet.rows for cell in row]
    if sum(map(is_money, cells)) > sum(map(is_number, cells)):
        return SheetError(Fault.MONEY)
    return errors[0] if errors else SheetError(Fault.NO_TABLE)


def _weight(reading: Reading) -> _Weight:
    has_sound_rows = bool(reading.proofs)
    return _Weight(
        seats_a_table=not reading.is_too_small,
        fits_the_sheet=reading.is_headed or has_sound_rows,
        gives_its_sums=totals_are_stated(reading),
        is_likely=not reading.is_unlikely,
        has_sound_rows=has_sound_rows,
    )


def _heaviest(readings: list[Reading]) -> list[Reading]:
    weights = [_weight(reading) for reading in readings]
    return [reading for reading, weight in zip(readings, weights, strict=True) if weight == max(weights)]


def _distinct(readings: list[Reading]) -> list[Reading]:
    """Keeps only the first of the readings that give the same totals."""
    by_totals: dict[frozenset[tuple[int, int]], Reading] = {}
    for reading in readings:
        scored = frozenset(without_zeros(reading.totals()).items())
        by_totals.setdefault(scored, reading)
    return list(by_totals.values())


def leading_totals(reading: Reading) -> list[Finding]:
    """The first few totals, by which a user can tell one reading or sheet from another."""
    return [Note.TOTAL.of(name=reading.names[row.player], total=row.total) for row in reading.standings()[:_EXAMPLES]]


def _ask_which(tied: list[Reading], sheet: Sheet, ask: Ask) -> Reading:
    options = list(zip(_telling_labels(tied), tied, strict=True))
    outcomes = [Note.TOTALS.of(label=label, totals=leading_totals(reading)) for label, reading in options]
    return ask(f"reading {sheet.name}", Query.WHICH_READING.of(sheet=sheet.name, outcomes=outcomes), options)


def _telling_labels(readings: list[Reading]) -> list[Finding]:
    """Labels the readings by what tells them apart: their meaning, their players, or else their best total."""
    have_same_players = len({frozenset(reading.totals()) for reading in readings}) == 1
    label_of = _meaning_label if have_same_players else _players_label
    labels = [label_of(reading) for reading in readings]
    are_distinct = len(set(map(repr, labels))) == len(labels)
    if are_distinct:
        return labels
    return [Note.TOTALS.of(label=_meaning_label(reading), totals=leading_totals(reading)[:1]) for reading in readings]


def _meaning_label(reading: Reading) -> Finding:
    return reading.label or reading.forms[0]


def _players_label(reading: Reading) -> Finding:
    names = [reading.names[player] for player in reading.totals()]
    return Option.PLAYERS.of(names=names[:_EXAMPLES])


def _settle_ramsch(reading: Reading, sheet: Sheet, ask: Ask) -> Reading:
    if reading.if_ramsch is None or totals_are_stated(reading):
        return reading
    doubtful_anyway = {repr(doubt.where) for doubt in reading.if_ramsch.doubts}
    possible_ramsches = [doubt for doubt in reading.doubts if repr(doubt.where) not in doubtful_anyway]
    options = [(Option.RAMSCH.of(), reading.if_ramsch), (Option.LEAVE_OUT.of(), reading)]
    return ask(f"ramsch {sheet.name}", Query.IS_RAMSCH.of(doubts=possible_ramsches[:_EXAMPLES]), options)


def _check_sums(reading: Reading) -> Finding | None:
    """Compares the reading with the sheet's sums, and adds a proof or a note to it. Returns the note if they differ."""
    if totals_are_stated(reading):
        reading.proofs.insert(0, Proof.SUMS.of())
        return None
    totals = reading.totals()
    differing = [
        Note.OTHER_SUM.of(name=reading.names[player], stated=stated, total=totals.get(player, 0))
        for player, stated in contradictions(reading).items()
    ]
    if not differing:
        return None
    note = Note.OTHER_SUMS.of(differing=differing[:_MOST_SUMS_NAMED])
    reading.notes.append(note)
    return note


def _ask_whether_rows_count(reading: Reading, contradiction: Finding, sheet: Sheet, ask: Ask) -> None:
    # Rows that were left out explain the difference, and the preview names them.
    if not reading.doubts:
        ask(f"sums {sheet.name}", Query.DO_ROWS_COUNT.of(note=contradiction), [(Option.ROWS_COUNT.of(), True)])
