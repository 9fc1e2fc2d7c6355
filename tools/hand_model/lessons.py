"""Random deals with varied discards, solved with open cards: `python -m tools.hand_model.lessons FOLDER`."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tools.hand_model.solver import GRAND, NULL, mask, position, solve

GAMES = {"suit": (0, 44_000), "grand": (GRAND, 32_000), "null": (NULL, 40_000)}
_DISCARDS_PER_DEAL = 3
_NULL_HEIGHT = (4, 7, 3, 6, 5, 2, 1, 0)


def _worth_a_lesson(game: int, twelve: list[int]) -> float:
    """Mostly hands that somebody might play, and enough hopeless ones to learn that they are."""
    buben, aces, tens = (sum(card % 8 == rank for card in twelve) for rank in range(3))
    if game == GRAND:
        return min(1, 0.45 ** (9.5 - 2 * buben - 1.5 * aces - 0.6 * tens))
    return min(1, 0.45 ** (8 - buben * 1.3 - sum(0 < card < 8 for card in twelve) - 0.7 * aces))


def _low_cards(chance: random.Random) -> list[int]:
    """From any hand to a safe Null."""
    pull = chance.uniform(0, 0.3)
    return sorted(range(32), key=lambda card: chance.random() + pull * _NULL_HEIGHT[card % 8] ** 0.8)[:12]


def _discard(game: int, twelve: list[int], chance: random.Random) -> list[int]:
    """Half-way sensible, and now and then any two, as in a Hand game."""
    if chance.random() < 0.15:
        return chance.sample(twelve, 2)
    left, chosen = list(twelve), []
    for _ in range(2):
        side = [card for card in left if card % 8 and card // 8 != game]
        weights = [
            2.5 ** _NULL_HEIGHT[card % 8]
            if game == NULL
            else (1, 0.5, 2, 1.2, 1.2, 0.8, 0.8, 0.8)[card % 8] / sum(other // 8 == card // 8 for other in side)
            if card in side
            else 0.005
            for card in left
        ]
        chosen.append(left.pop(chance.choices(range(len(left)), weights)[0]))
    return chosen


def _lessons(game: int, deals: int) -> Iterator[tuple[int, list[int], list[int], list[int]]]:
    chance = random.Random(game)
    while deals:
        twelve = _low_cards(chance) if game == NULL else chance.sample(range(32), 12)
        if game == NULL or chance.random() < _worth_a_lesson(game, twelve):
            deals, seat = deals - 1, chance.randrange(3)
            others = chance.sample([card for card in range(32) if card not in twelve], 20)
            yield from ((seat, twelve, _discard(game, twelve, chance), others) for _ in range(_DISCARDS_PER_DEAL))


if __name__ == "__main__":
    for name, (game, deals) in GAMES.items():
        lessons = list(_lessons(game, deals))
        won = solve([position(game, *lesson) for lesson in lessons])
        rows = [(seat, mask(twelve) - mask(discard), mask(discard)) for seat, twelve, discard, _ in lessons]
        np.save(Path(sys.argv[1], name), np.column_stack([rows, won]))
        print(f"{name}: {np.mean(won):.0%} of {len(won)} won", flush=True)
