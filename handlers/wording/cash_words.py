"""The cash book in words. All of it is plain text, since it also goes on buttons and into files."""

from collections.abc import Iterable
from itertools import groupby

from handlers.wording.list_words import Names
from handlers.wording.text import euros
from skat.cash.ledger import CashEntry, CashKind
from skat.sheet.entries import KITTY


def purpose(entry: CashEntry, names: Names) -> str:
    """What the entry is for, such as "Anna zahlt ein" or "Geldstrafe Bernd: zu spät"."""
    if entry.kind in (CashKind.INCOME, CashKind.EXPENSE):
        return entry.reason or entry.kind
    event = _what_happened(entry, names)
    return f"{event}: {entry.reason}" if entry.reason else event


def _what_happened(entry: CashEntry, names: Names) -> str:
    player = names[entry.player]
    payee = names[entry.payee]
    if entry.is_payment:
        return f"{player} zahlt ein" if entry.payee == KITTY else f"{player} an {payee}"
    if entry.kind is CashKind.WAIVER and entry.payee != KITTY:
        return f"{payee} erlässt {player}"
    return f"{entry.kind} {player}" if entry.moves else entry.kind


def amount(entry: CashEntry) -> str:
    """The entry's amount with its sign, or in brackets if nothing went into the tin or out of it."""
    if entry.into_tin > 0:
        return f"+{euros(entry.into_tin)}"
    if entry.into_tin < 0:
        return euros(entry.into_tin)
    return f"({euros(entry.cents)})"


def in_short(entry: CashEntry, names: Names) -> str:
    return f"{euros(entry.cents)} · {purpose(entry, names)}"


def summaries(entries: Iterable[CashEntry], names: Names) -> list[str]:
    """A line for each entry, but only one for a levy on several players."""
    lines = []
    for _, group in groupby(entries, lambda entry: (entry.kind, entry.cents, entry.reason)):
        alike = list(group)
        if alike[0].kind is CashKind.LEVY and len(alike) > 1:
            lines.append(_levy_in_short(alike, names))
        else:
            lines += [in_short(entry, names) for entry in alike]
    return lines


def _levy_in_short(entries: list[CashEntry], names: Names) -> str:
    players = ", ".join(names[entry.player] for entry in entries)
    return f"{charge_on_several(entries)}: {players}"


def charge_on_several(entries: list[CashEntry]) -> str:
    """The same charge on several players, such as "12 × 60,00 € · Umlage Jahresbeitrag"."""
    first = entries[0]
    charge = f"{first.kind} {first.reason}".strip()
    return f"{len(entries)} × {euros(first.cents)} · {charge}"
