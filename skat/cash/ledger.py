"""The entries of the cash book, and the balances that follow from them. All amounts are cents."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from skat.sheet.entries import KITTY, PlayerId

MOST_CENTS_PER_ENTRY = 100_000_000
LONGEST_REASON = 100
ABSENCE = "gefehlt"  # begins the reason of a fee for being absent
_OPENING_BALANCE = re.compile(r"\b(?:(?:anfangs|start|kassen|alt)(?:bestand|saldo)|(?:ü|ue)bertrag)\b", re.IGNORECASE)


class CashKind(StrEnum):
    """The kinds of entry. These words are stored and exported, so they never change."""

    PAYMENT = "Zahlung"
    ADVANCE = "Vorauszahlung"  # a payment to the kitty of more than was owed
    INCOME = "Einnahme"
    EXPENSE = "Ausgabe"
    FINE = "Geldstrafe"
    ENTRY_FEE = "Startgeld"
    PRIZE = "Preis"
    LEVY = "Umlage"  # dues, or any other charge that does not come from play
    WAIVER = "Erlass"  # a debt that ends without cash
    OUTLAY = "Auslage"  # an expense from a player's own pocket, which the kitty owes him
    SURPLUS = "Mehrbetrag"  # the tin held more than the book
    SHORTFALL = "Fehlbetrag"  # the tin held less than the book


# The kinds that concern no player, with the way that their cash goes.
_DIRECTION_OF_CASH = {CashKind.INCOME: 1, CashKind.EXPENSE: -1, CashKind.SURPLUS: 1, CashKind.SHORTFALL: -1}
_CHARGES = (CashKind.FINE, CashKind.ENTRY_FEE, CashKind.LEVY)
_LEAVING_A_CREDIT = (CashKind.ADVANCE, CashKind.OUTLAY)


@dataclass(frozen=True)
class CashEntry:
    """An entry of the cash book. `player` pays, owes or wins; `payee` gets a payment, or waives his claim."""

    day: date
    kind: CashKind
    cents: int
    player: PlayerId = KITTY
    payee: PlayerId = KITTY
    reason: str = ""

    @property
    def is_payment(self) -> bool:
        return self.kind in (CashKind.PAYMENT, CashKind.ADVANCE)

    @property
    def is_charge(self) -> bool:
        return self.kind in _CHARGES

    @property
    def is_opening_balance(self) -> bool:
        """Whether the entry only brings into the book what the tin held before."""
        return self.kind is CashKind.INCOME and _OPENING_BALANCE.search(self.reason) is not None

    @property
    def may_have_payee(self) -> bool:
        return self.is_payment or self.kind is CashKind.WAIVER

    @property
    def into_tin(self) -> int:
        """The cash that the entry puts into the kitty's tin. It is negative if cash is taken out."""
        if not self.is_payment:
            return self.cents * _DIRECTION_OF_CASH.get(self.kind, 0)
        paid_in = self.cents if self.payee == KITTY else 0
        paid_out = self.cents if self.player == KITTY else 0
        return paid_in - paid_out

    @property
    def moves(self) -> dict[PlayerId, int]:
        """The cents by which the entry changes each balance."""
        if self.kind in _DIRECTION_OF_CASH:
            return {}
        gain = -self.cents if self.is_charge else self.cents
        return {self.player: gain, self.payee: -gain}

    def with_players(self, new_ids: Mapping[PlayerId, PlayerId]) -> "CashEntry":
        return replace(self, player=new_ids.get(self.player, self.player), payee=new_ids.get(self.payee, self.payee))


@dataclass
class Accounts:
    """Where everybody stands after some entries.

    `balances` sum to zero, the kitty's included. `with_kitty` is the part of each that concerns the kitty.
    """

    balances: Counter[PlayerId] = field(default_factory=Counter)
    with_kitty: Counter[PlayerId] = field(default_factory=Counter)
    cash_in_hand: int = 0
    paid_ahead: set[PlayerId] = field(default_factory=set)

    def add(self, entries: Iterable[CashEntry]) -> None:
        for entry in entries:
            self.cash_in_hand += entry.into_tin
            self.balances.update(entry.moves)
            if KITTY in entry.moves:
                self.with_kitty.update(entry.moves)
            if entry.kind in _LEAVING_A_CREDIT:
                self.paid_ahead.add(entry.player)

    @property
    def credits(self) -> dict[PlayerId, int]:
        """What the kitty holds for players.

        Where money also passes between players, one of them may have paid the kitty in another's place to save a
        payment. That is no credit.
        """
        players = [player for player in self.balances if player != KITTY]
        money_passes_between_players = any(self.balances[player] != self.with_kitty[player] for player in players)
        if money_passes_between_players:
            players = [player for player in players if player in self.paid_ahead]
        held = {player: min(self.balances[player], self.with_kitty[player]) for player in players}
        return {player: cents for player, cents in held.items() if cents > 0}

    @property
    def due(self) -> dict[PlayerId, int]:
        """The balances that are to be settled now, while credits stay in the kitty."""
        credits = self.credits
        due = self.balances.copy()
        due.subtract(credits)
        due[KITTY] += sum(credits.values())
        return dict(due)

    @property
    def players_await_money(self) -> bool:
        """Whether something is due to a player, and not only to the kitty."""
        return any(cents > 0 for player, cents in self.due.items() if player != KITTY)

    @property
    def owed_to_kitty(self) -> int:
        return max(0, self.due[KITTY])

    @property
    def owed_by_kitty(self) -> int:
        return sum(self.credits.values()) + max(0, -self.due[KITTY])
