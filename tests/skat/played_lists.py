"""Lists written as people say them. Anna deals first; a game that names nobody is hers."""

from collections import Counter

from skat.games import Passed
from skat.notation.game.reader import GameReader
from skat.notation.people.names import Roster
from skat.sheet.entries import Deal, RuleChange, Seating
from skat.sheet.scoresheet import fold
from skat.sheet.standings import standings

NAMES = {1: "Anna", 2: "Bernd", 3: "Clara", 4: "Dieter", 5: "Emil"}
ANNA, BERND, CLARA, DIETER, EMIL = NAMES


def play(rules, *entries, size=3):
    sheet = fold([RuleChange(rules), Seating(tuple(NAMES)[:size])])
    for entry in entries:
        if isinstance(entry, str):
            seats = sheet.table.seats
            said = GameReader(sheet.rules, Roster(NAMES, seats, {})).read(entry)
            players = () if isinstance(said.game, Passed) else said.players or (ANNA,)
            entry = Deal(said.game, players, seats, sheet.table.dealer)
        sheet.add(entry)
    return sheet


def points(sheet):
    return [line.score.points for line in sheet.lines]


def totals(sheet):
    return [row.total for row in sorted(standings(sheet), key=lambda row: row.player)]


def paid(payments):
    """How they move the balances."""
    moved = Counter()
    for payer, payee, cents in payments:
        moved.update({payer: cents, payee: -cents})
    return dict(moved)
