import asyncio
import sqlite3
import threading
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings

from skat.periods import ALL_TIME
from skat.sheet.entries import Deal
from skat.sheet.money import balances
from skat.sheet.standings import standings
from storage import start_up
from storage.codec import decode_entry, encode_entry
from storage.database_errors import StorageError
from storage.lists import Place
from storage.start_up import migrations, open_database
from storage.store import Store
from storage.stored_list import Stamp
from tests.skat.strategies import games, lists

STAMP = Stamp(1, "Lena", 0)
ADD_GROUP = "INSERT INTO groups (id, rules, timezone) VALUES (?, '{}', 'UTC')"


@given(lists())
def test_entries_survive_encoding(entries):
    assert [decode_entry(*encode_entry(entry)) for entry in entries] == entries


@settings(max_examples=25)
@given(lists(), games)
async def test_booking_and_striking_a_game_changes_nothing(entries, game):
    async def state(work):
        store = await Store.open(work, 1)
        sheet = (await store.lists.latest()).sheet
        cached = await store.results.table(ALL_TIME), await store.accounts()
        return standings(sheet), balances(sheet), sheet.table, sheet.rounds, cached

    async with open_database(Path(":memory:")) as database, database.work() as work:
        stored = await (await Store.open(work, 1)).lists.create(Place(date(2026, 1, 1)), 0)
        for entry in entries:
            await stored.append(entry, STAMP)
        await stored.save()
        before, table = await state(work), stored.sheet.table
        record = await stored.append(Deal(game, table.seats[:1], table.seats, table.dealer), STAMP)
        await stored.save()
        assert await state(work) != before
        await stored.strike(record, STAMP)
        await stored.save()
        assert await state(work) == before


async def test_one_rollback_does_not_touch_anothers_write(tmp_path):
    async def add(group, fails):
        async with database.work() as work:
            await work.write(ADD_GROUP, group)
            await asyncio.sleep(0)
            if fails:
                raise asyncio.CancelledError

    async with open_database(tmp_path / "db") as database:
        await asyncio.gather(add(1, False), add(2, True), add(3, False), return_exceptions=True)
        async with database.work() as work:
            assert await work.read("SELECT id FROM groups") == [(1,), (3,)]


async def test_a_failed_migration_leaves_the_old_format(tmp_path, monkeypatch):
    async with open_database(tmp_path / "db"):
        released = migrations()
    monkeypatch.setattr(start_up, "migrations", lambda: [*released, "DROP TABLE lists; nonsense"])
    with pytest.raises(StorageError):
        async with open_database(tmp_path / "db"):
            pass
    with closing(sqlite3.connect(tmp_path / "db")) as connection:
        assert connection.execute("SELECT count(*) FROM lists").fetchone() == (0,)
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released),)


async def test_a_migration_may_rebuild_a_table_and_have_all_results_computed_anew(pub, monkeypatch):
    await pub.play("/abend Anna Otto Paul", "/s Null", "/ende")
    released = migrations()
    with closing(sqlite3.connect(pub.path)) as connection:
        [(schema,)] = connection.execute("SELECT sql FROM sqlite_master WHERE name = 'lists'")
    create = schema.replace("lists", "rebuilt", 1) + ";"
    script = f"""{create} INSERT INTO rebuilt SELECT * FROM lists; DROP TABLE lists;
                 ALTER TABLE rebuilt RENAME TO lists; DELETE FROM results"""
    monkeypatch.setattr(start_up, "migrations", lambda: [*released, script])
    await pub.restart()
    assert await pub.totals("/stand gesamt") == {"Anna": 23, "Otto": 0, "Paul": 0}


async def test_a_correction_keeps_what_it_replaced_and_who_did_it(pub):
    await pub.play("/abend Anna Otto Paul", "/s Herz mit 1")
    await pub.say("Otto", "/korrektur 1 Null")
    with closing(sqlite3.connect(pub.path)) as connection:
        [(kind, data, author)] = connection.execute("SELECT kind, data, author FROM changes")
    assert (decode_entry(kind, data).game.trump, author) == ("Herz", "Otto")


async def test_a_file_that_cannot_be_opened_leaves_no_thread_behind(tmp_path, monkeypatch):
    """Such a thread would outlive the event loop only now and then, so none may even start."""
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("started a thread"))
    with pytest.raises(StorageError):
        async with open_database(tmp_path):
            pass


async def test_after_a_full_disk_no_write_of_the_same_work_is_kept(tmp_path):
    async with open_database(tmp_path / "db") as database:
        with pytest.raises(StorageError):
            async with database.work() as work:
                await work.read("PRAGMA max_page_count = 1")  # no page more than it has
                await work.write(ADD_GROUP, 1)
                with pytest.raises(StorageError, match="full"):
                    await work.write("INSERT INTO groups (id, rules, timezone) VALUES (2, ?, 'UTC')", "x" * 10**6)
                await work.write(ADD_GROUP, 3)
        async with database.work() as work:
            assert await work.read("SELECT id FROM groups") == []


async def test_each_commit_waits_for_the_disk(tmp_path):
    full = 2  # SQLite's number for FULL
    async with open_database(tmp_path / "skat.db") as database, database.work() as work:
        assert await work.read("PRAGMA synchronous") == [(full,)]
