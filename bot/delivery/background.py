"""Keeps hold of the tasks that nobody awaits, so that their faults are logged and stopping can wait for them."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.logs import log


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, coroutine: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def idle(self) -> None:
        """Returns once no task is left, including those that start meanwhile."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self, within: float) -> None:
        """Gives the tasks that many seconds to finish, and cancels the rest."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), within)
        for task in self._tasks:
            task.cancel()
        await self.idle()
