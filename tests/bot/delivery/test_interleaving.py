"""Commands that overlap with each other, or with a restart."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

from bot.delivery import dispatcher
from bot.delivery.pace import Pace
from tests.harness import Pub, until

OPEN = "/abend Anna Bernd Clara"


def rows(pub, sql, *values):
    with closing(sqlite3.connect(pub.path)) as connection, connection:
        return connection.execute(sql, values).fetchall()


async def hang(method, _):
    if method in ("sendMessage", "getChatAdministrators"):
        await asyncio.Event().wait()


@pytest.fixture
def quick_stop(monkeypatch):
    """The bot stops without waiting for what hangs. Name it before `pub`, so that it holds until that has stopped."""
    monkeypatch.setattr(dispatcher, "_STOP_WITHIN", 0)


async def test_what_was_refused_stays_refused_through_a_restart(quick_stop, pub):
    await pub.play(OPEN)
    pub.telegram.faults.append(hang)
    texts = ("/storno", "/bezahlt Dieter 5", "/dazu Dieter", "/bezahlt Dieter 5", "/s Bernd Null")
    await pub.dispatcher.receive([pub.typed("Anna", text) for text in texts])
    await until(lambda: rows(pub, "SELECT 1 FROM entries WHERE kind = 'null'"))
    pub.telegram.faults.clear()
    await pub.restart()
    assert (await pub.totals())["Bernd"] == 23
    assert (await pub.totals("/kassenbuch"))["Bestand"] == 5


async def test_a_restart_counts_only_against_the_suspect_that_was_running(quick_stop, pub):
    for chat, text in ((-1, "/loeschen"), (-2, OPEN)):
        incoming = {"kind": "message", "chat_id": chat, "sender": {"id": 5, "name": "Anna"}, "at": 1, "text": text}
        rows(
            pub,
            "INSERT INTO inbox (key, received_at, attempts, incoming) VALUES (?, 0, 7, ?)",
            chat,
            json.dumps(incoming),
        )
    pub.telegram.faults.append(hang)
    await pub.dispatcher.resume()
    await until(lambda: pub.telegram.calls[-1][0] == "getChatAdministrators")
    assert rows(pub, "SELECT attempts FROM inbox ORDER BY id") == [(8,), (7,)]


async def test_a_booking_does_not_wait_for_its_chats_picture(pub):
    await pub.play(OPEN, "/s Null")
    texts = ("/verlauf", "/export csv gesamt", "/s Bernd Null", "/dazu Dieter", "/s Dieter Null")
    answers = await pub.send(*(pub.typed("Anna", text) for text in texts))
    assert answers.index("Dieter +23") < answers.index("Verlauf") < answers.index("Skatliste")
    assert b"Anna;Null" in pub.file[1] and b"Bernd;Null" not in pub.file[1]


async def test_nor_for_an_edit_of_the_command_that_draws_it(pub):
    await pub.play(OPEN, "/s Null")
    drawing = pub.typed("Anna", "/verlauf")
    edit = pub.telegram.update(edited_message=drawing["message"] | {"edit_date": int(time.time())})
    answers = await pub.send(drawing, edit, pub.typed("Anna", "/s Bernd Null"))
    assert answers.index("Bernd +23") < answers.index("Verlauf")


async def test_erasing_waits_for_the_export_and_the_preview_before_it(pub):
    pub.telegram.admins.add("Anna")
    await pub.play(OPEN, "/s Null", "/loeschen")
    file = pub.telegram.document("geheim.csv", b"Datum;Xaver;Yvonne;Zeno\n01.01.2024;100;200;300\n")
    upload, tap = pub.typed("Anna", None, caption="/import", document=file), pub.tapped("Anna", "Endgültig")
    await pub.send(pub.typed("Anna", "/verlauf"), pub.typed("Anna", "/export csv gesamt"), upload, tap)
    assert b"Anna;Null" in pub.file[1]
    assert rows(pub, "SELECT * FROM notes") == []


async def test_payer_and_payee_both_tick_off_the_same_payment(pub):
    await pub.play(
        f"{OPEN} Dieter", "/bezahlt Clara 7 an Anna", "/bezahlt Dieter 3 an Anna", "/bezahlt Dieter 3 an Bernd"
    )
    await pub.play("/kasse gesamt")
    await pub.send(pub.tapped("Anna", "3,00 € von Anna"), pub.tapped("Dieter", "3,00 € von Anna"))
    assert await pub.totals("/kasse gesamt") == {"Anna": -7, "Bernd": -3, "Clara": 7, "Dieter": 3}


async def test_in_a_rush_a_lone_booking_does_not_wait_for_other_chats_backlogs(tmp_path):
    async with Pub(tmp_path / "db") as pub:
        backlog = []
        for pub.chat in range(-31, -1):
            await pub.play(OPEN)
            backlog += [pub.typed("Anna", "/s Null"), pub.typed("Bernd", "/s Grand mit 1")]
        pub.chat = -1
        await pub.play(OPEN)
        pub.telegram.calls.clear()
        await pub.send(*backlog, pub.typed("Anna", "/s Null"))
        answered = [int(call["chat_id"]) for method, call in pub.telegram.calls if method == "sendMessage"]
        assert len(answered) == 61
        assert answered.index(-1) < 10


async def test_in_a_rush_old_keypads_go_after_everybodys_answers(tmp_path):
    async with Pub(tmp_path / "db", pace=Pace(2**31, 0, 0, rush_delay=3600)) as pub:
        games = []
        for pub.chat in range(-12, 0):
            await pub.play(OPEN)
            games.append(pub.typed("Anna", "/s Null"))
        pub.telegram.calls.clear()
        await pub.send(*games)
        assert [method for method, _ in pub.telegram.calls] == ["sendMessage"] * 12
        await pub.play("/s Null")
        assert pub.telegram.calls[-1][0] == "editMessageReplyMarkup"
