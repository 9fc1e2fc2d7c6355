"""A Preisskat that was running under format 2 goes on as an evening.

That format's release wrote `format_2_running.sql`, and gave the figures below. The second series has begun, Gerd has
paid 5 €, `/ende Turnier` has asked its question, and a game of Gerd's waits in the inbox.
"""

import sqlite3
from contextlib import closing

import pytest

from bot.local_telegram import BOT, user
from tests.harness import Pub
from tests.storage.old_formats import restored, stored

WRITTEN_AT = 1774034800
TOTALS = {"Dieter": 186, "Emil": 183, "Anna": 162, "Clara": 108, "Gerd": -10, "Bernd": -96}
OWED = {"Anna": -11, "Clara": -11, "Dieter": -11, "Emil": -11, "Bernd": -11.5, "Gerd": -11.5, "Topf": 67}


@pytest.fixture
async def upgraded(tmp_path):
    path = restored(tmp_path / "golden", "format_2_running")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("UPDATE notes SET at = strftime('%s')")  # or the question would lapse unread
    async with Pub(path) as pub:
        pub.clock = WRITTEN_AT + 60
        yield pub


async def test_totals_and_balances_are_as_they_were(upgraded):
    assert await upgraded.totals("/stand") == TOTALS
    assert await upgraded.totals("/saison 2026") == TOTALS
    assert await upgraded.totals("/kasse") == OWED
    assert await upgraded.totals("/kasse gesamt") == OWED | {"Gerd": -6.5, "Topf": 62}


async def test_the_open_question_still_ends_it_and_pays_the_prizes(upgraded):
    question = upgraded.telegram.message(upgraded.chat, BOT, text="❓")
    tap = upgraded.telegram.tap(user("Anna"), question, '["answer","1798514895382849","d59c97",0]')
    assert "Die Liste hat sich inzwischen geändert" in await upgraded.send(tap)  # by the game that waited
    assert "Endstand des Turniers" in await upgraded.tap("Anna", "Ja, gilt noch")
    assert await upgraded.totals("/kasse gesamt") == OWED | {"Dieter": 25, "Emil": 13, "Gerd": -6.5, "Topf": 2}


@pytest.mark.parametrize("earlier", ["format_1", "format_1_full", "format_2", "format_2_running"])
async def test_each_tournament_becomes_an_evening_that_counts(tmp_path, earlier):
    path = restored(tmp_path / "golden", earlier)
    tournaments = stored(path, "SELECT id, group_id, NOT closed, NULL, 1 FROM tournaments")
    tables = stored(path, "SELECT id, tournament_id, series, table_number FROM lists WHERE tournament_id")
    async with Pub(path):
        pass
    assert tournaments
    assert stored(path, "SELECT id, group_id, running, name, counts_for_season FROM evenings") == tournaments
    assert stored(path, "SELECT id, evening_id, series, table_number FROM lists WHERE evening_id") == tables
