"""Format 2 keeps opening. Its release wrote `format_2.*`, and those files must never change."""

import csv
import json

import pytest

from skat.cash.ledger import CashKind
from skat.games import Call, Durchmarsch, Ramsch, RamschWon
from skat.rules import DEFAULT_RULES, SETTINGS
from skat.sheet.entries import KeptRounds, RamschCall
from storage.codec import decode_entry, encode_entry, encode_rules
from tests.harness import Pub
from tests.storage.old_formats import HERE, WRITTEN_AT, holds, restored, stored, with_contents

EXPORT = (HERE / "format_2.csv").read_bytes()
TOTALS = {"Anna": 1900, "Clara": 827, "Bernd": 746, "Dieter": 80, "Emil": 0, "Gerd": 0}
OWED = {"Clara": 15.5, "Anna": 13, "Bernd": -9, "Dieter": -12, "Emil": -12.5, "Gerd": -12.5, "Topf": 17.5}


@pytest.fixture
def golden(tmp_path):
    return restored(tmp_path / "golden", "format_2")


async def check_history(pub):
    pub.clock = WRITTEN_AT
    assert await pub.totals("/stand gesamt") == TOTALS
    assert await pub.totals("/kasse gesamt") == OWED
    assert (await pub.totals("/kassenbuch"))["Bestand"] == 108.5


async def test_the_database_opens_whole(golden):
    async with Pub(golden) as pub:
        await check_history(pub)
        assert "Die Kasse führt Anna" in await pub.say("Bernd", "/einnahme 5")
        assert "Spielleiter ist Anna" in await pub.say("Bernd", "/turnier weiter")
        assert "Ein versäumter Abend zählt −1" in await pub.play("/saison")
        await pub.play("/export csv gesamt")
        new, old = (csv.reader(each.decode().splitlines(), delimiter=";") for each in (pub.file[1], EXPORT))
        assert [row for row in new if row[3] != "Regeln"] == [row for row in old if row[3] != "Regeln"]


async def test_the_export_imports_again(pub):
    await pub.upload("Anna", EXPORT)
    await pub.tap("Anna", "Übernehmen")
    await check_history(pub)


def test_what_format_2_added_is_read_and_written_as_it_was(golden):
    rows = stored(golden, "SELECT kind, data FROM entries")
    entries = [decode_entry(*row) for row in rows]
    for entry, (kind, data) in zip(entries, rows, strict=True):
        assert encode_entry(entry)[0] == kind and holds(json.loads(encode_entry(entry)[1]), json.loads(data))
    values = with_contents(entries)
    for value in (
        Ramsch(60, 2, call=Call.KONTRA),
        Durchmarsch(call=Call.KONTRA),
        RamschWon(2, jungfrau=True, pushes=2, bock=True, call=Call.KONTRA),
        RamschCall(1),
    ):
        assert value in values
    assert any(isinstance(each, KeptRounds) for each in values)
    assert all(any(getattr(each, flag, None) is True for each in values) for flag in ("spitze", "einfach"))
    assert {kind for (kind,) in stored(golden, "SELECT kind FROM cash")} <= set(CashKind)


def test_each_rule_that_format_2_added_is_off_its_default_somewhere(golden, tmp_path):
    def rules_in(path):
        return [json.loads(data)["rules"] for (data,) in stored(path, "SELECT data FROM entries WHERE kind = 'rules'")]

    usual, written = json.loads(encode_rules(DEFAULT_RULES)), rules_in(golden)
    added = written[0].keys() - rules_in(restored(tmp_path / "first"))[0].keys()
    assert added and added <= {setting.stored_as for setting in SETTINGS.values()}
    assert not [key for key in added if all(rules[key] == usual[key] for rules in written)]
