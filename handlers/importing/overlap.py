"""How a file's lists relate to those that the chat has, so that no game counts twice."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from skat.sheet.entries import PlayerId
from storage.imports import KnownList, NewList


@dataclass(frozen=True)
class Overlap:
    new: dict[int, NewList]  # by their index in the file
    outdated: list[KnownList]  # imported before, with the same players but other results
    busy_days: int  # on which a list was also kept in the chat


class _Identity(NamedTuple):
    """Two lists are the same if they share an identity."""

    day: date | None  # None stands for any day
    fingerprint: str


def compare(lists: list[NewList], dated: list[bool], file_name: str, known: list[KnownList]) -> Overlap:
    """Finds the lists that are new to the chat, and the imported ones that they seem to correct.

    `dated` tells of each list whether the file gives its date. A list without one matches on any day,
    and may correct what came from a file of the same name.
    """
    identities = [_identity(listed, is_dated) for listed, is_dated in zip(lists, dated, strict=True)]
    in_file = set(identities)
    in_chat = {identity for old in known for identity in _identities(old)}
    new = {index: lists[index] for index, identity in enumerate(identities) if identity not in in_chat}

    imported = [old for old in known if old.players and old.file_name is not None]
    not_in_file = [old for old in imported if in_file.isdisjoint(_identities(old))]
    new_without_date = [new[index] for index in new if not dated[index]]
    outdated = _outdated(not_in_file, new.values(), new_without_date, file_name)

    new_days = {new[index].day for index in new if dated[index]}
    days_kept_in_chat = {old.day for old in known if old.players and old.file_name is None}
    return Overlap(new, outdated, busy_days=len(new_days & days_kept_in_chat))


def _identity(new: NewList, is_dated: bool) -> _Identity:
    day = new.day if is_dated else None
    return _Identity(day, new.fingerprint)


def _identities(old: KnownList) -> set[_Identity]:
    return {_Identity(day, fingerprint) for day in (old.day, None) for fingerprint in old.fingerprints}


def _outdated(
    imported: list[KnownList], new_lists: Iterable[NewList], new_without_date: list[NewList], file_name: str
) -> list[KnownList]:
    tables_by_day: defaultdict[date, set[frozenset[PlayerId]]] = defaultdict(set)
    for new in new_lists:
        tables_by_day[new.day].add(frozenset(new.players))
    tables_without_date = {frozenset(new.players) for new in new_without_date}
    outdated = []
    for old in imported:
        tables = tables_by_day[old.day]
        if old.file_name == file_name:
            tables = tables | tables_without_date
        if any(_is_same_table(old.players, table) for table in tables):
            outdated.append(old)
    return outdated


def _is_same_table(old_players: set[PlayerId], new_players: frozenset[PlayerId]) -> bool:
    """A corrected list may add players or drop some, but not both."""
    if not new_players:
        return False
    return old_players <= new_players or new_players <= old_players
