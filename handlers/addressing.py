"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.commands.sentences.evening_sentences import PLAYING_ON
from handlers.core import Show, questions
from handlers.core.actions import Answer, action_in
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import PLAIN, Invocation
from handlers.core.typed_answers import is_ramsch_without_player, words_completing_game
from handlers.talk.complaints import WHAT_IS_WRONG
from handlers.talk.understanding import Understanding, is_known_word, understand
from skat.notation.cards.card_names import looks_like_cards, split_off_cards
from skat.notation.game.lexicon import GAME_WORDS
from skat.notation.game.talk import (
    could_be_names,
    count_unread,
    is_about_a_game,
    is_correction,
    is_detail,
    is_strike,
    names_a_game,
    names_a_game_number,
    names_a_whole_game,
)
from skat.notation.people.names import NOBODY, Roster, split_names
from skat.notation.sentences.complaint_words import corrects_cash_entry, is_complaint
from skat.notation.spelling import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.chats import group_of
from storage.conversation import exchange_answered_by
from storage.database import UnitOfWork
from storage.store import Store

# Stands in for the command of a tap or reply that answers an open question.
ANSWER = "answer to a question"
_GREETINGS = ("hallo", "hi", "hey", "moin", "servus", "guten tag", "guten abend", "guten morgen")
_COMMAND = re.compile(r"\s*/(?P<name>\w{1,64})(?:@(?P<addressee>\w+))?[:,]?(?P<args>.*)", re.DOTALL)
_SHORTEST_MISTYPED_COMMAND = 4


async def for_the_bot(work: UnitOfWork, incoming: Incoming, bot_name: str) -> Incoming | None:
    """Returns as much of an update as has to be stored, or None if it is only talk."""
    if incoming.kind is IncomingKind.JOINED:
        return incoming
    invocation = await invocation_in(work, incoming, bot_name, at_private_table=False)
    if invocation and invocation.command == "import":
        return incoming
    # No other command reads the message that it replies to, which may be anybody's talk.
    incoming = structs.replace(incoming, replied_text="")
    if invocation:
        return incoming
    if incoming.kind is IncomingKind.EDIT:
        # It may have been a booking before the edit. That takes no word of the new text to find out.
        return structs.replace(incoming, text="", document=None, mentions={})
    return None


async def invocation_in(
    work: UnitOfWork, incoming: Incoming, bot_name: str, at_private_table: bool
) -> Invocation | None:
    """Returns the command in a message or button, which may be one that does not exist, or None for talk."""
    if incoming.kind is IncomingKind.TAP:
        return _tapped_command(incoming)
    if typed := _COMMAND.fullmatch(incoming.text):
        return await _typed_command(incoming, typed, bot_name)

    text, mentions = re.subn(rf"(?i)(?<!\w)@{re.escape(bot_name)}\b[:,]?", "", incoming.text)
    text = text.strip()
    if incoming.replies_to_bot:
        invocation = await _reply_to_booking_or_question(work, incoming, text)
        if invocation:
            return invocation
    if incoming.private:
        return await _in_private(work, incoming, text, at_private_table)
    if incoming.replies_to_bot or mentions:
        return await _said_to_the_bot(work, incoming, text, game_command="spiel", always_answers=mentions > 0)
    return None


def _tapped_command(tap: Incoming) -> Invocation:
    action = action_in(tap.text)
    if isinstance(action, Show) and action.command in COMMANDS:
        return Invocation(tap, action.command, action.args)
    if isinstance(action, Answer):
        return Invocation(tap, ANSWER)
    return Invocation(tap)


async def _typed_command(incoming: Incoming, typed: re.Match[str], bot_name: str) -> Invocation | None:
    name = typed["name"].lower()
    addressee = typed["addressee"]
    args = typed["args"].strip()
    if addressee and addressee.lower() != bot_name.lower():
        return None
    if name in COMMANDS:
        return Invocation(incoming, COMMANDS[name].name, args)
    # "/speil Kreuz mit 2" is hardly meant for another bot, and silence would lose the game.
    if names_a_game(args) or is_game(name, args) or _is_mistyped_command(name):
        return Invocation(incoming, name, args)

    sentence = f"{name.replace('_', ' ')} {args}".strip()
    understanding = await understand(sentence, NOBODY)
    if understanding.is_sure and is_known_word(folded(name)):
        return Invocation(incoming, PLAIN, sentence)
    if addressee or incoming.private:
        return Invocation(incoming, name, args)
    return None


async def _reply_to_booking_or_question(work: UnitOfWork, reply: Incoming, text: str) -> Invocation | None:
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
    if is_edit and not exchange.settled and not reply.private and is_detail(text) and not names_a_game(text):
        return Invocation(reply, ANSWER, text)  # It mends a refused answer, whose question is gone.
    if not exchange.settled or names_a_game_number(text):
        return None
    books_game = await store.lists.books_game(exchange.origin)
    if is_edit:
        return _edited_reply_to_game(reply, text, _roster_of(store)) if books_game else None
    books_cash = not books_game and bool(await store.cash.made_by(exchange.origin))
    if is_strike(text) and (books_game or books_cash):
        return Invocation(reply, "storno")
    if is_complaint(text) or (books_cash and corrects_cash_entry(text, _roster_of(store))):
        return Invocation(reply, PLAIN, text)
    if books_game and is_correction(text, _roster_of(store)):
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
        return await _reply_to_booking_or_question(store.work, reply_to_booking, objection)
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
    added = words_completing_game(asked.args, text, _roster_of(store))
    return Invocation(reply, ANSWER, added) if added else None


def _names_a_table(text: str) -> bool:
    names = split_names(text)
    return SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names)


async def _in_private(work: UnitOfWork, incoming: Incoming, text: str, at_private_table: bool) -> Invocation | None:
    """In a private chat every message is meant for the bot, so a file, cards or a bid need no command."""
    if not text:
        return Invocation(incoming, "import") if incoming.document else None
    words, cards = split_off_cards(text)
    is_game_with_cards = bool(cards and words.strip())
    if looks_like_cards(text) and (not is_game_with_cards or "drueck" in folded(text)):
        return Invocation(incoming, "blatt", text)
    could_be_a_bid = text.isdecimal() and len(text) > 1
    if could_be_a_bid and not at_private_table:
        return Invocation(incoming, "reizen", text)
    if folded(text).strip("!. ") in _GREETINGS:
        return Invocation(incoming, "hilfe")
    game_command = "spiel" if at_private_table else "wert"
    if is_game_with_cards or is_about_a_game(text):
        return Invocation(incoming, game_command, text)
    return await _said_to_the_bot(work, incoming, text, game_command, always_answers=True)


async def _said_to_the_bot(
    work: UnitOfWork, incoming: Incoming, text: str, game_command: str, always_answers: bool
) -> Invocation | None:
    """A game goes to `game_command`, unless the words around it surely ask for something else."""
    group_id = await group_of(work, incoming.chat_id)
    store = await Store.open(work, group_id)
    roster = _roster_of(store)
    mentions_a_game = names_a_game(text, roster) and not names_a_game_number(text)
    if mentions_a_game and not count_unread(text, roster) and not _may_be_a_house_rule(text, roster):
        return Invocation(incoming, game_command, text)

    understanding = await understand(text, roster)
    if mentions_a_game and not _asks_for_something_else(text, roster, understanding):
        return Invocation(incoming, game_command, text)
    if always_answers or is_complaint(text) or not await _is_chatter(understanding, store):
        return Invocation(incoming, PLAIN, text)
    return None


def _may_be_a_house_rule(text: str, roster: Roster) -> bool:
    """Tells "mit Bock und Ramsch" from a game, although it has nothing but a game's words."""
    return folded(text).startswith(("mit ", "ohne ")) and not names_a_whole_game(text, roster)


async def _is_chatter(understanding: Understanding, store: Store) -> bool:
    """A remark like "einer geht noch" asks for something only once the list is closed."""
    if not understanding.intents:
        return True
    if understanding.intents[0].meaning is not PLAYING_ON:
        return False
    latest = await store.lists.latest()
    return latest is None or not latest.closed


def _asks_for_something_else(text: str, roster: Roster, understanding: Understanding) -> bool:
    """Tells whether a sentence that mentions a game is a request rather than the game itself."""
    if understanding.intents and not names_a_whole_game(text, roster):
        return True
    if not understanding.is_sure:
        return False
    command = understanding.intents[0].command
    if command == "wert":
        # One stray word is too little to ask for the game's value.
        return count_unread(text, roster) > 1
    # A whole game in a reply is a new game, not a correction.
    return command not in ("spiel", "korrektur")


def _roster_of(store: Store) -> Roster:
    nicknames = {}
    for player in store.players:
        nicknames.update(dict.fromkeys(player.nicknames, player.id))
    return Roster(store.players.names, aliases=nicknames)


def is_game(name: str, args: str) -> bool:
    """Tells whether a game was typed as if it were a command, such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_mistyped_command(name: str) -> bool:
    """Only swapped letters or a missing last letter count, since "/stats" may be another bot's command."""
    if len(name) < _SHORTEST_MISTYPED_COMMAND:
        return False
    return any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)
