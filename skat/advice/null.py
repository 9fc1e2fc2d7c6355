"""Null: which suits are safe, and where the gaps are."""

from collections.abc import Collection

from skat.cards import Card, Rank, Suit

_LOW_TO_HIGH = (Rank.SIEBEN, Rank.ACHT, Rank.NEUN, Rank.ZEHN, Rank.BUBE, Rank.DAME, Rank.KOENIG, Rank.ASS)


def gaps(cards: Collection[Card]) -> list[Card]:
    """The cards that can be forced to take a trick: those above the line of 7, 9, Bube, König."""
    found = []
    for suit in Suit:
        held = [(height, Card(suit, rank)) for height, rank in enumerate(_LOW_TO_HIGH) if (suit, rank) in cards]
        found += [card for place, (height, card) in enumerate(held) if height > 2 * place]
    return found
