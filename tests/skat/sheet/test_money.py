from fractions import Fraction

import pytest

from skat.presets import with_preset
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import KITTY, PaperResult, Penalty, Seating
from skat.sheet.money import balances
from tests.skat.played_lists import ANNA, BERND, CLARA, DIETER, play

CENT = Fraction(1)


@pytest.mark.parametrize(
    ("rules", "cents"),
    [
        (HouseRules(fee=50, fee_from_fourth=100), [0, 50, 100, 150, 250, 350]),
        (HouseRules(fee=50), [0, 50, 100, 150, 200, 250]),
        (HouseRules(fee_from_fourth=100), [0, 0, 0, 0, 100, 200]),
    ],
)
def test_fees_by_the_number_of_lost_games(rules, cents):
    for lost, fee in enumerate(cents):
        owed = balances(play(rules, "Null", "Ramsch 70", *["Null verloren"] * lost))
        assert (owed[ANNA], owed[BERND], owed.get(KITTY, 0)) == (-fee, 0, fee)


@pytest.mark.parametrize(
    ("rules", "entries", "cents"),
    [
        (HouseRules(), ["Null"], [0, 0, 0]),
        (HouseRules(stake=CENT), ["Null", "Bernd Null verloren"], [92, -115, 23]),
        (HouseRules(stake=CENT), [Penalty(BERND, 10)], [10, -20, 10]),
        (HouseRules(stake=CENT, scoring=Scoring.SEEGER), ["Null verloren"], [-272, 136, 136]),
        (HouseRules(stake=CENT), ["Null", Seating((ANNA, BERND, DIETER)), "Dieter Karo mit 1"], [28, -41, -23, 36]),
        (HouseRules(stake=CENT, loss_cap=30), ["Null", "Bernd Null verloren"], [24, -30, 6]),
        (HouseRules(stake=CENT, loss_cap=500), ["Null", "Bernd Null verloren"], [92, -115, 23]),
        (HouseRules(stake=CENT, loss_cap=30), ["eingepasst"], [0, 0, 0]),
        # Exactly 9.2, -11.5 and 2.3 cents.
        (HouseRules(stake=CENT / 10), ["Null", "Bernd Null verloren"], [9, -11, 2]),
        # Rounding each game would give 50 and -25.
        (HouseRules(stake=CENT / 10), ["Null"] * 10, [46, -23, -23]),
        (HouseRules(stake=CENT), [PaperResult(ANNA, 48, 1, 0)], [196, -98, -98]),
    ],
)
def test_every_pair_settles_its_difference(rules, entries, cents):
    assert balances(play(rules, *entries)) == dict(enumerate(cents, ANNA))


def test_a_fee_comes_on_top_of_the_stake():
    owed = balances(play(HouseRules(stake=CENT, fee=50), "Null verloren"))
    assert owed == {ANNA: -142, BERND: 46, CLARA: 46, KITTY: 50}


def test_a_preset_keeps_the_money():
    money = {"stake": CENT, "kitty": True, "loss_cap": 500, "fee": 50, "fee_from_fourth": 100}
    assert with_preset(HouseRules(bock_stacks=True, **money), "einfach") == HouseRules(**money)
