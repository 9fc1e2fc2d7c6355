"""Runs each phrase's examples. One means a game as `write_game` puts it, "?" a question, or "!" a refusal."""

from dataclasses import replace

import pytest

from skat.errors import SkatError
from skat.notation.game.choices import Choices
from skat.notation.game.phrasebooks import GameKind, Purpose, phrasebook
from skat.notation.game.scanning import LineScanner
from skat.notation.game.verdict import Doubtful, Incomplete
from skat.notation.game.writing import write_game
from skat.rules import DEFAULT_RULES
from skat.sheet.entries import Deal
from tests.skat.notation.game.table import NAMES, READER

READERS = {
    Purpose.BOOKING: READER,
    Purpose.CORRECTION: replace(READER, amending=Deal(READER.read("Herz mit 2").game, (1,), (1, 2, 3), 1)),
    Purpose.VALUE: replace(READER, booking=False),
}
PHRASES = {}
for purpose in Purpose:
    for kind in GameKind:
        for phrase in phrasebook(kind, purpose).phrases:
            PHRASES.setdefault(phrase, purpose)


def meaning(line, purpose):
    try:
        reading = READERS[purpose].read(line)
    except SkatError as error:
        return "?" if isinstance(error, Doubtful | Incomplete) else "!"
    who = "" if reading.players in ((), (1,)) else ", ".join(NAMES[player] for player in reading.players) + ": "
    return who + write_game(reading.game, DEFAULT_RULES)


def phrases_in(line, purpose):
    scanned = LineScanner(line, READER.roster, READER.company.seat_words, purpose).scan(Choices()).line
    return [match.phrase for match in scanned.matches]


@pytest.mark.parametrize("phrase", PHRASES, ids=lambda phrase: phrase.name)
def test_examples(phrase):
    purpose = PHRASES[phrase]
    assert {line: meaning(line, purpose) for line in phrase.examples} == phrase.examples
    assert any(phrase in phrases_in(line, purpose) for line in phrase.examples)
