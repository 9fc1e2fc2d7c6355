import random
import shutil

import pytest

from skat.cards import DECK, Rank, Suit, Trump, trumps
from tools.hand_model.solver import GRAND, NULL, Position, mask, solve

NULL_ORDER = ["A", "K", "D", "B", "10", "9", "8", "7"]


def best_result(game, hands, player, table=()):
    """Plain minimax: the declarer's Augen, or in a Null the negative of his tricks."""
    top = () if game == NULL else trumps(Trump.GRAND if game == GRAND else Trump[list(Suit)[game].name])

    def suit(card):
        return "trump" if card in top else card.suit

    def height(card):
        order = NULL_ORDER if game == NULL else list(Rank)
        return top.index(card) if card in top else 20 + order.index(card.rank) if suit(card) == suit(table[0]) else 99

    if len(table) == 3:
        taker = (player + table.index(min(table, key=height))) % 3
        gain = 0 if taker else -1 if game == NULL else sum(card.augen for card in table)
        return gain + (best_result(game, hands, taker) if hands[0] else 0)
    playable = [card for card in hands[player] if table and suit(card) == suit(table[0])] or hands[player]
    return (min if player else max)(
        best_result(game, [[c for c in hand if c != card] for hand in hands], (player + 1) % 3, (*table, card))
        for card in playable
    )


@pytest.mark.skipif(not shutil.which("c++"), reason="the solver needs a C++ compiler")
def test_the_solver_agrees_with_brute_force_on_short_endings():
    chance, positions, expected = random.Random(1), [], []
    for _ in range(40):
        game, leader, cards = chance.randrange(6), chance.randrange(3), chance.sample(range(32), 13)
        for own in (cards[:4], cards[1:5]):  # the second meets what the solver remembers of the first
            hands = own, cards[5:9], cards[9:]
            best = best_result(game, [[DECK[card] for card in hand] for hand in hands], leader)
            positions += [Position(game, leader, *map(mask, hands), needed) for needed in (best + 1, best)]
            expected += [best == 0] * 2 if game == NULL else [False, True]
    assert solve(positions) == expected
