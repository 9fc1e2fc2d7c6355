"""Money, in exact fractions until one rounding to cents. Balances always sum to zero."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from math import floor

from skat.games import Passed
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing, gains, paper_gains, standings

Balances = dict[PlayerId, int]


def balances(sheet: Scoresheet, dues_paid: Collection[PlayerId] = ()) -> Balances:
    """What the list brought each player, and the kitty if it got anything."""
    owed, among_players = owed_to_kitty(sheet, dues_paid), {} if sheet.rules.kitty else _settled_in_pairs(sheet)
    cents = {player: among_players.get(player, 0) - owed[player] for player in sheet.players}
    if kitty := sum(owed.values()):
        cents[KITTY] = kitty
    return cents


def owed_to_kitty(sheet: Scoresheet, dues_paid: Collection[PlayerId] = ()) -> Balances:
    """`dues_paid` are those whom an earlier list of the evening has charged its dues."""
    rules, owed = sheet.rules, dict.fromkeys(sheet.players, 0)
    if not rules.has_money:
        return owed
    rows, step = standings(sheet), rules.round_up_to or 1
    stakes = _stakes_for_kitty(sheet, rows)
    passed = Counter(p for line in sheet.lines if isinstance(line.deal.game, Passed) for p in line.deal.seats)
    for row in rows:
        cents = stakes.get(row.player, 0) + fees(row.lost, rules)
        cents += rules.passing_fee * (sheet.passed_deals if row.player in sheet.paper else passed[row.player])
        if row.deals and row.player not in dues_paid and row.player not in sheet.guests:
            cents += rules.dues
        owed[row.player] = -(-cents // step) * step
    return owed


def _stakes_for_kitty(sheet: Scoresheet, rows: list[Standing]) -> Balances:
    rules, totals = sheet.rules, {row.player: row.total for row in rows if row.deals or row.total}
    match rules.kitty:
        case "abstand":
            behind = {player: max(totals.values()) - own for player, own in totals.items()}
        case "alle":
            behind = {player: sum(max(0, other - own) for other in totals.values()) for player, own in totals.items()}
        case "minus":
            behind = {player: max(0, -own) for player, own in totals.items()}
        case _:
            return {player: max(0, -cents) for player, cents in _settled_in_pairs(sheet).items()} if rules.kitty else {}
    cents = {player: floor(points * rules.stake + Fraction(1, 2)) for player, points in behind.items()}
    return {player: min(amount, rules.loss_cap or amount) for player, amount in cents.items()}


def _settled_in_pairs(sheet: Scoresheet) -> Balances:
    if not sheet.rules.stake:
        return {}
    exact = {player: points * sheet.rules.stake for player, points in _point_differences(sheet).items()}
    return _rounded(_capped(exact, sheet.rules.loss_cap))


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
