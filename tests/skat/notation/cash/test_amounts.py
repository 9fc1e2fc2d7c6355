import pytest

from skat.notation.cash.amounts import AMOUNT, FORMS, read_amount
from skat.notation.phrases import Phrasebook
from skat.notation.tokens import tokenise


@pytest.mark.parametrize(("text", "meaning"), [each for phrase in (AMOUNT, *FORMS) for each in phrase.examples.items()])
def test_the_examples_of_amounts(text, meaning):
    amount = read_amount(text)
    assert (f"{amount.size} {amount.unit.name}" if amount.unit else str(amount.size)) == meaning


@pytest.mark.parametrize(
    "text", ["21:15", "18.12.2025", "1,000", "1,2,3", "5er", "A4", "10%", "1/0", "3-5", ",50", "ein"]
)
def test_no_part_of_another_figure_is_an_amount(text):
    assert Phrasebook(AMOUNT).scan(tokenise(f"Anna {text} Bier")) == []


def test_a_text_with_more_than_an_amount_is_none():
    assert read_amount("5 Euro Bier") is None
