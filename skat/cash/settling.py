"""The fewest payments that settle open balances."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from skat.sheet.entries import PlayerId
from skat.sheet.money import Balances

# The search for the fewest payments doubles with each person.
MOST_FOR_EXACT_SEARCH = 14

_Group = frozenset[PlayerId]


class Payment(NamedTuple):
    player: PlayerId
    payee: PlayerId
    cents: int


def fewest_payments(open_cents: Mapping[PlayerId, int]) -> list[Payment]:
    """Settles the balances within as many separate groups as possible, since each group saves one payment."""
    balances = {player: cents for player, cents in sorted(open_cents.items()) if cents}
    if len(balances) > MOST_FOR_EXACT_SEARCH:
        return _settle(balances)
    payments = []
    for group in _finest_split(balances):
        payments += _settle({player: balances[player] for player in sorted(group)})
    return payments


def _groups_summing_to_zero(balances: Balances) -> Iterator[_Group]:
    """Yields every group of players whose balances sum to zero, the smaller ones first."""
    for size in range(2, len(balances) + 1):
        for players in combinations(balances, size):
            if sum(balances[player] for player in players) == 0:
                yield frozenset(players)


def _finest_split(balances: Balances) -> list[_Group]:
    """Splits the players into the most groups that each sum to zero."""
    finest: dict[_Group, list[_Group]] = {}
    indivisible: list[_Group] = []
    for group in _groups_summing_to_zero(balances):
        # What remains without a part sums to zero too, and is smaller, so its finest split is already known.
        splits = [[part, *finest[group - part]] for part in indivisible if part < group]
        if splits:
            finest[group] = max(splits, key=len)
        else:
            finest[group] = [group]
            indivisible.append(group)
    return finest.get(frozenset(balances), [])


def _settle(balances: Balances) -> list[Payment]:
    """Lets the largest debtor pay the largest creditor, until nothing is open."""
    open_cents = dict(balances)
    payments = []
    while any(open_cents.values()):
        payer = min(open_cents, key=lambda player: open_cents[player])
        payee = max(open_cents, key=lambda player: open_cents[player])
        cents = min(-open_cents[payer], open_cents[payee])
        open_cents[payer] += cents
        open_cents[payee] -= cents
        payments.append(Payment(payer, payee, cents))
    return payments
