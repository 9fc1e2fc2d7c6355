"""The router's checks of who may do what: what is declared, what was changed, and whose question it is."""

from dataclasses import replace

from handlers.commands import COMMANDS
from handlers.core import Refusal, Request
from handlers.core.actions import tapped_action
from handlers.core.questions import OpenQuestion, check_is_not_reserved
from handlers.core.request import Invocation
from handlers.core.rights import MissingRight, Right, is_granted, officers, offices_of, who_may
from handlers.lists.needed_rights import Snapshot, rights_for_changes


def with_offices(request: Request) -> Request:
    """Notes the actor's offices before the command runs, so that nothing it changes can give him one."""
    return replace(request, offices=offices_of(request.player_of(request.actor), request.store.settings))


def _declared_rights(invocation: Invocation) -> list[Right]:
    """Returns the rights that the command, the call and the tapped button always need."""
    command = COMMANDS.get(invocation.command)
    rights = []
    for declarer in (command, invocation.call, tapped_action(invocation.incoming)):
        if declarer is not None and declarer.needs is not None:
            rights.append(declarer.needs)
    return rights


def check_declared(request: Request) -> None:
    for right in _declared_rights(request.invocation):
        request.demand(right)


async def check_changes(request: Request, before: Snapshot | None) -> None:
    if before is None:
        return
    for right in await rights_for_changes(request, before):
        if not is_granted(right, request.offices, before.settings):
            raise MissingRight(right)


def refusal_for(request: Request, right: Right) -> Refusal:
    names = {player: request.name(player) for player in officers(request.store.settings).values()}
    return Refusal(who_may(right, request.store.settings, names))


async def check_may_answer(request: Request, question: OpenQuestion) -> None:
    """Refuses an actor who may neither answer nor cancel the question. The question stays as it is."""
    asked = question.invocation
    needed = [question.needs] if question.needs else _declared_rights(asked)
    missing = [right for right in needed if not request.may(right)]
    if missing and not await request.actor_is_admin():
        raise refusal_for(request, missing[0])
    if question.needs:
        return  # An approval is for anyone who has its right, whoever set it off.
    await check_is_not_reserved(request, question)


def link_officer(request: Request) -> None:
    """Links an officer's account to his player, so that nobody else with his first name is taken for him."""
    player = request.player_of(request.actor)
    if player is not None and offices_of(player, request.store.settings):
        request.store.players.link(player, request.actor.id, request.actor.username)
