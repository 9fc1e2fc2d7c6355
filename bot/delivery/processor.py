"""One stored update, from effect to answer.

Its effect and its response are committed together, so after a crash the answer is sent again, but the
command does not run again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from bot.delivery.courier import Place
from bot.delivery.outbox import Outbox
from bot.delivery.turns import Turns
from bot.housekeeping import finish_erasing
from bot.logs import log
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post, Response
from handlers.core.request import Gateway
from handlers.router import respond
from handlers.which_round import scope_of
from handlers.wording.text import lines, plain, shortened
from storage import inbox
from storage.backups import Backups
from storage.chats import group_of, move_chat
from storage.codec import to_json
from storage.conversation import age_buttons, note_buttons, remember_exchange, take_stale_buttons
from storage.database import Database, UnitOfWork
from storage.database_errors import Damaged, Locked, StorageError

T = TypeVar("T")
NOT_STORED = (
    "⚠ Das ist nicht gebucht: Ich kann gerade nichts speichern, vielleicht ist die Festplatte voll."
    " Schreibt es auf, und sagt dem Bescheid, der mich betreibt."
)
DAMAGED = (
    "⚠ Das geht gerade nicht, und gebucht ist nichts: Meine Datenbank ist beschädigt. Schreibt auf Papier weiter, und"
    " sagt dem Bescheid, der mich betreibt."
)
_STILL_ERASING = (
    "Eure Daten sind gelöscht. An Reste in meinen Sicherungs- und Hilfsdateien komme ich gerade nicht heran; die"
    " entferne ich, sobald es geht."
)
_FAILED = "⚠ Da ist bei mir etwas schiefgegangen. Es ist nichts gebucht, die Liste ist unverändert."
# A restart for any other reason counts too, so this must not be small.
_MOST_ATTEMPTS = 20
_SUSPECT_AFTER = 5
_TOAST_AFTER = 0.4


@dataclass(slots=True, eq=False)
class Job:
    """An update on its way from the inbox to its answer."""

    row: int | None  # None if it could not be stored, and so may only read
    group: int
    incoming: Incoming
    response: Response | None = None  # set if it took effect before a restart
    attempts: int | None = None  # after restarts so far; None if it came in during this run
    counts: bool = False  # against the limit of waiting updates
    toast: asyncio.Future[str] | None = None  # cancelled if the tap had to be answered without it
    lets_next_go: asyncio.Event = field(default_factory=asyncio.Event)
    is_aside: bool = False
    in_rush: bool = False  # many groups were waiting when its turn came

    def step_aside(self) -> None:
        self.is_aside = True
        self.lets_next_go.set()


class _Answered(NamedTuple):
    job: Job
    posts: list[tuple[Post, Place | None]]  # each with where it arrived


async def while_locked(attempt: Callable[[], Awaitable[T]]) -> T:
    """Waits out another program's lock on the database, however long it takes."""
    warned = False
    while True:
        try:
            return await attempt()
        except Locked:
            if not warned:
                log.warning("The database is locked by another program; waiting")
            warned = True
            await asyncio.sleep(0.2)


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
        self._moved: dict[int, int] = {}  # during this run, so perhaps after a job was given its group
        self._one_suspect = asyncio.Lock()
        # Answered, but the disk was too full to say so. The next write that succeeds takes them along.
        self._unfinished: set[int] = set()
        self._answered: list[_Answered] = []
        self._closing = asyncio.Lock()

    def answer(self, job: Job, response: Response) -> Coroutine[Any, Any, None]:
        """Queues the response at once, and so in order. What is returned waits for it, and closes the update."""
        if job.toast and job.toast.cancelled() and response.refused:
            response = Response([Post(escape(response.toast))])
        return self._close(job, response, [self._outbox.send(post, job.incoming) for post in response.posts])

    async def _close(self, job: Job, response: Response, sending: list[asyncio.Future[Place | None]]) -> None:
        if job.toast:
            toast = response.toast or await _toast_if_late(response, sending)
            if not job.toast.done():
                job.toast.set_result(toast)
        places = [await each for each in sending]
        if job.row is None:
            return
        self._unfinished.add(job.row)
        self._answered.append(_Answered(job, list(zip(response.posts, places, strict=True))))
        try:
            await self._finish_all_answered()
            if response.erased:
                await self._database.scrub()  # of the command itself
        except StorageError as error:
            log.error("Could not mark update %d as answered: %s", job.row, error)

    async def response_to(self, job: Job) -> Response:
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
            if (job.attempts or 0) >= _MOST_ATTEMPTS:
                log.error("Giving up on update %d after %d attempts", job.row, _MOST_ATTEMPTS)
                return Response([Post(_FAILED, quotes=True)])
            # Counted and run one at a time, so that a crash costs only the one that was running an attempt.
            async with self._one_suspect if (job.attempts or 0) >= _SUSPECT_AFTER else nullcontext():
                if job.attempts is not None:
                    await while_locked(partial(self._count_attempt, job.row))
                return await while_locked(lambda: self._take_effect(job))
        except StorageError as error:
            log.error("Could not store update %d: %s", job.row, error)
            inbox.mark_refused(self._database, job.row)
            if isinstance(error, Damaged):
                raise
            return await self._take_effect(replace(job, row=None))

    async def _count_attempt(self, row: int) -> None:
        async with self._database.work() as work:
            await inbox.count_attempt(work, row)

    async def move(self, old_chat: int, new_chat: int) -> None:
        """Between two commands, so that none writes to the group that the move dissolves."""
        async with self._turns.take(old_chat), self._turns.take(new_chat), self._database.work() as work:
            await move_chat(work, old_chat, new_chat)
            await work.end(commit=True)
            self._moved[new_chat] = await group_of(work, new_chat)

    async def _take_effect(self, job: Job) -> Response:
        async with self._database.work() as work:
            scope = await scope_of(work, job.incoming, self._gateway.bot_name, self._allowed_chats)
        group = scope.private_table.group_id if scope.private_table else job.group
        async with self._turns.take(group, job.step_aside) as turn, self._database.work(read_only=not job.row) as work:
            if (moved_to := self._moved.get(group, group)) == group:
                response = await respond(work, group, job.incoming, self._gateway, scope, turn)
                # A refusal too: run again after later commands, it might take effect. A picture is simply drawn anew.
                if job.row and (work.has_written or not turn.is_aside):
                    await inbox.keep_response(work, job.row, to_json(response))
                return response
        return await self._take_effect(replace(job, group=moved_to))

    async def _finish_all_answered(self) -> None:
        """Those that were answered during one commit share the next."""
        async with self._closing:
            answered = self._answered
            self._answered = []
            if answered:
                await while_locked(partial(self._finish, answered))

    async def _finish(self, answered: list[_Answered]) -> None:
        waiting = {each.job.row for each in self._answered}
        rows = {row for row in self._unfinished if row not in waiting}
        last_job_by_chat = {job.incoming.chat_id: job for job, _ in answered}
        async with self._database.work() as work:
            await inbox.finish(work, rows)
            for each in answered:
                for post, place in each.posts:
                    await _remember(work, post, place)
            # Removing old buttons twice does no harm, so it need not wait for the commit.
            for chat, job in last_job_by_chat.items():
                for message in await take_stale_buttons(work, chat):
                    self._outbox.remove_buttons(chat, message, job.in_rush)
        self._unfinished -= rows


def explained_failure(error: Exception) -> str:
    if isinstance(error, StorageError):
        return DAMAGED if isinstance(error, Damaged) else NOT_STORED
    log.error("An update failed", exc_info=error)
    return _FAILED


async def _toast_if_late(response: Response, sending: list[asyncio.Future[Place | None]]) -> str:
    """While the group's limit holds the answer back, the tapper gets its first line."""
    if not sending or not (await asyncio.wait(sending[:1], timeout=_TOAST_AFTER))[1]:
        return ""
    first_line = plain(response.posts[0].text or "").partition("\n")[0]
    return lines(shortened(first_line), "Telegram bremst gerade, gleich geht es weiter.")


async def _remember(work: UnitOfWork, post: Post, place: Place | None) -> None:
    if post.exchange:
        chat, message = place or (post.exchange.chat_id, None)
        await remember_exchange(work, replace(post.exchange, chat_id=chat, answer_id=message))
    if place and post.keypad and not post.edit:
        await age_buttons(work, place.chat)
    if place and (post.edit or post.keypad or post.button_life):
        await note_buttons(work, *place, post.keypad, post.button_life)
