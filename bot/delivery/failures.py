"""When an update cannot be carried out: waiting for a locked database, and the words for any other failure."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.logs import log
from storage.database_errors import Damaged, Locked, StorageError

T = TypeVar("T")
_NOT_STORED = (
    "⚠ Das ist nicht gebucht: Ich kann gerade nichts speichern, vielleicht ist die Festplatte voll."
    " Schreibt es auf, und sagt dem Bescheid, der mich betreibt."
)
_DAMAGED = (
    "⚠ Das geht gerade nicht, und gebucht ist nichts: Meine Datenbank ist beschädigt. Schreibt auf Papier weiter, und"
    " sagt dem Bescheid, der mich betreibt."
)
FAILED = "⚠ Da ist bei mir etwas schiefgegangen. Es ist nichts gebucht, die Liste ist unverändert."
_RETRY_LOCKED_AFTER = 0.2  # seconds


async def retry_while_locked(attempt: Callable[[], Awaitable[T]]) -> T:
    """Waits out another program's lock on the database, however long it takes."""
    warned = False
    while True:
        try:
            return await attempt()
        except Locked:
            if not warned:
                log.warning("The database is locked by another program; waiting")
            warned = True
            await asyncio.sleep(_RETRY_LOCKED_AFTER)


def explained_failure(error: Exception) -> str:
    """Returns what the chat is told. A fault in the code is logged as well."""
    if isinstance(error, Damaged):
        return _DAMAGED
    if isinstance(error, StorageError):
        return _NOT_STORED
    log.error("An update failed", exc_info=error)
    return FAILED
