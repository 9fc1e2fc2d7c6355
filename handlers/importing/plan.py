"""What a file would add to a chat. This runs in a worker, so it knows no request."""

from collections import Counter
from collections.abc import Mapping, Set
from datetime import date
from functools import partial
from html import escape
from typing import NamedTuple

from handlers.importing.draft import DraftCash, ImportDraft
from handlers.importing.overlap import Overlap, compare
from handlers.refusals import Refusal, chosen
from handlers.wording.text import counted, lines, shortened
from sheets.reading import MOST_NAMES
from skat.cash.ledger import CashEntry
from skat.notation.text import folded
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId, with_players
from storage.imports import KnownList, NewList


class ChatSoFar(NamedTuple):
    group_id: int
    rules: HouseRules
    today: date
    names: dict[PlayerId, str]
    lists: list[KnownList]
    cash: list[CashEntry]


class ImportPlan(NamedTuple):
    """`outdated` are imported lists that the new ones seem to mend. Each cash entry comes with who booked it."""

    preview: str
    lists: list[NewList]
    outdated: list[KnownList]
    cash: list[tuple[CashEntry, str]]
    new_players: dict[PlayerId, str]
    guests: set[PlayerId]


def plan_import(content: bytes, file_name: str, chat: ChatSoFar, answers: Mapping[str, str]) -> ImportPlan:
    from handlers.importing.preview import preview
    from handlers.importing.reader import read_file

    draft = read_file(content, chat.rules, chat.today, partial(chosen, answers))
    ids, new_players = _players(draft, chat)
    lists = [NewList.of(chat.group_id, each.day, [with_players(e, ids) for e in each.entries]) for each in draft.lists]
    overlap = compare(lists, [each.dated for each in draft.lists], file_name, chat.lists)
    skipped = {id(each) for place, each in enumerate(draft.lists) if place not in overlap.new}
    cash = [each._replace(entry=each.entry.with_players(ids)) for each in draft.cash if id(each.part_of) not in skipped]
    draft.lists = [draft.lists[place] for place in overlap.new]
    draft.cash = _not_yet_booked(cash, chat.cash, new_players.keys())
    if not draft.lists and not draft.cash:
        raise Refusal(
            "Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt `/stand gesamt`."
        )
    strangers = ", ".join(new_players.values()) if chat.names else ""
    notes = _notes(overlap, len(skipped), len(cash) - len(draft.cash), strangers)
    text, authored = lines(preview(draft), notes, "Soll ich das übernehmen?"), [(c.entry, c.author) for c in draft.cash]
    return ImportPlan(
        text, [*overlap.new.values()], overlap.outdated, authored, new_players, {ids[guest] for guest in _guests(draft)}
    )


def _guests(draft: ImportDraft) -> set[PlayerId]:
    """Those who were guests on the last list that they played on."""
    guests: set[PlayerId] = set()
    for drafted in sorted(draft.lists, key=lambda drafted: drafted.day):
        guests = (guests - set(drafted.sheet.players)) | drafted.sheet.guests
    return guests


def _players(draft: ImportDraft, chat: ChatSoFar) -> tuple[dict[PlayerId, PlayerId], dict[PlayerId, str]]:
    """The chat's id for each of the file's, and the names of those that are new."""
    known = {folded(name): player for player, name in chat.names.items()}
    strangers = [name for name in draft.names.values() if folded(name) not in known]
    if len(known) + len(strangers) > MOST_NAMES:
        raise Refusal(f"Mehr als {MOST_NAMES} Spieler kann ich mir in einem Chat nicht merken.")
    new_players = dict(enumerate(strangers, max(chat.names, default=0) + 1))
    known |= {folded(name): player for player, name in new_players.items()}
    return {own: known[folded(name)] for own, name in draft.names.items()}, new_players


def _not_yet_booked(cash: list[DraftCash], booked: list[CashEntry], strangers: Set[PlayerId]) -> list[DraftCash]:
    """Each entry of the book, struck or not, accounts for one equal entry of the file.

    A name that the chat does not know may have been changed since the file was written, so it matches any.
    """
    unmatched, unequal = Counter(booked), []
    for each in cash:
        unmatched[each.entry] -= 1
        unequal += [each] if unmatched[each.entry] < 0 else []
    nameless, new = Counter(map(_without_names, unmatched.elements())), []
    for each in unequal:
        if strangers & each.entry.moves.keys() and nameless[_without_names(each.entry)]:
            nameless[_without_names(each.entry)] -= 1
        else:
            new.append(each)
    return new


def _without_names(entry: CashEntry) -> tuple[object, ...]:
    return entry.day, entry.kind, entry.cents, entry.into_tin, entry.reason


def _notes(overlap: Overlap, skipped: int, skipped_cash: int, strangers: str) -> str:
    return lines(
        f"Schon da, lasse ich weg: {counted(skipped, 'Liste', 'Listen')}." if skipped else None,
        f"Im Kassenbuch schon da: {counted(skipped_cash, 'Eintrag', 'Einträge')}." if skipped_cash else None,
        f"Achtung: Zu {counted(overlap.busy_days, 'Tag', 'Tagen')} daraus habt ihr hier schon selbst geschrieben."
        if overlap.busy_days
        else None,
        f"Neue Spieler: {escape(shortened(strangers, 200))}" if strangers else None,
        f"Ein früherer Import brachte schon {counted(len(overlap.outdated), 'Liste', 'Listen')} mit diesen Spielern,"
        " aber anderen Punkten. Ist das die berichtigte Fassung, ersetze ich das Alte."
        if overlap.outdated
        else None,
    )
