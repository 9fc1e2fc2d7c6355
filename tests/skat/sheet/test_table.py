from fractions import Fraction

import pytest

from skat.errors import Impossible
from skat.games import Passed
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import Deal, NextDealer, PaperResult, Penalty, RuleChange, Seating, with_players
from skat.sheet.paper_checks import check_paper_result
from skat.sheet.scoresheet import fold
from skat.sheet.table import check_table_size, playing
from skat.sheet.tournament_tables import split_into_tables, tournament_rules
from tests.skat.played_lists import ANNA, BERND, CLARA, DIETER, EMIL, play

PLAIN = HouseRules()
TOURNAMENT = tournament_rules(PLAIN)


def accepts(check, *arguments):
    try:
        check(*arguments)
    except Impossible:
        return False
    return True


@pytest.mark.parametrize(
    ("entries", "dealer"),
    [
        ([], ANNA),
        (["Null", "eingepasst", "Grand mit 1 Hand"], DIETER),
        (["Null"] * 4, ANNA),
        (["Null", Penalty(ANNA, 25)], BERND),
        ([NextDealer(CLARA)], CLARA),
        ([NextDealer(CLARA), "Null"], DIETER),
        (["Null", Seating((ANNA, EMIL, BERND, CLARA, DIETER))], EMIL),
        (["Null", Seating((ANNA, CLARA, DIETER))], CLARA),
        (["Null", "Null", Seating((ANNA, CLARA, DIETER))], CLARA),
        (["Null", "Null", Seating((ANNA, EMIL, CLARA, DIETER))], EMIL),
        (["Null", "Null", "Null", Seating((ANNA, DIETER, EMIL))], DIETER),
        ([NextDealer(CLARA), Seating((ANNA, BERND, DIETER))], DIETER),
        ([NextDealer(CLARA), Seating((ANNA, BERND, CLARA))], CLARA),
    ],
)
def test_who_deals_next(entries, dealer):
    assert play(PLAIN, *entries, size=4).table.dealer == dealer


@pytest.mark.parametrize(
    ("seats", "dealer", "from_vorhand"),
    [
        ((1, 2, 3), 2, (3, 1, 2)),
        ((1, 2, 3, 4), 2, (3, 4, 1)),
        ((1, 2, 3, 4, 5), 2, (3, 4, 1)),
        ((1, 2, 3, 4), None, (1, 2, 3, 4)),
    ],
)
def test_who_plays(seats, dealer, from_vorhand):
    assert playing(seats, dealer) == from_vorhand


def test_a_table_has_three_to_five_players():
    assert [size for size in range(8) if accepts(check_table_size, range(size))] == [3, 4, 5]


def test_deals_are_numbered_from_one_and_nothing_else_is():
    assert [line.number for line in play(PLAIN, "Null", Penalty(ANNA, 25), "eingepasst").lines] == [1, 2]


def test_a_list_is_blank_until_it_holds_points():
    entries = [NextDealer(BERND), "eingepasst", PaperResult(ANNA, 48, 1, 0)]
    assert [play(PLAIN, entry).is_blank for entry in entries] == [True, False, False]


def test_merging_players_changes_every_mention():
    game = play(PLAIN, "Null").lines[0].deal.game
    entries = [Deal(game, (1,), (1, 2, 3), 1), Seating((1, 2, 3, 4)), Penalty(1, 5)]
    merged = [Deal(game, (4,), (4, 2, 3), 4), Seating((4, 2, 3)), Penalty(4, 5)]
    assert [with_players(entry, {1: 4}) for entry in entries] == merged


@pytest.mark.parametrize(
    ("rules", "size", "entries", "complete"),
    [
        (TOURNAMENT, 3, ["eingepasst"] * 35, False),
        (TOURNAMENT, 3, ["eingepasst"] * 36, True),
        (TOURNAMENT, 3, ["eingepasst"] * 37, True),
        (TOURNAMENT, 4, ["eingepasst"] * 47, False),
        (TOURNAMENT, 4, ["eingepasst"] * 48, True),
        (HouseRules(scoring=Scoring.SEEGER), 3, ["eingepasst"] * 36, False),
        (TOURNAMENT, 3, [PaperResult(player, 48, 1, 0) for player in (ANNA, BERND)], False),
        (TOURNAMENT, 3, [PaperResult(player, 48, 1, 0) for player in (ANNA, BERND, CLARA)], True),
    ],
)
def test_when_a_series_is_complete(rules, size, entries, complete):
    assert play(rules, *entries, size=size).series_complete == complete


def test_a_tournament_takes_the_club_fees_unless_the_round_has_its_own_money():
    own = tournament_rules(HouseRules(stake=Fraction(1)))
    assert [(rules.stake, rules.fee, rules.fee_from_fourth) for rules in (TOURNAMENT, own)] == [(0, 50, 100), (1, 0, 0)]


def test_a_field_is_seated_in_order():
    assert split_into_tables(range(10)) == [(0, 1, 2, 3), (4, 5, 6), (7, 8, 9)]
    assert [count for count in (5, 6, 100, 101) if accepts(split_into_tables, range(count))] == [6, 100]


@pytest.mark.parametrize(
    ("won", "lost", "possible", "impossible"),
    [
        (0, 0, [0], [18]),
        (1, 0, [18, 23, 264], [17, 19, 265]),
        (0, 1, [-36, -46, -528], [-18, -38, -47]),
        (2, 0, [36, 41, 528], [35, 529]),
        (0, 2, [-72, -1056], [-70, -73, -1058]),
        (1, 1, [-510, -13, 228], [-511, 229]),
        (20, 4, [500], []),
        (20, 5, [], [500]),
    ],
)
def test_paper_results_that_cannot_be(won, lost, possible, impossible):
    sheet = play(TOURNAMENT, PaperResult(ANNA, 300, 9, 1), PaperResult(BERND, 300, 10, 2))
    results = [PaperResult(ANNA, points, won, lost) for points in possible + impossible]
    assert [result.points for result in results if accepts(check_paper_result, result, sheet)] == possible


def test_a_series_that_is_past_a_smaller_tables_length_goes_on_when_somebody_leaves():
    four = (1, 2, 3, 4)
    start, deal = [RuleChange(HouseRules(series=True)), Seating(four)], Deal(Passed(), (), four, 1)
    assert [fold([*start, *[deal] * played, Seating(four[:3])]).series_length for played in (35, 40)] == [36, 48]
