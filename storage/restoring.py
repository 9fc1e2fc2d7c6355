"""Putting a backup in the place of the database."""

import shutil
from datetime import datetime
from pathlib import Path

from storage.copies import write_to_disk
from storage.database_errors import StorageError
from storage.start_up import sole_use

# The write-ahead log belongs to its database: it holds the latest games, and would ruin any other file.
_FILE_ENDINGS = ("", "-wal", "-shm")


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Puts the backup in the database's place, and returns where the old database is kept, if there was one.

    Nothing is moved until the copy is on disk.
    """
    database = database.resolve()
    database.parent.mkdir(parents=True, exist_ok=True)
    copy = Path(f"{database}.restoring")
    kept = Path(f"{database}.before-restore-{now:%Y-%m-%d-%H%M%S}")
    with sole_use(database):
        if kept.exists():
            raise StorageError(f"{kept} exists already; try again")
        try:
            write_to_disk(backup, copy)
            if database.exists():
                shutil.copymode(database, copy)
            _move(database, kept)
            copy.replace(database)
        finally:
            copy.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _move(database: Path, target: Path) -> None:
    for ending in _FILE_ENDINGS:
        part = Path(f"{database}{ending}")
        if part.exists():
            part.rename(f"{target}{ending}")
