"""A game's value and its points. Both list their steps, so the working shown is the calculation itself."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, prod
from typing import NamedTuple

from skat.cards import Trump
from skat.games import (
    PLAYERS_IN_A_DEAL,
    AnyRamsch,
    BarePoints,
    Declared,
    Durchmarsch,
    Game,
    Level,
    Margin,
    NullGame,
    Passed,
    RamschWon,
    TrumpGame,
    is_hand,
    promised_margin,
)
from skat.rules import HouseRules

LOWEST_MULTIPLIER = 2  # mit or ohne 1, Spiel 2
_SUIT_BASES = {Trump.KARO: 9, Trump.HERZ: 10, Trump.PIK: 11, Trump.KREUZ: 12}


class Step(StrEnum):
    SPIEL = "Spiel"
    HAND = "Hand"
    SCHNEIDER = "Schneider"
    SCHNEIDER_ANGESAGT = "Schneider angesagt"
    SCHWARZ = "Schwarz"
    SCHWARZ_ANGESAGT = "Schwarz angesagt"
    OUVERT = "ouvert"
    SPITZE = "Spitze"


class Factor(NamedTuple):
    """A doubling with the name under which it is shown, such as "Bock" and 2."""

    name: str
    times: int


@dataclass(frozen=True)
class Score:
    """How a game is scored, from its value to its points.

    `value` is the game's own. `amount` is what the factors multiply, which is more if the game was overbid.
    """

    value: int
    amount: int
    won: bool
    factors: tuple[Factor, ...] = ()
    cap: int = 0
    loss_doubled: bool = False
    shared_by: int = 1

    @property
    def overbid(self) -> bool:
        return self.amount > self.value

    @property
    def doubling(self) -> int:
        """The product of Kontra, Bock and the other factors, without the doubling of a loss."""
        return prod(factor.times for factor in self.factors)

    @property
    def uncapped(self) -> int:
        size = self.amount * self.doubling
        return 2 * size if self.loss_doubled else size

    @cached_property
    def points(self) -> int:
        size = min(self.uncapped, self.cap) if self.cap else self.uncapped
        share = (2 * size + self.shared_by) // (2 * self.shared_by)  # half a point is rounded up
        return share if self.won else -share


def base_value(trump: Trump, rules: HouseRules) -> int:
    return _SUIT_BASES.get(trump, rules.grand_base)


def _is_old_grand_ouvert(game: TrumpGame, rules: HouseRules) -> bool:
    """Whether it is a Grand ouvert under the old rule, which gives it a higher base value instead of a step."""
    return bool(rules.grand_ouvert_base) and game.trump is Trump.GRAND and game.level is Level.OUVERT


def base_of(game: TrumpGame, rules: HouseRules) -> int:
    if _is_old_grand_ouvert(game, rules):
        return rules.grand_ouvert_base
    return base_value(game.trump, rules)


def most_spitzen(trump: Trump, rules: HouseRules) -> int:
    return rules.most_spitzen or trump.most_spitzen


def counted_spitzen(spitzen: int, trump: Trump, rules: HouseRules) -> int:
    """The Spitzen, cut to as many as the house rules count."""
    most = most_spitzen(trump, rules)
    return max(-most, min(most, spitzen))


def steps(game: TrumpGame, rules: HouseRules) -> list[Step]:
    """The levels that add to the Spitzen in the multiplier, in the order in which they are counted aloud."""
    promised = promised_margin(game.level)
    # A missed announcement is lost at the announced level, whatever else happened.
    missed_announcement = promised is not Margin.PLAIN and not game.made
    margin = promised if missed_announcement else max(promised, game.margin)
    counted = {
        Step.SPIEL: True,
        Step.HAND: game.level >= Level.HAND,
        Step.SCHNEIDER: margin >= Margin.SCHNEIDER,
        Step.SCHNEIDER_ANGESAGT: promised >= Margin.SCHNEIDER,
        Step.SCHWARZ: margin >= Margin.SCHWARZ,
        Step.SCHWARZ_ANGESAGT: promised >= Margin.SCHWARZ,
        Step.OUVERT: game.level >= Level.OUVERT and not _is_old_grand_ouvert(game, rules),
        Step.SPITZE: game.spitze,
    }
    return [step for step, counts in counted.items() if counts]


def multiplier(game: TrumpGame, rules: HouseRules) -> int:
    return abs(counted_spitzen(game.spitzen, game.trump, rules)) + len(steps(game, rules))


def game_value(game: Declared, rules: HouseRules) -> int:
    if isinstance(game, NullGame):
        return game.value
    return base_of(game, rules) * multiplier(game, rules)


def multiplier_for(bid: int, base: int) -> int:
    """The smallest multiplier that reaches the bid."""
    return max(LOWEST_MULTIPLIER, ceil(Fraction(bid, base)))


@lru_cache(maxsize=1024)  # the same few games come up again and again
def score(game: Game, rules: HouseRules, bock_rounds: int = 0) -> Score:
    """Scores a game that is played while that many Bock rounds run."""
    if isinstance(game, Passed):
        return Score(value=0, amount=0, won=False)
    if isinstance(game, BarePoints):
        size = abs(game.points)
        return Score(value=size, amount=size, won=game.points > 0)
    if game.bock:
        bock_rounds = max(bock_rounds, 1)
    factors = _doubling(game.call.name.capitalize(), game.call) + _doubling("Bock", bock_rounds)
    if isinstance(game, Declared):
        return _score_declared(game, rules, factors)
    return _score_ramsch(game, rules, factors)


def _score_declared(game: Declared, rules: HouseRules, factors: tuple[Factor, ...]) -> Score:
    value = game_value(game, rules)
    amount = value
    if isinstance(game, TrumpGame) and game.bid and game.bid > value:
        base = base_of(game, rules)
        amount = base * multiplier_for(game.bid, base)
    won = game.made and amount == value
    loss_counts_once = rules.hand_loss_single and is_hand(game)
    loss_doubled = not won and not loss_counts_once
    return Score(value, amount, won, factors, loss_doubled=loss_doubled)


def _score_ramsch(game: AnyRamsch, rules: HouseRules, factors: tuple[Factor, ...]) -> Score:
    factors = _doubling("geschoben", game.pushes) + factors
    if isinstance(game, Durchmarsch):
        return Score(value=rules.durchmarsch, amount=rules.durchmarsch, won=True, factors=factors)
    if game.jungfrau:
        factors = _doubling("Jungfrau", 1) + factors
    if isinstance(game, RamschWon):
        value = rules.ramsch_winner
        return Score(value=value, amount=value, won=True, factors=factors, shared_by=game.winners)
    all_are_level = game.losers == PLAYERS_IN_A_DEAL
    value = 0 if all_are_level else game.augen
    shared_by = game.losers if rules.ramsch_tie_shared else 1
    return Score(value=value, amount=value, won=False, factors=factors, cap=rules.ramsch_cap, shared_by=shared_by)


def _doubling(name: str, count: int) -> tuple[Factor, ...]:
    """The factor that doubles `count` times, or no factor if the count is 0."""
    return (Factor(name, 2**count),) if count else ()
