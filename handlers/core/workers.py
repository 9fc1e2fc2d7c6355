"""Processes for work that would hold up the event loop: drawing, exporting, reading files, rating hands."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from threading import Thread
from typing import TypeVar

from handlers.refusals import explaining_errors

T = TypeVar("T")
_IDLE_FOR = 600


def _set_up_worker(niceness: int) -> None:
    """Bookings get the processor first. A worker ends only with the bot, also if that is killed."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _explained(job: Callable[..., T], *values: object) -> T:
    with explaining_errors():
        return job(*values)


class Workers:
    """They start when needed, and give their memory back when idle."""

    def __init__(self, most: int, niceness: int) -> None:
        self._most, self._niceness = most, niceness
        self._pool: Executor | None = None
        self._running = 0
        self._retiring: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[..., T], *values: object) -> T:
        """The job, its values and its result have to be fit for pickling."""
        from concurrent.futures import ProcessPoolExecutor

        loop, context = asyncio.get_running_loop(), multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(self._most, context, _set_up_worker, (self._niceness,))
        self._running += 1
        try:
            return await loop.run_in_executor(pool, _explained, job, *values)
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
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
