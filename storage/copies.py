"""Copies of the database file, and the folder that keeps them."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from storage.database_errors import translated_errors

_log = logging.getLogger("skatbot")


def back_up(source: Path, target: Path) -> None:
    """Writes a consistent copy in one file, also while the bot runs. SQLite refuses to overwrite the target."""
    uri = f"{source.resolve().as_uri()}?mode=rw"
    with translated_errors(), closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(target),))


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def daily_copies(database: Path) -> list[Path]:
    """Returns the daily backups, oldest first."""
    return sorted(backup_folder(database).glob("????-??-??.db"))


def write_to_disk(source: Path, target: Path) -> None:
    """Copies over whatever has the target's name, and returns once a power cut can no longer harm the copy."""
    target.unlink(missing_ok=True)
    back_up(source, target)
    with target.open("r+b") as file:
        os.fsync(file)


def keep_copy(database: Path, name: str) -> None:
    """Writes a copy into the backup folder, where it gets its name only once it is whole and on disk."""
    folder = backup_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    partial = folder / "unfinished"
    try:
        write_to_disk(database, partial)
        copy = partial.replace(folder / f"{name}.db")
    finally:
        partial.unlink(missing_ok=True)
    _log.info("Wrote the backup %s", copy)
