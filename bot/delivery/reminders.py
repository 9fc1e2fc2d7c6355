"""Sends the reminders of dates, which are all that the bot says unasked.

A reminder is marked as sent before it goes out, so that no crash can repeat it. The mark is taken back only if
Telegram did not get the message and may take it later.
"""

import asyncio
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import structs
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError, TimedOut

from bot.delivery.courier import Courier
from bot.logs import log
from handlers.command_links import with_safe_commands
from handlers.core.outgoing import Post
from handlers.meeting.due_reminder import is_due, reminder
from storage.chats import chat_of
from storage.database import Database
from storage.database_errors import StorageError
from storage.meetings import groups_to_remind
from storage.store import Store

_LOOK_EVERY = 60  # seconds
# A chat's today and tomorrow lie within this range around the date in UTC, whatever its time zone.
_DAYS_BACK = timedelta(days=1)
_DAYS_AHEAD = timedelta(days=2)


class _Claimed(NamedTuple):
    chat: int
    day: date
    post: Post


class Reminders:
    def __init__(self, database: Database, courier: Courier, allowed_chats: frozenset[int]) -> None:
        self._database = database
        self._courier = courier
        self._allowed_chats = allowed_chats

    async def keep_sending(self) -> None:
        """Runs until it is cancelled."""
        while True:
            try:
                await self.send_due(datetime.now(UTC))
            except StorageError as error:
                log.error("Could not look for reminders: %s", error)
            except Exception:
                log.exception("Could not send a reminder")
            await asyncio.sleep(_LOOK_EVERY)

    async def send_due(self, now: datetime) -> None:
        """Sends one reminder after the other, so that a crash can cost only one, and answers hardly wait."""
        async with self._database.work() as work:
            groups = await groups_to_remind(work, now.date() - _DAYS_BACK, now.date() + _DAYS_AHEAD)
        for group in groups:
            claimed = await self._claim(group, now)
            if claimed is None:
                continue
            is_settled = await self._try_sending(claimed.chat, claimed.post)
            if not is_settled:
                await self._release(group, claimed.day)
                return  # Telegram is in trouble, and the others can wait for the next look too

    async def _claim(self, group: int, now: datetime) -> _Claimed | None:
        """Marks the group's reminder as sent and returns it, if one is due."""
        async with self._database.work() as work:
            store = await Store.open(work, group)
            local_now = now.astimezone(ZoneInfo(store.settings.timezone))
            meeting = await store.meetings.upcoming(local_now.date())
            if meeting is None or not is_due(meeting, local_now):
                return None
            if not await store.meetings.claim_reminder(meeting.day):
                return None
            chat = await chat_of(work, group)
            is_allowed = not self._allowed_chats or self._allowed_chats & {group, chat}
            if not is_allowed:
                return None
            post = reminder(meeting, store.players, local_now)
            post.text = with_safe_commands(post.text or "")
            return _Claimed(chat, meeting.day, post)

    async def _release(self, group: int, day: date) -> None:
        async with self._database.work() as work:
            store = await Store.open(work, group)
            await store.meetings.release_reminder(day)

    async def _try_sending(self, chat: int, post: Post) -> bool:
        """Sends the reminder. Returns False only if it did not arrive and is worth another try."""
        try:
            await self._courier.announce(chat, post)
        except BadRequest:
            if post.other_thread:  # the topic was closed or deleted
                return await self._try_sending(chat, structs.replace(post, other_thread=None))
        except (Forbidden, ChatMigrated, TimedOut):
            pass  # a call that timed out is usually delivered
        except TelegramError:
            return False
        return True
