"""Names that are cut to fit a table."""

import random

from handlers.wording.short_names import short_names
from tests.handlers.files.printing import FIELD


def test_a_surname_keeps_as_many_letters_as_tell_it_apart():
    names = ["Werner Beckenbauer", "Werner Brandstätter", "Helga Oberhuberin", "Ute Adler", "Maximilianeleonore"]
    assert short_names(names, 12) == ["Werner Be.", "Werner Br.", "Helga O.", "Ute Adler", "Maximiliane…"]


def test_short_names_stay_distinct():
    dice = random.Random(1)
    for room in range(12, 26):
        names = dice.sample(FIELD, 30)
        shown = short_names(names, room)
        assert len(set(shown)) == len(names)
        assert max(map(len, shown)) <= room
