"""What the review says, against a season that was worked out by hand."""

from datetime import date

import pytest

from handlers.files.portraits import portraits
from skat.periods import whole_year
from skat.rules import HouseRules
from skat.season import Matchday, Season
from skat.sheet.standings import Standing, ranked
from skat.sheet.statistics import Statistics
from tests.handlers.files.printing import pdf_text
from tests.handlers.files.small_season import MARCH_6, WEEK, play_small_season

RECORDS = [
    "Bester Abend Bernd +142 13.03.2026",
    "Schwärzester Abend Anna −72 13.03.2026",
    "Größtes Spiel Bernd +120, Grand mit 4 13.03.2026",
    "Teuerstes Spiel Anna −72, Kreuz mit 2 13.03.2026",
    "Längste Siegesserie Bernd 3 Spiele in Folge 20.03.2026",  # Clara's third win came one game later.
    "Längste Pechsträhne Anna 2 Spiele in Folge 20.03.2026",
]
RECORD_GAMES = ("/s Anna Grand mit 4 Hand", "/s Clara Grand mit 4 verloren")


async def review(pub):
    await pub.play("/rueckblick 2026")
    return pdf_text(pub.file[1])


async def test_champion_table_records_and_portraits(pub):
    await play_small_season(pub)
    pub.clock += 52 * WEEK
    await pub.play("/saison abschließen 2026")
    text = await review(pub)
    assert "06.03.2026 bis 20.03.2026 · 3 Abende · 4 Spieler · 12 Spiele" in text
    assert "Meister 2026: Bernd ♥" in text
    table = [
        "Platz Name Ergebnis Abende Abendsiege gewonnen verloren",
        "1 Bernd 132 3 1 3 1",
        "2 Clara 107 2 1 3 0",
        "3 Dieter 18 1 0 1 0",
        "4 Anna −22 3 1 2 2",
    ]
    assert " ".join(table) in text
    assert " ".join(RECORDS) in text
    claras_portrait = [
        "2. Clara",
        "Lag an 2 von 2 gemeinsamen Abenden vor Bernd.",
        "Gewann den Abend am 20.03.2026.",
        "Feierte am 20.03.2026 ein Spiel für +48, Grand mit 1.",
    ]
    assert " ".join(claras_portrait) in text
    assert "1. Bernd Kam nach Platz 3 am 06.03.2026 beim nächsten Mal auf Platz 1." in text
    assert "Gäste" not in text
    assert "Summe" not in text


@pytest.mark.parametrize("weeks_later", [0, 1], ids=["on the day of an evening that counts", "on a day of its own"])
async def test_an_evening_outside_the_season_changes_nothing(pub, weeks_later):
    await play_small_season(pub)
    before = await review(pub)
    pub.clock += weeks_later * WEEK + 3600
    await pub.play("/turnier Pokal: Anna Bernd Clara / Dieter Emil Frieda", "/hausregeln zählt nicht zur Saison")
    await pub.play(*RECORD_GAMES)
    assert "Bestes Spiel: Anna, +144" in await pub.play("/statistik")
    assert await review(pub) == before


async def test_the_review_says_that_totals_make_no_record(pub):
    await play_small_season(pub)
    pub.clock += WEEK
    await pub.play("/abend Anna Bernd Clara", "/ergebnis Anna 320, Bernd 150, Clara -85", "/ende")
    text = await review(pub)
    assert " ".join(RECORDS) in text
    assert "Ergebnisse, von denen nur die Summe eingetragen ist, zählen für keinen Rekord." in text


async def test_the_review_says_that_its_places_leave_out_the_guests(pub):
    pub.clock = MARCH_6
    await pub.play("/abend Anna Bernd Peter (Gast)", "/s Peter Grand mit 4", "/s Bernd Karo mit 1", "/ende")
    text = await review(pub)
    assert "Die Runde Plätze und Abendsiege zählen unter den Mitgliedern, ohne Gäste." in text


async def test_no_page_has_its_title_twice(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Anna Null", "/export")
    assert pdf_text(pub.file[1]).count("Skatliste") == 1
    await pub.play("/rueckblick")
    assert pdf_text(pub.file[1]).count("Rückblick") == 1


def all_said_of_the_last_player(*evenings):
    """Each evening is given as the totals of the players 1 to 6."""
    matchdays = []
    for day, totals in enumerate(evenings, 1):
        rows = ranked(Standing(player, total) for player, total in enumerate(totals, 1))
        matchdays.append(Matchday(date(2026, 1, day), rows))
    names = dict(enumerate("ABCDEF", 1))
    return portraits(Season(whole_year(2026), HouseRules(), matchdays), Statistics(), names, length=20)[6]


def test_a_wide_tie_is_no_comeback():
    last_place = [60, 50, 40, 30, 20, -10]
    assert all_said_of_the_last_player(last_place, [60, 50, 1, 1, 1, 1]) == [
        "Holte am 02.01.2026 mit 1 Punkt Platz 3 von 6 (geteilt)."
    ]
    comeback = "Kam nach Platz 6 am 01.01.2026 beim nächsten Mal auf Platz 3."
    assert comeback in all_said_of_the_last_player(last_place, [60, 50, 1, 1, 1, 2])


def test_a_wide_tie_is_no_podium():
    wide_tie = [60, 50, 0, 0, 0, 0]
    third = [60, 50, 0, 0, 0, 10]
    assert "Treppchen" not in str(all_said_of_the_last_player(wide_tie, wide_tie))
    assert "Stand an 2 von 3 Abenden auf dem Treppchen." in all_said_of_the_last_player(wide_tie, third, third)
