"""What the points of a list are worth, in exact fractions until one rounding to cents."""

from collections.abc import Collection
from fractions import Fraction
from math import floor
from typing import Literal

from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing, gains_by_event, paper_gains

Balances = dict[PlayerId, int]


def stakes_for_kitty(sheet: Scoresheet, rows: list[Standing]) -> Balances:
    """What each player owes in a round that plays into the kitty."""
    rules = sheet.rules
    if not isinstance(rules.kitty, str):
        # Without a method of its own, the kitty gets what the losers would have paid the winners.
        return {player: max(0, -cents) for player, cents in settled_in_pairs(sheet).items()}
    totals = {row.player: row.total for row in rows if row.deals or row.total}
    owed = {}
    for player, total in totals.items():
        points = _points_to_pay(total, totals.values(), rules.kitty)
        cents = floor(points * rules.stake + Fraction(1, 2))  # half a cent is rounded up
        owed[player] = min(cents, rules.loss_cap) if rules.loss_cap else cents
    return owed


def _points_to_pay(total: int, all_totals: Collection[int], method: Literal["abstand", "alle", "minus"]) -> int:
    match method:
        case "abstand":
            return max(all_totals) - total
        case "alle":
            return sum(other - total for other in all_totals if other > total)
        case "minus":
            return max(0, -total)


def settled_in_pairs(sheet: Scoresheet) -> Balances:
    """What each player wins from the others, or loses to them. It sums to zero."""
    exact = {player: points * sheet.rules.stake for player, points in _point_differences(sheet).items()}
    return _rounded(_capped(exact, sheet.rules.loss_cap))


def _point_differences(sheet: Scoresheet) -> dict[PlayerId, int]:
    """Game by game, every pair at the table settles the difference of what it brought them."""
    differences = dict.fromkeys(sheet.players, 0)
    all_gains = [gained for _, gained in gains_by_event(sheet)]
    all_gains.append(paper_gains(sheet))
    for gained in all_gains:
        together = sum(gained.values())
        for player, points in gained.items():
            differences[player] += len(gained) * points - together
    return differences


def _capped(exact: dict[PlayerId, Fraction], cap: int) -> dict[PlayerId, Fraction]:
    """Limits each loss to the cap. The winners give up the difference, each in proportion to his win."""
    won = sum(amount for amount in exact.values() if amount > 0)
    if not cap or not won:
        return exact
    paid = sum(min(-amount, Fraction(cap)) for amount in exact.values() if amount < 0)
    capped = {}
    for player, amount in exact.items():
        if amount > 0:
            capped[player] = amount * paid / won
        else:
            capped[player] = max(amount, Fraction(-cap))
    return capped


def _rounded(exact: dict[PlayerId, Fraction]) -> Balances:
    """Rounds down, and gives the missing cents to the largest remainders, or among equal ones to the larger amount."""
    cents = {player: floor(amount) for player, amount in exact.items()}
    remainders = {player: amount - cents[player] for player, amount in exact.items()}
    largest_first = sorted(exact, key=lambda player: (remainders[player], exact[player]), reverse=True)
    missing_cents = -sum(cents.values())
    for player in largest_first[:missing_cents]:
        cents[player] += 1
    return cents
