"""Reads a file, as the bot's own export or through `sheets`, and puts what was found into German."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import TypeVar

from handlers.importing import own_export, round_export
from handlers.importing.draft import Ask, ImportDraft, RowDoubt
from handlers.importing.findings_in_german import explaining_sheet_errors, worded
from handlers.importing.round_workbook import is_whole_round
from handlers.importing.unreadable import offering_the_template
from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import lines, plain
from sheets.all_sheets import Wishes, read_book
from sheets.cells import Calendar
from sheets.findings import MOST_DOUBTS_NAMED, Fault, Finding, SheetError
from sheets.grid import read_sheets
from sheets.headings import header_at
from sheets.reading import Reading, Sheet
from sheets.template import is_template, read_template
from skat.rules import HouseRules

T = TypeVar("T")


def open_file(content: bytes) -> list[Sheet]:
    with offering_the_template([]), explaining_sheet_errors():
        sheets = [sheet for sheet in read_sheets(content) if sheet.rows]
        if not sheets:
            raise SheetError(Fault.EMPTY)
    return sheets


def read_opened(sheets: list[Sheet], rules: HouseRules, today: date, ask: Ask, wishes: Wishes) -> ImportDraft:
    calendar = Calendar(today, _cells_with_slashes(sheets))
    blank = Reading(calendar, rules.scoring)
    if any(map(is_template, sheets)):
        with explaining_errors(), explaining_sheet_errors():
            return _in_german(read_template([wishes.applied(sheet) for sheet in sheets], blank))
    with offering_the_template(sheets), explaining_errors(), explaining_sheet_errors():
        if exported := _own_export(sheets, ImportDraft(calendar, rules.scoring)):
            return exported
        verdict = read_book(sheets, blank, partial(_ask_in_german, ask), wishes)
    draft = _in_german(verdict.best)
    draft.runners_up = [_in_german(reading) for reading in verdict.runners_up]
    return draft


def _cells_with_slashes(sheets: list[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        for _, cells in sheet.rows:
            for cell in cells:
                if "/" in cell:
                    yield cell


def _own_export(sheets: list[Sheet], draft: ImportDraft) -> ImportDraft | None:
    """Reads the file as the bot's own export, or returns None if it is none."""
    for sheet in sheets:
        header_index = header_at(sheet.rows, own_export.is_header)
        if header_index is None:
            continue
        (_, header), *rows = sheet.rows[header_index:]
        if is_whole_round(sheets):
            round_export.read_round(sheets, header, rows, draft)
            return draft
        # The other sheets of such an export only sum up its games.
        if not rows:
            raise SheetError(Fault.ONLY_HEADER)
        own_export.read(draft, header, rows)
        if not draft.lists and not draft.cash:
            causes = [f"{doubt.where}: {doubt.why}" for doubt in draft.doubts[:MOST_DOUBTS_NAMED]]
            raise Refusal(lines("Keine Zeile ist brauchbar.", *causes))
        return _without_unused_names(draft)
    return None


def _ask_in_german(ask: Ask, key: str, question: Finding, options: Sequence[tuple[Finding, T]]) -> T:
    return ask(key, worded(question), {plain(worded(label)): meaning for label, meaning in options})


def _in_german(reading: Reading) -> ImportDraft:
    draft = ImportDraft(reading.calendar, reading.scoring, reading.names, reading.ids, reading.lists)
    draft.layout = "; ".join(dict.fromkeys(map(worded, reading.forms)))
    draft.doubts = [RowDoubt(worded(where), worded(why)) for where, why in reading.doubts]
    draft.checks = [worded(proof) for proof in reading.proofs]
    draft.notes = [worded(note) for note in reading.notes]
    draft.columns = reading.columns
    return _without_unused_names(draft)


def _without_unused_names(draft: ImportDraft) -> ImportDraft:
    used = {player for drafted in draft.lists for player in drafted.sheet.players}
    for booked in draft.cash:
        used |= {booked.entry.player, booked.entry.payee}
    draft.names = {player: name for player, name in draft.names.items() if player in used}
    return draft
