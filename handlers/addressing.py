"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.core import Show, questions
from handlers.core.actions import Answer, action_in
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import Invocation
from skat.notation.cards import looks_like_cards, split_off_cards
from skat.notation.lexicon import GAME_WORDS
from skat.notation.names import split_names
from skat.notation.talk import could_be_names, is_detail, names_a_game
from skat.notation.text import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.conversation import Conversation, exchange_answered_by
from storage.database import UnitOfWork

ANSWER = "answer to a question"
_COMMAND = re.compile(r"\s*/(\w{1,64})(?:@(\w+))?[:,]?(.*)", re.DOTALL)


async def invocation_in(work: UnitOfWork, incoming: Incoming, bot_name: str, at_desk: bool) -> Invocation | None:
    """The command in a message or button, which may be one that does not exist. None for talk."""
    text = incoming.text
    if incoming.kind is IncomingKind.TAP:
        action = action_in(text)
        if isinstance(action, Show) and action.command in COMMANDS:
            return Invocation(incoming, action.command, action.args)
        return Invocation(incoming, ANSWER if isinstance(action, Answer) else "")
    if found := _COMMAND.fullmatch(text):
        return _typed_command(incoming, found[1].lower(), (found[2] or "").lower(), found[3].strip(), bot_name)
    if incoming.replies_to_bot and (command := await _command_for_reply(work, incoming)):
        return Invocation(incoming, command, text)
    if not incoming.private or not (text.strip() or incoming.document):
        return None
    command = _command_for_plain_text(text.strip(), at_desk) if text else "import"
    return Invocation(incoming, command, "" if command == "hilfe" else text.strip())


def _typed_command(incoming: Incoming, name: str, addressee: str, args: str, bot_name: str) -> Invocation | None:
    if addressee and addressee != bot_name.lower():
        return None
    if name in COMMANDS:
        return Invocation(incoming, COMMANDS[name].name, args)
    # "/speil Kreuz mit 2" is hardly meant for another bot, and silence would lose the game.
    ours = addressee or incoming.private or names_a_game(args) or is_game(name, args) or _is_slip(name)
    return Invocation(incoming, name, args) if ours else None


async def _command_for_reply(work: UnitOfWork, reply: Incoming) -> str | None:
    if names_a_game(reply.text):
        return "spiel"
    exchange = await exchange_answered_by(work, reply.chat_id, reply.reply_to or 0)
    if exchange is None or not exchange.asked:
        return None
    question = await questions.open_question_for(Conversation(work, exchange.group_id), reply)
    names = split_names(reply.text) if question and question.key == questions.WHO_PLAYS else []
    if SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names):
        return "abend"
    answers = is_detail(reply.text) or (question and questions.typed_option(question, reply.text))
    return ANSWER if answers and reply.kind is IncomingKind.MESSAGE else None


def is_game(name: str, args: str) -> bool:
    """Such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_slip(name: str) -> bool:
    """Only swapped letters or a missing end, since "/stats" may be another bot's."""
    return len(name) > 3 and any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)


def _command_for_plain_text(text: str, at_desk: bool) -> str:
    words, cards = split_off_cards(text)
    if looks_like_cards(text) and not (cards and words.strip()):
        return "blatt"
    if not names_a_game(text) and not re.search(r"\d|\b(mit|ohne)\b", folded(text)):
        if re.match(r"(was|wie|wer|wann|warum)\b", folded(text)):
            return "regeln"
        if re.match(r"(hallo|hi|hey|moin|servus|guten|hilfe|danke)\b", folded(text)):
            return "hilfe"
    if at_desk:
        return "spiel"
    return "reizen" if text.isdecimal() and len(text) > 1 else "wert"


async def for_the_bot(work: UnitOfWork, incoming: Incoming, bot_name: str) -> Incoming | None:
    """What to store of an update, if anything."""
    if incoming.kind is IncomingKind.JOINED or await invocation_in(work, incoming, bot_name, at_desk=False):
        return incoming
    # It may have been a booking before the edit. That takes no word of the new text to find out.
    is_edit = incoming.kind is IncomingKind.EDIT
    return structs.replace(incoming, text="", document=None, mentions={}) if is_edit else None
