"""What the points of a list are worth, in exact fractions until one rounding to cents."""

from fractions import Fraction
from math import floor

from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing, gains, paper_gains

Balances = dict[PlayerId, int]


def stakes_for_kitty(sheet: Scoresheet, rows: list[Standing]) -> Balances:
    """What each player owes in a round that plays into the kitty."""
    rules = sheet.rules
    totals = {row.player: row.total for row in rows if row.deals or row.total}
    match rules.kitty:
        case "abstand":
            behind = {player: max(totals.values()) - own for player, own in totals.items()}
        case "alle":
            behind = {player: sum(max(0, other - own) for other in totals.values()) for player, own in totals.items()}
        case "minus":
            behind = {player: max(0, -own) for player, own in totals.items()}
        case _:
            return {player: max(0, -cents) for player, cents in settled_in_pairs(sheet).items()}
    cents = {player: floor(points * rules.stake + Fraction(1, 2)) for player, points in behind.items()}
    return {player: min(amount, rules.loss_cap or amount) for player, amount in cents.items()}


def settled_in_pairs(sheet: Scoresheet) -> Balances:
    """What each player wins from the others, or loses to them. It sums to zero."""
    exact = {player: points * sheet.rules.stake for player, points in _point_differences(sheet).items()}
    return _rounded(_capped(exact, sheet.rules.loss_cap))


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
