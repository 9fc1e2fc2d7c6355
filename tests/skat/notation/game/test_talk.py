import pytest

from skat.notation.game.talk import names_a_game


@pytest.mark.parametrize("text", ["Otto kr m2", "NOH", "Grand", "null verloren", "Ramsch Otto 70", "♥ ohne drei"])
def test_games_are_told_from_talk(text):
    assert names_a_game(text)


@pytest.mark.parametrize(
    "text",
    [
        "Danke!",
        "Mein Herz!",
        "no way",
        "no",
        "Null Bock!",
        "gut gespielt",
        "❤️",
        "Null Ahnung, wer gibt",
        "war das ein Grand?",
    ],
)
def test_talk_is_told_from_games(text):
    assert not names_a_game(text)
