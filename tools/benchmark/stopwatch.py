"""Starts the bots, and times their answers. All times are in seconds."""

import asyncio
import sys
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

from tools.loopback import Loopback, loopback

LATENCY = 0.05
ECHO = (sys.executable, str(Path(__file__).parents[1] / "echo_bot.py"))
# After this much silence, a bot has done all that follows from the last message.
_SETTLED_AFTER = 2.5 * LATENCY

Timing = Callable[[], Awaitable[float]]


@asynccontextmanager
async def running(command: tuple[str, ...], database: Path) -> AsyncIterator[tuple[Loopback, Process]]:
    async with loopback(LATENCY) as api, api.polling(*command, database=database) as process:
        yield api, process


async def time_start(command: tuple[str, ...], database: Path) -> float:
    """Times a bot from its launch to its first poll."""
    async with loopback(LATENCY) as api:
        start = time.perf_counter()
        async with api.polling(*command, database=database):
            return time.perf_counter() - start


async def time_answer(api: Loopback, chat: int, text: str, expected: str = "") -> float:
    """Ends the benchmark if the answer lacks the `expected` text."""
    await api.quiet(_SETTLED_AFTER)
    start = time.perf_counter()
    answer = await api.ask(chat, text)
    if expected not in answer:
        sys.exit(f"{text} was answered with {answer}")
    return time.perf_counter() - start


async def time_toast(api: Loopback, chat: int, label: str) -> float:
    await api.quiet(_SETTLED_AFTER)
    toasts_before = api.toasts
    start = time.perf_counter()
    api.tap(chat, label)
    await api.until(lambda: api.toasts > toasts_before)
    return time.perf_counter() - start


async def time_all_answers(api: Loopback, chats: range, texts: list[str]) -> float:
    """Sends every text in every chat at once, and waits for the last answer."""

    def answers_so_far() -> int:
        return sum(len(api.answers[chat]) for chat in chats)

    goal = answers_so_far() + len(chats) * len(texts)
    start = time.perf_counter()
    for text in texts:
        for chat in chats:
            api.say(chat, text)
    while answers_so_far() < goal:
        await asyncio.sleep(0.01)
    return time.perf_counter() - start


async def medians_in_turns(first: Timing, second: Timing, rounds: int = 36) -> tuple[float, float]:
    """Takes the two timings alternately, so that both see the same machine."""
    first_times = []
    second_times = []
    for _ in range(rounds):
        first_times.append(await first())
        second_times.append(await second())
    return median(first_times), median(second_times)
