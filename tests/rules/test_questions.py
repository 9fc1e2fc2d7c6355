"""What a line books once its questions are answered."""

from datetime import date

import pytest

from skat.errors import Answers, Unclear
from skat.notation.dates import read_day
from skat.notation.reading import GameReader
from skat.rules import HouseRules
from skat.sheet.entries import Deal
from skat.value import score

PLAIN = HouseRules()


def booked(line, taps, rules=PLAIN, **context):
    """The points after exactly these taps, or the buttons of the question that is still open."""
    given, taps = {}, list(taps)
    while True:
        try:
            game = GameReader(rules, answers=Answers(given), **context).read(line).game
        except Unclear as doubt:
            if not taps:
                return list(doubt.options)
            assert taps[0] in doubt.options
            given[doubt.key] = taps.pop(0)
        else:
            assert not taps
            return score(game, rules).points


@pytest.mark.parametrize(
    ("line", "taps", "expected"),
    [
        ("Herz mit 1, 120 Augen", ["Schwarz"], 40),
        ("Herz mit 1, 120 Augen, gewonnen", ["nur Schneider"], 30),
        ("Herz mit 1 Schneider angesagt, Schneider, 80 Augen", [], -100),
        ("Herz ohne", [], ["ohne 1", "ohne 2", "ohne 3", "ohne 4", "mehr …"]),
        ("Grand mit", [], ["mit 1", "mit 2", "mit 3", "mit 4"]),
        ("Herz", ["mehr …", "ohne 5"], 60),
        ("Herz", ["mehr …", "mit 11"], 120),
        ("Grand 4", [], ["mit 4", "ohne 4"]),
        ("Herz 2", ["ohne 2"], 30),
        ("Herz mit 1 überreizt", ["33"], -80),
        ("Herz mit 1 gereizt 30", [], ["Überreizt", "Schneider erreicht", "Schwarz erreicht"]),
        ("Herz ohne 1 gereizt 30", [], ["Überreizt", "Schneider erreicht"]),
        ("Herz mit 1 gereizt 30", ["Überreizt"], -60),
        ("Herz mit 1 gereizt 33", ["Schwarz erreicht"], 40),
        ("Null gereizt 24", ["Karo", "mit 1"], -54),
        ("Herz mit 1 30", ["Hand: 30"], 30),
        ("Herz mit 1 40", ["Schwarz: 40"], 40),
        ("Herz mit 1 95", ["95 Augen"], 30),
        ("Herz mit 1 33", ["gereizt 33", "Überreizt"], -80),
        ("Herz mit 1 = 75", ["75 weglassen"], 20),
        ("Herz ohne 2 Spiel 4", [], ["ohne 2 stimmt", "ohne 3 stimmt"]),
        ("Herz mit 2 Spiel 4 Hand 5", ["mit 3 stimmt"], 50),
        ("Herz mit 2 Spiel 4", ["mit 2 stimmt"], 30),
        ("Grand mit 4 Spiel 6", [], ["mit 4 stimmt"]),
        ("Ramsch 120", ["120 Augen, verloren"], -120),
        ("48 verloren", ["−96"], -96),
        ("48 verloren", ["−48"], -48),
        ("-23", [], ["Verloren: −46", "Trotzdem −23"]),
        ("-59", ["Verloren: −118"], -118),
        ("-59", ["Ramsch: −59"], -59),
        ("47", ["Trotzdem +47"], 47),
        ("23", [], 23),
    ],
)
def test_answers(line, taps, expected):
    assert booked(line, taps) == expected


@pytest.mark.parametrize(
    ("line", "taps", "expected"),
    [
        ("Herz mit 2", [], 30),
        ("Herz mit 1 gereizt 20", [], 20),
        ("Herz mit 1 überreizt", [], -60),
        ("Herz mit 1", ["Nein, anderes Spiel"], 20),
        ("Herz mit 1", ["Ja, gereizt 30", "Überreizt"], -60),
    ],
)
def test_a_noted_bid_counts_only_when_confirmed(line, taps, expected):
    assert booked(line, taps, noted_bid=30) == expected


@pytest.mark.parametrize(
    ("line", "change", "expected"),
    [
        ("Herz mit 1, 95 Augen", "verloren", -40),
        ("Herz mit 1 Schwarz", "70 Augen", 20),
        ("Herz mit 1 Schwarz", "Schneider", 30),
        ("Herz mit 1, 70 Augen", "Schneider", 30),
        ("Herz mit 1 verloren", "70 Augen", 20),
        ("Herz mit 1 Re", "Kontra", 40),
    ],
)
def test_a_correction_replaces_what_it_contradicts(line, change, expected):
    assert booked(change, [], amending=Deal(GameReader().read(line).game, (1,), (1, 2, 3), 1)) == expected


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("heute", date(2026, 3, 1)),
        ("gestern", date(2026, 2, 28)),
        ("vorgestern", date(2026, 2, 27)),
        ("1.3.", date(2026, 3, 1)),
        ("2.3.", date(2025, 3, 2)),
        ("2.3.98", date(1998, 3, 2)),
    ],
)
def test_dates_count_back_from_today(text, day):
    assert read_day(text, date(2026, 3, 1)) == day
