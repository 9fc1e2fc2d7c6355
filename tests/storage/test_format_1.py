"""Format 1 keeps opening. The release of format 1 wrote `format_1*` itself, and those files must never change.

In `format_1_full`, group −100 has the history that is exported, −200 an import and sign-ups, −300 a tournament with a
private table, −401 to −406 a waiting update each, and −407 an open question, a noted bid and asked games.
"""

import csv
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields, replace
from enum import Enum
from fractions import Fraction
from typing import get_args, get_type_hints

import pytest

from bot.local_telegram import BOT, buttons_of, user
from skat.cards import Trump
from skat.games import BarePoints, Call, Durchmarsch, Game, Level, Margin, NullGame, Passed, Ramsch, TrumpGame
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import (
    BockCall,
    Deal,
    Entry,
    NextDealer,
    PaperResult,
    Penalty,
    RuleChange,
    Seating,
    Total,
)
from storage import codec
from storage.codec import decode_entry, decode_game, decode_rules, encode_entry, encode_game, encode_rules
from tests.harness import Pub
from tests.storage.old_formats import HERE, WRITTEN_AT, holds, restored, with_contents

UPLOAD = b"Datum;Anna;Bernd;Kalle\n01.03.2019;300;-20;75\n"
TOTALS = {"Anna": 1752, "Dieter": 772, "Jörg": 621, "Emil": 370, "Kalle": 75, "Gerd": -10, "Bernd": -1352}
OWED = {"Jörg": 0.67, "Dieter": 0.28, "Kalle": 0, "Emil": -0.05, "Anna": -0.09, "Gerd": -1.98, "Bernd": -2.48}
ONE_KREUZ = {"Anna": 0, "Bernd": 36, "Clara": 0}

MONEY = HouseRules(stake=Fraction(1, 8), loss_cap=500, fee=50, fee_from_fourth=100, revolution=True)
TOURNAMENT = replace(
    MONEY, scoring=Scoring.SEEGER, series=True, kontra=False, bock=False, ramsch=False, revolution=False
)
BIERLACHS = replace(
    MONEY,
    scoring=Scoring.BIERLACHS,
    bierlachs_limit=301,
    bock_stacks=True,
    bock_on_split=True,
    bock_on_grand_hand=True,
    bock_on_lost_kontra=True,
    bock_on_re=True,
    bock_from_value=100,
    ramsch_when_passed=True,
    ramsch_after_bock=True,
    ramsch_cap=250,
    jungfrau=False,
    schieben=False,
    durchmarsch=150,
    kitty=True,
    grand_base=20,
    hand_loss_single=True,
)
THREE = (1, 2, 4)
GRAND = TrumpGame(Trump.GRAND, 1, Level.HAND, margin=Margin.SCHNEIDER, augen=95, bid=48, call=Call.KONTRA, bock=True)
KARO = TrumpGame(Trump.KARO, 3, Level.SCHWARZ_ANGESAGT, margin=Margin.SCHWARZ, augen=120, call=Call.SUPRA)
ENTRIES = {
    1: RuleChange(HouseRules()),
    3: Total(player=1, points=300),
    7: Seating(THREE),
    12: RuleChange(MONEY),
    13: Deal(GRAND, players=(1,), seats=THREE, dealer=1),
    14: Deal(TrumpGame(Trump.HERZ, -2, Level.SCHNEIDER_ANGESAGT, made=False, call=Call.RE), (2,), THREE, 2),
    15: Deal(KARO, (4,), THREE, 4),
    16: Deal(TrumpGame(Trump.PIK, 4, Level.OUVERT, call=Call.HIRSCH), (1,), THREE, 1),
    17: Deal(TrumpGame(Trump.KREUZ, 1, made=False, bid=24, for_null=True), (2,), THREE, 2),
    18: Deal(NullGame(hand=True, ouvert=True, made=False, bid=46, call=Call.KONTRA, bock=True), (4,), THREE, 4),
    19: Deal(NullGame(revolution=True), (1,), THREE, 1),
    20: Deal(Ramsch(augen=60, losers=2, jungfrau=True, pushes=2, bock=True), (1, 2), THREE, 2),
    21: Deal(Durchmarsch(pushes=1, bock=True), (4,), THREE, 4),
    22: Deal(BarePoints(48), (2,), THREE, 1),
    23: Deal(BarePoints(-35, ramsch=True), (4,), THREE, 1),
    24: Deal(Passed(), (), THREE, 2),
    25: BockCall(rounds=2),
    27: NextDealer(player=5),
    28: Penalty(player=5, points=20, reason="zu spät"),
    31: RuleChange(TOURNAMENT),
    36: PaperResult(player=5, points=402, won=9, lost=2),
    39: RuleChange(BIERLACHS),
    44: Deal(TrumpGame(Trump.KREUZ, 1), (1,), (1, 2, 3), dealer=None),
}
LISTED = "FROM entries WHERE kind != 'payment'"  # those have moved to the cash book
STORED_TYPES = (*get_args(Entry), *get_args(Game), HouseRules)


@pytest.fixture(scope="module")
def rows():
    """Asks the golden database as it was written, without migrations."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript((HERE / "format_1_full.sql").read_text(encoding="utf-8"))
        yield lambda sql: connection.execute(sql).fetchall()


@pytest.fixture
async def upgraded(tmp_path, caplog):
    """Today's bot, started on the golden database."""
    with closing(sqlite3.connect(restored(tmp_path / "db"))) as connection:
        connection.executescript("UPDATE notes SET at = strftime('%s')")  # or they would be tidied away unread
    pub = Pub(tmp_path / "db")
    pub.clock = WRITTEN_AT + 60
    pub.telegram.admins.add("Anna")
    pub.telegram.files["1284"] = UPLOAD
    async with pub:
        yield pub
    assert not [record for when in ("setup", "call") for record in caplog.get_records(when) if record.exc_info]


def cells(export):
    """Of the rules, which have become more, only those of format 1. Payments now stand apart from the lists."""
    old = {part.split()[0] for part in re.findall(r"wertung [^;]*", (HERE / "format_1.csv").read_text())[0].split("|")}
    return [
        {part.strip() for part in cell.split("|") if part.split()[0] in old} if cell.startswith("wertung ") else cell
        for row in csv.reader(export.decode().splitlines(), delimiter=";")
        if row[3] != "Zahlung"
        for cell in row
    ]


async def test_format_1_opens_whole(tmp_path):
    """`format_1.sql` holds every kind of entry, and an update that was still waiting."""
    names = ("Dieter", "Emil", "Anna", "Gerd", "Jörg", "Bernd")
    async with Pub(restored(tmp_path / "db", "format_1")) as pub:
        assert await pub.totals("/stand 6.3.2026") == {"Dieter": -20, "Jörg": -56, "Anna": -104, "Bernd": -274}
        assert await pub.totals("/stand gesamt") == dict(zip(names, (772, 370, 196, -10, -56, -186), strict=True))
        assert await pub.totals("/kasse gesamt") == dict(
            zip(names, (1.52, -0.05, 0.05, -1.48, -0.14, 0.1), strict=True)
        )
        assert "Der Punkt kostet 0,125 Cent" in await pub.play("/hausregeln")
        await pub.play("/export csv gesamt")
        assert cells(pub.file[1]) == cells((HERE / "format_1.csv").read_bytes())


def test_stored_values_mean_what_they_meant(rows):
    entries = {number: decode_entry(kind, data) for number, kind, data in rows(f"SELECT id, kind, data {LISTED}")}
    assert {number: entries[number] for number in ENTRIES} == ENTRIES
    assert decode_rules(*rows("SELECT rules FROM groups WHERE id = -100")[0]) == BIERLACHS
    [before] = rows("SELECT kind, data FROM changes WHERE action = 'correct'")
    assert decode_entry(*before) == Deal(TrumpGame(Trump.HERZ, 2), (2,), THREE, 2)


def test_they_are_written_as_they_were(rows):
    for kind, data in rows(f"SELECT kind, data {LISTED}"):
        new_kind, new_data = encode_entry(decode_entry(kind, data))
        assert new_kind == kind and holds(json.loads(new_data), json.loads(data))
    assert encode_entry(ENTRIES[28]) == ("penalty", '{"player":5,"points":20,"reason":"zu spät"}')


def test_the_golden_database_leaves_no_table_empty_and_no_field_at_its_default(rows):
    assert all(rows(f"SELECT 1 FROM {table}") for (table,) in rows("SELECT name FROM sqlite_master WHERE type='table'"))
    varied = {
        (type(value), field.name)
        for value in with_contents(ENTRIES.values())
        for field in fields(value)
        if field.default is MISSING or getattr(value, field.name) != field.default
    }
    # Format 1 has this many fields, and three of a payment. Later ones belong in the golden files of their own format.
    assert len(varied) == 69


@pytest.mark.parametrize("cls", STORED_TYPES)
def test_every_field_and_enum_member_has_a_stored_form(cls):
    assert sorted(codec._KEYS[cls].values()) == sorted(field.name for field in fields(cls))
    for hint in get_type_hints(cls).values():
        if isinstance(hint, type) and issubclass(hint, Enum):
            assert sorted(codec._ENUMS[hint].values()) == sorted(hint)
        else:
            assert not [each for each in get_args(hint) if isinstance(each, type) and issubclass(each, Enum)]


def test_no_two_types_share_a_kind():
    assert set(codec._TYPES.values()) == set(STORED_TYPES) - {Deal, HouseRules}


def test_games_and_rules_survive_encoding_on_their_own():
    for value in with_contents(ENTRIES.values()):
        if isinstance(value, Game):
            assert decode_game(*encode_game(value)) == value
        elif isinstance(value, HouseRules):
            assert decode_rules(encode_rules(value)) == value


def test_a_missing_key_gives_the_default():
    assert decode_rules('{"loss_cap":500}') == HouseRules(loss_cap=500)
    assert decode_game("trump", '{"trump":"Pik","spitzen":2}') == TrumpGame(Trump.PIK, 2)
    assert decode_entry("penalty", '{"player":1,"points":20}') == Penalty(1, 20)


def test_an_unknown_key_is_refused_at_every_depth():
    for entry in ENTRIES.values():
        kind, data = encode_entry(entry)
        stored = json.loads(data)
        inner = [stored | {key: value | {"new": 1}} for key, value in stored.items() if isinstance(value, dict)]
        for spoilt in (stored | {"new": 1}, *inner):
            with pytest.raises(ValueError, match="new"):
                decode_entry(kind, json.dumps(spoilt))
    with pytest.raises(ValueError, match="new"):
        decode_rules('{"new":1}')


@pytest.mark.parametrize(
    ("kind", "data"),
    [("skat", "{}"), ("null", '{"call":9}'), ("null", '{"hand":"ja"}'), ("ramsch", "{}"), ("passed", "[")],
)
def test_other_damage_is_refused_too(kind, data):
    with pytest.raises(ValueError):
        decode_game(kind, data)


async def test_the_history_follows_its_moved_chat(upgraded):
    upgraded.chat = -1000
    assert await upgraded.totals("/stand gesamt") == TOTALS
    assert await upgraded.totals("/kasse gesamt") == OWED | {"Topf": 3.65}
    assert "Kalle (im Ruhestand)" in await upgraded.play("/spieler")
    await upgraded.play("/abend Anna Bernd Jörg")
    assert "Jörg −46" in await upgraded.say("Joerg", "/s Null verloren")


async def test_its_payments_are_in_the_cash_book_and_count_once(upgraded):
    upgraded.chat = -1000
    assert "Bernd an Anna" in (book := await upgraded.play("/kassenbuch 2026"))
    assert "(3,99 €)" in book
    assert "habe ich schon" in await upgraded.upload("Anna", (HERE / "format_1_full.csv").read_bytes())


async def test_scoring_it_anew_gives_the_same(tmp_path):
    with closing(sqlite3.connect(restored(tmp_path / "db"))) as connection:
        connection.executescript("DELETE FROM results; DELETE FROM inbox")
    async with Pub(tmp_path / "db") as pub:
        pub.chat = -1000
        assert await pub.totals("/stand gesamt") == TOTALS
        assert await pub.totals("/kasse gesamt") == OWED | {"Topf": 3.65}


@pytest.mark.parametrize("name", ["format_1_full.csv", "format_1_full.xlsx"])
async def test_the_export_imports_again(pub, name):
    await pub.upload("Anna", (HERE / name).read_bytes(), name)
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == TOTALS
    assert await pub.totals("/kasse gesamt") == OWED | {"Topf": 3.65}
    with closing(sqlite3.connect(pub.path)) as connection:
        values = with_contents([decode_entry(*row) for row in connection.execute("SELECT kind, data FROM entries")])
    # 22 is struck, and 44 is another group's.
    exported = with_contents([entry for number, entry in ENTRIES.items() if number not in (22, 44)])
    assert not [each for each in exported if isinstance(each, Game | HouseRules) and each not in values]


async def test_waiting_updates_are_answered_and_take_effect_once(upgraded):
    pub = upgraded
    for chat, answer, totals in (
        (-401, "Clara +72", {"Clara": 72}),  # a message that had not run
        (-402, "Clara +22", {"Clara": 22}),  # a reply to the bot
        (-403, "Bernd +48", {"Bernd": 48}),  # an edit
        (-406, "Clara +23", {"Clara": 23}),  # booked, but its response was not sent
    ):
        pub.chat = chat
        assert [answer in message.get("text", "") for message in pub.messages(BOT)].count(True) == 1
        assert await pub.totals() == ONE_KREUZ | totals
    assert buttons_of(pub.messages(BOT)[0])
    assert [call["message_thread_id"] for _, call in pub.telegram.calls if "message_thread_id" in call] == [7]

    pub.chat = -404  # an upload
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Anna": 300, "Bernd": -20, "Kalle": 75}

    pub.chat = -405  # the last tap on a keypad, which may lapse
    assert "1287" in [call.get("callback_query_id") for _, call in pub.telegram.calls]
    assert await pub.totals() in (ONE_KREUZ, ONE_KREUZ | {"Clara": 20})

    shown = len(pub.telegram.shown)
    await pub.restart()
    assert len(pub.telegram.shown) == shown


async def test_an_old_question_books_its_own_game_or_nothing(upgraded, rows):
    pub = upgraded
    pub.chat = -407
    [(token,)] = rows("SELECT json_extract(value, '$.token') FROM notes WHERE key = 'question:-407:1268'")
    question = pub.telegram.message(pub.chat, BOT, text="❓")
    assert await pub.send(pub.telegram.tap(user("Anna"), question, f"answer 1268 {token} 3"))  # "mit 4"
    assert await pub.totals() in (ONE_KREUZ, ONE_KREUZ | {"Clara": 55})


async def test_old_notes_do_not_get_in_the_way(upgraded):
    upgraded.chat = -407
    assert "Clara +120" in await upgraded.play("/s Clara Grand mit 4")
    upgraded.chat = -200
    assert "Dabei (3): Anna, Bernd und Kurt" in await upgraded.play("/turnier", "/turnier dazu Kurt")


async def test_a_private_table_still_keeps_its_table(upgraded):
    upgraded.chat = -300
    await upgraded.play("/stand")  # shows that she is in the group
    upgraded.chat = user("Anna")["id"]
    await upgraded.play("/s Clara Null Hand")
    upgraded.chat = -300
    assert (await upgraded.totals()).items() >= {"Bernd": 73, "Clara": 85}.items()


async def test_a_private_table_closes_for_one_who_has_left_the_group(upgraded):
    upgraded.chat = user("Anna")["id"]
    assert "nicht mehr in der Gruppe" in await upgraded.play("/stand")
    assert "nur Mitgliedern" in await upgraded.play("/stand")
