from dataclasses import replace
from itertools import product

import pytest

from handlers.core.actions import Slot
from handlers.lists.keypad_draft import Draft, Finish, Screen
from handlers.lists.keypad_facts import tapped_facts
from handlers.lists.keypad_screens import Screens
from skat.bidding import bids
from skat.errors import NO_ANSWERS
from skat.games import Passed
from skat.notation.game.facts import Figure
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.rules import DEFAULT_RULES, SETTINGS
from skat.sheet.entries import Deal, RuleChange
from skat.sheet.scoresheet import fold
from storage.codec import from_json

NAMES = dict(enumerate(["Lena", "Otto", "Paul", "Rita", "Sven"], 1))
SWITCHES = ("ramsch_when_passed", "jungfrau", "schieben", "kontra", "bock", "revolution", "spitze")


def with_each_choice(rules, names):
    wishes = [Wish(SETTINGS[name], choice) for name in names for choice in SETTINGS[name].choices]
    return [changed_rules([wish], rules, NO_ANSWERS) for wish in wishes]


def house_rules():
    """Every choice of every setting, every mix of the switches that add keys, and every mix of those that add bids."""
    yield from with_each_choice(DEFAULT_RULES, SETTINGS)
    for switches in product((False, True), repeat=len(SWITCHES)):
        yield replace(DEFAULT_RULES, **dict(zip(SWITCHES, switches, strict=True)))
    for grand in with_each_choice(replace(DEFAULT_RULES, **dict.fromkeys(SWITCHES, True)), ["grand"]):
        yield from with_each_choice(grand, ["grandouvert", "spitzen", "ramschsieger"])


def screens_at(size, rules=DEFAULT_RULES):
    return Screens(fold([RuleChange(rules), Deal(Passed(), (), tuple(range(1, size + 1)), 1)]), NAMES)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_screen_fits_a_phone_and_every_bid_has_a_key(size):
    for rules in house_rules():
        screens = screens_at(size, rules)
        rows = [row for screen in Screen for row in screens.keys(screen)]
        assert len(screens.keys(Screen.MAIN)) <= 7
        assert max(len(screens.keys(screen)) for screen in Screen) <= 8
        assert max(map(len, rows)) <= 6
        assert all(len(key.label) <= 3 for row in rows if len(row) == 6 for key in row)
        assert all(len(key.label) <= 6 for row in rows if len(row) == 5 for key in row)
        assert [int(key.label) for row in rows for key in row if key.slot is Slot.BID] == list(bids(rules)[1:])


def test_the_augen_of_any_ramsch_take_at_most_two_taps():
    keys = [key.value for row in screens_at(3).keys(Screen.RAMSCH) for key in row if key.slot is Slot.DIGIT]
    reached = {first + second for first in keys for second in ["", *keys] if len(second) < 2}
    assert {str(augen) for augen in range(41, 121)} <= reached


def test_a_ramsch_that_the_last_release_stored_goes_on():
    draft = from_json('{"chosen":{"player":"2","augen":"103 Augen"},"screen":"high ramsch","digits":""}', Draft)
    draft.check_complete(Finish.BY_AUGEN)
    assert Figure(103) in tapped_facts(draft, Finish.BY_AUGEN)
    assert draft.after(Slot.DIGIT, "7").after(Slot.DIGIT, "0").words() == ["Ramsch", "70 Augen"]
