"""What a file would add to a chat. This runs in a worker, so it knows no request."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from handlers.importing.cash_overlap import count_struck_only_in_file, not_yet_booked
from handlers.importing.chat_so_far import ChatSoFar
from handlers.importing.confirmation import is_rejected
from handlers.importing.draft import Ask, DraftCash, ImportDraft
from handlers.importing.matching import Matching, match_players
from handlers.importing.move_summary import what_travels
from handlers.importing.overlap import Overlap, compare
from handlers.importing.round_move import ALREADY_OTHERWISE, Move
from handlers.refusals import Refusal, chosen
from handlers.wording.text import counted, lines
from sheets.reading import DraftList
from skat.cash.ledger import CashEntry
from skat.sheet.entries import PlayerId, with_players
from storage.imports import KnownList, NewList
from storage.moving_in import MoveIn
from storage.whole_round import RoundCash, WholeRound

_NOTHING_NEW = "Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt `/stand gesamt`."


class ImportPlan(NamedTuple):
    preview: str
    lists: list[NewList]
    outdated: list[KnownList]  # imported before, and seemingly corrected by the new lists
    cash: list[tuple[CashEntry, str]]  # each entry with the name of who booked it
    new_players: dict[PlayerId, str]
    guests: set[PlayerId]
    move: MoveIn | None = None  # for a whole round, whose cash entries and players are here and not in the fields above


def plan_import(content: bytes, file_name: str, chat: ChatSoFar, answers: Mapping[str, str]) -> ImportPlan:
    from handlers.importing.objections import settled_draft

    ask = partial(chosen, answers)
    draft = settled_draft(content, chat.settings.rules, chat.today, ask, partial(is_rejected, answers))
    return plan_draft(draft, file_name, chat, ask)


def plan_draft(draft: ImportDraft, file_name: str, chat: ChatSoFar, ask: Ask) -> ImportPlan:
    """Narrows the draft down to what the chat lacks."""
    matching = match_players(draft, chat.players)
    lists = [_new_list(drafted, chat, matching) for drafted in draft.lists]
    overlap = compare(lists, [drafted.dated for drafted in draft.lists], file_name, chat.lists)
    if any(old.is_one_of_several_tables for old in overlap.outdated):
        raise Refusal(ALREADY_OTHERWISE)
    skipped_lists = [drafted for index, drafted in enumerate(draft.lists) if index not in overlap.new]
    cash = _cash_outside(skipped_lists, draft.cash, matching)
    draft.lists = [draft.lists[index] for index in overlap.new]
    draft.cash = not_yet_booked(cash, chat.cash, matching.new_players.keys())
    move = _plan_move(draft, draft.round, overlap, chat, matching, ask) if draft.round else None
    if not _brings_anything(draft, move):
        raise Refusal(_NOTHING_NEW)

    notes = _overlap_notes(overlap, skipped_lists=len(skipped_lists), skipped_cash=len(cash) - len(draft.cash))
    question = _question(draft, notes)
    new_lists = list(overlap.new.values())
    if move:
        return ImportPlan(question, new_lists, overlap.outdated, cash=[], new_players={}, guests=set(), move=move)
    new_cash = [(booked.entry, booked.author) for booked in draft.cash]
    guests = {matching.ids[guest] for guest in _guests(draft)}
    return ImportPlan(question, new_lists, overlap.outdated, new_cash, matching.new_players, guests)


def _new_list(drafted: DraftList, chat: ChatSoFar, matching: Matching) -> NewList:
    entries = [with_players(entry, matching.ids) for entry in drafted.entries]
    return NewList.of(chat.group_id, drafted.day, entries)


def _cash_outside(skipped_lists: list[DraftList], cash: list[DraftCash], matching: Matching) -> list[DraftCash]:
    """Returns the entries that are not part of a skipped list, with the chat's ids for their players."""
    # Two lists may be equal, so they are told apart by identity.
    skipped = {id(drafted) for drafted in skipped_lists}
    kept = [booked for booked in cash if id(booked.part_of) not in skipped]
    return [booked._replace(entry=booked.entry.with_players(matching.ids)) for booked in kept]


def _brings_anything(draft: ImportDraft, move: MoveIn | None) -> bool:
    if draft.lists or draft.cash:
        return True
    return move is not None and bool(move.takes_settings or move.round.cash)


def _question(draft: ImportDraft, notes: str) -> str:
    from handlers.importing.preview import preview

    return lines(preview(draft), notes, "Soll ich das übernehmen?")


def _plan_move(
    draft: ImportDraft, whole: WholeRound, overlap: Overlap, chat: ChatSoFar, matching: Matching, ask: Ask
) -> MoveIn:
    """Plans the import of a whole round, and puts its new cash entries and its notes into the draft."""
    cash = [replace(booked, entry=booked.entry.with_players(matching.ids)) for booked in whole.cash]
    new_cash = not_yet_booked(cash, chat.cash, matching.new_players.keys())
    draft.cash = [DraftCash(booked.entry, booked.author) for booked in new_cash if not booked.struck_by]
    list_numbers = list(whole.lists)
    new_list_numbers = [list_numbers[index] for index in overlap.new]
    move = Move(whole, chat, matching)
    planned = move.planned(new_list_numbers, new_cash, ask)
    notes = [what_travels(planned, chat), *draft.notes, *move.notes, _struck_warning(cash, chat)]
    draft.notes = [note for note in notes if note]
    return planned


def _struck_warning(cash: list[RoundCash], chat: ChatSoFar) -> str:
    count = count_struck_only_in_file(cash, chat.cash)
    if not count:
        return ""
    return (
        f"Achtung, in der Datei gestrichen, hier aber nicht: {counted(count, 'Eintrag', 'Einträge')} im Kassenbuch."
        " Streichen kannst du mit `/kassenbuch streichen`."
    )


def _guests(draft: ImportDraft) -> set[PlayerId]:
    """Returns the players who were guests on the last list that they played on."""
    guests: set[PlayerId] = set()
    for drafted in sorted(draft.lists, key=lambda drafted: drafted.day):
        guests -= set(drafted.sheet.players)
        guests |= drafted.sheet.guests
    return guests


def _overlap_notes(overlap: Overlap, skipped_lists: int, skipped_cash: int) -> str:
    notes = []
    if skipped_lists:
        notes.append(f"Schon da, lasse ich weg: {counted(skipped_lists, 'Liste', 'Listen')}.")
    if skipped_cash:
        notes.append(f"Im Kassenbuch schon da: {counted(skipped_cash, 'Eintrag', 'Einträge')}.")
    if overlap.busy_days:
        days = counted(overlap.busy_days, "Tag", "Tagen")
        notes.append(f"Achtung: Zu {days} daraus habt ihr hier schon selbst geschrieben.")
    if overlap.outdated:
        lists = counted(len(overlap.outdated), "Liste", "Listen")
        notes.append(
            f"Ein früherer Import brachte schon {lists} mit diesen Spielern, aber anderen Punkten."
            " Ist das die berichtigte Fassung, ersetze ich das Alte."
        )
    return lines(*notes)
