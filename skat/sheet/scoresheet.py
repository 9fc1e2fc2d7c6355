"""The scoresheet: what a list's entries, taken in order, make of its scores, its dealer and its Bock rounds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from skat.games import Passed, is_grand_hand
from skat.rules import DEFAULT_RULES, HouseRules, Scoring
from skat.sheet.bock import Rounds, triggers
from skat.sheet.entries import (
    BockCall,
    Deal,
    Entry,
    KeptRounds,
    NextDealer,
    PaperResult,
    Penalty,
    PlayerId,
    RamschCall,
    RuleChange,
    Seating,
    Total,
)
from skat.sheet.gains import deal_gains
from skat.sheet.table import Table
from skat.value import Score, score

DEALS_PER_SEAT = 12


class Line(NamedTuple):
    """A deal as it stands on the list."""

    number: int
    deal: Deal
    score: Score
    rules: HouseRules
    triggers: tuple[str, ...]
    in_bock_round: bool

    @property
    def points(self) -> int:
        return self.score.points


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points outside a deal, with those who sat at the table then."""

    entry: Penalty | Total
    seats: tuple[PlayerId, ...]

    @property
    def points(self) -> int:
        return -self.entry.points if isinstance(self.entry, Penalty) else self.entry.points


@dataclass
class Scoresheet:
    """A list as it stands after some entries.

    `rules` are the latest; their scoring method and money apply to the whole list. `lines` are the deals, and `events`
    are the deals and adjustments together. `series_seats` is the size of table that decides how long the series is.
    """

    rules: HouseRules = DEFAULT_RULES
    table: Table = field(default_factory=Table)
    rounds: Rounds = field(default_factory=Rounds)
    players: list[PlayerId] = field(default_factory=list)
    guests: frozenset[PlayerId] = frozenset()
    lines: list[Line] = field(default_factory=list)
    events: list[Line | Adjustment] = field(default_factory=list)
    paper: dict[PlayerId, PaperResult] = field(default_factory=dict)
    series_seats: int = 0
    _totals: Counter[PlayerId] = field(default_factory=Counter)  # kept only while a Schnapszahl matters

    @property
    def is_blank(self) -> bool:
        return not (self.events or self.paper)

    @property
    def series_length(self) -> int:
        if isinstance(self.rules.series, bool):
            return DEALS_PER_SEAT * self.series_seats
        return self.rules.series

    @property
    def series_complete(self) -> bool:
        if self.paper:
            return all(player in self.paper for player in self.table.seats)
        return bool(self.rules.series) and len(self.lines) >= self.series_length

    @property
    def has_only_totals(self) -> bool:
        """Whether it is a plain list on paper, of which the games won and lost are not known."""
        results = self.paper.values()
        if not results or any(result.won or result.lost for result in results):
            return False
        return self.rules.scoring is not Scoring.SEEGER or any(result.points for result in results)

    @property
    def passed_deals(self) -> int:
        """How many deals were passed. On paper, these are the deals that nobody reported as won or lost."""
        is_full_paper_series = self.paper and self.rules.series and self.series_complete
        if is_full_paper_series and not self.has_only_totals:
            reported = sum(result.won + result.lost for result in self.paper.values())
            return self.series_length - reported
        return sum(isinstance(line.deal.game, Passed) for line in self.lines)

    @property
    def coming_rounds(self) -> Rounds:
        return self.rounds.begun(len(self.table.seats), self.rules)

    def copy(self) -> "Scoresheet":
        """A scoresheet to which entries can be added without changing this one."""
        containers = {name: value.copy() for name, value in vars(self).items() if isinstance(value, list | dict)}
        return replace(self, **containers)  # type: ignore[arg-type]

    def add(self, entry: Entry) -> None:
        match entry:
            case Deal():
                self._add_deal(entry)
            case Seating():
                self._reseat(entry)
            case NextDealer(player):
                self.table = Table(self.table.seats, anchor=player, anchor_deals=True)
            case RuleChange(rules):
                self._change_rules(rules)
            case RamschCall(rounds=0):
                self.rounds = self.rounds.without_ramsch()
            case RamschCall(rounds):
                self.rounds = self.rounds.with_ramsch_queued(rounds)
            case BockCall(rounds=0):
                self.rounds = Rounds()
            case BockCall(rounds):
                self.rounds = self.rounds.with_bock_queued(rounds)
            case KeptRounds(rounds):
                self.rounds = rounds
            case Penalty() | Total():
                self._add_adjustment(entry)
            case PaperResult(player):
                self.paper[player] = entry

    def score_of(self, deal: Deal) -> Score:
        """What the deal would bring if it came next."""
        rounds = self.rounds.begun(len(deal.seats), self.rules)
        return score(deal.game, self.rules, rounds.bock_now)

    def _add_deal(self, deal: Deal) -> None:
        rounds = self.rounds.begun(len(deal.seats), self.rules)
        scored = score(deal.game, self.rules, rounds.bock_now)
        number = len(self.lines) + 1
        line = Line(number, deal, scored, self.rules, triggers=(), in_bock_round=rounds.bock_now > 0)
        new_totals = self._add_to_totals(line)
        if reasons := triggers(deal.game, scored, self.rules, new_totals):
            line = line._replace(triggers=reasons)
        self.lines.append(line)
        self.events.append(line)
        self._add_players(deal.seats)

        # A Grand Hand during a Ramsch round uses up no deal of it, and the same player deals again.
        deals_again = rounds.ramsch_left > 0 and is_grand_hand(deal.game)
        if not deals_again:
            rounds = rounds.after_deal(self.rules)
        self.rounds = rounds.with_bock_queued(len(line.triggers))
        self.table = Table(self.table.seats, anchor=deal.dealer, anchor_deals=deals_again)

    def _reseat(self, seating: Seating) -> None:
        self.guests = self.guests.union(seating.guests)
        self.table = self.table.reseated(seating.seats)
        self._add_players(seating.seats)
        # If a smaller table's series would be over already, the series keeps its old length.
        if len(self.lines) < DEALS_PER_SEAT * len(seating.seats):
            self.series_seats = len(seating.seats)

    def _change_rules(self, rules: HouseRules) -> None:
        self.rounds = self.rounds.after_rule_change(old=self.rules, new=rules)
        self.rules = rules
        # The scoring method applies to the whole list, so the totals are counted anew.
        self._totals.clear()
        for event in self.events:
            self._add_to_totals(event)

    def _add_adjustment(self, entry: Penalty | Total) -> None:
        adjustment = Adjustment(entry, self.table.seats)
        self.events.append(adjustment)
        self._add_to_totals(adjustment)
        self._add_players([entry.player])

    def _add_to_totals(self, event: Line | Adjustment) -> list[int]:
        """Adds the event to the running totals, and returns those that changed, since they may be Schnapszahlen."""
        if not self.rules.bock_on_schnapszahl:
            return []
        if isinstance(event, Line):
            gained = deal_gains(event.deal, event.score, self.rules)
        else:
            gained = {event.entry.player: event.points}
        self._totals.update(gained)
        return [self._totals[player] for player, points in gained.items() if points]

    def _add_players(self, players: Iterable[PlayerId]) -> None:
        for player in players:
            if player not in self.players:
                self.players.append(player)


def fold(entries: Iterable[Entry]) -> Scoresheet:
    """Builds the scoresheet by adding the entries in their order."""
    sheet = Scoresheet()
    for entry in entries:
        sheet.add(entry)
    return sheet
