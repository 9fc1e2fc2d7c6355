"""The German for what the rules refuse."""

from handlers.wording.causes import TEXTS
from skat.errors import Cause


def test_every_cause_has_its_german():
    assert TEXTS.keys() == set(Cause)
