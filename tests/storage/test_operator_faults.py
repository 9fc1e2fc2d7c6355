"""Backups, erasing, and a database that is damaged, full or out of reach."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.settings import SetupError
from storage.copies import backup_folder
from tests.harness import Pub
from tests.storage.old_formats import restored

TODAY = date(2026, 3, 20)


def files_with(word, folder):
    return [path.name for path in folder.rglob("*") if path.is_file() and word in path.read_bytes()]


async def erase(pub):
    pub.telegram.admins.add("Anna")
    await pub.play("/loeschen")
    return await pub.tap("Anna", "Endgültig")


async def test_daily_backups_rotate_and_one_can_be_restored(tmp_path):
    async with Pub(path := tmp_path / "db") as pub:
        await pub.play("/abend Anna Bernd Clara", "/einnahme 20")
        for days in range(5):
            await pub.play("/s Null")
            await pub.dispatcher.backups.keep_daily(TODAY + timedelta(days), 3)
    assert sorted(copy.stem for copy in backup_folder(path).iterdir()) == ["2026-03-22", "2026-03-23", "2026-03-24"]
    path.write_bytes(b"")
    with pytest.raises(SetupError, match="restore a backup"):
        await Pub(path).__aenter__()
    shutil.copy(backup_folder(path) / "2026-03-23.db", path)
    async with pub:
        assert (await pub.totals())["Anna"] == 4 * 23
        assert (await pub.totals("/kassenbuch"))["Bestand"] == 20


async def test_erasing_reaches_the_backups_also_of_an_older_format(tmp_path):
    async with Pub(restored(tmp_path / "db", "format_1")) as pub:
        await pub.dispatcher.backups.keep_daily(TODAY, 3)
        assert {"before-format-2.db", f"{TODAY}.db"} <= set(files_with(b"Dieter", tmp_path))
        pub.chat = -7
        await pub.play("/abend Xaver Yvonne Zeno")
        await pub.dispatcher.backups.keep_daily(TODAY + timedelta(1), 3)
        pub.chat = -100
        assert "Alles gelöscht" in await erase(pub)
        assert files_with(b"Dieter", tmp_path) == []
        assert "2026-03-21.db" in files_with(b"Yvonne", tmp_path)


async def test_erasing_is_finished_once_another_reader_lets_go(pub, tmp_path):
    await pub.play("/abend Anna Bernd Xaver", "/s Null")
    with closing(sqlite3.connect(pub.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        assert "sobald es geht" in await erase(pub)
        assert not await pub.dispatcher.backups.finish_erasing()
        await pub.play("/abend Anna Bernd Yvonne")
        await pub.dispatcher.backups.keep_daily(TODAY, 3)
    assert await pub.dispatcher.backups.finish_erasing()
    assert files_with(b"Xaver", tmp_path) == []
    assert f"{TODAY}.db" in files_with(b"Yvonne", tmp_path)


@pytest.mark.parametrize("cut", [100, 4096, 40_000])
async def test_a_truncated_database_ends_the_start(tmp_path, cut):
    async with Pub(path := tmp_path / "db") as pub:
        await pub.play("/abend Anna Bernd Clara")
    path.write_bytes(path.read_bytes()[:-cut])
    with pytest.raises(SetupError, match="damaged"):
        await Pub(path).__aenter__()


async def test_damage_while_it_runs_is_not_blamed_on_the_disk(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Null")
    async with pub.dispatcher._database.work() as work:
        [(page,)] = await work.read("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
        await pub.dispatcher._database.scrub()
        with pub.path.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)
        await work.read("PRAGMA shrink_memory")
    assert "beschädigt" in await pub.play("/s Null")


async def test_reading_goes_on_when_writing_fails(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Null")
    async with pub.dispatcher._database.work() as work:
        await work.read("PRAGMA query_only = ON")
    assert "nicht gebucht" in await pub.play("/s Null")
    assert (await pub.totals())["Anna"] == 23
    assert "Kreuz mit 2: 36" in await pub.play("/wert Kreuz mit 2")


async def test_a_damaged_backup_keeps_no_name_in_the_others(pub, tmp_path):
    await pub.play("/abend Anna Bernd Xaver", "/s Null")
    for days in range(3):
        await pub.dispatcher.backups.keep_daily(TODAY + timedelta(days), 3)
    damaged = next(backup_folder(pub.path).glob("*.db"))
    damaged.write_bytes(damaged.read_bytes()[:-5000])
    assert "Alles gelöscht" in await erase(pub)
    assert files_with(b"Xaver", tmp_path) == []
    assert len([*backup_folder(pub.path).iterdir()]) == 2


async def test_erasing_covers_an_import_that_a_full_disk_cut_short(pub, tmp_path):
    days = "".join(f"{TODAY - timedelta(n)};{100 + n * 7 % 50};{300 - n * 13 % 90};{n * 31 % 170}\n" for n in range(99))
    await pub.upload("Anna", f"Datum;Xaver;Yvonne;Zeno\n{days}".encode(), "geheim.csv")
    await pub.tap("Anna", "Ergebnis je")
    async with pub.dispatcher._database.work() as work:
        await work.read("CREATE TEMP TRIGGER fault BEFORE INSERT ON results BEGIN SELECT zeroblob(1e10); END")
    assert "nicht gebucht" in await pub.tap("Anna", "Übernehmen")
    await pub.dispatcher.backups.keep_daily(TODAY, 3)
    assert f"{TODAY}.db" in files_with(b"geheim", tmp_path)
    await erase(pub)
    assert files_with(b"geheim", tmp_path) == []


async def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35"):
        await Pub(tmp_path / "db").__aenter__()
