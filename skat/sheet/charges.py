"""The table of all that a round charges. Balances, accounts, summaries and `has_money` follow from it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from skat.cash.ledger import CashKind
from skat.games import Passed
from skat.rule_formats import STAKE, euro_amount
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.stakes import Balances, settled_in_pairs, stakes_for_kitty
from skat.sheet.standings import Standing

_LOSSES_AT_FIRST_RATE = 3
_KITTY_WORDS = {True: "in den Topf", "abstand": "Abstand zum Besten", "alle": "alle Abstände", "minus": "Minuspunkte"}
_euros = euro_amount().write


@dataclass(frozen=True)
class Bill:
    """A list that is being charged. `kitty_so_far` is what each player owes the kitty by the earlier charges."""

    sheet: Scoresheet
    rows: list[Standing]
    dues_paid: Collection[PlayerId]
    kitty_so_far: Mapping[PlayerId, int]

    @property
    def rules(self) -> HouseRules:
        return self.sheet.rules


@dataclass(frozen=True, kw_only=True)
class Charge:
    """Something that a round charges. `label` names its row in an account.

    It applies if one of the fields of `HouseRules` in `rates` is set. The fields in `shaped_by` change the amount, but
    charge nothing by themselves.
    """

    label: str
    rates: tuple[str, ...]
    shaped_by: tuple[str, ...] = ()

    def applies(self, rules: HouseRules) -> bool:
        return any(getattr(rules, rate) for rate in self.rates)


@dataclass(frozen=True, kw_only=True)
class ListCharge(Charge):
    """A charge that follows from one list. `owed` gives each player's cents, and `terms` its words in a summary."""

    owed: Callable[[Bill], Balances]
    terms: Callable[[HouseRules], str]
    goes_to_kitty: Callable[[HouseRules], bool] = lambda _: True
    is_surcharge: bool = False  # it applies only if another charge does


@dataclass(frozen=True, kw_only=True)
class EveningCharge(Charge):
    """A charge that follows from a whole evening, whose `cash_entries` of that kind put it into the cash book."""

    kind: CashKind


def _stakes(bill: Bill) -> Balances:
    if bill.rules.kitty:
        return stakes_for_kitty(bill.sheet, bill.rows)
    return {player: -won for player, won in settled_in_pairs(bill.sheet).items()}


def _stake_terms(rules: HouseRules) -> str:
    terms = [f"{STAKE.write(rules.stake)} je Punkt"]
    if rules.kitty:
        terms.append(_KITTY_WORDS[rules.kitty])
    if rules.loss_cap:
        terms.append(f"höchstens {_euros(rules.loss_cap)} Verlust")
    return " · ".join(terms)


def _fees_for_lost_games(bill: Bill) -> Balances:
    later_fee = bill.rules.fee_from_fourth or bill.rules.fee
    owed = {}
    for row in bill.rows:
        first_losses = min(row.lost, _LOSSES_AT_FIRST_RATE)
        later_losses = row.lost - first_losses
        owed[row.player] = first_losses * bill.rules.fee + later_losses * later_fee
    return owed


def _lost_game_terms(rules: HouseRules) -> str:
    if not rules.fee:
        return f"{_euros(rules.fee_from_fourth)} ab dem vierten verlorenen Spiel"
    later = f", ab dem vierten {_euros(rules.fee_from_fourth)}" if rules.fee_from_fourth else ""
    return f"{_euros(rules.fee)} je verlorenes Spiel{later}"


def _dues(bill: Bill) -> Balances:
    exempt = {*bill.dues_paid, *bill.sheet.guests}
    return {row.player: bill.rules.dues for row in bill.rows if row.deals and row.player not in exempt}


def _fees_for_passed_deals(bill: Bill) -> Balances:
    sheet = bill.sheet
    passed = Counter[PlayerId]()
    for line in sheet.lines:
        if isinstance(line.deal.game, Passed):
            passed.update(line.deal.seats)
    for player in sheet.paper:
        passed[player] = sheet.passed_deals
    return {player: deals * bill.rules.passing_fee for player, deals in passed.items()}


def _rounding_up(bill: Bill) -> Balances:
    """The cents that bring each player's debt to the kitty up to the next multiple of `round_up_to`."""
    return {player: -cents % bill.rules.round_up_to for player, cents in bill.kitty_so_far.items()}


LOST_GAMES = ListCharge(
    label="Verlustgeld",
    rates=("fee", "fee_from_fourth"),
    owed=_fees_for_lost_games,
    terms=_lost_game_terms,
)

CHARGES: tuple[Charge, ...] = (
    ListCharge(
        label="Punkte",
        rates=("stake",),
        shaped_by=("kitty", "loss_cap"),
        owed=_stakes,
        terms=_stake_terms,
        goes_to_kitty=lambda rules: bool(rules.kitty),
    ),
    LOST_GAMES,
    ListCharge(
        label="Beitrag",
        rates=("dues",),
        owed=_dues,
        terms=lambda rules: f"{_euros(rules.dues)} Beitrag",
    ),
    ListCharge(
        label="Passgeld",
        rates=("passing_fee",),
        owed=_fees_for_passed_deals,
        terms=lambda rules: f"{_euros(rules.passing_fee)} fürs Einpassen",
    ),
    # This rounds up the sum of the charges above, so it has to stay the last `ListCharge`.
    ListCharge(
        label="Aufrundung",
        rates=("round_up_to",),
        owed=_rounding_up,
        terms=lambda rules: f"aufgerundet auf {_euros(rules.round_up_to)}",
        is_surcharge=True,
    ),
    EveningCharge(label="Startgeld", rates=("entry_fee",), kind=CashKind.ENTRY_FEE),
    EveningCharge(label="Preis", rates=("prizes",), kind=CashKind.PRIZE),
)
LIST_CHARGES = [charge for charge in CHARGES if isinstance(charge, ListCharge)]
EVENING_CHARGES = {charge.kind: charge for charge in CHARGES if isinstance(charge, EveningCharge)}


def charges_of_a_list(rules: HouseRules) -> list[ListCharge]:
    applying = [charge for charge in LIST_CHARGES if charge.applies(rules)]
    if all(charge.is_surcharge for charge in applying):
        return []
    return applying


def has_money(rules: HouseRules) -> bool:
    """Whether a list under these rules can cost anybody anything."""
    return bool(charges_of_a_list(rules))
