from datetime import date
from fractions import Fraction

import pytest

from skat.notation.cursor import Cursor
from skat.notation.people.names import Roster
from skat.notation.times.named_periods import Calendar
from skat.rules import HouseRules
from skat.season import Matchday, season_table
from skat.sheet.standings import Standing, ranked

EVENINGS = [
    Matchday(date(2026, 1, day), ranked(Standing(player, total) for player, total in totals.items()))
    for day, totals in enumerate([{1: 100, 2: 100, 3: -50}, {1: -20, 2: 10, 4: 300}, {1: 40, 2: 30, 3: 20}], 1)
]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [(4, 300, 1), (2, 140, 2), (1, 120, 3), (3, -30, 4)]),
        ({"best_evenings": 1}, [(4, 300, 1), (1, 100, 2), (2, 100, 2), (3, 20, 4)]),
        ({"dropped_evenings": 1}, [(1, 140, 1), (2, 130, 2), (3, 20, 3), (4, 0, 4)]),
        ({"least_evenings": 2}, [(2, 140, 1), (1, 120, 2), (3, -30, 3), (4, 300, None)]),
        ({"place_points": (6, 3, 1)}, [(1, 11.5, 1), (2, 10.5, 2), (4, 6, 3), (3, 2, 4)]),
        ({"absence_points": -100, "dropped_evenings": 1}, [(4, 200, 1), (1, 140, 2), (2, 130, 3), (3, -30, 4)]),
        ({"season_method": "schnitt"}, [(4, 300, 1), (2, Fraction(140, 3), 2), (1, 40, 3), (3, -15, 4)]),
    ],
)
def test_the_table_by_each_rule(rules, expected):
    assert [(row.player, row.result, row.place) for row in season_table(EVENINGS, HouseRules(**rules))] == expected


@pytest.mark.parametrize(
    ("text", "title", "rest"),
    [
        ("Anna 2025", "2025", "Anna"),
        ("Saison 2025-2026", "2025/26", ""),
        ("dez. 25", "Dezember 2025", ""),
        ("12/2025", "Dezember 2025", ""),
        ("März", "März 2025", ""),
        ("letzte Saison", "2024/25", ""),
        ("Vormonat", "Januar 2026", ""),
        ("Jan 2026", "2026", "Jan"),
        ("6. März 2025", None, "6. März 2025"),
    ],
)
def test_periods(text, title, rest):
    cursor = Cursor(text, Calendar(date(2026, 2, 6), (9, 1)), Roster({1: "Jan"}))
    period = cursor.period(anywhere=True)
    assert (period and period.title, cursor.rest()) == (title, rest)
