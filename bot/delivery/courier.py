"""Single calls to Telegram. A call waits only when told to, and holds up no other."""

import asyncio
import time
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from html import escape
from typing import Any, NamedTuple, TypeVar

from msgspec import structs
from telegram import (
    Bot,
    InlineQueryResultArticle,
    InputTextMessageContent,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError, TimedOut
from telegram.warnings import PTBDeprecationWarning

from bot.delivery.transport import reason_for
from bot.logs import log
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Buttons, File, Post
from handlers.wording.text import paragraphs, plain

T = TypeVar("T")
_KEEP_TRYING_FOR = 15 * 60
# A call that timed out is usually delivered, so each further try may show one more copy.
_MOST_TIMEOUTS = 2
_FINAL = (BadRequest, Forbidden, ChatMigrated, InvalidToken)
_AS_TEXT: dict[str, Any] = {"parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
warnings.filterwarnings("ignore", "Please use .Bot.")  # of `do_api_request`
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


class Place(NamedTuple):
    chat: int
    message: int


def pause_after(error: TelegramError, failures: int) -> float:
    if isinstance(error, RetryAfter):
        return error.retry_after.total_seconds() if isinstance(error.retry_after, timedelta) else error.retry_after
    return min(0.2 * 2.0 ** min(failures, 8), 30)


def _markup(buttons: Buttons) -> dict[str, Any] | None:
    """As Telegram's JSON. The library's objects for a keypad, there and back, cost milliseconds."""
    rows = [
        [
            _given({"text": each.label, "url": each.url, "callback_data": each.data, "style": each.colour})
            for each in row
        ]
        for row in buttons
        if row
    ]
    return {"inline_keyboard": rows} if rows else None


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _without_file(post: Post, file: File, error: BadRequest) -> Post:
    what = "Bilder" if file.is_picture else "Dateien"
    if "rights" in error.message.lower() or "forbidden" in error.message.lower():
        cause = f"Ich darf hier keine {what} senden. Ein Admin kann das in den Berechtigungen der Gruppe erlauben."
    else:
        cause = f"Telegram nimmt die Datei {escape(file.name)} nicht an. Versuch es mit einem kürzeren Zeitraum."
    if file.optional:
        return structs.replace(post, file=None, text=paragraphs(post.text, cause))
    return Post(f"⚠ {cause}", other_chat=post.other_chat, other_thread=post.other_thread, quotes=True)


class Courier:
    def __init__(self, bot: Bot, on_move: Callable[[int, int], Awaitable[None]]) -> None:
        self.bot = bot
        self.held_up: set[int] = set()  # the chats whose next answer is waiting to be tried again
        self._on_move = on_move

    async def call(self, what: str, chat: int, request: Callable[[], Awaitable[T]], patience: float | None = None) -> T:
        """Without a `patience`, it is an answer: that waits as long as it is told to, and long for a failing server."""
        deadline = time.monotonic() + (_KEEP_TRYING_FOR if patience is None else patience)
        failures = 0
        timeouts = 0
        try:
            while True:
                try:
                    return await request()
                except TelegramError as error:
                    log.warning("Telegram did not take %s in chat %d: %s", what, chat, reason_for(error))
                    timeouts += isinstance(error, TimedOut)
                    if isinstance(error, _FINAL) or timeouts == _MOST_TIMEOUTS:
                        raise
                    pause = pause_after(error, failures)
                    must_wait = isinstance(error, RetryAfter) and patience is None
                    if not must_wait and time.monotonic() + pause > deadline:
                        raise
                failures += 1
                if patience is None:
                    self.held_up.add(chat)
                await asyncio.sleep(pause)
        finally:
            if patience is None:
                self.held_up.discard(chat)

    async def deliver(self, post: Post, incoming: Incoming) -> Place | None:
        """None if it could not be delivered."""
        chat = post.other_chat or incoming.chat_id
        try:
            if post.edit and await self.edit(chat, post):
                return Place(chat, post.edit)
            return Place(chat, await self._send(chat, post, incoming)) if post.text is not None else None
        except ChatMigrated as move:
            await self._on_move(chat, move.new_chat_id)
            return await self.deliver(structs.replace(post, edit=None, other_chat=move.new_chat_id), incoming)
        except BadRequest as error:
            return await self.deliver(_without_file(post, post.file, error), incoming) if post.file else None
        except TelegramError:
            return None

    async def announce(self, chat: int, post: Post) -> None:
        """Sends a text that answers nothing. It tries once, and raises Telegram's error."""
        try:
            await self._send_once(chat, post)
        except ChatMigrated as move:
            await self._on_move(chat, move.new_chat_id)
            await self._send_once(move.new_chat_id, post)

    async def _send_once(self, chat: int, post: Post) -> None:
        fields = {"chat_id": chat, "message_thread_id": post.other_thread, "text": post.text, **_AS_TEXT}
        fields["reply_markup"] = _markup(post.buttons)
        send = partial(self.bot.do_api_request, "sendMessage", _given(fields))
        await self.call("a reminder", chat, send, patience=0)

    async def edit(self, chat: int, post: Post, patience: float | None = None) -> bool:
        """False if the message is gone."""
        fields: dict[str, Any] = {"chat_id": chat, "message_id": post.edit, "reply_markup": _markup(post.buttons)}
        fields |= {} if post.text is None else {"text": post.text, **_AS_TEXT}
        method = "editMessageReplyMarkup" if post.text is None else "editMessageText"

        async def request() -> None:
            try:
                await self.bot.do_api_request(method, _given(fields))
            except BadRequest as error:
                if "not modified" not in error.message.lower():
                    raise

        try:
            await self.call("an edit", chat, request, patience)
        except BadRequest:
            return False
        return True

    async def _send(self, chat: int, post: Post, incoming: Incoming) -> int:
        bot, text, file, same_chat = self.bot, post.text or "", post.file, chat == incoming.chat_id
        quotes = post.quotes and same_chat and incoming.kind in (IncomingKind.MESSAGE, IncomingKind.EDIT)
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "disable_notification": True,
            "reply_markup": _markup(post.buttons),
            "message_thread_id": incoming.thread_id if same_chat else post.other_thread,
            "reply_parameters": ReplyParameters(incoming.message_id, allow_sending_without_reply=True)
            if quotes
            else None,
        }
        if file is None:
            fields = _given({"chat_id": chat, "text": text, **options, **_AS_TEXT})
            message = await self.call("a message", chat, lambda: bot.do_api_request("sendMessage", fields))
            return int(message["message_id"])
        send = bot.send_photo if file.is_picture else bot.send_document
        sent = await self.call(
            "a file", chat, lambda: send(chat, file.content, caption=text, filename=file.name, **options)
        )
        return sent.message_id

    async def acknowledge(self, tap: Incoming, toast: str) -> None:
        """Telegram takes this only for a short while, and nothing depends on it."""
        answer = partial(self.bot.answer_callback_query, tap.query_id or "", toast or None)
        with suppress(TelegramError):
            await self.call("a toast", tap.chat_id, answer, patience=5)

    async def offer_inline(self, query: Incoming, answers: list[tuple[str, str]]) -> None:
        results = [
            InlineQueryResultArticle(
                str(place),
                title,
                InputTextMessageContent(text, ParseMode.HTML),
                description=plain(text).partition("\n")[2],
            )
            for place, (title, text) in enumerate(answers)
        ]
        answer = partial(self.bot.answer_inline_query, query.query_id or "", results, is_personal=True)
        with suppress(TelegramError):
            await self.call("an inline answer", query.chat_id, answer, patience=2)
