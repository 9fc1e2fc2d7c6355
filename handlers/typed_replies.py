"""Reads a reply without a command: as the answer to a question, or as an objection to a booking."""

from msgspec import structs

from handlers.core import questions
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import PLAIN, Invocation
from handlers.core.typed_answers import is_ramsch_without_player, words_completing_game
from handlers.talk.complaints import WHAT_IS_WRONG
from skat.notation.game.talk import (
    could_be_names,
    count_unread,
    is_about_a_game,
    is_correction,
    is_detail,
    is_strike,
    names_a_game,
    names_a_game_number,
)
from skat.notation.people.name_splitting import split_names
from skat.notation.people.names import Roster
from skat.notation.sentences.complaint_words import corrects_cash_entry, is_complaint
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.chats import group_of
from storage.conversation import exchange_answered_by
from storage.database import UnitOfWork
from storage.store import Store

# Stands in for the command of a tap or reply that answers an open question.
ANSWER = "answer to a question"


async def reply_to_booking_or_question(work: UnitOfWork, reply: Incoming, text: str) -> Invocation | None:
    exchange = await exchange_answered_by(work, reply.chat_id, reply.reply_to or 0)
    group_id = exchange.group_id if exchange else await group_of(work, reply.chat_id)
    store = await Store.open(work, group_id)
    is_edit = reply.kind is IncomingKind.EDIT
    if is_edit and await store.lists.made_by(reply.origin):
        return None  # The reply has booked a game of its own, which the edit corrects.
    if exchange is None:
        asks_about_an_edit = await questions.open_question_for(store.conversation, reply) is not None
        return await _answer_in_words(store, reply, text) if asks_about_an_edit else None
    if exchange.asked:
        return await _answer_in_words(store, reply, text)
    if not exchange.settled:
        mends_refused_answer = is_edit and not reply.private and is_detail(text) and not names_a_game(text)
        return Invocation(reply, ANSWER, text) if mends_refused_answer else None
    if names_a_game_number(text):
        return None
    books_game = await store.lists.books_game(exchange.origin)
    if is_edit:
        return _edited_reply_to_game(reply, text, roster_of(store)) if books_game else None
    books_cash = not books_game and bool(await store.cash.made_by(exchange.origin))
    if is_strike(text) and (books_game or books_cash):
        return Invocation(reply, "storno")
    if is_complaint(text) or (books_cash and corrects_cash_entry(text, roster_of(store))):
        return Invocation(reply, PLAIN, text)
    if books_game and is_correction(text, roster_of(store)):
        return Invocation(reply, "korrektur", text)
    return None


def _edited_reply_to_game(reply: Incoming, text: str, roster: Roster) -> Invocation | None:
    """An edited part of a game, such as "mit 3" or "Clara 70", can only mean the booked one. `edits` asks first."""
    if names_a_game(text, roster):
        return None
    is_part_of_a_game = is_about_a_game(text) and not count_unread(text, roster)
    if is_part_of_a_game or is_correction(text, roster):
        return Invocation(reply, "korrektur", text)
    return None


async def _answer_in_words(store: Store, reply: Incoming, text: str) -> Invocation | None:
    """Reads a reply to a question as one of its options, as a detail of the game, or as the names of who plays."""
    question = await questions.open_question_for(store.conversation, reply)
    is_option = question is not None and questions.is_answered_by(question, text)
    if question and question.key == WHAT_IS_WRONG and not is_option:
        reply_to_booking = structs.replace(reply, reply_to=question.invocation.incoming.reply_to)
        # The complaint has objected already, so a whole game corrects the booking rather than being a new one.
        objection = f"nein, {text}" if names_a_game(text) or is_detail(text) else text
        return await reply_to_booking_or_question(store.work, reply_to_booking, objection)
    if names_a_game(text) and not is_option:
        return _game_as_answer(store, question, reply, text) if question else None
    if question and question.key == questions.WHO_PLAYS and _names_a_table(text):
        return Invocation(reply, "abend", text)
    if is_option or is_detail(text):
        return Invocation(reply, ANSWER, text)
    if question and is_ramsch_without_player(question.invocation.args) and is_about_a_game(text):
        return _game_as_answer(store, question, reply, text)  # as "Clara 68" is
    return None


def _game_as_answer(store: Store, question: questions.OpenQuestion, reply: Incoming, text: str) -> Invocation | None:
    """A game in reply to a question is a new one, unless its sender completes the game that he was asked about."""
    asked = question.invocation
    is_about_own_game = asked.command == "spiel" and asked.incoming.sender.id == reply.sender.id
    if not is_about_own_game or question.key == questions.WHO_PLAYS:
        return None
    added = words_completing_game(asked.args, text, roster_of(store))
    return Invocation(reply, ANSWER, added) if added else None


def _names_a_table(text: str) -> bool:
    names = split_names(text)
    return SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names)


def roster_of(store: Store) -> Roster:
    nicknames = {}
    for player in store.players:
        nicknames.update(dict.fromkeys(player.nicknames, player.id))
    return Roster(store.players.names, aliases=nicknames)
