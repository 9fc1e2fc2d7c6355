import pytest

from skat.notation.game.bare_points import is_score_of_some_game
from skat.rules import HouseRules

HIGHEST_GAME = 264
HIRSCH_IN_STACKED_BOCK = 16 * 4


@pytest.mark.parametrize("hand_loss_single", [False, True])
def test_the_worst_possible_loss_is_a_score(hand_loss_single):
    rules = HouseRules(hand_loss_single=hand_loss_single)
    worst = -2 * HIGHEST_GAME * HIRSCH_IN_STACKED_BOCK
    assert is_score_of_some_game(worst, rules)
    assert not is_score_of_some_game(2 * worst, rules)
