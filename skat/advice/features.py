"""A hand as the strength model sees it: the von Stegen count, and named patterns that correct it.

Each side suit counts on its own, so the best discard can be found suit by suit.
"""

from collections.abc import Iterable
from typing import NamedTuple

from skat.auction import Seat
from skat.cards import Card, Rank, Suit, Trump

Holding = frozenset[Rank]
Features = dict[str, float]
_HONOURS = (Rank.ASS, Rank.ZEHN, Rank.KOENIG)


class TrumpPart(NamedTuple):
    """The Buben by suit, and the other cards of the trump suit."""

    grand: bool
    buben: frozenset[Suit]
    holding: Holding
    seat: Seat

    @property
    def trumps(self) -> int:
        return len(self.buben) + len(self.holding)

    @property
    def kind(self) -> str:
        return "grand" if self.grand else "suit"

    @property
    def length(self) -> str:
        usual = 2 if self.grand else 5
        return "short" if self.trumps < usual else "long" if self.trumps > usual else "usual"


def split_hand(cards: Iterable[Card], trump: Trump, seat: Seat) -> tuple[TrumpPart, dict[Suit, Holding]]:
    """The trumps, and each side suit."""
    buben, suits = set(), {suit: set[Rank]() for suit in Suit}
    for suit, rank in cards:
        if rank is Rank.BUBE:
            buben.add(suit)
        else:
            suits[suit].add(rank)
    sides = {suit: frozenset(ranks) for suit, ranks in suits.items()}
    holding = sides.pop(trump.suit) if trump.suit else frozenset()
    return TrumpPart(trump is Trump.GRAND, frozenset(buben), holding, seat), sides


def _honours(holding: Holding, ranks: tuple[Rank, ...] = _HONOURS) -> str:
    return "".join(rank for rank in ranks if rank in holding) or "-"


def _high_cards(holding: Holding) -> int:
    return len(holding & {Rank.ASS, Rank.ZEHN})


def trump_features(part: TrumpPart) -> Features:
    """Von Stegen: a point per trump, another per Bube, Ass and Zehn, and half for each top Bube after the first."""
    top_run = next((n for n, suit in enumerate(Suit) if suit not in part.buben), len(Suit))
    stegen = part.trumps + len(part.buben) + _high_cards(part.holding) + max(top_run - 1, 0) / 2
    buben = "".join(suit for suit in Suit if suit in part.buben) or "-"
    features = {"stegen": stegen, "base": 1, part.seat: 1, "trumps": part.trumps, f"buben {buben}": 1}
    if part.grand:
        features[f"buben {buben} {part.seat}"] = 1
    else:
        features[f"trumps {part.trumps}"] = 1
        features[f"trumps {part.length} {_honours(part.holding, _HONOURS[:2])}"] = 1
    return {f"{part.kind} {name}": amount for name, amount in features.items()}


def side_features(holding: Holding, kind: str, trump_length: str, seat: Seat) -> Features:
    """Von Stegen: a point per Ass and Zehn, and half a point for a void."""
    shape = f"{_honours(holding, _HONOURS[:2])} {min(len(holding), 4)}"
    features = {
        "stegen": _high_cards(holding) + (not holding) / 2,
        f"side {_honours(holding)} {min(len(holding), 5)}": 1,
        f"side {shape} {trump_length}": 1,
        f"side {shape} {'leading' if seat is Seat.VORHAND else 'following'}": 1,
    }
    return {f"{kind} {name}": amount for name, amount in features.items()}


def discard_features(augen: int, kind: str) -> Features:
    return {f"{kind} augen put away": augen / 10}
