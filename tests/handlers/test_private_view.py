"""A player sees his round in private, changes nothing there, and nobody else sees anything."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.local_telegram import BOT, user
from handlers.commands import COMMANDS
from tests.harness import Pub, figures

GROUP, OTHER_GROUP = -100, -200
HILDE = user("Hilde")["id"]
SHOWN = sorted({command.name for command in COMMANDS.values() if command.shown_in_private})


async def play_round(pub, chat=GROUP, other="Bernd", game="Kreuz mit 2"):
    """Afterwards the pub stands in Hilde's private chat."""
    pub.chat = chat
    for line in ("/hausregeln einsatz 1", f"/abend Hilde {other} Clara", f"/s {other} {game}", "/einnahme 40 Spende"):
        await pub.say("Hilde", line)
    pub.chat = HILDE


def rows(pub, sql):
    with closing(sqlite3.connect(pub.path)) as database:
        return database.execute(sql).fetchall()


def books(pub):
    tables = [rows(pub, f"SELECT * FROM {name}") for name in ("groups", "players", "lists", "entries", "cash")]
    return [*tables, rows(pub, "SELECT * FROM notes WHERE group_id < 0")]


def leave(pub, chat=GROUP):
    """The local Telegram counts as members those whose messages it has."""
    for key, message in list(pub.telegram.messages.items()):
        if message["chat"]["id"] == chat and message["from"]["id"] == HILDE:
            del pub.telegram.messages[key]


async def all_answers(pub, name, **content):
    lines = [*(f"/{command}" for command in SHOWN), "wie steht's?", "was muss ich zahlen?"]
    return "\n".join([await pub.say(name, line, **content) for line in lines])


def shows_round(answer):
    return any(secret in answer for secret in ("0,36", "+36", "Spende", "Stand ·", "Statistik gesamt", "Verlauf "))


@pytest.mark.parametrize("command", SHOWN)
async def test_a_member_sees_what_the_group_sees_and_changes_nothing(pub, command):
    await play_round(pub)
    before = books(pub)
    in_private = await pub.say("Hilde", f"/{command}")
    assert books(pub) == before
    pub.chat = GROUP
    in_group = await pub.say("Hilde", f"/{command}")
    assert in_private == in_group.replace("\nBezahltes hakst du unten ab.", "")  # only the group has those buttons
    assert "⚠" not in in_private


async def test_only_buttons_that_show_are_there(pub):
    await play_round(pub)
    for command in ("/kasse", "/kassenbuch"):
        await pub.say("Hilde", command)
        assert not [label for label in pub.labels if "✓" in label or "Streichen" in label]
    await pub.say("Hilde", "/saison")
    assert pub.labels == ["Abende"]
    assert "Bernd +36" in await pub.tap("Hilde", "Abende")


async def test_a_button_of_the_group_books_nothing_in_private(pub):
    await play_round(pub)
    pub.chat = GROUP
    await pub.say("Hilde", "/kasse")
    _, paid = pub.button("✓")
    pub.chat = HILDE
    await pub.say("Hilde", "/kasse")
    before = books(pub)
    tap = pub.telegram.tap(user("Hilde"), pub.messages(BOT)[-1], paid["callback_data"])
    assert "nicht mehr aktuell" in await pub.send(tap)
    assert books(pub) == before


@pytest.mark.parametrize(
    "line",
    ["Bernd Null", "/s Bernd Null", "/storno", "/bezahlt Clara 5", "/kassenbuch streichen", "/kassenbuch streichen 1"],
)
async def test_nothing_is_booked_and_the_answer_says_where(pub, line):
    await play_round(pub)
    before = books(pub)
    answer = await pub.say("Hilde", line)
    assert "ebucht ist nichts" in answer
    assert "eurer Gruppe" in answer
    assert books(pub) == before


async def test_a_stranger_and_a_namesake_see_nothing(pub):
    await play_round(pub)
    assert shows_round(await all_answers(pub, "Hilde"))
    for name in ("Fremder", "Bernd"):
        pub.chat = user(name)["id"]
        assert not shows_round(await all_answers(pub, name))
    pub.chat = 77
    assert not shows_round(await all_answers(pub, "Hilde", **{"from": user("Hilde") | {"id": 77}}))


async def test_somebody_who_has_left_sees_nothing(pub):
    await play_round(pub)
    await pub.say("Hilde", "/saison")
    leave(pub)
    assert "nur Mitgliedern" in await pub.tap("Hilde", "Abende")
    assert not shows_round(await all_answers(pub, "Hilde"))


async def test_nothing_is_shown_if_telegram_cannot_tell(pub):
    async def cannot_tell(method, _):
        return {"error_code": 400} if method == "getChatMember" else None

    await play_round(pub)
    pub.telegram.faults.append(cannot_tell)
    assert not shows_round(await all_answers(pub, "Hilde"))


async def test_a_booking_does_not_wait_while_telegram_is_asked(pub):
    asked, booked = asyncio.Event(), asyncio.Event()

    async def hold_look_up(method, parameters):
        if method == "getChatMember":
            asked.set()
            await booked.wait()
        elif method == "sendMessage" and parameters["chat_id"] == GROUP:
            booked.set()

    await play_round(pub)
    pub.telegram.faults.append(hold_look_up)
    await pub.dispatcher.receive([pub.typed("Hilde", "/liste")])
    await asked.wait()
    pub.chat = GROUP
    await asyncio.wait_for(pub.say("Hilde", "/s Clara Null"), 5)
    pub.chat = HILDE
    assert "Null" in pub.messages(BOT)[-1]["text"]


async def test_with_several_rounds_he_is_asked_and_buttons_stay_with_theirs(pub):
    await play_round(pub)
    await play_round(pub, OTHER_GROUP, "Emil", "Null")
    assert "Welche Runde" in await pub.say("Hilde", "/saison")
    assert "Bernd" not in await pub.tap("Hilde", "Emil")
    assert "Emil +23" in await pub.tap("Hilde", "Abende")
    leave(pub, OTHER_GROUP)
    assert "nur Mitgliedern" in await pub.tap("Hilde", "Abende")
    assert figures(await pub.say("Hilde", "/stand"))["Bernd"] == 36


async def test_a_list_of_its_own_comes_first(pub):
    await play_round(pub)
    await pub.say("Hilde", "/abend Hilde Otto Paul")
    await pub.say("Hilde", "/s Otto Null")
    assert figures(await pub.say("Hilde", "/stand")) == {"Otto": 23, "Hilde": 0, "Paul": 0}


async def test_allowing_the_group_lets_its_players_look_and_nothing_more(tmp_path):
    async with Pub(tmp_path / "skat.db") as pub:
        await play_round(pub, OTHER_GROUP, "Emil", "Null")
        pub.allowed = frozenset({GROUP})
        await pub.restart()
        assert "Bot ist privat" in await pub.say("Hilde", "/stand")
        await play_round(pub)
        assert figures(await pub.say("Hilde", "/stand"))["Bernd"] == 36
        before = books(pub)
        for line in ("/abend Hilde Otto Paul", "/hausregeln kneipe"):
            assert "nur in eurer Gruppe" in await pub.say("Hilde", line)
        assert books(pub) == before
        leave(pub)
        assert "nur Mitgliedern" in await pub.say("Hilde", "/wert Null")
        pub.chat = user("Bernd")["id"]
        stored = rows(pub, "SELECT count(*) FROM inbox")
        assert "Bot ist privat" in await pub.say("Bernd", "wie steht's?")
        assert rows(pub, "SELECT count(*) FROM inbox") == stored


async def test_whoever_keeps_a_table_sees_the_rounds_cash_book_too(pub):
    await pub.say("Hilde", "/einnahme 40 Spende")
    await pub.say("Hilde", "/turnier Hilde Bernd Clara / Dieter Emil Gerd")
    start = "/start " + pub.button("privat")[1]["url"].partition("start=")[2]
    pub.chat = HILDE
    await pub.say("Hilde", start)
    assert "Bernd +23" in await pub.say("Hilde", "Bernd Null")
    assert "Spende" in await pub.say("Hilde", "/kassenbuch")


async def test_a_round_that_became_a_supergroup_is_still_seen(pub):
    supergroup = -(10**12) - 5
    await play_round(pub)
    pub.chat = GROUP
    await pub.say("Hilde", None, migrate_to_chat_id=supergroup)
    leave(pub)
    pub.chat = supergroup
    await pub.say("Hilde", "/stand")
    pub.chat = HILDE
    assert figures(await pub.say("Hilde", "/stand"))["Bernd"] == 36


async def test_a_question_for_a_value_is_not_taken_for_a_booking(pub):
    await play_round(pub)
    answer = await pub.say("Hilde", "was ist Grand mit 3 wert")
    assert "96" in answer
    assert "Gebucht" not in answer
