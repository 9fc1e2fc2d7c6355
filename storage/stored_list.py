"""One list as it is stored, and the changes that can be made to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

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
    """An entry together with its place on the list and who made it."""

    id: int
    position: int
    entry: Entry
    stamp: Stamp
    struck: bool = False


class ListState(NamedTuple):
    closed: bool
    entries: Sequence[Entry]


_NEW_LIST = ListState(closed=False, entries=())


def _data_of(entry: Entry) -> str:
    _, data = encode_entry(entry)
    return data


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
    as_loaded: ListState = _NEW_LIST

    @property
    def entries(self) -> list[Entry]:
        return [record.entry for record in self.records if not record.struck]

    @cached_property
    def sheet(self) -> Scoresheet:
        return fold(self.entries)

    @property
    def was_finished(self) -> bool:
        """Whether the list was closed, or its series complete, before this unit of work changed it."""
        return self.as_loaded.closed or fold(self.as_loaded.entries).series_complete

    @property
    def deals(self) -> list[Record]:
        """The records of the deals that are not struck, in the order of the sheet's lines."""
        return [record for record in self.records if not record.struck and isinstance(record.entry, Deal)]

    def line_of(self, record: Record) -> Line:
        deal_ids = [deal.id for deal in self.deals]
        return self.sheet.lines[deal_ids.index(record.id)]

    def sheet_before(self, position: int) -> Scoresheet:
        return fold(record.entry for record in self.records if record.position < position and not record.struck)

    def record(self, record_id: int) -> Record | None:
        return next((record for record in self.records if record.id == record_id), None)

    async def append(self, entry: Entry, stamp: Stamp) -> Record:
        sheet = self.sheet  # folded before the record is added, or it would hold the entry twice
        position = self.records[-1].position + 1 if self.records else 0
        record = await self._add(position, entry, stamp)
        self.records.append(record)
        sheet.add(entry)
        self.touched_at = max(self.touched_at, stamp.at)
        return record

    async def insert(self, position: int, entry: Entry, stamp: Stamp) -> Record:
        sql = "UPDATE entries SET position = position + 1 WHERE list_id = ? AND position >= ?"
        await self._work.write(sql, self.id, position)
        inserted = await self._add(position, entry, stamp)
        earlier = [record for record in self.records if record.position < position]
        later = [record for record in self.records if record.position >= position]
        moved_down = [replace(record, position=record.position + 1) for record in later]
        self._set_records([*earlier, inserted, *moved_down])
        return inserted

    async def correct(self, record: Record, entry: Entry, stamp: Stamp) -> None:
        await self._change("correct", record, replace(record, entry=entry), stamp)

    async def strike(self, record: Record, stamp: Stamp) -> None:
        await self._change("strike", record, replace(record, struck=True), stamp)

    async def restore(self, record: Record, stamp: Stamp) -> None:
        await self._change("restore", record, replace(record, struck=False), stamp)

    async def last_strike(self) -> tuple[Record, Stamp] | None:
        """Returns the entry struck most recently that is still struck, and who struck it."""
        sql = """SELECT entry_id, changes.author_id, changes.author, changes.at
                 FROM entries JOIN changes ON entry_id = entries.id
                 WHERE list_id = ? AND struck AND action = 'strike' ORDER BY changes.id DESC LIMIT 1"""
        row = await self._work.read_first(sql, self.id)
        if row is None:
            return None
        record_id, author_id, author, at = row
        record = self.record(record_id)
        if record is None:
            return None
        return record, Stamp(author_id, author, at)

    async def overruled(self, record: Record) -> list[Entry]:
        """Returns the entry's earlier versions, except those replaced by an edit of the message that booked it."""
        sql = "SELECT kind, data FROM changes WHERE entry_id = ? AND action = 'correct' AND origin IS NOT ?"
        return [decode_entry(*row) for row in await self._work.read(sql, record.id, record.stamp.origin)]

    async def exchange_players(self, new_ids: dict[PlayerId, PlayerId]) -> None:
        """Gives the players their new ids, in the entries and in the earlier versions of these."""
        self._set_records([replace(record, entry=with_players(record.entry, new_ids)) for record in self.records])
        rows = [(_data_of(record.entry), record.id) for record in self.records]
        await self._work.write_many("UPDATE entries SET data = ? WHERE id = ?", rows)
        sql = """SELECT changes.id, changes.kind, changes.data
                 FROM entries JOIN changes ON entry_id = entries.id WHERE list_id = ?"""
        for change_id, kind, data in await self._work.read(sql, self.id):
            earlier_version = with_players(decode_entry(kind, data), new_ids)
            await self._work.write("UPDATE changes SET data = ? WHERE id = ?", _data_of(earlier_version), change_id)

    def touch(self, at: int) -> None:
        self.touched_at = max(self.touched_at, at)
        self.unsaved = True

    async def close(self) -> None:
        self.closed = True
        self.unsaved = True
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
        self.series = 1
        self.table_number = 1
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
        sql = """INSERT INTO entries (list_id, position, kind, data, origin, author_id, author, at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"""
        kind, data = encode_entry(entry)
        record_id = await self._work.insert(
            sql, self.id, position, kind, data, stamp.origin, stamp.user_id, stamp.name, stamp.at
        )
        self.unsaved = True
        return Record(record_id, position, entry, stamp)

    async def _change(self, action: str, old: Record, new: Record, stamp: Stamp) -> None:
        """Replaces a record, and keeps its old entry in the table `changes`."""
        sql = """INSERT INTO changes (entry_id, action, kind, data, origin, author_id, author, at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
        kind, data = encode_entry(old.entry)
        await self._work.write(sql, old.id, action, kind, data, stamp.origin, stamp.user_id, stamp.name, stamp.at)
        sql = "UPDATE entries SET kind = ?, data = ?, struck = ? WHERE id = ?"
        await self._work.write(sql, *encode_entry(new.entry), new.struck, new.id)
        self._set_records([new if record.id == new.id else record for record in self.records])

    def _set_records(self, records: list[Record]) -> None:
        self.records = records
        self.unsaved = True
        vars(self).pop("sheet", None)  # the cached sheet is folded anew when it is next needed
