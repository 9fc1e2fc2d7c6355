"""`skatbot serve`: starts up, receives until SIGTERM or Ctrl-C, and stops cleanly."""

import asyncio
import re
import signal
import sys
from contextlib import suppress

from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bot.delivery.courier import IN_FLIGHT
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.receiving import listen, poll, until_reached
from bot.logs import log, set_up_logging
from bot.settings import Settings, SetupError
from bot.wiring import running
from handlers.commands import menu

_WRONG_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."


def _bot(settings: Settings) -> Bot:
    if not re.fullmatch(r"[0-9]+:[\x21-\x7e]+", settings.token):
        raise SetupError(_WRONG_TOKEN)
    return Bot(
        settings.token,
        base_url=f"{settings.api_url}/bot",
        base_file_url=f"{settings.api_url}/file/bot",
        request=HTTPXRequest(IN_FLIGHT + 8, read_timeout=15, pool_timeout=30, media_write_timeout=120),
    )


async def serve(settings: Settings) -> None:
    set_up_logging(settings.token.partition(":")[2], settings.webhook.secret if settings.webhook else "")
    # While a thread draws, every step of a booking waits this long for the interpreter.
    sys.setswitchinterval(0.001)
    bot = _bot(settings)
    async with running(bot, settings.database_path(), settings.allowed_chats) as dispatcher:
        receiving = asyncio.create_task(_receive(bot, dispatcher, settings))
        for stop in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
                asyncio.get_running_loop().add_signal_handler(stop, receiving.cancel)
        try:
            await receiving
        except asyncio.CancelledError:
            log.info("Stopping")
        except InvalidToken:
            raise SetupError(_WRONG_TOKEN) from None


async def _receive(bot: Bot, dispatcher: Dispatcher, settings: Settings) -> None:
    await until_reached(bot.initialize)
    await dispatcher.resume()
    dispatcher.in_background(_publish_menu(bot))
    if settings.webhook:
        await listen(bot, dispatcher, settings.webhook)
    else:
        await poll(bot, dispatcher)


async def _publish_menu(bot: Bot) -> None:
    try:
        await bot.set_my_commands(menu())
    except TelegramError as error:
        log.warning("Could not set the command menu: %s", type(error).__name__)
