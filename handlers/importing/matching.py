"""Who in a file is who in the chat."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from html import escape
from typing import NamedTuple

from handlers.importing.draft import ImportDraft
from handlers.refusals import Refusal
from handlers.wording.text import listed, quoted, shortened
from sheets.reading import MOST_NAMES, DraftList
from skat.notation.people.names import NAMES_OF_THE_KITTY
from skat.notation.spelling import folded
from skat.sheet.entries import Deal, Entry, PaperResult, PlayerId, Seating, Total
from storage.players import Player

_LONGEST_NOTE = 200


class Matching(NamedTuple):
    ids: dict[PlayerId, PlayerId]  # the chat's id for each of the file's
    new_players: dict[PlayerId, str]  # by the ids that they will get in the chat


def match_players(draft: ImportDraft, players: list[Player]) -> Matching:
    """Matches by name or else by nickname, and notes in the draft what the user should know of that."""
    by_name = {folded(nickname): player.id for player in players for nickname in player.nicknames}
    by_name |= {folded(player.name): player.id for player in players}
    if not draft.is_own_export:
        _leave_out_kitty(draft, by_name.keys())
    strangers = [name for name in draft.names.values() if folded(name) not in by_name]
    if len(players) + len(strangers) > MOST_NAMES:
        raise Refusal(f"Mehr als {MOST_NAMES} Spieler kann ich mir in einem Chat nicht merken.")
    first_free_id = max((player.id for player in players), default=0) + 1
    new_players = dict(enumerate(strangers, first_free_id))
    by_name |= {folded(name): player for player, name in new_players.items()}
    ids = {file_id: by_name[folded(name)] for file_id, name in draft.names.items()}
    _check_nobody_meets_himself(draft, ids)
    _note_nicknames(draft, ids, players)
    if players and strangers:
        draft.notes.append(f"Neue Spieler: {briefly(strangers)}")
    return Matching(ids, new_players)


def briefly(names: list[str]) -> str:
    """Lists as many of the names as fit into a note, as HTML."""
    return escape(shortened(", ".join(names), _LONGEST_NOTE))


def _note_nicknames(draft: ImportDraft, ids: dict[PlayerId, PlayerId], players: list[Player]) -> None:
    names_in_chat = {player.id: player.name for player in players}
    recognised = []
    for file_id, name in draft.names.items():
        name_in_chat = names_in_chat.get(ids[file_id])
        if name_in_chat is not None and folded(name) != folded(name_in_chat):
            recognised.append(f"{name} ist {name_in_chat}")
    if recognised:
        draft.notes.append(f"Am Spitznamen erkannt: {briefly(recognised)}")


def _check_nobody_meets_himself(draft: ImportDraft, ids: dict[PlayerId, PlayerId]) -> None:
    """Refuses a file in which two names of one chat player share a list or a cash entry."""
    for together in _groups_that_meet(draft):
        file_ids: dict[PlayerId, PlayerId] = {}
        for file_id in together:
            chat_id = ids.get(file_id, file_id)  # the kitty has no name, and the same id everywhere
            other = file_ids.setdefault(chat_id, file_id)
            if other != file_id:
                both = f"{quoted(draft.names[other])} und {quoted(draft.names[file_id])}"
                raise Refusal(
                    f"{both} sind in der Datei zwei Leute, hier aber Namen desselben Spielers."
                    " Benenn einen in der Datei um."
                )


def _groups_that_meet(draft: ImportDraft) -> Iterator[Iterable[PlayerId]]:
    """Yields each group of players who share a list, or an entry of the cash book."""
    yield from (drafted.sheet.players for drafted in draft.lists)
    yield from (paid.entry.moves for paid in draft.cash)
    if draft.round:
        yield from (paid.entry.moves for paid in draft.round.cash)


def _leave_out_kitty(draft: ImportDraft, known_names: Set[str]) -> None:
    """Takes the kitty out of the draft, since a sheet may list it among its players."""
    kitty_names = set(NAMES_OF_THE_KITTY) - known_names
    kitty = {file_id for file_id, name in draft.names.items() if folded(name) in kitty_names}
    if not kitty:
        return
    named = listed([quoted(draft.names[file_id]) for file_id in sorted(kitty)])
    draft.notes.append(f"Kein Spieler, lasse ich samt seinen Punkten weg: {named}.")
    draft.names = {file_id: name for file_id, name in draft.names.items() if file_id not in kitty}
    lists = [DraftList(drafted.day, drafted.dated, list(_without(kitty, drafted.entries))) for drafted in draft.lists]
    draft.lists = [drafted for drafted in lists if not drafted.sheet.is_blank]
    if not draft.lists:
        raise Refusal(f"Punkte stehen da nur bei {named}, und so heißt hier eure gemeinsame Kasse.")


def _without(left_out: Set[PlayerId], entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        match entry:
            case Total(player) | PaperResult(player) if player in left_out:
                continue
            case Deal(players=players) if left_out & set(players):
                continue
            case Deal(seats=seats) | Seating(seats=seats):
                yield replace(entry, seats=tuple(player for player in seats if player not in left_out))
            case _:
                yield entry
