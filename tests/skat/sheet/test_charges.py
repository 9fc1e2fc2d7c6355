from dataclasses import replace
from datetime import date

import pytest

from skat.evening import Billing, Evening, PlayedTable
from skat.rules import DEFAULT_RULES, MONEY_FIELDS, SETTINGS
from skat.sheet.charges import CHARGES, LIST_CHARGES, has_money
from tests.skat.played_lists import play

# An evening on which every charge has something to charge. A new charge may need a game of its own here.
GAMES = ["Bernd Grand mit 4 verloren"] * 5 + ["Clara Kreuz mit 2", "Anna Null", "eingepasst"]
BY_FIELD = {setting.field: setting for setting in SETTINGS.values()}


def switched_on(*fields):
    """Rules with the last value that the menu offers for each of the fields."""
    values = {field: BY_FIELD[field].format.read(BY_FIELD[field].choices[-1]) for field in fields}
    return replace(DEFAULT_RULES, **values)


def evening(rules):
    return Evening(Billing(date(2026, 11, 13)), (PlayedTable(play(rules, *GAMES), number=1),)).ended()


@pytest.mark.parametrize("field", MONEY_FIELDS)
def test_every_money_setting_changes_what_a_charge_costs(field):
    users = [charge for charge in CHARGES if field in charge.rates + charge.shaped_by]
    assert users, f"No charge in skat/sheet/charges.py uses {field}."
    for charge in users:
        rules = switched_on("stake", "entry_fee", *charge.rates, field)
        if getattr(charge, "is_surcharge", False):
            rules = replace(rules, kitty=True, stake=1)
        without = replace(rules, **{field: getattr(DEFAULT_RULES, field)})
        assert evening(rules).costs[charge] != evening(without).costs[charge]


@pytest.mark.parametrize("field", [rate for charge in LIST_CHARGES for rate in charge.rates])
def test_a_rule_alone_has_money_exactly_if_it_charges(field):
    rules = switched_on(field)
    assert has_money(rules) == any(evening(rules).balances.values())
