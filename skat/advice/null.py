"""Null: which suits are safe, and where the gaps are. This is counted, not fitted."""

from collections.abc import Collection
from itertools import combinations

from skat.cards import Card, Rank, Suit

_LOW_TO_HIGH = (Rank.SIEBEN, Rank.ACHT, Rank.NEUN, Rank.ZEHN, Rank.BUBE, Rank.DAME, Rank.KOENIG, Rank.ASS)


def _excess(cards: Collection[Card]) -> dict[Card, int]:
    """How far each card lies above the 7, 9, Bube, König line, on or below which it can always duck."""
    excess: dict[Card, int] = {}
    for suit in Suit:
        held = [(height, Card(suit, rank)) for height, rank in enumerate(_LOW_TO_HIGH) if (suit, rank) in cards]
        excess |= {card: height - 2 * place for place, (height, card) in enumerate(held) if height > 2 * place}
    return excess


def gaps(cards: Collection[Card]) -> list[Card]:
    """The cards that the opponents can force to take a trick."""
    return list(_excess(cards))


def danger(cards: Collection[Card]) -> int:
    """0 for a safe hand, 1 for the smallest gap, such as a bare Acht."""
    return sum(_excess(cards).values())


def best_null_discard(twelve: Collection[Card]) -> tuple[Card, ...]:
    highest_first = sorted(twelve, key=lambda card: (-_LOW_TO_HIGH.index(card.rank), card.suit))
    return min(combinations(highest_first, 2), key=lambda discard: danger(set(twelve) - set(discard)))
