"""Lines as people write them. `common_words.txt` is model-written: everyday German words, then first names."""

import random
from pathlib import Path

import pytest

from skat.errors import Answers, Cause, SkatError, Unclear
from skat.notation.lexicon import LEXICON, SHORT_FORMS
from skat.notation.names import Roster
from skat.notation.numbers import ARTICLES
from skat.notation.reading import GameReader
from skat.notation.rewriting import in_plain_words
from skat.notation.small_talk import GLOOMY_WORDS, LITTLE_WORDS, TALK_WORDS
from skat.notation.text import folded
from skat.rules import DEFAULT_RULES
from skat.value import score

ROSTER = Roster({1: "Lena", 2: "Otto", 3: "Opa Paul"}, (1, 2, 3))
WORDS = Path(__file__).with_name("common_words.txt").read_text(encoding="utf-8").split()


def read(line, *taps):
    given = {}
    for tap in taps:
        with pytest.raises(Unclear) as question:
            GameReader(roster=ROSTER, answers=Answers(given), sender=1).read(line)
        given[question.value.key] = next(option for option in question.value.options if tap in option)
    return GameReader(roster=ROSTER, answers=Answers(given), sender=1).read(line)


def booked(line, *taps):
    reading = read(line, *taps)
    return f"{ROSTER.names[(*reading.players, 1)[0]]} {score(reading.game, DEFAULT_RULES).points}"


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
        ("Herz mit 1 von Otto haben wir kaputt gemacht", "Otto -40"),
        ("Herz mit 1 hat nur 20 Augen abgegeben", "Lena 30"),
        ("Herz mit 1 abgegeben", "Lena -40"),
        ("Otto Grand mit 1, wir nur ein Stich mit 14 Augen", "Otto 72"),
        ("Otto sagt bei Pik mit 1 Schneider an", "Otto 55"),
        ("Pik mit 1 70:50", "Lena 22"),
        ("Pik mit 1 70 zu 50 verloren", "Lena -44"),
        ("Pik mit 1 75", "Lena 22"),
        ("Grand mit 4, Gegner keinen Stich", "Lena 168"),
        ("Karo ohne 1, hab keinen Stich gemacht", "Lena -72"),
        ("Null, keinen Stich", "Lena 23"),
        ("Null, im dritten Stich erwischt", "Lena -46"),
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
        ("Pik mit 1 fast gewonnen", "Lena -44"),
        ("Pik mit 1, ein Grand wäre auch gegangen", "Lena 22"),
        ("Pik mit 1 ging in die Hose", "Lena -44"),
        ("Pik mit 1 äh nee mit 3", "Lena 44"),
        ("Pik mit 1 gewonnen, ach nein verloren", "Lena -44"),
        ("da Otto hod Schelln ohne zwoa valorn", "Otto -54"),
        ("Otto Pik mit eins Komma neunzig Augen Punkt", "Otto 33"),
        ("paul Kruez mit 2 Hnad", "Opa Paul 48"),
        ("Otto Pik mit 1, Paul holt Bier", "Otto 22"),
    ],
)
def test_booked_at_once(line, meant):
    assert booked(line) == meant


@pytest.mark.parametrize(
    ("line", "tap", "meant"),
    [
        ("Pik mit 1 Zinnober", "Verloren", "Lena -44"),
        ("Pik mit 1 verloren Zinnober", "So eintragen", "Lena -44"),
        ("Pik mit 1, so ein Pech", "Verloren", "Lena -44"),
        ("Pik mit 1, hätte gewinnen können", "Verloren", "Lena -44"),
        ("Pik mit 1 Hans gewonnen", "Hand", "Lena 33"),
        ("Pik mit 1 Schwanz", "Gewonnen", "Lena 22"),
        ("Grans mit 1", "Pik", "Lena 22"),
        ("mit 1 kam auf 54 Augen", "Herz", "Lena -40"),
        ("Pik mit und ohne 2", "ohne 2", "Lena 33"),
        ("Pik mit dem Alten", "mit 3", "Lena 44"),
        ("Pik mit 1, keinen Stich", "Verloren", "Lena -88"),
        ("Pik mit 1 gewonnen, Otto meckert über den Skat", "So eintragen", "Lena 22"),
        ("Pik mit ein paar Buben", "mit 2", "Lena 33"),
        ("Pik mit 1 knapp aus dem Schneider", "Verloren", "Lena -44"),
        ("Pik mit 1 Otto hat Kontra gegeben und verloren", "Gewonnen", "Lena 44"),
        ("Pik mit 1 kaputt", "Verloren", "Lena -44"),
        ("Pik mit 1 gewonnen trotz Ottos Kontra", "So eintragen", "Lena 44"),
        ("Pik mit 1 Schneider angesagt, sogar schwarz geworden", "Gewonnen", "Lena 66"),
        ("Pik mit 1 gewonnen, nächste Runde geht auf Otto", "So eintragen", "Lena 22"),
        ("Otto Paul Pik mit 1", "Paul", "Opa Paul 22"),
        ("Pik mit 1 verloren, Otto hatte alle Trümpfe", "So eintragen", "Lena -44"),
        ("Pik mit 1 gewonnen, Otto jubelt", "Otto hat gespielt", "Otto 22"),
        ("Otto Pik mit 1, Kontra von Otto", "Gegner", "Otto 44"),
        ("Pik ohne 2, der Alte im Skat", "Gewonnen", "Lena 33"),
    ],
)
def test_booked_after_one_tap(line, tap, meant):
    assert booked(line, tap) == meant


@pytest.mark.parametrize("form", ["Herz mit 2 {}", "{} Otto Grand ohne 1 verloren", "Null {}", "Otto Ramsch 70 {}"])
def test_no_common_word_or_first_name_changes_a_booking_unasked(form):
    def changes_it(word):
        try:
            return booked(form.format(word)) != booked(form.format(""))
        except SkatError:
            return False

    assert len(WORDS) > 2900
    strangers = [word for word in WORDS if not any(folded(name).startswith(folded(word)) for name in ROSTER.by_key)]
    assert set(filter(changes_it, strangers)) - {"Spritze"} == set()  # which is a word for Kontra


def test_every_word_of_a_booked_line_is_used_known_filler_or_shown():
    chance, shown_at_all = random.Random(5), 0
    known = {*LITTLE_WORDS, *TALK_WORDS, *GLOOMY_WORDS, *LEXICON, *ARTICLES, *SHORT_FORMS, *ROSTER.by_key}
    for _ in range(1500):
        added = chance.sample(WORDS, 2)
        words = ["Otto", "Herz mit 2", "verloren", *added]
        line = " ".join(chance.sample(words, len(words)))
        try:
            reading = read(line)
            shown = [*reading.unread, *(typed for typed, _ in reading.mended)]
        except SkatError as error:
            if error.cause is not Cause.UNREAD:
                continue
            shown = [*error.details["words"].split(), *(typed for typed, _ in read(line, "So eintragen").mended)]
        shown_at_all += bool(shown)
        # A word that a turn of speech takes up is used, too.
        plain = in_plain_words(folded(line)).split()
        assert [
            word for word in added if folded(word) in plain and folded(word) not in known and word not in shown
        ] == []
    assert shown_at_all > 500
