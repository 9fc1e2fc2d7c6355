"""What follows an answer: its update is marked as answered, the exchange is remembered, and old buttons go."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.delivery.courier import Place
from bot.delivery.failures import retry_while_locked
from bot.delivery.job import Job
from bot.delivery.outbox import Outbox
from handlers.core.outgoing import Post
from storage import inbox
from storage.conversation import age_buttons, note_buttons, remember_exchange, take_stale_buttons
from storage.database import Database, UnitOfWork


class Answered(NamedTuple):
    row: int
    job: Job
    posts: list[Post]
    places: list[Place | None]  # where each post arrived, if it did


class Finisher:
    """Writes one batch at a time. The updates that are answered during one commit share the next."""

    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self._outbox = outbox
        self._one_batch = asyncio.Lock()
        self._next_batch: list[Answered] = []
        # If a batch fails, say on a full disk, its rows stay here, and the next batch marks them along with its own.
        self._rows_to_mark: set[int] = set()

    async def finish(self, answered: Answered) -> None:
        self._next_batch.append(answered)
        async with self._one_batch:
            batch = self._next_batch
            if not batch:  # an earlier call has taken this update along
                return
            self._next_batch = []
            self._rows_to_mark.update(update.row for update in batch)
            await retry_while_locked(partial(self._write, batch))
            self._rows_to_mark.clear()

    async def _write(self, batch: list[Answered]) -> None:
        last_job_by_chat = {update.job.incoming.chat_id: update.job for update in batch}
        async with self._database.work() as work:
            await inbox.finish(work, self._rows_to_mark)
            for update in batch:
                for post, place in zip(update.posts, update.places, strict=True):
                    await _remember(work, post, place)
            # Removing old buttons twice does no harm, so it need not wait for the commit.
            for chat, job in last_job_by_chat.items():
                for message in await take_stale_buttons(work, chat):
                    self._outbox.remove_buttons(chat, message, job.in_rush)


async def _remember(work: UnitOfWork, post: Post, place: Place | None) -> None:
    """Notes which command a post answers, and which buttons it carries."""
    if place is None:
        if post.exchange:
            await remember_exchange(work, replace(post.exchange, answer_id=None))
        return
    if post.exchange:
        await remember_exchange(work, replace(post.exchange, chat_id=place.chat, answer_id=place.message))
    is_new_keypad = post.keypad and not post.edit
    if is_new_keypad:
        await age_buttons(work, place.chat)
    if post.edit or post.keypad or post.button_life:
        await note_buttons(work, place.chat, place.message, post.keypad, post.button_life)
