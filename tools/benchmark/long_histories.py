"""Measures what a long history costs: in everyday commands, in heavy answers, and as it grows."""

from functools import partial
from pathlib import Path
from statistics import mean, median

from handlers.wording.causes import EXAMPLE_HAND
from tools.benchmark.memory_use import megabytes, with_descendants
from tools.benchmark.scenes import (
    BOOK,
    BOOKED,
    FILE,
    FRESH_CHAT,
    GAMES_PER_EVENING,
    LARGE_CHAT,
    OPEN,
    SMALL_CHAT,
    give_history,
)
from tools.benchmark.stopwatch import ECHO, LATENCY, medians_in_turns, running, time_answer, time_start
from tools.benchmark.verdicts import report, report_ratio
from tools.loopback import SKATBOT, Loopback, loopback

_GAMES_OF_TEN_YEARS = 520 * GAMES_PER_EVENING  # with one evening a week
_HEAVY_QUESTIONS = ("/statistik", "/verlauf gesamt", "/rueckblick")
# Each with a part of its answer.
_EVERYDAY_COMMANDS = {BOOK: BOOKED, "/stand gesamt": "Clara", "/saison": "Clara", "/kassenbuch": "Bestand"}


async def everyday_commands(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
        await api.ask(FRESH_CHAT, OPEN)
        await give_history(api, LARGE_CHAT, games=100_000)
        for text, expected in _EVERYDAY_COMMANDS.items():
            with_history, without_history = await medians_in_turns(
                partial(time_answer, api, LARGE_CHAT, text, expected),
                partial(time_answer, api, FRESH_CHAT, text, expected),
            )
            command = "/spiel" if text == BOOK else text
            report_ratio(f"{command}: 100,000 games / none", with_history, without_history, limit=1.25)


async def growth(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _):
        await give_history(api, LARGE_CHAT, games=100_000)
        await give_history(api, SMALL_CHAT, games=10_000)
        for text in ("/statistik", "/export csv gesamt", "/export xlsx gesamt", "/export pdf gesamt"):
            await time_answer(api, SMALL_CHAT, text, FILE)  # loads the libraries
            # Both sides get the same number of games, and one runs amid the other, since a machine's speed drifts.
            small_times = await _time_files(api, SMALL_CHAT, text, repeats=5)
            large_time = await time_answer(api, LARGE_CHAT, text, FILE)
            small_times += await _time_files(api, SMALL_CHAT, text, repeats=5)
            # The limit allows for ten times the games, and a fifth more for the noise that remains.
            report_ratio(f"{text}: 100,000 / 10,000", large_time, mean(small_times), limit=12)


async def heavy_answers(database: Path) -> None:
    # All starts share one server, since the bot skips an update whose number it has seen before.
    async with loopback(LATENCY) as api:
        async with api.polling(*SKATBOT, database=database):
            await give_history(api, LARGE_CHAT, _GAMES_OF_TEN_YEARS, days_apart=7)
            await api.quiet(0.5)
        echo_start = median([await time_start(ECHO, database) for _ in range(5)])
        for question in _HEAVY_QUESTIONS:
            first, later = await _time_first_and_later(api, database, question)
            report_ratio(f"first {question} / echo's start", first, echo_start, limit=3)
            report_ratio(f"later {question} / echo's start", later, echo_start, limit=1)
        await _report_memory_after_heavy_answers(api, database)


async def _time_files(api: Loopback, chat: int, text: str, repeats: int) -> list[float]:
    return [await time_answer(api, chat, text, FILE) for _ in range(repeats)]


async def _time_first_and_later(api: Loopback, database: Path, question: str) -> tuple[float, float]:
    """Returns the medians, over three starts, of the first answer after a start and of the later ones."""
    first_times = []
    later_times = []
    for _ in range(3):
        async with api.polling(*SKATBOT, database=database):
            first_times.append(await time_answer(api, LARGE_CHAT, question, FILE))
            later_times.append(median(await _time_files(api, LARGE_CHAT, question, repeats=3)))
            await api.quiet(0.3)  # or the next start would send the last answer again
    return median(first_times), median(later_times)


async def _report_memory_after_heavy_answers(api: Loopback, database: Path) -> None:
    async with api.polling(*SKATBOT, database=database) as bot:
        for question in (*_HEAVY_QUESTIONS, "/export gesamt"):
            await time_answer(api, LARGE_CHAT, question, FILE)
        await time_answer(api, LARGE_CHAT, f"/blatt {EXAMPLE_HAND}", expected="Herz")
        sizes = [megabytes(pid, "Pss") for pid in with_descendants(bot.pid)]
    figures = " + ".join(f"{size:.0f}" for size in sizes)
    report("all processes after heavy answers, MB", figures, sum(sizes), limit=200)
