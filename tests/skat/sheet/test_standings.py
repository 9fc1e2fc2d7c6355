from datetime import date

import pytest

from skat.presets import with_preset
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import PaperResult, Penalty, RuleChange, Seating, Total
from skat.sheet.standings import bierlachs_losers, combined, running_totals, standings
from skat.sheet.statistics import Statistics
from tests.skat.played_lists import ANNA, BERND, CLARA, DIETER, play, totals

PLAIN = HouseRules()
SEEGER = HouseRules(scoring=Scoring.SEEGER)
BIERLACHS = with_preset(PLAIN, "bierlachs")


def figures(rows):
    return [(row.player, row.total, row.points, row.won, row.lost, row.deals) for row in rows]


@pytest.mark.parametrize(
    ("entry", "plain", "seeger", "bierlachs"),
    [
        ("Null", [23, 0, 0, 0], [73, 0, 0, 0], [0, -23, -23, -23]),
        ("Null Kontra verloren", [-92, 0, 0, 0], [-142, 30, 30, 30], [-92, 0, 0, 0]),
        ("Pik mit 1 gereizt 27, 70 Augen", [-66, 0, 0, 0], [-116, 30, 30, 30], [-66, 0, 0, 0]),
        ("Anna 48", [48, 0, 0, 0], [98, 0, 0, 0], [0, -48, -48, -48]),
        ("Anna -48", [-48, 0, 0, 0], [-98, 30, 30, 30], [-48, 0, 0, 0]),
        ("Ramsch -48", [-48, 0, 0, 0], [-48, 0, 0, 0], [-48, 0, 0, 0]),
        ("Ramsch Anna 50 Bernd 50", [-50, -50, 0, 0], [-50, -50, 0, 0], [-50, -50, 0, 0]),
        ("Durchmarsch", [120, 0, 0, 0], [120, 0, 0, 0], [0, -120, -120, -120]),
        ("eingepasst", [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]),
        (Penalty(BERND, 25), [0, -25, 0, 0], [0, -25, 0, 0], [0, -25, 0, 0]),
        (Total(BERND, 300), [0, 300, 0, 0], [0, 300, 0, 0], [0, 300, 0, 0]),
    ],
)
def test_what_an_entry_brings_each_player(entry, plain, seeger, bierlachs):
    assert [totals(play(rules, entry, size=4)) for rules in (PLAIN, SEEGER, BIERLACHS)] == [plain, seeger, bierlachs]


def test_the_scoring_method_changes_the_whole_list_and_a_value_only_later_games():
    change = RuleChange(HouseRules(scoring=Scoring.SEEGER, grand_base=20))
    assert totals(play(PLAIN, "Grand mit 1", change, "Bernd Grand mit 1")) == [98, 90, 0]


def test_games_and_deals_are_counted_per_player_and_add_up_over_lists():
    first = ["Null", "Null", "Bernd Null verloren", "Ramsch 70", "Clara Durchmarsch", Penalty(CLARA, 25)]
    rows = standings(play(SEEGER, *first, Seating((ANNA, BERND, DIETER)), "eingepasst"))
    assert figures(rows) == [
        (CLARA, 135, 95, 0, 0, 5),
        (ANNA, 116, -24, 2, 0, 6),
        (DIETER, 0, 0, 0, 0, 1),
        (BERND, -96, -46, 0, 1, 6),
    ]
    assert figures(combined([*rows, *standings(play(SEEGER, "Null", "Bernd Null verloren"))])) == [
        (ANNA, 229, -1, 3, 0, 8),
        (CLARA, 175, 95, 0, 0, 7),
        (DIETER, 0, 0, 0, 0, 1),
        (BERND, -192, -92, 0, 2, 8),
    ]


def test_running_totals_stand_still_for_whoever_is_away():
    sheet = play(PLAIN, "Clara Null", Seating((ANNA, BERND, DIETER)), "Dieter Null verloren")
    assert [list(each.values()) for _, each in running_totals(sheet)] == [[0, 0, 23, 0], [0, 0, 23, -46]]


@pytest.mark.parametrize(
    ("rules", "entries", "losers"),
    [
        (BIERLACHS, [Penalty(ANNA, 454), "Null verloren"], []),
        (BIERLACHS, [Penalty(ANNA, 455), "Null verloren"], [ANNA]),
        (BIERLACHS, [Penalty(ANNA, 456), "Null verloren", Penalty(BERND, 900)], [ANNA]),
        (BIERLACHS, [Penalty(BERND, 480), Penalty(CLARA, 490), "Null"], [CLARA]),
        (BIERLACHS, [Penalty(BERND, 490), Penalty(CLARA, 490), "Null"], [BERND, CLARA]),
        (HouseRules(scoring=Scoring.BIERLACHS, bierlachs_limit=301), [Penalty(ANNA, 255), "Null verloren"], [ANNA]),
        (PLAIN, [Penalty(ANNA, 900)], []),
    ],
)
def test_the_first_to_reach_the_limit_pays_the_bierlachs(rules, entries, losers):
    assert bierlachs_losers(play(rules, *entries)) == losers


def test_a_paper_table_is_scored_by_seeger_fabian():
    results = [PaperResult(ANNA, 999, 9, 9), PaperResult(ANNA, 400, 10, 2), PaperResult(BERND, -100, 3, 4)]
    assert figures(standings(play(SEEGER, *results))) == [
        (ANNA, 400 + 8 * 50 + 4 * 40, 400, 10, 2, 36),
        (CLARA, 6 * 40, 0, 0, 0, 0),
        (BERND, -100 - 50 + 2 * 40, -100, 3, 4, 36),
    ]


def two_evenings():
    lost = ["Bernd Pik mit 1 gereizt 27, 70 Augen", "Bernd Null gereizt 24, Karo mit 2", "Bernd Null verloren"]
    statistics = Statistics()
    statistics.add(date(2026, 1, 1), play(PLAIN, "Null verloren", "Grand mit 1", "Null", "Bernd Null", *lost))
    others = ["Clara Ramsch 70", "Dieter Durchmarsch", "eingepasst"]
    statistics.add(date(2026, 1, 8), play(PLAIN, *others, "Dieter Grand mit 1", "Null", "Null verloren", size=4))
    return statistics


def test_statistics_count_each_players_games():
    statistics = two_evenings()
    careers = [*(statistics.players[player] for player in (ANNA, BERND, CLARA, DIETER)), statistics.group]
    assert [(each.deals, each.points, each.overbids, each.ramsch_lost) for each in careers] == [
        (13, 2, 0, 0),
        (13, -143, 2, 0),
        (13, 0, 0, 1),
        (6, 48, 0, 0),
        (13, -93, 2, 1),
    ]
    assert (statistics.lists, careers[0].played, careers[0].won) == (
        2,
        {"Null": 4, "Grand": 1},
        {"Null": 2, "Grand": 1},
    )


def test_a_record_stays_with_whoever_set_it_first_and_streaks_run_across_lists():
    group = two_evenings().group
    records = [group.best_game, group.worst_game, group.best_list, group.winning_streak, group.losing_streak]
    assert [(record.player, record.size) for record in records] == [
        (ANNA, 48),
        (BERND, -66),
        (DIETER, 168),
        (ANNA, 3),
        (BERND, 3),
    ]
