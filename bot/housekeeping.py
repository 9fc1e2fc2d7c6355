"""What the bot does unasked: the daily backup, and finishing erasures that had to wait."""

import asyncio
from datetime import UTC, datetime
from itertools import count

from bot.logs import log
from storage.backups import Backups
from storage.database_errors import StorageError

# All in seconds.
_ERASE_EVERY = 5
_WARN_EVERY = 3600
_BACK_UP_EVERY = 15 * 60
# A start that fails has ended by then, so that its error stays the only line in the log.
_FIRST_BACKUP_AFTER = 2


async def finish_erasing(backups: Backups) -> bool:
    try:
        return await backups.finish_erasing()
    except (StorageError, OSError) as error:
        log.error("Could not finish erasing a chat: %s", error)
        return False


async def keep_house(backups: Backups, daily_copies: int) -> None:
    """Does the chores until it is cancelled. With 0 `daily_copies`, no backup is written."""
    async with asyncio.TaskGroup() as chores:
        chores.create_task(_keep_erasing(backups))
        if daily_copies:
            chores.create_task(_keep_backing_up(backups, daily_copies))


async def _keep_erasing(backups: Backups) -> None:
    for seconds in count(step=_ERASE_EVERY):
        is_done = await finish_erasing(backups)
        is_time_to_warn = seconds % _WARN_EVERY == 0
        if not is_done and is_time_to_warn:
            log.warning("An erased chat is still in a backup or the write-ahead log: a file is locked or unwritable")
        await asyncio.sleep(_ERASE_EVERY)


async def _keep_backing_up(backups: Backups, daily_copies: int) -> None:
    await asyncio.sleep(_FIRST_BACKUP_AFTER)
    while True:
        try:
            await backups.keep_daily(datetime.now(UTC).date(), daily_copies)
        except (StorageError, OSError) as error:
            log.error("Could not write the daily backup: %s", error)
        await asyncio.sleep(_BACK_UP_EVERY)
