"""Takes updates in: drops talk, turns strangers and floods away, stores the rest, and queues it by chat."""

import asyncio
import time
from collections import deque
from collections.abc import Coroutine, Sequence
from typing import Any

from telegram import Bot, Update

from bot.delivery.courier import Courier
from bot.delivery.processor import NOT_STORED, Job, Processor, while_locked
from bot.delivery.updates import incoming_from, migration_in
from bot.logs import log
from handlers.addressing import for_the_bot
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Response
from handlers.router import desk_for
from handlers.values.value import inline_values
from storage import inbox
from storage.chats import group_of
from storage.codec import from_json, to_json
from storage.conversation import forget_old_conversation
from storage.database import Database, StorageError, UnitOfWork

MOST_WAITING = 500
# An update this old has waited at Telegram while the bot was down, and is never turned away.
_BACKLOG_AGE = 60
_TIDY_EVERY = 3600
_STOP_WITHIN = 5
_TOO_MANY = (
    f"⚠ Zu viel auf einmal: Hier warten schon {MOST_WAITING} Befehle. Diesen und alle weiteren buche ich nicht,"
    " bis ich aufgeholt habe. Prüft danach /liste."
)
_PRIVATE_BOT = "⚠ Dieser Bot ist privat. Wer ihn betreibt, kann diesen Chat freischalten; die Chat-ID ist {}."


class Dispatcher:
    """Each group with waiting updates has a lane, and one task that works through it."""

    def __init__(self, bot: Bot, database: Database, allowed_chats: frozenset[int]) -> None:
        self._bot = bot
        self._database = database
        self._allowed = allowed_chats
        self._courier = Courier(bot, self._move)
        self._processor = Processor(database, self._courier)
        self._lanes: dict[int, deque[Job]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._being_told: set[tuple[int, str]] = set()
        self._started = int(time.time())
        self._tidied = 0

    async def resume(self) -> None:
        """Queues what an earlier run left unanswered."""
        async with self._database.work() as work:
            jobs = []
            for row, data, response in await inbox.unanswered(work):
                try:
                    incoming, done = from_json(data, Incoming), from_json(response, Response) if response else None
                except ValueError:
                    log.exception("Could not read the waiting update %d", row)
                    continue
                jobs.append(Job(row, await group_of(work, incoming.chat_id), incoming, done, resumed=True))
        for job in jobs:
            self._queue(job)

    async def receive(self, updates: Sequence[Update]) -> None:
        """When this returns, each update is on disk, or its chat is being told that it is not."""
        now = int(time.time())
        relevant = [(update.update_id, incoming) for update in updates if (incoming := self._relevant(update, now))]
        try:
            for old, new in filter(None, map(migration_in, updates)):
                await self._move(old, new)
            jobs, refused = await while_locked(lambda: self._store(relevant, now))
        except StorageError as error:
            log.error("Could not store updates: %s", error)
            for _, received in relevant:
                self.in_background(self._tell_not_stored(received))
            return
        for job in jobs:
            self._queue(job)
        for incoming, text in refused:
            self._tell_once(incoming, text)

    async def _tell_not_stored(self, received: Incoming) -> None:
        async with self._database.work() as work:
            incoming = await for_the_bot(work, received, self._bot.username)
        if incoming and incoming.text:
            await self._processor.tell(incoming, NOT_STORED)

    def _relevant(self, update: Update, now: int) -> Incoming | None:
        try:
            incoming = incoming_from(update, self._bot.id, now)
            if incoming and incoming.kind is IncomingKind.INLINE:
                self.in_background(self._answer_inline(incoming))
                return None
            return incoming
        except Exception:
            log.exception("Could not read update %d", update.update_id)
            return None

    async def _answer_inline(self, query: Incoming) -> None:
        allowed = not self._allowed or query.sender.id in self._allowed
        await self._courier.offer_inline(query.query_id or "", inline_values(query.text) if allowed else [])

    async def _store(
        self, relevant: list[tuple[int, Incoming]], now: int
    ) -> tuple[list[Job], list[tuple[Incoming, str]]]:
        jobs, refused = list[Job](), list[tuple[Incoming, str]]()
        waiting: dict[int, int] = {}
        async with self._database.work() as work:
            if relevant and now - self._tidied > _TIDY_EVERY:
                self._tidied = now
                await inbox.forget_old_updates(work, now)
                await forget_old_conversation(work, now)
            for update_id, received in relevant:
                if not (incoming := await for_the_bot(work, received, self._bot.username)):
                    continue
                group = await group_of(work, incoming.chat_id)
                if not await self._is_allowed(work, incoming, group):
                    refused.append((incoming, _PRIVATE_BOT.format(incoming.chat_id)))
                    continue
                if group not in waiting:
                    waiting[group] = sum(job.counts for job in self._lanes.get(group, ()))
                counts = incoming.at >= max(self._started, now - _BACKLOG_AGE)
                has_room = not counts or waiting[group] < MOST_WAITING
                key = f"{update_id}:{incoming.query_id or incoming.message_id}"
                row = await inbox.accept(work, key, to_json(incoming) if has_room else None, now)
                if row and has_room:
                    jobs.append(Job(row, group, incoming, counts=counts))
                    waiting[group] += counts
                elif row:
                    refused.append((incoming, _TOO_MANY))
        return jobs, refused

    async def _is_allowed(self, work: UnitOfWork, incoming: Incoming, group: int) -> bool:
        if not self._allowed or self._allowed & {incoming.chat_id, group}:
            return True
        return await desk_for(work, incoming, self._bot.username) is not None

    def _tell_once(self, incoming: Incoming, text: str) -> None:
        """One notice at a time per chat, so that refusing a flood is no flood itself."""
        notice = (incoming.chat_id, text)

        async def tell() -> None:
            try:
                await self._processor.tell(incoming, text)
            finally:
                self._being_told.discard(notice)

        if notice not in self._being_told and (incoming.text or incoming.kind is IncomingKind.JOINED):
            self._being_told.add(notice)
            self.in_background(tell())

    async def _move(self, old: int, new: int) -> None:
        await while_locked(lambda: self._processor.move(old, new))

    def _queue(self, job: Job) -> None:
        if job.group not in self._lanes:
            self._lanes[job.group] = deque()
            self.in_background(self._work_through(job.group))
        self._lanes[job.group].append(job)

    async def _work_through(self, group: int) -> None:
        """Old keypads go only when the lane is empty, so that answers get the chat's few messages a minute."""
        lane, stale = self._lanes[group], list[tuple[int, int]]()
        while lane:
            try:
                stale += await self._processor.process(lane[0])
            except Exception:
                log.exception("Could not finish update %d", lane[0].row)
            lane.popleft()
        del self._lanes[group]
        for chat, message in stale:
            await self._courier.remove_keypad(chat, message)

    def in_background(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        """Lets running answers finish. What is cut off stays in the inbox for the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_STOP_WITHIN)
        for task in self._tasks:
            task.cancel()
        await self.idle()
