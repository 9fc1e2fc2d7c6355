"""Looking into a database file of any format without creating, changing or holding it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from storage.codec import GAME_KINDS, to_json
from storage.database_errors import Damaged, StorageError, translated_errors
from storage.start_up import check_format

# A chat has a row in `groups` only once it has changed a setting.
_COUNT_CHATS = "SELECT count(*) FROM (SELECT id FROM groups UNION SELECT group_id FROM players)"
_COUNT_GAMES = "SELECT count(*) FROM entries WHERE kind IN (SELECT value FROM json_each(?)) AND NOT struck"


@dataclass(frozen=True)
class Contents:
    format: int
    chats: int
    lists: int
    games: int

    def __str__(self) -> str:
        return f"chats: {self.chats}, lists: {self.lists}, games: {self.games}"


def checked_contents(path: Path) -> Contents:
    """Counts what the file holds. Raises `StorageError` unless it is a whole database that this version opens."""
    with _reading(path) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        check_format(version)
        has_lists_table = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'lists'").fetchall()
        if not version or not has_lists_table:
            raise StorageError("it is empty, or no database of skatbot")
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
        [(page_size,)] = connection.execute("PRAGMA page_size")
        ends_within_a_page = path.stat().st_size % page_size != 0
        if verdict != "ok" or ends_within_a_page:
            raise Damaged("it is damaged or cut short; restore a backup")
        [(chats,)] = connection.execute(_COUNT_CHATS)
        [(lists,)] = connection.execute("SELECT count(*) FROM lists")
        [(games,)] = connection.execute(_COUNT_GAMES, (to_json(sorted(GAME_KINDS)),))
    return Contents(version, chats, lists, games)


def updates_received(path: Path) -> int:
    """Counts the updates that the database ever took. This only grows, so it tells which of two copies is newer."""
    with _reading(path) as connection:
        [(count,)] = connection.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'inbox'")
    return int(count)


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StorageError("there is no such file")
    file = path.resolve()
    # Without a write-ahead log nobody is writing, and even a read-only connection would leave one behind.
    access = "mode=ro" if Path(f"{file}-wal").exists() else "mode=ro&immutable=1"
    with translated_errors(), closing(sqlite3.connect(f"{file.as_uri()}?{access}", uri=True)) as connection:
        yield connection
