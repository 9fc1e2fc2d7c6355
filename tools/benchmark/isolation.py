"""Measures how much heavy work in other chats delays a bystander's bookings, and how soon it lets the bot stop."""

import asyncio
import time
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from tools.benchmark.scenes import (
    BOOK,
    BOOKED,
    BYSTANDER_CHAT,
    LARGE_CHAT,
    OPEN,
    confirm,
    crowd_at_tables,
    give_history,
    history_file,
)
from tools.benchmark.stopwatch import running, time_all_answers, time_answer
from tools.benchmark.verdicts import report
from tools.loopback import SKATBOT, Loopback


async def beside_other_chats(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
        alone = await _time_booking_alone(api)

        document = history_file(api, games=24_000)
        importing_chats = range(-24, -20)
        previews = asyncio.gather(*(api.ask(chat, "/import", document=document) for chat in importing_chats))
        await asyncio.sleep(0.3)
        api.say(BYSTANDER_CHAT, "/verlauf")
        await _report_delay(api, "4 imports and own picture", previews, alone)

        busy_chat = importing_chats[0]
        importing = confirm(api, busy_chat, "Übernehmen", expected="übernommen")
        await _report_delay(api, "booking an import", importing, alone)

        await api.ask(busy_chat, "/abend Anne Bernd Clara")
        merging = _ask_and_confirm(api, busy_chat, "/spieler Anna ist Anne", "Zusammenlegen", "zusammengelegt")
        await _report_delay(api, "merging 24,000 games", merging, alone)

        erasing = _ask_and_confirm(api, busy_chat, "/loeschen", "Endgültig", "gelöscht")
        await _report_delay(api, "erasing them", erasing, alone)

        crowd = range(-450, -400)
        async with crowd_at_tables(api, crowd):
            bookings = time_all_answers(api, crowd, [BOOK] * 6)
            await _report_delay(api, "300 bookings in 50 chats", bookings, alone)


async def stop_and_resume(database: Path) -> None:
    async with running(SKATBOT, database) as (api, bot):
        alone = await _time_booking_alone(api)
        await give_history(api, LARGE_CHAT, games=100_000)
        api.say(LARGE_CHAT, "/export pdf gesamt")
        await asyncio.sleep(2)
        start = time.perf_counter()
        bot.terminate()
        await bot.wait()
        report("SIGTERM during a long export, s", "", time.perf_counter() - start, limit=5)
        async with api.polling(*SKATBOT, database=database):
            await _report_delay(api, "its resumption", asyncio.sleep(5), alone)


async def _ask_and_confirm(api: Loopback, chat: int, text: str, label: str, expected: str) -> None:
    await api.ask(chat, text)
    await confirm(api, chat, label, expected)


async def _time_booking_alone(api: Loopback) -> float:
    await api.ask(BYSTANDER_CHAT, OPEN)
    return median([await time_answer(api, BYSTANDER_CHAT, BOOK) for _ in range(9)])


async def _time_booking_amid_work(api: Loopback) -> float:
    """Waits neither for silence nor for the chat's other answers."""
    answers = api.answers[BYSTANDER_CHAT]
    seen = len(answers)
    start = time.perf_counter()
    api.say(BYSTANDER_CHAT, BOOK)
    await api.until(lambda: any(BOOKED in answer for answer in answers[seen:]))
    return time.perf_counter() - start


async def _report_delay(api: Loopback, what: str, work: Awaitable[object], alone: float) -> None:
    """Books one game after another for as long as the work takes, and compares the slowest with a booking alone."""
    working = asyncio.ensure_future(work)
    times = []
    while not working.done() or not times:
        times.append(await _time_booking_amid_work(api))
        await asyncio.sleep(0.1)
    await working
    delay = max(times) - alone
    report(f"ms more beside {what}", f"slowest of {len(times)}", delay * 1000, limit=250)
