from dataclasses import replace

import pytest

from skat.presets import with_preset
from skat.rules import HouseRules
from skat.sheet.entries import BockCall, RuleChange
from tests.skat.played_lists import ANNA, BERND, play, points

PLAIN = HouseRules()
STACKING = HouseRules(bock_stacks=True)
WITH_RAMSCH = HouseRules(ramsch_after_bock=True)
KNEIPE = with_preset(PLAIN, "kneipe")


def coming(rules, *entries, size=3):
    """The factor of each coming deal, or R in a Ramsch round, up to the last one that is not plain."""
    marks = ""
    for count in range(12):
        before = (*entries, *["Null"] * count)
        in_ramsch = play(rules, *before, size=size).coming_rounds.ramsch_left
        marks += "R" if in_ramsch else str(points(play(rules, *before, "Null", size=size))[-1] // 23)
    return marks.rstrip("1")


@pytest.mark.parametrize(
    ("setting", "starting", "not_starting"),
    [
        ({"bock_on_split": True}, ["Pik mit 1, 60 Augen"], ["Pik mit 1, 59 Augen", "Pik mit 1, 61 Augen", "Ramsch 60"]),
        (
            {"bock_on_grand_hand": True},
            ["Grand mit 1 Hand", "Grand mit 4 ouvert"],
            ["Grand mit 1 Hand verloren", "Grand mit 1 Hand gereizt 96, 70 Augen", "Grand mit 1", "Pik mit 1 Hand"],
        ),
        (
            {"bock_on_lost_kontra": True},
            ["Pik mit 1 Kontra verloren", "Null Re verloren", "Pik mit 1 gereizt 27 Kontra, 70 Augen"],
            ["Pik mit 1 Kontra", "Null Re", "Pik mit 1 verloren"],
        ),
        ({"bock_on_re": True}, ["Pik mit 1 Re", "Null Re verloren", "Null Supra"], ["Pik mit 1 Kontra"]),
        ({"bock_from_value": 96}, ["Grand mit 3", "Grand mit 4"], ["Karo mit 9", "Grand mit 1 Kontra", "Durchmarsch"]),
    ],
)
def test_what_starts_a_bock_round(setting, starting, not_starting):
    rules = HouseRules(**setting)
    assert {line: coming(rules, line) for line in starting} == dict.fromkeys(starting, "222")
    assert [line for line in not_starting if coming(rules, line)] == []
    assert [line for line in starting if coming(PLAIN, line) or coming(replace(rules, bock=False), line)] == []


@pytest.mark.parametrize(
    ("rules", "entries", "expected"),
    [
        (KNEIPE, ["Grand mit 1 Hand"], "222"),
        (KNEIPE, ["Null Hand"], ""),
        (KNEIPE, ["Pik mit 1 Kontra, 60 Augen"], "222222"),
        (PLAIN, [BockCall(1), "eingepasst"], "22"),
        (PLAIN, [BockCall(1), "Grand mit 1 Hand"], "22"),
        (PLAIN, [BockCall(1), "Null", BockCall(1)], "22222"),
        (PLAIN, [BockCall(1), BockCall(1)], "222222"),
        (PLAIN, [BockCall(2), "Null", BockCall(0)], ""),
        (PLAIN, [BockCall(2), "Null", RuleChange(HouseRules(bock=False)), RuleChange(PLAIN)], ""),
        (PLAIN, [BockCall(2), "Null", RuleChange(HouseRules(ramsch=False))], "22222"),
        (STACKING, [BockCall(1), "Null", BockCall(1)], "442"),
        (STACKING, [BockCall(3)], "444222"),
        (STACKING, [BockCall(3), "Null", RuleChange(PLAIN)], "44222"),
        (WITH_RAMSCH, [BockCall(1)], "222RRR"),
        (WITH_RAMSCH, [BockCall(2)], "222RRR222RRR"),
        (replace(WITH_RAMSCH, bock_stacks=True), [BockCall(2)], "444RRRRRR"),
        (replace(WITH_RAMSCH, bock_stacks=True), [BockCall(1), "Null", BockCall(1)], "442RRRRRR"),
        (replace(WITH_RAMSCH, ramsch=False), [BockCall(1)], "222"),
        (WITH_RAMSCH, [BockCall(1), *["Null"] * 3, RuleChange(PLAIN)], ""),
        (WITH_RAMSCH, [BockCall(1), *["Null"] * 3, RuleChange(replace(WITH_RAMSCH, ramsch=False))], ""),
        (WITH_RAMSCH, [BockCall(1), *["Null"] * 3, RuleChange(replace(WITH_RAMSCH, fee=50))], "RRR"),
    ],
)
def test_how_rounds_follow_each_other(rules, entries, expected):
    assert coming(rules, *entries) == expected


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_round_is_as_long_as_the_table_is_large(size):
    assert coming(WITH_RAMSCH, BockCall(1), size=size) == "2" * size + "R" * size


@pytest.mark.parametrize(("rules", "left"), [(PLAIN, 5), (STACKING, 2), (WITH_RAMSCH, 5)])
def test_the_bock_deals_that_are_left(rules, left):
    assert sum(map(bool, play(rules, BockCall(2), "Null").rounds.coming_deals(3, rules))) == left


def test_saying_bock_in_a_bock_round_doubles_once():
    assert points(play(PLAIN, BockCall(1), "Null Bock", "Ramsch 70", "Durchmarsch")) == [46, -140, 240]


@pytest.mark.parametrize(
    ("line", "dealer", "left"),
    [("Grand mit 1 Hand", ANNA, "RRR"), ("Grand mit 1 Hand verloren", ANNA, "RRR"), ("Ramsch 70", BERND, "RR")],
)
def test_a_grand_hand_in_a_ramsch_round_is_dealt_again(line, dealer, left):
    entries = [BockCall(1), *["Null"] * 3, line]
    assert (play(WITH_RAMSCH, *entries).table.dealer, coming(WITH_RAMSCH, *entries)) == (dealer, left)
