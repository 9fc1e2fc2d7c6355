"""What the rules allow with ten cards, counted exactly over the 231 possible skats."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from skat.cards import DECK, Card, Trump, count_spitzen
from skat.games import Level, TrumpGame
from skat.rules import HouseRules
from skat.value import game_value


@dataclass(frozen=True)
class Limit:
    """What ten cards are worth with one trump: `with_skat` if the skat is taken up, and `hand` if it is not.

    `risk` is the share of skats that shorten the Spitzen.
    """

    trump: Trump
    spitzen: int
    with_skat: int
    hand: int
    risk: Fraction


def possible_skats(cards: Collection[Card]) -> list[tuple[Card, Card]]:
    return list(combinations([card for card in DECK if card not in cards], 2))


def limits(cards: Collection[Card], rules: HouseRules) -> list[Limit]:
    """What the ten cards are worth with each trump."""
    twelves = [{*cards, *skat} for skat in possible_skats(cards)]
    return [_limit(trump, cards, twelves, rules) for trump in Trump]


def _limit(trump: Trump, cards: Collection[Card], twelves: list[set[Card]], rules: HouseRules) -> Limit:
    spitzen = count_spitzen(cards, trump)
    shortened = sum(abs(count_spitzen(twelve, trump)) < abs(spitzen) for twelve in twelves)
    return Limit(
        trump,
        spitzen,
        with_skat=game_value(TrumpGame(trump, spitzen, Level.WITH_SKAT), rules),
        hand=game_value(TrumpGame(trump, spitzen, Level.HAND), rules),
        risk=Fraction(shortened, len(twelves)),
    )
