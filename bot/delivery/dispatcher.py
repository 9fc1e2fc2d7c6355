"""Takes updates in: drops talk, turns strangers and floods away, stores the rest, and queues it by chat."""

import asyncio
import time
from collections import deque
from collections.abc import Coroutine, Sequence
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import Any

from msgspec import structs
from telegram import Bot

from bot.delivery.courier import Courier
from bot.delivery.gateway import TelegramGateway
from bot.delivery.outbox import Outbox, Pace
from bot.delivery.processor import Job, Processor, explained_failure, while_locked
from bot.delivery.reminders import Reminders
from bot.delivery.updates import incoming_from, migration_in, parsed
from bot.logs import log
from handlers.addressing import for_the_bot
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Post, Response
from handlers.rounds import scope_of
from handlers.values.value import inline_values
from storage import inbox
from storage.backups import Backups
from storage.chats import group_of
from storage.codec import from_json, to_json
from storage.conversation import forget_old_conversation
from storage.database import Database, UnitOfWork
from storage.errors import StorageError
from storage.meetings import forget_past_meetings

MOST_WAITING = 500
# An update this old has waited at Telegram while the bot was down, and is never turned away.
_BACKLOG_AGE = 60
_TIDY_EVERY = 3600
_STOP_WITHIN = 4
_RUSH_FROM = 10
_CATCHING_UP_AT_ONCE = 4
_STINT_COMMANDS = 10
_STINT_SECONDS = 0.5
_ANSWER_TAPS_WITHIN = 1
# Somebody who repeats himself sooner has not been waiting for an answer.
_RETYPED_AFTER = 15
_MOVE_REPORTED_WITHIN = 2
_FIRST_SUPERGROUP = -(10**12)
_TOO_MANY = (
    f"⚠ Zu viel auf einmal: Hier warten schon {MOST_WAITING} Befehle. Diesen und alle weiteren buche ich nicht,"
    " bis ich aufgeholt habe. Prüft danach /liste."
)
_PRIVATE_BOT = "⚠ Dieser Bot ist privat. Wer ihn betreibt, kann diesen Chat freischalten; die Chat-ID ist {}."


class Dispatcher:
    """Each group with waiting updates has a lane, and one task that works through it."""

    def __init__(self, bot: Bot, database: Database, allowed_chats: frozenset[int], pace: Pace) -> None:
        self._bot = bot
        self._database = database
        self._allowed = allowed_chats
        self._courier = Courier(bot, self._move)
        self._outbox = Outbox(self._courier, pace, self.in_background)
        self.backups = Backups(database)
        self.reminders = Reminders(database, self._courier, allowed_chats)
        self._processor = Processor(database, self.backups, TelegramGateway(self._courier), self._outbox, allowed_chats)
        self._unanswered: dict[int, dict[int, Job]] = {}  # by group and identity, until the answer is sent
        self._lanes: dict[int, deque[Job]] = {}
        self._catching_up = asyncio.Semaphore(_CATCHING_UP_AT_ONCE)
        self._answering: dict[str, tuple[Job, asyncio.Task[None]]] = {}  # by origin
        self._tasks: set[asyncio.Task[None]] = set()
        self._being_told: set[tuple[int, str]] = set()
        self._started = int(time.time())
        self._tidied = 0

    async def resume(self) -> None:
        """Queues what an earlier run left unanswered."""
        async with self._database.work() as work:
            jobs = []
            for row, data, response, attempts in await inbox.unanswered(work):
                try:
                    incoming, done = from_json(data, Incoming), from_json(response, Response) if response else None
                except ValueError:
                    log.exception("Could not read the waiting update %d", row)
                    await inbox.finish(work, [row])
                    continue
                jobs.append(Job(row, await group_of(work, incoming.chat_id), incoming, done, attempts=attempts))
        for job in jobs:
            self._queue(job)

    async def receive(self, batch: Sequence[object]) -> None:
        """Takes Telegram's JSON. When this returns, each update is on disk, or its chat is being told otherwise."""
        now, relevant = int(time.time()), []
        updates = [update for data in batch if (update := parsed(data, self._bot))]
        for update in updates:
            incoming = incoming_from(update, self._bot.id, now)
            if incoming and incoming.kind is IncomingKind.INLINE:
                self.in_background(self._answer_inline(incoming))
            elif incoming and incoming.kind is IncomingKind.JOINED and incoming.chat_id <= _FIRST_SUPERGROUP:
                self.in_background(self._greet_unless_moved(update.update_id, incoming))
            elif incoming:
                relevant.append((update.update_id, incoming))
        await self._accept(relevant, list(filter(None, map(migration_in, updates))))

    async def _greet_unless_moved(self, update_id: int, incoming: Incoming) -> None:
        """An upgrade to a supergroup looks like being added, until the move is reported."""
        await asyncio.sleep(_MOVE_REPORTED_WITHIN)
        await self._accept([(update_id, incoming)], [])

    async def _accept(self, relevant: list[tuple[int, Incoming]], moves: list[tuple[int, int]]) -> None:
        try:
            for old, new in moves:
                await self._move(old, new)
            jobs, refused = await while_locked(lambda: self._store(relevant, int(time.time())))
        except StorageError as error:
            log.error("Could not store updates: %s", error)
            for _, received in relevant:
                await self._queue_for_reading(received)
            return
        for job in jobs:
            self._queue(job)
        for incoming, text in refused:
            self._tell_once(incoming, text)

    async def _queue_for_reading(self, received: Incoming) -> None:
        """What changes nothing needs no place in the inbox."""
        try:
            async with self._database.work() as work:
                incoming = await for_the_bot(work, received, self._bot.username)
                group = await group_of(work, received.chat_id)
                if incoming and incoming.text and await self._is_allowed(work, incoming, group):
                    self._queue(Job(None, group, incoming))
        except StorageError as error:
            if received.text.startswith("/") or received.query_id:
                self._tell_once(received, explained_failure(error))

    async def _answer_inline(self, query: Incoming) -> None:
        allowed = not self._allowed or query.sender.id in self._allowed
        await self._courier.offer_inline(query, inline_values(query.text) if allowed else [])

    async def _store(
        self, relevant: list[tuple[int, Incoming]], now: int
    ) -> tuple[list[Job], list[tuple[Incoming, str]]]:
        jobs, refused = list[Job](), list[tuple[Incoming, str]]()
        groups, waiting = dict[int, int](), dict[int, list[Job]]()
        async with self._database.work() as work:
            if relevant and now - self._tidied > _TIDY_EVERY:
                self._tidied = now
                await inbox.forget_old_updates(work, now)
                await forget_old_conversation(work, now)
                await forget_past_meetings(work, datetime.fromtimestamp(now, UTC).date())
            for update_id, received in relevant:
                if not (incoming := await for_the_bot(work, received, self._bot.username)):
                    continue
                group = groups.get(incoming.chat_id) or await group_of(work, incoming.chat_id)
                groups[incoming.chat_id] = group
                if not await self._is_allowed(work, incoming, group):
                    refused.append((incoming, _PRIVATE_BOT.format(incoming.chat_id)))
                    continue
                if group not in waiting:
                    waiting[group] = list(self._unanswered.get(group, {}).values())
                counts = incoming.at >= max(self._started, now - _BACKLOG_AGE)
                has_room = not counts or sum(job.counts for job in waiting[group]) < MOST_WAITING
                incoming = structs.replace(incoming, unanswered=self._awaited_by(incoming, waiting[group]))
                key = f"{update_id}:{incoming.query_id or incoming.message_id}"
                row = await inbox.accept(work, key, to_json(incoming) if has_room else None, now)
                if row and has_room:
                    jobs.append(Job(row, group, incoming, counts=counts))
                    waiting[group].append(jobs[-1])
                elif row:
                    refused.append((incoming, _TOO_MANY))
        return jobs, refused

    def _awaited_by(self, incoming: Incoming, waiting: list[Job]) -> tuple[str, ...]:
        """What the sender may be sending again because he has heard nothing of it."""
        own = (job.incoming for job in reversed(waiting) if job.incoming.sender.id == incoming.sender.id)
        if incoming.chat_id in self._courier.held_up:
            return tuple(each.origin for each in islice(own, 20))
        return tuple(each.origin for each in islice(own, 1) if incoming.at - each.at >= _RETYPED_AFTER)

    async def _is_allowed(self, work: UnitOfWork, incoming: Incoming, group: int) -> bool:
        if not self._allowed or self._allowed & {incoming.chat_id, group}:
            return True
        return (await scope_of(work, incoming, self._bot.username, self._allowed)).reaches_a_round

    def _tell_once(self, incoming: Incoming, text: str) -> None:
        """One notice at a time per chat, so that refusing a flood is no flood itself."""
        notice = (incoming.chat_id, text)

        async def tell() -> None:
            try:
                await self._outbox.send(Post(text, quotes=True), incoming)
            finally:
                self._being_told.discard(notice)

        if notice not in self._being_told and (incoming.text or incoming.kind is IncomingKind.JOINED):
            self._being_told.add(notice)
            self.in_background(tell())

    async def _move(self, old: int, new: int) -> None:
        await while_locked(lambda: self._processor.move(old, new))

    def _queue(self, job: Job) -> None:
        if job.incoming.kind is IncomingKind.TAP:
            job.toast = asyncio.get_running_loop().create_future()
            self.in_background(self._answer_tap(job.incoming, job.toast))
        if job.group not in self._lanes:
            self._lanes[job.group] = deque()
            self.in_background(self._work_through(job.group))
        self._lanes[job.group].append(job)
        self._unanswered.setdefault(job.group, {})[id(job)] = job

    async def _answer_tap(self, tap: Incoming, toast: asyncio.Future[str]) -> None:
        await asyncio.wait([toast], timeout=_ANSWER_TAPS_WITHIN)
        await self._courier.acknowledge(tap, "" if toast.cancel() else toast.result())

    async def _work_through(self, group: int) -> None:
        """In a rush, lanes with a backlog take turns, so that a lone command competes with only a few of them."""
        lane = self._lanes[group]
        while lane:
            async with self._catching_up if len(lane) > 1 and self._is_rush() else nullcontext():
                stint = self.in_background(self._start_next(lane, min(len(lane), _STINT_COMMANDS)))
                await asyncio.wait([stint], timeout=_STINT_SECONDS)  # a slow command goes on without the turn
            await stint
        del self._lanes[group]

    def _is_rush(self) -> bool:
        return len(self._unanswered) > _RUSH_FROM

    async def _start_next(self, lane: deque[Job], count: int) -> None:
        """A command does not wait for the answer before it to be sent."""
        for _ in range(count):
            job = lane.popleft()
            job.in_rush = self._is_rush()
            if job.incoming.origin in self._answering:  # an edit has to know the answer that it replaces
                edited, answering = self._answering[job.incoming.origin]
                if edited.is_aside:
                    self.in_background(self._queue_after(answering, job))
                    continue
                await asyncio.wait([answering])
            answering = self.in_background(self._carry_out(job))
            self._answering[job.incoming.origin] = job, answering
            answering.add_done_callback(partial(self._answered, job))
            await job.lets_next_go.wait()

    async def _queue_after(self, answering: asyncio.Task[None], job: Job) -> None:
        await asyncio.wait([answering])
        self._queue(job)

    async def _carry_out(self, job: Job) -> None:
        try:
            answering = self._processor.answer(job, await self._processor.response_to(job))
        finally:
            job.lets_next_go.set()
        await answering

    def _answered(self, job: Job, _: object) -> None:
        self._answering.pop(job.incoming.origin, None)
        del self._unanswered[job.group][id(job)]
        if not self._unanswered[job.group]:
            del self._unanswered[job.group]

    def in_background(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)
        return task

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        """Lets running answers finish. What is cut off stays in the inbox for the next start."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), _STOP_WITHIN)
        for task in self._tasks:
            task.cancel()
        await self.idle()
        self._outbox.close()
