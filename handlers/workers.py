"""Processes for work that would hold up the event loop: drawing, exporting, reading files, rating hands."""

import asyncio
import gc
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import lru_cache
from typing import TypeVar

from handlers.refusals import explaining_errors
from sheets.child_processes import child_processes

T = TypeVar("T")
_IDLE_SECONDS = 600
_MOST_WORKERS = 5
_MOST_LONG_JOBS = 2
_NICENESS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
# Libraries read these only as they load, so a worker has to inherit them.
_ENVIRONMENT_OF_WORKERS = {
    "OPENBLAS_NUM_THREADS": "1",
    # Left to itself, glibc keeps the memory of a picture's pixels for good.
    "MALLOC_MMAP_THRESHOLD_": str(256 * 1024),
}


def _set_up_worker() -> None:
    # At Python's default threshold, the garbage collector runs again and again while the libraries load.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)  # bookings get the processor first


@lru_cache(maxsize=1)
def _long_job_semaphore(_loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    """Returns a new semaphore for each event loop, since one serves only the loop that first waits for it."""
    return asyncio.Semaphore(_MOST_LONG_JOBS)


def _run_in_worker(job: Callable[..., T], *values: object) -> T:
    try:
        with explaining_errors():
            return job(*values)
    finally:
        gc.collect(generation=1)  # a figure is full of cycles, and holds megabytes of pixels


class Workers:
    """A pool of processes. One starts only when all others are busy, and all end when the pool has been idle."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._running = 0
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[..., T], *values: object, long: bool = False) -> T:
        """Runs the job in a worker. The job, its values and its result must be picklable.

        Long jobs never take all workers, so that no picture waits for imports or for years of lists.
        """
        if not long:
            return await self._run_with_retry(job, *values)
        async with _long_job_semaphore(asyncio.get_running_loop()):
            return await self._run_with_retry(job, *values)

    async def _run_with_retry(self, job: Callable[..., T], *values: object) -> T:
        try:
            return await self._run_once(job, *values)
        except BrokenExecutor:
            # A worker that dies, even an idle one, breaks its pool. Jobs change nothing, so they may be repeated.
            return await self._run_once(job, *values)

    async def _run_once(self, job: Callable[..., T], *values: object) -> T:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            os.environ.update(_ENVIRONMENT_OF_WORKERS)
            self._pool = child_processes(_MOST_WORKERS, _set_up_worker)
        pool = self._pool
        self._running += 1
        try:
            return await loop.run_in_executor(pool, _run_in_worker, job, *values)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._running -= 1
            if self._idle_timer:
                self._idle_timer.cancel()
            self._idle_timer = loop.call_later(_IDLE_SECONDS, self._shut_down_if_idle)

    def _shut_down_if_idle(self) -> None:
        if self._pool and not self._running:
            self._pool.shutdown(wait=False)
            self._pool = None


WORKERS = Workers()


def kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()
