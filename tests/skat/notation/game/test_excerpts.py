import pytest

from skat.notation.game.excerpts import change_in, game_in
from tests.skat.notation.game.table import READER, booking


@pytest.mark.parametrize("excerpt_of", [game_in, change_in])
def test_a_count_that_is_said_aloud_keeps_its_word_spiel(excerpt_of):
    excerpt = excerpt_of("das war Pik mit 2 Spiel 3 Hand 4", READER.roster)
    assert excerpt == "Pik mit 2 Spiel 3 Hand 4"
    assert booking(READER.read(excerpt)) == "Lena 44"


def test_gespielt_is_no_part_of_the_game():
    assert game_in("Otto hat Pik mit 2 gespielt", READER.roster) == "Pik mit 2"
