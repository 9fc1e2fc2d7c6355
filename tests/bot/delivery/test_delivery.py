import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from telegram.error import TimedOut

from bot.delivery.intake import MOST_WAITING
from bot.local_telegram import BOT, user
from tests.bot.delivery.faults import fail_once, hold_up
from tests.harness import Pub, until

OPEN = "/abend Anna Bernd Clara"
ONE_NULL = {"Anna": 23, "Bernd": 0, "Clara": 0}


def stored_bytes(pub):
    return b"".join(path.read_bytes() for path in pub.path.parent.iterdir() if path.suffix != ".lock")


async def test_a_redelivered_strike_strikes_once(pub):
    await pub.play(OPEN, "/s Null\nNull")
    strike = pub.typed("Anna", "/storno")
    await pub.send(strike, strike)
    await pub.restart()
    assert await pub.send(strike) == ""
    assert await pub.totals() == ONE_NULL


@pytest.mark.parametrize(
    "error", [{"error_code": 502}, {"error_code": 429, "parameters": {"retry_after": 1}}, TimedOut()]
)
async def test_an_answer_is_retried_and_its_booking_is_not(pub, error):
    await pub.play(OPEN)
    fail_once(pub, error)
    assert "1 · Anna +23" in await pub.play("/s Null")
    assert await pub.totals() == ONE_NULL


@pytest.mark.parametrize("code", [400, 403])
async def test_a_kicked_bot_keeps_the_game_and_does_not_retry(pub, code):
    await pub.play(OPEN)
    fail_once(pub, {"error_code": code})
    assert await pub.play("/s Null") == ""
    assert await pub.totals() == ONE_NULL


async def test_a_held_up_chat_holds_up_no_other_and_keeps_its_order(pub):
    released = hold_up(pub, -100)
    await pub.dispatcher.receive([pub.typed("Anna", line) for line in (OPEN, "/s Null", "/s Herz mit 1", "/storno")])
    pub.chat = -200
    await pub.dispatcher.receive([pub.typed("Anna", "/wert Null")])
    await until(lambda: pub.messages(BOT))
    released.set()
    pub.chat = -100
    await pub.dispatcher.idle()
    assert await pub.totals() == ONE_NULL


async def test_a_flood_is_refused_but_a_backlog_is_not(pub):
    pub.clock = int(time.time()) - 3600
    backlog = [pub.typed("Anna", "/reizen 17") for _ in range(MOST_WAITING + 5)]
    pub.clock = None
    answers = await pub.send(*backlog, *(pub.typed("Anna", "/reizen 19") for _ in range(MOST_WAITING + 5)))
    assert [answers.count(text) for text in ("17 ist kein", "19 ist kein", "Zu viel")] == [
        MOST_WAITING + 5,
        MOST_WAITING,
        1,
    ]


async def test_a_locked_database_only_delays(pub, caplog):
    await pub.play(OPEN)
    with closing(sqlite3.connect(pub.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        booking = asyncio.create_task(pub.play("/s Null"))
        await until(lambda: "locked" in caplog.text)
        assert len(pub.messages(BOT)) == 1
    assert "1 · Anna +23" in await booking


@pytest.mark.parametrize("padding", [0, 4000], ids=["when booking", "on arrival"])
async def test_a_full_disk_books_nothing_and_says_so(pub, padding):
    async def allow_pages(count):
        async with pub.dispatcher._database.work() as work:
            await work.read(f"PRAGMA max_page_count = {count}")

    await pub.play(OPEN)
    await allow_pages(1)
    assert "nicht gebucht" in await pub.play("/s " + "Null\n" * 100 + "\n" * padding)
    await allow_pages(10**6)
    await pub.play("/s Null")
    await pub.restart()
    assert await pub.totals() == ONE_NULL


async def test_what_was_refused_on_a_full_disk_is_not_booked_by_a_restart(pub):
    await pub.play(OPEN)
    await pub.dispatcher.receive([pub.typed("Anna", "/s Null")])
    async with pub.dispatcher._database.work() as work:
        await work.read("PRAGMA query_only = ON")
    await pub.dispatcher.idle()
    assert "nicht gebucht" in pub.messages(BOT)[-1]["text"]
    await pub.restart()
    assert "1 · Anna +23" in await pub.play("/s Null")


async def test_a_damaged_waiting_update_does_not_stop_the_start(pub):
    pub.expects_failure = True
    with closing(sqlite3.connect(pub.path)) as other, other:
        other.execute("INSERT INTO inbox (key, received_at, incoming) VALUES ('a', 0, '{}')")
    await pub.restart()
    assert "Null: 23" in await pub.play("/wert Null")


async def test_a_failing_update_is_told_and_the_next_one_runs(pub):
    await pub.play(OPEN)
    pub.expects_failure = True
    with closing(sqlite3.connect(pub.path)) as other, other:
        other.execute("INSERT INTO notes VALUES (-100, 'noted', 'damaged', 9999999999)")
    answers = await pub.send(pub.typed("Anna", "/s Null"), pub.typed("Anna", "/stand"))
    assert "schiefgegangen" in answers
    assert "0 Spiele" in answers


async def test_an_update_that_keeps_killing_the_process_is_given_up(pub):
    await pub.play(OPEN)
    incoming = (
        '{"kind": "message", "chat_id": -100, "sender": {"id": 5, "name": "Anna"}, "at": 1, "text": "/s Anna Null"}'
    )
    with closing(sqlite3.connect(pub.path)) as other, other:
        other.execute("INSERT INTO inbox (key, received_at, attempts, incoming) VALUES ('a', 0, 20, ?)", [incoming])
        other.execute("INSERT INTO inbox (key, received_at, attempts, incoming) VALUES ('b', 0, 19, ?)", [incoming])
    await pub.restart()
    assert "schiefgegangen" in pub.messages(BOT)[1]["text"]
    assert await pub.totals() == ONE_NULL


@pytest.mark.parametrize("order", ["old new game", "new old game", "new game old", "list game old new"])
async def test_the_list_moves_to_the_supergroup(pub, order):
    await pub.play(OPEN, "/s Null")
    updates = {"old": pub.typed("Anna", None, migrate_to_chat_id=-1000)}
    pub.chat = -1000
    updates |= {"new": pub.typed("Anna", None, migrate_from_chat_id=-100), "game": pub.typed("Bernd", "/s Pik mit 1")}
    updates["list"] = pub.typed("Anna", "/abend Clara Bernd Anna")
    for name in order.split():
        await pub.send(updates[name])
    assert await pub.totals("/stand gesamt") == ONE_NULL | {"Bernd": 22}


async def test_games_that_wait_while_the_move_is_reported_reach_the_group(pub):
    await pub.play(OPEN, "/s Null")
    pub.chat = -1000
    await pub.dispatcher.receive([pub.typed("Anna", OPEN), pub.typed("Bernd", "/s Pik mit 1")])
    await pub.send(pub.typed("Anna", None, migrate_from_chat_id=-100))
    assert await pub.totals("/stand gesamt") == ONE_NULL | {"Bernd": 22}


async def test_an_answer_follows_its_chat_to_the_supergroup(pub):
    await pub.play(OPEN)
    fail_once(pub, {"error_code": 400, "parameters": {"migrate_to_chat_id": -1000}})
    await pub.play("/s Null")
    pub.chat = -1000
    assert "1 · Anna +23" in pub.messages(BOT)[0]["text"]
    assert await pub.totals() == ONE_NULL


async def test_answers_are_silent_stay_in_their_topic_and_outlive_their_command(pub):
    await pub.say("Anna", "/wert Grand mit 5", message_thread_id=7, is_topic_message=True)
    sent = pub.telegram.calls[-1][1]
    assert (sent["message_thread_id"], sent["disable_notification"]) == (7, True)
    assert sent["reply_parameters"]["allow_sending_without_reply"]


async def test_an_anonymous_admin_is_an_admin_and_no_player(pub):
    anonymous = {"sender_chat": {"id": -100, "type": "group"}}
    await pub.play("/abend Anna Group Anonym")
    assert "Wer hat gespielt?" in await pub.say("Group", "/s Null", **anonymous)
    assert "❓" in await pub.say("Group", "/loeschen", **anonymous)
    assert "nur Admins" in await pub.say("Group", "/loeschen", sender_chat={"id": -5, "type": "channel"})


async def test_the_bot_greets_when_it_is_added(pub):
    change = {"chat": {"id": -100, "type": "group"}, "from": user("Anna"), "date": 1}
    out, within = ({"user": BOT, "status": status} for status in ("left", "member"))
    added = pub.telegram.update(my_chat_member=change | {"old_chat_member": out, "new_chat_member": within})
    removed = pub.telegram.update(my_chat_member=change | {"old_chat_member": within, "new_chat_member": out})
    assert "/abend" in await pub.send(added)
    assert await pub.send(removed) == ""


async def test_strangers_are_turned_away_and_nothing_of_theirs_is_stored(tmp_path):
    async with Pub(tmp_path / "db", frozenset({-100})) as pub:
        await pub.send(pub.typed("Anna", None, migrate_to_chat_id=-1000))
        pub.chat = -1000
        assert "Neue Liste" in await pub.play(OPEN)
        pub.chat = -200
        assert "die Chat-ID ist -200" in await pub.play("/abend Xaver Yvonne Zora")
        assert b"Xaver" not in stored_bytes(pub)


async def test_talk_is_never_stored_and_erasing_leaves_no_byte(pub):
    await pub.play("/abend Anna Bernd Zacharias", "/s Zacharias Null", "/korrektur 1 Null Hand", "/s Zacharias Herz")
    await pub.say("Anna", "Geheimnis eins")
    await pub.say("Bernd", "/stand", reply_to_message=pub.messages(user("Anna"))[-1])
    await pub.edit("Anna", "Geheimnis zwei")
    await pub.reply("Anna", "Geheimnis drei")
    assert (b"Geheimnis" in stored_bytes(pub), b"Zacharias" in stored_bytes(pub)) == (False, True)
    pub.telegram.admins.add("Anna")
    await pub.play("/loeschen")
    await pub.tap("Anna", "Endgültig löschen")
    assert not [name for name in (b"Zacharias", b"Anna") if name in stored_bytes(pub)]
