"""Long polling and the webhook. Either way, Telegram hears "received" only once an update is on disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar
from urllib.parse import urlsplit

from telegram import Bot, Update
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError

from bot.delivery.courier import pause_after
from bot.delivery.dispatcher import Dispatcher
from bot.logs import log
from bot.settings import SetupError, Webhook

T = TypeVar("T")
WANTED = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
# Two pollers oust each other in turn. The one that has only just started gives way.
_NEWCOMER_FOR = 15
_RIVAL = "Another instance is already polling with this token; stop one of them."


async def until_reached(call: Callable[[], Awaitable[T]]) -> T:
    """Tries for as long as it takes. Only a wrong token or a rival instance ends it."""
    failures = 0
    while True:
        try:
            return await call()
        except (InvalidToken, Conflict):
            raise
        except TelegramError as error:
            if not failures:
                log.warning("Telegram is not answering (%s); trying again", type(error).__name__)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1


async def poll(bot: Bot, dispatcher: Dispatcher) -> None:
    await until_reached(bot.delete_webhook)
    log.info("Polling as @%s", bot.username)
    started, offset = time.monotonic(), None

    async def fetch() -> tuple[Update, ...]:
        return await bot.get_updates(offset, timeout=30, allowed_updates=WANTED)

    while True:
        try:
            updates = await until_reached(fetch)
        except Conflict:
            if time.monotonic() - started < _NEWCOMER_FOR:
                raise SetupError(_RIVAL) from None
            log.error(_RIVAL)
            await asyncio.sleep(1)
            continue
        await dispatcher.receive(updates)
        # Update ids can jump downwards after a silent week, so no offset outlives its confirmation.
        offset = updates[-1].update_id + 1 if updates else None


async def listen(bot: Bot, dispatcher: Dispatcher, webhook: Webhook) -> None:
    from telegram.ext import Updater

    class DurableQueue(asyncio.Queue[object]):
        async def put(self, item: object) -> None:
            if isinstance(item, Update):
                await dispatcher.receive([item])

    updater = Updater(bot, DurableQueue())
    await updater.initialize()

    async def start() -> None:
        try:
            await updater.start_webhook(
                listen="0.0.0.0",
                port=webhook.port,
                url_path=urlsplit(webhook.url).path,
                webhook_url=webhook.url,
                secret_token=webhook.secret,
                allowed_updates=WANTED,
                bootstrap_retries=0,
                max_connections=1,  # with more, Telegram keeps no order
            )
        except BadRequest as error:
            raise SetupError(f"Telegram does not accept SKATBOT_WEBHOOK_URL: {error.message}") from None
        except OSError as error:
            raise SetupError(f"Cannot listen on port {webhook.port}: {error.strerror}") from None

    await until_reached(start)
    log.info("Listening on port %d as @%s", webhook.port, bot.username)
    try:
        await asyncio.Event().wait()
    finally:
        await updater.stop()
