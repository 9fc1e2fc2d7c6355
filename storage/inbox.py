"""Updates between their arrival and their answer. This is what makes each take effect exactly once."""

import glob
from collections.abc import Iterable
from contextlib import suppress

from storage.database import Database, Row, UnitOfWork

# Telegram redelivers for a day, and reuses update ids only after a silent week.
_REMEMBERED_FOR = 2 * 24 * 3600
_REFUSED = ".refused-"


async def accept(work: UnitOfWork, key: str, incoming: str | None, now: int) -> int | None:
    """Stores an update and returns its row's id, or None if the update was seen before."""
    sql = "INSERT INTO inbox (key, received_at, incoming) VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING id"
    rows = await work.write_returning(sql, key, now, incoming)
    return int(rows[0][0]) if rows else None


async def unanswered(work: UnitOfWork) -> list[Row]:
    """Returns the updates that still wait for their answer, oldest first."""
    return await work.read("SELECT id, incoming, response, attempts FROM inbox WHERE incoming IS NOT NULL ORDER BY id")


async def has_received_since(work: UnitOfWork, moment: int) -> bool:
    newest = await work.read("SELECT received_at FROM inbox ORDER BY id DESC LIMIT 1")
    return any(received_at >= moment for (received_at,) in newest)


async def count_attempt(work: UnitOfWork, update: int) -> None:
    await work.write("UPDATE inbox SET attempts = attempts + 1 WHERE id = ?", update)


async def keep_response(work: UnitOfWork, update: int, response: str) -> None:
    await work.write("UPDATE inbox SET response = ? WHERE id = ?", response, update)


async def finish(work: UnitOfWork, updates: Iterable[int]) -> None:
    """Marks the updates as answered. Only their keys stay, by which a second delivery is recognised."""
    sql = "UPDATE inbox SET incoming = NULL, response = NULL WHERE id = ?"
    await work.write_many(sql, [(update,) for update in updates])


def mark_refused(database: Database, update: int) -> None:
    """Marks an update that the database had no room to close, with an empty file, which fits on a full disk."""
    with suppress(OSError):
        database.path.with_name(f"{database.path.name}{_REFUSED}{update}").touch()


async def close_refused(database: Database) -> None:
    """Closes the updates marked as refused. Their chats were told that nothing is booked, so no restart may book it."""
    pattern = f"{glob.escape(database.path.name)}{_REFUSED}*"
    marks = list(database.path.parent.glob(pattern))
    if not marks:
        return
    updates = [int(mark.name.rpartition("-")[2]) for mark in marks]
    async with database.work() as work:
        await finish(work, updates)
    for mark in marks:
        mark.unlink()


async def forget_old_updates(work: UnitOfWork, now: int) -> None:
    await work.write("DELETE FROM inbox WHERE incoming IS NULL AND received_at < ?", now - _REMEMBERED_FOR)
