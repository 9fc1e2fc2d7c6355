"""Decides which round an update works on: its own chat's, a private table's, or those that a player may look at."""

from dataclasses import dataclass

from handlers.addressing import invocation_in
from handlers.club.private_keeping import list_id_in_link
from handlers.commands import ACTIONS_AT_PRIVATE_TABLE, COMMANDS
from handlers.core import questions
from handlers.core.actions import action_in
from handlers.core.incoming import Incoming
from handlers.core.request import PLAIN, Invocation
from handlers.typed_replies import ANSWER
from storage.chats import keeps_books, rounds_of_account
from storage.conversation import Conversation
from storage.database import UnitOfWork
from storage.private_tables import PrivateTable, as_private_table, private_table_of


@dataclass(frozen=True)
class Scope:
    """What an update reaches beyond its own chat. Telegram has not yet been asked whether the sender is a member."""

    private_table: PrivateTable | None = None
    rounds: tuple[int, ...] = ()  # the groups in which the sender is a linked player
    is_guest: bool = False  # the operator has not allowed this chat itself

    @property
    def reaches_a_round(self) -> bool:
        return self.private_table is not None or bool(self.rounds)


async def scope_of(work: UnitOfWork, incoming: Incoming, bot_name: str, allowed_chats: frozenset[int]) -> Scope:
    """An update from a group costs no query here. Without `allowed_chats`, every chat is allowed."""
    if not incoming.private:
        return Scope()
    if private_table := await _private_table_for(work, incoming, bot_name):
        return Scope(private_table)
    if await keeps_books(work, incoming.chat_id):
        return Scope()
    chat_by_group = await rounds_of_account(work, incoming.sender.id)
    if not allowed_chats:
        return Scope(rounds=tuple(chat_by_group))
    rounds = tuple(group for group, chat in chat_by_group.items() if allowed_chats & {group, chat})
    return Scope(rounds=rounds, is_guest=incoming.chat_id not in allowed_chats)


async def _private_table_for(work: UnitOfWork, incoming: Incoming, bot_name: str) -> PrivateTable | None:
    """Returns the table that this private chat keeps, if the update is about that table."""
    if list_id := list_id_in_link(incoming):
        return await as_private_table(work, list_id)
    private_table = await private_table_of(work, incoming.chat_id)
    if private_table is None:
        return None
    invocation = await invocation_in(work, incoming, bot_name, at_private_table=True) or Invocation(incoming)
    if await _is_about_table(work, invocation, private_table):
        return private_table
    return None


async def _is_about_table(work: UnitOfWork, invocation: Invocation, private_table: PrivateTable) -> bool:
    if invocation.command == ANSWER:
        conversation = Conversation(work, private_table.group_id)
        question = await questions.open_question_for(conversation, invocation.incoming)
        return question is not None
    if invocation.command in COMMANDS:
        return COMMANDS[invocation.command].at_private_table
    if invocation.command == PLAIN:
        return True
    return isinstance(action_in(invocation.incoming.text), ACTIONS_AT_PRIVATE_TABLE)
