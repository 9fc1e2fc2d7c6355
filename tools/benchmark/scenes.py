"""Sets up what is measured: crowds of chats, and chats with a long history."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta

from bot.delivery.pace import TELEGRAM_PACE
from tools.benchmark.stopwatch import time_all_answers
from tools.loopback import Loopback

OPEN = "/abend Anna Bernd Clara"
BOOK = "/spiel Bernd Kreuz mit 2"
BOOKED = "Bernd +36"  # part of the answer to BOOK
FILE = "send"  # the loopback notes a file as "sendPhoto" or "sendDocument"

FRESH_CHAT = -2
SMALL_CHAT = -3
LARGE_CHAT = -4
BYSTANDER_CHAT = -5

GAMES_PER_EVENING = 36
_FIRST_EVENING = date(2010, 1, 1)
_PLAYERS = ("Anna", "Bernd", "Clara")


async def burst(api: Loopback, chats: range, texts: list[str]) -> float:
    """Returns the seconds until all texts in all chats are answered, once the bot has come to rest."""
    seconds = await time_all_answers(api, chats, texts)
    await api.quiet(0.3)
    return seconds


@asynccontextmanager
async def crowd_at_tables(api: Loopback, chats: range) -> AsyncIterator[None]:
    await burst(api, chats, [OPEN])
    yield
    await api.quiet(TELEGRAM_PACE.rush_delay + 1)  # until the old keypads are gone


async def confirm(api: Loopback, chat: int, label: str, expected: str) -> None:
    """Taps a button, and waits for an answer with the `expected` text."""
    api.tap(chat, label)
    await api.until(lambda: expected in api.answers[chat][-1])


def history_file(api: Loopback, games: int, days_apart: int = 1) -> dict:
    """Offers a spreadsheet of random games for download, and returns it as a message's document."""
    chance = random.Random(games)
    rows = ["Datum;Spieler;Spiel;Spitzen;Status"]
    for number in range(games):
        evening = number // GAMES_PER_EVENING
        day = _FIRST_EVENING + timedelta(days=evening * days_apart)
        player = _PLAYERS[number % len(_PLAYERS)]
        trump = chance.choice(["Karo", "Herz", "Pik", "Kreuz", "Grand"])
        spitzen = chance.choice([1, 2, 3, -1, -2])
        outcome = chance.choice("GGGV")
        rows.append(f"{day};{player};{trump};{spitzen};{outcome}")
    name = f"history{games}"
    api.files[name] = "\n".join(rows).encode()
    return {"file_id": name, "file_unique_id": name}


async def give_history(api: Loopback, chat: int, games: int, days_apart: int = 1) -> None:
    """Imports that many games, and opens an evening."""
    await api.ask(chat, "/import", document=history_file(api, games, days_apart))
    await confirm(api, chat, "Übernehmen", expected="übernommen")
    await api.ask(chat, OPEN)
