"""`make bench`: the real process beside a bare echo bot, on loopback with 50 ms latency. Linux only."""

import asyncio
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median

from bot.delivery.outbox import TELEGRAM_PACE
from handlers.values.hand import advice_on
from skat.auction import Seat
from skat.cards import DECK
from skat.notation.hands import HandQuestion
from skat.rules import DEFAULT_RULES
from tools.loopback import SKATBOT, Loopback, loopback

LATENCY = 0.05
ECHO = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))
OPEN, BOOK = "/abend Anna Bernd Clara", "/spiel Bernd Kreuz mit 2"
BYSTANDER, FRESH, SMALL, LARGE = -5, -2, -3, -4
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


async def timed_tap(api: Loopback, chat: int, label: str) -> float:
    await api.quiet(2.5 * LATENCY)
    start, toasts = time.perf_counter(), api.toasts
    api.tap(chat, label)
    await api.until(lambda: api.toasts > toasts)
    return time.perf_counter() - start


async def in_turns(one: tuple, other: tuple, rounds: int = 36) -> list[float]:
    """Alternating, so that both see the same machine."""
    pairs = [(await timed(*one), await timed(*other)) for _ in range(rounds)]
    return [median(times) for times in zip(*pairs, strict=True)]


async def until_all_answered(api: Loopback, chats: range, texts: list[str]) -> float:
    goal = sum(len(api.answers[chat]) for chat in chats) + len(chats) * len(texts)
    start = time.perf_counter()
    for text in texts:
        for chat in chats:
            api.say(chat, text)
    while sum(len(api.answers[chat]) for chat in chats) < goal:
        await asyncio.sleep(0.01)
    return time.perf_counter() - start


async def burst(api: Loopback, chats: range, texts: list[str]) -> float:
    seconds = await until_all_answered(api, chats, texts)
    await api.quiet(0.3)
    return seconds


@asynccontextmanager
async def crowd_at_tables(api: Loopback, chats: range) -> AsyncIterator[None]:
    await burst(api, chats, [OPEN])
    yield
    await api.quiet(TELEGRAM_PACE.rush_delay + 1)  # until the old keypads are gone


async def six_games_each(api: Loopback, chats: range) -> float:
    async with crowd_at_tables(api, chats):
        return await burst(api, chats, [BOOK] * 6)


async def start_time(command: tuple[str, ...], database: Path) -> float:
    async with loopback(LATENCY) as api:
        start = time.perf_counter()
        async with api.polling(*command, database=database):
            return time.perf_counter() - start


def history_file(api: Loopback, games: int) -> dict:
    """Evenings of 36 games, one a day."""
    chance, first = random.Random(games), date(2010, 1, 1)
    rows = ["Datum;Spieler;Spiel;Spitzen;Status"] + [
        f"{first + timedelta(game // 36)};{('Anna', 'Bernd', 'Clara')[game % 3]};"
        f"{chance.choice(['Karo', 'Herz', 'Pik', 'Kreuz', 'Grand'])};{chance.choice([1, 2, 3, -1, -2])};"
        f"{chance.choice('GGGV')}"
        for game in range(games)
    ]
    api.files[name := f"history{games}"] = "\n".join(rows).encode()
    return {"file_id": name, "file_unique_id": name}


async def confirmed(api: Loopback, chat: int, label: str, answer: str) -> None:
    api.tap(chat, label)
    await api.until(lambda: answer in api.answers[chat][-1])


async def give_history(api: Loopback, chat: int, games: int) -> None:
    await api.ask(chat, "/import", document=history_file(api, games))
    await confirmed(api, chat, "Übernehmen", "übernommen")
    await api.ask(chat, OPEN)


async def delay_during(api: Loopback, what: str, work: Awaitable[object], alone: float, chat: int = BYSTANDER) -> None:
    """Books one game after another for as long as the work takes, and reports the slowest."""
    working, times = asyncio.ensure_future(work), []
    while not working.done() or not times:
        start, seen = time.perf_counter(), len(api.answers[chat])
        api.say(chat, BOOK)
        await api.until(lambda seen=seen: any("Bernd +36" in answer for answer in api.answers[chat][seen:]))
        times.append(time.perf_counter() - start)
        await asyncio.sleep(0.1)
    await working
    report(f"ms more beside {what}", f"slowest of {len(times)}", (max(times) - alone) * 1000, 250)


async def isolation(api: Loopback, alone: float) -> None:
    document, chats = history_file(api, 24_000), range(-24, -20)
    previews = asyncio.gather(*(api.ask(chat, "/import", document=document) for chat in chats))
    await asyncio.sleep(0.3)
    api.say(BYSTANDER, "/verlauf")
    await delay_during(api, "4 imports and own picture", previews, alone)
    await delay_during(api, "booking an import", confirmed(api, chats[0], "Übernehmen", "übernommen"), alone)
    await api.ask(chats[0], "/abend Anne Bernd Clara")

    async def asked_and_confirmed(text: str, label: str, answer: str) -> None:
        await api.ask(chats[0], text)
        await confirmed(api, chats[0], label, answer)

    merging = asked_and_confirmed("/spieler Anna ist Anne", "Zusammenlegen", "zusammengelegt")
    await delay_during(api, "merging 24,000 games", merging, alone)
    await delay_during(api, "erasing them", asked_and_confirmed("/loeschen", "Endgültig", "gelöscht"), alone)
    crowd = range(-450, -400)
    async with crowd_at_tables(api, crowd):
        await delay_during(api, "300 bookings in 50 chats", until_all_answered(api, crowd, [BOOK] * 6), alone)


async def stop_and_resume(api: Loopback, bot, database: Path, alone: float) -> None:
    api.say(LARGE, "/export pdf gesamt")
    await asyncio.sleep(2)
    start = time.perf_counter()
    bot.terminate()
    await bot.wait()
    report("SIGTERM during a long export, s", "", time.perf_counter() - start, 5)
    async with api.polling(*SKATBOT, database=database):
        await delay_during(api, "its resumption", asyncio.sleep(5), alone)


async def against_echo(api: Loopback, folder: Path) -> None:
    async with loopback(LATENCY) as echo, echo.polling(*ECHO, database=folder / "unused"):
        await api.ask(-1, OPEN)
        compare("booking / echo", *await in_turns((api, -1, BOOK, "Bernd +36"), (echo, -1, BOOK)), 1.15)
        taps = [(await timed_tap(api, -1, ("Herz", "Pik")[n % 2]), await timed(echo, -1, BOOK)) for n in range(36)]
        compare("keypad tap, until its toast / echo", *map(median, zip(*taps, strict=True)), 1.15)
        ours = median([await six_games_each(api, range(first, first + 50)) for first in (-150, -250, -350)])
        theirs = await six_games_each(echo, range(-150, -100))
        report(
            "300 bookings in 50 chats: echo / bot", f"{theirs:.1f} s / {ours:.1f} s", theirs / ours, 6, at_least=True
        )


async def memory(api: Loopback, bot) -> None:
    sizes = []
    for first in range(-10_000, -7_000, 500):
        await burst(api, range(first, first + 500), [OPEN, BOOK, "/wert Herz mit 2", "/stand"])
        sizes.append(megabytes(bot))
    report("memory before drawing, MB", "after 12,000 updates", max(sizes), 80)
    report("growth over 1,500 more chats, MB", f"{sizes[2]:.1f} MB → {sizes[-1]:.1f} MB", sizes[-1] - sizes[2], 1.5)


async def history(api: Loopback) -> None:
    await api.ask(FRESH, OPEN)
    await give_history(api, LARGE, 100_000)
    for text, expected in (
        (BOOK, "Bernd +36"),
        ("/stand gesamt", "Clara"),
        ("/saison", "Clara"),
        ("/kassenbuch", "Bestand"),
    ):
        times = await in_turns((api, LARGE, text, expected), (api, FRESH, text, expected))
        compare(f"{text.split(' Bernd')[0]}: 100,000 games / none", *times, 1.25)


async def growth(api: Loopback) -> None:
    await give_history(api, SMALL, 10_000)
    for text in ("/statistik", "/export csv gesamt", "/export xlsx gesamt", "/export pdf gesamt"):
        await timed(api, SMALL, text, "send")  # loads the libraries
        # The same number of games on both sides, one within the other, since a machine's speed drifts.
        times = [await timed(api, chat, text, "send") for chat in [SMALL] * 5 + [LARGE] + [SMALL] * 5]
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
            await api.ask(BYSTANDER, OPEN)
            alone = median([await timed(api, BYSTANDER, BOOK) for _ in range(9)])
            await isolation(api, alone)
            await history(api)
            await growth(api)
            await stop_and_resume(api, bot, database, alone)
    hands()
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    asyncio.run(main())
