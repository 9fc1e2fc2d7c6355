"""Makes single calls to Telegram, and repeats those that fail. A call that has to wait holds up no other."""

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
from handlers.core.outgoing import Button, Buttons, File, Post
from handlers.wording.text import paragraphs, plain

T = TypeVar("T")
# All in seconds.
_KEEP_TRYING_FOR = 15 * 60
_PATIENCE_FOR_TOAST = 5
_PATIENCE_FOR_INLINE = 2
_FIRST_PAUSE = 0.2
_LONGEST_PAUSE = 30

_MOST_DOUBLINGS = 8
# A call that timed out is usually delivered, so each further try may show one more copy.
_MOST_TIMEOUTS = 2
_FINAL_ERRORS = (BadRequest, Forbidden, ChatMigrated, InvalidToken)
_AS_TEXT: dict[str, Any] = {"parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
# The library warns when `do_api_request` is used for a method that it has a wrapper for.
warnings.filterwarnings("ignore", "Please use .Bot.")
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


class Place(NamedTuple):
    """Where a message stands in Telegram."""

    chat: int
    message: int


def pause_after(error: TelegramError, failures: int) -> float:
    """Returns the seconds to wait: as many as Telegram demands, or else twice as many after each failure."""
    if not isinstance(error, RetryAfter):
        doublings = min(failures, _MOST_DOUBLINGS)
        return min(_FIRST_PAUSE * 2.0**doublings, _LONGEST_PAUSE)
    if isinstance(error.retry_after, timedelta):
        return error.retry_after.total_seconds()
    return error.retry_after


def _markup(buttons: Buttons) -> dict[str, Any] | None:
    """Builds the buttons as Telegram's JSON. The library's objects would cost milliseconds for each keypad."""
    rows = [[_button_json(button) for button in row] for row in buttons if row]
    return {"inline_keyboard": rows} if rows else None


def _button_json(button: Button) -> dict[str, Any]:
    fields = {"text": button.label, "url": button.url, "callback_data": button.data, "style": button.colour}
    return _without_none(fields)


def _send_options(chat: int, post: Post, incoming: Incoming) -> dict[str, Any]:
    is_same_chat = chat == incoming.chat_id
    can_be_quoted = is_same_chat and incoming.kind in (IncomingKind.MESSAGE, IncomingKind.EDIT)
    quote = None
    if post.quotes and can_be_quoted:
        quote = ReplyParameters(incoming.message_id, allow_sending_without_reply=True)
    return {
        "parse_mode": ParseMode.HTML,
        "disable_notification": True,
        "reply_markup": _markup(post.buttons),
        "message_thread_id": incoming.thread_id if is_same_chat else post.other_thread,
        "reply_parameters": quote,
    }


def _without_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _without_file(post: Post, file: File, error: BadRequest) -> Post:
    """Returns what is sent in place of a post whose file Telegram has refused."""
    what = "Bilder" if file.is_picture else "Dateien"
    if "rights" in error.message.lower() or "forbidden" in error.message.lower():
        cause = f"Ich darf hier keine {what} senden. Ein Admin kann das in den Berechtigungen der Gruppe erlauben."
    else:
        cause = f"Telegram nimmt die Datei {escape(file.name)} nicht an. Versuch es mit einem kürzeren Zeitraum."
    if file.optional:
        return structs.replace(post, file=None, text=paragraphs(post.text, cause))
    return Post(f"⚠ {cause}", other_chat=post.other_chat, other_thread=post.other_thread, quotes=True)


def _inline_result(number: int, title: str, text: str) -> InlineQueryResultArticle:
    _, _, after_first_line = plain(text).partition("\n")
    content = InputTextMessageContent(text, ParseMode.HTML)
    return InlineQueryResultArticle(str(number), title, content, description=after_first_line)


class Courier:
    def __init__(self, bot: Bot, on_move: Callable[[int, int], Awaitable[None]]) -> None:
        self.bot = bot
        self.held_up: set[int] = set()  # the chats whose next answer is waiting to be tried again
        self._on_move = on_move

    async def call(self, what: str, chat: int, request: Callable[[], Awaitable[T]], patience: float | None = None) -> T:
        """Makes a request, and tries it again for `patience` seconds. `what` names it in the log.

        A call without a `patience` is an answer, which must not get lost. It waits as long as Telegram demands, and for
        up to `_KEEP_TRYING_FOR` seconds if the server fails.
        """
        is_answer = patience is None
        keep_trying_for = _KEEP_TRYING_FOR if patience is None else patience
        deadline = time.monotonic() + keep_trying_for
        failures = 0
        timeouts = 0
        try:
            while True:
                try:
                    return await request()
                except TelegramError as error:
                    log.warning("Telegram did not take %s in chat %d: %s", what, chat, reason_for(error))
                    if isinstance(error, TimedOut):
                        timeouts += 1
                    if isinstance(error, _FINAL_ERRORS) or timeouts == _MOST_TIMEOUTS:
                        raise
                    pause = pause_after(error, failures)
                    must_wait = is_answer and isinstance(error, RetryAfter)
                    if not must_wait and time.monotonic() + pause > deadline:
                        raise
                failures += 1
                if is_answer:
                    self.held_up.add(chat)
                await asyncio.sleep(pause)
        finally:
            if is_answer:
                self.held_up.discard(chat)

    async def deliver(self, post: Post, incoming: Incoming) -> Place | None:
        """Returns where the post arrived, or None if it did not. An edit of a message that is gone is sent anew."""
        chat = post.other_chat or incoming.chat_id
        try:
            if post.edit and await self.edit(chat, post):
                return Place(chat, post.edit)
            if post.text is None:
                return None
            return Place(chat, await self._send(chat, post, incoming))
        except ChatMigrated as move:
            await self._on_move(chat, move.new_chat_id)
            redirected = structs.replace(post, edit=None, other_chat=move.new_chat_id)
            return await self.deliver(redirected, incoming)
        except BadRequest as error:
            if post.file is None:
                return None
            return await self.deliver(_without_file(post, post.file, error), incoming)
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
        send = partial(self.bot.do_api_request, "sendMessage", _without_none(fields))
        await self.call("a reminder", chat, send, patience=0)

    async def edit(self, chat: int, post: Post, patience: float | None = None) -> bool:
        """Changes a message's buttons, and its text if the post has one. Returns False if the message is gone."""
        fields: dict[str, Any] = {"chat_id": chat, "message_id": post.edit, "reply_markup": _markup(post.buttons)}
        if post.text is None:
            method = "editMessageReplyMarkup"
        else:
            method = "editMessageText"
            fields |= {"text": post.text, **_AS_TEXT}

        async def request() -> None:
            try:
                await self.bot.do_api_request(method, _without_none(fields))
            except BadRequest as error:
                if "not modified" not in error.message.lower():
                    raise

        try:
            await self.call("an edit", chat, request, patience)
        except BadRequest:
            return False
        return True

    async def _send(self, chat: int, post: Post, incoming: Incoming) -> int:
        """Sends a new message, and returns its id."""
        text = post.text or ""
        options = _send_options(chat, post, incoming)
        if post.file:
            return await self._send_file(chat, post.file, text, options)
        fields = _without_none({"chat_id": chat, "text": text, **options, **_AS_TEXT})
        message = await self.call("a message", chat, partial(self.bot.do_api_request, "sendMessage", fields))
        return int(message["message_id"])

    async def _send_file(self, chat: int, file: File, caption: str, options: dict[str, Any]) -> int:
        method = self.bot.send_photo if file.is_picture else self.bot.send_document
        send = partial(method, chat, file.content, caption=caption, filename=file.name, **options)
        message = await self.call("a file", chat, send)
        return message.message_id

    async def acknowledge(self, tap: Incoming, toast: str) -> None:
        """Answers a tap. Telegram takes this only for a short while, and nothing depends on it."""
        answer = partial(self.bot.answer_callback_query, tap.query_id or "", toast or None)
        with suppress(TelegramError):
            await self.call("a toast", tap.chat_id, answer, patience=_PATIENCE_FOR_TOAST)

    async def offer_inline(self, query: Incoming, answers: list[tuple[str, str]]) -> None:
        """Answers an inline query. Each answer is a title and a text."""
        results = [_inline_result(number, title, text) for number, (title, text) in enumerate(answers)]
        answer = partial(self.bot.answer_inline_query, query.query_id or "", results, is_personal=True)
        with suppress(TelegramError):
            await self.call("an inline answer", query.chat_id, answer, patience=_PATIENCE_FOR_INLINE)
