"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.core import Show, questions
from handlers.core.actions import Answer, action_in
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.request import Invocation
from skat.notation.cards import looks_like_cards, split_off_cards
from skat.notation.game.talk import could_be_names, is_correction, is_detail, is_strike, names_a_game
from skat.notation.lexicon import GAME_WORDS, LEXICON
from skat.notation.names import Roster, split_names
from skat.notation.text import folded
from skat.notation.tokens import LONGEST_LINE
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.conversation import Conversation, exchange_answered_by
from storage.database import UnitOfWork
from storage.store import Store

ANSWER = "answer to a question"
_QUESTION = re.compile(r"(was|wie|wieviel|wer|wann|warum|welche\w*|muss|darf|kann|gilt|zaehlt)\b")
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
    if incoming.replies_to_bot and (invocation := await _reply_to_bot(work, incoming)):
        return invocation
    if not incoming.private or not (text.strip() or incoming.document):
        return None
    return Invocation(incoming, *_plain_text(text.strip(), at_desk)) if text else Invocation(incoming, "import")


def _typed_command(incoming: Incoming, name: str, addressee: str, args: str, bot_name: str) -> Invocation | None:
    if addressee and addressee != bot_name.lower():
        return None
    if name in COMMANDS:
        return Invocation(incoming, COMMANDS[name].name, args)
    # "/speil Kreuz mit 2" is hardly meant for another bot, and silence would lose the game.
    ours = addressee or incoming.private or names_a_game(args) or is_game(name, args) or _is_slip(name)
    return Invocation(incoming, name, args) if ours else None


async def _reply_to_bot(work: UnitOfWork, reply: Incoming) -> Invocation | None:
    text, exchange = reply.text, await exchange_answered_by(work, reply.chat_id, reply.reply_to or 0)
    if exchange and exchange.settled and reply.kind is IncomingKind.MESSAGE:
        store = await Store.open(work, exchange.group_id)
        if await store.lists.books_game(exchange.origin):
            if is_strike(text):
                return Invocation(reply, "storno")
            if is_correction(text, Roster(store.players.names)):
                return Invocation(reply, "korrektur", text)
    if exchange is None or not exchange.asked:
        return Invocation(reply, "spiel", text) if names_a_game(text) else None
    question = await questions.open_question_for(Conversation(work, exchange.group_id), reply)
    is_option = question and questions.typed_option(question, text)
    if names_a_game(text) and not is_option:
        return Invocation(reply, "spiel", text)
    names = split_names(text) if question and question.key == questions.WHO_PLAYS else []
    if SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names):
        return Invocation(reply, "abend", text)
    return (
        Invocation(reply, ANSWER, text)
        if (is_option or is_detail(text)) and reply.kind is IncomingKind.MESSAGE
        else None
    )


def is_game(name: str, args: str) -> bool:
    """Such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_slip(name: str) -> bool:
    """Only swapped letters or a missing end, since "/stats" may be another bot's."""
    return len(name) > 3 and any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)


def _plain_text(text: str, at_desk: bool) -> tuple[str, str]:
    """The command and arguments that a private message without a command stands for."""
    (words, cards), line = split_off_cards(text), folded(text[:LONGEST_LINE])
    if looks_like_cards(text) and (not (cards and words.strip()) or re.search(r"(?i)dr(ü|ue)ck", text)):
        return "blatt", text
    spitzen = re.search(r"\b(mit|ohne) (\d+|ein|zw|drei|vier)\w*", line)
    has_game = any(word in LEXICON and LEXICON[word][0] in GAME_WORDS for word in re.findall(r"\w{3,}", line))
    is_question = line.endswith("?") or _QUESTION.match(line)
    if is_question and not has_game and (bid := re.search(r"\b\d{2,3}\b(?! aug)", line)) and not spitzen:
        return "reizen", bid[0]
    if is_question and spitzen and not has_game:
        return "reizen", spitzen[0]
    if is_question and not spitzen and not (has_game and re.search(r"wert|zaehlt|viel|bringt|kostet", line)):
        return ("wert", text) if names_a_game(text.rstrip("?")) else ("regeln", text)
    if not has_game and not spitzen and re.match(r"(hallo|hi|hey|moin|servus|guten|hilfe|danke)\b", line):
        return "hilfe", ""
    if at_desk and not is_question:
        return "spiel", text
    return "reizen" if text.isdecimal() and len(text) > 1 else "wert", text


async def for_the_bot(work: UnitOfWork, incoming: Incoming, bot_name: str) -> Incoming | None:
    """What to store of an update, if anything."""
    if incoming.kind is IncomingKind.JOINED or await invocation_in(work, incoming, bot_name, at_desk=False):
        return incoming
    # It may have been a booking before the edit. That takes no word of the new text to find out.
    is_edit = incoming.kind is IncomingKind.EDIT
    return structs.replace(incoming, text="", document=None, mentions={}) if is_edit else None
