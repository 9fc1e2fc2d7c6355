"""The chance of winning with ten cards beside a known skat. docs/hand-strength.md has method and figures.

Cards come as bit masks, with bit n for `DECK[n]`: a byte per suit, whose lowest bit is the Bube.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skat.auction import Seat
from skat.cards import DECK, Card, Suit, Trump

Array = NDArray[Any]
# From the log-odds with open cards to those in real games.
CALIBRATION = 0.51, 1.55

_COUNT = np.array([byte.bit_count() for byte in range(256)])
_DISCARDS = np.flatnonzero(_COUNT <= 2)
_DISCARD_NUMBER = np.cumsum(_COUNT <= 2) - 1
ROWS_PER_PART = 1100


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << DECK.index(card) for card in cards)


def _rows(*features: tuple[Any, int]) -> list[Array]:
    """Each feature with its number of values gets rows of its own in a table of weights."""
    starts = np.cumsum([0, *(size for _, size in features)])
    return [start + values for start, (values, _) in zip(starts, features, strict=False)]


def suit_rows(kept: Array, away: Array, seat: Any) -> list[Array]:
    shape = _COUNT[kept] * 4 + (kept >> 1 & 3)  # length, Ass and Zehn
    return _rows(
        (kept, 256),
        (_DISCARD_NUMBER[away], 37),
        (shape * 12 + _COUNT[away] * 4 + (away >> 1 & 3), 432),
        (shape * 3 + seat, 108),
        *(((kept >> rank & 1) + 2 * (away >> rank & 1), 4) for rank in range(8)),
    )


def buben_rows(kept: Array, away: Array, seat: Any) -> list[Array]:
    held, gone = (sum((cards >> 8 * suit & 1) << suit for suit in range(4)) for cards in (kept, away))
    return _rows((held * 3 + seat, 48), (gone, 16), (held, 16))


def suit_of(cards: Array, suit: int, kind: str) -> Array:
    return cards >> 8 * suit & (255 if kind == "null" else 254)


@cache
def _weights(kind: str) -> tuple[Array, Array]:
    """The tables for the trump suit, for the other suits and for the Buben; and the output layer."""
    with (files("skat.advice") / "weights.npz").open("rb") as file:
        stored = np.load(file)
        return stored[kind].astype(np.float32), stored[f"{kind}_output"]


@cache
def _suit_table(kind: str, part: int, seat: int) -> Array:
    """The summed weights for everything that can be kept and put away of one suit."""
    kept, away = np.meshgrid(np.arange(256), _DISCARDS, indexing="ij")
    return np.asarray(sum(_weights(kind)[0][part][rows] for rows in suit_rows(kept.ravel(), away.ravel(), seat)))


def open_card_odds(trump: Trump | None, kept: Array, away: Array, seat: Seat) -> Array:
    """The log-odds of winning if all cards lay open. Without a trump, it is a Null."""
    kind = "null" if trump is None else "grand" if trump is Trump.GRAND else "suit"
    (tables, output), place = _weights(kind), list(Seat).index(seat)
    hidden = sum(tables[2].take(rows, axis=0) for rows in buben_rows(kept, away, place))
    for number, suit in enumerate(Suit):
        rows = suit_of(kept, number, kind) * len(_DISCARDS) + _DISCARD_NUMBER[suit_of(away, number, kind)]
        hidden += _suit_table(kind, int(trump is None or suit is not trump.suit), place).take(rows, axis=0)
    return np.asarray(activated(hidden) @ output)


def activated(hidden: Any) -> Array:
    """The first unit stays linear, so that the others need only learn what a plain sum of weights misses."""
    units: Array = np.maximum(hidden, 0)
    units[..., 0] = hidden[..., 0]
    return units


def chance(odds: Array, open_cards: bool = False) -> Array:
    """Opponents who do not see the cards defend worse."""
    slope, shift = (1, 0) if open_cards else CALIBRATION
    return np.asarray(1 / (1 + np.exp(-(slope * odds + shift))))
