"""The cash book. Entries are added and struck, never changed or removed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from skat.cash.ledger import CashEntry, CashKind
from skat.periods import Period
from skat.sheet.entries import KITTY, PlayerId
from storage.database import Row, UnitOfWork
from storage.stored_list import Stamp

_ENTRY = "day, kind, cents, player, payee, reason"
_STAMP = "author_id, author, at, origin"


@dataclass(frozen=True)
class CashRecord:
    id: int
    entry: CashEntry
    stamp: Stamp
    struck_by: str | None
    evening_id: int | None


def _entry(row: Row) -> CashEntry:
    return CashEntry(date.fromisoformat(row[0]), CashKind(row[1]), *row[2:6])


class CashBook:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def add(self, entries: Sequence[CashEntry], stamp: Stamp) -> range:
        """Their ids."""
        await self.add_many((entry, stamp) for entry in entries)
        [(last,)] = await self._work.read("SELECT last_insert_rowid()")
        return range(last - len(entries) + 1, last + 1)

    async def add_many(
        self, entries: Iterable[tuple[CashEntry, Stamp]], import_id: int | None = None, evening_id: int | None = None
    ) -> None:
        await self._work.write_many(
            f"INSERT INTO cash (group_id, import_id, evening_id, {_ENTRY}, {_STAMP}) VALUES ({', '.join('?' * 13)})",
            [
                (
                    *(self._group_id, import_id, evening_id),
                    *(each.day.isoformat(), each.kind.value, each.cents, each.player, each.payee, each.reason),
                    *(stamp.user_id, stamp.name, stamp.at, stamp.origin),
                )
                for each, stamp in entries
            ],
        )

    async def strike(self, record: CashRecord, stamp: Stamp) -> None:
        sql = "UPDATE cash SET struck_by = ?, struck_at = ? WHERE id = ?"
        await self._work.write(sql, stamp.name, stamp.at, record.id)

    async def standing(self, ids: range) -> list[CashRecord]:
        return await self._select("id BETWEEN ? AND ? AND struck_at IS NULL ORDER BY id", ids.start, ids.stop - 1)

    async def newest(self, most: int = 1) -> list[CashRecord]:
        """In the order of booking, whatever their day: the last first."""
        return await self._select("1 ORDER BY id DESC LIMIT ?", most)

    async def after(self, entry_id: int) -> list[CashRecord]:
        return await self._select("id > ? AND struck_at IS NULL", entry_id)

    async def made_by(self, origin: str) -> list[CashRecord]:
        """What that message or tap booked, struck or not."""
        return await self._select("origin = ? AND evening_id IS NULL ORDER BY id", origin)

    async def of_evening(self, evening_id: int | None) -> list[CashRecord]:
        return await self._select("evening_id = ? AND struck_at IS NULL", evening_id)

    async def within(self, period: Period, most: int = -1) -> list[CashRecord]:
        """The last ones, oldest first, struck ones included."""
        days = period.first.isoformat(), period.last.isoformat()
        return (await self._select("day BETWEEN ? AND ? ORDER BY day DESC, id DESC LIMIT ?", *days, most))[::-1]

    async def sums(self, until: date = date.max) -> list[CashEntry]:
        """One entry for all of the same kind and players."""
        sql = """SELECT max(day), kind, sum(cents), player, payee, '' FROM cash INDEXED BY cash_sums
                 WHERE group_id = ? AND struck_at IS NULL AND day <= ? GROUP BY kind, player, payee"""
        return [_entry(row) for row in await self._work.read(sql, self._group_id, until.isoformat())]

    async def event_names(self, period: Period) -> dict[date, str]:
        """The names of the evenings by day, under which the accounts list their money."""
        sql = """SELECT lists.day, group_concat(DISTINCT name) FROM lists JOIN evenings ON evenings.id = evening_id
                 WHERE lists.group_id = ? AND lists.day BETWEEN ? AND ? AND name IS NOT NULL GROUP BY lists.day"""
        rows = await self._work.read(sql, self._group_id, period.first.isoformat(), period.last.isoformat())
        return {date.fromisoformat(day): name for day, name in rows}

    async def players(self) -> set[PlayerId]:
        rows = await self._work.read("SELECT DISTINCT player, payee FROM cash WHERE group_id = ?", self._group_id)
        return {player for row in rows for player in row} - {KITTY}

    async def merge_players(self, player: PlayerId, into: PlayerId, stamp: Stamp) -> None:
        """A payment between the two would now be one to oneself, and is struck."""
        for column in ("player", "payee"):
            sql = f"UPDATE cash SET {column} = ? WHERE group_id = ? AND {column} = ?"
            await self._work.write(sql, into, self._group_id, player)
        for record in await self._select("player = ? AND payee = player AND struck_at IS NULL", into):
            await self.strike(record, stamp)

    async def take_over(self, other_group: int, new_ids: dict[PlayerId, PlayerId]) -> None:
        rows = await self._work.read("SELECT player, payee, id FROM cash WHERE group_id = ?", other_group)
        await self._work.write_many(
            "UPDATE cash SET group_id = ?, player = ?, payee = ? WHERE id = ?",
            [(self._group_id, new_ids.get(one, KITTY), new_ids.get(other, KITTY), row) for one, other, row in rows],
        )

    async def _select(self, condition: str, *values: object) -> list[CashRecord]:
        sql = f"SELECT {_ENTRY}, {_STAMP}, id, struck_by, evening_id FROM cash WHERE group_id = ? AND {condition}"
        rows = await self._work.read(sql, self._group_id, *values)
        return [CashRecord(row[10], _entry(row), Stamp(*row[6:10]), *row[11:]) for row in rows]
