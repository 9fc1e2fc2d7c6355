"""Telegram's mentions stand for the players who have claimed those accounts."""

from bot.local_telegram import user

OPEN = "/abend Anna Bernd Clara"


async def test_mentions_name_players(pub):
    await pub.play(OPEN)
    await pub.say("B1960", "/ich Bernd", **{"from": user("B1960") | {"username": "skatkoenig"}})
    assert "1 · Bernd +23" in await pub.play("/s @SkatKoenig Null")
    mention = {"type": "text_mention", "offset": 6, "length": 7, "user": user("B1960")}
    assert "2 · Bernd +35" in await pub.say("Anna", "/s 🎉 Der Opa Null Hand", entities=[mention])
