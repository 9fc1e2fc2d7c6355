"""Taps that come twice, or from another chat."""

import re

from bot.local_telegram import BOT, buttons_of, user
from tests.strict_telegram import all_buttons

OPEN = "/abend Anna Bernd Clara"


async def test_the_keypad_edits_one_message_and_a_double_tap_books_once(pub):
    await pub.play(OPEN)
    await pub.send(pub.tapped("Bernd", "Kreuz"), pub.tapped("Bernd", "Kreuz"), pub.tapped("Clara", "Herz"))
    await pub.tap("Bernd", "mit 2")
    assert len(pub.messages(BOT)) == 1
    await pub.send(pub.tapped("Bernd", "Gewonnen"), pub.tapped("Bernd", "Gewonnen"))
    assert [bool(buttons_of(message)) for message in pub.messages(BOT)] == [False, True]
    assert await pub.totals() == {"Anna": 0, "Bernd": 36, "Clara": 0}


async def test_a_double_tap_on_an_answer_or_a_payment_counts_once(pub):
    await pub.play("/hausregeln einsatz 1", OPEN, "/s Herz")
    await pub.send(pub.tapped("Anna", "ohne 2"), pub.tapped("Anna", "ohne 2"))
    await pub.play("/kasse")
    await pub.send(pub.tapped("Anna", "von Bernd"), pub.tapped("Anna", "von Bernd"))
    assert await pub.totals("/kasse gesamt") == {"Anna": 0.30, "Bernd": 0, "Clara": -0.30}


async def test_another_chats_buttons_do_nothing_here(pub):
    await pub.play("/hausregeln einsatz 1", OPEN, "/s Null\nNull", "/storno", "/kasse", "/s Herz")
    stolen = [button["callback_data"] for message in pub.messages(BOT) for button in all_buttons(message)]
    before = await pub.play("/liste"), await pub.play("/kasse gesamt")
    pub.chat = -200
    await pub.play("/hilfe")
    seen = [await pub.send(pub.telegram.tap(user("Anna"), pub.messages(BOT)[0], data)) for data in stolen]
    assert len(seen) > 20
    assert not [answer for answer in seen if re.search(r"Bernd\W+\d|\+23", answer)]
    pub.chat = -100
    assert (await pub.play("/liste"), await pub.play("/kasse gesamt")) == before
