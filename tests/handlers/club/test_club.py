from io import BytesIO

from pypdf import PdfReader

from bot.local_telegram import user
from tests.harness import figures

FIELD = "Anna Bernd Clara Dieter / Emil Frieda Gerd Hilde / Ingo Jutta Kurt"


def series(seats, game):
    """48 deals in which whoever sits after the dealer plays that game, and the last one loses a Null."""
    lines = [f"{seats[(deal + 1) % 4]} {game}" for deal in range(47)]
    return "/s " + "\n".join([*lines, f"{seats[0]} Null verloren"])


async def test_two_series_of_eleven_players_with_a_paper_table(pub):
    await pub.play(f"/turnier {FIELD}", series(["Anna", "Bernd", "Clara", "Dieter"], "Karo mit 1"))
    assert "* spielt noch: Tisch 2 (0/48), Tisch 3 (0/36)" in await pub.play("/stand")
    assert "⚠ Tisch 1 ist fertig" in await pub.play("/s Bernd Null")
    await pub.play(series(["Emil", "Frieda", "Gerd", "Hilde"], "Herz mit 1"))
    first = await pub.play("/ergebnis Ingo 700 14 1\nJutta 150 8 5\nKurt -60 2 2")
    assert figures(first.partition("Turnierstand")[2]) == {
        **dict.fromkeys(["Bernd", "Clara", "Dieter"], 12 * 68 + 30),
        **dict.fromkeys(["Frieda", "Gerd", "Hilde"], 12 * 70 + 30),
        **{"Anna": 11 * 68 - 96, "Emil": 11 * 70 - 96, "Ingo": 1630, "Jutta": 420, "Kurt": 180},
    }

    seating = await pub.tap("Anna", "Nächste Serie", "Nach Stand")
    assert "Tisch 1: Ingo, Frieda, Gerd und Hilde\nTisch 2: Bernd, Clara, Dieter und Emil" in seating
    await pub.play(series(["Ingo", "Frieda", "Gerd", "Hilde"], "Pik mit 1"), "/s Clara Grand mit 4", "/ende Tisch 2")
    await pub.play("/ergebnis Anna 300 8 0", "/ergebnis Jutta 300 10 2", "/ergebnis Kurt 90 3 0")
    await pub.tap("Anna", "Ja, eingepasst")
    final = await pub.tap("Anna", "Turnier beenden")

    ranking = figures(final.partition("Geld ·")[0])
    assert list(ranking.items())[:2] == [("Ingo", 1630 + 11 * 72 - 96), ("Frieda", 870 + 12 * 72 + 30)]
    assert (ranking["Clara"], ranking["Jutta"]) == (846 + 170, 420 + 700)
    owed = figures(final.partition("Zu zahlen:")[2].partition("Zu bekommen:")[0])
    assert owed == {"Ingo": 1, "Anna": 0.5, "Jutta": 4.5, "Emil": 0.5, "Kurt": 1}
    assert "Ingo 2326 1630 696" in PdfReader(BytesIO(pub.file[1])).pages[0].extract_text().replace("\n", " ")
    assert await pub.totals("/stand gesamt") == ranking

    await pub.play("/export csv gesamt")
    pub.chat = -200
    await pub.upload("Anna", pub.file[1])
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == ranking


async def test_only_a_member_keeps_a_table_in_private(pub):
    await pub.say("Emil", f"/turnier {FIELD}")
    start = "/start " + pub.button("privat")[1]["url"].partition("start=")[2]
    pub.chat = user("Fremder")["id"]
    assert "nur für Mitglieder der Gruppe" in await pub.say("Fremder", start)
    assert "Bernd" not in await pub.say("Fremder", "/stand gesamt")

    pub.chat = user("Emil")["id"]
    assert "Du führst Tisch 1" in await pub.say("Emil", start)
    assert "1 · Bernd +36" in await pub.tap("Emil", "Bernd", "Kreuz", "mit 2", "Gewonnen")
    await pub.say("Emil", "Clara Herz")
    assert "2 · Clara +20" in await pub.tap("Emil", "ohne 1")
    assert "⚠ Privat führst du nur deinen Tisch" in await pub.say("Emil", "/eingepasst Tisch 2")
    await pub.say("Emil", "/loeschen")
    await pub.tap("Emil", "Endgültig löschen")

    pub.chat = -100
    assert [(await pub.totals())[name] for name in ("Bernd", "Clara")] == [86, 70]


async def test_the_group_hears_when_a_privately_kept_table_ends(pub):
    await pub.say("Anna", f"/turnier {FIELD}")
    start = "/start " + pub.button("privat")[1]["url"].partition("start=")[2]
    pub.chat = user("Anna")["id"]
    await pub.play(start, "Bernd Null", "/ende")
    assert (pub.telegram.shown[-2].message["chat"]["id"], pub.telegram.shown[-2].text[:19]) == (
        -100,
        "Tisch 1 ist fertig.",
    )


async def test_results_that_finish_two_tables_bring_one_ranking(pub):
    await pub.say("Lena", "/abend Lena Otto Paul / Rita Sven Tina")
    answer = await pub.say("Lena", "/ergebnis Lena 10, Otto 20, Paul 30, Rita 40, Sven 50, Tina 60")
    assert "Tisch 1 ist fertig" in answer
    assert "Tisch 2 ist fertig" in answer
    assert answer.count("6. Lena") == 1
