"""`make bench`: the real process beside a bare echo bot, on loopback with 50 ms latency. Linux only.

`python -m tools.benchmark heavy start` runs only the parts named. Each part has a bot and a database of its own.
"""

import argparse
import asyncio
import compileall
import random
import re
import sys
import tempfile
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median

from bot.delivery.pace import TELEGRAM_PACE
from handlers.values.hand_advice import advice_on
from handlers.wording.causes import EXAMPLE_HAND
from skat.auction import Seat
from skat.cards import DECK
from skat.notation.cards.hand_question import HandQuestion
from skat.rules import DEFAULT_RULES
from tools.loopback import SKATBOT, Loopback, loopback

LATENCY = 0.05
ECHO = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))
OPEN, BOOK = "/abend Anna Bernd Clara", "/spiel Bernd Kreuz mit 2"
BYSTANDER, FRESH, SMALL, LARGE = -5, -2, -3, -4
TEN_YEARS = 520 * 36
HEAVY_QUESTIONS = ("/statistik", "/verlauf gesamt", "/rueckblick")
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


def megabytes(pid: int, measure: str) -> float:
    """The measure is "Rss", or "Pss", which counts shared pages only once across processes."""
    sizes = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.search(rf"^{measure}:\s+(\d+)", sizes, re.MULTILINE)[1]) / 1024


def with_descendants(pid: int) -> list[int]:
    family = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            family += with_descendants(int(child))
    return family


@asynccontextmanager
async def running(command: tuple[str, ...], database: Path) -> AsyncIterator[tuple[Loopback, Process]]:
    async with loopback(LATENCY) as api, api.polling(*command, database=database) as process:
        yield api, process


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


def history_file(api: Loopback, games: int, days_apart: int = 1) -> dict:
    """Evenings of 36 games."""
    chance, first = random.Random(games), date(2010, 1, 1)
    rows = ["Datum;Spieler;Spiel;Spitzen;Status"] + [
        f"{first + timedelta(game // 36 * days_apart)};{('Anna', 'Bernd', 'Clara')[game % 3]};"
        f"{chance.choice(['Karo', 'Herz', 'Pik', 'Kreuz', 'Grand'])};{chance.choice([1, 2, 3, -1, -2])};"
        f"{chance.choice('GGGV')}"
        for game in range(games)
    ]
    api.files[name := f"history{games}"] = "\n".join(rows).encode()
    return {"file_id": name, "file_unique_id": name}


async def confirmed(api: Loopback, chat: int, label: str, answer: str) -> None:
    api.tap(chat, label)
    await api.until(lambda: answer in api.answers[chat][-1])


async def give_history(api: Loopback, chat: int, games: int, days_apart: int = 1) -> None:
    await api.ask(chat, "/import", document=history_file(api, games, days_apart))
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


async def booking_alone(api: Loopback) -> float:
    await api.ask(BYSTANDER, OPEN)
    return median([await timed(api, BYSTANDER, BOOK) for _ in range(9)])


async def beside_other_chats(api: Loopback, alone: float) -> None:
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


async def isolation(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
        await beside_other_chats(api, await booking_alone(api))


async def stop_and_resume(database: Path) -> None:
    async with running(SKATBOT, database) as (api, bot):
        alone = await booking_alone(api)
        await give_history(api, LARGE, 100_000)
        api.say(LARGE, "/export pdf gesamt")
        await asyncio.sleep(2)
        start = time.perf_counter()
        bot.terminate()
        await bot.wait()
        report("SIGTERM during a long export, s", "", time.perf_counter() - start, 5)
        async with api.polling(*SKATBOT, database=database):
            await delay_during(api, "its resumption", asyncio.sleep(5), alone)


async def starting(database: Path) -> None:
    starts = [(await start_time(SKATBOT, database), await start_time(ECHO, database)) for _ in range(5)]
    compare("start / echo", *(median(times) for times in zip(*starts, strict=True)), 3)


async def booking(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _), running(ECHO, database) as (echo, _):
        await api.ask(-1, OPEN)
        compare("booking / echo", *await in_turns((api, -1, BOOK, "Bernd +36"), (echo, -1, BOOK)), 1.2)
        taps = [(await timed_tap(api, -1, ("Herz", "Pik")[n % 2]), await timed(echo, -1, BOOK)) for n in range(36)]
        compare("keypad tap, until its toast / echo", *map(median, zip(*taps, strict=True)), 1.15)


async def many_bookings(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _), running(ECHO, database) as (echo, _):
        ours = median([await six_games_each(api, range(first, first + 50)) for first in (-150, -250, -350)])
        theirs = await six_games_each(echo, range(-150, -100))
    report("300 bookings in 50 chats: echo / bot", f"{theirs:.1f} s / {ours:.1f} s", theirs / ours, 5, at_least=True)


async def first_and_later(api: Loopback, database: Path, question: str) -> tuple[float, float]:
    async with api.polling(*SKATBOT, database=database):
        first = await timed(api, LARGE, question, "send")
        later = median([await timed(api, LARGE, question, "send") for _ in range(3)])
        await api.quiet(0.3)  # or the next start would send the last answer again
    return first, later


async def memory_after_heavy_answers(api: Loopback, database: Path) -> None:
    async with api.polling(*SKATBOT, database=database) as bot:
        for question in (*HEAVY_QUESTIONS, "/export gesamt"):
            await timed(api, LARGE, question, "send")
        await timed(api, LARGE, f"/blatt {EXAMPLE_HAND}", "Herz")
        sizes = [megabytes(pid, "Pss") for pid in with_descendants(bot.pid)]
    report("all processes after heavy answers, MB", " + ".join(f"{size:.0f}" for size in sizes), sum(sizes), 200)


async def heavy_answers(database: Path) -> None:
    # All starts share one server, since the bot skips an update whose number it has seen before.
    async with loopback(LATENCY) as api:
        async with api.polling(*SKATBOT, database=database):
            await give_history(api, LARGE, TEN_YEARS, days_apart=7)
            await api.quiet(0.5)
        echo_start = median([await start_time(ECHO, database) for _ in range(5)])
        for question in HEAVY_QUESTIONS:
            firsts, laters = zip(*[await first_and_later(api, database, question) for _ in range(3)], strict=True)
            compare(f"first {question} / echo's start", median(firsts), echo_start, 3)
            compare(f"later {question} / echo's start", median(laters), echo_start, 1)
        await memory_after_heavy_answers(api, database)


async def memory(database: Path) -> None:
    sizes = []
    async with running(SKATBOT, database) as (api, bot):
        for first in range(-10_000, -7_000, 500):
            await burst(api, range(first, first + 500), [OPEN, BOOK, "/wert Herz mit 2", "/stand"])
            sizes.append(megabytes(bot.pid, "Rss"))
    report("growth over 1,500 more chats, MB", f"{sizes[2]:.1f} MB → {sizes[-1]:.1f} MB", sizes[-1] - sizes[2], 1.5)


async def history(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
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


async def growth(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
        await give_history(api, LARGE, 100_000)
        await give_history(api, SMALL, 10_000)
        for text in ("/statistik", "/export csv gesamt", "/export xlsx gesamt", "/export pdf gesamt"):
            await timed(api, SMALL, text, "send")  # loads the libraries
            # The same number of games on both sides, one within the other, since a machine's speed drifts.
            times = [await timed(api, chat, text, "send") for chat in [SMALL] * 5 + [LARGE] + [SMALL] * 5]
            many = times.pop(5)
            # Ten times the games, and a fifth more for the noise that remains.
            compare(f"{text}: 100,000 / 10,000", many, mean(times), 12)


async def hands(_database: Path) -> None:
    chance, times = random.Random(1), []
    advice_on(HandQuestion(list(DECK[:10])), DEFAULT_RULES)  # loads numpy
    for _ in range(100):
        start = time.process_time()
        advice_on(HandQuestion(chance.sample(DECK, 10), chance.choice(list(Seat))), DEFAULT_RULES)
        times.append(time.process_time() - start)
    report("/blatt, slowest of 100 hands, ms of CPU", f"median {median(times) * 1000:.0f} ms", max(times) * 1000, 200)


PARTS = {
    "start": starting,
    "booking": booking,
    "burst": many_bookings,
    "heavy": heavy_answers,
    "memory": memory,
    "isolation": isolation,
    "history": history,
    "growth": growth,
    "stop": stop_and_resume,
    "hands": hands,
}


def compile_source() -> None:
    """As pip has done for the echo's libraries. Under PYTHONDONTWRITEBYTECODE, every start would compile it anew."""
    for package in ("bot", "handlers", "sheets", "skat", "storage"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is named")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    compile_source()
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(PARTS[name](Path(folder, "bench.db")))
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
