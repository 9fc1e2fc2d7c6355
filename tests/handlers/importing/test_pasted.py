"""A table in a message takes the same way as a file."""

import pytest

from bot.local_telegram import user

TABLE = "Datum;Anna;Bernd;Clara\n6.3.2020;310;-48;122\n13.3.2020;-20;196;75\nSumme;290;148;197"
TOTALS = {"Anna": 290, "Clara": 197, "Bernd": 148}


@pytest.fixture(autouse=True)
def _anna_is_admin(pub):
    pub.telegram.admins.add("Anna")


@pytest.mark.parametrize("command", ["/import\n", "/import ", "/Import \n\n"])
async def test_below_the_command_it_has_the_preview_of_the_file(pub, command):
    of_file = await pub.upload("Anna", TABLE.encode())
    assert await pub.say("Anna", command + TABLE) == of_file
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == TOTALS


async def test_an_empty_corner_keeps_the_names_above_their_columns(pub):
    await pub.say("Anna", "/import\n" + TABLE.removeprefix("Datum").replace(";", "\t"))
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == TOTALS


@pytest.mark.parametrize("message", [TABLE, f"/import\n{TABLE}"])
async def test_in_reply_to_it_the_command_works_even_after_a_restart(pub, message):
    await pub.say("Bernd", message)
    await pub.say("Anna", "/import", reply_to_message=pub.messages(user("Bernd"))[-1])
    await pub.restart()
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == TOTALS


async def test_a_word_is_no_table(pub):
    assert "Da fehlt die Datei oder Tabelle" in await pub.say("Anna", "/import bitte")


async def test_no_other_command_stores_the_message_that_it_replies_to(pub):
    await pub.say("Bernd", "Mein Geheimnis")
    await pub.say("Anna", "/spiel Bernd Kreuz mit 2", reply_to_message=pub.messages(user("Bernd"))[-1])
    await pub.__aexit__()
    stored = b"".join(file.read_bytes() for file in pub.path.parent.glob(f"{pub.path.name}*") if file.is_file())
    assert b"Kreuz mit 2" in stored
    assert b"Geheimnis" not in stored
