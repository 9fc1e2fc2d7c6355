"""The one fold over a list's entries."""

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
    """`rules` are the latest. Their scoring method and money apply to the whole list."""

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
        return DEALS_PER_SEAT * self.series_seats if isinstance(self.rules.series, bool) else self.rules.series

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
        """On paper, those that nobody reported as won or lost."""
        if self.paper and self.series_complete and self.rules.series and not self.has_only_totals:
            return self.series_length - sum(result.won + result.lost for result in self.paper.values())
        return sum(isinstance(line.deal.game, Passed) for line in self.lines)

    @property
    def coming_rounds(self) -> Rounds:
        return self.rounds.begun(len(self.table.seats), self.rules)

    def copy(self) -> "Scoresheet":
        lists = {name: value.copy() for name, value in vars(self).items() if isinstance(value, list | dict)}
        return replace(self, **lists)  # type: ignore[arg-type]

    def add(self, entry: Entry) -> None:
        match entry:
            case Deal():
                self._add_deal(entry)
            case Seating(seats, guests):
                self.guests = self.guests.union(guests)
                self.table = self.table.reseated(seats)
                self._note(seats)
                # A series that is past a smaller table's length is played to its end.
                if len(self.lines) < DEALS_PER_SEAT * len(seats):
                    self.series_seats = len(seats)
            case NextDealer(player):
                self.table = Table(self.table.seats, player)
            case RuleChange(rules):
                self.rules, self.rounds = rules, self.rounds.under(rules, self.rules)
                self._totals.clear()
                for event in self.events:
                    self._count(event)
            case RamschCall(rounds):
                self.rounds = self.rounds.with_ramsch(rounds)
            case BockCall(rounds):
                self.rounds = self.rounds.queued(rounds) if rounds else Rounds()
            case KeptRounds(rounds):
                self.rounds = rounds
            case Penalty(player) | Total(player):
                self.events.append(Adjustment(entry, self.table.seats))
                self._count(self.events[-1])
                self._note([player])
            case PaperResult(player):
                self.paper[player] = entry

    def score_of(self, deal: Deal) -> Score:
        """What the deal would bring if it came next."""
        return score(deal.game, self.rules, self.rounds.begun(len(deal.seats), self.rules).bock_now)

    def _add_deal(self, deal: Deal) -> None:
        rounds = self.rounds.begun(len(deal.seats), self.rules)
        points = score(deal.game, self.rules, rounds.bock_now)
        line = Line(len(self.lines) + 1, deal, points, self.rules, (), bool(rounds.bock_now))
        if reasons := triggers(deal.game, points, self.rules, self._count(line)):
            line = line._replace(triggers=reasons)
        self.lines.append(line)
        self.events.append(line)
        self._note(deal.seats)
        deals_again = bool(rounds.ramsch_left) and is_grand_hand(deal.game)
        self.rounds = (rounds if deals_again else rounds.after_deal(self.rules)).queued(len(line.triggers))
        self.table = Table(self.table.seats, deal.dealer, deals_again)

    def _count(self, event: Line | Adjustment) -> list[int]:
        """The totals that it changed."""
        if not self.rules.bock_on_schnapszahl:
            return []
        gained = (
            deal_gains(event.deal, event.score, self.rules)
            if isinstance(event, Line)
            else {event.entry.player: event.points}
        )
        self._totals.update(gained)
        return [self._totals[player] for player, points in gained.items() if points]

    def _note(self, players: Iterable[PlayerId]) -> None:
        for player in players:
            if player not in self.players:
                self.players.append(player)


def fold(entries: Iterable[Entry]) -> Scoresheet:
    sheet = Scoresheet()
    for entry in entries:
        sheet.add(entry)
    return sheet
