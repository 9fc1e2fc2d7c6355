"""A group's commands take turns. One that is slow and changes nothing may step aside for those behind it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

# Each holds what it has read until it is rendered. One more keeps its turn.
_MOST_ASIDE = 4


class _Group:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.room_aside = asyncio.Semaphore(_MOST_ASIDE)
        self.turn_aside = asyncio.Lock()


class HeldTurn:
    def __init__(self, turns: "Turns", group: _Group, on_stepping_aside: Callable[[], None]) -> None:
        self._turns = turns
        self._group = group
        self._on_stepping_aside = on_stepping_aside
        self.held = AsyncExitStack()
        self.is_aside = False

    async def step_aside(self) -> None:
        if self.is_aside:
            return
        await self.held.enter_async_context(self._group.room_aside)
        self.is_aside = True
        self._group.turn.release()
        self._on_stepping_aside()
        await self.held.enter_async_context(self._group.turn_aside)

    async def wait_for_those_aside(self) -> None:
        async with self._group.turn_aside:
            pass

    def visit(self, group_id: int) -> AbstractAsyncContextManager["HeldTurn"]:
        return self._turns.take(group_id)


class Turns:
    """By group and not by lane: a table kept in a private chat shares its group's data."""

    def __init__(self) -> None:
        self._groups: WeakValueDictionary[int, _Group] = WeakValueDictionary()

    @asynccontextmanager
    async def take(
        self, group_id: int, on_stepping_aside: Callable[[], None] = lambda: None
    ) -> AsyncIterator[HeldTurn]:
        group = self._groups.setdefault(group_id, _Group())
        turn = HeldTurn(self, group, on_stepping_aside)
        await group.turn.acquire()
        try:
            async with turn.held:
                yield turn
        finally:
            if not turn.is_aside:
                group.turn.release()
