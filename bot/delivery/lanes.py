"""Decides when a job runs: each group's jobs in the order of their arrival, and different groups side by side."""

import asyncio
from collections import deque
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from bot.delivery.background import Background
from bot.delivery.job import Job
from bot.delivery.processor import Processor

# It is a rush while more groups than this wait for an answer.
_RUSH_FROM = 10
# In a rush, this many lanes with a backlog run at once, each for a stint of so many jobs or seconds.
_CATCHING_UP_AT_ONCE = 4
_STINT_JOBS = 10
_STINT_SECONDS = 0.5


class _Running(NamedTuple):
    job: Job
    task: asyncio.Task[None]


class Lanes:
    """Each group with waiting jobs has a lane, and one task that works through it."""

    def __init__(self, processor: Processor, background: Background) -> None:
        self._processor = processor
        self._background = background
        self._lanes: dict[int, deque[Job]] = {}  # by group, until the job starts
        self._unanswered: dict[int, list[Job]] = {}  # by group, until the answer is sent
        self._running: dict[str, _Running] = {}  # by origin
        self._catching_up = asyncio.Semaphore(_CATCHING_UP_AT_ONCE)

    def add(self, job: Job) -> None:
        self._unanswered.setdefault(job.group, []).append(job)
        self._line_up(job)

    def unanswered(self, group: int) -> list[Job]:
        """Returns the group's jobs whose answer has not been sent yet, the oldest first."""
        return list(self._unanswered.get(group, []))

    def _line_up(self, job: Job) -> None:
        if job.group not in self._lanes:
            self._lanes[job.group] = deque()
            self._background.start(self._work_through(job.group))
        self._lanes[job.group].append(job)

    def _is_rush(self) -> bool:
        return len(self._unanswered) > _RUSH_FROM

    async def _work_through(self, group: int) -> None:
        """Runs the group's jobs until its lane is empty.

        In a rush, only a few lanes with a backlog run at a time, so that a lone command gets past them.
        """
        lane = self._lanes[group]
        while lane:
            is_catching_up = len(lane) > 1 and self._is_rush()
            slot = self._catching_up if is_catching_up else nullcontext()
            async with slot:
                jobs = min(len(lane), _STINT_JOBS)
                stint = self._background.start(self._run_stint(lane, jobs))
                await asyncio.wait([stint], timeout=_STINT_SECONDS)  # a slow command goes on without the slot
            await stint
        del self._lanes[group]

    async def _run_stint(self, lane: deque[Job], jobs: int) -> None:
        for _ in range(jobs):
            await self._run(lane.popleft())

    async def _run(self, job: Job) -> None:
        """Returns when the job has taken effect or stepped aside. The next one does not wait for its answer."""
        job.in_rush = self._is_rush()
        # An edited message has to know the answer that it replaces.
        if original := self._running.get(job.incoming.origin):
            if original.job.is_aside:
                self._background.start(self._line_up_after(original.task, job))
                return
            await asyncio.wait([original.task])
        task = self._background.start(self._carry_out(job))
        self._running[job.incoming.origin] = _Running(job, task)
        task.add_done_callback(partial(self._forget, job))
        await job.lets_next_go.wait()

    async def _line_up_after(self, task: asyncio.Task[None], job: Job) -> None:
        await asyncio.wait([task])
        self._line_up(job)

    async def _carry_out(self, job: Job) -> None:
        try:
            response = await self._processor.response_to(job)
            answering = self._processor.answer(job, response)
        finally:
            job.lets_next_go.set()
        await answering

    def _forget(self, job: Job, _: asyncio.Task[None]) -> None:
        self._running.pop(job.incoming.origin, None)
        self._unanswered[job.group].remove(job)
        if not self._unanswered[job.group]:
            del self._unanswered[job.group]
