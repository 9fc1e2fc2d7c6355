"""Reading many lists at once: a year, or all time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from skat.periods import Period
from skat.sheet.entries import Entry
from storage.codec import decode_entry, encode_entry
from storage.database import UnitOfWork

# Between two batches, other chats get their turn at the database.
_LISTS_PER_READ = 25


@dataclass(frozen=True)
class ArchivedList:
    """Its entries are decoded only on request, which a worker can make."""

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


class Archive:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def lists(self, period: Period) -> list[ArchivedList]:
        """Those with results, oldest first."""
        heads = await self._work.read(
            """SELECT id, day, series, table_number FROM lists
               WHERE group_id = ? AND day BETWEEN ? AND ? AND EXISTS (SELECT 1 FROM results WHERE list_id = id)
               ORDER BY day, id""",
            *(self._group_id, period.first.isoformat(), period.last.isoformat()),
        )
        encoded = defaultdict(list)
        for start in range(0, len(heads), _LISTS_PER_READ):
            ids = [head[0] for head in heads[start : start + _LISTS_PER_READ]]
            sql = f"""SELECT list_id, kind, data FROM entries
                      WHERE list_id IN ({",".join("?" * len(ids))}) AND NOT struck ORDER BY list_id, position"""
            for list_id, kind, data in await self._work.read(sql, *ids):
                encoded[list_id].append((kind, data))
        return [ArchivedList(date.fromisoformat(day), encoded[list_id], *rest) for list_id, day, *rest in heads]
