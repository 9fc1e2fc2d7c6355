"""One list as it is stored, and the changes that can be made to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from skat.sheet.entries import Deal, Entry, PlayerId, with_players
from skat.sheet.scoresheet import Line, Scoresheet, fold
from storage.codec import decode_entry, encode_entry
from storage.database import UnitOfWork
from storage.results import save_results


@dataclass(frozen=True, slots=True)
class Stamp:
    """Who did something, when, and through which message or tap."""

    user_id: int
    name: str
    at: int
    origin: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    id: int
    position: int
    entry: Entry
    stamp: Stamp
    struck: bool = False


@dataclass(eq=False)
class StoredList:
    _work: UnitOfWork
    id: int
    group_id: int
    day: date
    touched_at: int
    closed: bool = False
    revision: int = 0
    evening_id: int | None = None
    series: int | None = None
    table_number: int | None = None
    records: list[Record] = field(default_factory=list)
    unsaved: bool = False
    as_loaded: tuple[bool, Sequence[Entry]] = (False, ())  # whether it was closed, and its entries

    @property
    def entries(self) -> list[Entry]:
        return [record.entry for record in self.records if not record.struck]

    @cached_property
    def sheet(self) -> Scoresheet:
        return fold(self.entries)

    @property
    def was_finished(self) -> bool:
        """Before this unit of work changed it."""
        return self.as_loaded[0] or fold(self.as_loaded[1]).series_complete

    @property
    def deals(self) -> list[Record]:
        """In the order of the sheet's lines."""
        return [record for record in self.records if not record.struck and isinstance(record.entry, Deal)]

    def line_of(self, record: Record) -> Line:
        return self.sheet.lines[[deal.id for deal in self.deals].index(record.id)]

    def sheet_before(self, position: int) -> Scoresheet:
        return fold(each.entry for each in self.records if each.position < position and not each.struck)

    def record(self, record_id: int) -> Record | None:
        return next((record for record in self.records if record.id == record_id), None)

    async def append(self, entry: Entry, stamp: Stamp) -> Record:
        sheet = self.sheet
        record = await self._add(self.records[-1].position + 1 if self.records else 0, entry, stamp)
        self.records.append(record)
        sheet.add(entry)
        self.touched_at = max(self.touched_at, stamp.at)
        return record

    async def insert(self, position: int, entry: Entry, stamp: Stamp) -> Record:
        sql = "UPDATE entries SET position = position + 1 WHERE list_id = ? AND position >= ?"
        await self._work.write(sql, self.id, position)
        record = await self._add(position, entry, stamp)
        moved = [replace(each, position=each.position + (each.position >= position)) for each in self.records]
        self._set_records(sorted([*moved, record], key=lambda each: each.position))
        return record

    async def correct(self, record: Record, entry: Entry, stamp: Stamp) -> None:
        await self._change("correct", record, replace(record, entry=entry), stamp)

    async def strike(self, record: Record, stamp: Stamp) -> None:
        await self._change("strike", record, replace(record, struck=True), stamp)

    async def restore(self, record: Record, stamp: Stamp) -> None:
        await self._change("restore", record, replace(record, struck=False), stamp)

    async def last_strike(self) -> tuple[Record, Stamp] | None:
        """The entry struck most recently that is still struck, and who struck it."""
        rows = await self._work.read(
            """SELECT entry_id, changes.author_id, changes.author, changes.at
               FROM entries JOIN changes ON entry_id = entries.id
               WHERE list_id = ? AND struck AND action = 'strike' ORDER BY changes.id DESC LIMIT 1""",
            self.id,
        )
        return next(((record, Stamp(*row[1:])) for row in rows if (record := self.record(row[0]))), None)

    async def overruled(self, record: Record) -> list[Entry]:
        """What its own message once made of the entry, before a correction from elsewhere replaced that."""
        sql = "SELECT kind, data FROM changes WHERE entry_id = ? AND action = 'correct' AND origin IS NOT ?"
        return [decode_entry(*row) for row in await self._work.read(sql, record.id, record.stamp.origin)]

    async def exchange_players(self, new_ids: dict[PlayerId, PlayerId]) -> None:
        self._set_records([replace(each, entry=with_players(each.entry, new_ids)) for each in self.records])
        rows = [(encode_entry(record.entry)[1], record.id) for record in self.records]
        await self._work.write_many("UPDATE entries SET data = ? WHERE id = ?", rows)
        sql = """SELECT changes.id, changes.kind, changes.data
                 FROM entries JOIN changes ON entry_id = entries.id WHERE list_id = ?"""
        for change, kind, data in await self._work.read(sql, self.id):
            _, data = encode_entry(with_players(decode_entry(kind, data), new_ids))
            await self._work.write("UPDATE changes SET data = ? WHERE id = ?", data, change)

    def touch(self, at: int) -> None:
        self.touched_at, self.unsaved = max(self.touched_at, at), True

    async def close(self) -> None:
        self.closed = self.unsaved = True
        await self._work.write("UPDATE lists SET closed = 1 WHERE id = ?", self.id)

    async def reopen(self, at: int) -> None:
        self.closed = False
        self.touch(at)
        await self._work.write("UPDATE lists SET closed = 0 WHERE id = ?", self.id)

    async def belong_to(self, evening_id: int) -> None:
        self.evening_id = evening_id
        await self._work.write("UPDATE lists SET evening_id = ? WHERE id = ?", evening_id, self.id)

    async def become_first_table_of(self, evening_id: int) -> None:
        await self.belong_to(evening_id)
        self.series = self.table_number = 1
        await self._work.write("UPDATE lists SET series = 1, table_number = 1 WHERE id = ?", self.id)

    async def save(self) -> None:
        if not self.unsaved:
            return
        self.unsaved = False
        self.revision += 1
        sql = "UPDATE lists SET group_id = ?, touched_at = ?, closed = ?, revision = ? WHERE id = ?"
        await self._work.write(sql, self.group_id, self.touched_at, self.closed, self.revision, self.id)
        await save_results(self._work, self.id, self.group_id, self.day, self.sheet)

    async def _add(self, position: int, entry: Entry, stamp: Stamp) -> Record:
        [(record_id,)] = await self._work.write_returning(
            """INSERT INTO entries (list_id, position, kind, data, origin, author_id, author, at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            *(self.id, position, *encode_entry(entry), stamp.origin, stamp.user_id, stamp.name, stamp.at),
        )
        self.unsaved = True
        return Record(record_id, position, entry, stamp)

    async def _change(self, action: str, old: Record, new: Record, stamp: Stamp) -> None:
        await self._work.write(
            """INSERT INTO changes (entry_id, action, kind, data, origin, author_id, author, at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            *(old.id, action, *encode_entry(old.entry), stamp.origin, stamp.user_id, stamp.name, stamp.at),
        )
        sql = "UPDATE entries SET kind = ?, data = ?, struck = ? WHERE id = ?"
        await self._work.write(sql, *encode_entry(new.entry), new.struck, new.id)
        self._set_records([new if record.id == new.id else record for record in self.records])

    def _set_records(self, records: list[Record]) -> None:
        self.records, self.unsaved = records, True
        vars(self).pop("sheet", None)
