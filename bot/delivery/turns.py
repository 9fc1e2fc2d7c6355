"""A group's commands take turns. One that is slow and changes nothing may step aside for those behind it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

# A command that has stepped aside keeps its data in memory until it is rendered, so a group may have only so many.
# One more has to wait for room, and keeps the group's turn meanwhile.
_MOST_ASIDE = 4


class _GroupLocks:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.room_aside = asyncio.Semaphore(_MOST_ASIDE)
        self.turn_aside = asyncio.Lock()  # the commands that are aside take turns too


class HeldTurn:
    """A command's turn in its group, as the handlers see it (`handlers.core.request.Turn`)."""

    def __init__(self, turns: "Turns", locks: _GroupLocks, on_stepping_aside: Callable[[], None]) -> None:
        self._turns = turns
        self._locks = locks
        self._on_stepping_aside = on_stepping_aside
        self.held = AsyncExitStack()  # the locks that it holds while it is aside
        self.is_aside = False

    async def step_aside(self) -> None:
        if self.is_aside:
            return
        await self.held.enter_async_context(self._locks.room_aside)
        self.is_aside = True
        self._locks.turn.release()
        self._on_stepping_aside()
        await self.held.enter_async_context(self._locks.turn_aside)

    async def wait_for_those_aside(self) -> None:
        async with self._locks.turn_aside:
            pass

    def visit(self, group_id: int) -> AbstractAsyncContextManager["HeldTurn"]:
        return self._turns.take(group_id)


class Turns:
    """Hands out turns by group and not by lane, since a table kept in a private chat shares its group's data."""

    def __init__(self) -> None:
        self._groups: WeakValueDictionary[int, _GroupLocks] = WeakValueDictionary()

    @asynccontextmanager
    async def take(
        self, group_id: int, on_stepping_aside: Callable[[], None] = lambda: None
    ) -> AsyncIterator[HeldTurn]:
        locks = self._groups.setdefault(group_id, _GroupLocks())
        turn = HeldTurn(self, locks, on_stepping_aside)
        await locks.turn.acquire()
        try:
            async with turn.held:
                yield turn
        finally:
            if not turn.is_aside:
                locks.turn.release()
