"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.core import Show, questions
from handlers.core.actions import Answer, action_in
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import PLAIN, Invocation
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
    names_a_number,
    names_a_whole_game,
)
from skat.notation.people.names import NOBODY, Roster, split_names
from skat.notation.spelling import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.chats import group_of
from storage.conversation import Conversation, Exchange, exchange_answered_by
from storage.database import UnitOfWork
from storage.store import Store

ANSWER = "answer to a question"
_GREETINGS = ("hallo", "hi", "hey", "moin", "servus", "guten tag", "guten abend", "guten morgen")
_COMMAND = re.compile(r"\s*/(\w{1,64})(?:@(\w+))?[:,]?(.*)", re.DOTALL)


async def invocation_in(
    work: UnitOfWork, incoming: Incoming, bot_name: str, at_private_table: bool
) -> Invocation | None:
    """The command in a message or button, which may be one that does not exist. None for talk."""
    if incoming.kind is IncomingKind.TAP:
        action = action_in(incoming.text)
        if isinstance(action, Show) and action.command in COMMANDS:
            return Invocation(incoming, action.command, action.args)
        return Invocation(incoming, ANSWER if isinstance(action, Answer) else "")
    if found := _COMMAND.fullmatch(incoming.text):
        return await _typed_command(incoming, found[1].lower(), (found[2] or "").lower(), found[3].strip(), bot_name)
    text, mentions = re.subn(rf"(?i)(?<!\w)@{re.escape(bot_name)}\b[:,]?", "", incoming.text)
    text = text.strip()
    if incoming.replies_to_bot and (invocation := await _reply_to_booking_or_question(work, incoming, text)):
        return invocation
    if incoming.private:
        return await _in_private(work, incoming, text, at_private_table)
    if not incoming.replies_to_bot and not mentions:
        return None
    return await _said_to_the_bot(work, incoming, text, "spiel", always_answers=bool(mentions))


async def _typed_command(incoming: Incoming, name: str, addressee: str, args: str, bot_name: str) -> Invocation | None:
    if addressee and addressee != bot_name.lower():
        return None
    if name in COMMANDS:
        return Invocation(incoming, COMMANDS[name].name, args)
    # "/speil Kreuz mit 2" is hardly meant for another bot, and silence would lose the game.
    if names_a_game(args) or is_game(name, args) or _is_slip(name):
        return Invocation(incoming, name, args)
    sentence = f"{name.replace('_', ' ')} {args}".strip()
    if (await understand(sentence, NOBODY)).is_sure and is_known_word(folded(name)):
        return Invocation(incoming, PLAIN, sentence)
    return Invocation(incoming, name, args) if addressee or incoming.private else None


async def _reply_to_booking_or_question(work: UnitOfWork, reply: Incoming, text: str) -> Invocation | None:
    exchange = await exchange_answered_by(work, reply.chat_id, reply.reply_to or 0)
    if exchange is None:
        return None
    if exchange.asked:
        return await _answer_in_words(work, exchange, reply, text)
    if not exchange.settled or reply.kind is not IncomingKind.MESSAGE or names_a_number(text):
        return None
    store = await Store.open(work, exchange.group_id)
    books_game = await store.lists.books_game(exchange.origin)
    if is_strike(text) and (books_game or await store.cash.made_by(exchange.origin)):
        return Invocation(reply, "storno")
    return Invocation(reply, "korrektur", text) if books_game and is_correction(text, _roster_of(store)) else None


async def _answer_in_words(work: UnitOfWork, exchange: Exchange, reply: Incoming, text: str) -> Invocation | None:
    question = await questions.open_question_for(Conversation(work, exchange.group_id), reply)
    is_option = question and questions.typed_option(question, text)
    if names_a_game(text) and not is_option:
        return None
    names = split_names(text) if question and question.key == questions.WHO_PLAYS else []
    if SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names):
        return Invocation(reply, "abend", text)
    is_answer = (is_option or is_detail(text)) and reply.kind is IncomingKind.MESSAGE
    return Invocation(reply, ANSWER, text) if is_answer else None


async def _in_private(work: UnitOfWork, incoming: Incoming, text: str, at_private_table: bool) -> Invocation | None:
    if not text:
        return Invocation(incoming, "import") if incoming.document else None
    words, cards = split_off_cards(text)
    names_the_game = bool(cards and words.strip())
    if looks_like_cards(text) and (not names_the_game or "drueck" in folded(text)):
        return Invocation(incoming, "blatt", text)
    if text.isdecimal() and len(text) > 1 and not at_private_table:
        return Invocation(incoming, "reizen", text)
    if folded(text).strip("!. ") in _GREETINGS:
        return Invocation(incoming, "hilfe")
    for_a_game = "spiel" if at_private_table else "wert"
    if names_the_game or is_about_a_game(text):
        return Invocation(incoming, for_a_game, text)
    return await _said_to_the_bot(work, incoming, text, for_a_game, always_answers=True)


async def _said_to_the_bot(
    work: UnitOfWork, incoming: Incoming, text: str, for_a_game: str, always_answers: bool
) -> Invocation | None:
    """A game goes to the command `for_a_game`, unless the words around it surely ask for something else."""
    roster = _roster_of(await Store.open(work, await group_of(work, incoming.chat_id)))
    is_a_game = names_a_game(text, roster) and not names_a_number(text)
    if is_a_game and not count_unread(text, roster):
        return Invocation(incoming, for_a_game, text)
    understanding = await understand(text, roster)
    is_a_game &= not understanding.intents or names_a_whole_game(text, roster)
    if is_a_game and not _asks_for_more(understanding, count_unread(text, roster)):
        return Invocation(incoming, for_a_game, text)
    return Invocation(incoming, PLAIN, text) if understanding.intents or always_answers else None


def _asks_for_more(understanding: Understanding, unread_words: int) -> bool:
    """A whole game in a reply is a new game, and one stray word is too little to ask for its value."""
    command = understanding.intents[0].command if understanding.is_sure else "spiel"
    return command not in ("spiel", "korrektur") and (command != "wert" or unread_words > 1)


def _roster_of(store: Store) -> Roster:
    nicknames = {nickname: player.id for player in store.players for nickname in player.nicknames}
    return Roster(store.players.names, aliases=nicknames)


def is_game(name: str, args: str) -> bool:
    """Such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_slip(name: str) -> bool:
    """Only swapped letters or a missing end, since "/stats" may be another bot's."""
    return len(name) > 3 and any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)


async def for_the_bot(work: UnitOfWork, incoming: Incoming, bot_name: str) -> Incoming | None:
    """What to store of an update, if anything."""
    if incoming.kind is IncomingKind.JOINED:
        return incoming
    invocation = await invocation_in(work, incoming, bot_name, at_private_table=False)
    if invocation and invocation.command == "import":
        return incoming
    # No other command reads the message that it replies to, which may be anybody's talk.
    incoming = structs.replace(incoming, replied_text="")
    if invocation:
        return incoming
    # It may have been a booking before the edit. That takes no word of the new text to find out.
    is_edit = incoming.kind is IncomingKind.EDIT
    return structs.replace(incoming, text="", document=None, mentions={}) if is_edit else None
