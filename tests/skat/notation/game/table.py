"""Lena writes, and deals at a table of three."""

from dataclasses import replace

from skat.notation.game.declarer import Company
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Doubtful
from skat.notation.people.names import Roster
from skat.rules import DEFAULT_RULES
from skat.value import score

NAMES = {1: "Lena", 2: "Otto", 3: "Paul"}
READER = GameReader(roster=Roster(NAMES, (1, 2, 3)), company=Company((1, 2, 3), dealer=1, sender=1))


def booking(reading):
    return f"{' '.join(NAMES[player] for player in reading.players)} {score(reading.game, DEFAULT_RULES).points}"


def offers(line, **context):
    """None for a line that is booked at once."""
    try:
        replace(READER, **context).read(line)
    except Doubtful as unclear:
        return [booking(reading) for reading in unclear.readings]
    return None
