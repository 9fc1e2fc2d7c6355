"""The 32 cards, what can be trump, and the Spitzen."""

from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Suit(StrEnum):
    KREUZ = "♣"
    PIK = "♠"
    HERZ = "♥"
    KARO = "♦"


class Rank(StrEnum):
    """The ranks from high to low, as in a suit game."""

    BUBE = "B"
    ASS = "A"
    ZEHN = "10"
    KOENIG = "K"
    DAME = "D"
    NEUN = "9"
    ACHT = "8"
    SIEBEN = "7"


class Trump(StrEnum):
    KARO = "Karo"
    HERZ = "Herz"
    PIK = "Pik"
    KREUZ = "Kreuz"
    GRAND = "Grand"

    @property
    def suit(self) -> Suit | None:
        return Suit.__members__.get(self.name)

    @property
    def most_spitzen(self) -> int:
        return len(trumps(self))


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"

    @property
    def augen(self) -> int:
        return _AUGEN.get(self.rank, 0)


_AUGEN = {Rank.ASS: 11, Rank.ZEHN: 10, Rank.KOENIG: 4, Rank.DAME: 3, Rank.BUBE: 2}
DECK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
BUBEN = tuple(card for card in DECK if card.rank is Rank.BUBE)
ALL_AUGEN = sum(card.augen for card in DECK)
HAND_SIZE = 10
HAND_SIZE_WITH_SKAT = 12


@cache
def trumps(trump: Trump) -> tuple[Card, ...]:
    """The trump cards in their order, from the Kreuz-Bube down."""
    return BUBEN + tuple(card for card in DECK if card.suit is trump.suit and card not in BUBEN)


def count_spitzen(cards: Collection[Card], trump: Trump) -> int:
    """Counts the top trumps that are held or missing in a row: "mit 2" is 2, and "ohne 2" is -2."""
    order = trumps(trump)
    holds_highest = order[0] in cards
    run = 0
    for card in order:
        if (card in cards) != holds_highest:
            break
        run += 1
    return run if holds_highest else -run


def spitzen_words(spitzen: int) -> str:
    return f"mit {spitzen}" if spitzen > 0 else f"ohne {-spitzen}"


def can_be_augen(number: int) -> bool:
    """No card is worth one Auge, so neither side can end with exactly one."""
    return 0 <= number <= ALL_AUGEN and number not in (1, ALL_AUGEN - 1)
