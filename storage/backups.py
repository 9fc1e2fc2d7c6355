"""The daily backups, and taking an erased group out of them and of the write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from storage.database import Database, StorageError, backup_folder, keep_copy


class Backups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = backup_folder(database.path)
        self._one_at_a_time = asyncio.Lock()

    async def keep_daily(self, today: date, most: int) -> None:
        async with self._one_at_a_time:
            if not (self._folder / f"{today}.db").exists():
                await asyncio.to_thread(keep_copy, self._database.path, str(today))
            for old in sorted(self._folder.glob("????-??-??.db"))[:-most]:
                old.unlink()

    async def finish_erasing(self) -> bool:
        """False if it has to be tried again later."""
        async with self._one_at_a_time:
            async with self._database.work() as work:
                groups = [group for (group,) in await work.read("SELECT group_id FROM erasures")]
            if not groups:
                return True
            is_scrubbed = await self._database.scrub()
            for copy in self._folder.glob("*.db"):
                await asyncio.to_thread(_erase_in, copy, groups)
            if is_scrubbed:
                async with self._database.work() as work:
                    await work.write_many("DELETE FROM erasures WHERE group_id = ?", [(group,) for group in groups])
            return is_scrubbed


def _erase_in(copy: Path, groups: list[int]) -> None:
    """The copy may be of any format, so this goes by its own tables."""
    tables = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'group_id'"
    chats = "SELECT ?1 UNION SELECT chat_id FROM moved_chats WHERE group_id = ?1"
    try:
        with closing(sqlite3.connect(copy, timeout=0)) as connection, connection:
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            names = {name for (name,) in connection.execute(tables)} - {"moved_chats", "erasures"}
            deletions = [
                *(f"DELETE FROM {name} WHERE group_id = ?1" for name in sorted(names)),
                "DELETE FROM groups WHERE id = ?1",
                f"DELETE FROM inbox WHERE json_extract(incoming, '$.chat_id') IN ({chats})",
            ]
            for sql in deletions:
                connection.executemany(sql, [(group,) for group in groups])
    except sqlite3.Error as error:
        raise StorageError(f"cannot erase in the backup {copy.name}: {error}") from error
