"""Whose messages count: those of people, also behind a group or channel, and never those of other bots."""

import pytest

from bot.local_telegram import BOT

OTHER_BOT = {"from": {"id": 99, "is_bot": True, "first_name": "Echo", "username": "echo_bot"}}
PLACEHOLDER = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}


async def test_another_bot_books_nothing_and_gets_silence(pub):
    await pub.play("/abend Anna Bernd Clara")
    keypad = pub.messages(BOT)[-1]
    before = len(pub.telegram.calls)
    await pub.say("Echo", "Anna Null", reply_to_message=keypad, **OTHER_BOT)
    await pub.say("Echo", "/s Anna Null", **OTHER_BOT)
    edited = pub.typed("Echo", "/s Anna Null Hand", edit_date=2**31 - 1, **OTHER_BOT)["message"]
    await pub.send(pub.telegram.update(edited_message=edited))
    assert pub.telegram.calls[before:] == []
    assert "1 · Anna +23" in await pub.say("Bernd", "Anna Null", reply_to_message=keypad)


@pytest.mark.parametrize("chat", [{"id": -100, "type": "group"}, {"id": -5, "type": "channel"}])
async def test_an_anonymous_admin_or_a_channel_books(pub, chat):
    await pub.play("/abend Anna Bernd Clara")
    assert "1 · Anna +23" in await pub.say("Group", "/s Anna Null", sender_chat=chat, **PLACEHOLDER)
