"""`make bench`: the real process beside a bare echo bot, on loopback with 50 ms latency. Linux only."""

import asyncio
import random
import re
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median

from handlers.values.hand import advice_on
from skat.auction import Seat
from skat.cards import DECK
from skat.notation.hands import HandQuestion
from skat.rules import DEFAULT_RULES
from tools.loopback import SKATBOT, Loopback, loopback

LATENCY = 0.05
ECHO = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))
OPEN, BOOK = "/abend Anna Bernd Clara", "/spiel Bernd Kreuz mit 2"
missed = []


def report(what: str, figures: str, value: float, limit: float, at_least: bool = False) -> None:
    met = value >= limit if at_least else value <= limit
    missed.extend([] if met else [what])
    print(
        f"{what:40} {figures:28} {value:7.2f} {'≥' if at_least else '≤'} {limit:<5g} {'ok' if met else 'MISSED'}",
        flush=True,
    )


def compare(what: str, ours: float, other: float, limit: float) -> None:
    report(what, f"{ours * 1000:.0f} ms / {other * 1000:.0f} ms", ours / other, limit)


def megabytes(process) -> float:
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def timed(api: Loopback, chat: int, text: str, expected: str = "") -> float:
    await api.quiet(2.5 * LATENCY)
    start = time.perf_counter()
    answer = await api.ask(chat, text)
    if expected not in answer:
        sys.exit(f"{text} was answered with {answer}")
    return time.perf_counter() - start


async def in_turns(one: tuple, other: tuple, rounds: int = 36) -> list[float]:
    """Alternating, so that both see the same machine."""
    pairs = [(await timed(*one), await timed(*other)) for _ in range(rounds)]
    return [median(times) for times in zip(*pairs, strict=True)]


async def burst(api: Loopback, chats: range, texts: list[str]) -> float:
    goal = sum(len(api.answers[chat]) for chat in chats) + len(chats) * len(texts)
    start = time.perf_counter()
    for text in texts:
        for chat in chats:
            api.say(chat, text)
    while sum(len(api.answers[chat]) for chat in chats) < goal:
        await asyncio.sleep(0.01)
    seconds = time.perf_counter() - start
    await api.quiet(0.3)
    return seconds


async def start_time(command: tuple[str, ...], database: Path) -> float:
    async with loopback(LATENCY) as api:
        start = time.perf_counter()
        async with api.polling(*command, database=database):
            return time.perf_counter() - start


async def give_history(api: Loopback, chat: int, games: int) -> None:
    """Through /import, as evenings of 36 games, one a day."""
    chance, first = random.Random(games), date(2010, 1, 1)
    rows = ["Datum;Spieler;Spiel;Spitzen;Status"] + [
        f"{first + timedelta(game // 36)};{('Anna', 'Bernd', 'Clara')[game % 3]};"
        f"{chance.choice(['Karo', 'Herz', 'Pik', 'Kreuz', 'Grand'])};{chance.choice([1, 2, 3, -1, -2])};"
        f"{chance.choice('GGGV')}"
        for game in range(games)
    ]
    api.files["history"] = "\n".join(rows).encode()
    document = {"file_id": "history", "file_unique_id": "history"}
    await api.ask(chat, "/import", document=document)
    api.tap_first_button(chat)
    await api.until(lambda: "übernommen" in api.answers[chat][-1])
    await api.ask(chat, OPEN)


async def against_echo(api: Loopback, folder: Path) -> None:
    async with loopback(LATENCY) as echo, echo.polling(*ECHO, database=folder / "unused"):
        await api.ask(-1, OPEN)
        compare("booking / echo", *await in_turns((api, -1, BOOK, "Bernd +36"), (echo, -1, BOOK)), 1.25)
        chats = range(-150, -100)
        await burst(api, chats, [OPEN])
        ours, theirs = await burst(api, chats, [BOOK] * 10), await burst(echo, chats, [BOOK] * 10)
        report(
            "500 bookings in 50 chats: echo / bot", f"{theirs:.1f} s / {ours:.1f} s", theirs / ours, 4, at_least=True
        )


async def memory(api: Loopback, bot) -> None:
    sizes = []
    for first in range(-10_000, -7_000, 500):
        await burst(api, range(first, first + 500), [OPEN, BOOK, "/wert Herz mit 2", "/stand"])
        sizes.append(megabytes(bot))
    report("memory before drawing, MB", "after 12,000 updates", max(sizes), 80)
    report("growth over 1,500 more chats, MB", f"{sizes[2]:.1f} MB → {sizes[-1]:.1f} MB", sizes[-1] - sizes[2], 1.5)


async def history(api: Loopback) -> None:
    fresh, small, large = -2, -3, -4
    await api.ask(fresh, OPEN)
    await give_history(api, small, 10_000)
    await give_history(api, large, 100_000)
    for text, expected in (
        (BOOK, "Bernd +36"),
        ("/stand gesamt", "Clara"),
        ("/saison", "Clara"),
        ("/kassenbuch", "Bestand"),
    ):
        times = await in_turns((api, large, text, expected), (api, fresh, text, expected))
        compare(f"{text.split(' Bernd')[0]}: 100,000 games / none", *times, 1.25)
    for text in ("/statistik", "/export csv gesamt", "/export xlsx gesamt", "/export pdf gesamt"):
        await timed(api, fresh, text, "send")  # loads the libraries
        # The same number of games on both sides, one within the other, since a machine's speed drifts.
        times = [await timed(api, chat, text, "send") for chat in [small] * 5 + [large] + [small] * 5]
        many = times.pop(5)
        # Ten times the games, and a fifth more for the noise that remains.
        compare(f"{text}: 100,000 / 10,000", many, mean(times), 12)


def hands() -> None:
    chance, times = random.Random(1), []
    advice_on(HandQuestion(list(DECK[:10])), DEFAULT_RULES)  # loads numpy
    for _ in range(100):
        start = time.process_time()
        advice_on(HandQuestion(chance.sample(DECK, 10), chance.choice(list(Seat))), DEFAULT_RULES)
        times.append(time.process_time() - start)
    report("/blatt, slowest of 100 hands, ms of CPU", f"median {median(times) * 1000:.0f} ms", max(times) * 1000, 200)


async def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        database = Path(name, "bench.db")
        starts = [(await start_time(SKATBOT, database), await start_time(ECHO, database)) for _ in range(5)]
        compare("start / echo", *(median(times) for times in zip(*starts, strict=True)), 3)
        async with loopback(LATENCY) as api, api.polling(*SKATBOT, database=database) as bot:
            await against_echo(api, Path(name))
            await memory(api, bot)
            await history(api)
    hands()
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    asyncio.run(main())
