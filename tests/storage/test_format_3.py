"""Format 3 keeps opening, and so does what it adds to an earlier format. `format_3.*` must never change.

In `format_3.sql`, group −100 has the history that is exported and a next date, −200 has read in that export, −300 is in
the middle of an evening at two tables, and −400 has updates waiting and a member who has never played.
"""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

from bot.local_telegram import BOT, user
from skat.cash.ledger import CashKind
from skat.prizes import FixedPrize
from storage.codec import decode_entry, decode_rules, encode_entry
from tests.harness import Pub
from tests.storage.old_formats import HERE, WRITTEN_AT, holds, restored, stored

TOTALS = {
    "Dieter": 585,
    "Clara": 239,
    "Anna": 235,
    "Peter": 170,
    "Emil": 143,
    "Gerd": 110,
    "Bernd": 108,
    "Otto": 73,
    "Kurt": 0,
}
OWED = {
    "Dieter": 56,
    "Peter": 0,
    "Kurt": -5,
    "Anna": -8,
    "Clara": -9,
    "Otto": -12,
    "Gerd": -17,
    "Emil": -22,
    "Bernd": -28.5,
    "Topf": 45.5,
}
NEW_TABLES = (
    "nicknames",
    "evenings",
    "meetings",
    "attendance",
    "closed_seasons",
    "closed_season_lists",
    "closed_season_guests",
    "former_rules",
    "named_champions",
)


@pytest.fixture
def golden(tmp_path):
    path = restored(tmp_path / "golden", "format_3")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("UPDATE notes SET at = max(at, strftime('%s'))")  # or they would lapse unread
    return path


@pytest.fixture
async def opened(golden, caplog):
    async with Pub(golden) as pub:
        pub.clock = WRITTEN_AT
        pub.telegram.admins.add("Anna")
        yield pub
    assert not [record for when in ("setup", "call") for record in caplog.get_records(when) if record.exc_info]


async def check_points_and_money(pub):
    pub.clock = WRITTEN_AT
    assert await pub.totals("/stand gesamt") == TOTALS
    assert await pub.totals("/kasse gesamt") == OWED
    assert (await pub.totals("/kassenbuch"))["Bestand"] == 51


async def check_whole_round(pub):
    await check_points_and_money(pub)
    players = await pub.play("/spieler")
    for line in (", auch Berni", "Gerd (Gast)", "Kurt (Gast)", "Otto (im Ruhestand)"):
        assert line in players
    assert "2025 · Meister: Dieter (389)" in await pub.play("/saison meister")
    # Peter was a guest when that season was closed, and Otto's evening did not count.
    assert (await pub.totals("/saison 2025")).keys().isdisjoint({"Peter", "Otto"})
    assert "Schnitt je Abend" in await pub.play("/saison 2025")
    assert "Schnitt je Serie" in await pub.play("/saison 2026")
    assert "Winterpreis" in await pub.play("/stand 6.2.2026")
    assert "Gans" in await pub.play("/hausregeln")


@pytest.mark.parametrize("group", [-100, -200])
async def test_the_database_opens_whole(opened, group):
    opened.chat = group
    await check_whole_round(opened)


async def test_scoring_it_anew_gives_the_same(golden):
    with closing(sqlite3.connect(golden)) as connection:
        connection.executescript("DELETE FROM results")
    async with Pub(golden) as pub:
        await check_whole_round(pub)


async def test_it_is_exported_as_it_was(opened):
    def rows_without_rules(export):
        return [row for row in csv.reader(export.decode().splitlines(), delimiter=";") if row[3] != "Regeln"]

    await opened.play("/export csv gesamt")
    assert rows_without_rules(opened.file[1]) == rows_without_rules((HERE / "format_3.csv").read_bytes())


async def test_the_csv_export_imports_again(pub):
    await pub.upload("Anna", (HERE / "format_3.csv").read_bytes())
    await pub.tap("Anna", "Übernehmen")
    await check_points_and_money(pub)


async def test_the_export_of_the_whole_round_imports_again(pub):
    await pub.upload("Anna", (HERE / "format_3.xlsx").read_bytes(), "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    await check_whole_round(pub)


async def test_the_move_can_still_be_taken_back(opened, golden):
    opened.chat = -200
    await opened.play("/import zurück")
    await opened.tap("Anna", opened.labels[0])
    assert "Gans" not in await opened.play("/hausregeln")
    for table in ("players", "lists", "cash", *NEW_TABLES):
        assert not stored(golden, f"SELECT 1 FROM {table} WHERE group_id = -200"), table


async def test_the_next_date_keeps_its_answers(opened):
    answer = await opened.play("/termin")
    for line in ("15.01.2027 · 20:00 Uhr", "in der Linde", "Dabei (3): Bernd, Wirt, Uwe", "Nicht dabei (1): Clara"):
        assert line in answer


async def test_rules_for_one_day_wait_for_its_evening(opened):
    await opened.play("/abend Anna Bernd Clara", "/s Bernd Null")
    balances = await opened.totals("/kasse")
    assert (balances["Anna"], balances["Bernd"]) == (-3.46, 0.92)  # 2 cents a point for 73 points, and 2 € dues


async def test_the_running_evening_goes_on(opened):
    opened.chat = -300
    question = opened.telegram.message(opened.chat, BOT, text="❓")
    tap = opened.telegram.tap(user("Anna"), question, '["answer","1798718125082641","226b14",1]')  # "mit 2"
    assert "Emil +30" in await opened.send(tap)
    # Kontra is off for this evening only.
    assert "Kontra gibt es nach den Regeln dieser Liste nicht" in await opened.play("/s Anna Null Kontra")
    await opened.play("/ende Tisch 1", "/ende Tisch 2", "/serie auslosen")
    assert (await opened.totals()).items() >= {"Bernd": 36, "Emil": 30, "Kurt": 0}.items()


async def test_waiting_updates_are_answered_and_take_effect_once(opened):
    opened.chat = -400
    answers = "\n".join(message.get("text", "") for message in opened.messages(BOT))
    assert answers.count("Clara +23") == 1  # booked, but its response was not sent
    assert answers.count("Bernd +48") == 1  # had not run
    assert await opened.totals() == {"Anna": 0, "Bernd": 48, "Clara": 23}


def test_entries_are_read_and_written_as_they_were(golden):
    for kind, data in stored(golden, "SELECT kind, data FROM entries"):
        new_kind, new_data = encode_entry(decode_entry(kind, data))
        assert new_kind == kind
        assert holds(json.loads(new_data), json.loads(data))


def test_the_golden_database_uses_all_that_format_3_added(golden):
    assert [table for table in NEW_TABLES if not stored(golden, f"SELECT 1 FROM {table}")] == []
    entries = [decode_entry(*row) for row in stored(golden, "SELECT kind, data FROM entries")]
    assert any(getattr(entry, "guests", ()) for entry in entries)
    [(written_rules,)] = stored(golden, "SELECT rules FROM groups WHERE id = -100")
    rules = decode_rules(written_rules)
    assert rules.season_unit == "serie"
    assert rules.prizes == (FixedPrize(cents=1200), 50, FixedPrize(name="Gans"))
    kinds = {kind for (kind,) in stored(golden, "SELECT kind FROM cash")}
    assert kinds >= {CashKind.LEVY, CashKind.WAIVER, CashKind.OUTLAY, CashKind.SURPLUS, CashKind.SHORTFALL}


@pytest.mark.parametrize("earlier", ["format_1", "format_1_full", "format_2"])
async def test_an_earlier_format_keeps_its_players_and_learns_nicknames(tmp_path, earlier):
    path = restored(tmp_path / "golden", earlier)
    players = stored(path, "SELECT group_id, id, name FROM players")
    async with Pub(path) as pub:
        pub.clock = WRITTEN_AT
        await pub.play("/spieler Bernd heißt auch Bernie")
        await pub.restart()
        assert "auch Bernie" in await pub.play("/spieler")
    assert stored(path, "SELECT group_id, id, name FROM players") == players


async def test_nicknames_are_erased_with_the_chat(pub):
    pub.telegram.admins.add("Anna")
    await pub.play("/abend Anna Otto Karl", "/spieler Karl heißt auch Kalle")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == [("Kalle",)]
    await pub.play("/loeschen")
    await pub.tap("Anna", "löschen")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == []


async def test_a_player_who_is_forgotten_leaves_no_nickname_to_the_next(pub):
    await pub.play("/abend Anna Otto Karl", "/spieler Karl heißt auch Kalle", "/abend Anna Otto Paul")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == []


async def test_a_member_without_games_outlasts_a_blank_list(opened):
    opened.chat = -400
    await opened.play("/ende", "/abend Uwe Anna Vera", "/ende")
    players = await opened.play("/spieler")
    assert "Uwe" in players
    assert "Vera" not in players
