"""The door for Telegram's updates: hands each to the part that deals with it."""

import asyncio
import time
from collections.abc import Sequence

from telegram import Bot

from bot.delivery.background import Background
from bot.delivery.courier import Courier
from bot.delivery.failures import explained_failure, retry_while_locked
from bot.delivery.gateway import TelegramGateway
from bot.delivery.intake import Arrival, Intake, left_unanswered
from bot.delivery.job import Job
from bot.delivery.lanes import Lanes
from bot.delivery.notices import Notices
from bot.delivery.outbox import Outbox
from bot.delivery.pace import Pace
from bot.delivery.processor import Processor
from bot.delivery.reminders import Reminders
from bot.delivery.updates import ChatMove, incoming_from, migration_in, parsed
from bot.logs import log
from handlers.core.incoming import Incoming, IncomingKind
from handlers.values.game_value import inline_values
from storage import inbox
from storage.backups import Backups
from storage.database import Database
from storage.database_errors import StorageError

# All in seconds.
_STOP_WITHIN = 4
_ANSWER_TAPS_WITHIN = 1
_MOVE_REPORTED_WITHIN = 2
_JUST_NOW = 60
# The ids of supergroups go down from here.
_FIRST_SUPERGROUP = -(10**12)


class Dispatcher:
    def __init__(self, bot: Bot, database: Database, allowed_chats: frozenset[int], pace: Pace) -> None:
        self._bot = bot
        self._database = database
        self._allowed_chats = allowed_chats
        self._background = Background()
        self._courier = Courier(bot, self._move)
        self._outbox = Outbox(self._courier, pace, self._background.start)
        self.backups = Backups(database)
        self.reminders = Reminders(database, self._courier, allowed_chats)
        gateway = TelegramGateway(self._courier)
        self._processor = Processor(database, self.backups, gateway, self._outbox, allowed_chats)
        self._lanes = Lanes(self._processor, self._background)
        self._intake = Intake(bot, database, allowed_chats, self._lanes, self._courier)
        self._notices = Notices(self._outbox, self._background)

    async def resume(self) -> None:
        """Queues what an earlier run left unanswered."""
        for job in await left_unanswered(self._database):
            self._queue(job)

    async def has_just_had_updates(self) -> bool:
        """Says whether this database took an update within the last minute."""
        async with self._database.work() as work:
            return await inbox.has_received_since(work, int(time.time()) - _JUST_NOW)

    async def receive(self, batch: Sequence[object]) -> None:
        """Takes Telegram's JSON. When this returns, each update is on disk, or its chat is being told otherwise."""
        now = int(time.time())
        arrivals = []
        moves = []
        for data in batch:
            update = parsed(data, self._bot)
            if update is None:
                continue
            if move := migration_in(update):
                moves.append(move)
            incoming = incoming_from(update, self._bot.id, now)
            if incoming is None:
                continue
            if incoming.kind is IncomingKind.INLINE:
                self._background.start(self._answer_inline(incoming))
            elif incoming.kind is IncomingKind.JOINED and incoming.chat_id <= _FIRST_SUPERGROUP:
                self._background.start(self._greet_unless_moved(Arrival(update.update_id, incoming)))
            else:
                arrivals.append(Arrival(update.update_id, incoming))
        await self._accept(arrivals, moves)

    async def idle(self) -> None:
        await self._background.idle()

    async def stop(self) -> None:
        """Lets running answers finish. What is cut off stays in the inbox for the next start."""
        await self._background.stop(_STOP_WITHIN)
        self._outbox.close()

    async def _accept(self, arrivals: list[Arrival], moves: list[ChatMove]) -> None:
        try:
            for move in moves:
                await self._move(move.old_chat, move.new_chat)
            batch = await retry_while_locked(lambda: self._intake.store(arrivals))
        except StorageError as error:
            log.error("Could not store updates: %s", error)
            for arrival in arrivals:
                await self._accept_for_reading(arrival.incoming)
            return
        for job in batch.jobs:
            self._queue(job)
        for incoming, text in batch.refused:
            self._notices.tell(incoming, text)

    async def _accept_for_reading(self, received: Incoming) -> None:
        """Queues an update that could not be stored, since a command that changes nothing can still be answered."""
        try:
            if job := await self._intake.job_without_storing(received):
                self._queue(job)
        except StorageError as error:
            if received.text.startswith("/") or received.query_id:
                self._notices.tell(received, explained_failure(error))

    def _queue(self, job: Job) -> None:
        if job.incoming.kind is IncomingKind.TAP:
            job.toast = asyncio.get_running_loop().create_future()
            self._background.start(self._answer_tap(job.incoming, job.toast))
        self._lanes.add(job)

    async def _answer_tap(self, tap: Incoming, toast: asyncio.Future[str]) -> None:
        """Answers a tap with its toast, or without it if that takes too long, since the button spins until then."""
        await asyncio.wait([toast], timeout=_ANSWER_TAPS_WITHIN)
        if toast.done():
            text = toast.result()
        else:
            toast.cancel()  # tells the processor that it is too late
            text = ""
        await self._courier.acknowledge(tap, text)

    async def _answer_inline(self, query: Incoming) -> None:
        is_allowed = not self._allowed_chats or query.sender.id in self._allowed_chats
        answers = inline_values(query.text) if is_allowed else []
        await self._courier.offer_inline(query, answers)

    async def _greet_unless_moved(self, joined: Arrival) -> None:
        """Waits before greeting, since an upgrade to a supergroup looks like being added until it is reported."""
        await asyncio.sleep(_MOVE_REPORTED_WITHIN)
        await self._accept([joined], moves=[])

    async def _move(self, old_chat: int, new_chat: int) -> None:
        await retry_while_locked(lambda: self._processor.move(old_chat, new_chat))
