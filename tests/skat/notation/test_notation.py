from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given

from skat.errors import NO_ANSWERS, Cause, SkatError
from skat.notation.cards.card_names import read_cards
from skat.notation.house_rules.by_name import changed_rules, read_rules, write_rules
from skat.notation.house_rules.wishes import read_wishes
from skat.notation.times.dates import read_day
from skat.rules import DEFAULT_RULES
from tests.skat.strategies import house_rules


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


@pytest.mark.parametrize(
    "text", ["18.12.", "18.12.25", "18.12.2025", "2025-12-18", "18/12/2025", "18. Dezember", "Do, 18. Dez. 2025"]
)
def test_dates(text):
    assert read_day(text, date(2026, 3, 1)) == date(2025, 12, 18)


@pytest.mark.parametrize("text", ["einsatz 0,25", "Einsatz 1/4", "einsatz ¼ Cent", "einsatz: 0.0025 €"])
def test_stakes(text):
    assert changed_rules(read_wishes(text, NO_ANSWERS), DEFAULT_RULES, NO_ANSWERS).stake == Fraction(1, 4)


@given(house_rules)
def test_written_rules_read_back(rules):
    assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("heute", date(2026, 3, 1)),
        ("gestern", date(2026, 2, 28)),
        ("vorgestern", date(2026, 2, 27)),
        ("1.3.", date(2026, 3, 1)),
        ("2.3.", date(2025, 3, 2)),
        ("2.3.98", date(1998, 3, 2)),
    ],
)
def test_dates_count_back_from_today(text, day):
    assert read_day(text, date(2026, 3, 1)) == day
