"""How a file's cash entries relate to those that the chat has, so that no cent counts twice."""

from collections import Counter
from collections.abc import Set
from typing import TypeVar

from handlers.importing.draft import DraftCash
from skat.cash.ledger import CashEntry
from skat.sheet.entries import PlayerId
from storage.cash import CashRecord
from storage.whole_round import RoundCash

Cash = TypeVar("Cash", DraftCash, RoundCash)


def not_yet_booked(in_file: list[Cash], in_chat: list[CashRecord], strangers: Set[PlayerId]) -> list[Cash]:
    """Each entry in the chat, struck or not, accounts for one equal entry in the file.

    A name that the chat does not know may have been changed since the file was written, so it matches any.
    """
    unmatched = Counter(record.entry for record in in_chat)
    without_equal = []
    for booked in in_file:
        if unmatched[booked.entry]:
            unmatched[booked.entry] -= 1
        else:
            without_equal.append(booked)

    unmatched_nameless = Counter(map(_without_names, unmatched.elements()))
    new = []
    for booked in without_equal:
        nameless = _without_names(booked.entry)
        names_a_stranger = not strangers.isdisjoint(booked.entry.moves)
        if names_a_stranger and unmatched_nameless[nameless]:
            unmatched_nameless[nameless] -= 1
        else:
            new.append(booked)
    return new


def _without_names(entry: CashEntry) -> tuple[object, ...]:
    return entry.day, entry.kind, entry.cents, entry.into_tin, entry.reason


def count_struck_only_in_file(in_file: list[RoundCash], in_chat: list[CashRecord]) -> int:
    standing_in_chat = Counter(record.entry for record in in_chat if not record.struck_by)
    standing_in_file = Counter(booked.entry for booked in in_file if not booked.struck_by)
    struck_in_file = Counter(booked.entry for booked in in_file if booked.struck_by)
    standing_only_in_chat = standing_in_chat - standing_in_file
    return (standing_only_in_chat & struck_in_file).total()
