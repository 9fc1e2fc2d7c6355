"""Finding, creating and deleting a group's lists."""

from datetime import date
from typing import NamedTuple

from skat.sheet.entries import PlayerId
from storage.codec import GAME_KINDS, decode_entry
from storage.database import Row, UnitOfWork
from storage.stored_list import ListState, Record, Stamp, StoredList

_LISTS_PER_STEP = 25
_MOST_LISTS_A_DAY = 1000
# The list was kept with the bot, here or in the chat that the round has moved from.
_WAS_PLAYED = "(import_id IS NULL OR moved_in)"
_COLUMNS = "id, group_id, day, touched_at, closed, revision, evening_id, series, table_number"


class Place(NamedTuple):
    """Where a new list belongs. The only table of an evening has no series and no number."""

    day: date
    evening_id: int | None = None
    series: int | None = None
    table_number: int | None = None


class Lists:
    """Hands out one object per list, so that a command's changes are saved together."""

    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id
        self._loaded: dict[int, StoredList] = {}
        self._saved_changes: set[int] = set()
        self.loaded_revisions: dict[int, int] = {}
        self.created: set[int] = set()
        self.reopened: set[int] = set()

    async def by_id(self, list_id: int) -> StoredList | None:
        return self._loaded.get(list_id) or await self._first("id = ?", list_id)

    async def open(self) -> StoredList | None:
        """Returns the open list, or one of the open tables of an evening that has several."""
        for stored in self._loaded.values():
            if not stored.closed and not stored.table_number:
                return stored
        return await self._first("closed = 0")

    async def latest(self) -> StoredList | None:
        return await self.open() or await self._newest()

    async def _newest(self) -> StoredList | None:
        """Returns the list with the latest date.

        One that was played here goes before any import, whose date may be made up and which can be undone.
        """
        order = "ORDER BY day DESC, id DESC"
        return await self._first(f"{_WAS_PLAYED} {order}") or await self._first(f"TRUE {order}")

    async def reopen(self, stored: StoredList, at: int) -> None:
        await stored.reopen(at)
        self.reopened.add(stored.id)

    async def last_opened(self) -> StoredList | None:
        """Returns the list that was opened last, whatever its date, since an evening may be entered afterwards."""
        return await self._first(f"{_WAS_PLAYED} ORDER BY id DESC")

    async def on_day(self, day: date) -> list[StoredList]:
        """Returns the last lists of that day, oldest first."""
        newest_first = await self._select("day = ? ORDER BY id DESC LIMIT ?", day.isoformat(), _MOST_LISTS_A_DAY)
        return newest_first[::-1]

    async def of_evening(self, evening_id: int, series: int | None = None) -> list[StoredList]:
        return await self._select("evening_id = ? AND series = coalesce(?, series) ORDER BY id", evening_id, series)

    async def made_by(self, origin: str) -> StoredList | None:
        """Returns the list on which that message or tap made an entry."""
        return await self._first("id IN (SELECT list_id FROM entries WHERE origin = ?)", origin)

    async def books_game(self, origin: str) -> bool:
        """Whether that message or tap booked or corrected a game that still stands."""
        sql = """SELECT kind FROM entries WHERE NOT struck
                 AND (origin = ?1 OR id IN (SELECT entry_id FROM changes WHERE origin = ?1))"""
        return any(kind in GAME_KINDS for (kind,) in await self._work.read(sql, origin))

    async def changed_by(self, origin: str) -> tuple[StoredList, list[Record]] | None:
        """Returns the list and the records that this message or tap corrected, struck or restored."""
        sql = "SELECT list_id, entry_id FROM changes JOIN entries ON entries.id = entry_id WHERE changes.origin = ?"
        rows = await self._work.read(sql, origin)
        if not rows:
            return None
        list_id, _ = rows[0]
        stored = await self.by_id(list_id)
        if stored is None:
            return None
        return stored, [record for record in stored.records if (list_id, record.id) in rows]

    async def with_results_for(self, player: PlayerId) -> list[StoredList]:
        return await self._select("EXISTS (SELECT 1 FROM results WHERE list_id = id AND player_id = ?)", player)

    async def without_results(self) -> list[StoredList]:
        return await self._select("NOT EXISTS (SELECT 1 FROM results WHERE list_id = id)")

    async def all(self) -> list[StoredList]:
        return await self._select("TRUE")

    async def create(self, place: Place, at: int) -> StoredList:
        sql = f"""INSERT INTO lists (group_id, day, touched_at, evening_id, series, table_number)
                  VALUES (?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}"""
        [row] = await self._work.write_returning(
            sql, self._group_id, place.day.isoformat(), at, place.evening_id, place.series, place.table_number
        )
        stored = self._register(row)
        self.created.add(stored.id)
        return stored

    async def delete(self, stored: StoredList) -> None:
        await self._work.write("DELETE FROM lists WHERE id = ?", stored.id)
        del self._loaded[stored.id]

    async def delete_in_steps(self, import_id: int | None = None) -> None:
        """Deletes all lists, or those of an import. After a crash, the command runs again and finishes it."""
        sql = """DELETE FROM lists WHERE id IN
                 (SELECT id FROM lists WHERE group_id = ?1 AND (?2 IS NULL OR import_id = ?2) LIMIT ?3) RETURNING id"""
        while True:
            deleted = await self._work.write_returning(sql, self._group_id, import_id, _LISTS_PER_STEP)
            if len(deleted) < _LISTS_PER_STEP:
                return
            await self._work.let_others_in()

    async def save(self) -> None:
        self._saved_changes = self.changed()
        for stored in self._loaded.values():
            await stored.save()

    def changed(self) -> set[int]:
        """Returns the ids of the lists that were changed within this unit of work."""
        return self._saved_changes | {stored.id for stored in self._loaded.values() if stored.unsaved}

    def changed_tables(self) -> list[StoredList]:
        """Returns the changed lists that are one of an evening's several tables."""
        changed = self.changed()
        return [stored for stored in self._loaded.values() if stored.id in changed and stored.table_number]

    async def revisions(self) -> dict[int, int]:
        """Maps the id of each open or loaded list to the revision that it had before this unit of work changed it."""
        sql = "SELECT id, revision FROM lists WHERE group_id = ? AND closed = 0"
        of_open_lists = await self._work.read_dict(sql, self._group_id)
        return of_open_lists | self.loaded_revisions

    async def _first(self, condition: str, *values: object) -> StoredList | None:
        lists = await self._select(f"{condition} LIMIT 1", *values)
        return lists[0] if lists else None

    async def _select(self, condition: str, *values: object) -> list[StoredList]:
        sql = f"SELECT {_COLUMNS} FROM lists WHERE group_id = ? AND {condition}"
        rows = await self._work.read(sql, self._group_id, *values)
        return [await self._load_once(row) for row in rows]

    def _register(self, row: Row) -> StoredList:
        list_id, group_id, day, *other_columns = row
        stored = StoredList(self._work, list_id, group_id, date.fromisoformat(day), *other_columns)
        self._loaded[list_id] = stored
        return stored

    async def _load_once(self, row: Row) -> StoredList:
        list_id = row[0]
        if list_id in self._loaded:
            return self._loaded[list_id]
        stored = self._register(row)
        self.loaded_revisions[stored.id] = stored.revision
        sql = """SELECT id, position, kind, data, struck, author_id, author, at, origin
                 FROM entries WHERE list_id = ? ORDER BY position"""
        stored.records = [
            Record(record_id, position, decode_entry(kind, data), Stamp(*stamp), bool(struck))
            for record_id, position, kind, data, struck, *stamp in await self._work.read(sql, stored.id)
        ]
        stored.as_loaded = ListState(stored.closed, stored.entries)
        return stored
