"""A small file beside the database, from which `skatbot status` learns when the bot last heard from Telegram."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

# In seconds. A write for each update would cost time, and wear out a memory card.
_WRITE_EVERY = 20


@dataclass(frozen=True)
class Contact:
    at: datetime
    by_webhook: bool


class Heartbeat:
    def __init__(self, database: Path, by_webhook: bool) -> None:
        self._file = _file_beside(database)
        self._mode = "webhook" if by_webhook else "polling"
        self._written_at = -math.inf

    def beat(self) -> None:
        if time.monotonic() - self._written_at < _WRITE_EVERY:
            return
        self._written_at = time.monotonic()
        with suppress(OSError):  # a full disk must not stop the bot
            self._file.write_text(self._mode, encoding="utf-8")


def last_contact(database: Path) -> Contact | None:
    file = _file_beside(database)
    if not file.exists():
        return None
    at = datetime.fromtimestamp(file.stat().st_mtime, UTC)
    return Contact(at, by_webhook=file.read_bytes() == b"webhook")


def _file_beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.heard")
