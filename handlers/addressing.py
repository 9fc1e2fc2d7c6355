"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.commands.sentences.evening_sentences import PLAYING_ON
from handlers.core import Show
from handlers.core.actions import Answer, action_in
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import PLAIN, Invocation
from handlers.talk.understanding import Understanding, is_known_word, understand
from handlers.typed_replies import ANSWER, reply_to_booking_or_question, roster_of
from skat.notation.cards.card_names import looks_like_cards, split_off_cards
from skat.notation.game.lexicon import GAME_WORDS
from skat.notation.game.talk import (
    count_unread,
    is_about_a_game,
    names_a_game,
    names_a_game_number,
    names_a_whole_game,
)
from skat.notation.people.names import NOBODY, Roster
from skat.notation.sentences.complaint_words import is_complaint
from skat.notation.spelling import folded
from storage.chats import group_of
from storage.database import UnitOfWork
from storage.store import Store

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
        invocation = await reply_to_booking_or_question(work, incoming, text)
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
    roster = roster_of(store)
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


def is_game(name: str, args: str) -> bool:
    """Tells whether a game was typed as if it were a command, such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_mistyped_command(name: str) -> bool:
    """Only swapped letters or a missing last letter count, since "/stats" may be another bot's command."""
    if len(name) < _SHORTEST_MISTYPED_COMMAND:
        return False
    return any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)
