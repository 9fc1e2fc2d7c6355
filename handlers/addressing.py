"""Tells what is meant for the bot from ordinary talk, before anything is stored."""

import re

from handlers.commands import COMMANDS
from handlers.core import questions
from handlers.core.messages import Incoming, Kind
from handlers.core.turn import Request
from handlers.evening.lists import WHO_PLAYS
from skat.notation.cards import looks_like_cards, split_off_cards
from skat.notation.lexicon import GAME_WORDS
from skat.notation.names import split_names
from skat.notation.talk import could_be_names, is_detail, names_a_game
from skat.notation.text import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

PLAIN_TEXT = "plain text"
_COMMAND = re.compile(r"\s*/(\w{1,64})(?:@(\w+))?[:,]?(.*)", re.DOTALL)


def request_in(incoming: Incoming, bot_name: str) -> Request | None:
    """The command in a message, which may be one that does not exist. None for talk and other bots' commands."""
    text = incoming.text
    if found := _COMMAND.fullmatch(text):
        name, addressee, args = found[1].lower(), (found[2] or "").lower(), found[3].strip()
        if addressee and addressee != bot_name.lower():
            return None
        if name in COMMANDS:
            return Request(incoming, COMMANDS[name].name, args)
        # "/speil Kreuz mit 2" is hardly meant for another bot, and silence would lose the game.
        ours = addressee or incoming.private or names_a_game(args) or is_game(name, args) or _is_slip(name)
        return Request(incoming, name, args) if ours else None
    if incoming.quoted_answer is not None:
        if names_a_game(text):
            return Request(incoming, "spiel", text)
        names = split_names(text) if WHO_PLAYS in incoming.quoted_answer else []
        if SMALLEST_TABLE <= len(names) <= LARGEST_TABLE and could_be_names(names):
            return Request(incoming, "abend", text)
        if incoming.kind is Kind.MESSAGE and incoming.quoted_answer.startswith(questions.MARK) and is_detail(text):
            return Request(incoming, questions.TYPED, text.strip())
    if incoming.private and incoming.document and not text:
        return Request(incoming, "import")
    return Request(incoming, PLAIN_TEXT, text.strip()) if incoming.private and text.strip() else None


def is_game(name: str, args: str) -> bool:
    """Such as "/ramsch Kalle 68"."""
    return name.capitalize() in GAME_WORDS and names_a_game(f"{name} {args}")


def _is_slip(name: str) -> bool:
    """Only swapped letters or a missing end, since "/stats" may be another bot's."""
    return len(name) > 3 and any(sorted(name) == sorted(known) or name == known[:-1] for known in COMMANDS)


def command_for_plain_text(text: str, at_desk: bool) -> str:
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


def for_the_bot(incoming: Incoming, bot_name: str) -> Incoming | None:
    """What to store of an update, if anything."""
    if incoming.kind not in (Kind.MESSAGE, Kind.EDIT) or request_in(incoming, bot_name):
        return incoming
    if incoming.kind is Kind.EDIT:
        # It may have been a booking before the edit. That takes no word of the new text to find out.
        return Incoming(
            Kind.EDIT, incoming.chat_id, incoming.sender, incoming.at, "", incoming.message_id, incoming.thread_id
        )
    return None
