"""Everything that is sent to Telegram. It waits only when told to, and only in the chat concerned."""

import asyncio
import time
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Any, TypeVar

from telegram import (
    Bot,
    ChatMember,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ChatAction, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.warnings import PTBDeprecationWarning

from bot.logs import log
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Buttons, Post
from handlers.refusals import Refusal
from handlers.wording.text import plain

T = TypeVar("T")
# More requests at once cost far more CPU in the connection pool than they gain.
IN_FLIGHT = 16
_KEEP_TRYING_FOR = 15 * 60
_COMMAND_WAITS_FOR = 10
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


def pause_after(error: TelegramError, failures: int) -> float:
    if isinstance(error, RetryAfter):
        return error.retry_after.total_seconds() if isinstance(error.retry_after, timedelta) else error.retry_after
    return min(0.2 * 2.0 ** min(failures, 8), 30)


def _markup(buttons: Buttons) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(each.label, each.url, each.data) for each in row] for row in buttons if row]
    return InlineKeyboardMarkup(rows) if rows else None


class Courier:
    """Also the handlers' `Gateway`."""

    def __init__(self, bot: Bot, on_move: Callable[[int, int], Awaitable[None]]) -> None:
        self._bot = bot
        self._on_move = on_move
        self._slots = asyncio.Semaphore(IN_FLIGHT)

    async def _call(self, request: Callable[[], Awaitable[T]], patience: float = _KEEP_TRYING_FOR) -> T:
        deadline, failures = time.monotonic() + patience, 0
        while True:
            try:
                async with self._slots:
                    return await request()
            except (BadRequest, Forbidden, ChatMigrated):
                raise
            except TelegramError as error:
                pause = pause_after(error, failures)
                told_to_wait = isinstance(error, RetryAfter) and patience == _KEEP_TRYING_FOR
                if not told_to_wait and time.monotonic() + pause > deadline:
                    raise
            failures += 1
            await asyncio.sleep(pause)

    async def deliver(self, post: Post, incoming: Incoming) -> tuple[int, int] | None:
        """The chat and id of the message, or None if it could not be delivered."""
        chat = post.other_chat or incoming.chat_id
        try:
            try:
                if post.edit and await self._edit(chat, post.edit, post):
                    return chat, post.edit
                return (chat, await self._send(chat, post, incoming)) if post.text is not None else None
            except ChatMigrated as move:
                await self._on_move(chat, move.new_chat_id)
                chat = move.new_chat_id
                return (chat, await self._send(chat, post, incoming)) if post.text is not None else None
        except TelegramError as error:
            log.warning("Could not answer in chat %d: %s", chat, type(error).__name__)
            return None

    async def _edit(self, chat: int, message: int, post: Post) -> bool:
        """False if the message is gone."""
        bot, text, markup = self._bot, post.text, _markup(post.buttons)
        try:
            if text is None:
                await self._call(lambda: bot.edit_message_reply_markup(chat, message, reply_markup=markup))
            else:
                style: dict[str, Any] = {"parse_mode": ParseMode.HTML, "link_preview_options": _NO_PREVIEW}
                await self._call(lambda: bot.edit_message_text(text, chat, message, reply_markup=markup, **style))
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _send(self, chat: int, post: Post, incoming: Incoming) -> int:
        bot, text, file, same_chat = self._bot, post.text or "", post.file, chat == incoming.chat_id
        quotes = post.quotes and same_chat and incoming.kind in (IncomingKind.MESSAGE, IncomingKind.EDIT)
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "disable_notification": True,
            "reply_markup": _markup(post.buttons),
            "message_thread_id": incoming.thread_id if same_chat else None,
            "reply_parameters": ReplyParameters(incoming.message_id, allow_sending_without_reply=True)
            if quotes
            else None,
        }
        if file is None:
            sent = await self._call(lambda: bot.send_message(chat, text, link_preview_options=_NO_PREVIEW, **options))
        else:
            send = bot.send_photo if file.is_picture else bot.send_document
            sent = await self._call(lambda: send(chat, file.content, caption=text, filename=file.name, **options))
        return sent.message_id

    async def acknowledge(self, query_id: str, toast: str) -> None:
        """Telegram takes this only for a short while, and nothing depends on it."""
        with suppress(TelegramError):
            await self._call(lambda: self._bot.answer_callback_query(query_id, toast or None), patience=5)

    async def offer_inline(self, query_id: str, answers: list[tuple[str, str]]) -> None:
        results = [
            InlineQueryResultArticle(
                str(place),
                title,
                InputTextMessageContent(text, ParseMode.HTML),
                description=plain(text).partition("\n")[2],
            )
            for place, (title, text) in enumerate(answers)
        ]
        with suppress(TelegramError):
            await self._call(lambda: self._bot.answer_inline_query(query_id, results, is_personal=True), patience=2)

    async def remove_keypad(self, chat: int, message: int) -> None:
        with suppress(TelegramError):
            await self._edit(chat, message, Post(None))

    @property
    def bot_name(self) -> str:
        return self._bot.username

    async def _ask(self, request: Callable[[], Awaitable[T]], what: str) -> T:
        try:
            return await self._call(request, _COMMAND_WAITS_FOR)
        except TelegramError:
            raise Refusal(f"Telegram gibt mir gerade {what} nicht. Versuch es gleich noch einmal.") from None

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        admins = await self._ask(lambda: self._bot.get_chat_administrators(chat_id), "die Liste der Admins")
        return any(admin.user.id == user_id for admin in admins)

    async def is_member(self, chat_id: int, user_id: int) -> bool:
        async def look_up() -> bool:
            try:
                member = await self._bot.get_chat_member(chat_id, user_id)
            except (BadRequest, Forbidden):
                return False
            return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)

        return await self._ask(look_up, "die Liste der Mitglieder")

    async def download(self, file_id: str) -> bytes:
        async def fetch() -> bytes:
            return bytes(await (await self._bot.get_file(file_id)).download_as_bytearray(read_timeout=60))

        return await self._ask(fetch, "die Datei")

    @asynccontextmanager
    async def typing(self, incoming: Incoming) -> AsyncIterator[None]:
        async def keep_showing() -> None:
            while True:
                with suppress(TelegramError):
                    await self._bot.send_chat_action(incoming.chat_id, ChatAction.TYPING, incoming.thread_id)
                await asyncio.sleep(4.5)  # Telegram shows it for five seconds

        showing = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            showing.cancel()
