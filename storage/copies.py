"""Copies of the database file, and the folder that keeps them."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from storage.errors import translated_errors


def back_up(source: Path, target: Path) -> None:
    """A consistent copy in one file, also while the bot runs. SQLite refuses to overwrite the target."""
    uri = f"{source.resolve().as_uri()}?mode=rw"
    with translated_errors(), closing(sqlite3.connect(uri, uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(target),))


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def keep_copy(database: Path, name: str) -> None:
    """In the backup folder, where it gets its name only once it is whole and on disk."""
    (folder := backup_folder(database)).mkdir(mode=0o700, exist_ok=True)
    (partial := folder / "unfinished").unlink(missing_ok=True)
    try:
        back_up(database, partial)
        with partial.open("r+b") as file:
            os.fsync(file)
        partial.replace(folder / f"{name}.db")
    finally:
        partial.unlink(missing_ok=True)
