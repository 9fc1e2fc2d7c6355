import pytest

from skat.notation.cash import doubtful_reasons, parties, penalty_parts, sums
from skat.notation.cash.line import CashLine
from skat.notation.people.names import Roster
from skat.notation.phrases import Phrase
from skat.notation.tokens import tokenise

ROSTER = Roster({1: "Anna", 2: "Bernd", 3: "Karl Maier"})
PHRASES = [each for module in (doubtful_reasons, penalty_parts, parties, sums) for each in vars(module).values()]
EXAMPLES = [
    pytest.param(phrase, text, meaning, id=f"{phrase.name}: {text}")
    for phrase in PHRASES
    if isinstance(phrase, Phrase) and phrase is not sums.AMOUNT
    for text, meaning in phrase.examples.items()
]


@pytest.mark.parametrize(("phrase", "text", "meaning"), EXAMPLES)
def test_the_examples_of_cash_phrases(phrase, text, meaning):
    found = CashLine(ROSTER.with_names_marked(tokenise(text))).take(phrase)
    assert str(tuple(found) if isinstance(found, tuple) else found) == meaning
