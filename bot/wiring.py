"""Puts database, bot and dispatcher together, for Telegram, the terminal and the tests alike."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from telegram import Bot

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.pace import UNLIMITED, Pace
from bot.settings import SetupError
from storage.database_errors import StorageError
from storage.imports import remove_unfinished_imports
from storage.inbox import close_refused
from storage.start_up import open_database
from storage.store import fill_missing_results


@asynccontextmanager
async def running(
    bot: Bot, path: Path, allowed_chats: frozenset[int] = frozenset(), pace: Pace = UNLIMITED
) -> AsyncIterator[Dispatcher]:
    """Opens the database, clears up after the last run, and yields the dispatcher. It stops all of them at the end."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database = await stack.enter_async_context(open_database(path))
            await close_refused(database)
            async with database.work() as work:
                await remove_unfinished_imports(work)
                await fill_missing_results(work)
        except (StorageError, OSError) as error:
            raise SetupError(f"Cannot use the database {path}: {error}") from None
        stack.push_async_callback(bot.shutdown)
        dispatcher = Dispatcher(bot, database, allowed_chats, pace)
        stack.push_async_callback(dispatcher.stop)
        yield dispatcher
