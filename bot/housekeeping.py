"""What the bot does unasked: the daily backup, and finishing erasures that had to wait."""

import asyncio
from datetime import UTC, datetime
from itertools import count

from bot.logs import log
from storage.backups import Backups
from storage.errors import StorageError

_ERASE_EVERY = 5
_BACK_UP_EVERY = 3600


async def finish_erasing(backups: Backups) -> bool:
    try:
        return await backups.finish_erasing()
    except (StorageError, OSError) as error:
        log.error("Could not finish erasing a chat: %s", error)
        return False


async def keep_house(backups: Backups, daily_copies: int) -> None:
    """Runs until it is cancelled."""
    for seconds in count(step=_ERASE_EVERY):
        is_hourly = not seconds % _BACK_UP_EVERY
        if not await finish_erasing(backups) and is_hourly:
            log.warning("An erased chat is still in a backup or the write-ahead log: a file is locked or unwritable")
        try:
            if daily_copies and is_hourly:
                await backups.keep_daily(datetime.now(UTC).date(), daily_copies)
        except (StorageError, OSError) as error:
            log.error("Could not write the daily backup: %s", error)
        await asyncio.sleep(_ERASE_EVERY)
