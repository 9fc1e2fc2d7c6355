from dataclasses import fields
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.cards import Trump
from skat.cash.settling import fewest_payments
from skat.games import BarePoints, Call, NullGame, Ramsch, TrumpGame
from skat.rules import SETTINGS, HouseRules, Scoring
from skat.sheet.entries import KITTY, BockCall, Deal, RuleChange, Seating
from skat.sheet.money import balances
from skat.sheet.scoresheet import fold
from skat.sheet.standings import Standing, places, ranked, standings
from skat.sheet.tournament_tables import split_into_tables
from tests.skat.played_lists import paid
from tests.skat.strategies import lists

THREE = (1, 2, 3)
LOST_NULL = NullGame(made=False)


def deal(game, player=1, seats=THREE):
    return Deal(game, (player,), seats, seats[0])


def sheet_of(rules, *entries):
    return fold([RuleChange(rules), Seating(THREE), *entries])


def totals(sheet):
    return [row.total for row in sorted(standings(sheet), key=lambda row: row.player)]


@pytest.mark.parametrize(("size", "bonus"), [(3, 40), (4, 30), (5, 24)])
def test_seeger_pays_everyone_at_the_table(size, bonus):
    sheet = sheet_of(HouseRules(Scoring.SEEGER), deal(LOST_NULL, seats=tuple(range(1, size + 1))))
    assert totals(sheet) == [-96] + [bonus] * (size - 1)


def test_seeger_doubles_no_bonus_and_gives_none_for_a_ramsch():
    sheet = sheet_of(HouseRules(Scoring.SEEGER), BockCall(1), deal(LOST_NULL), deal(Ramsch(70), 2))
    assert totals(sheet) == [-142, -100, 40]


def test_ties_go_to_more_won_then_fewer_lost():
    rows = ranked([Standing(1, 9, 0, 2, 1), Standing(2, 9, 0, 3, 2), Standing(3, 9, 0, 2, 0), Standing(4, 9, 0, 2, 1)])
    assert ([row.player for row in rows], places(rows)) == ([2, 3, 1, 4], [1, 2, 3, 3])


def test_a_bock_round_takes_its_length_when_it_begins():
    four = (1, 2, 3, 4)
    entries = [BockCall(2), deal(NullGame()), Seating(four), *[deal(NullGame(), seats=four)] * 7]
    assert [line.score.points for line in sheet_of(HouseRules(), *entries).lines] == [46] * 7 + [23]


@pytest.mark.parametrize(
    ("rules", "game"),
    [
        (HouseRules(bock_on_split=True), TrumpGame(Trump.PIK, 1, made=False, augen=60)),
        (HouseRules(bock_on_re=True), NullGame(call=Call.RE)),
        (HouseRules(bock_from_value=96), TrumpGame(Trump.GRAND, 3)),
    ],
)
def test_each_trigger_works_only_when_set(rules, game):
    assert [sheet_of(each, deal(game)).rounds.waiting for each in (rules, HouseRules())] == [1, 0]


@pytest.mark.parametrize(
    ("rules", "cents"),
    [
        (HouseRules(stake=Fraction(1, 8)), {1: 37, 2: -37, 3: 0}),
        (HouseRules(stake=Fraction(1), loss_cap=100), {1: 104, 2: -100, 3: -4}),
        (HouseRules(stake=Fraction(1), kitty=True), {1: 0, 2: -292, 3: -4, KITTY: 296}),
        (HouseRules(fee=50, fee_from_fourth=100), {1: 0, 2: -250, 3: 0, KITTY: 250}),
    ],
)
def test_money(rules, cents):
    assert balances(sheet_of(rules, deal(BarePoints(100)), *[deal(BarePoints(-24), 2)] * 4)) == cents


@given(lists())
def test_balances_sum_to_zero_and_the_payments_settle_them(entries):
    cents = balances(fold(entries))
    assert sum(cents.values()) == 0
    assert paid(fewest_payments(cents)) == {player: -amount for player, amount in cents.items() if amount}


def test_payments_are_fewer_than_paying_the_largest_debt_first():
    assert len(fewest_payments({1: -6, 2: -5, 3: -4, 4: 9, 5: 6})) == 3


@given(st.integers(6, 100))
def test_a_field_sits_at_fours_and_as_few_threes_as_needed(count):
    sizes = [len(table) for table in split_into_tables(range(count))]
    assert (sum(sizes), set(sizes) <= {3, 4}, sizes.count(3) < 4) == (count, True, True)


def test_every_house_rule_has_a_setting():
    assert {setting.field for setting in SETTINGS.values()} == {field.name for field in fields(HouseRules)}
