"""Reading many lists at once: a year, or all time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from msgspec import msgpack

from skat.periods import Period
from skat.sheet.entries import Entry
from storage.codec import decode_entry, encode_entry
from storage.database import Row, UnitOfWork, placeholders

# Between two batches, other chats get their turn at the database.
_LISTS_PER_READ = 25


@dataclass(frozen=True)
class ArchivedList:
    """A list whose entries are decoded only on request, so that a worker process can do it.

    They travel to the worker in one piece, since pickling them one by one would hold up every chat.
    """

    day: date
    encoded: bytes
    series: int | None = None
    table_number: int | None = None

    @classmethod
    def of(
        cls, day: date, entries: Sequence[Entry], series: int | None = None, table: int | None = None
    ) -> "ArchivedList":
        return cls(day, msgpack.encode([encode_entry(entry) for entry in entries]), series, table)

    def entries(self) -> list[Entry]:
        return [decode_entry(kind, data) for kind, data in msgpack.decode(self.encoded)]


class Archive:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def lists(self, period: Period, blank_too: bool = False) -> list[ArchivedList]:
        """Returns the period's lists, oldest first. Lists without results are left out unless `blank_too` is set."""
        sql = """SELECT id, day, series, table_number FROM lists
                 WHERE group_id = ? AND day BETWEEN ? AND ? AND (? OR EXISTS (SELECT 1 FROM results WHERE list_id = id))
                 ORDER BY day, id"""
        rows = await self._work.read(sql, self._group_id, period.first.isoformat(), period.last.isoformat(), blank_too)
        lists = []
        for start in range(0, len(rows), _LISTS_PER_READ):
            lists += await self._with_entries(rows[start : start + _LISTS_PER_READ])
        return lists

    async def _with_entries(self, list_rows: list[Row]) -> list[ArchivedList]:
        list_ids = [list_id for list_id, *_ in list_rows]
        sql = f"""SELECT list_id, kind, data FROM entries
                  WHERE list_id IN ({placeholders(len(list_ids))}) AND NOT struck ORDER BY list_id, position"""
        entries = defaultdict(list)
        for list_id, kind, data in await self._work.read(sql, *list_ids):
            entries[list_id].append((kind, data))
        return [
            ArchivedList(date.fromisoformat(day), msgpack.encode(entries[list_id]), series, table_number)
            for list_id, day, series, table_number in list_rows
        ]
