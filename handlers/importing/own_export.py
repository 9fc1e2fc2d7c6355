"""Reads the lists and the cash entries of the bot's own export."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from handlers.files.export_format import unguarded
from handlers.importing.draft import DraftCash, ImportDraft
from handlers.importing.exported_entry import CASH_KINDS, EntryReader
from handlers.refusals import Refusal
from sheets.cells import NumberedRow, key, whole_number
from sheets.headings import is_sum_row
from sheets.reading import DraftList
from skat.cash.ledger import CashKind
from skat.sheet.entries import MOST_ENTRIES
from skat.sheet.scoresheet import Scoresheet

_NEEDED_COLUMNS = {"datum", "liste", "art", "spieler", "eintrag", "punkte", "geber", "amtisch"}
_LONGEST_AUTHOR = 64
_ONLY_LISTS = (
    "Darin stehen nur Listen und Kassenbuch. Die Regeln der Runde,"
    " Turniere und Saisons bringt `/export xlsx gesamt` mit."
)


class ListKey(NamedTuple):
    day: date
    number: int


@dataclass
class _ListSoFar:
    drafted: DraftList
    sheet: Scoresheet = field(default_factory=Scoresheet)  # the next row is checked against it


def is_header(cells: list[str]) -> bool:
    return set(map(key, cells)) >= _NEEDED_COLUMNS


def read(draft: ImportDraft, header: list[str], rows: list[NumberedRow]) -> None:
    lists = read_lists(draft, header, rows).values()
    draft.lists += [drafted for drafted in lists if not drafted.sheet.is_blank]
    draft.layout = "einen Export von mir"
    draft.notes.append(_ONLY_LISTS)


def read_lists(draft: ImportDraft, header: list[str], rows: list[NumberedRow]) -> dict[ListKey, DraftList]:
    """Returns every list that has players, blank ones too. Rows of the cash book go into the draft."""
    draft.is_own_export = True
    draft.checks.append("den Punkten neben jedem Spiel")
    lists: dict[ListKey, _ListSoFar] = {}
    for number, cells in rows:
        row = dict.fromkeys(_NEEDED_COLUMNS, "")
        row |= {key(heading): unguarded(cell) for heading, cell in zip(header, cells, strict=False)}
        is_added_sum = is_sum_row(cells) and not row["art"]
        if is_header(cells) or is_added_sum:
            continue
        with draft.row(number):
            if cash_kind := CASH_KINDS.get(key(row["art"])):
                _add_cash(draft, row, cash_kind, lists)
            else:
                _add_entry(draft, row, lists)
    return {list_key: so_far.drafted for list_key, so_far in lists.items() if so_far.sheet.players}


def _add_cash(draft: ImportDraft, row: dict[str, str], kind: CashKind, lists: dict[ListKey, _ListSoFar]) -> None:
    day = draft.calendar.day(row["datum"])
    list_key = ListKey(day, whole_number(row["liste"] or "0"))
    entry = EntryReader(draft, row, Scoresheet()).cash_entry(day, kind)
    part_of = lists[list_key].drafted if list_key in lists else None
    draft.cash.append(DraftCash(entry, author=row["geber"][:_LONGEST_AUTHOR], part_of=part_of))


def _add_entry(draft: ImportDraft, row: dict[str, str], lists: dict[ListKey, _ListSoFar]) -> None:
    day = draft.calendar.day(row["datum"])
    list_key = ListKey(day, whole_number(row["liste"]))
    if list_key not in lists:
        lists[list_key] = _ListSoFar(DraftList(day, dated=True, entries=[]))
    so_far = lists[list_key]
    if len(so_far.drafted.entries) > 2 * MOST_ENTRIES:
        raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge.")
    entry = EntryReader(draft, row, so_far.sheet).entry()
    so_far.drafted.entries.append(entry)
    so_far.sheet.add(entry)
