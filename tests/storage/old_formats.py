"""Opening the databases that earlier releases wrote, and comparing what is in them."""

import sqlite3
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent
WRITTEN_AT = 1774034800


def restored(path, name="format_1_full"):
    """Builds the database of that name at the path, and returns the path."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript((HERE / f"{name}.sql").read_text(encoding="utf-8"))
    return path


def with_contents(entries):
    """Returns the entries, and the games and rules in them."""
    games = [entry.game for entry in entries if hasattr(entry, "game")]
    rules = [entry.rules for entry in entries if hasattr(entry, "rules")]
    return [*entries, *games, *rules]


def holds(new, old):
    """Later releases may add keys, but keep the old ones with their types and values."""
    if isinstance(old, dict):
        return old.keys() <= new.keys() and all(holds(new[key], old[key]) for key in old)
    return repr(new) == repr(old)


def stored(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()
