"""The chance of winning with ten cards beside a known skat. docs/hand-strength.md has method and figures.

The model is a small network with one hidden layer. Each feature of a hand picks a row from a table of weights, and the
sum of those rows is the hidden layer. There is a network for each `kind` of game: "suit", "grand" and "null".

Cards come as bit masks, with bit n for `DECK[n]`: a byte per suit, whose lowest bit is the Bube. `kept` are the ten
cards in the hand, and `away` the two in the skat. Both are arrays, so that many hands are judged at once.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skat.auction import Seat
from skat.cards import DECK, Card, Rank, Suit, Trump

Array = NDArray[Any]
# The slope and the shift that lead from the log-odds with open cards to those in real games.
CALIBRATION = 0.51, 1.55

# The table of weights has three parts of equal size.
ROWS_PER_PART = 1100
_TRUMP_SUIT_PART = 0
_SIDE_SUIT_PART = 1
_BUBEN_PART = 2

_BITS_PER_SUIT = len(Rank)
_WHOLE_SUIT = 0b1111_1111
_SUIT_WITHOUT_BUBE = 0b1111_1110

# A holding is the byte of one suit. These arrays are indexed by it.
_HOLDINGS = 2**_BITS_PER_SUIT
_LENGTH = np.array([holding.bit_count() for holding in range(_HOLDINGS)])
_FITS_IN_SKAT = _LENGTH <= 2
_DISCARD_NUMBER = np.cumsum(_FITS_IN_SKAT) - 1
# The holdings that can lie in the skat, in the order of their numbers.
_DISCARDS = np.flatnonzero(_FITS_IN_SKAT)

# How many values the features can take.
_SEATS = len(Seat)
_ASS_AND_ZEHN_VALUES = 4
_KEPT_SHAPES = 9 * _ASS_AND_ZEHN_VALUES  # 0 to 8 cards
_AWAY_SHAPES = 3 * _ASS_AND_ZEHN_VALUES  # 0 to 2 cards
_SETS_OF_BUBEN = 2 ** len(Suit)


class _Feature(NamedTuple):
    """Something that the model sees in each hand, as a number from 0 up to below `size`."""

    values: Any
    size: int


class _Weights(NamedTuple):
    tables: Array  # indexed by part, row and hidden unit
    output: Array


def mask(cards: Iterable[Card]) -> int:
    """The cards as a bit mask, with bit n for `DECK[n]`."""
    return sum(1 << DECK.index(card) for card in cards)


def _bit(cards: Array, position: int) -> Array:
    return (cards >> position) & 1


def _shape(holding: Array) -> Array:
    """One number for a holding's length and for which of Ass and Zehn it has."""
    ass_and_zehn = (holding >> 1) & 0b11
    return np.asarray(_LENGTH[holding] * _ASS_AND_ZEHN_VALUES + ass_and_zehn)


def _buben(cards: Array) -> Any:
    """The Buben among the cards, as a mask with one bit per suit."""
    return sum(_bit(cards, _BITS_PER_SUIT * suit) << suit for suit in range(len(Suit)))


def _rows(features: list[_Feature]) -> list[Array]:
    """The row that each feature picks. The features have their rows one behind the other in a table of weights."""
    rows = []
    first_row = 0
    for feature in features:
        rows.append(first_row + feature.values)
        first_row += feature.size
    return rows


def suit_rows(kept: Array, away: Array, seat: Any) -> list[Array]:
    """The rows of weights for what is kept and put away of one suit."""
    kept_shape = _shape(kept)
    features = [
        _Feature(kept, _HOLDINGS),
        _Feature(_DISCARD_NUMBER[away], len(_DISCARDS)),
        _Feature(kept_shape * _AWAY_SHAPES + _shape(away), _KEPT_SHAPES * _AWAY_SHAPES),
        _Feature(kept_shape * _SEATS + seat, _KEPT_SHAPES * _SEATS),
    ]
    for rank in range(_BITS_PER_SUIT):
        whereabouts = _bit(kept, rank) + 2 * _bit(away, rank)
        features.append(_Feature(whereabouts, size=4))
    return _rows(features)


def buben_rows(kept: Array, away: Array, seat: Any) -> list[Array]:
    """The rows of weights for the Buben that are kept and put away."""
    kept_buben = _buben(kept)
    features = [
        _Feature(kept_buben * _SEATS + seat, _SETS_OF_BUBEN * _SEATS),
        _Feature(_buben(away), _SETS_OF_BUBEN),
        _Feature(kept_buben, _SETS_OF_BUBEN),
    ]
    return _rows(features)


def suit_of(cards: Array, suit: int, kind: str) -> Array:
    """The holding in the suit of that number. Only in a Null does the Bube belong to its suit."""
    ranks = _WHOLE_SUIT if kind == "null" else _SUIT_WITHOUT_BUBE
    return (cards >> (_BITS_PER_SUIT * suit)) & ranks


@cache
def _weights(kind: str) -> _Weights:
    with (files("skat.advice") / "weights.npz").open("rb") as file:
        stored = np.load(file)
        return _Weights(tables=stored[kind].astype(np.float32), output=stored[f"{kind}_output"])


@cache
def _suit_table(kind: str, part: int, seat: int) -> Array:
    """The summed weights for everything that can be kept and put away of one suit, by holding and then by discard."""
    kept, away = np.meshgrid(np.arange(_HOLDINGS), _DISCARDS, indexing="ij")
    table = _weights(kind).tables[part]
    return np.asarray(sum(table[rows] for rows in suit_rows(kept.ravel(), away.ravel(), seat)))


def _kind_of_game(trump: Trump | None) -> str:
    if trump is None:
        return "null"
    return "grand" if trump is Trump.GRAND else "suit"


def open_card_odds(trump: Trump | None, kept: Array, away: Array, seat: Seat) -> Array:
    """The log-odds of winning if all cards lay open. Without a trump, it is a Null."""
    kind = _kind_of_game(trump)
    weights = _weights(kind)
    seat_number = list(Seat).index(seat)
    buben_table = weights.tables[_BUBEN_PART]
    hidden = sum(buben_table.take(rows, axis=0) for rows in buben_rows(kept, away, seat_number))
    for number, suit in enumerate(Suit):
        is_trump_suit = trump is not None and suit is trump.suit
        part = _TRUMP_SUIT_PART if is_trump_suit else _SIDE_SUIT_PART
        holding = suit_of(kept, number, kind)
        discard = _DISCARD_NUMBER[suit_of(away, number, kind)]
        hidden += _suit_table(kind, part, seat_number).take(holding * len(_DISCARDS) + discard, axis=0)
    return np.asarray(activated(hidden) @ weights.output)


def activated(hidden: Any) -> Array:
    """Cuts the hidden units off at zero.

    The first unit stays linear, so that the others need only learn what a plain sum of weights misses.
    """
    units: Array = np.maximum(hidden, 0)
    units[..., 0] = hidden[..., 0]
    return units


def chance(odds: Array, open_cards: bool = False) -> Array:
    """Turns log-odds into a chance of winning. It is higher in a real game, where the opponents see no cards."""
    if not open_cards:
        slope, shift = CALIBRATION
        odds = slope * odds + shift
    return np.asarray(1 / (1 + np.exp(-odds)))
