"""Decides which updates become jobs, and stores these in the inbox. It drops talk, and refuses strangers and floods."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import structs
from telegram import Bot

from bot.delivery.courier import Courier
from bot.delivery.job import Job
from bot.delivery.lanes import Lanes
from bot.logs import log
from handlers.addressing import for_the_bot
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Response
from handlers.which_round import scope_of
from storage import inbox
from storage.chats import group_of
from storage.codec import from_json, to_json
from storage.conversation import forget_old_conversation
from storage.database import Database, UnitOfWork
from storage.meetings import forget_past_meetings

MOST_WAITING = 500
# An update this many seconds old has waited at Telegram while the bot was down, and is never turned away.
_BACKLOG_AGE = 60
_TIDY_EVERY = 3600  # seconds
# Somebody who repeats himself within fewer seconds has not been waiting for an answer.
_RETYPED_AFTER = 15
_MOST_AWAITED = 20
_TOO_MANY = (
    f"⚠ Zu viel auf einmal: Hier warten schon {MOST_WAITING} Befehle. Diesen und alle weiteren buche ich nicht,"
    " bis ich aufgeholt habe. Prüft danach /liste."
)
_PRIVATE_BOT = "⚠ Dieser Bot ist privat. Wer ihn betreibt, kann diesen Chat freischalten; die Chat-ID ist {}."


class Arrival(NamedTuple):
    update_id: int
    incoming: Incoming


@dataclass(slots=True)
class Batch:
    """What has become of updates that came together. Talk and second deliveries are in neither list."""

    jobs: list[Job] = field(default_factory=list)
    refused: list[tuple[Incoming, str]] = field(default_factory=list)  # each with what its chat is told


class Intake:
    def __init__(
        self, bot: Bot, database: Database, allowed_chats: frozenset[int], lanes: Lanes, courier: Courier
    ) -> None:
        self._bot = bot
        self._database = database
        self._allowed_chats = allowed_chats
        self._lanes = lanes
        self._courier = courier
        self._started_at = int(time.time())
        self._tidied_at = 0

    async def store(self, arrivals: Sequence[Arrival]) -> Batch:
        """Stores the whole batch in one transaction."""
        now = int(time.time())
        batch = Batch()
        async with self._database.work() as work:
            if arrivals and now - self._tidied_at > _TIDY_EVERY:
                await self._tidy(work, now)
            for arrival in arrivals:
                await self._sort_into(batch, work, arrival, now)
        return batch

    async def job_without_storing(self, received: Incoming) -> Job | None:
        """Makes a job that may only read, for when the inbox cannot be written."""
        async with self._database.work() as work:
            incoming = await for_the_bot(work, received, self._bot.username)
            group = await group_of(work, received.chat_id)
            if incoming and incoming.text and await self._is_allowed(work, incoming, group):
                return Job(None, group, incoming)
        return None

    async def _sort_into(self, batch: Batch, work: UnitOfWork, arrival: Arrival, now: int) -> None:
        incoming = await for_the_bot(work, arrival.incoming, self._bot.username)
        if incoming is None:
            return
        group = await group_of(work, incoming.chat_id)
        if not await self._is_allowed(work, incoming, group):
            batch.refused.append((incoming, _PRIVATE_BOT.format(incoming.chat_id)))
            return

        waiting = self._lanes.unanswered(group) + [job for job in batch.jobs if job.group == group]
        is_backlog = incoming.at < max(self._started_at, now - _BACKLOG_AGE)
        has_room = is_backlog or sum(job.counts_against_limit for job in waiting) < MOST_WAITING
        incoming = structs.replace(incoming, unanswered=self._awaited_by(incoming, waiting))

        # A refused update is noted too, without its content, so that a second delivery does not book it after all.
        key = f"{arrival.update_id}:{incoming.query_id or incoming.message_id}"
        content = to_json(incoming) if has_room else None
        row = await inbox.accept(work, key, content, now)
        if row is None:  # a second delivery
            return
        if has_room:
            batch.jobs.append(Job(row, group, incoming, counts_against_limit=not is_backlog))
        else:
            batch.refused.append((incoming, _TOO_MANY))

    async def _is_allowed(self, work: UnitOfWork, incoming: Incoming, group: int) -> bool:
        if not self._allowed_chats or self._allowed_chats & {incoming.chat_id, group}:
            return True
        scope = await scope_of(work, incoming, self._bot.username, self._allowed_chats)
        return scope.reaches_a_round

    def _awaited_by(self, incoming: Incoming, waiting: list[Job]) -> tuple[str, ...]:
        """Returns the origins of what the sender may be sending again, because he has heard nothing of it."""
        from_sender = [job.incoming for job in reversed(waiting) if job.incoming.sender.id == incoming.sender.id]
        if not from_sender:
            return ()
        if incoming.chat_id in self._courier.held_up:
            return tuple(earlier.origin for earlier in from_sender[:_MOST_AWAITED])
        latest = from_sender[0]
        if incoming.at - latest.at >= _RETYPED_AFTER:
            return (latest.origin,)
        return ()

    async def _tidy(self, work: UnitOfWork, now: int) -> None:
        self._tidied_at = now
        await inbox.forget_old_updates(work, now)
        await forget_old_conversation(work, now)
        await forget_past_meetings(work, datetime.fromtimestamp(now, UTC).date())


async def left_unanswered(database: Database) -> list[Job]:
    """Returns the jobs that an earlier run stored and did not finish."""
    jobs = []
    async with database.work() as work:
        for row, stored_update, stored_response, attempts in await inbox.unanswered(work):
            try:
                incoming = from_json(stored_update, Incoming)
                response = from_json(stored_response, Response) if stored_response else None
            except ValueError:
                log.exception("Could not read the waiting update %d", row)
                await inbox.finish(work, [row])
                continue
            group = await group_of(work, incoming.chat_id)
            jobs.append(Job(row, group, incoming, response, attempts=attempts))
    return jobs
