"""A game's value and its points. Both list their steps, so the working shown is the calculation itself."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from skat.cards import Trump
from skat.games import (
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
    promised_margin,
)
from skat.rules import HouseRules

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
    name: str
    times: int


@dataclass(frozen=True)
class Score:
    """`value` is the game's own; `amount` is what gets doubled, which is more if the game was overbid."""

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
        """By Kontra, Bock and the like, apart from that of a loss."""
        return prod(factor.times for factor in self.factors)

    @property
    def uncapped(self) -> int:
        return self.amount * self.doubling * (2 if self.loss_doubled else 1)

    @cached_property
    def points(self) -> int:
        size = min(self.uncapped, self.cap) if self.cap else self.uncapped
        share = (2 * size + self.shared_by) // (2 * self.shared_by)  # half a point is rounded up
        return share if self.won else -share


def base_value(trump: Trump, rules: HouseRules) -> int:
    return _SUIT_BASES.get(trump, rules.grand_base)


def _is_old_grand_ouvert(game: TrumpGame, rules: HouseRules) -> bool:
    return bool(rules.grand_ouvert_base) and game.trump is Trump.GRAND and game.level is Level.OUVERT


def base_of(game: TrumpGame, rules: HouseRules) -> int:
    return rules.grand_ouvert_base if _is_old_grand_ouvert(game, rules) else base_value(game.trump, rules)


def most_spitzen(trump: Trump, rules: HouseRules) -> int:
    return rules.most_spitzen or trump.most_spitzen


def counted_spitzen(spitzen: int, trump: Trump, rules: HouseRules) -> int:
    return max(-most_spitzen(trump, rules), min(most_spitzen(trump, rules), spitzen))


def steps(game: TrumpGame, rules: HouseRules) -> list[Step]:
    promised = promised_margin(game.level)
    # A missed announcement is lost at the announced level, whatever else happened.
    margin = promised if promised and not game.made else max(promised, game.margin)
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
    return game.value if isinstance(game, NullGame) else base_of(game, rules) * multiplier(game, rules)


def multiplier_for(bid: int, base: int) -> int:
    """The smallest multiplier that reaches the bid."""
    return max(2, -(-bid // base))


@lru_cache(maxsize=1024)  # the same few games come up again and again
def score(game: Game, rules: HouseRules, bock_rounds: int = 0) -> Score:
    """The entry for a game played during that many Bock rounds."""
    if isinstance(game, Passed):
        return Score(0, 0, won=False)
    if isinstance(game, BarePoints):
        return Score(abs(game.points), abs(game.points), won=game.points > 0)
    called = _doubling(game.call.name.capitalize(), game.call) + _doubling("Bock", max(bock_rounds, game.bock))
    if isinstance(game, Declared):
        return _score_declared(game, rules, called)
    factors = _doubling("geschoben", game.pushes) + called
    if isinstance(game, Durchmarsch):
        return Score(rules.durchmarsch, rules.durchmarsch, True, factors)
    factors = _doubling("Jungfrau", game.jungfrau) + factors
    if isinstance(game, RamschWon):
        return Score(rules.ramsch_winner, rules.ramsch_winner, True, factors, shared_by=game.winners)
    augen = 0 if game.losers == 3 else game.augen
    return Score(
        augen, augen, False, factors, rules.ramsch_cap, shared_by=game.losers if rules.ramsch_tie_shared else 1
    )


def _score_declared(game: Declared, rules: HouseRules, factors: tuple[Factor, ...]) -> Score:
    value = amount = game_value(game, rules)
    if isinstance(game, TrumpGame) and game.bid and game.bid > value:
        amount = base_of(game, rules) * multiplier_for(game.bid, base_of(game, rules))
    won = game.made and amount == value
    hand = game.hand if isinstance(game, NullGame) else game.level >= Level.HAND
    return Score(value, amount, won, factors, loss_doubled=not won and not (hand and rules.hand_loss_single))


def _doubling(name: str, count: int) -> tuple[Factor, ...]:
    return (Factor(name, 2**count),) if count else ()
