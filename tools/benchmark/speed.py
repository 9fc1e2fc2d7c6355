"""Measures everyday speed: the start, a booking, a tap, a burst of bookings, and the advice on a hand."""

import random
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from handlers.values.hand_advice import advice_on
from skat.auction import Seat
from skat.cards import DECK
from skat.notation.cards.hand_question import HandQuestion
from skat.rules import DEFAULT_RULES
from tools.benchmark.scenes import BOOK, BOOKED, OPEN, burst, crowd_at_tables
from tools.benchmark.stopwatch import ECHO, medians_in_turns, running, time_answer, time_start, time_toast
from tools.benchmark.verdicts import report, report_ratio
from tools.loopback import SKATBOT, Loopback

_CHAT = -1


async def starting(database: Path) -> None:
    start_bot = partial(time_start, SKATBOT, database)
    start_echo = partial(time_start, ECHO, database)
    bot_time, echo_time = await medians_in_turns(start_bot, start_echo, rounds=5)
    report_ratio("start / echo", bot_time, echo_time, limit=3)


async def booking(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _), running(ECHO, database) as (echo_api, _):
        await api.ask(_CHAT, OPEN)
        book = partial(time_answer, api, _CHAT, BOOK, BOOKED)
        echo = partial(time_answer, echo_api, _CHAT, BOOK)
        booking_time, echo_time = await medians_in_turns(book, echo)
        report_ratio("booking / echo", booking_time, echo_time, limit=1.2)

        keys = cycle(["Herz", "Pik"])
        tap_time, echo_time = await medians_in_turns(lambda: time_toast(api, _CHAT, next(keys)), echo)
        report_ratio("keypad tap, until its toast / echo", tap_time, echo_time, limit=1.15)


async def many_bookings(database: Path) -> None:
    async with running(SKATBOT, database) as (api, _), running(ECHO, database) as (echo_api, _):
        bot_time = median([await _time_300_bookings(api, first_chat) for first_chat in (-150, -250, -350)])
        echo_time = await _time_300_bookings(echo_api, first_chat=-150)
    figures = f"{echo_time:.1f} s / {bot_time:.1f} s"
    report("300 bookings in 50 chats: echo / bot", figures, echo_time / bot_time, limit=5, at_least=True)


async def _time_300_bookings(api: Loopback, first_chat: int) -> float:
    chats = range(first_chat, first_chat + 50)
    async with crowd_at_tables(api, chats):
        return await burst(api, chats, [BOOK] * 6)


async def hand_advice(_database: Path) -> None:
    advice_on(HandQuestion(list(DECK[:10])), DEFAULT_RULES)  # loads numpy
    chance = random.Random(1)
    times = []
    for _ in range(100):
        start = time.process_time()
        cards = chance.sample(DECK, 10)
        seat = chance.choice(list(Seat))
        advice_on(HandQuestion(cards, seat), DEFAULT_RULES)
        times.append(time.process_time() - start)
    figures = f"median {median(times) * 1000:.0f} ms"
    report("/blatt, slowest of 100 hands, ms of CPU", figures, max(times) * 1000, limit=200)
