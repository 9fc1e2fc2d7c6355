"""Turning typed names into players: who is meant, who is new, and who is a guest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from msgspec import Struct

from handlers.core import Refusal, Request
from handlers.core.rights import offices_of
from handlers.lists.name_lists import without_talk
from handlers.wording.list_words import named
from handlers.wording.text import lines, quoted
from skat.notation.people.full_names import NameParts
from skat.notation.people.guests import TypedName, without_mark
from skat.notation.people.names import LONGEST_NAME, NAMES_OF_THE_KITTY, Roster, check_distinct, clean_name
from skat.notation.spelling import folded, visible
from skat.sheet.entries import PlayerId

MOST_PLAYERS = 1000
_MOST_CHOICES = 20
_ROOM_FOR_A_NUMBER = 4


class Entrant(Struct, forbid_unknown_fields=True):
    """Somebody who is going to play, under the exact name that he has or will have as a player."""

    name: str
    user_id: int | None = None
    username: str | None = None
    is_guest: bool = False


def new_name(text: str) -> str:
    """Cleans a name or nickname that somebody is about to get, and refuses one that stands for the kitty."""
    name = clean_name(text)
    if folded(name) in NAMES_OF_THE_KITTY:
        raise Refusal(f"{quoted(name)} heißt hier schon eure gemeinsame Kasse. Nimm einen anderen Namen.")
    return name


def numbered_names(telegram_name: str) -> Iterator[str]:
    """Yields "Anna", "Anna 2", "Anna 3" and so on, for a newcomer whose name may be taken."""
    name = new_name(telegram_name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER])
    yield name
    for number in count(2):
        yield f"{name} {number}"


def _check_player_count(request: Request) -> None:
    if len(request.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")


def enrol(request: Request, typed: Sequence[str]) -> tuple[PlayerId, ...]:
    """Returns the players of those names or mentions. New names become players, and marked ones guests."""
    return admit(request, identify(request, typed))


def identify(request: Request, texts: Sequence[str]) -> list[Entrant]:
    """Finds out who is meant by each name, without changing any player.

    An exact name wins, and its player is not also meant by a part of a name.
    """
    roster = request.roster_with_retired()
    known = roster.by_whole_name
    names = [_bare_name(request, without_mark(text, known)) for text in texts]
    folded_names = [folded(typed.name) for typed in names]
    named_exactly = {known[name] for name in folded_names if name in known}
    parts = NameParts({player: name for player, name in roster.names.items() if player not in named_exactly})
    mentions = {visible(name): user_id for name, user_id in request.incoming.mentions.items()}
    entrants = []
    for typed in names:
        user_id = mentions.get(visible(typed.name))
        player = known.get(folded(typed.name)) or _meant_by_part(request, typed, parts, user_id)
        exact_name = request.store.players[player].name if player else new_name(typed.name)
        entrants.append(Entrant(exact_name, user_id, is_guest=typed.is_guest))
    return entrants


def _bare_name(request: Request, typed: TypedName) -> TypedName:
    """Drops the talk around a name, and puts the sender's name for "ich"."""
    sender = request.incoming.sender
    if folded(typed.name) != "ich" or sender.anonymous:
        name = without_talk(request, typed.name)
    elif own := request.own_player:
        name = request.names[own]
    else:
        name = sender.name
    return typed._replace(name=name)


def _meant_by_part(request: Request, typed: TypedName, parts: NameParts, user_id: int | None) -> PlayerId | None:
    """Returns the player of whose name this is a part, or None for a new player.

    Asks if several fit, or if the answer would make a guest of a member.
    """
    fitting = [request.store.players[player] for player in parts.fitting(typed.name)]
    if user_id:
        fitting = [player for player in fitting if not player.user_id]
    if not fitting:
        return None
    would_become_guest = typed.is_guest and not fitting[0].guest
    if len(fitting) == 1 and not would_become_guest:
        return fitting[0].id
    options: dict[str, PlayerId | None] = {player.name: player.id for player in fitting[:_MOST_CHOICES]}
    options[f"Neu: {clean_name(typed.name)}"] = None
    return request.ask(f"who is {typed.name}", f"Wer ist mit {quoted(typed.text)} gemeint?", options)


def admit(request: Request, entrants: Sequence[Entrant]) -> tuple[PlayerId, ...]:
    """Makes players of the entrants who are none yet, and links account and player where both are free."""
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
    _check_player_count(request)
    return tuple(admitted)


def newcomers_line(request: Request, seats: Sequence[PlayerId]) -> str:
    """Says, when an evening opens, who is new to the round and who is a guest."""
    players = request.store.players
    # On a chat's first evening everybody is new, which is no news.
    is_first_evening = len(players.newcomers) == len(players)
    newcomers = [] if is_first_evening else [player for player in seats if player in players.newcomers]
    hints = _look_alike_hints(request, newcomers, seats)
    plainly_new = [player for player in newcomers if player not in hints]
    guests = sorted(players.guests.intersection(seats))

    news = []
    if plainly_new:
        news.append(f"Zum ersten Mal dabei: {named(plainly_new, request.names)}")
    news += hints.values()
    if guests:
        news.append(f"Zu Gast: {named(guests, request.names)}")
    return lines(*news)


def _look_alike_hints(
    request: Request, newcomers: Sequence[PlayerId], seats: Sequence[PlayerId]
) -> dict[PlayerId, str]:
    """Returns a hint for each new name that is nearly that of somebody who is not at the table."""
    absent = Roster({player.id: player.name for player in request.store.players if player.id not in seats})
    hints = {}
    for player in newcomers:
        if similar := absent.similar_to(folded(request.names[player])):
            new = request.name(player)
            old = request.name(similar[0])
            hints[player] = f"{new} ist neu. Falls das {old} ist: `/spieler {new} ist {old}`"
    return hints
