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

_NO_GROUP = 0
_ROWS_PER_STEP = 700


def _fingerprint(results: Iterable[tuple[int, int, int]]) -> str:
    """From each player's game points and games won and lost: the same under any names and scoring."""
    return str(sorted(results))


@dataclass(frozen=True)
class NewList:
    """Encoded and scored before the transaction begins."""

    day: date
    encoded: list[tuple[str, str]]
    results: list[Result]

    @classmethod
    def of(cls, group_id: int, day: date, entries: Sequence[Entry]) -> "NewList":
        return cls(day, [encode_entry(entry) for entry in entries], result_rows(group_id, day, fold(entries)))

    @property
    def players(self) -> set[PlayerId]:
        return {row.player for row in self.results if row.scoring != UNRANKED}

    @property
    def fingerprint(self) -> str:
        return _fingerprint((row.points, row.won, row.lost) for row in self.results if row.scoring != UNRANKED)


@dataclass(frozen=True)
class KnownList:
    """`fingerprints` are of the list as it is now, and of an imported one also as it came in."""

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
        for list_id, day, file_name, original, table in await self._work.read(sql, self._group_id):
            now = _fingerprint(results[list_id].values())
            players = set(results[list_id])
            known.append(
                KnownList(list_id, date.fromisoformat(day), file_name, players, {now, original or now}, bool(table))
            )
        return known

    async def begin(self, file_name: str) -> int:
        """The id of a new import, which counts only once it is filled."""
        sql = "INSERT INTO imports (group_id, file_name, finished) VALUES (?, ?, 0) RETURNING id"
        [(import_id,)] = await self._work.write_returning(sql, self._group_id, file_name)
        return int(import_id)

    async def fill(self, import_id: int, lists: Sequence[NewList], stamp: Stamp) -> list[int]:
        """Writes the bulk in steps and out of sight, and gives the lists' ids.

        Only the last, short transaction gives it to the group.
        """
        work = self._work
        results = []
        list_ids = []
        unsaved = 0
        for new in lists:
            [(list_id,)] = await work.write_returning(
                """INSERT INTO lists (group_id, day, touched_at, closed, import_id, fingerprint)
                   VALUES (?, ?, ?, 1, ?, ?) RETURNING id""",
                *(_NO_GROUP, new.day.isoformat(), stamp.at, import_id, new.fingerprint),
            )
            await work.write_many(
                "INSERT INTO entries (list_id, position, kind, data, author_id, author, at) VALUES (?, ?,"
                " ?, ?, ?, ?, ?)",
                [
                    (list_id, at, *encoded, stamp.user_id, stamp.name, stamp.at)
                    for at, encoded in enumerate(new.encoded)
                ],
            )
            list_ids.append(list_id)
            results += [(list_id, *row) for row in new.results]
            if (unsaved := unsaved + len(new.encoded) + 20) > _ROWS_PER_STEP:
                unsaved = 0
                await work.let_others_in()
        await work.write("UPDATE imports SET finished = 1 WHERE id = ?", import_id)
        await work.write("UPDATE lists SET group_id = ? WHERE import_id = ?", self._group_id, import_id)
        await work.write_many(INSERT_RESULT, results)
        return list_ids

    async def remove_lists(self, lists: Iterable[KnownList]) -> None:
        sql = "DELETE FROM lists WHERE group_id = ? AND id = ? AND import_id IS NOT NULL"
        await self._work.write_many(sql, [(self._group_id, each.id) for each in lists])

    async def find(self, import_id: int | None) -> tuple[int, str] | None:
        """The id and file name of that import, or of the latest."""
        sql = """SELECT id, file_name FROM imports
                 WHERE group_id = ? AND finished AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1"""
        return next(((row[0], row[1]) for row in await self._work.read(sql, self._group_id, import_id)), None)

    async def stop_evenings(self, import_id: int) -> None:
        """So that no evening is running while its lists are being removed."""
        await self._work.write("UPDATE evenings SET running = 0 WHERE import_id = ?", import_id)

    async def remove(self, import_id: int) -> None:
        await self._work.write("DELETE FROM imports WHERE group_id = ? AND id = ?", self._group_id, import_id)


async def remove_unfinished_imports(work: UnitOfWork) -> None:
    if await work.read("SELECT 1 FROM imports WHERE NOT finished"):
        await work.write("DELETE FROM imports WHERE NOT finished")
