"""The cash book in words. All of it is plain text, since it also goes on buttons and into files."""

from collections.abc import Iterable
from itertools import groupby

from handlers.wording.list_words import Names
from handlers.wording.text import euros
from skat.cash.ledger import CashEntry, CashKind
from skat.sheet.entries import KITTY


def purpose(entry: CashEntry, names: Names) -> str:
    player, payee = names[entry.player], names[entry.payee]
    if entry.kind in (CashKind.INCOME, CashKind.EXPENSE):
        return entry.reason or entry.kind
    what = f"{entry.kind} {player}" if entry.moves else entry.kind
    if entry.kind is CashKind.WAIVER and entry.payee != KITTY:
        what = f"{payee} erlässt {player}"
    if entry.is_payment:
        what = f"{player} zahlt ein" if entry.payee == KITTY else f"{player} an {payee}"
    return f"{what}: {entry.reason}" if entry.reason else what


def amount(entry: CashEntry) -> str:
    """In brackets, if nothing went into the tin or out of it."""
    return (
        f"{'+' if entry.into_tin > 0 else ''}{euros(entry.into_tin)}" if entry.into_tin else f"({euros(entry.cents)})"
    )


def in_short(entry: CashEntry, names: Names) -> str:
    return f"{euros(entry.cents)} · {purpose(entry, names)}"


def summaries(entries: Iterable[CashEntry], names: Names) -> list[str]:
    """A line for each entry, but only one for a levy on several players."""
    told = []
    for _, group in groupby(entries, lambda entry: (entry.kind, entry.cents, entry.reason)):
        alike = list(group)
        if alike[0].kind is CashKind.LEVY and len(alike) > 1:
            told.append(levy_in_short(alike, names))
        else:
            told += [in_short(entry, names) for entry in alike]
    return told


def levy_in_short(entries: list[CashEntry], names: Names) -> str:
    first = entries[0]
    players = ", ".join(names[entry.player] for entry in entries)
    return f"{len(entries)} × {euros(first.cents)} · {first.kind} {first.reason}".strip() + f": {players}"
