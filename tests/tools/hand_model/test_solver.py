"""The solver in C++ against a plain minimax search."""

import random
import shutil
from functools import cache

import pytest

from skat.cards import DECK, Rank, Suit, Trump, trumps
from tools.hand_model.solver import GRAND, NULL, Position, mask, solve

NULL_ORDER = ["A", "K", "D", "B", "10", "9", "8", "7"]
DECLARER = 0


@cache
def trumps_of(game):
    if game == NULL:
        return ()
    if game == GRAND:
        return trumps(Trump.GRAND)
    return trumps(Trump[list(Suit)[game].name])


@cache
def suit_in(game, card):
    return "trump" if card in trumps_of(game) else card.suit


def taking_card(game, trick):
    if played_trumps := [card for card in trick if suit_in(game, card) == "trump"]:
        return min(played_trumps, key=trumps_of(game).index)
    ranks = NULL_ORDER if game == NULL else list(Rank)
    following = [card for card in trick if card.suit == trick[0].suit]
    return min(following, key=lambda card: ranks.index(card.rank))


def playable(game, hand, trick):
    if not trick:
        return hand
    following = [card for card in hand if suit_in(game, card) == suit_in(game, trick[0])]
    return following or hand


def worth(game, trick):
    return -1 if game == NULL else sum(card.augen for card in trick)


def best_result(game, hands, player, trick=()):
    """Returns the declarer's Augen if all play their best, or in a Null the negative of his tricks."""
    if len(trick) == 3:
        taker = (player + trick.index(taking_card(game, trick))) % 3
        gain = worth(game, trick) if taker == DECLARER else 0
        return gain + best_result(game, hands, taker)
    if not hands[player]:
        return 0
    results = []
    for card in playable(game, hands[player], trick):
        hands_after = list(hands)
        hands_after[player] = [kept for kept in hands[player] if kept is not card]
        results.append(best_result(game, hands_after, (player + 1) % 3, (*trick, card)))
    return max(results) if player == DECLARER else min(results)


@pytest.mark.skipif(not shutil.which("c++"), reason="the solver needs a C++ compiler")
def test_the_solver_agrees_with_brute_force_on_short_endings():
    dice = random.Random(1)
    positions = []
    expected = []
    for _ in range(40):
        game = dice.randrange(6)
        leader = dice.randrange(3)
        cards = dice.sample(range(32), 13)
        for own in (cards[:4], cards[1:5]):  # the second meets what the solver remembers of the first
            hands = own, cards[5:9], cards[9:]
            best = best_result(game, [[DECK[card] for card in hand] for hand in hands], leader)
            for needed in (best + 1, best):
                positions.append(Position(game, leader, *map(mask, hands), needed))
                expected.append(best == 0 if game == NULL else needed == best)
    assert solve(positions) == expected
