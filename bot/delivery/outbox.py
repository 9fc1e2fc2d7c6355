"""Each chat's outgoing messages, in order. Cosmetic edits take what is left of its budget, and hold up no answer."""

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

_KEEP_REMOVALS_FOR = 12 * 3600


class _Waiting(NamedTuple):
    post: Post
    incoming: Incoming
    sent: asyncio.Future[Place | None]


@dataclass(slots=True)
class _Chat:
    answers: list[_Waiting] = field(default_factory=list)
    cosmetics: dict[int | None, tuple[float, Post]] = field(default_factory=dict)  # by message: when due, and what
    is_answering: bool = False
    cosmetic_under_way: Post | None = None
    alarm: asyncio.TimerHandle | None = None


def _outdates(later: Post, post: Post) -> bool:
    return post.edit is not None and later.edit == post.edit and (later.text is not None or post.text is None)


def _replaces_keypad(later: Post, post: Post) -> bool:
    return bool(later.keypad and post.keypad and later.keypad[0] == post.keypad[0] and later.keypad != post.keypad)


def _only_removes_buttons(post: Post) -> bool:
    return post.text is None and not post.buttons


def _replace_cosmetic(chat: _Chat, answer: Post) -> None:
    """A cosmetic edit that is under way may land after an answer to the same message, which is then repeated."""
    if chat.cosmetic_under_way and chat.cosmetic_under_way.edit == answer.edit:
        chat.cosmetics[answer.edit] = (0, answer)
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
        """Where it arrived, if it did. Nothing waits for a cosmetic edit."""
        chat_id = post.other_chat or incoming.chat_id
        sent: asyncio.Future[Place | None] = asyncio.get_running_loop().create_future()
        if post.can_wait:
            self._chats[chat_id].cosmetics[post.edit] = (time.monotonic() + self._pace.tick_delay, post)
            sent.set_result(None)
        else:
            _replace_cosmetic(self._chats[chat_id], post)
            self._chats[chat_id].answers.append(_Waiting(post, incoming, sent))
        self._wake(chat_id)
        return sent

    def remove_buttons(self, chat_id: int, message: int, in_rush: bool) -> None:
        due = time.monotonic() + self._pace.rush_delay if in_rush else 0
        self._chats[chat_id].cosmetics[message] = (due, Post(None, edit=message))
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
        loop = asyncio.get_running_loop()
        now = time.monotonic()
        room_at = self._recent_calls.room_for_cosmetics_at(chat_id)
        due = min((due for due, _ in chat.cosmetics.values()), default=now)
        wait = max(room_at, due) - now
        if not chat.cosmetics:
            del self._chats[chat_id]
        elif room_at > now and all(_only_removes_buttons(post) for _, post in chat.cosmetics.values()):
            # Nobody waits for these, so they follow the chat's next answer.
            chat.alarm = loop.call_later(_KEEP_REMOVALS_FOR, self._chats.pop, chat_id)
        elif wait > 0:
            chat.alarm = loop.call_later(wait, self._wake, chat_id)
        else:
            message = min(chat.cosmetics, key=lambda each: chat.cosmetics[each][0])
            _, post = chat.cosmetics.pop(message)
            chat.cosmetic_under_way = post
            self._start(self._send_cosmetic(chat_id, chat, post))

    async def _send_answers(self, chat_id: int, chat: _Chat) -> None:
        while chat.answers:
            await self._send_answer(chat_id, chat)
        chat.is_answering = False
        self._wake(chat_id)

    async def _send_answer(self, chat_id: int, chat: _Chat) -> None:
        post, incoming, sent = chat.answers.pop(0)
        place = Place(chat_id, post.edit) if post.edit else None
        try:
            if not any(_outdates(later.post, post) for later in chat.answers):
                if any(_replaces_keypad(each.post, post) for each in chat.answers):
                    post.buttons, post.keypad, post.button_life = [], None, None  # the next answer would remove them
                place = await self._courier.deliver(post, incoming)
                self._recent_calls.count(chat_id)
        except Exception:
            log.exception("Could not answer in chat %d", chat_id)
        sent.set_result(place)

    async def _send_cosmetic(self, chat_id: int, chat: _Chat, post: Post) -> None:
        try:
            await self._courier.edit(chat_id, post, patience=0)
        except RetryAfter as error:
            chat.cosmetics.setdefault(post.edit, (0, post))
            resume = time.monotonic() + pause_after(error, 0)
            chat.cosmetics = {each: (resume, waiting) for each, (_, waiting) in chat.cosmetics.items()}
        except TelegramError:
            pass  # it lapses, and the courier has logged why
        finally:
            chat.cosmetic_under_way = None
        self._recent_calls.count(chat_id)
        self._wake(chat_id)
