"""Many lists at once: reading a year or all time, and booking or undoing an import."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from skat.sheet.entries import KITTY, Entry
from skat.sheet.scoresheet import Scoresheet
from storage.codec import decode_entry, encode_entry
from storage.database import Row, Work
from storage.results import INSERT_RESULT, result_rows
from storage.stored_list import Stamp

# Between two batches, other chats get their turn at the database.
_LISTS_PER_READ = 25


@dataclass(frozen=True)
class ArchivedList:
    """Its entries are decoded only on request, which a worker thread can make."""

    day: date
    encoded: Sequence[tuple[str, str]]
    series: int | None = None
    table_number: int | None = None

    @classmethod
    def of(
        cls, day: date, entries: Sequence[Entry], series: int | None = None, table: int | None = None
    ) -> "ArchivedList":
        return cls(day, [encode_entry(entry) for entry in entries], series, table)

    def entries(self) -> list[Entry]:
        return [decode_entry(kind, data) for kind, data in self.encoded]


@dataclass(frozen=True)
class NewList:
    """An imported list, encoded and scored before the transaction begins."""

    archived: ArchivedList
    fingerprint: str
    results: list[Row]


def fingerprint(results: Sequence[tuple[int, int, int]]) -> str:
    """From each player's game points and games won and lost: the same under any names and scoring."""
    return str(sorted(results))


def prepare(group_id: int, day: date, entries: Sequence[Entry], sheet: Scoresheet) -> NewList:
    rows = result_rows(group_id, day, sheet)
    mark = fingerprint([(row[5], row[6], row[7]) for row in rows if row[0] != KITTY])
    return NewList(ArchivedList.of(day, entries), mark, rows)


class Archive:
    def __init__(self, work: Work, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def lists(self, year: int | None) -> list[ArchivedList]:
        """Those with results, oldest first."""
        heads = await self._work.read(
            """SELECT id, day, series, table_number FROM lists
               WHERE group_id = ? AND day LIKE ? AND EXISTS (SELECT 1 FROM results WHERE list_id = id)
               ORDER BY day, id""",
            *(self._group_id, f"{year or ''}%"),
        )
        encoded = defaultdict(list)
        for start in range(0, len(heads), _LISTS_PER_READ):
            ids = [head[0] for head in heads[start : start + _LISTS_PER_READ]]
            sql = f"""SELECT list_id, kind, data FROM entries
                      WHERE list_id IN ({",".join("?" * len(ids))}) AND NOT struck ORDER BY list_id, position"""
            for list_id, kind, data in await self._work.read(sql, *ids):
                encoded[list_id].append((kind, data))
        return [ArchivedList(date.fromisoformat(day), encoded[list_id], *rest) for list_id, day, *rest in heads]

    async def fingerprints(self) -> set[tuple[date, str]]:
        """Of every list as it is now, and of imported ones also as they came in."""
        rows = await self._work.read(
            """SELECT id, day, fingerprint, points, won, lost FROM lists JOIN results ON list_id = id
               WHERE lists.group_id = ? AND player_id != ?""",
            *(self._group_id, KITTY),
        )
        lists = defaultdict(list)
        for list_id, day, original, points, won, lost in rows:
            lists[list_id, date.fromisoformat(day), original].append((points, won, lost))
        return {
            (day, mark)
            for (_, day, original), results in lists.items()
            for mark in (original, fingerprint(results))
            if mark
        }

    async def add_import(self, file_name: str, lists: Sequence[NewList], stamp: Stamp) -> int:
        work = self._work
        sql = "INSERT INTO imports (group_id, file_name) VALUES (?, ?) RETURNING id"
        [(import_id,)] = await work.write(sql, self._group_id, file_name)
        await work.write_many(
            "INSERT INTO lists (group_id, day, touched_at, closed, import_id, fingerprint) VALUES (?, ?, ?, 1, ?, ?)",
            ((self._group_id, new.archived.day.isoformat(), stamp.at, import_id, new.fingerprint) for new in lists),
        )
        ids = await work.read("SELECT id FROM lists WHERE import_id = ? ORDER BY id", import_id)
        numbered = [(list_id, new) for (list_id,), new in zip(ids, lists, strict=True)]
        await work.write_many(
            "INSERT INTO entries (list_id, position, kind, data, author_id, author, at) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                (list_id, position, *encoded, stamp.user_id, stamp.name, stamp.at)
                for list_id, new in numbered
                for position, encoded in enumerate(new.archived.encoded)
            ),
        )
        await work.write_many(INSERT_RESULT, ((list_id, *row) for list_id, new in numbered for row in new.results))
        return int(import_id)

    async def find_import(self, import_id: int | None) -> tuple[int, str] | None:
        """The id and file name of that import, or of the latest."""
        sql = "SELECT id, file_name FROM imports WHERE group_id = ? AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
        return next(((row[0], row[1]) for row in await self._work.read(sql, self._group_id, import_id)), None)

    async def remove_import(self, import_id: int) -> None:
        await self._work.write("DELETE FROM imports WHERE group_id = ? AND id = ?", self._group_id, import_id)
