"""The webhook. Telegram hears "received" only once an update is on disk."""

import asyncio
import hmac
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.receiving import WANTED_UPDATES, until_reached
from bot.heartbeat import Heartbeat
from bot.logs import log
from bot.settings import SetupError, Webhook

_CHECK_TOKEN_EVERY = 60  # seconds
_STOP_WITHIN = 0.5  # seconds
_LARGEST_UPDATE = 2**20  # bytes


async def listen(bot: Bot, dispatcher: Dispatcher, webhook: Webhook, heartbeat: Heartbeat) -> None:
    """Runs until it is cancelled, or Telegram no longer takes the token."""
    application = _application(dispatcher, webhook, heartbeat)
    server = web.AppRunner(application, access_log=None, shutdown_timeout=_STOP_WITHIN)
    await server.setup()
    try:
        await _open_port(server, webhook.port)
        await until_reached(partial(_register, bot, webhook))
        log.info("Listening on port %d as @%s", webhook.port, bot.username)
        while True:
            # With a revoked token, the updates would just stop coming.
            await until_reached(partial(bot.do_api_request, "getMe"))
            await asyncio.sleep(_CHECK_TOKEN_EVERY)
    finally:
        await server.cleanup()


def _application(dispatcher: Dispatcher, webhook: Webhook, heartbeat: Heartbeat) -> web.Application:
    async def take_update(request: web.Request) -> web.Response:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not secret.isascii() or not hmac.compare_digest(secret, webhook.secret):
            raise web.HTTPForbidden
        await dispatcher.receive([await request.json()])
        heartbeat.beat()
        return web.Response()

    application = web.Application(client_max_size=_LARGEST_UPDATE)
    path = urlsplit(webhook.url).path.rstrip("/")
    application.router.add_post(f"{path}/", take_update)
    if path:
        application.router.add_post(path, take_update)
    return application


async def _open_port(server: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(server, "0.0.0.0", port).start()
    except OSError as error:
        raise SetupError(f"Cannot listen on port {port}: {error.strerror}") from None


async def _register(bot: Bot, webhook: Webhook) -> None:
    try:
        # With more than one connection, Telegram keeps no order.
        await bot.set_webhook(
            webhook.url, max_connections=1, allowed_updates=WANTED_UPDATES, secret_token=webhook.secret
        )
    except BadRequest as error:
        raise SetupError(f"Telegram does not accept SKATBOT_WEBHOOK_URL: {error.message}") from None
