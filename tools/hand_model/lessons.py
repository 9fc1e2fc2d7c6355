"""Random deals with varied discards, solved with open cards: `python -m tools.hand_model.lessons FOLDER`.

A card is its place in `DECK`: eight times its suit, plus its rank in the order B A 10 K D 9 8 7.
"""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.hand_model.solver import ALL_CARDS, GRAND, KREUZ, NULL, mask, position, solve

# For each kind of game, the solver's number for it and how many deals are solved.
GAMES = {"suit": (KREUZ, 44_000), "grand": (GRAND, 32_000), "null": (NULL, 40_000)}
_DISCARDS_PER_DEAL = 3
_SHARE_OF_BLIND_DISCARDS = 0.15
_BUBE, _ASS, _ZEHN = range(3)
# Both by rank.
_NULL_HEIGHT = (4, 7, 3, 6, 5, 2, 1, 0)
_URGE_TO_DISCARD = (1, 0.5, 2, 1.2, 1.2, 0.8, 0.8, 0.8)
_URGE_TO_DISCARD_TRUMP = 0.005


class Lesson(NamedTuple):
    seat: int
    twelve: list[int]
    discard: list[int]
    others: list[int]  # the twenty cards of the opponents


def _rank(card: int) -> int:
    return card % 8


def _suit(card: int) -> int:
    return card // 8


def _chance_of_a_lesson(game: int, twelve: list[int]) -> float:
    """Favours hands that somebody might play, and keeps enough hopeless ones to learn that they are."""
    ranks = [_rank(card) for card in twelve]
    buben = ranks.count(_BUBE)
    aces = ranks.count(_ASS)
    if game == GRAND:
        weakness = 9.5 - 2 * buben - 1.5 * aces - 0.6 * ranks.count(_ZEHN)
    else:
        other_trumps = sum(_suit(card) == game and _rank(card) != _BUBE for card in twelve)
        weakness = 8 - buben * 1.3 - other_trumps - 0.7 * aces
    return min(1, 0.45**weakness)


def _low_cards(chance: random.Random) -> list[int]:
    """Deals twelve cards that are anything from a random hand to a safe Null."""
    pull = chance.uniform(0, 0.3)
    low_ones_first = sorted(ALL_CARDS, key=lambda card: chance.random() + pull * _NULL_HEIGHT[_rank(card)] ** 0.8)
    return low_ones_first[:12]


def _playable_twelve(game: int, chance: random.Random) -> list[int]:
    if game == NULL:
        return _low_cards(chance)
    while True:
        twelve = chance.sample(ALL_CARDS, 12)
        if chance.random() < _chance_of_a_lesson(game, twelve):
            return twelve


def _urge_to_discard(game: int, card: int, hand: list[int]) -> float:
    """Is high for a high card in Null, and otherwise for a card of a short side suit."""
    if game == NULL:
        return 2.5 ** _NULL_HEIGHT[_rank(card)]
    if _rank(card) == _BUBE or _suit(card) == game:
        return _URGE_TO_DISCARD_TRUMP
    suit_length = sum(_suit(other) == _suit(card) and _rank(other) != _BUBE for other in hand)
    return _URGE_TO_DISCARD[_rank(card)] / suit_length


def _discard(game: int, twelve: list[int], chance: random.Random) -> list[int]:
    """Picks two half-way sensible cards, and now and then any two, as in a Hand game."""
    if chance.random() < _SHARE_OF_BLIND_DISCARDS:
        return chance.sample(twelve, 2)
    hand = list(twelve)
    discard = []
    for _ in range(2):
        weights = [_urge_to_discard(game, card, hand) for card in hand]
        [chosen] = chance.choices(hand, weights)
        hand.remove(chosen)
        discard.append(chosen)
    return discard


def _lessons(game: int, deals: int) -> Iterator[Lesson]:
    chance = random.Random(game)
    for _ in range(deals):
        twelve = _playable_twelve(game, chance)
        seat = chance.randrange(3)
        others = chance.sample([card for card in ALL_CARDS if card not in twelve], 20)
        for _ in range(_DISCARDS_PER_DEAL):
            yield Lesson(seat, twelve, _discard(game, twelve, chance), others)


def main(folder: Path) -> None:
    """Writes a file for each kind of game, with the columns seat, kept cards, discarded cards and won."""
    for kind, (game, deals) in GAMES.items():
        lessons = list(_lessons(game, deals))
        won = solve([position(game, *lesson) for lesson in lessons])
        rows = []
        for lesson in lessons:
            discarded = mask(lesson.discard)
            rows.append((lesson.seat, mask(lesson.twelve) - discarded, discarded))
        np.save(folder / kind, np.column_stack([rows, won]))
        print(f"{kind}: {np.mean(won):.0%} of {len(won)} won", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
