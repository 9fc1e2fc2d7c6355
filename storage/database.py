"""The one connection, and units of work on it."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from storage.database_errors import ReadOnly, StorageError, translated_errors

Row = Sequence[Any]
WAIT_FOR_LOCK = 1  # seconds
_PAUSE_BETWEEN_STEPS = 0.002  # seconds


def placeholders(count: int) -> str:
    """Returns "?, ?, ?" for a count of 3."""
    return ", ".join("?" * count)


class UnitOfWork:
    """One transaction, which begins only with the first write.

    Until then other chats are not held up, so slow things (drawing, downloads) belong before that write.
    """

    def __init__(self, connection: aiosqlite.Connection, lock: asyncio.Lock, read_only: bool) -> None:
        self._connection = connection
        self._lock = lock
        self.read_only = read_only
        self.has_written = False
        self._may_be_taken_back = False

    async def read(self, sql: str, *values: object) -> list[Row]:
        if self.has_written:  # and so holds the lock already
            return await self._run(sql, values)
        # One connection has one transaction: without the lock, this would see another's unfinished writes.
        async with self._lock:
            return await self._run(sql, values)

    async def read_first(self, sql: str, *values: object) -> Row | None:
        rows = await self.read(sql, *values)
        return rows[0] if rows else None

    async def read_dict(self, sql: str, *values: object) -> dict[Any, Any]:
        """Runs a query with two columns, and maps the first to the second."""
        return {row[0]: row[1] for row in await self.read(sql, *values)}

    async def write(self, sql: str, *values: object) -> None:
        await self.write_returning(sql, *values)

    async def write_returning(self, sql: str, *values: object) -> list[Row]:
        await self._begin()
        return await self._run(sql, values)

    async def insert(self, sql: str, *values: object) -> int:
        """Runs an `INSERT ... RETURNING id` of one row, and returns that id."""
        [(row_id,)] = await self.write_returning(sql, *values)
        return int(row_id)

    async def write_many(self, sql: str, rows: Iterable[Row]) -> None:
        await self._begin()
        with translated_errors():
            await self._connection.executemany(sql, rows)

    async def _run(self, sql: str, values: Row = ()) -> list[Row]:
        with translated_errors():
            return list(await self._connection.execute_fetchall(sql, values))

    async def let_others_in(self) -> None:
        """Commits what is written so far. Only for a long job that is safe to leave, and to repeat, at this point."""
        if self._may_be_taken_back:
            raise RuntimeError("a block that is all or nothing cannot commit in steps")
        await self.end(commit=True)
        await asyncio.sleep(_PAUSE_BETWEEN_STEPS)

    async def _begin(self) -> None:
        if self.read_only:
            raise ReadOnly("this update may only read")
        if not self.has_written:
            await self._lock.acquire()
            self.has_written = True
            await self._run("BEGIN IMMEDIATE")
        elif not self._connection.in_transaction:
            # After a fault SQLite may roll back by itself, and would then commit each further write on its own.
            raise StorageError("the transaction has failed")

    @contextmanager
    def only_reading(self) -> Iterator[None]:
        """Within the block, every write raises `ReadOnly`."""
        before = self.read_only
        self.read_only = True
        try:
            yield
        finally:
            self.read_only = before

    @asynccontextmanager
    async def all_or_nothing(self) -> AsyncIterator[None]:
        """If the block raises, its own writes are taken back and earlier ones stay. It may not call `let_others_in`."""
        has_earlier_writes = self.has_written
        if has_earlier_writes:
            await self._run("SAVEPOINT part")
        before = self._may_be_taken_back
        self._may_be_taken_back = True
        try:
            yield
        except StorageError:
            raise
        except Exception:
            if has_earlier_writes:
                await self._run("ROLLBACK TO part")
            else:
                await self.end(commit=False)
            raise
        finally:
            self._may_be_taken_back = before

    async def end(self, commit: bool) -> None:
        if not self.has_written:
            return
        try:
            if commit:
                await self._commit()
            else:
                await self._roll_back()
        finally:
            self.has_written = False
            self._lock.release()

    async def _commit(self) -> None:
        try:
            await self._run("COMMIT")
        except BaseException:
            await self._roll_back()
            raise

    async def _roll_back(self) -> None:
        with translated_errors():
            await self._connection.rollback()


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def work(self, read_only: bool = False) -> AsyncIterator[UnitOfWork]:
        """Begins a unit of work. When the block ends, either all of its writes are on disk, or none."""
        work = UnitOfWork(self._connection, self._lock, read_only)
        succeeded = False
        try:
            yield work
            succeeded = True
        finally:
            await work.end(commit=succeeded)

    async def scrub(self) -> bool:
        """Empties the write-ahead log, which still holds what was erased. Returns False if another program reads it."""
        async with self._lock:
            with translated_errors():
                await self._connection.execute("PRAGMA busy_timeout = 0")
                try:
                    [(busy, *_)] = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await self._connection.execute(f"PRAGMA busy_timeout = {WAIT_FOR_LOCK * 1000}")
        return not busy
