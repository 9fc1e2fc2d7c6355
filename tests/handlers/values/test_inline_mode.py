"""Game values in any chat, through inline mode."""

from bot.local_telegram import user


async def test_inline_mode_gives_values(pub):
    query = {"id": "1", "from": user("Anna"), "query": "k mit 2", "offset": ""}
    await pub.send(pub.telegram.update(inline_query=query))
    assert [result["title"] for result in pub.telegram.calls[-1][1]["results"]] == ["Karo mit 2: 27", "Kreuz mit 2: 36"]
