"""House rules that are given by their name and a value."""

from fractions import Fraction

import pytest
from hypothesis import given

from skat.errors import NO_ANSWERS
from skat.notation.house_rules.by_name import changed_rules, read_rules, write_rules
from skat.notation.house_rules.wishes import read_wishes
from skat.rules import DEFAULT_RULES
from tests.skat.strategies import house_rules


@pytest.mark.parametrize("text", ["einsatz 0,25", "Einsatz 1/4", "einsatz ¼ Cent", "einsatz: 0.0025 €"])
def test_stakes(text):
    assert changed_rules(read_wishes(text, NO_ANSWERS), DEFAULT_RULES, NO_ANSWERS).stake == Fraction(1, 4)


@given(house_rules)
def test_written_rules_read_back(rules):
    assert read_rules(write_rules(rules)) == rules
