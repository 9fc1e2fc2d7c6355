"""The daily backups, and taking an erased group out of them and of the write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from storage.copies import backup_folder, daily_copies, keep_copy
from storage.database import Database, Row
from storage.database_errors import Damaged, StorageError, translated_errors
from storage.erasing import DELETE_WAITING_UPDATES, OWNER_COLUMNS, deletions
from storage.inspecting import updates_received


class Backups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = backup_folder(database.path)
        self._one_at_a_time = asyncio.Lock()

    async def keep_daily(self, today: date, most: int) -> None:
        """Writes today's copy, or renews it if the chats have sent anything since."""
        async with self._one_at_a_time:
            await asyncio.to_thread(_renew, self._database.path, self._folder / f"{today}.db")
            for old in daily_copies(self._database.path)[:-most]:
                old.unlink()

    async def finish_erasing(self) -> bool:
        """False if a file is locked or cannot be written, so that it has to be tried again later."""
        async with self._one_at_a_time:
            async with self._database.work() as work:
                erasures = await work.read("SELECT group_id, mark FROM erasures")
            if not erasures:
                return True
            done = [await self._database.scrub()]
            done += [await asyncio.to_thread(_erase_in, copy, erasures) for copy in self._folder.glob("*.db")]
            if all(done):
                async with self._database.work() as work:
                    await work.write_many("DELETE FROM erasures WHERE group_id = ? AND mark = ?", erasures)
            return all(done)


def _renew(database: Path, copy: Path) -> None:
    in_database = updates_received(database)
    try:
        in_copy = updates_received(copy)
    except StorageError:
        keep_copy(database, copy.stem)  # it is missing, or of no use
        return
    if in_copy > in_database:
        # The database was deleted or put back, so this copy may be the only one of today's games.
        copy.replace(copy.with_stem(f"before-going-back-{copy.stem}-{in_copy}"))
    if in_copy != in_database:
        keep_copy(database, copy.stem)


def _erase_in(copy: Path, erasures: list[Row]) -> bool:
    try:
        with translated_errors(), closing(sqlite3.connect(copy, timeout=0)) as connection, connection:
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            knows_erasures = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'erasures'").fetchall()
            before_copy = connection.execute("SELECT group_id, mark FROM erasures").fetchall() if knows_erasures else []
            groups = [(group,) for group, mark in erasures if (group, mark) not in before_copy]
            for sql in (*deletions(connection.execute(OWNER_COLUMNS)), DELETE_WAITING_UPDATES):
                connection.executemany(sql, groups)
    except Damaged:
        copy.unlink()  # it cannot be restored, and still holds the names
    except StorageError:
        return False
    return True
