"""The treasurer and the director: who may do what once a round has named them."""

from handlers.core import Refusal, Request
from skat.sheet.entries import KITTY


async def check_treasurer(request: Request) -> None:
    if not await request.may_act_for(treasurer := request.store.settings.treasurer):
        raise Refusal(f"Die Kasse führt {request.name(treasurer or KITTY)}. Sonst buchen nur Admins Geld.")


class NeedsDirector(Exception):
    """Ends a command that an admin may still run. Asking Telegram who is one must not hold up the transaction."""


def only_the_director(request: Request) -> Refusal:
    return Refusal(
        f"Spielleiter ist {request.name(request.store.settings.director or KITTY)}. Sonst dürfen nur Admins losen,"
        " beenden und fremde oder fertige Listen ändern."
    )


async def check_director(request: Request) -> None:
    if not await request.may_act_for(request.store.settings.director):
        raise only_the_director(request)


def check_changed_tables(request: Request) -> None:
    """Under a director, others change only the table that they sit at or keep, and only while it plays."""
    director, player = request.store.settings.director, request.player_of(request.actor)
    if director in (None, player) or request.by_admin:
        return
    for stored in request.store.lists.changed_tables():
        is_own = stored.id == request.desk or player in stored.sheet.players
        if not is_own or stored.was_finished or stored.id in request.store.lists.created:
            raise NeedsDirector
