"""An evening: one or more series at one or more tables, and all that follows from them together."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain

from skat.cash.ledger import CashEntry, CashKind
from skat.rules import HouseRules, Scoring
from skat.sheet.charges import CHARGES, EVENING_CHARGES, LOST_GAMES, Charge
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.money import Balances, charged
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing
from skat.sheet.tournament_tables import field_standings, prizes

Seats = tuple[PlayerId, ...]
LONGEST_NAME = 60
MOST_SERIES = 20


@dataclass(frozen=True)
class Billing:
    """The evening's date and name, and whether it counts for the season. They are settled when it opens."""

    day: date
    name: str | None = None
    counts_for_season: bool = True


@dataclass(frozen=True)
class PlayedTable:
    """One table in one series. The only table of an evening has no number."""

    sheet: Scoresheet
    series: int = 1
    number: int | None = None
    closed: bool = False
    free_of_dues: frozenset[PlayerId] = frozenset()

    @property
    def is_finished(self) -> bool:
        return self.closed or self.sheet.series_complete


def are_tournament_rules(rules: HouseRules) -> bool:
    """Whether these are the strict rules of a tournament, whatever their money and the length of their series."""
    knows_pub_rules = rules.kontra or rules.bock or rules.ramsch
    return rules.scoring is Scoring.SEEGER and bool(rules.series) and not knows_pub_rules


@dataclass(frozen=True)
class Evening:
    """An evening's tables, in the order in which they were opened. Prizes are given only once it is over."""

    billing: Billing
    tables: tuple[PlayedTable, ...]
    is_over: bool = False

    @property
    def rules(self) -> HouseRules:
        return self.tables[-1].sheet.rules

    @property
    def at_several_tables(self) -> bool:
        return self.tables[-1].number is not None

    @property
    def sheets(self) -> list[Scoresheet]:
        return [table.sheet for table in self.tables]

    @property
    def is_blank(self) -> bool:
        return all(sheet.is_blank for sheet in self.sheets)

    @property
    def series(self) -> list[int]:
        return sorted({table.series for table in self.tables})

    @property
    def players(self) -> list[PlayerId]:
        seated = chain.from_iterable(sheet.players for sheet in self.sheets)
        return list(dict.fromkeys(seated))

    def seatings_before(self, series: int) -> list[Seats]:
        """The tables of the earlier series. The draw of this series avoids repeating them."""
        return [table.sheet.table.seats for table in self.tables if table.series < series]

    def only_series(self, number: int) -> "Evening":
        return replace(self, tables=tuple(table for table in self.tables if table.series == number))

    def ended(self) -> "Evening":
        """The evening as it would stand if it ended now, without the series in which nothing was played."""
        played = {table.series for table in self.tables if not table.sheet.is_blank}
        tables = tuple(replace(table, closed=True) for table in self.tables if table.series in played)
        return replace(self, tables=tables, is_over=True)

    @cached_property
    def standings(self) -> list[Standing]:
        """The standings of all tables, best first. Once all are closed, players who never played are left out."""
        return field_standings(self.sheets, final=all(table.closed for table in self.tables))

    @property
    def entry_fee(self) -> int:
        """The fee per player. An evening at a single table has no prizes, and so no entry fee."""
        return self.rules.entry_fee if self.at_several_tables else 0

    @property
    def entrants(self) -> list[PlayerId]:
        """The players who owe the entry fee: all who have a seat or, once the evening is over, all who played."""
        if not self.entry_fee:
            return []
        return [row.player for row in field_standings(self.sheets, final=self.is_over)]

    @property
    def prizes(self) -> Balances:
        if not self.is_over or not self.at_several_tables:
            return {}
        return prizes(field_standings(self.sheets, final=True), self.rules)

    @property
    def cash_entries(self) -> list[CashEntry]:
        """The entry fees and prizes, as the cash book has to hold them."""
        day = self.billing.day
        paid_in = [CashEntry(day, CashKind.ENTRY_FEE, self.entry_fee, player) for player in self.entrants]
        paid_out = [CashEntry(day, CashKind.PRIZE, cents, player) for player, cents in self.prizes.items()]
        return paid_in + paid_out

    @cached_property
    def costs(self) -> dict[Charge, Counter[PlayerId]]:
        """What each charge costs each player. What he wins is a negative cost."""
        costs = {charge: Counter[PlayerId]() for charge in CHARGES}
        for table in self.tables:
            for charge, owed in charged(table.sheet, table.free_of_dues).items():
                costs[charge].update(owed)
        for entry in self.cash_entries:
            costs[EVENING_CHARGES[entry.kind]][entry.player] -= entry.moves[entry.player]
        return costs

    @property
    def fees_for_lost_games(self) -> Balances:
        return self.costs[LOST_GAMES]

    @cached_property
    def balances(self) -> Balances:
        """The cents that each player and the kitty gained or lost on this evening."""
        cents = Counter(dict.fromkeys(self.players, 0))
        for owed in self.costs.values():
            cents.subtract(owed)
        if self.entrants or cents.total():
            cents[KITTY] = -cents.total()
        shown_at_zero = {KITTY} | {row.player for row in self.standings}
        return {player: amount for player, amount in cents.items() if amount or player in shown_at_zero}
