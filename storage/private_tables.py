"""The private chats that keep one of an evening's tables. The database calls them `desks`."""

from typing import NamedTuple

from storage.database import UnitOfWork


class PrivateTable(NamedTuple):
    group_id: int
    list_id: int


class PrivateTables:
    def __init__(self, work: UnitOfWork) -> None:
        self._work = work

    async def open(self, chat_id: int, list_id: int) -> None:
        await self._work.write("REPLACE INTO desks VALUES (?, ?)", chat_id, list_id)

    async def leave(self, chat_id: int) -> None:
        await self._work.write("DELETE FROM desks WHERE chat_id = ?", chat_id)

    async def close_all_of(self, list_id: int) -> None:
        await self._work.write("DELETE FROM desks WHERE list_id = ?", list_id)


async def private_table_of(work: UnitOfWork, chat_id: int) -> PrivateTable | None:
    sql = "SELECT group_id, list_id FROM desks JOIN lists ON id = list_id WHERE chat_id = ?"
    row = await work.read_first(sql, chat_id)
    return PrivateTable(*row) if row else None


async def as_private_table(work: UnitOfWork, list_id: int) -> PrivateTable | None:
    """Returns the list as a private table, or None unless it is an open table of a running evening."""
    sql = """SELECT lists.group_id, lists.id FROM lists JOIN evenings ON evenings.id = evening_id
             WHERE lists.id = ? AND NOT closed AND running"""
    row = await work.read_first(sql, list_id)
    return PrivateTable(*row) if row else None
