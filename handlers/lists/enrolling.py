"""From typed names to players."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from handlers.core import Refusal, Request
from handlers.core.rights import offices_of
from handlers.lists.name_lists import without_talk
from handlers.wording.list_words import named
from handlers.wording.text import lines, quoted
from skat.notation.people.full_names import NameParts
from skat.notation.people.guests import TypedName, without_mark
from skat.notation.people.names import NAMES_OF_THE_KITTY, Roster, check_distinct, clean_name
from skat.notation.spelling import folded, visible
from skat.sheet.entries import PlayerId

MOST_PLAYERS = 1000
_MOST_CHOICES = 20


class Entrant(Struct, forbid_unknown_fields=True):
    """Somebody who is going to play, under the exact name that he has or will have as a player."""

    name: str
    user_id: int | None = None
    username: str | None = None
    is_guest: bool = False


def new_name(text: str) -> str:
    """A name or nickname that somebody is about to get."""
    name = clean_name(text)
    if folded(name) in NAMES_OF_THE_KITTY:
        raise Refusal(f"{quoted(name)} heißt hier schon eure gemeinsame Kasse. Nimm einen anderen Namen.")
    return name


def check_player_count(request: Request) -> None:
    if len(request.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")


def enrol(request: Request, typed: Sequence[str]) -> tuple[PlayerId, ...]:
    """The players of those names or mentions. New names become players, and marked ones guests."""
    return admit(request, identify(request, typed))


def identify(request: Request, typed: Sequence[str]) -> list[Entrant]:
    """Who is meant by each name. An exact name wins, and its player is not also meant by a part of a name."""
    roster = request.roster_with_retired()
    known = roster.by_whole_name
    names = [_bare_name(request, without_mark(text, known)) for text in typed]
    exact = {known[folded(typed.name)] for typed in names if folded(typed.name) in known}
    parts = NameParts({player: name for player, name in roster.names.items() if player not in exact})
    mentions = {visible(name): user_id for name, user_id in request.incoming.mentions.items()}
    entrants = []
    for name in names:
        user_id = mentions.get(visible(name.name))
        player = known.get(folded(name.name)) or _meant_by_part(request, name, parts, user_id)
        exact_name = request.store.players[player].name if player else new_name(name.name)
        entrants.append(Entrant(exact_name, user_id, is_guest=name.is_guest))
    return entrants


def _bare_name(request: Request, typed: TypedName) -> TypedName:
    """Without talk around it, and with the sender's name for "ich"."""
    sender = request.incoming.sender
    if folded(typed.name) != "ich" or sender.anonymous:
        return typed._replace(name=without_talk(request, typed.name))
    own = request.own_player
    return typed._replace(name=request.names[own] if own else sender.name)


def _meant_by_part(request: Request, typed: TypedName, parts: NameParts, user_id: int | None) -> PlayerId | None:
    """None for a new player. Asks if several fit, or if the answer would make a guest of a member."""
    fitting = [request.store.players[player] for player in parts.fitting(typed.name)]
    if user_id:
        fitting = [player for player in fitting if not player.user_id]
    if not fitting:
        return None
    if len(fitting) == 1 and (fitting[0].guest or not typed.is_guest):
        return fitting[0].id
    options: dict[str, PlayerId | None] = {player.name: player.id for player in fitting[:_MOST_CHOICES]}
    options[f"Neu: {clean_name(typed.name)}"] = None
    return request.ask(f"who is {typed.name}", f"Wer ist mit {quoted(typed.text)} gemeint?", options)


def admit(request: Request, entrants: Sequence[Entrant]) -> tuple[PlayerId, ...]:
    """Makes players of those who are none yet. An account goes to its player if both are still free."""
    check_distinct([entrant.name for entrant in entrants])
    players = request.store.players
    admitted = []
    for entrant in entrants:
        player = players.enrol(entrant.name)
        players.put(replace(player, retired=False, guest=player.guest or entrant.is_guest))
        # An officer's account is linked only by his own act, never by a mention or a sign-up in his name.
        is_free = not player.user_id and not offices_of(player.id, request.store.settings)
        if entrant.user_id and is_free and not players.linked_to(entrant.user_id):
            players.link(player.id, entrant.user_id, entrant.username)
        admitted.append(player.id)
    check_player_count(request)
    return tuple(admitted)


def newcomers_line(request: Request, seats: Sequence[PlayerId]) -> str:
    """For an opening: the guests, and who is new to the round. On a chat's first evening, being new is no news."""
    players = request.store.players
    guests = sorted(players.guests.intersection(seats))
    is_first_evening = len(players.newcomers) == len(players)
    new = [] if is_first_evening else [player for player in seats if player in players.newcomers]
    hints = _look_alikes(request, new, seats)
    plainly_new = [player for player in new if player not in hints]
    return lines(
        f"Zum ersten Mal dabei: {named(plainly_new, request.names)}" if plainly_new else None,
        *hints.values(),
        f"Zu Gast: {named(guests, request.names)}" if guests else None,
    )


def _look_alikes(request: Request, new: Sequence[PlayerId], seats: Sequence[PlayerId]) -> dict[PlayerId, str]:
    """A hint for each new name that is nearly that of somebody who is not at the table."""
    absent = Roster({player.id: player.name for player in request.store.players if player.id not in seats})
    return {
        player: f"{request.name(player)} ist neu. Falls das {request.name(old)} ist:"
        f" `/spieler {request.name(player)} ist {request.name(old)}`"
        for player in new
        for old in absent.similar_to(folded(request.names[player]))[:1]
    }
