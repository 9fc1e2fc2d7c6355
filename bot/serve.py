"""`skatbot serve`: starts up, receives until SIGTERM or Ctrl-C, and stops cleanly."""

import asyncio
import gc
import re
import signal
import sys
from contextlib import suppress
from functools import partial

from telegram import Bot, BotCommandScopeAllChatAdministrators, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.pace import TELEGRAM_PACE
from bot.delivery.receiving import WRONG_TOKEN, Poller, until_reached
from bot.delivery.transport import Transport, reason_for
from bot.heartbeat import Heartbeat
from bot.housekeeping import keep_house
from bot.logs import log, set_up_logging
from bot.settings import DoNotRestart, Settings
from bot.wiring import running
from handlers.commands import menus
from handlers.manual.help import DESCRIPTION, SHORT_DESCRIPTION

# Receiving waits up to this many seconds for the menus, so that they are usually set before the first answer.
_HEAD_START_OF_MENUS = 0.3
# The bot's id, a colon, and a secret of printable ASCII.
_TOKEN = re.compile(r"[0-9]+:[\x21-\x7e]+")


def _bot(settings: Settings) -> Bot:
    if not _TOKEN.fullmatch(settings.token):
        raise DoNotRestart(WRONG_TOKEN)
    transport = Transport(settings.api_url)
    return Bot(
        settings.token,
        base_url=f"{settings.api_url}/bot",
        base_file_url=f"{settings.api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


def _tune_interpreter() -> None:
    # What is loaded by now is never freed, so the garbage collector need not stop every chat to look through it.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    # Every step in the database's thread waits this long for the interpreter while the bot is busy.
    sys.setswitchinterval(0.001)


def _cancel_on_signal(task: asyncio.Task[None]) -> None:
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(stop_signal, task.cancel)


async def serve(settings: Settings) -> None:
    _, _, token_secret = settings.token.partition(":")
    webhook_secret = settings.webhook.secret if settings.webhook else ""
    set_up_logging(token_secret, webhook_secret)
    bot = _bot(settings)
    _tune_interpreter()
    async with running(bot, settings.database_path(), settings.allowed_chats, TELEGRAM_PACE) as dispatcher:
        receiving = asyncio.create_task(_receive(bot, dispatcher, settings))
        housekeeping = asyncio.create_task(keep_house(dispatcher.backups, settings.backups))
        _cancel_on_signal(receiving)
        try:
            await receiving
        except asyncio.CancelledError:
            log.info("Stopping")
        finally:
            housekeeping.cancel()


async def _receive(bot: Bot, dispatcher: Dispatcher, settings: Settings) -> None:
    await until_reached(bot.initialize)
    heartbeat = Heartbeat(settings.database_path(), by_webhook=settings.webhook is not None)
    heartbeat.beat()
    if bot.bot.can_read_all_group_messages is False:
        log.warning(
            "Privacy mode is on: in a group with other bots, Telegram may swallow commands unless this one is an admin."
            " /setprivacy at @BotFather turns it off; then remove the bot from each group and add it again."
        )
    await dispatcher.resume()
    introducing = asyncio.create_task(_introduce(bot))
    reminding = asyncio.create_task(dispatcher.reminders.keep_sending())
    try:
        await asyncio.wait([introducing], timeout=_HEAD_START_OF_MENUS)
        if settings.webhook:
            from bot.delivery.webhook import listen  # a bot that polls need not load the server

            await listen(bot, dispatcher, settings.webhook, heartbeat)
        else:
            poller = Poller(bot, dispatcher, heartbeat)
            await poller.poll(is_restart=await dispatcher.has_just_had_updates())
    finally:
        introducing.cancel()
        reminding.cancel()


async def _introduce(bot: Bot) -> None:
    """Sets the menus and the descriptions. The bot works without them, so a failure is only logged."""
    # Groups get the default menu, which every chat without a menu of its own scope falls back to.
    in_groups = menus.with_summaries(menus.IN_GROUPS)
    in_private = menus.with_summaries(menus.IN_PRIVATE)
    for_admins = menus.with_summaries(menus.FOR_GROUP_ADMINS)
    steps = {
        "menu for groups": partial(bot.set_my_commands, in_groups),
        "menu for private chats": partial(bot.set_my_commands, in_private, BotCommandScopeAllPrivateChats()),
        "menu for admins": partial(bot.set_my_commands, for_admins, BotCommandScopeAllChatAdministrators()),
        "description": partial(bot.set_my_description, DESCRIPTION),
        "short description": partial(bot.set_my_short_description, SHORT_DESCRIPTION),
    }
    for what, step in steps.items():
        try:
            await step()
        except TelegramError as error:
            log.warning("Could not set the %s: %s", what, reason_for(error))
