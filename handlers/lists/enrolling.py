"""From typed names to players."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from handlers.core import Refusal, Request
from handlers.wording.text import lines, shortened
from skat.notation.names import Roster, check_distinct, clean_name, name_before_talk, split_names
from skat.notation.text import folded
from skat.sheet.entries import PlayerId

MOST_PLAYERS = 1000


def typed_names(request: Request, text: str) -> list[str]:
    return split_names(text, [*request.store.players.names.values(), *request.incoming.mentions])


def without_talk(request: Request, text: str) -> str:
    """Asks whether "Emil ist jetzt da" is Emil."""
    name = name_before_talk(text)
    if name == text or folded(text) in request.roster().by_whole_name or text in request.incoming.mentions:
        return text
    return request.ask(f"name in {text}", "Wie ist der Name?", {name: name, shortened(text): text})


def look_alikes(request: Request, seats: Sequence[PlayerId], known_before: Collection[PlayerId]) -> str:
    """A hint for each new name that is nearly that of somebody who is not at the table."""
    absent = Roster({player: request.names[player] for player in known_before if player not in seats})
    return lines(
        *(
            f"{request.name(new)} ist neu. Falls das {request.name(old)} ist:"
            f" `/spieler {request.name(new)} ist {request.name(old)}`"
            for new in seats
            if new not in known_before
            for old in absent.similar_to(folded(request.names[new]))[:1]
        )
    )


def check_player_count(request: Request) -> None:
    if len(request.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")


def enrol(request: Request, typed: Sequence[str]) -> tuple[PlayerId, ...]:
    """The players of those names or mentions. New names become players."""
    players, known = request.store.players, request.roster().by_whole_name
    own = request.own_player
    if not request.incoming.sender.anonymous:
        known = {"ich": own} | known if own else known
        typed = [request.incoming.sender.name if folded(name) == "ich" and not own else name for name in typed]
    typed = [without_talk(request, name) for name in typed]
    names = [request.names[known[folded(name)]] if folded(name) in known else clean_name(name) for name in typed]
    check_distinct(names)
    seated = [players.put(replace(players.enrol(name), retired=False)) for name in names]
    check_player_count(request)
    for name, player in zip(typed, seated, strict=True):
        user_id = request.incoming.mentions.get(name)
        if user_id and not player.user_id and not players.linked_to(user_id):
            players.link(player.id, user_id, None)
    return tuple(player.id for player in seated)
