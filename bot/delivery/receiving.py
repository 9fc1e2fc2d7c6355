"""Long polling. Telegram hears "received" only once an update is on disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import BadRequest, Conflict, EndPointNotFound, InvalidToken, TelegramError

from bot.delivery.courier import pause_after
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.transport import Unreachable, reason_for
from bot.heartbeat import Heartbeat
from bot.logs import log
from bot.settings import DoNotRestart

T = TypeVar("T")
WANTED_UPDATES = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
WRONG_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
_RIVAL = "Another instance is already running with this token; stop one of them."
# All times are in seconds.
# Telegram ends a poll when another one begins, so two instances oust each other in turn.
# The one that has run for less than this gives way.
_NEWCOMER_FOR = 15
# An instance that is ousted polls again at once, and so shows itself within this time.
_RIVAL_SHOWS_WITHIN = 0.5
# An instance that looks for a rival polls up to twice, and so ousts that rival up to twice.
_POLLS_OF_A_LOOK = 2
_PAUSE_BETWEEN_CONFLICTS = 1
_POLL_FOR = 30
_POLL_TIMEOUT = _POLL_FOR + 5
# A lone command is answered sooner if the next poll does not compete with it for the CPU.
_HEAD_START = 0.015


def _rejects_token(error: TelegramError) -> bool:
    if isinstance(error, EndPointNotFound):  # the library's word for both a 401 and a 404
        return "not found" not in str(error.__cause__).lower()
    if isinstance(error, BadRequest):
        return "logged out" in error.message.lower()
    return isinstance(error, InvalidToken)


async def until_reached(call: Callable[[], Awaitable[T]]) -> T:
    """Repeats the call until Telegram answers, and logs each new cause. Only a wrong token or a conflict raises."""
    failures = 0
    last_reason = None
    while True:
        try:
            result = await call()
        except Conflict:
            raise
        except TelegramError as error:
            if _rejects_token(error):
                raise DoNotRestart(WRONG_TOKEN) from None
            if reason_for(error) != last_reason:
                last_reason = reason_for(error)
                log.warning("Telegram is not answering (%s); trying again", last_reason)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
        else:
            if failures:
                log.info("Telegram is answering again")
            return result


class Poller:
    """Fetches the updates, unless another instance is doing so already."""

    def __init__(self, bot: Bot, dispatcher: Dispatcher, heartbeat: Heartbeat) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._heartbeat = heartbeat
        self._started_at = time.monotonic()
        self._has_taken_updates = False
        self._conflicts = 0
        self._ousted_at = 0.0

    async def poll(self, is_restart: bool) -> None:
        """Polls until it is cancelled. It first looks for a rival, unless this is a restart of the running bot."""
        log.info("Polling as @%s", self._bot.username)
        if not is_restart:
            await self._look_for_rival()
        offset = None
        while True:
            batch = await self._fetch(offset)
            await self._dispatcher.receive(batch)
            if batch:
                self._has_taken_updates = True
            pause = _HEAD_START if len(batch) == 1 else 0
            await asyncio.sleep(pause)
            # Update ids can jump downwards after a silent week, so no offset outlives its confirmation.
            offset = batch[-1]["update_id"] + 1 if batch else None

    async def _look_for_rival(self) -> None:
        """Polls without confirming anything. A rival shows itself by ousting this poll, or by taking its updates."""
        began = time.monotonic()
        seen = await self._fetch(offset=None)
        time_left = began + _RIVAL_SHOWS_WITHIN - time.monotonic()
        if not seen or time_left <= 0:
            return
        await asyncio.sleep(time_left)
        still_there = await self._fetch(offset=None, wait=0)
        first_seen = seen[0]["update_id"]
        if not any(update["update_id"] == first_seen for update in still_there):
            raise DoNotRestart(_RIVAL)

    async def _fetch(self, offset: int | None, wait: int = _POLL_FOR) -> list[Any]:
        async def get_updates() -> list[Any]:
            # The typed method fails on a whole batch if it cannot read one update of it.
            parameters = {"offset": offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
            batch = await self._bot.do_api_request("getUpdates", parameters, read_timeout=_POLL_TIMEOUT)
            if not isinstance(batch, list):
                raise Unreachable("the answer holds no updates")
            self._heartbeat.beat()
            return batch

        while True:
            try:
                return await until_reached(get_updates)
            except Conflict as conflict:
                await self._settle(conflict)

    async def _settle(self, conflict: Conflict) -> None:
        """Deals with a poll that was ousted. It returns if polling may go on, and raises if this instance gives way."""
        is_newcomer = time.monotonic() - self._started_at < _NEWCOMER_FOR
        if is_newcomer and "webhook" in conflict.message.lower():
            log.warning("Deleting this token's webhook in order to poll: whatever listens there gets no more updates")
            await until_reached(self._bot.delete_webhook)
            return
        self._conflicts += 1
        is_lasting = self._conflicts > _POLLS_OF_A_LOOK
        # An instance that has taken updates does not give way just because a later one has looked for a rival.
        if is_newcomer and (is_lasting or not self._has_taken_updates):
            raise DoNotRestart(_RIVAL)
        log.error(_RIVAL)
        was_just_ousted = time.monotonic() - self._ousted_at < _PAUSE_BETWEEN_CONFLICTS
        if was_just_ousted and is_lasting:
            await asyncio.sleep(_PAUSE_BETWEEN_CONFLICTS)
        self._ousted_at = time.monotonic()
