"""Imports: recognising lists that are here already, booking new ones in bulk, and undoing that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from skat.sheet.entries import Entry, PlayerId
from skat.sheet.scoresheet import fold
from storage.codec import encode_entry
from storage.database import UnitOfWork
from storage.results import INSERT_RESULT, UNRANKED, Result, result_rows
from storage.stored_list import Stamp

# Lists belong to this group, which no chat has, until their import is complete.
_NO_GROUP = 0
_ROWS_PER_STEP = 700
# Writing a list costs about as much as this many rows, on top of its entries.
_ROWS_PER_LIST = 20


def _fingerprint(results: Iterable[tuple[int, int, int]]) -> str:
    """Identifies a list by each player's game points and games won and lost, whatever the names and the scoring."""
    return str(sorted(results))


@dataclass(frozen=True)
class NewList:
    """A list to be imported, which is encoded and scored before the transaction begins."""

    day: date
    encoded: list[tuple[str, str]]
    results: list[Result]

    @classmethod
    def of(cls, group_id: int, day: date, entries: Sequence[Entry]) -> "NewList":
        encoded = [encode_entry(entry) for entry in entries]
        return cls(day, encoded, result_rows(group_id, day, fold(entries)))

    @property
    def players(self) -> set[PlayerId]:
        return {row.player for row in self.results if row.scoring != UNRANKED}

    @property
    def fingerprint(self) -> str:
        return _fingerprint((row.points, row.won, row.lost) for row in self.results if row.scoring != UNRANKED)


@dataclass(frozen=True)
class KnownList:
    """A list that the group has. An imported one has two `fingerprints`: as it is now, and as it came in."""

    id: int
    day: date
    file_name: str | None
    players: set[PlayerId]
    fingerprints: set[str]
    is_one_of_several_tables: bool = False


class Imports:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def known_lists(self) -> list[KnownList]:
        results = defaultdict[int, dict[PlayerId, tuple[int, int, int]]](dict)
        sql = "SELECT list_id, player_id, points, won, lost FROM results WHERE group_id = ? AND scoring != ?"
        for list_id, player, points, won, lost in await self._work.read(sql, self._group_id, UNRANKED):
            results[list_id][player] = (points, won, lost)
        sql = """SELECT lists.id, day, file_name, fingerprint, table_number
                 FROM lists LEFT JOIN imports ON imports.id = import_id WHERE lists.group_id = ?"""
        known = []
        for list_id, day, file_name, as_imported, table in await self._work.read(sql, self._group_id):
            players = set(results[list_id])
            fingerprints = {_fingerprint(results[list_id].values())}
            if as_imported:
                fingerprints.add(as_imported)
            known.append(KnownList(list_id, date.fromisoformat(day), file_name, players, fingerprints, bool(table)))
        return known

    async def begin(self, file_name: str) -> int:
        """Returns the id of a new import, which counts only once it is filled."""
        sql = "INSERT INTO imports (group_id, file_name, finished) VALUES (?, ?, 0) RETURNING id"
        return await self._work.insert(sql, self._group_id, file_name)

    async def fill(self, import_id: int, lists: Sequence[NewList], stamp: Stamp) -> list[int]:
        """Writes the lists in steps and out of sight, and returns their ids.

        Only the last, short transaction gives them to the group.
        """
        list_ids = []
        results = []
        rows_in_step = 0
        for new_list in lists:
            list_id = await self._insert_hidden(new_list, import_id, stamp)
            list_ids.append(list_id)
            results += [(list_id, *row) for row in new_list.results]
            rows_in_step += len(new_list.encoded) + _ROWS_PER_LIST
            if rows_in_step > _ROWS_PER_STEP:
                rows_in_step = 0
                await self._work.let_others_in()
        await self._work.write("UPDATE imports SET finished = 1 WHERE id = ?", import_id)
        await self._work.write("UPDATE lists SET group_id = ? WHERE import_id = ?", self._group_id, import_id)
        await self._work.write_many(INSERT_RESULT, results)
        return list_ids

    async def _insert_hidden(self, new_list: NewList, import_id: int, stamp: Stamp) -> int:
        sql = """INSERT INTO lists (group_id, day, touched_at, closed, import_id, fingerprint)
                 VALUES (?, ?, ?, 1, ?, ?) RETURNING id"""
        day = new_list.day.isoformat()
        list_id = await self._work.insert(sql, _NO_GROUP, day, stamp.at, import_id, new_list.fingerprint)
        rows = [
            (list_id, position, kind, data, stamp.user_id, stamp.name, stamp.at)
            for position, (kind, data) in enumerate(new_list.encoded)
        ]
        sql = "INSERT INTO entries (list_id, position, kind, data, author_id, author, at) VALUES (?, ?, ?, ?, ?, ?, ?)"
        await self._work.write_many(sql, rows)
        return list_id

    async def remove_lists(self, lists: Iterable[KnownList]) -> None:
        sql = "DELETE FROM lists WHERE group_id = ? AND id = ? AND import_id IS NOT NULL"
        await self._work.write_many(sql, [(self._group_id, known.id) for known in lists])

    async def find(self, import_id: int | None) -> tuple[int, str] | None:
        """Returns the id and file name of that import, or of the latest one if no id is given."""
        sql = """SELECT id, file_name FROM imports
                 WHERE group_id = ? AND finished AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1"""
        row = await self._work.read_first(sql, self._group_id, import_id)
        if row is None:
            return None
        found_id, file_name = row
        return found_id, file_name

    async def stop_evenings(self, import_id: int) -> None:
        """Ends the import's evenings, so that none is running while its lists are being removed."""
        await self._work.write("UPDATE evenings SET running = 0 WHERE import_id = ?", import_id)

    async def remove(self, import_id: int) -> None:
        await self._work.write("DELETE FROM imports WHERE group_id = ? AND id = ?", self._group_id, import_id)


async def remove_unfinished_imports(work: UnitOfWork) -> None:
    if await work.read("SELECT 1 FROM imports WHERE NOT finished"):
        await work.write("DELETE FROM imports WHERE NOT finished")
