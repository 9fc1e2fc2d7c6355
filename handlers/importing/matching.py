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
    """`ids` gives the chat's id for each of the file's."""

    ids: dict[PlayerId, PlayerId]
    new_players: dict[PlayerId, str]


def match_players(draft: ImportDraft, players: list[Player]) -> Matching:
    """Matches by name or else by nickname, and notes in the draft what the reader should know of that."""
    known = {folded(nickname): player.id for player in players for nickname in player.nicknames}
    known |= {folded(player.name): player.id for player in players}
    names = {player.id: player.name for player in players}
    if not draft.is_own_export:
        _leave_out_kitty(draft, known.keys())
    strangers = [name for name in draft.names.values() if folded(name) not in known]
    if len(players) + len(strangers) > MOST_NAMES:
        raise Refusal(f"Mehr als {MOST_NAMES} Spieler kann ich mir in einem Chat nicht merken.")
    new_players = dict(enumerate(strangers, max(names, default=0) + 1))
    known |= {folded(name): player for player, name in new_players.items()}
    ids = {own: known[folded(name)] for own, name in draft.names.items()}
    _check_nobody_meets_himself(draft, ids)
    nicknamed = [
        f"{name} ist {names[ids[own]]}"
        for own, name in draft.names.items()
        if ids[own] in names and folded(name) != folded(names[ids[own]])
    ]
    if nicknamed:
        draft.notes.append(f"Am Spitznamen erkannt: {escape(shortened(', '.join(nicknamed), _LONGEST_NOTE))}")
    if players and strangers:
        draft.notes.append(f"Neue Spieler: {escape(shortened(', '.join(strangers), _LONGEST_NOTE))}")
    return Matching(ids, new_players)


def _check_nobody_meets_himself(draft: ImportDraft, ids: dict[PlayerId, PlayerId]) -> None:
    for together in _meetings(draft):
        seen: dict[PlayerId, PlayerId] = {}
        for own in together:
            other = seen.setdefault(ids.get(own, own), own)
            if other != own:
                both = f"{quoted(draft.names[other])} und {quoted(draft.names[own])}"
                raise Refusal(
                    f"{both} sind in der Datei zwei Leute, hier aber Namen desselben Spielers."
                    " Benenn einen in der Datei um."
                )


def _meetings(draft: ImportDraft) -> Iterator[Iterable[PlayerId]]:
    """Gives those who share a list, or an entry of the cash book."""
    yield from (drafted.sheet.players for drafted in draft.lists)
    yield from (paid.entry.moves for paid in draft.cash)
    if draft.round:
        yield from (paid.entry.moves for paid in draft.round.cash)


def _leave_out_kitty(draft: ImportDraft, known: Set[str]) -> None:
    """A sheet may list the kitty among its players."""
    kitty = {own for own, name in draft.names.items() if folded(name) in set(NAMES_OF_THE_KITTY) - known}
    if not kitty:
        return
    named = listed([quoted(draft.names[own]) for own in sorted(kitty)])
    draft.notes.append(f"Kein Spieler, lasse ich samt seinen Punkten weg: {named}.")
    draft.names = {own: name for own, name in draft.names.items() if own not in kitty}
    lists = [DraftList(each.day, each.dated, list(_without(kitty, each.entries))) for each in draft.lists]
    draft.lists = [drafted for drafted in lists if not drafted.sheet.is_blank]
    if not draft.lists:
        raise Refusal(f"Punkte stehen da nur bei {named}, und so heißt hier eure gemeinsame Kasse.")


def _without(gone: Set[PlayerId], entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        match entry:
            case Total(player) | PaperResult(player) if player in gone:
                continue
            case Deal(players=players) if gone & set(players):
                continue
            case Deal(seats=seats) | Seating(seats=seats):
                yield replace(entry, seats=tuple(player for player in seats if player not in gone))
            case _:
                yield entry
