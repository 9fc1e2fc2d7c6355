"""Money, in exact fractions until one rounding to cents. Balances always sum to zero."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import combinations
from math import floor

from skat.rules import HouseRules
from skat.sheet.entries import KITTY, Payment, PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import gains, paper_gains, standings

Balances = dict[PlayerId, int]
# The search for the fewest payments doubles with each person.
MOST_FOR_EXACT_SEARCH = 14


def balances(sheet: Scoresheet) -> Balances:
    """What the list's play brought each player, and the kitty if it got anything."""
    rules = sheet.rules
    if not rules.has_money:
        return dict.fromkeys(sheet.players, 0)
    exact = {player: points * rules.stake for player, points in _point_differences(sheet).items()}
    cents = _rounded(_capped(exact, rules.loss_cap))
    if rules.kitty:
        cents = {player: min(0, amount) for player, amount in cents.items()}
    for row in standings(sheet):
        cents[row.player] -= fees(row.lost, rules)
    if kitty := -sum(cents.values()):
        cents[KITTY] = kitty
    return cents


def fees(lost: int, rules: HouseRules) -> int:
    return min(lost, 3) * rules.fee + max(lost - 3, 0) * (rules.fee_from_fourth or rules.fee)


def _point_differences(sheet: Scoresheet) -> dict[PlayerId, int]:
    """Game by game, every pair at the table settles the difference of what it brought them."""
    differences = dict.fromkeys(sheet.players, 0)
    for gained in [*(gained for _, gained in gains(sheet)), paper_gains(sheet)]:
        together = sum(gained.values())
        for player, points in gained.items():
            differences[player] += len(gained) * points - together
    return differences


def _capped(exact: dict[PlayerId, Fraction], cap: int) -> dict[PlayerId, Fraction]:
    """Winners give up what the cap spares the losers, each in proportion to his win."""
    won = sum(amount for amount in exact.values() if amount > 0)
    if not cap or not won:
        return exact
    paid = sum(min(-amount, Fraction(cap)) for amount in exact.values() if amount < 0)
    return {
        player: amount * paid / won if amount > 0 else max(amount, Fraction(-cap)) for player, amount in exact.items()
    }


def _rounded(exact: dict[PlayerId, Fraction]) -> Balances:
    """Rounds down, and gives the missing cents to the largest remainders."""
    cents = {player: floor(amount) for player, amount in exact.items()}
    by_remainder = sorted(exact, key=lambda player: (cents[player] - exact[player], -exact[player]))
    for player in by_remainder[: -sum(cents.values())]:
        cents[player] += 1
    return cents


def paid(payments: Iterable[Payment]) -> Balances:
    """How payments move the balances."""
    moved: Counter[PlayerId] = Counter()
    for payment in payments:
        moved[payment.player] += payment.cents
        moved[payment.payee] -= payment.cents
    return dict(moved)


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
