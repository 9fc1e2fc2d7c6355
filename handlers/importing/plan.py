"""What a file would add to a chat. This runs in a worker, so it knows no request."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from handlers.importing.chat_so_far import ChatSoFar
from handlers.importing.confirmation import is_rejected
from handlers.importing.draft import Ask, DraftCash, ImportDraft
from handlers.importing.matching import Matching, match_players
from handlers.importing.overlap import Overlap, compare
from handlers.importing.round_move import ALREADY_OTHERWISE, Move, what_travels
from handlers.refusals import Refusal, chosen
from handlers.wording.text import counted, lines
from skat.cash.ledger import CashEntry
from skat.sheet.entries import PlayerId, with_players
from storage.imports import KnownList, NewList
from storage.moving_in import MoveIn
from storage.whole_round import RoundCash, WholeRound

Cash = TypeVar("Cash", DraftCash, RoundCash)
_NOTHING_NEW = "Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt `/stand gesamt`."


class ImportPlan(NamedTuple):
    """`outdated` are imported lists that the new ones seem to mend. Each cash entry comes with who booked it.

    A whole round has its cash book and its players in `move`.
    """

    preview: str
    lists: list[NewList]
    outdated: list[KnownList]
    cash: list[tuple[CashEntry, str]]
    new_players: dict[PlayerId, str]
    guests: set[PlayerId]
    move: MoveIn | None = None


def plan_import(content: bytes, file_name: str, chat: ChatSoFar, answers: Mapping[str, str]) -> ImportPlan:
    from handlers.importing.objections import settled_draft

    ask = partial(chosen, answers)
    draft = settled_draft(content, chat.settings.rules, chat.today, ask, partial(is_rejected, answers))
    return plan_draft(draft, file_name, chat, ask)


def plan_draft(draft: ImportDraft, file_name: str, chat: ChatSoFar, ask: Ask) -> ImportPlan:
    """Narrows the draft down to what the chat lacks."""
    matching = match_players(draft, chat.players)
    ids = matching.ids
    lists = [NewList.of(chat.group_id, each.day, [with_players(e, ids) for e in each.entries]) for each in draft.lists]
    overlap = compare(lists, [each.dated for each in draft.lists], file_name, chat.lists)
    if any(each.is_one_of_several_tables for each in overlap.outdated):
        raise Refusal(ALREADY_OTHERWISE)
    skipped = {id(each) for place, each in enumerate(draft.lists) if place not in overlap.new}
    cash = [each._replace(entry=each.entry.with_players(ids)) for each in draft.cash if id(each.part_of) not in skipped]
    draft.lists = [draft.lists[place] for place in overlap.new]
    draft.cash = _not_yet_booked(cash, chat, matching.new_players.keys())
    move = _plan_move(draft, draft.round, overlap, chat, matching, ask) if draft.round else None
    if not draft.lists and not draft.cash and not (move and (move.takes_settings or move.round.cash)):
        raise Refusal(_NOTHING_NEW)
    text = _question(draft, _notes(overlap, len(skipped), len(cash) - len(draft.cash)))
    new_lists = list(overlap.new.values())
    if move:
        return ImportPlan(text, new_lists, overlap.outdated, [], {}, set(), move)
    authored = [(each.entry, each.author) for each in draft.cash]
    guests = {ids[guest] for guest in _guests(draft)}
    return ImportPlan(text, new_lists, overlap.outdated, authored, matching.new_players, guests)


def _question(draft: ImportDraft, notes: str) -> str:
    from handlers.importing.preview import preview

    return lines(preview(draft), notes, "Soll ich das übernehmen?")


def _plan_move(
    draft: ImportDraft, whole: WholeRound, overlap: Overlap, chat: ChatSoFar, matching: Matching, ask: Ask
) -> MoveIn:
    """Also tells the draft what there is to say about it."""
    cash = [replace(each, entry=each.entry.with_players(matching.ids)) for each in whole.cash]
    new_cash = _not_yet_booked(cash, chat, matching.new_players.keys())
    draft.cash = [DraftCash(each.entry, each.author, None) for each in new_cash if not each.struck_by]
    numbers = list(whole.lists)
    move = Move(whole, chat, matching)
    planned = move.planned([numbers[place] for place in overlap.new], new_cash, ask)
    notes = [what_travels(planned, chat), *draft.notes, *move.notes, _struck_only_there(cash, chat)]
    draft.notes = [note for note in notes if note]
    return planned


def _struck_only_there(cash: list[RoundCash], chat: ChatSoFar) -> str:
    standing_here = Counter(each.entry for each in chat.cash if not each.struck_by)
    standing_there = Counter(each.entry for each in cash if not each.struck_by)
    struck_there = Counter(each.entry for each in cash if each.struck_by)
    count = ((standing_here - standing_there) & struck_there).total()
    if not count:
        return ""
    return (
        f"Achtung, in der Datei gestrichen, hier aber nicht: {counted(count, 'Eintrag', 'Einträge')} im Kassenbuch."
        " Streichen kannst du mit `/kassenbuch streichen`."
    )


def _guests(draft: ImportDraft) -> set[PlayerId]:
    """Those who were guests on the last list that they played on."""
    guests: set[PlayerId] = set()
    for drafted in sorted(draft.lists, key=lambda drafted: drafted.day):
        guests = (guests - set(drafted.sheet.players)) | drafted.sheet.guests
    return guests


def _not_yet_booked(cash: list[Cash], chat: ChatSoFar, strangers: Set[PlayerId]) -> list[Cash]:
    """Each entry of the book, struck or not, accounts for one equal entry of the file.

    A name that the chat does not know may have been changed since the file was written, so it matches any.
    """
    unmatched = Counter(record.entry for record in chat.cash)
    unequal = []
    for each in cash:
        unmatched[each.entry] -= 1
        if unmatched[each.entry] < 0:
            unequal.append(each)
    nameless = Counter(map(_without_names, unmatched.elements()))
    new = []
    for each in unequal:
        if strangers & each.entry.moves.keys() and nameless[_without_names(each.entry)]:
            nameless[_without_names(each.entry)] -= 1
        else:
            new.append(each)
    return new


def _without_names(entry: CashEntry) -> tuple[object, ...]:
    return entry.day, entry.kind, entry.cents, entry.into_tin, entry.reason


def _notes(overlap: Overlap, skipped: int, skipped_cash: int) -> str:
    return lines(
        f"Schon da, lasse ich weg: {counted(skipped, 'Liste', 'Listen')}." if skipped else None,
        f"Im Kassenbuch schon da: {counted(skipped_cash, 'Eintrag', 'Einträge')}." if skipped_cash else None,
        f"Achtung: Zu {counted(overlap.busy_days, 'Tag', 'Tagen')} daraus habt ihr hier schon selbst geschrieben."
        if overlap.busy_days
        else None,
        f"Ein früherer Import brachte schon {counted(len(overlap.outdated), 'Liste', 'Listen')} mit diesen Spielern,"
        " aber anderen Punkten. Ist das die berichtigte Fassung, ersetze ich das Alte."
        if overlap.outdated
        else None,
    )
