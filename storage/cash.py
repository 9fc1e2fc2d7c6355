"""The cash book. Entries are added and struck, never changed or removed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from skat.cash.ledger import CashEntry, CashKind
from skat.periods import Period
from skat.sheet.entries import KITTY, PlayerId
from storage.database import Row, UnitOfWork, placeholders
from storage.stored_list import Stamp

ENTRY_COLUMNS = "day, kind, cents, player, payee, reason"
STAMP_COLUMNS = "author_id, author, at, origin"
_NO_LIMIT = -1


@dataclass(frozen=True)
class CashRecord:
    """An entry as it is stored. `evening_id` is set for the entry fees and prizes that follow from an evening."""

    id: int
    entry: CashEntry
    stamp: Stamp
    struck_by: str | None
    evening_id: int | None


def entry_values(entry: CashEntry) -> Row:
    """Returns the entry's values for `ENTRY_COLUMNS`."""
    return entry.day.isoformat(), entry.kind.value, entry.cents, entry.player, entry.payee, entry.reason


def _entry_from(row: Row) -> CashEntry:
    day, kind, cents, player, payee, reason = row
    return CashEntry(date.fromisoformat(day), CashKind(kind), cents, player, payee, reason)


def _record_from(row: Row) -> CashRecord:
    record_id, struck_by, evening_id, author_id, author, at, origin, *entry = row
    return CashRecord(record_id, _entry_from(entry), Stamp(author_id, author, at, origin), struck_by, evening_id)


class CashBook:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def add(self, entries: Sequence[CashEntry], stamp: Stamp) -> range:
        """Books the entries, and returns their ids."""
        await self.add_many((entry, stamp) for entry in entries)
        [(last,)] = await self._work.read("SELECT last_insert_rowid()")
        return range(last - len(entries) + 1, last + 1)

    async def add_many(
        self, entries: Iterable[tuple[CashEntry, Stamp]], import_id: int | None = None, evening_id: int | None = None
    ) -> None:
        rows = []
        for entry, stamp in entries:
            stamp_values = (stamp.user_id, stamp.name, stamp.at, stamp.origin)
            rows.append((self._group_id, import_id, evening_id, *entry_values(entry), *stamp_values))
        sql = f"""INSERT INTO cash (group_id, import_id, evening_id, {ENTRY_COLUMNS}, {STAMP_COLUMNS})
                  VALUES ({placeholders(13)})"""
        await self._work.write_many(sql, rows)

    async def strike(self, record: CashRecord, stamp: Stamp) -> None:
        sql = "UPDATE cash SET struck_by = ?, struck_at = ? WHERE id = ?"
        await self._work.write(sql, stamp.name, stamp.at, record.id)

    async def not_struck(self, ids: range) -> list[CashRecord]:
        """Returns the records with those ids that are not struck."""
        return await self._select("id BETWEEN ? AND ? AND struck_at IS NULL ORDER BY id", ids.start, ids.stop - 1)

    async def newest(self, most: int = 1) -> list[CashRecord]:
        """Returns the records that were booked last, whatever their day, the newest first."""
        return await self._select("TRUE ORDER BY id DESC LIMIT ?", most)

    async def after(self, entry_id: int) -> list[CashRecord]:
        """Returns the records that were booked after that one and are not struck."""
        return await self._select("id > ? AND struck_at IS NULL", entry_id)

    async def made_by(self, origin: str) -> list[CashRecord]:
        """Returns what that message or tap booked, struck or not."""
        return await self._select("origin = ? AND evening_id IS NULL ORDER BY id", origin)

    async def of_evening(self, evening_id: int | None) -> list[CashRecord]:
        return await self._select("evening_id = ? AND struck_at IS NULL", evening_id)

    async def within(self, period: Period, most: int = _NO_LIMIT) -> list[CashRecord]:
        """Returns the period's last records, oldest first, struck ones included."""
        condition = "day BETWEEN ? AND ? ORDER BY day DESC, id DESC LIMIT ?"
        newest_first = await self._select(condition, period.first.isoformat(), period.last.isoformat(), most)
        return newest_first[::-1]

    async def sums(self, until: date = date.max) -> list[CashEntry]:
        """Adds up the entries that have the same kind and the same players into one entry each."""
        sql = """SELECT max(day), kind, sum(cents), player, payee, '' FROM cash INDEXED BY cash_sums
                 WHERE group_id = ? AND struck_at IS NULL AND day <= ? GROUP BY kind, player, payee"""
        return [_entry_from(row) for row in await self._work.read(sql, self._group_id, until.isoformat())]

    async def event_names(self, period: Period) -> dict[date, str]:
        """Returns the names of the evenings by day, under which the accounts list their money."""
        sql = """SELECT lists.day, group_concat(DISTINCT name) FROM lists JOIN evenings ON evenings.id = evening_id
                 WHERE lists.group_id = ? AND lists.day BETWEEN ? AND ? AND name IS NOT NULL GROUP BY lists.day"""
        rows = await self._work.read(sql, self._group_id, period.first.isoformat(), period.last.isoformat())
        return {date.fromisoformat(day): name for day, name in rows}

    async def players(self) -> set[PlayerId]:
        rows = await self._work.read("SELECT DISTINCT player, payee FROM cash WHERE group_id = ?", self._group_id)
        return {player for row in rows for player in row} - {KITTY}

    async def merge_players(self, player: PlayerId, into: PlayerId, stamp: Stamp) -> None:
        """Gives one player's entries to another. A payment between the two would go to oneself, and is struck."""
        for column in ("player", "payee"):
            sql = f"UPDATE cash SET {column} = ? WHERE group_id = ? AND {column} = ?"
            await self._work.write(sql, into, self._group_id, player)
        for record in await self._select("player = ? AND payee = player AND struck_at IS NULL", into):
            await self.strike(record, stamp)

    async def take_over(self, other_group: int, new_ids: dict[PlayerId, PlayerId]) -> None:
        """Moves the other group's entries here. `new_ids` gives its players' ids in this group."""
        rows = await self._work.read("SELECT player, payee, id FROM cash WHERE group_id = ?", other_group)
        moved = [
            (self._group_id, new_ids.get(player, KITTY), new_ids.get(payee, KITTY), record_id)
            for player, payee, record_id in rows
        ]
        await self._work.write_many("UPDATE cash SET group_id = ?, player = ?, payee = ? WHERE id = ?", moved)

    async def _select(self, condition: str, *values: object) -> list[CashRecord]:
        sql = f"""SELECT id, struck_by, evening_id, {STAMP_COLUMNS}, {ENTRY_COLUMNS} FROM cash
                  WHERE group_id = ? AND {condition}"""
        return [_record_from(row) for row in await self._work.read(sql, self._group_id, *values)]
