"""From typed names to players."""

from collections.abc import Sequence
from dataclasses import replace

from handlers.core import Refusal, Request
from skat.notation.names import check_distinct, clean_name, split_names
from skat.notation.text import folded
from skat.sheet.entries import PlayerId

MOST_PLAYERS = 1000


def typed_names(request: Request, text: str) -> list[str]:
    return split_names(text, [*request.store.players.names.values(), *request.incoming.mentions])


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
    names = [request.names[known[folded(name)]] if folded(name) in known else clean_name(name) for name in typed]
    check_distinct(names)
    seated = [players.put(replace(players.enrol(name), retired=False)) for name in names]
    check_player_count(request)
    for name, player in zip(typed, seated, strict=True):
        user_id = request.incoming.mentions.get(name)
        if user_id and not player.user_id and not players.linked_to(user_id):
            players.link(player.id, user_id, None)
    return tuple(player.id for player in seated)
