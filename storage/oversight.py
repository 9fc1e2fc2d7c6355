"""Queries that show whether a command changed something that is up to the treasurer or the director.

They read the tables themselves, so it does not matter which code made the change.
"""

from storage.database import UnitOfWork


class Oversight:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def cash_mark(self) -> tuple[int, ...]:
        """Returns a value that changes when an entry is booked or struck, unless it follows from an evening."""
        sql = """SELECT count(*), coalesce(max(id), 0) FROM cash
                 WHERE group_id = ? AND struck_at IS NULL AND evening_id IS NULL"""
        [row] = await self._work.read(sql, self._group_id)
        return tuple(row)

    async def running_evenings(self) -> set[int]:
        """Returns the ids of the evenings that are being played at several tables."""
        rows = await self._work.read("SELECT id FROM evenings WHERE group_id = ? AND running = 1", self._group_id)
        return {evening_id for (evening_id,) in rows}

    async def lists_outside_the_season(self) -> set[int]:
        sql = """SELECT lists.id FROM evenings JOIN lists ON evening_id = evenings.id
                 WHERE evenings.group_id = ? AND NOT counts_for_season"""
        return {list_id for (list_id,) in await self._work.read(sql, self._group_id)}

    async def correctors(self, list_id: int) -> dict[int, str]:
        """Maps the id of each corrected entry to the name of whoever corrected it last."""
        sql = """SELECT entry_id, changes.author FROM entries JOIN changes ON entry_id = entries.id
                 WHERE list_id = ? AND action = 'correct' ORDER BY changes.id"""
        return await self._work.read_dict(sql, list_id)
