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
        """Takes erased groups out of the write-ahead log and of every backup.

        Returns False if a file is locked or cannot be written, so that it has to be tried again later.
        """
        async with self._one_at_a_time:
            async with self._database.work() as work:
                erasures = await work.read("SELECT group_id, mark FROM erasures")
            if not erasures:
                return True
            is_done = await self._database.scrub()
            for copy in self._folder.glob("*.db"):
                if not await asyncio.to_thread(_erase_in, copy, erasures):
                    is_done = False
            if is_done:
                async with self._database.work() as work:
                    await work.write_many("DELETE FROM erasures WHERE group_id = ? AND mark = ?", erasures)
            return is_done


def _renew(database: Path, copy: Path) -> None:
    updates_in_database = updates_received(database)
    try:
        updates_in_copy = updates_received(copy)
    except StorageError:
        keep_copy(database, copy.stem)  # it is missing, or of no use
        return
    if updates_in_copy > updates_in_database:
        # The database was deleted or put back, so this copy may be the only one of today's games.
        copy.replace(copy.with_stem(f"before-going-back-{copy.stem}-{updates_in_copy}"))
    if updates_in_copy != updates_in_database:
        keep_copy(database, copy.stem)


def _erase_in(copy: Path, erasures: list[Row]) -> bool:
    """Deletes the erased groups from one backup, and returns whether it is rid of them."""
    try:
        with translated_errors(), closing(sqlite3.connect(copy, timeout=0)) as connection, connection:
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            # What a group has in a backup from after its erasure is new, and stays.
            older_than_copy = _erasures_noted_in(connection)
            groups = [(group,) for group, mark in erasures if (group, mark) not in older_than_copy]
            for sql in deletions(connection.execute(OWNER_COLUMNS)):
                connection.executemany(sql, groups)
            connection.executemany(DELETE_WAITING_UPDATES, groups)
    except Damaged:
        copy.unlink()  # it cannot be restored, and still holds the names
    except StorageError:
        return False
    return True


def _erasures_noted_in(backup: sqlite3.Connection) -> list[Row]:
    has_table = backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'erasures'").fetchall()
    if not has_table:
        return []
    return backup.execute("SELECT group_id, mark FROM erasures").fetchall()
