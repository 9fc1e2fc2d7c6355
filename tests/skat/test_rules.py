import pickle
import re
from fractions import Fraction

import pytest

from skat.bidding import bids
from skat.errors import Cause, SkatError
from skat.notation.game.reader import GameReader
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules, Scoring
from skat.value import score
from tests.skat.notation.house_rules.typed_rules import rules


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (
            "Bock nach Schneider, Ramsch höchstens 200, ein halber Cent pro Punkt",
            "bockschneider an; ramschlimit 200; einsatz 0,5",
        ),
        ("kein Kontra", "kontra aus"),
        ("wir spielen ohne Bock und Ramsch", "bock aus; ramsch aus"),
        ("ohne Kontra und Re", "kontra aus"),
        ("Bock nach 60:60, Grand Hand und Null ouvert", "bock60 an; bockgrandhand an; bocknullouvert an"),
        ("Bock bei Schnapszahl und wenn alle passen", "bockschnaps an; bockpassen an"),
        ("Bock nach verlorenem Kontra und Ramsch wenn alle passen", "bockkontra an; passramsch an"),
        ("Ramsch, wenn alle passen.", "passramsch an"),
        ("Bock und Ramsch abwechselnd", "ramschrunde abwechselnd"),
        ("nach jeder Bockrunde eine Ramschrunde", "ramschrunde an"),
        ("Bock ab 100 Punkten", "bockab 100"),
        ("nur die Buben zählen als Spitzen", "spitzen 4"),
        ("mit Spitze, Grand zählt 20, Grand ouvert 36", "spitze an; grand 20; grandouvert 36"),
        ("Minusliste, kein Limit, der Geber bleibt frei", "wertung bierlachs; lachslimit aus; geberfrei an"),
        ("Bierlachs bis 301", "wertung bierlachs; lachslimit 301"),
        ("Verlierer zahlen in die Kasse, auf volle Euro aufgerundet", "topf an; aufrunden 1"),
        ("Zehntelcent, jeder zahlt seine Minuspunkte in die Kasse", "einsatz 0,1; topf minus"),
        ("drei viertel Cent, keiner zahlt mehr als 5 Euro", "einsatz 0,75; verlustlimit 5"),
        ("Saison beginnt am 1. September, ein Streichergebnis", "saisonstart 1.9.; streichen 1"),
        ("es zählen die besten 8 von 12 Abenden, wer fehlt kriegt 100 Minuspunkte", "beste 8; fehlpunkte -100"),
        ("Der Tagessieger bekommt 5 Punkte, der Zweite 3, der Dritte 1", "platzpunkte 5 3 1"),
        ("erster kriegt 50%, zweiter 30, dritter 20", "preise 50 30 20"),
        ("nach Bock kommt Ramsch", "ramschrunde an"),
        ("wir schreiben nur Miese", "wertung bierlachs"),
        ("wenn keiner reizt, gibt es Ramsch", "passramsch an"),
        ("Bock nach 60:60, nach Grand Hand, wenn alle passen wird geramscht", "bock60; bockgrandhand; passramsch"),
        ("bockschneider an, kontra an", "bockschneider an"),
        ("ab 120 gibts Bock, bei Re auch", "bockab 120; bockre an"),
        ("wer im Ramsch die wenigsten Augen hat gewinnt 20", "ramschsieger 20"),
        ("bei Gleichstand wird der Ramsch geteilt", "ramschteilen an"),
        ("Serie mit 24 Spielen", "serie 24"),
        ("nach Seeger-Fabian, Viertelcent", "wertung seeger; einsatz 1/4"),
        ("verlorenes Spiel kostet 50 Cent, ab dem vierten 1 €", "verlustgeld 0,50; verlustgeld4 1"),
        ("ein Cent, höchstens 10 Euro Verlust", "einsatz 1; verlustlimit 10"),
        ("verlorene Handspiele zählen nicht doppelt", "handeinfach an"),
        ("keine Jungfrau; Durchmarsch 150", "jungfrau aus; durchmarsch 150"),
        (
            "limit 401\ncontra aus\nstapeln an\nabreizgeld 0,50\nkasse an",
            "lachslimit 401; kontra aus; bockstapeln an; verlustgeld 0,50; topf an",
        ),
    ],
)
def test_rules_as_people_say_them(said, meant):
    assert rules(said) == rules(meant) != DEFAULT_RULES


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_each_setting_can_be_set_by_its_label_and_has_a_sentence(setting):
    for choice in setting.choices:
        by_name = rules(f"{setting.name} {choice}")
        assert setting.sentence_for(setting.shown(by_name)) or by_name == DEFAULT_RULES
        if choice[0].isdecimal() and not re.search(r"\d| und |Bierlachs", setting.label):
            assert rules(f"{setting.label} {choice}") == by_name


def test_switching_off_and_values_of_their_own():
    assert rules("kein Bock nach Schneider, ohne Geld", rules("bockschneider an, einsatz 1")) == DEFAULT_RULES
    assert rules("einsatz 1/8, kneipe, wertung seeger").stake == Fraction(1, 8)
    assert rules("serie an, wertung seeger") == HouseRules(Scoring.SEEGER, series=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bock bei Vollmond, ein Cent", Cause.NO_SETTING),
        ("Bock bei Vollmond", Cause.UNKNOWN_SETTING),
        ("Re gibt es nicht", Cause.UNKNOWN_SETTING),
        ("kein Bock beim Ramsch", Cause.WHICH_SETTING),
        ("Kontra ohne Re", Cause.WHICH_SETTING),
        ("Monatsbeitrag 5 Euro", Cause.UNKNOWN_SETTING),
        ("Grand 19", Cause.BAD_SETTING),
        ("ramschsieger 20, ramschteilen an", Cause.SETTINGS_CONFLICT),
        ("ein Cent, zwei Cent", Cause.SETTINGS_CONFLICT),
        ("kein Bock; Bock nach Re", Cause.SETTING_NEEDS),
    ],
)
def test_what_changes_nothing(text, cause):
    with pytest.raises(SkatError) as error:
        rules(text)
    assert error.value.cause is cause


@pytest.mark.parametrize(
    ("said", "line", "points"),
    [
        ("spitzen 4", "Pik ohne 7", 55),
        ("spitze an", "Pik mit 1 Spitze", 33),
        ("spitze aus", "Pik mit 1 Spitze", 22),
        ("spitze an", "Pik mit 2 Spiel 3 Spitze 4", 44),
        ("spitze an", "Pik mit 1, 80 Augen, Spitze verfehlt", -66),
        ("grandouvert 36", "Grand ouvert mit 1", 252),
        ("grandouvert 36", "Grand mit 1 Schwarz angesagt", 168),
        ("grand 18", "Grand mit 1 gereizt 40 überreizt", -108),
        ("ramschsieger 23", "Ramsch gewonnen 1x geschoben", 46),
        ("kontra an", "Ramsch Durchmarsch Re", 480),
    ],
)
def test_values(said, line, points):
    assert score(GameReader(rules(said)).read(line).game, rules(said)).points == points


def test_the_bids_follow_the_rules():
    highest = [bids(rules(said))[-1] for said in ("spitze an", "grandouvert 36", "spitzen 4, grand 18")]
    assert highest == [288, 360, 198]
    assert 13 * 11 not in bids(rules("spitzen 4"))


def test_rules_reach_another_process_whole_and_without_the_hash_of_this_one():
    hashed = HouseRules(scoring=Scoring.SEEGER, stake=Fraction(1, 4))
    assert hash(hashed) == hash(HouseRules(scoring=Scoring.SEEGER, stake=Fraction(1, 4)))
    arrived = pickle.loads(pickle.dumps(hashed))
    assert arrived == hashed
    assert "_hash" not in vars(arrived)
