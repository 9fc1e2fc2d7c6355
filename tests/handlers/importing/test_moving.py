"""A whole round that meets a chat with a past of its own, or was edited on its way, and the names in any import."""

import zipfile
from io import BytesIO

import pytest

from tests.stateful.club_history import play_club_history

NEW_CHAT = -200


async def leave(pub):
    """Gives the round's export, and goes to another chat."""
    await pub.say("Anna", "/export xlsx gesamt")
    pub.chat = NEW_CHAT
    return pub.file[1]


def edited(workbook, old, new):
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(workbook)) as archive, zipfile.ZipFile(copy, "w") as rewritten:
        for name in archive.namelist():
            rewritten.writestr(name, archive.read(name).replace(old.encode(), new.encode()))
    return copy.getvalue()


async def test_the_preview_names_what_travels_and_what_does_not(pub):
    await play_club_history(pub)
    preview = await pub.upload("Anna", await leave(pub), "runde.xlsx")
    travels, stays = preview.split("Nicht dabei:")
    for part in ("Saisonregeln", "Europe/Lisbon", "Herbstpokal", "1 abgeschlossene Saison", "1 Gast", "1 Spitzname"):
        assert part in travels
    for part in ("Ämter", "Telegram-Konten", "Termin", "stornierte Spiele"):
        assert part in stays


@pytest.mark.parametrize(("choice", "dues"), [("Regeln aus der Datei", "2,00 €"), ("Unsere Regeln behalten", "7,00 €")])
async def test_a_chat_with_rules_is_asked_and_gets_them_back(pub, choice, dues):
    await pub.play("/hausregeln beitrag 2", "/abend Anna Bernd Clara", "/spiel Anna Null", "/ende")
    exported = await leave(pub)
    await pub.say("Anna", "/hausregeln beitrag 7")
    before = await pub.say("Anna", "/hausregeln")
    assert "hier 7,00 €, dort 2,00 €" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.tap("Anna", choice, "Übernehmen")
    assert dues in await pub.say("Anna", "/hausregeln")
    await pub.say("Anna", "/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert await pub.say("Anna", "/hausregeln") == before


async def test_two_running_evenings_do_not_meet(pub):
    await pub.play("/abend Anna Bernd Clara", "/spiel Anna Null")
    exported = await leave(pub)
    await pub.play("/abend Anna Bernd Clara", "/spiel Bernd Grand mit 1")
    assert "Hier läuft noch ein Abend" in await pub.upload("Anna", exported, "runde.xlsx")


async def test_a_tournament_in_another_state_does_not_come_twice(pub):
    await pub.play("/turnier Anna Bernd Clara / Dieter Emil Gerd", "/spiel Anna Null")
    await pub.say("Anna", "/export xlsx gesamt")
    _, earlier = pub.file
    await pub.say("Anna", "/spiel Dieter Grand mit 1")
    later = await leave(pub)
    await pub.upload("Anna", earlier, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert "in einem anderen Stand" in await pub.upload("Anna", later, "runde.xlsx")


async def test_a_season_with_lists_of_the_chat_comes_open(pub):
    await play_club_history(pub)
    exported = await leave(pub)
    await pub.play("/abend Anna Bernd Clara", "/spiel Clara Grand mit 4", "/ende")
    await pub.upload("Anna", exported, "runde.xlsx")
    assert "Die Saison 2025 kommt offen an" in await pub.tap("Anna", "Regeln aus der Datei")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Europe/Lisbon", "Europa/Lissabon", "Blatt „Runde“, Zeile 3: Unter „Wert“ steht „Europa/Lissabon“"),
        (">Umlage<", ">Obolus<", "steht „Obolus“"),
        ('name="Abende"', 'name="Termine"', "fehlt das Blatt „Abende“"),
        (">Spitznamen<", ">Rufnamen<", "fehlt die Spalte „Spitznamen“"),
        (">nein<", ">vielleicht<", "„ja“ oder „nein“"),
    ],
)
async def test_a_damaged_round_is_refused_with_the_cause(pub, old, new, cause):
    await pub.play("/hausregeln zeitzone Europe/Lisbon", "/abend Anna Bernd Clara", "/umlage 5 Karten")
    answer = await pub.upload("Anna", edited(await leave(pub), old, new), "runde.xlsx")
    assert answer.startswith("⚠")
    assert cause in answer


@pytest.mark.parametrize(
    "sheet",
    [
        "Name;Punkte\nAnna;300\nBernd;200\nClara;150\nTopf;100\n",
        "Datum;Anna;Bernd;Clara;Kasse\n06.03.2025;300;200;150;100\n",
        "Name;Punkte\nAnna;300\nBernd;200\nKASSE;170\nClara;150\n",
    ],
)
async def test_the_kitty_becomes_no_player(pub, sheet):
    await pub.upload("Anna", sheet.encode())
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Anna": 300, "Bernd": 200, "Clara": 150}


async def test_a_nickname_means_its_player(pub):
    await pub.play("/abend Anna Bernd Clara", "/spiel Bernd Null", "/ende", "/spieler Bernd heißt auch Berni")
    both = b"Name;Punkte\nAnna;300\nBerni;200\nBernd;150\n"
    assert "Namen desselben Spielers" in await pub.upload("Anna", both)
    assert "Berni ist Bernd" in await pub.upload("Anna", b"Name;Punkte\nAnna;300\nBerni;200\nClara;150\n")
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Anna": 300, "Bernd": 223, "Clara": 150}
