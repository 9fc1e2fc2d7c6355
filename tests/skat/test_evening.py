"""What an evening makes of its tables."""

from dataclasses import replace
from datetime import date
from fractions import Fraction

from skat.evening import Billing, Evening, PlayedTable, are_tournament_rules
from skat.games import BarePoints
from skat.presets import PRESETS
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, Deal, RuleChange, Seating
from skat.sheet.scoresheet import fold
from skat.sheet.tournament_tables import tournament_rules

BILLING = Billing(date(2026, 3, 6))
PREISSKAT = HouseRules(stake=Fraction(1), entry_fee=1000, prizes=(60, 40))


def table(seats, points=None, series=1, number=None):
    """The first seat has won one game of that many points, if any."""
    deals = [Deal(BarePoints(points), seats[:1], seats, seats[0])] if points else []
    return PlayedTable(fold([RuleChange(PREISSKAT), Seating(seats), *deals]), series, number)


TWO_TABLES = Evening(BILLING, (table((1, 2, 3), 48, number=1), table((4, 5, 6), 24, number=2)))


def test_one_table_plays_for_its_stake_and_no_entry_fee():
    assert Evening(BILLING, (table((1, 2, 3), 48),)).ended().balances == {1: 96, 2: -48, 3: -48}


def test_entry_fees_are_owed_at_once_and_prizes_come_with_the_end():
    running = {1: -904, 2: -1048, 3: -1048, 4: -952, 5: -1024, 6: -1024, KITTY: 6000}
    assert TWO_TABLES.balances == running
    assert TWO_TABLES.ended().balances == running | {1: -904 + 3600, 4: -952 + 2400, KITTY: 0}


def test_a_series_that_was_only_drawn_is_no_part_of_the_end():
    drawn = (table((1, 4, 7), series=2, number=1), table((2, 3, 5, 6), series=2, number=2))
    evening = replace(TWO_TABLES, tables=TWO_TABLES.tables + drawn)
    assert 7 in evening.entrants
    assert evening.ended() == TWO_TABLES.ended()
    assert evening.seatings_before(2) == [(1, 2, 3), (4, 5, 6)]


def test_only_the_strict_rules_make_a_tournament():
    assert all(are_tournament_rules(tournament_rules(rules)) for rules in PRESETS.values())
    assert [name for name, rules in PRESETS.items() if are_tournament_rules(rules)] == ["turnier"]
