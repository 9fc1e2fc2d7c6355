"""The fewest payments that settle open balances."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from skat.sheet.entries import PlayerId
from skat.sheet.money import Balances

# The search for the fewest payments doubles with each person.
MOST_FOR_EXACT_SEARCH = 14


class Payment(NamedTuple):
    player: PlayerId
    payee: PlayerId
    cents: int


def fewest_payments(open_cents: Mapping[PlayerId, int]) -> list[Payment]:
    """Each group that sums to zero saves one payment, so this looks for the most such groups."""
    owed = {player: cents for player, cents in sorted(open_cents.items()) if cents}
    groups = _most_groups(owed) if len(owed) <= MOST_FOR_EXACT_SEARCH else [owed]
    return [payment for group in groups for payment in _settle(dict(group))]


def _most_groups(owed: Balances) -> list[Balances]:
    even = [
        frozenset(group)
        for size in range(2, len(owed) + 1)
        for group in combinations(owed, size)
        if sum(owed[player] for player in group) == 0
    ]
    best: dict[frozenset[PlayerId], list[frozenset[PlayerId]]] = {}
    smallest: list[frozenset[PlayerId]] = []
    for group in even:
        splits = [[part, *best[group - part]] for part in smallest if part < group]
        best[group] = max(splits, key=len, default=[group])
        smallest += [] if splits else [group]
    return [{player: owed[player] for player in sorted(part)} for part in best.get(frozenset(owed), [])]


def _settle(group: Balances) -> list[Payment]:
    payments = []
    while any(group.values()):
        payer, payee = min(group, key=group.__getitem__), max(group, key=group.__getitem__)
        cents = min(-group[payer], group[payee])
        group[payer] += cents
        group[payee] -= cents
        payments.append(Payment(payer, payee, cents))
    return payments
