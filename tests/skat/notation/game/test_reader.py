"""Lines that are booked at once, and lines that cannot be."""

import pytest
from hypothesis import given

from skat.errors import Cause, SkatError
from skat.notation.game.reader import GameReader
from skat.notation.game.writing import write_game
from skat.notation.people.names import Roster
from skat.rules import DEFAULT_RULES
from skat.sheet.entries import Deal
from skat.value import score
from tests.skat.notation.game.table import READER, booking
from tests.skat.strategies import games

ROSTER = Roster({1: "Hans", 2: "Karl", 3: "Michel", 4: "Dieter", 5: "Caro"}, (1, 2, 3, 4, 5), {"@hansi": 1})


def read(line):
    return GameReader(roster=ROSTER).read(line)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("pi o3 h", "Pik ohne 3 Hand"),
        ("kro2", "Kreuz ohne 2"),
        ("gm3", "Grand mit 3"),
        ("ghm1 v", "Grand mit 1 Hand, verloren"),
        ("herzmitdreihand", "Herz mit 3 Hand"),
        ("Schelln ohne vieren", "Karo ohne 4"),
        ("GRÜN MIT DREIEN AUS DER HAND", "Pik mit 3 Hand"),
        ("❤️ mit 2️⃣ 🖐🏽", "Herz mit 2 Hand"),
        ("spielt einen Grand mit einem", "Grand mit 1"),
        ("ein Null ouvert", "Null ouvert"),
        ("Grand ohne Buben", "Grand ohne 4"),
        ("Pik ohne 1 ohne Skat", "Pik ohne 1 Hand"),
        ("Pik ohne 1 mit Skat", "Pik ohne 1"),
        ("mit 1 Hand 2 Spiel 3 Schneider 4 mal 9 macht 36 Karo", "Karo mit 1 Hand, Schneider"),
        ("Karo Hand, mit 1, Spiel 2, Hand 3", "Karo mit 1 Hand"),
        ("Karo mit 1 Spiel 2 verloren 4 Kontra 8", "Karo mit 1, Kontra, verloren"),
        ("Karo mit 1 -36", "Karo mit 1, verloren"),
        ("Pik mit 2 mit 75 gewonnen", "Pik mit 2, 75 Augen"),
        ("Pik mit 2 fünfundneunzig Augen", "Pik mit 2, Schneider, 95 Augen"),
        ("Pik mit 2 60:60", "Pik mit 2, 60 Augen, verloren"),
        ("Pik mit 2, 27 gereizt", "Pik mit 2, gereizt 27"),
        ("Pik mit 2 gereizt bis dreißig", "Pik mit 2, gereizt 30"),
        ("Pik mit 2, Gegner aus dem Schneider", "Pik mit 2"),
        ("Pik mit 2 Schneider angesagt, nicht geschafft", "Pik mit 2 Hand, Schneider angesagt, verloren"),
        ("Pik mit 2 Schneider angesagt, kein Schneider", "Pik mit 2 Hand, Schneider angesagt, verloren"),
        ("Pik mit 2 Kontra angesagt", "Pik mit 2, Kontra"),
        ("Krezu mit 1 verlorne", "Kreuz mit 1, verloren"),
        ("Ramsch mit 77 zweimal geschoben", "Ramsch 77, 2x geschoben"),
        ("minus 96", "-96"),
        ("Pik mit 1, 27 gereizt, 95 Augen", "Pik mit 1, Schneider, 95 Augen, gereizt 27"),
        ("Pik mit 1 Schwarz angesagt, nur Schneider", "Pik mit 1 Hand, Schwarz angesagt, verloren"),
        ("Pik mit 1 mit angesagtem Schneider", "Pik mit 1 Hand, Schneider angesagt"),
        ("Pik mit 1, die Gegner waren schwarz", "Pik mit 1, Schwarz"),
        ("Pik mit 1 im Schneider verloren", "Pik mit 1, Schneider, verloren"),
        ("Pik mit 7 Trumpf ohne 2", "Pik ohne 2"),
        ("mit 2, Trumpf ist Pik", "Pik mit 2"),
        ("Ramsch 68, alle geschoben", "Ramsch 68, 3x geschoben"),
    ],
)
def test_ways_to_say_it(line, meant):
    assert write_game(read(line).game, DEFAULT_RULES) == meant


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Herz mit 1 Hans", (1,)),
        ("karl karo mit 1", (2,)),
        ("Eichel mit 1, Michel", (3,)),
        ("diet Null", (4,)),
        ("Caro: Karo mit 1", (5,)),
        ("@hansi Null", (1,)),
        ("Hans-48", (1,)),
        ("Ramsch Hans 50 Karl 50 Caro 20", (1, 2)),
        ("Ramsch 20 Hans 70 Karl", (2,)),
        ("Ramsch Hans und Karl je 45", (1, 2)),
        ("Ramsch Karl 70, Hans Jungfrau", (2,)),
        ("Ramsch Karl 55, Hans hat geschoben", (2,)),
        ("Ramsch Karl 52 Hans 2x geschoben", (2,)),
        ("Ramsch 68, Karl war Jungfrau", ()),
        ("Karl Herz mit 1, Kontra von Hans", (2,)),
        ("Karls Herz mit 1 gegen Hans und mich", (2,)),
        ("Herz mit 1, Karl hat Kontra gesagt", ()),
        ("Herz mit 1 Karl gibt", ()),
    ],
)
def test_who_is_meant(line, players):
    assert read(line).players == players


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ok, Otto hat gerade locker einen Pik mit zweien gewonnen", "Otto 33"),
        ("Grand mit 1 hat 48 gehalten", "Lena 48"),
        ("Kreuz mit 2 gegen 45 Augen", "Lena 36"),
        ("Karo mit 1, die Gegner kamen nur auf 22", "Lena 27"),
        ("Otto Herz mit 1, Paul und ich hatten zusammen 70", "Otto -40"),
        ("Herz mit 1 gegen Otto und Paul gewonnen", "Lena 20"),
        ("Otto Herz mit 1, wir haben gewonnen", "Otto -40"),
        ("Herz mit 1 hat nur 20 Augen abgegeben", "Lena 30"),
        ("Herz mit 1 abgegeben", "Lena -40"),
        ("Pik mit 1 70:50", "Lena 22"),
        ("Pik mit 1 70 zu 50 verloren", "Lena -44"),
        ("Grand mit 4, Gegner keinen Stich", "Lena 168"),
        ("Null, keinen Stich", "Lena 23"),
        ("Ramsch Otto 80, Paul ohne Stich", "Otto -160"),
        ("Ramsch: Otto 62, Paul 40, ich 18", "Otto -62"),
        ("Herz mit Kreuz- und Pik-Bube", "Lena 30"),
        ("Herz mit den beiden roten", "Lena 30"),
        ("Karo, nur der Herzbube", "Lena 27"),
        ("Grand, alle Buben außer dem Alten", "Lena 48"),
        ("Grand mit 1, hatte 3 Asse auf der Hand", "Lena 48"),
        ("einfacher Karo Hand", "Lena 27"),
        ("Pik mit 1 nicht gewonnen", "Lena -44"),
        ("Pik mit 1 doch nicht verloren", "Lena 22"),
        ("Pik mit 1 fast Schneider", "Lena 22"),
        ("Pik mit 1 ging in die Hose", "Lena -44"),
        ("da Otto hod Schelln ohne zwoa valorn", "Otto -54"),
        ("Otto Pik mit eins Komma neunzig Augen Punkt", "Otto 33"),
        ("paul Kruez mit 2 Hnad", "Paul 48"),
    ],
)
def test_booked_at_once(line, meant):
    assert booking(READER.read(line)) == meant


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Herz mit 12", Cause.TOO_MANY_SPITZEN),
        ("Herz ohne 0", Cause.ZERO_SPITZEN),
        ("Herz Pik mit 1", Cause.TWO_GAMES),
        ("Hans Karl Null", Cause.TWO_PLAYERS),
        ("Null Schwarz", Cause.NOT_IN_GAME),
        ("Herz mit 1 Jungfrau", Cause.NOT_IN_GAME),
        ("Herz mit 1 Schneider angesagt mit Skat", Cause.NEEDS_HAND),
        ("Herz mit 1 Hand ohne Hand", Cause.CONTRADICTION),
        ("Herz mit 1, 1 Auge", Cause.NO_SUCH_AUGEN),
        ("Herz mit 1, 70 Augen verloren", Cause.AUGEN_DISAGREE),
        ("Herz mit 1, 95 Augen, kein Schneider", Cause.AUGEN_DISAGREE),
        ("Herz mit 1, 0 Augen", Cause.WAS_IT_SCHWARZ),
        ("Herz mit 1 gereizt 20 überreizt", Cause.NOT_OVERBID),
        ("Herz mit 1 Spiel 2 Schwarz 3", Cause.WRONG_COUNT),
        ("Herz mit 1 x2", Cause.STRAY_NUMBER),
        ("Herz mit 1 = 75", Cause.STRAY_NUMBER),
        ("Herz mit 1?", Cause.UNREAD),
        ("Herz mit 1 Band", Cause.UNREAD),
        ("Herz mit 1 Quatsch", Cause.UNREAD),
        ("Konrad Herz mit 1", Cause.UNREAD),
        ("Karl wurde geschneidert, Herz mit 1", Cause.WON_OR_LOST),
        ("Herz mit 1 Schwarz angesagt, Schneider gespielt", Cause.WON_OR_LOST),
        ("Herz mit 1 Hand angesagt, Schneider", Cause.WHAT_ANNOUNCED),
        ("Pik mit 7 Trumpf", Cause.NO_SPITZEN),
        ("Null, einen Stich", Cause.UNREAD),
        ("Hans − 48", Cause.DASH_OR_MINUS),
        ("Ramsch Hans 52 Karl", Cause.TWO_PLAYERS),
        ("Ramsch Hans 90 Karl 30 Caro 0", Cause.WAS_IT_JUNGFRAU),
        ("k mit 1", Cause.SEVERAL_MEANINGS),
        ("Caro mit 1", Cause.NO_GAME),
        ("Hans 47", Cause.ODD_POINTS),
        ("Hans 48 verloren", Cause.POINTS_OR_VALUE),
        ("Hans 48 Bock", Cause.POINTS_ARE_FINAL),
        ("Ramsch 39", Cause.RAMSCH_TOO_FEW),
        ("Ramsch Hans 30 Karl 30", Cause.RAMSCH_TOO_FEW),
        ("Ramsch Hans 61 Karl 61", Cause.RAMSCH_SUM),
        ("Ramsch 55 Jungfrau", Cause.RAMSCH_JUNGFRAU),
        ("Ramsch 60 Jungfrau", Cause.RAMSCH_TIE),
        ("Ramsch 70 4x geschoben", Cause.RAMSCH_PUSHES),
        ("Ramsch 120", Cause.WAS_IT_DURCHMARSCH),
        ("Herz: ♣B ♥A ♥10 ♥K ♥9 ♥8 ♠A ♠7 ♦9 ♦8", Cause.BOOKING_NEEDS_SKAT),
        ("Herz mit 1" + " x" * 300, Cause.LINE_TOO_LONG),
    ],
)
def test_lines_that_book_nothing(line, cause):
    with pytest.raises(SkatError) as declined:
        read(line)
    assert declined.value.cause is cause


@pytest.mark.parametrize(
    ("booked", "change", "meant"),
    [
        ("Herz mit 2 Hand", "verloren", "Herz mit 2 Hand, verloren"),
        ("Herz mit 2 Hand verloren", "ohne 3", "Herz ohne 3 Hand, verloren"),
        ("Herz mit 2 Re", "kein Kontra", "Herz mit 2"),
        ("Herz mit 2 Schwarz", "nicht Schwarz", "Herz mit 2, Schneider"),
        ("Herz mit 2, 95 Augen", "Hand", "Herz mit 2 Hand, Schneider, 95 Augen"),
        ("Herz mit 2, 95 Augen", "59 Augen", "Herz mit 2, 59 Augen, verloren"),
        ("Herz mit 2 gereizt 36 überreizt", "Hand", "Herz mit 2 Hand, gereizt 36"),
        ("Herz mit 2 Hand", "Pik mit 1", "Pik mit 1"),
        ("Ramsch 68 Jungfrau", "Karl", "Ramsch 68, Jungfrau"),
    ],
)
def test_a_correction_without_a_game_changes_only_what_it_says(booked, change, meant):
    game = GameReader(roster=ROSTER, amending=Deal(read(booked).game, (1,), (1, 2, 3), 1)).read(change).game
    assert write_game(game, DEFAULT_RULES) == meant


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
    game = GameReader(amending=Deal(read(line).game, (1,), (1, 2, 3), 1)).read(change).game
    assert score(game, DEFAULT_RULES).points == expected


@given(games)
def test_a_written_game_reads_back_with_the_same_points(game):
    again = read(write_game(game, DEFAULT_RULES)).game
    assert score(again, DEFAULT_RULES) == score(game, DEFAULT_RULES)
    assert getattr(again, "augen", None) == getattr(game, "augen", None)
