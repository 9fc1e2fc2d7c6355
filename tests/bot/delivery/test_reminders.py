"""The reminder of a date on Friday, 11 January 2036. The tests say what time it is."""

import asyncio
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.harness import Pub

THURSDAY = "10 10:00"


def moment(day_and_time):
    return datetime.fromisoformat(f"2036-01-{day_and_time}").replace(tzinfo=ZoneInfo("Europe/Berlin")).astimezone(UTC)


async def set_date(pub, at="08 12:00", **content):
    pub.clock = int(moment(at).timestamp())
    await pub.say("Anna", "/termin Freitag 19 Uhr bei Bernd", **content)


async def sent_at(pub, *times):
    """What the bot tried to send at those times."""
    start = len(pub.telegram.calls)
    for each in times:
        await pub.dispatcher.reminders.send_due(moment(each))
    return [parameters for _, parameters in pub.telegram.calls[start:]]


def fail_with(pub, error, chat=-100):
    async def fault(_, parameters):
        return error if parameters.get("chat_id") == chat else None

    pub.telegram.faults = [fault]


async def test_it_goes_out_once_on_the_day_before_in_the_topic_of_the_date(pub):
    await set_date(pub, message_thread_id=7, is_topic_message=True)
    assert await sent_at(pub, "09 12:00", "10 03:00", "10 09:59") == []
    await pub.restart()
    [reminder] = await sent_at(pub, THURSDAY, "10 10:01")
    assert "Ihr spielt morgen" in reminder["text"]
    assert reminder["message_thread_id"] == 7
    assert "Dabei (1): Bernd" in await pub.tap("Bernd", "Dabei")
    await pub.restart()
    assert await sent_at(pub, "10 15:00", "11 12:00") == []


async def test_a_bot_that_was_down_catches_up_by_day(pub):
    await set_date(pub)
    assert await sent_at(pub, "10 21:00", "11 02:00") == []
    [reminder] = await sent_at(pub, "11 10:00")
    assert "Ihr spielt heute" in reminder["text"]


async def test_night_is_that_of_the_chat(pub):
    await pub.play("/hausregeln zeitzone America/New_York")
    await set_date(pub)
    assert await sent_at(pub, THURSDAY, "10 15:59") == []
    assert len(await sent_at(pub, "10 16:00")) == 1


async def test_none_for_a_date_that_has_passed_is_called_off_or_was_just_set(pub):
    await set_date(pub)
    assert await sent_at(pub, "11 19:00", "12 12:00") == []
    await pub.play("/termin aus")
    assert await sent_at(pub, THURSDAY) == []
    await set_date(pub, at="10 09:00")
    assert await sent_at(pub, THURSDAY, "10 20:59", "11 12:00") == []


async def test_a_crash_while_it_is_sent_does_not_repeat_it(pub):
    async def crash(*_):
        raise asyncio.CancelledError

    await set_date(pub)
    pub.telegram.faults = [crash]
    with pytest.raises(asyncio.CancelledError):
        await sent_at(pub, THURSDAY)
    pub.telegram.faults = []
    await pub.restart()
    assert await sent_at(pub, "10 10:01") == []


async def test_it_is_tried_again_once_telegram_is_back(pub):
    await set_date(pub)
    fail_with(pub, {"error_code": 502})
    assert len(await sent_at(pub, THURSDAY)) == 1
    pub.telegram.faults = []
    assert len(await sent_at(pub, "10 10:01", "10 10:02")) == 1


async def test_a_kicked_bot_tries_once(pub):
    await set_date(pub)
    fail_with(pub, {"error_code": 403})
    assert len(await sent_at(pub, THURSDAY, "10 10:01", "11 12:00")) == 1


async def test_it_follows_a_move_to_a_supergroup(pub):
    await set_date(pub)
    fail_with(pub, {"error_code": 400, "parameters": {"migrate_to_chat_id": -1000000000500}})
    assert [each["chat_id"] for each in await sent_at(pub, THURSDAY, "10 10:01")] == [-100, -1000000000500]


async def test_a_date_set_before_the_move_is_reported_is_kept(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Null")
    pub.chat = -1000000000500
    await pub.play("/abend Clara Bernd Anna")
    await set_date(pub)
    await pub.tap("Clara", "Dabei")
    await pub.say("Anna", None, migrate_from_chat_id=-100)
    [reminder] = await sent_at(pub, THURSDAY)
    assert reminder["chat_id"] == pub.chat
    assert "Dabei (1): Clara" in reminder["text"]


async def test_a_chat_that_is_no_longer_allowed_gets_none(tmp_path):
    async with Pub(tmp_path / "skat.db") as pub:
        await set_date(pub)
        pub.allowed = frozenset({-200})
        await pub.restart()
        assert await sent_at(pub, THURSDAY, "10 10:01") == []
