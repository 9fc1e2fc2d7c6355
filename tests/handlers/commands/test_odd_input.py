"""Every command gets odd arguments, edits and taps, and still answers."""

import random
import re

import pytest

from bot.local_telegram import BOT, user
from handlers.commands import COMMANDS
from skat.notation.game.lexicon import LEXICON
from skat.rules import SETTINGS
from tests.strict_telegram import all_buttons

OPEN = "/abend Anna Bernd Clara"
TOURNAMENT = "/turnier Anna Bernd Clara / Emil Gerd Hans"


PLAUSIBLE_WORDS = ["Anna", "Bernd", "Clara", "Tisch 1", "gesamt", "heute", "31.2.", "1.1.0001", "2026", "zurück"]
LINKING_WORDS = ["heißt", "ist", "/"]
NUMBERS = ["0", "1", "2", "-1", "48", "9" * 30, "²", "٣", "1/0", "0,5"]
SPECIAL_CHARACTERS = ["<b>", "&", "'", '"', "%s", "{0}", "@", "\\", "\n", "\u202e", "\x00", "İ", "ß" * 40, "🃏" * 50]
FRAGMENTS = ["♣B", "♥A10K97", ":", ",", "Null", "Herz mit 1", "x" * 500]
ODD_WORDS = [*PLAUSIBLE_WORDS, *LINKING_WORDS, *NUMBERS, *SPECIAL_CHARACTERS, *FRAGMENTS, *SETTINGS]
GAME_WORDS = sorted(LEXICON)
# These take long to draw their files.
LEFT_OUT = {"statistik", "verlauf", "export", "vordruck"}
TRIED_COMMANDS = sorted(COMMANDS.keys() - LEFT_OUT) + ["s"] * 10
MESSAGES = 250
SHARE_EDITED = 0.2
APOLOGY = "schiefgegangen"


def odd_text(dice):
    words = []
    for _ in range(dice.choice([0, 1, 1, 2, 4])):
        vocabulary = dice.choice([ODD_WORDS, ODD_WORDS, GAME_WORDS])
        words.append(dice.choice(vocabulary))
    return " ".join(words)


async def tap_something(pub, dice, name, text):
    """Taps a button of the last two answers, or sends data that no button has."""
    message = dice.choice(pub.messages(BOT)[-2:])
    offered = [button.get("callback_data", "") for button in all_buttons(message)]
    odd_number = dice.choice(["0", "7", "-1", "9" * 30])
    forged = re.sub(r"\d+", odd_number, dice.choice([*offered, text]))
    data = dice.choice([*offered * 3, forged])
    if not re.search("export|verlauf", data):
        assert APOLOGY not in await pub.send(pub.telegram.tap(user(name), message, data)), data


@pytest.mark.parametrize("seed", range(3))
async def test_no_text_or_tap_ends_in_silence_or_a_traceback(pub, seed):
    dice = random.Random(seed)
    pub.telegram.admins.add("Anna")
    await pub.play(TOURNAMENT if seed % 3 == 0 else OPEN)
    for _ in range(MESSAGES):
        name = dice.choice(["Anna", "Bernd", "Wirt"])
        text = odd_text(dice)
        line = f"/{dice.choice(TRIED_COMMANDS)} {text}"
        answer = await pub.say(name, line)
        assert answer, line
        assert APOLOGY not in answer, line
        if dice.random() < SHARE_EDITED:
            edited = f"/{dice.choice(TRIED_COMMANDS)} {text} 1"
            assert APOLOGY not in await pub.edit(name, edited), edited
        for _ in range(dice.randrange(5)):
            await tap_something(pub, dice, name, text)
