"""Tournaments, which only group lists, and the private chats that keep one of their tables."""

from typing import NamedTuple

from storage.database import UnitOfWork


class Tournament(NamedTuple):
    id: int
    series: int


class Desk(NamedTuple):
    group_id: int
    list_id: int


class Tournaments:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id
        self._none_is_running = False  # known, so that a plain evening asks only once

    async def running(self) -> Tournament | None:
        if self._none_is_running:
            return None
        sql = """SELECT id, (SELECT max(series) FROM lists WHERE tournament_id = tournaments.id)
                 FROM tournaments WHERE group_id = ? AND closed = 0"""
        rows = await self._work.read(sql, self._group_id)
        self._none_is_running = not rows
        return Tournament(*rows[0]) if rows else None

    async def topic(self) -> int | None:
        """The forum topic in which the running one began."""
        sql = "SELECT topic FROM tournaments WHERE group_id = ? AND closed = 0"
        return next((row[0] for row in await self._work.read(sql, self._group_id)), None)

    async def create(self, topic: int | None) -> int:
        self._none_is_running = False
        sql = "INSERT INTO tournaments (group_id, topic) VALUES (?, ?) RETURNING id"
        return int((await self._work.write_returning(sql, self._group_id, topic))[0][0])

    async def close(self, tournament_id: int) -> None:
        await self._work.write("UPDATE tournaments SET closed = 1 WHERE id = ?", tournament_id)

    async def delete(self, tournament_id: int) -> None:
        """With its entry fees, which nobody owes for a tournament that never began."""
        await self._work.write("DELETE FROM tournaments WHERE id = ?", tournament_id)

    async def reopen(self, tournament_id: int) -> None:
        self._none_is_running = False
        await self._work.write("UPDATE tournaments SET closed = 0 WHERE id = ?", tournament_id)

    async def leave_desk(self, chat_id: int) -> None:
        await self._work.write("DELETE FROM desks WHERE chat_id = ?", chat_id)

    async def open_desk(self, chat_id: int, list_id: int) -> None:
        await self._work.write("REPLACE INTO desks VALUES (?, ?)", chat_id, list_id)

    async def close_desks(self, list_id: int) -> None:
        await self._work.write("DELETE FROM desks WHERE list_id = ?", list_id)


async def desk_of(work: UnitOfWork, chat_id: int) -> Desk | None:
    sql = "SELECT group_id, list_id FROM desks JOIN lists ON id = list_id WHERE chat_id = ?"
    return next((Desk(*row) for row in await work.read(sql, chat_id)), None)


async def table_of_running_tournament(work: UnitOfWork, list_id: int) -> Desk | None:
    sql = """SELECT lists.group_id, lists.id FROM lists JOIN tournaments ON tournaments.id = tournament_id
             WHERE lists.id = ? AND NOT lists.closed AND NOT tournaments.closed"""
    return next((Desk(*row) for row in await work.read(sql, list_id)), None)
