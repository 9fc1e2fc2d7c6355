"""The review, for a pub round that books its games and for a club on paper."""

import random
import re
from datetime import date, timedelta
from io import BytesIO

import pytest
from pypdf import PdfReader

from handlers.files.player_lines import MOST_LINES, line_styles
from handlers.files.portraits import portraits
from handlers.files.review import year_review
from skat.periods import whole_year
from skat.rules import HouseRules
from skat.season import Matchday, Season
from skat.sheet.standings import Standing, ranked
from skat.sheet.statistics import Statistics
from tests.handlers.files.printing import FIELD, ROUND, printed

SIX = ["Anna", "Bernd", "Clara", "Dieter", "Emil", "Frieda"]
GAMES = ["Grand mit 2", "Grand ohne 1", "Kreuz mit 1", "Pik mit 2", "Herz ohne 2", "Karo mit 3", "Null", "Kreuz mit 3"]
NAMES = dict(enumerate(FIELD, 1))
HEADINGS = ("Rekorde", "Die Runde", "Abend für Abend", "durch die Tabelle")
JANUARY_9 = 1_767_985_200
FOUR_WEEKS = 28 * 86_400


async def play_a_year(pub, evenings=5, deals=8):
    chance = random.Random(1)
    for evening in range(evenings):
        pub.clock = JANUARY_9 + evening * FOUR_WEEKS
        seats = chance.sample(SIX, 4) if evening else SIX[:3]
        games = [
            f"{chance.choice(seats[1:] if len(seats) == 3 else _active(seats, deal))} {chance.choice(GAMES)}"
            + chance.choice(["", "", "", "", " verloren"])
            for deal in range(deals)
        ]
        await pub.play(f"/abend {' '.join(seats)}", "/s " + "\n".join(games), "/ende")


def _active(seats, deal):
    return [name for at, name in enumerate(seats) if at != deal % len(seats)]


def club_season(players=40, is_closed=True, rules=None):
    chance = random.Random(players)
    evenings = []
    for fortnight in range(24):
        rows = []
        for player in chance.sample(range(1, players + 1), max(3, players * 3 // 4)):
            won = chance.randint(12, 26)
            lost = chance.randint(0, 6)
            total = 100 * (won - lost) + chance.randint(200, 700)
            rows.append(Standing(player, total, total // 2, won, lost, deals=96))
        evenings.append(Matchday(date(2026, 1, 9) + timedelta(weeks=2 * fortnight), ranked(rows)))
    return Season(whole_year(2026), rules or HouseRules(), evenings, is_closed)


def pages_of(season):
    pages = PdfReader(BytesIO(year_review(season, [], NAMES, "Herz Bube"))).pages
    return [re.sub(r"Herz Bube\s*(Seite \d von \d)?", "", page.extract_text()).strip() for page in pages]


async def test_a_pub_round_gets_two_pages_with_its_name_and_its_leader(pub):
    await play_a_year(pub)
    leader = re.search(r"1\. (\w+)", await pub.play("/saison"))[1]
    pages = await printed(pub, "/rueckblick")
    assert len(pages) == 2
    assert all(ROUND in page for page in pages)
    assert f"Es führt: {leader}" in pages[0]
    assert "Meister" not in pages[0]
    assert all(name in pages[1].split("Die Runde")[1] for name in SIX)


@pytest.mark.parametrize("players", [3, 8, 12, 40])
def test_no_page_ends_with_a_heading_or_a_name(players):
    season = club_season(players)
    pages = pages_of(season)
    assert f"Meister 2026: {NAMES[season.champions[0]]}" in " ".join(pages[0].split())
    assert len(pages) <= (2 if players <= 12 else 3)
    for page in pages[:-1]:
        ends_with_the_chart = page.endswith(HEADINGS[2:])
        assert ends_with_the_chart or not page.endswith((*HEADINGS, *FIELD))


def test_all_points_have_a_column_only_if_they_differ_from_the_result():
    assert "Abendsiege gewonnen" in " ".join(pages_of(club_season(3))[0].split())
    assert "Alle Punkte" in pages_of(club_season(3, rules=HouseRules(best_evenings=6)))[0]


@pytest.mark.parametrize("players", [6, 40])
def test_everyone_gets_sentences_of_his_own(players):
    told = portraits(club_season(players), Statistics(), NAMES, length=2)
    sentences = [sentence for own in told.values() for sentence in own]
    assert len(set(sentences)) == len(sentences) == 2 * players


def test_only_an_unequalled_player_is_said_to_outdo_all_others():
    def told(winners):
        days = [
            Matchday(date(2026, 1, day), ranked(Standing(player, 50 * (player == winner)) for player in (1, 2, 3)))
            for day, winner in enumerate(winners, 1)
        ]
        return portraits(Season(whole_year(2026), HouseRules(), days), Statistics(), NAMES, length=3)

    assert told([1, 1, 1, 2, 2])[1][0] == "Gewann 3 von 5 Abenden, mehr als alle anderen."
    assert "mehr als alle" not in str(told([1, 1, 2, 2]))


def test_no_two_lines_share_a_style():
    assert len(set(line_styles(range(1, 40 * MOST_LINES, 40)).values())) == MOST_LINES


async def test_one_game_makes_no_favourite(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Anna Karo mit 1")
    assert "Am liebsten" not in await pub.play("/statistik Anna")
    assert "Am liebsten: Karo (2×)" in await pub.play("/s Anna Karo mit 2", "/statistik Anna")


async def test_a_closed_season_names_its_champion(pub):
    pub.clock = JANUARY_9
    await pub.play("/abend Anna Bernd Clara", "/s Bernd Null", "/ende")
    pub.clock += 13 * FOUR_WEEKS
    await pub.play("/saison abschließen 2026")
    [page] = await printed(pub, "/rueckblick 2026")
    assert "Meister 2026: Bernd" in page
