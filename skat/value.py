"""A game's value and its points. Both list their steps, so the working shown is the calculation itself."""

from dataclasses import dataclass
from enum import StrEnum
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
    Ramsch,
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


class Factor(NamedTuple):
    name: str
    times: int


@dataclass(frozen=True, slots=True)
class Score:
    """`value` is the game's own; `amount` is what gets doubled, which is more if the game was overbid."""

    value: int
    amount: int
    won: bool
    factors: tuple[Factor, ...] = ()
    cap: int = 0
    loss_doubled: bool = False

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

    @property
    def points(self) -> int:
        size = min(self.uncapped, self.cap) if self.cap else self.uncapped
        return size if self.won else -size


def base_value(trump: Trump, rules: HouseRules) -> int:
    return _SUIT_BASES.get(trump, rules.grand_base)


def steps(game: TrumpGame) -> list[Step]:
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
        Step.OUVERT: game.level >= Level.OUVERT,
    }
    return [step for step, counts in counted.items() if counts]


def multiplier(game: TrumpGame) -> int:
    return abs(game.spitzen) + len(steps(game))


def game_value(game: Declared, rules: HouseRules) -> int:
    return game.value if isinstance(game, NullGame) else base_value(game.trump, rules) * multiplier(game)


def multiplier_for(bid: int, trump: Trump, rules: HouseRules) -> int:
    """The smallest multiplier that reaches the bid."""
    return max(2, -(-bid // base_value(trump, rules)))


def score(game: Game, rules: HouseRules, bock_rounds: int = 0) -> Score:
    """The entry for a game played during that many Bock rounds."""
    if isinstance(game, Passed):
        return Score(0, 0, won=False)
    if isinstance(game, BarePoints):
        return Score(abs(game.points), abs(game.points), won=game.points > 0)
    bock = _doubling("Bock", max(bock_rounds, game.bock))
    if isinstance(game, Durchmarsch):
        factors = _doubling("geschoben", game.pushes) + bock
        return Score(rules.durchmarsch, rules.durchmarsch, True, factors)
    if isinstance(game, Ramsch):
        augen = 0 if game.losers == 3 else game.augen
        factors = _doubling("Jungfrau", game.jungfrau) + _doubling("geschoben", game.pushes) + bock
        return Score(augen, augen, False, factors, rules.ramsch_cap)
    return _score_declared(game, rules, bock)


def _score_declared(game: Declared, rules: HouseRules, bock: tuple[Factor, ...]) -> Score:
    value = amount = game_value(game, rules)
    if isinstance(game, TrumpGame) and game.bid and game.bid > value:
        amount = base_value(game.trump, rules) * multiplier_for(game.bid, game.trump, rules)
    won = game.made and amount == value
    hand = game.hand if isinstance(game, NullGame) else game.level >= Level.HAND
    factors = _doubling(game.call.name.capitalize(), game.call) + bock
    return Score(value, amount, won, factors, loss_doubled=not won and not (hand and rules.hand_loss_single))


def _doubling(name: str, count: int) -> tuple[Factor, ...]:
    return (Factor(name, 2**count),) if count else ()
