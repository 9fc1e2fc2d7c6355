from datetime import UTC, datetime

from handlers.wording.text import PHONE_WIDTH


async def test_years_of_evenings_are_carried_forward_and_shown_on_request(pub):
    await pub.play("/hausregeln beitrag 2")
    for year in (2025, 2026):
        for month in range(1, 7):
            pub.clock = int(datetime(year, month, 10, 12, tzinfo=UTC).timestamp())
            await pub.play("/abend Anna Bernd Clara", "/s Bernd Null", "/ende")
    await pub.play("/geldstrafe Bernd 1 € hat schon wieder beim Geben eine Karte aufgedeckt")

    recent = await pub.play("/kasse Bernd")
    assert recent.count("Beitrag") == 5
    assert "/kasse Bernd 2026" in recent
    assert max(map(len, recent.splitlines()[:-1])) <= PHONE_WIDTH
    assert await pub.totals("/kasse Bernd") == {"Übertrag": -14, "Noch offen": -25}

    assert (await pub.play("/kasse Bernd 2025")).count("Beitrag") == 6
    assert await pub.totals("/kasse Bernd März 2025") == {"Übertrag": -4, "Stand danach": -6}
