"""Opening the database: checking it, migrating it, and keeping a second instance away."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

import aiosqlite

from storage.copies import backup_folder, keep_copy
from storage.database import WAIT_FOR_LOCK, Database
from storage.database_errors import Damaged, Locked, StorageError, translated_errors

# In seconds. `is_in_use` reads the lock file for a moment, which must not pass for a second instance.
_WAIT_FOR_GLANCE = 0.2
_SET_UP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
"""


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def check_format(version: int) -> None:
    newest = len(migrations())
    if version > newest:
        raise StorageError(f"it is from a newer skatbot (format {version}; this one knows {newest})")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or migrates the file, and keeps other instances of the bot away from it."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StorageError(f"this Python has SQLite {sqlite3.sqlite_version}, and skatbot needs 3.35 or newer")
    is_empty = path.is_file() and path.stat().st_size == 0
    if is_empty and any(backup_folder(path).glob("*.db")):
        raise Damaged(f"it is empty; restore a backup from {backup_folder(path)}, or delete it to begin anew")
    with translated_errors():
        # If aiosqlite cannot open the file, it does not wait for its thread, which then trips over the closed loop.
        sqlite3.connect(path).close()
    with sole_use(path):
        with translated_errors():
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=WAIT_FOR_LOCK)
        try:
            with translated_errors():
                await _check_whole(connection, path)
                await _migrate(connection, path)
            yield Database(connection, path)
        finally:
            await connection.close()


async def _check_whole(connection: aiosqlite.Connection, path: Path) -> None:
    [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    [(page_size,)] = await connection.execute_fetchall("PRAGMA page_size")
    ends_within_a_page = path.is_file() and path.stat().st_size % page_size != 0
    if verdict != "ok" or ends_within_a_page:
        raise Damaged("it is damaged or cut short; restore a backup")


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    scripts = migrations()
    check_format(version)
    is_older_format = 0 < version < len(scripts)  # a new file has version 0
    if is_older_format:
        keep_copy(path, f"before-format-{version + 1}")
    await connection.executescript(_SET_UP)
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
        if await connection.execute_fetchall("PRAGMA foreign_key_check"):
            raise StorageError(f"the migration to format {number} would leave rows without their list")
        await connection.commit()
    # Only now: with foreign keys on, a migration that rebuilds a table would delete all that refers to it.
    await connection.execute("PRAGMA foreign_keys = ON")
    await _check_writable(connection, version=len(scripts))


async def _check_writable(connection: aiosqlite.Connection, version: int) -> None:
    """Tries a write, since SQLite opens a read-only file without complaint. A file that is only locked passes."""
    with suppress(Locked), translated_errors():
        await connection.execute(f"PRAGMA user_version = {version}")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keeps other instances of the bot away from the database.

    It takes SQLite's own lock on an empty side file, which works everywhere and dies with the process.
    """
    name = path if path.name == ":memory:" else _lock_file(path)
    with translated_errors():
        guard = sqlite3.connect(name, timeout=_WAIT_FOR_GLANCE, isolation_level=None)
    with closing(guard):
        try:
            with translated_errors():
                guard.execute("PRAGMA journal_mode = OFF")
                guard.execute("BEGIN EXCLUSIVE")
        except Locked:
            raise StorageError("another instance of skatbot is already running on it") from None
        yield


def is_in_use(path: Path) -> bool:
    """Whether an instance of the bot holds this database. Asking creates no file."""
    lock = _lock_file(path)
    if not lock.exists():
        return False
    try:
        with translated_errors(), closing(sqlite3.connect(f"{lock.as_uri()}?mode=ro", uri=True, timeout=0)) as guard:
            guard.execute("PRAGMA schema_version")
    except Locked:
        return True
    return False


def _lock_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")
