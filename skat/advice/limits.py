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
    """`risk` is the share of skats that shorten the Spitzen."""

    trump: Trump
    spitzen: int
    with_skat: int
    hand: int
    risk: Fraction


def possible_skats(cards: Collection[Card]) -> list[tuple[Card, Card]]:
    return list(combinations([card for card in DECK if card not in cards], 2))


def limits(cards: Collection[Card], rules: HouseRules) -> list[Limit]:
    twelves = [{*cards, *skat} for skat in possible_skats(cards)]
    found = []
    for trump in Trump:
        spitzen = count_spitzen(cards, trump)
        spoiled = sum(abs(count_spitzen(twelve, trump)) < abs(spitzen) for twelve in twelves)
        with_skat, hand = (game_value(TrumpGame(trump, spitzen, lv), rules) for lv in (Level.WITH_SKAT, Level.HAND))
        found.append(Limit(trump, spitzen, with_skat, hand, Fraction(spoiled, len(twelves))))
    return found
