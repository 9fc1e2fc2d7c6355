"""Decides which round an update works on: its own chat's, a desk's, or those that a player may look at."""

from dataclasses import dataclass

from handlers.addressing import ANSWER, invocation_in
from handlers.club.desk import linked_list
from handlers.commands import ACTIONS_AT_DESK, COMMANDS
from handlers.core import questions
from handlers.core.actions import action_in
from handlers.core.incoming import Incoming
from handlers.core.request import PLAIN, Invocation
from storage.chats import keeps_books, rounds_of_account
from storage.conversation import Conversation
from storage.database import UnitOfWork
from storage.desks import Desk, desk_for_table, desk_of


@dataclass(frozen=True)
class Scope:
    """What an update reaches beyond its own chat. Telegram has not yet been asked whether the sender is a member."""

    desk: Desk | None = None
    rounds: tuple[int, ...] = ()  # the groups in which the sender is a linked player
    is_guest: bool = False  # the operator has not allowed this chat itself

    @property
    def reaches_a_round(self) -> bool:
        return self.desk is not None or bool(self.rounds)


async def scope_of(work: UnitOfWork, incoming: Incoming, bot_name: str, allowed_chats: frozenset[int]) -> Scope:
    """An update from a group costs no query here. Without `allowed_chats`, every chat is allowed."""
    if not incoming.private:
        return Scope()
    if desk := await _desk_for(work, incoming, bot_name):
        return Scope(desk)
    if await keeps_books(work, incoming.chat_id):
        return Scope()
    linked = await rounds_of_account(work, incoming.sender.id)
    if not allowed_chats:
        return Scope(rounds=tuple(linked))
    rounds = tuple(group for group, chat in linked.items() if allowed_chats & {group, chat})
    return Scope(rounds=rounds, is_guest=incoming.chat_id not in allowed_chats)


async def _desk_for(work: UnitOfWork, incoming: Incoming, bot_name: str) -> Desk | None:
    """The table that this private chat keeps, if the update is about that table."""
    if list_id := linked_list(incoming):
        return await desk_for_table(work, list_id)
    desk = await desk_of(work, incoming.chat_id)
    if desk is None:
        return None
    invocation = await invocation_in(work, incoming, bot_name, at_desk=True) or Invocation(incoming)
    return desk if await _is_about_table(work, invocation, desk) else None


async def _is_about_table(work: UnitOfWork, invocation: Invocation, desk: Desk) -> bool:
    if invocation.command == ANSWER:
        return await questions.open_question_for(Conversation(work, desk.group_id), invocation.incoming) is not None
    if invocation.command in COMMANDS:
        return COMMANDS[invocation.command].at_desk
    return invocation.command == PLAIN or isinstance(action_in(invocation.incoming.text), ACTIONS_AT_DESK)
