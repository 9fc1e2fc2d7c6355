"""One stored update, from effect to answer.

Its effect and its response are committed together, so after a crash the answer is sent again, but the
command does not run again.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from msgspec import structs

from bot.delivery.courier import Place
from bot.delivery.failures import FAILED, explained_failure, retry_while_locked
from bot.delivery.finishing import Answered, Finisher
from bot.delivery.job import Job
from bot.delivery.outbox import Outbox
from bot.delivery.turns import Turns
from bot.housekeeping import finish_erasing
from bot.logs import log
from handlers.core.outgoing import Post, Response
from handlers.core.request import Gateway
from handlers.router import respond
from handlers.which_round import scope_of
from handlers.wording.text import lines, plain, shortened
from storage import inbox
from storage.backups import Backups
from storage.chat_moves import move_chat
from storage.chats import group_of
from storage.codec import to_json
from storage.database import Database
from storage.database_errors import Damaged, StorageError

_STILL_ERASING = (
    "Eure Daten sind gelöscht. An Reste in meinen Sicherungs- und Hilfsdateien komme ich gerade nicht heran; die"
    " entferne ich, sobald es geht."
)
# A restart for any other reason counts too, so this must not be small.
_MOST_ATTEMPTS = 20
# After this many attempts, an update is suspected of causing the crashes.
_SUSPECT_AFTER = 5
_TOAST_AFTER = 0.4  # seconds


class Processor:
    def __init__(
        self, database: Database, backups: Backups, gateway: Gateway, outbox: Outbox, allowed_chats: frozenset[int]
    ) -> None:
        self._allowed_chats = allowed_chats
        self._backups = backups
        self._database = database
        self._gateway = gateway
        self._outbox = outbox
        self._turns = Turns()
        self._finisher = Finisher(database, outbox)
        # The group of each chat that has moved during this run, and so perhaps after a job was given its group.
        self._moved: dict[int, int] = {}
        self._one_suspect = asyncio.Lock()

    def answer(self, job: Job, response: Response) -> Coroutine[Any, Any, None]:
        """Queues the response at once, so that answers keep their order.

        The coroutine that is returned waits until the response is sent, and closes the update.
        """
        toast_is_too_late = job.toast and job.toast.cancelled()
        if toast_is_too_late and response.refused:  # a refusal must not get lost, so it becomes a message
            response = Response([Post(escape(response.toast))])
        sending = [self._outbox.send(post, job.incoming) for post in response.posts]
        return self._close(job, response, sending)

    async def _close(self, job: Job, response: Response, sending: list[asyncio.Future[Place | None]]) -> None:
        if job.toast:
            toast = response.toast or await _toast_if_late(response, sending)
            if not job.toast.done():
                job.toast.set_result(toast)
        places = [await delivery for delivery in sending]
        if job.row is None:
            return
        try:
            await self._finisher.finish(Answered(job.row, job, response.posts, places))
            if response.erased:
                await self._database.scrub()  # the write-ahead log still holds the erasing command itself
        except StorageError as error:
            log.error("Could not mark update %d as answered: %s", job.row, error)

    async def response_to(self, job: Job) -> Response:
        """Runs the job and returns its response, or the stored one if it ran before a restart.

        A failure becomes a response as well.
        """
        try:
            response = job.response or await self._run(job)
        except Exception as error:
            return Response([Post(explained_failure(error), quotes=True)])
        if response.erased and not await finish_erasing(self._backups):
            return Response([structs.replace(response.posts[0], text=_STILL_ERASING)], erased=True)
        return response

    async def _run(self, job: Job) -> Response:
        if job.row is None:
            return await self._take_effect(job)
        try:
            if job.attempts is None:
                return await retry_while_locked(partial(self._take_effect, job))
            return await self._run_after_restart(job, job.row, job.attempts)
        except StorageError as error:
            log.error("Could not store update %d: %s", job.row, error)
            inbox.mark_refused(self._database, job.row)
            if isinstance(error, Damaged):
                raise
            only_reading = replace(job, row=None)
            return await self._take_effect(only_reading)

    async def _run_after_restart(self, job: Job, row: int, attempts: int) -> Response:
        if attempts >= _MOST_ATTEMPTS:
            log.error("Giving up on update %d after %d attempts", row, _MOST_ATTEMPTS)
            return Response([Post(FAILED, quotes=True)])
        # Suspects are counted and run one at a time, so that a crash costs an attempt only of the one that ran.
        guard = self._one_suspect if attempts >= _SUSPECT_AFTER else nullcontext()
        async with guard:
            await retry_while_locked(partial(self._count_attempt, row))
            return await retry_while_locked(partial(self._take_effect, job))

    async def _count_attempt(self, row: int) -> None:
        async with self._database.work() as work:
            await inbox.count_attempt(work, row)

    async def move(self, old_chat: int, new_chat: int) -> None:
        """Moves a chat between two commands, so that none writes to the group that the move dissolves."""
        async with self._turns.take(old_chat), self._turns.take(new_chat), self._database.work() as work:
            await move_chat(work, old_chat, new_chat)
            await work.end(commit=True)
            self._moved[new_chat] = await group_of(work, new_chat)

    async def _take_effect(self, job: Job) -> Response:
        """Runs the job in its group's turn, and commits its response together with its effect."""
        async with self._database.work() as work:
            scope = await scope_of(work, job.incoming, self._gateway.bot_name, self._allowed_chats)
        group = scope.private_table.group_id if scope.private_table else job.group
        async with self._turns.take(group, job.step_aside) as turn, self._database.work(read_only=not job.row) as work:
            group_by_now = self._moved.get(group, group)
            if group_by_now == group:
                response = await respond(work, group, job.incoming, self._gateway, scope, turn)
                # Even a refusal is kept: run again after later commands, it might take effect.
                # Only what was rendered aside, such as a picture, is simply made anew.
                can_be_made_anew = turn.is_aside and not work.has_written
                if job.row and not can_be_made_anew:
                    await inbox.keep_response(work, job.row, to_json(response))
                return response
        # The chat has moved while the job waited, so the job takes its turn in the group that it now belongs to.
        return await self._take_effect(replace(job, group=group_by_now))


async def _toast_if_late(response: Response, sending: list[asyncio.Future[Place | None]]) -> str:
    """Returns the answer's first line as a toast if Telegram's rate limit holds the answer back, and otherwise ""."""
    if not sending:
        return ""
    sent_in_time, _ = await asyncio.wait([sending[0]], timeout=_TOAST_AFTER)
    if sent_in_time:
        return ""
    first_line = plain(response.posts[0].text or "").partition("\n")[0]
    return lines(shortened(first_line), "Telegram bremst gerade, gleich geht es weiter.")
