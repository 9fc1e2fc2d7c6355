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
# A start that fails has ended by then, with its one line.
_FIRST_BACKUP_AFTER = 2


async def finish_erasing(backups: Backups) -> bool:
    try:
        return await backups.finish_erasing()
    except (StorageError, OSError) as error:
        log.error("Could not finish erasing a chat: %s", error)
        return False


async def keep_house(backups: Backups, daily_copies: int) -> None:
    """Runs until it is cancelled."""
    async with asyncio.TaskGroup() as chores:
        chores.create_task(_keep_erasing(backups))
        if daily_copies:
            chores.create_task(_keep_backing_up(backups, daily_copies))


async def _keep_erasing(backups: Backups) -> None:
    for seconds in count(step=_ERASE_EVERY):
        is_done = await finish_erasing(backups)
        if not is_done and not seconds % _WARN_EVERY:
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
