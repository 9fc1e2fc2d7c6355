"""What can go wrong with a database file, apart from faults in the code."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """The database could not be read or written: a full disk, no permission, a damaged file."""


class Damaged(StorageError):
    """The file is damaged, and only a backup helps."""


class ReadOnly(StorageError):
    """The unit of work may only read."""


class Locked(StorageError):
    """Another program holds the database for now."""


@contextmanager
def translated_errors() -> Iterator[None]:
    """Turns SQLite's errors into a `StorageError`, except for those that show a fault in the code."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Damaged(f"it is damaged ({error}); restore a backup") from error
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise Locked(str(error)) from error
        raise StorageError(str(error)) from error
