"""Null: which suits are safe, and where the gaps are."""

from collections.abc import Collection

from skat.cards import Card, Rank, Suit

_LOW_TO_HIGH = (Rank.SIEBEN, Rank.ACHT, Rank.NEUN, Rank.ZEHN, Rank.BUBE, Rank.DAME, Rank.KOENIG, Rank.ASS)


def gaps(cards: Collection[Card]) -> list[Card]:
    """The cards that can be forced to take a trick.

    In each suit, the lowest card is safe if it is the 7, the second up to the 9, the third up to the Bube, and the
    fourth up to the König.
    """
    unsafe = []
    for suit in Suit:
        held = [rank for rank in _LOW_TO_HIGH if Card(suit, rank) in cards]
        for lower_cards_held, rank in enumerate(held):
            if _LOW_TO_HIGH.index(rank) > 2 * lower_cards_held:
                unsafe.append(Card(suit, rank))
    return unsafe
