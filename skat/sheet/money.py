"""The money of a list, by the table of charges. Balances are cents, and always sum to zero."""

from collections import Counter
from collections.abc import Collection

from skat.sheet.charges import Bill, ListCharge, charges_of_a_list
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.stakes import Balances as Balances
from skat.sheet.standings import standings


def charged(sheet: Scoresheet, dues_paid: Collection[PlayerId] = ()) -> dict[ListCharge, Balances]:
    """What each charge costs each player. `dues_paid` have paid their dues on an earlier list of the evening."""
    charges = charges_of_a_list(sheet.rules)
    if not charges:
        return {}
    rows = standings(sheet)
    kitty_so_far = Counter[PlayerId]()
    costs = {}
    for charge in charges:
        costs[charge] = charge.owed(Bill(sheet, rows, dues_paid, kitty_so_far))
        if charge.goes_to_kitty(sheet.rules):
            kitty_so_far.update(costs[charge])
    return costs


def balances(sheet: Scoresheet, dues_paid: Collection[PlayerId] = ()) -> Balances:
    """What the list brought each player, and the kitty if it got anything."""
    costs = charged(sheet, dues_paid).values()
    cents = {player: -sum(owed.get(player, 0) for owed in costs) for player in sheet.players}
    if kitty := -sum(cents.values()):
        cents[KITTY] = kitty
    return cents


def owed_to_kitty(sheet: Scoresheet, dues_paid: Collection[PlayerId] = ()) -> Balances:
    """The part of each player's costs that goes to the kitty and not to the other players."""
    costs = [owed for charge, owed in charged(sheet, dues_paid).items() if charge.goes_to_kitty(sheet.rules)]
    return {player: sum(owed.get(player, 0) for owed in costs) for player in sheet.players}
