"""What an unclear line offers."""

import pytest

from skat.errors import Answers, Cause, Impossible
from skat.notation.game.declarer import Company
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Incomplete
from skat.rules import DEFAULT_RULES
from skat.value import score
from tests.skat.notation.game.table import offers


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Pik mit 1 Zinnober", "Lena -44"),
        ("Pik mit 1, so ein Pech", "Lena -44"),
        ("Pik mit 1, hätte gewinnen können", "Lena -44"),
        ("Pik mit 1, obwohl eng, verloren", "Lena -44"),
        ("Otto Pik ohne 3. Hand nicht. Verloren", "Otto -88"),
        ("Pik mit 1 Hans gewonnen", "Lena 33"),
        ("Pik mit 1 Schwanz", "Lena 22"),
        ("Grans mit 1", "Lena 22"),
        ("Grans mit 1", "Lena 48"),
        ("mit 1 kam auf 54 Augen", "Lena -40"),
        ("Pik mit 1, keinen Stich", "Lena -88"),
        ("Pik mit 1 gewonnen, Otto meckert über den Skat", "Lena 22"),
        ("Pik mit 1 knapp aus dem Schneider", "Lena -44"),
        ("Pik mit 1 Otto hat Kontra gegeben und verloren", "Lena 44"),
        ("Pik mit 1 gewonnen trotz Ottos Kontra", "Lena 44"),
        ("Pik mit 1 Schneider angesagt, sogar schwarz geworden", "Lena 66"),
        ("Pik mit 1 gewonnen, nächste Runde geht auf Otto", "Lena 22"),
        ("Pik mit 1 gewonnen, Otto jubelt", "Otto 22"),
        ("Pik mit 1 gewonnen, danke Otto", "Lena 22"),
        ("Otto, schreib mal Pik mit 1 auf", "Lena 22"),
        ("Otto Paul Pik mit 1", "Paul 22"),
        ("Otto Pik mit 1, Kontra von Otto", "Otto 44"),
        ("Pik ohne 2, der Alte im Skat", "Lena 22"),
        ("er hat Pik mit 1 verloren", "Paul -44"),
        ("Die hat Pik mit 1 verloren", "Paul -44"),
        ("gegen Ottos Pik mit 1 verloren", "Otto 22"),
        ("Pik mit 1, Kontra hat gewonnen", "Lena -88"),
        ("Pik mit 1, Otto mit Kontra", "Lena 44"),
        ("Pik mit 1 verloren, danke, Otto", "Lena -44"),
        ("Pik mit 1 Vorhand", "Lena 22"),
        ("Pik mit 1, 20 Augen gedrückt", "Lena 22"),
        ("Pik mit 1 mit 18 verloren", "Lena -44"),
        ("Pik mit 1 o.k.", "Lena 22"),
        ("Pik mit 1 gewonnen, super Hand", "Lena 22"),
        ("Pik mit 1 :(", "Lena -44"),
        ("Pik mit 1 ha ha", "Lena 22"),
        ("Null, dann Null Hand", "Lena 35"),
        ("Null -23", "Lena -46"),
        ("Ramsch 70 Otto Jungfrau Paul", "Otto -140"),
        ("Konrad Pik mit 1", "Otto 22"),
        ("Pik mit 1 äh nee mit 3", "Lena 44"),
        ("Pik mit 1 gewonnen, ach nein verloren", "Lena -44"),
        ("Pik mit 1 fast gewonnen", "Lena -44"),
        ("Pik mit 1, ein Grand wäre auch gegangen", "Lena 22"),
        ("Pik mit 1, jetzt Bock", "Lena 22"),
        ("Pik mit 1 um 22:30 Uhr", "Lena 22"),
        ("Pik mit 1 gewonnen, null Problemo", "Lena 22"),
        ("Pik mit 1 gewonnen, 50 Augen", "Lena 22"),
        ("Pik mit 1 gewonnen, 50 Augen", "Lena -44"),
        ("Pik mit 1 5 verloren", "Lena -44"),
        ("Null, im dritten Stich erwischt", "Lena -46"),
        ("Herz mit 1 von Otto haben wir kaputt gemacht", "Otto -40"),
        ("Pik mit 2 Schneider geworden", "Lena -88"),
        ("Herz mit 1, ich war Schneider", "Lena -60"),
        ("Otto Kontra Herz mit 1", "Otto 40"),
        ("Otto Grand mit 1, wir nur ein Stich mit 14 Augen", "Otto 72"),
        ("Otto sagt bei Pik mit 1 Schneider an", "Otto 55"),
        ("Pik mit 1 75", "Lena 22"),
        ("Karo ohne 1, hab keinen Stich gemacht", "Lena -72"),
        ("Otto Pik mit 1, Paul holt Bier", "Otto 22"),
        ("Ramsch 68 Otto Jungfrau", "Otto -136"),
    ],
)
def test_the_meant_booking_is_offered(line, meant):
    assert meant in offers(line)


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Herz mit 1, 120 Augen", [40, 30]),
        ("Grand 4", [120, 120]),
        ("Herz mit 1 überreizt", [-60, -60, -60, -60, -60, -80]),
        ("Herz mit 1 gereizt 30", [-60, 30, 40]),
        ("Herz ohne 1 gereizt 30", [-60, 30]),
        ("Herz mit 1 40", [20, 40, -40, -80]),
        ("Herz mit 1 95", [20, 30]),
        ("Herz ohne 2 Spiel 4", [30, 40]),
        ("Grand mit 4 Spiel 6", [120]),
        ("Ramsch 120", [120, -120]),
        ("48 verloren", [-96, -48]),
        ("-23", [-46, -23]),
        ("-59", [-118, -59, -59]),
        ("47", [-47, 47]),
    ],
)
def test_all_offers_in_their_order(line, points):
    assert offers(line) == [f"Lena {each}" for each in points]


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Dieter Kreuz ohne 2 im Schneider verloren", -96),
        ("Dieter hat Kreuz mit 2 Hand gewonnen", 48),
        ("Onkel Dieter Null verloren", -46),
        ("Dieter Kreuz mit 2, 55 Augen", -72),
    ],
)
def test_an_unknown_name_leaves_open_only_who_played(line, points):
    assert offers(line) == [f"Lena {points}", f"Otto {points}", f"Paul {points}"]


@pytest.mark.parametrize("lead", ["Gegner", "gegen", "wir haben", "fast"])
def test_other_words_before_the_game_may_turn_its_result_round(lead):
    assert "Otto 22" in offers(f"{lead} Pik mit 1 verloren")


@pytest.mark.parametrize(
    "line",
    [
        "Otto Kreuz mit 2 Paul Herz mit 1 verloren",
        "Kreuz mit 2 und dann Herz mit 2",
        "Otto Null, Paul Grand mit 2",
        "Otto Null Paul Null",
        "Otto Kreuz mit 2, Ramsch Paul 70",
        "Ramsch Otto 50, Ramsch Paul 60",
    ],
)
def test_several_games_in_a_line_are_not_mixed(line):
    with pytest.raises(Impossible) as refusal:
        offers(line)
    assert refusal.value.cause is Cause.SEVERAL_GAMES


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Herz mit 2, sorry, Pik mit 1", "Lena 22"),
        ("Herz mit 2, Grand mit 2 wäre auch gegangen", "Lena 30"),
        ("Otto Pik mit 2, Pik mit 2 verloren", "Otto -66"),
        ("Null überreizt, Karo mit 1", "Lena -54"),
        ("Ramsch Otto 70 Paul 50 ich null", "Otto -70"),
    ],
)
def test_a_second_game_word_need_not_be_a_second_game(line, meant):
    assert meant in offers(line)


def test_a_retired_sender_as_jungfrau_is_a_question():
    company = Company((1, 2, 3), dealer=1, sender=9)
    assert offers("Ramsch Otto 70, ich Jungfrau", company=company) == ["Otto -140"]


def test_a_noted_bid_counts_only_when_confirmed():
    assert offers("Herz mit 2", noted_bid=30) is None
    assert offers("Herz mit 1 gereizt 20", noted_bid=30) is None
    assert offers("Herz mit 1", noted_bid=30) == ["Lena 20", "Lena -60", "Lena 30", "Lena 40"]


def after_taps(line, taps):
    """The points after exactly these taps, or the buttons of the question that is still open."""
    given = {}
    for tap in [*taps, None]:
        try:
            return score(GameReader(answers=Answers(given)).read(line).game, DEFAULT_RULES).points
        except Incomplete as incomplete:
            if tap is None:
                return list(incomplete.gap.options)
            given[incomplete.gap.key] = tap
    raise AssertionError


@pytest.mark.parametrize(
    ("line", "taps", "expected"),
    [
        ("Herz ohne", [], ["ohne 1", "ohne 2", "ohne 3", "ohne 4", "mehr …"]),
        ("Herz ohne Buben", [], ["ohne 4", "ohne 5", "ohne 6", "ohne 7", "mehr …"]),
        ("Grand mit", [], ["mit 1", "mit 2", "mit 3", "mit 4"]),
        ("Herz", ["mehr …", "mit 11"], 120),
        ("Null gereizt 24", ["Karo", "mit 1"], -54),
    ],
)
def test_missing_spitzen_are_asked_for(line, taps, expected):
    assert after_taps(line, taps) == expected
