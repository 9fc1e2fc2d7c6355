"""What a host does: asking for the status, relying on the backups, and restoring one."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from bot import housekeeping
from bot.cli import main
from bot.heartbeat import Heartbeat
from bot.settings import Settings
from bot.status import findings
from storage.copies import backup_folder, daily_copies
from storage.inspecting import checked_contents
from tests.harness import Pub
from tests.storage.old_formats import restored
from tools.loopback import SKATBOT, loopback

TODAY = date(2026, 3, 20)
OPEN = "/abend Anna Bernd Clara"
NULL = "/s Anna Null"


@pytest.fixture
def database(no_settings, tmp_path, monkeypatch):
    path = tmp_path / "Skat #1" / "skat.db"
    monkeypatch.setenv("SKATBOT_DB", str(path))
    return path


@pytest.fixture
def skatbot(database, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["skatbot", *map(str, arguments)])
        code = main()
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
async def backup(database):
    """It holds one game, and the database two."""
    async with Pub(database) as pub:
        await pub.play(OPEN, NULL)
        await pub.dispatcher.backups.keep_daily(TODAY, 7)
        await pub.play(NULL)
    return daily_copies(database)[0]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_a_backup_is_restored_and_the_round_books_on(database, backup, skatbot):
    code, output = skatbot("restore", backup)
    assert code == 0
    assert "games: 1" in output
    async with Pub(database) as pub:
        await pub.play("/s Bernd Grand mit 1")
        assert await pub.totals() == {"Anna": 23, "Bernd": 48, "Clara": 0}
    [kept] = database.parent.glob("*.before-restore-*")
    assert str(kept) in output
    assert checked_contents(kept).games == 2


async def test_the_log_of_a_crashed_bot_stays_with_the_old_database(database, tmp_path, backup, skatbot):
    async with Pub(database) as pub:
        await pub.play("/s Clara Null", "/s Clara Null Hand")
        games = checked_contents(database).games
        shutil.copytree(database.parent, tmp_path / "crashed")
    shutil.copytree(tmp_path / "crashed", database.parent, dirs_exist_ok=True)
    assert games > 1
    assert skatbot("restore", backup)[0] == 0
    assert checked_contents(database).games == 1
    [kept] = database.parent.glob("*.before-restore-*[0-9]")
    assert checked_contents(kept).games == games


async def test_an_old_backup_is_restored_on_a_new_machine(database, tmp_path, skatbot):
    assert skatbot("restore", restored(tmp_path / "old.db", "format_1"))[0] == 0
    async with Pub(database) as pub:
        assert "Dieter" in await pub.play("/spieler")


async def test_a_damaged_database_is_replaced(database, backup, skatbot):
    database.write_bytes(b"rubbish" * 1000)
    assert skatbot("status")[0] == 1
    assert skatbot("restore", backup)[0] == 0
    assert skatbot("status")[0] == 0


async def test_restoring_is_refused_while_the_bot_runs(database, backup, skatbot):
    async with Pub(database) as pub:
        code, output = skatbot("restore", backup)
        assert (await pub.totals())["Anna"] == 46
    assert code == 1
    assert "already running" in output


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing", "no such file"), ("empty", "empty"), ("text", "no database"), ("cut", "damaged"), ("new", "newer")],
)
async def test_a_bad_backup_changes_nothing(tmp_path, backup, skatbot, name, cause):
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("Anna;Bernd;Clara\n" * 50)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:-100])
    with closing(sqlite3.connect(shutil.copy(backup, tmp_path / "new"))) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = files_in(tmp_path)
    code, output = skatbot("restore", name)
    assert (code, output.count("\n")) == (1, 1)
    assert cause in output
    assert files_in(tmp_path) == before


def test_status_creates_no_database(tmp_path, skatbot):
    code, output = skatbot("status")
    assert code == 1
    assert "no such file" in output
    assert list(tmp_path.iterdir()) == []


def test_status_migrates_nothing_and_leaves_no_file(database, tmp_path, skatbot):
    database.parent.mkdir()
    with closing(sqlite3.connect(restored(database, "format_1"))) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    before = files_in(tmp_path)
    assert "(format 1)" in skatbot("status")[1]
    assert files_in(tmp_path) == before


async def test_status_follows_a_real_process(database, skatbot):
    async with loopback() as api, api.polling(*SKATBOT, database=database) as bot:
        await api.ask(-1, OPEN)
        await api.ask(-1, NULL)
        async with asyncio.timeout(60):
            while b"Wrote the backup" not in await bot.stdout.readline():
                pass
        code, output = skatbot("status")
        assert code == 0
        assert "chats: 1, lists: 1, games: 1" in output
        assert "Bot: running" in output
        bot.kill()
        await bot.wait()
    code, output = skatbot("status")
    assert code == 1
    assert "PROBLEM Bot: not running" in output


@pytest.mark.parametrize(
    ("by_webhook", "hours", "wrong"),
    [(False, 0, []), (False, 1, ["Telegram"]), (True, 1, []), (True, 30, ["Last backup"])],
)
async def test_status_notices_silence_and_an_overdue_backup(database, backup, by_webhook, hours, wrong):
    Heartbeat(database, by_webhook).beat()
    async with Pub(database):
        found = findings(Settings(database=database), datetime.now(UTC) + timedelta(hours=hours))
    assert [finding.text.partition(":")[0] for finding in found if finding.is_wrong] == wrong


async def test_the_days_games_reach_the_days_backup(database, monkeypatch):
    monkeypatch.setattr(housekeeping, "_FIRST_BACKUP_AFTER", 0)
    monkeypatch.setattr(housekeeping, "_BACK_UP_EVERY", 0.01)
    async with Pub(database) as pub, asyncio.timeout(60):
        chores = asyncio.create_task(housekeeping.keep_house(pub.dispatcher.backups, 7))
        while not daily_copies(database):
            await asyncio.sleep(0.01)
        await pub.play(OPEN, NULL, NULL)
        while not checked_contents(daily_copies(database)[-1]).games:
            await asyncio.sleep(0.01)
        chores.cancel()
    assert checked_contents(daily_copies(database)[-1]).lists == 1


async def test_a_backup_is_renewed_and_logged_only_after_a_change(database, caplog):
    caplog.set_level(logging.INFO, "skatbot")
    async with Pub(database) as pub:
        for line in (OPEN, NULL):
            await pub.play(line)
            await pub.dispatcher.backups.keep_daily(TODAY, 7)
            await pub.dispatcher.backups.keep_daily(TODAY, 7)
    assert caplog.text.count("Wrote the backup") == 2


async def test_a_new_database_does_not_overwrite_the_days_games(database, backup):
    database.unlink()
    async with Pub(database) as pub:
        await pub.dispatcher.backups.keep_daily(TODAY, 7)
    [kept] = backup_folder(database).glob("before-going-back-*.db")
    assert checked_contents(kept).games == 1


def test_a_backup_without_a_database_says_where_it_looked(database, skatbot, tmp_path):
    code, output = skatbot("backup", tmp_path / "copy.db")
    assert code == 1
    assert f"There is no database at {database}" in output
    assert not (tmp_path / "copy.db").exists()
