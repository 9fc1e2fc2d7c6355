"""The connection, its migrations, and units of work on it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

Row = Sequence[Any]
_WAIT_FOR_LOCK = 1
_SET_UP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
"""


class StorageError(Exception):
    """The database could not be read or written: a full disk, no permission, a damaged file."""


class Damaged(StorageError):
    """Only a backup helps."""


class Locked(StorageError):
    """Another program holds the database for now."""


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Damaged(f"it is damaged ({error}); restore a backup") from error
        raise (Locked if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")) else StorageError)(str(error)) from error


class UnitOfWork:
    """Reads freely, and opens the transaction only with its first write.

    Until then other chats are not held up, so slow things (drawing, downloads) belong before it.
    """

    def __init__(self, connection: aiosqlite.Connection, lock: asyncio.Lock, read_only: bool) -> None:
        self._connection = connection
        self._lock = lock
        self.read_only = read_only
        self._waiting: list[tuple[str, Iterable[Row]]] = []
        self.has_written = False

    async def read(self, sql: str, *values: object) -> list[Row]:
        # One connection has one transaction: without the lock, this would see another's unfinished writes.
        async with nullcontext() if self.has_written else self._lock:
            return await self._run(sql, values)

    async def write(self, sql: str, *values: object) -> list[Row]:
        """One that returns nothing goes along with the next read or the commit, and fails only then."""
        await self._begin()
        if "RETURNING" in sql:
            return await self._run(sql, values)
        self._waiting.append((sql, [values]))
        return []

    async def write_many(self, sql: str, rows: Iterable[Row]) -> None:
        await self._begin()
        self._waiting.append((sql, rows))

    async def _run(self, sql: str, values: Row) -> list[Row]:
        """A trip to aiosqlite's thread costs more than most statements, and it has no public call for several."""
        waiting, self._waiting, connection = self._waiting, [], self._connection._conn

        def run() -> list[Row]:
            if self.has_written and not connection.in_transaction:
                connection.execute("BEGIN IMMEDIATE")
            for statement, rows in waiting:
                connection.executemany(statement, rows)
            return connection.execute(sql, values).fetchall()

        with _translated_errors():
            rows: list[Row] = await self._connection._execute(run)  # type: ignore[no-untyped-call]
        return rows

    async def let_others_in(self) -> None:
        """Commits what is written so far. Only for a long job that is safe to leave, and to repeat, at this point."""
        await self.end(commit=True)
        await asyncio.sleep(0.002)

    async def _begin(self) -> None:
        if self.read_only:
            raise StorageError("writing has just failed")
        if not self.has_written:
            await self._lock.acquire()
            self.has_written = True

    @asynccontextmanager
    async def all_or_nothing(self) -> AsyncIterator[None]:
        """An exception takes back the block's own writes, and no earlier ones."""
        if nested := self.has_written:
            await self.read("SAVEPOINT part")
        try:
            yield
        except StorageError:
            raise
        except Exception:
            await (self.read("ROLLBACK TO part") if nested else self.end(commit=False))
            raise

    async def end(self, commit: bool) -> None:
        if not self.has_written:
            return
        try:
            committed = False
            try:
                if commit:
                    await self._run("COMMIT", ())
                    committed = True
            finally:
                self._waiting = []
                if not committed:
                    with _translated_errors():
                        await self._connection.rollback()
        finally:
            self.has_written = False
            self._lock.release()


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def work(self, read_only: bool = False) -> AsyncIterator[UnitOfWork]:
        """All of its writes are on disk when the block ends, or none."""
        work, succeeded = UnitOfWork(self._connection, self._lock, read_only), False
        try:
            yield work
            succeeded = True
        finally:
            await work.end(commit=succeeded)

    async def scrub(self) -> bool:
        """Empties the write-ahead log, which still holds what was erased. False while another program reads it."""
        async with self._lock:
            with _translated_errors():
                await self._connection.execute("PRAGMA busy_timeout = 0")
                try:
                    [(busy, *_)] = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await self._connection.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK * 1000}")
        return not busy


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or migrates the file, and keeps other instances of the bot away from it."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StorageError(f"this Python has SQLite {sqlite3.sqlite_version}, and skatbot needs 3.35 or newer")
    if path.is_file() and not path.stat().st_size and any(backup_folder(path).glob("*.db")):
        raise Damaged(f"it is empty; restore a backup from {backup_folder(path)}, or delete it to begin anew")
    with _translated_errors():
        # If aiosqlite cannot open the file, it does not wait for its thread, which then trips over the closed loop.
        sqlite3.connect(path).close()
    with _sole_use(path):
        with _translated_errors():
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=_WAIT_FOR_LOCK)
        try:
            with _translated_errors():
                await _check_whole(connection, path)
                await _migrate(connection, path)
            yield Database(connection, path)
        finally:
            await connection.close()


async def _check_whole(connection: aiosqlite.Connection, path: Path) -> None:
    [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    [(page_size,)] = await connection.execute_fetchall("PRAGMA page_size")
    if verdict != "ok" or (path.is_file() and path.stat().st_size % page_size):
        raise Damaged("it is damaged or cut short; restore a backup")


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    scripts = migrations()
    if version > len(scripts):
        raise StorageError(f"it is from a newer skatbot (format {version}; this one knows {len(scripts)})")
    if 0 < version < len(scripts):
        keep_copy(path, f"before-format-{version + 1}")
    await connection.executescript(_SET_UP)
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
        if await connection.execute_fetchall("PRAGMA foreign_key_check"):
            raise StorageError(f"the migration to format {number} would leave rows without their list")
        await connection.commit()
    # Only now: with foreign keys on, a migration that rebuilds a table would delete all that refers to it.
    await connection.execute("PRAGMA foreign_keys = ON")
    # SQLite opens a read-only file without complaint, so try a write now. A locked one will be retried.
    try:
        with _translated_errors():
            await connection.execute(f"PRAGMA user_version = {len(scripts)}")
    except Locked:
        pass


@contextmanager
def _sole_use(path: Path) -> Iterator[None]:
    """SQLite's own lock on an empty side file works everywhere, and dies with the process."""
    name = path if path.name == ":memory:" else f"{path.resolve()}.lock"
    with _translated_errors():
        guard = sqlite3.connect(name, timeout=0, isolation_level=None)
    with closing(guard):
        try:
            with _translated_errors():
                guard.execute("PRAGMA journal_mode = OFF")
                guard.execute("BEGIN EXCLUSIVE")
        except Locked:
            raise StorageError("another instance of skatbot is already running on it") from None
        yield


def back_up(source: Path, target: Path) -> None:
    """A consistent copy in one file, also while the bot runs. SQLite refuses to overwrite the target."""
    uri = f"{source.resolve().as_uri()}?mode=rw"
    with _translated_errors(), closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(target),))


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def keep_copy(database: Path, name: str) -> None:
    """In the backup folder, where it gets its name only once it is whole and on disk."""
    (folder := backup_folder(database)).mkdir(mode=0o700, exist_ok=True)
    (partial := folder / "unfinished").unlink(missing_ok=True)
    try:
        back_up(database, partial)
        with partial.open("r+b") as file:
            os.fsync(file)
        partial.replace(folder / f"{name}.db")
    finally:
        partial.unlink(missing_ok=True)
