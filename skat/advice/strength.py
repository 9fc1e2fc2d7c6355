"""How strong a hand is in a suit game or Grand. An estimate: docs/hand-strength.md has method and figures."""

from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from math import exp
from typing import NamedTuple

from skat.advice.features import (
    Features,
    Holding,
    TrumpPart,
    discard_features,
    side_features,
    split_hand,
    trump_features,
)
from skat.advice.weights import WEIGHTS
from skat.auction import Seat
from skat.cards import Card, Rank, Suit, Trump


class Band(IntEnum):
    WEAK = 0
    RISKY = 1
    PLAYABLE = 2
    STRONG = 3


# A loss counts double, so a game pays from two wins in three.
_BAND_FROM = {Band.RISKY: 0.5, Band.PLAYABLE: 2 / 3, Band.STRONG: 0.88}
# xskat hardly plays a Grand with fewer top cards than this beside 0 to 4 Buben. The fit has seen no
# weaker ones and would overrate them, so each missing card is charged by judgement.
_GRAND_NEEDS = (7, 6, 4, 2, 1)
_PER_MISSING_TOP_CARD = 1.2
_ADDED_TO_A_LOSER = 4


class Plan(NamedTuple):
    """`strength` runs from 0 to 1. It orders hands, but is no chance of winning among people."""

    strength: float
    trump: Trump
    discard: tuple[Card, ...]


def band(strength: float) -> Band:
    return max((each for each, least in _BAND_FROM.items() if strength >= least), default=Band.WEAK)


def _weigh(features: Features) -> float:
    return sum(WEIGHTS.get(name, 0) * amount for name, amount in features.items())


@lru_cache(maxsize=2048)
def _trump_score(part: TrumpPart) -> float:
    return _weigh(trump_features(part))


@lru_cache(maxsize=2304)
def _side_score(holding: Holding, kind: str, length: str, seat: Seat) -> float:
    return _weigh(side_features(holding, kind, length, seat))


@lru_cache(maxsize=64)
def _discard_score(augen: int, kind: str) -> float:
    return _weigh(discard_features(augen, kind))


def _augen(rank: Rank) -> int:
    return Card(Suit.KREUZ, rank).augen


def _strength(score: float) -> float:
    return 1 / (1 + exp(-score))


def _score(part: TrumpPart, sides: dict[Suit, Holding]) -> float:
    kind, length = part.kind, part.length
    return _trump_score(part) + sum(_side_score(holding, kind, length, part.seat) for holding in sides.values())


def _top_cards(holding: Holding) -> int:
    """The Ass, the Zehn behind it, and the length that they bring home."""
    if Rank.ASS not in holding:
        return 0
    leading = 1 + (Rank.ZEHN in holding)
    return leading + max(0, len(holding) - 5 + leading)


def _grand_charge(part: TrumpPart, sides: dict[Suit, Holding]) -> float:
    missing = _GRAND_NEEDS[part.trumps] - sum(map(_top_cards, sides.values())) if part.grand else 0
    return _PER_MISSING_TOP_CARD * max(0, missing)


def strength_after_discard(kept: Collection[Card], discard: Collection[Card], trump: Trump, seat: Seat) -> float:
    part, sides = split_hand(kept, trump, seat)
    charge = _grand_charge(*split_hand([*kept, *discard], trump, seat))
    return _strength(_score(part, sides) + _discard_score(sum(card.augen for card in discard), part.kind) - charge)


def _exposure(holding: Holding, grand: bool) -> float:
    """Roughly the Augen that a side suit stands to lose: its losing cards, and what the opponents add to each."""
    ranks = [rank for rank in Rank if rank in holding]
    losers = ranks[_top_cards(holding) :]
    guarded_ten = Rank.ZEHN in losers and len(holding) > 1
    at_stake = sum(_augen(rank) + _ADDED_TO_A_LOSER for rank in losers) - 8 * guarded_ten
    return at_stake - 5 * _top_cards(holding) - (0 if holding else 2 if grand else 4)


@lru_cache(maxsize=512)
def _best_to_drop(holding: Holding, count: int, grand: bool) -> tuple[float, tuple[Rank, ...]]:
    """What putting away that many cards of one side suit saves, and which."""
    return max(
        (_exposure(holding, grand) - _exposure(holding - set(ranks), grand) + sum(map(_augen, ranks)) / 10, ranks)
        for ranks in combinations([rank for rank in Rank if rank in holding], count)
    )


def best_plan(twelve: Collection[Card], trump: Trump, seat: Seat) -> Plan:
    """The discard follows a rule of thumb, as the fit has seen only good ones and cannot tell the bad."""
    part, sides = split_hand(twelve, trump, seat)
    singles = [(*_best_to_drop(holding, 1, part.grand), suit) for suit, holding in sides.items() if holding]
    options = [[(*_best_to_drop(holding, 2, part.grand), suit)] for suit, holding in sides.items() if len(holding) > 1]
    options += [sorted(singles)[-2:]] if len(singles) > 1 else []
    if not options:
        discard = tuple(sorted(twelve, key=lambda c: (c.rank is Rank.BUBE, c.suit is trump.suit, c.augen))[:2])
        return Plan(strength_after_discard(set(twelve) - set(discard), discard, trump, seat), trump, discard)
    best = max(options, key=lambda option: sum(saved for saved, _, _ in option))
    discard = tuple(Card(suit, rank) for _, ranks, suit in best for rank in ranks)
    kept = sides | {suit: sides[suit] - set(ranks) for _, ranks, suit in best}
    score = _score(part, kept) + _discard_score(sum(card.augen for card in discard), part.kind)
    return Plan(_strength(score - _grand_charge(part, sides)), trump, discard)
