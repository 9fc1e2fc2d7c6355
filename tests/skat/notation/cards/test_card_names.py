"""The ways to write a hand of cards."""

import pytest

from skat.errors import NO_ANSWERS, Cause, SkatError
from skat.notation.cards.card_names import read_cards


@pytest.mark.parametrize(
    "text",
    [
        "♣B ♦B ♥A ♥10 ♥K ♥8 ♠D ♠9 ♦A ♦7",
        "♣️B♦️B♥️A10K8 ♠️D9 ♦️A7",
        "B♣ B♦ A♥ 10♥ K♥ 8♥ D♠ 9♠ A♦ 7♦",
        "Kreuz-Bube, Karo-Bube, Herz-Ass, Herz-Zehn, Herz-König, Herz-8, Pik-Dame, Pik-9, Karo-Ass, Karo-7",
        "eichel unter schellen unter daus sieben rot ass 10 könig acht grün ober neun",
        "KrB KaB HeA He10 HK H8 PiD Pi9 KaA Ka7",
        "KrB KaB HA H10 HK H8 PD P9 KaA Ka7",
        "CJ.DJ.HA.HT.HK.H8.SQ.S9.DA.D7",
        "EU SU RD RX RK R8 GO G9 SA S7",
    ],
)
def test_one_hand_in_every_notation(text):
    assert " ".join(sorted(map(str, read_cards(text, NO_ANSWERS)))) == "♠9 ♠D ♣B ♥10 ♥8 ♥A ♥K ♦7 ♦A ♦B"


@pytest.mark.parametrize(
    ("text", "cause", "word"),
    [
        ("♣B ♦B ♥A ♥10 ♥K ♥8 ♠D ♠9 ♦A ♥A", Cause.DOUBLE_CARD, "♥A"),
        ("♣B ♦B ♥A ♥10 ♥K ♥8 ♠D ♠9 ♦A ♦5", Cause.NO_SUCH_CARD, "♦5"),
        ("CJ DJ HA HT HK H8 SQ S9 DA D2", Cause.NO_SUCH_CARD, "D2"),
        ("♣B ♦B ♥A ♥10 ♥K ♥8 ♠D ♠9 ♦A", Cause.CARD_COUNT, "9"),
    ],
)
def test_impossible_hands(text, cause, word):
    with pytest.raises(SkatError) as refused:
        read_cards(text, NO_ANSWERS)
    assert (refused.value.cause, *map(str, refused.value.details.values())) == (cause, word)
