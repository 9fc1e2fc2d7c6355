"""Telegram holds calls open, or lets them time out."""

import asyncio

from telegram.error import TimedOut

from bot.delivery.courier import Courier
from bot.delivery.outbox import Outbox
from bot.delivery.pace import UNLIMITED
from bot.delivery.receiving import until_reached
from bot.delivery.transport import Unreachable
from bot.delivery.updates import incoming_from, parsed
from bot.local_telegram import BOT
from handlers.core.outgoing import Button, Post

OPEN = "/abend Anna Bernd Clara"


async def until_shown(pub, text):
    async with asyncio.timeout(10):
        while not any(text in shown.text for shown in pub.telegram.shown):
            await asyncio.sleep(0.005)


async def test_an_answer_that_times_out_is_sent_again_only_once(pub):
    tries = []

    async def time_out(method, parameters):
        if method == "sendMessage":
            tries.append(parameters)
            raise TimedOut

    await pub.play(OPEN)
    pub.telegram.faults.append(time_out)
    await asyncio.wait_for(pub.play("/s Null"), 10)
    pub.telegram.faults.clear()
    assert len(tries) == 2
    assert (await pub.totals())["Anna"] == 23


async def test_no_answer_waits_for_the_removal_of_a_keypad(pub):
    await pub.play(OPEN)
    removal = pub.telegram.hold("editMessageReplyMarkup", pub.chat)
    await pub.dispatcher.receive([pub.typed("Anna", "/s Null")])
    await asyncio.wait_for(removal.reached.wait(), 10)
    await pub.dispatcher.receive([pub.typed("Anna", "/s Herz mit 1")])
    await until_shown(pub, "2 · Anna +20")
    removal.release.set()
    await pub.dispatcher.idle()
    assert ["reply_markup" in message for message in pub.messages(BOT)] == [False, False, True]


async def test_a_late_cosmetic_edit_does_not_undo_the_answer_that_overtook_it(pub):
    await pub.play(OPEN)
    message = pub.messages(BOT)[-1]
    incoming = incoming_from(parsed(pub.typed("Anna", "/stand"), pub.telegram.bot), BOT["id"], 0)
    buttons = [[Button("Weiter", "x")]]
    tasks = []
    outbox = Outbox(Courier(pub.telegram.bot, None), UNLIMITED, lambda job: tasks.append(asyncio.create_task(job)))
    removal = pub.telegram.hold("editMessageReplyMarkup", pub.chat)
    outbox.remove_buttons(pub.chat, message["message_id"], in_rush=False)
    await removal.reached.wait()
    await asyncio.wait_for(outbox.send(Post("Neu", buttons=buttons, edit=message["message_id"]), incoming), 10)
    removal.release.set()
    while tasks:
        await tasks.pop()
    outbox.close()
    assert (message["text"], pub.labels) == ("Neu", ["Weiter"])


async def test_thirty_waiting_chats_hold_up_neither_an_answer_nor_a_toast(pub):
    await pub.play(OPEN)
    holds = [pub.telegram.hold("sendMessage", chat) for chat in range(-30, 0)]
    for hold in holds:
        pub.chat = hold.chat
        await pub.dispatcher.receive([pub.typed("Anna", "/wert Null")])
        await asyncio.wait_for(hold.reached.wait(), 10)
    pub.chat = -100
    await pub.dispatcher.receive([pub.tapped("Anna", "Bernd"), pub.typed("Anna", "/s Null")])
    await until_shown(pub, "1 · Anna +23")
    assert "answerCallbackQuery" in dict(pub.telegram.calls)
    for hold in holds:
        hold.release.set()


async def test_the_log_names_each_new_cause_and_the_recovery(caplog):
    causes = ["no DNS", "no DNS", "no certificate"]

    async def call():
        if causes:
            raise Unreachable(causes.pop(0))

    caplog.set_level("INFO", "skatbot")
    await until_reached(call)
    assert caplog.messages == [
        "Telegram is not answering (no DNS); trying again",
        "Telegram is not answering (no certificate); trying again",
        "Telegram is answering again",
    ]
