from datetime import date

import pytest

from skat.errors import Impossible, Unclear
from skat.notation import paper_reports
from skat.notation.cursor import Cursor
from skat.notation.people.name_splitting import split_names
from skat.notation.people.names import Roster
from skat.notation.times import dates, named_periods
from skat.notation.times.named_periods import Calendar
from skat.notation.tokens import tokenise

CALENDAR = Calendar(date(2026, 3, 1), (9, 1))
ROSTER = Roster(
    {1: "Jan", 2: "Lena", 3: "Lena 2", 4: "Karl-Heinz Vogt", 5: "Ute Vogt", 6: "R2D2"},
    aliases={"@jan_77": 1, "der Lange": 4},
)
SHOWN_AS = {
    **dict.fromkeys([dates.MONTH, paper_reports.FIGURE, paper_reports.PASSED_DEALS], str),
    **dict.fromkeys([dates.DAY, *dates.FORMS], lambda day: day.on(CALENDAR.today).isoformat()),
    **dict.fromkeys([named_periods.PERIOD, *named_periods.FORMS], lambda period: period(CALENDAR).title),
}


def cursor(text):
    return Cursor(text, CALENDAR, ROSTER, me=2)


@pytest.mark.parametrize("phrase", SHOWN_AS, ids=lambda phrase: phrase.name)
def test_the_examples_of_each_phrase(phrase):
    assert phrase.examples
    for text, expected in phrase.examples.items():
        tokens = tokenise(text)
        meanings = [meaning for end, (meaning,) in phrase.pattern.ways(tokens, 0) if end == len(tokens)]
        assert [SHOWN_AS[phrase](meaning) for meaning in meanings] == [expected], text


@pytest.mark.parametrize(
    ("text", "player", "rest"),
    [
        ("Lena 2 5 €", 3, "5 €"),
        ("Lena 2,50", 2, "2,50"),
        ("karl-heinz vogt zahlt", 4, "zahlt"),
        ("Heinz 5", 4, "5"),
        ("der Lange 5", 4, "5"),
        ("@jan_77 5", 1, "5"),
        ("@Lena", 2, ""),
        ("r2d2 5", 6, "5"),
        ("Kar 5", 4, "5"),
        ("ich 5", 2, "5"),
        ("Lena-Marie 5", None, "Lena-Marie 5"),
        ("ja 5", None, "ja 5"),
    ],
)
def test_players(text, player, rest):
    reader = cursor(text)
    assert (reader.player(), reader.rest()) == (player, rest)


def test_a_shared_word_is_asked_about():
    with pytest.raises(Unclear) as doubt:
        cursor("Vogt 5").player()
    assert doubt.value.options == ["Karl-Heinz Vogt", "Ute Vogt"]


@pytest.mark.parametrize("text", ["2. Martin", "2. Jan", "Thomas 18.12.", "18.12.2025x", "1.250,00"])
def test_what_is_no_date(text):
    assert cursor(text).day() is None


@pytest.mark.parametrize("text", ["18.12.", "18.12.25", "18. Dezember", "Do, 18. Dez. 2025"])
def test_a_date_leaves_the_number_after_it(text):
    reader = cursor(f"{text} 17 Null")
    assert (reader.day(), reader.rest()) == (date(2025, 12, 18), "17 Null")


def test_a_date_that_does_not_exist():
    with pytest.raises(Impossible, match="NO_SUCH_DATE"):
        cursor("31.11. 100").day()


@pytest.mark.parametrize(
    ("text", "table", "rest"),
    [
        ("Tisch 2: Lena Null\nJan Null", 2, "Lena Null\nJan Null"),
        ("Lena Null Tisch 2\nJan Null", 2, "Lena Null\nJan Null"),
        ("Bier auf Tisch 2", None, "Bier auf Tisch 2"),
        ("hat Tisch 2 umgeworfen", None, "hat Tisch 2 umgeworfen"),
    ],
)
def test_a_table_counts_only_as_an_address(text, table, rest):
    reader = cursor(text)
    assert (reader.table(), reader.rest()) == (table, rest)


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("Lena 2 402 9 2", ("Lena 2", 402, 9, 2, None)),
        ("Jan: −60 Pkt. 2/2 = 40", ("Jan", -60, 2, 2, 40)),
        ("Ute Vogt 11 gewonnen 1 verloren 500 Punkte", ("Ute Vogt", 500, 11, 1, None)),
        ("Jan 9 gewonnen 402 2", None),
        ("Jan 402 9", None),
    ],
)
def test_paper_reports(text, report):
    assert paper_reports.read_report(text, ROSTER) == report


def test_a_known_name_is_not_split():
    assert split_names("Ute Vogt der Lange und Eva-Maria", ROSTER) == ["Ute Vogt", "der Lange", "Eva-Maria"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1. Adler\n2. Becker\n3) Carl Dorn", ["Adler", "Becker", "Carl Dorn"]),
        ("- Adler\n- Becker\n• Carl", ["Adler", "Becker", "Carl"]),
        ("1. Vorsitzender, Becker, Carl", ["1. Vorsitzender", "Becker", "Carl"]),
    ],
)
def test_the_numbers_and_bullets_of_a_list_are_no_part_of_its_names(text, names):
    assert split_names(text) == names
