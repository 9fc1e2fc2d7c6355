"""Long polling and the webhook. Either way, Telegram hears "received" only once an update is on disk."""

import asyncio
import hmac
import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError

from bot.delivery.courier import pause_after
from bot.delivery.dispatcher import Dispatcher
from bot.heartbeat import Heartbeat
from bot.logs import log
from bot.settings import SetupError, Webhook

T = TypeVar("T")
WANTED = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")
# Two pollers oust each other in turn. The one that has only just started gives way.
_NEWCOMER_FOR = 15
_RIVAL = "Another instance is already running with this token; stop one of them."
_POLL_FOR = 30
# A lone command is answered sooner if the next poll does not compete with it for the processor.
_HEAD_START = 0.015
_LARGEST_UPDATE = 2**20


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


async def poll(bot: Bot, dispatcher: Dispatcher, heartbeat: Heartbeat) -> None:
    log.info("Polling as @%s", bot.username)
    started, offset = time.monotonic(), None

    async def fetch() -> Any:
        # The typed method fails on a whole batch if it cannot read one update of it.
        wanted = {"offset": offset, "timeout": _POLL_FOR, "allowed_updates": WANTED}
        return await bot.do_api_request("getUpdates", wanted, read_timeout=_POLL_FOR + 5)

    while True:
        try:
            batch = await until_reached(fetch)
        except Conflict as conflict:
            is_newcomer = time.monotonic() - started < _NEWCOMER_FOR
            if is_newcomer and "webhook" in conflict.message.lower():
                log.warning(
                    "Deleting this token's webhook in order to poll: whatever listens there gets no more updates"
                )
                await until_reached(bot.delete_webhook)
            elif is_newcomer:
                raise SetupError(_RIVAL) from None
            else:
                log.error(_RIVAL)
                await asyncio.sleep(1)
            continue
        heartbeat.beat()
        await dispatcher.receive(batch)
        await asyncio.sleep(_HEAD_START if len(batch) == 1 else 0)
        # Update ids can jump downwards after a silent week, so no offset outlives its confirmation.
        offset = batch[-1]["update_id"] + 1 if batch else None


async def listen(bot: Bot, dispatcher: Dispatcher, webhook: Webhook, heartbeat: Heartbeat) -> None:
    from tornado.web import Application, HTTPError, RequestHandler

    class Hook(RequestHandler):
        async def post(self) -> None:
            secret = self.request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
            if not hmac.compare_digest(secret.encode(), webhook.secret.encode()):
                raise HTTPError(403)
            heartbeat.beat()
            await dispatcher.receive([json.loads(self.request.body)])

    path = re.escape(urlsplit(webhook.url).path.rstrip("/"))
    try:
        server = Application([(f"{path}/?", Hook)]).listen(webhook.port, "0.0.0.0", max_body_size=_LARGEST_UPDATE)
    except OSError as error:
        raise SetupError(f"Cannot listen on port {webhook.port}: {error.strerror}") from None

    async def register() -> None:
        try:
            # With more than one connection, Telegram keeps no order.
            await bot.set_webhook(webhook.url, max_connections=1, allowed_updates=WANTED, secret_token=webhook.secret)
        except BadRequest as error:
            raise SetupError(f"Telegram does not accept SKATBOT_WEBHOOK_URL: {error.message}") from None

    try:
        await until_reached(register)
        log.info("Listening on port %d as @%s", webhook.port, bot.username)
        await asyncio.Event().wait()
    finally:
        server.stop()
