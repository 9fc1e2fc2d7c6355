"""How a file's lists relate to those that the chat has, so that no game counts twice."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from storage.imports import KnownList, NewList


@dataclass(frozen=True)
class Overlap:
    new: dict[int, NewList]  # by their place in the file
    outdated: list[KnownList]  # imported before, with the same players but other results
    busy_days: int  # on which a list was also kept in the chat


def compare(lists: list[NewList], dated: list[bool], file_name: str, known: list[KnownList]) -> Overlap:
    """A list without a date matches on any day, and mends what came from a file of its name."""
    keys = [(each.day if has_date else None, each.fingerprint) for each, has_date in zip(lists, dated, strict=True)]
    known_keys = {old.id: {(day, mark) for day in (old.day, None) for mark in old.fingerprints} for old in known}
    all_known, in_file = {key for own in known_keys.values() for key in own}, set(keys)
    new = {place: each for place, each in enumerate(lists) if keys[place] not in all_known}

    tables = defaultdict[date | str, set[frozenset[int]]](set)
    for place, each in new.items():
        if not each.players:
            continue
        for where in (each.day,) if dated[place] else (each.day, file_name):
            tables[where].add(frozenset(each.players))
    outdated = [
        old
        for old in known
        if old.file_name is not None and old.players and not known_keys[old.id] & in_file
        if any(old.players <= table or table <= old.players for table in tables[old.day] | tables[old.file_name])
    ]
    days = {each.day for place, each in new.items() if dated[place]}
    return Overlap(new, outdated, len(days & {old.day for old in known if old.file_name is None and old.players}))
