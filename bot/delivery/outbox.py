"""Each chat's outgoing messages, in order.

A cosmetic edit only ticks a key or removes old buttons. It never holds up an answer, and uses only that part of
Telegram's rate limit which the answers leave.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from telegram.error import RetryAfter, TelegramError

from bot.delivery.courier import Courier, Place, pause_after
from bot.delivery.pace import Pace, RecentCalls
from bot.logs import log
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post

_KEEP_REMOVALS_FOR = 12 * 3600  # seconds
_AT_ONCE = 0  # a due time that has always passed


class _Waiting(NamedTuple):
    post: Post
    incoming: Incoming
    sent: asyncio.Future[Place | None]


class _Cosmetic(NamedTuple):
    due: float  # on the monotonic clock
    post: Post


@dataclass(slots=True)
class _Chat:
    answers: list[_Waiting] = field(default_factory=list)
    cosmetics: dict[int | None, _Cosmetic] = field(default_factory=dict)  # by the message that they edit
    is_answering: bool = False
    cosmetic_under_way: Post | None = None
    alarm: asyncio.TimerHandle | None = None


def _outdates(later: Post, post: Post) -> bool:
    """Says whether a later edit of the same message overwrites all that this one changes."""
    if post.edit is None or later.edit != post.edit:
        return False
    return later.text is not None or post.text is None


def _replaces_keypad(later: Post, post: Post) -> bool:
    """Says whether a later post brings another keypad for the same list."""
    if not later.keypad or not post.keypad:
        return False
    list_id, token = post.keypad
    later_list_id, later_token = later.keypad
    return later_list_id == list_id and later_token != token


def _only_removes_buttons(post: Post) -> bool:
    return post.text is None and not post.buttons


def _strip_buttons(post: Post) -> None:
    post.buttons = []
    post.keypad = None
    post.button_life = None


def _replace_cosmetic(chat: _Chat, answer: Post) -> None:
    """Drops the cosmetic edit that waits for the message which an answer edits.

    One that is under way already may land after the answer, so the answer's edit is then repeated.
    """
    if chat.cosmetic_under_way and chat.cosmetic_under_way.edit == answer.edit:
        chat.cosmetics[answer.edit] = _Cosmetic(_AT_ONCE, answer)
    else:
        chat.cosmetics.pop(answer.edit, None)


class Outbox:
    def __init__(self, courier: Courier, pace: Pace, start: Callable[[Coroutine[Any, Any, None]], object]) -> None:
        self._courier = courier
        self._pace = pace
        self._recent_calls = RecentCalls(pace)
        self._start = start
        self._chats: defaultdict[int, _Chat] = defaultdict(_Chat)

    def send(self, post: Post, incoming: Incoming) -> asyncio.Future[Place | None]:
        """Queues a post. The future tells where it arrived, if it did. For a cosmetic edit, it is None at once."""
        chat_id = post.other_chat or incoming.chat_id
        chat = self._chats[chat_id]
        sent: asyncio.Future[Place | None] = asyncio.get_running_loop().create_future()
        if post.can_wait:
            chat.cosmetics[post.edit] = _Cosmetic(time.monotonic() + self._pace.tick_delay, post)
            sent.set_result(None)
        else:
            _replace_cosmetic(chat, post)
            chat.answers.append(_Waiting(post, incoming, sent))
        self._wake(chat_id)
        return sent

    def remove_buttons(self, chat_id: int, message: int, in_rush: bool) -> None:
        due = time.monotonic() + self._pace.rush_delay if in_rush else _AT_ONCE
        self._chats[chat_id].cosmetics[message] = _Cosmetic(due, Post(None, edit=message))
        self._wake(chat_id)

    def close(self) -> None:
        for chat in self._chats.values():
            if chat.alarm:
                chat.alarm.cancel()

    def _wake(self, chat_id: int) -> None:
        """Starts what may go now. Each call that ends wakes the chat again."""
        chat = self._chats[chat_id]
        if chat.alarm:
            chat.alarm.cancel()
        if chat.is_answering:
            return
        if chat.answers:
            chat.is_answering = True
            self._start(self._send_answers(chat_id, chat))
        elif not chat.cosmetic_under_way:
            self._start_cosmetic_or_rest(chat_id, chat)

    def _start_cosmetic_or_rest(self, chat_id: int, chat: _Chat) -> None:
        if not chat.cosmetics:
            del self._chats[chat_id]
            return
        loop = asyncio.get_running_loop()
        now = time.monotonic()
        room_at = self._recent_calls.room_for_cosmetics_at(chat_id)
        if room_at > now and all(_only_removes_buttons(cosmetic.post) for cosmetic in chat.cosmetics.values()):
            # Nobody waits for these, so they follow the chat's next answer.
            chat.alarm = loop.call_later(_KEEP_REMOVALS_FOR, self._chats.pop, chat_id)
            return
        first_message = min(chat.cosmetics, key=lambda message: chat.cosmetics[message].due)
        first = chat.cosmetics[first_message]
        wait = max(room_at, first.due) - now
        if wait > 0:
            chat.alarm = loop.call_later(wait, self._wake, chat_id)
            return
        del chat.cosmetics[first_message]
        chat.cosmetic_under_way = first.post
        self._start(self._send_cosmetic(chat_id, chat, first.post))

    async def _send_answers(self, chat_id: int, chat: _Chat) -> None:
        while chat.answers:
            await self._send_answer(chat_id, chat)
        chat.is_answering = False
        self._wake(chat_id)

    async def _send_answer(self, chat_id: int, chat: _Chat) -> None:
        post, incoming, sent = chat.answers.pop(0)
        place = Place(chat_id, post.edit) if post.edit else None
        try:
            is_outdated = any(_outdates(later.post, post) for later in chat.answers)
            if not is_outdated:
                if any(_replaces_keypad(later.post, post) for later in chat.answers):
                    _strip_buttons(post)  # the next answer would remove them anyway
                place = await self._courier.deliver(post, incoming)
                self._recent_calls.count(chat_id)
        except Exception:
            log.exception("Could not answer in chat %d", chat_id)
        sent.set_result(place)

    async def _send_cosmetic(self, chat_id: int, chat: _Chat, post: Post) -> None:
        try:
            await self._courier.edit(chat_id, post, patience=0)
        except RetryAfter as error:
            # It goes back unless a newer edit of its message waits, and all of them sit out the pause.
            chat.cosmetics.setdefault(post.edit, _Cosmetic(_AT_ONCE, post))
            resume_at = time.monotonic() + pause_after(error, failures=0)
            for message, cosmetic in chat.cosmetics.items():
                chat.cosmetics[message] = _Cosmetic(resume_at, cosmetic.post)
        except TelegramError:
            pass  # it lapses, and the courier has logged why
        finally:
            chat.cosmetic_under_way = None
        self._recent_calls.count(chat_id)
        self._wake(chat_id)
