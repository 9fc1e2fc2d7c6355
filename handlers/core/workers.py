"""Processes for work that would hold up the event loop: drawing, exporting, reading files, rating hands."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from typing import TypeVar

from handlers.refusals import explaining_errors
from sheets.children import child_processes

T = TypeVar("T")
_IDLE_FOR = 600


def _set_up_worker(niceness: int) -> None:
    """Bookings get the processor first."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(niceness)


def _explained(job: Callable[..., T], *values: object) -> T:
    with explaining_errors():
        return job(*values)


class Workers:
    """They start when needed, and give their memory back when idle."""

    def __init__(self, most: int, niceness: int) -> None:
        self._most = most
        self._niceness = niceness
        self._pool: Executor | None = None
        self._running = 0
        self._retiring: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[..., T], *values: object) -> T:
        """The job, its values and its result have to be fit for pickling."""
        try:
            return await self._run_once(job, *values)
        except BrokenExecutor:
            # A worker that dies, even an idle one, breaks its pool. Jobs change nothing, so a new pool may repeat one.
            return await self._run_once(job, *values)

    async def _run_once(self, job: Callable[..., T], *values: object) -> T:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            self._pool = child_processes(self._most, partial(_set_up_worker, self._niceness))
        pool = self._pool
        self._running += 1
        try:
            return await loop.run_in_executor(pool, _explained, job, *values)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._running -= 1
            if self._retiring:
                self._retiring.cancel()
            self._retiring = loop.call_later(_IDLE_FOR, self._retire)

    def _retire(self) -> None:
        if self._pool and not self._running:
            self._pool.shutdown(wait=False)
            self._pool = None


# Apart, so that no picture waits for imports or for years of lists.
FOR_SHORT_JOBS, FOR_LONG_JOBS = Workers(3, niceness=10), Workers(2, niceness=19)


def kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()
