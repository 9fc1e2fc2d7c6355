"""The judge claims only proofs that it has, names what it leaves out, and asks what the sheet does not settle."""

from datetime import date, timedelta
from itertools import product

import pytest

from handlers.importing.findings_in_german import _SENTENCES
from sheets.all_sheets import Wishes
from sheets.findings import Kind
from tests.sheets.sample_files import GAMES, TOTALS, question, read, totals

BY_SUMS = "den Summen, die in der Datei stehen"
YEARS = {
    "2024": "Datum;Lena;Otto;Paul\n3.1.24;300;-85;61",
    "2025": "Datum;Lena;Otto;Paul\n3.1.25;-41;200;-150",
}


def test_every_finding_has_a_sentence():
    assert set(_SENTENCES) == {member for kind in Kind.__subclasses__() for member in kind}


@pytest.mark.parametrize(
    "sheet",
    [
        "Lena ({0});Otto ({1});Paul (23)\n" + GAMES,
        "Endstand: Lena {0}, Otto {1}, Paul 23\nLena;Otto;Paul\n" + GAMES,
        "Lena;Otto;Paul;;Name;Summe\n48;;;;Lena;{0}\n;-96;;;Otto;{1}\n;;23;;Paul;23\n22;;",
        "Lena;Otto;Paul;;lena;otto;paul\n48;;;;{0};{1};23\n;-96;\n;;23\n22;;",
        "Nr;Lena;Otto;Paul\n1;48;;\n2;;-96;\n3;;;23\n4;22;;\nSumme;{0};{1};23",
        "Spieler;Punkte;;;\nLena;48;;Lena;{0}\nOtto;-96;;Otto;{1}\nPaul;23;;Paul;23\nLena;22",
    ],
)
def test_stated_totals_are_compared_by_name(sheet):
    assert BY_SUMS in read(sheet.format(70, -96)).checks
    swapped = sheet.format(-96, 70)
    assert "Lena −96 statt 70" in question(swapped).text
    assert BY_SUMS not in read(swapped, "Zeilen").checks
    assert totals(read(swapped, "Zeilen")) == TOTALS


def test_a_game_beside_the_name_of_its_declarer_is_no_stated_total():
    draft = read("Lena;Otto;Paul;Wer;Wert\n48;;;Lena;48\n;-96;;Otto;-96\n;;23;Paul;23")
    assert totals(draft) == {"Lena": 48, "Otto": -96, "Paul": 23}
    assert BY_SUMS not in draft.checks


def test_games_without_their_points_are_not_called_checked_against_them():
    sheet = "Spieler;Spiel;Punkte\nLena;Kreuz mit 3;48\nPaul;Null;{}\nOtto;Karo mit 1;18"
    assert read(sheet.format(23)).checks == ["den Punkten neben jedem Spiel"]
    assert read(sheet.format("")).checks == ["den Werten, die ein Spiel haben kann"]


@pytest.mark.parametrize("halves", ["Vorrunde;Rückrunde", "Sommer;Winter"])
def test_halves_of_a_season_are_no_players(halves):
    draft = read(f";{halves};Total\nLena;801;950;1751\nOtto;1203;410;1613\nPaul;655;702;1357")
    assert totals(draft) == {"Lena": 1751, "Otto": 1613, "Paul": 1357}


def test_names_along_both_edges_get_a_question():
    sheet = ";Linde;Krone;Adler\nLena;801;-950;175\nOtto;-203;410;-613\nPaul;655;-702;357"
    assert question(sheet).options == ["Punkte von Linde, Adler, Krone …", "Punkte von Paul, Lena, Otto …"]
    assert totals(read(sheet, "Lena")) == {"Lena": 26, "Otto": -406, "Paul": 310}


def test_a_limit_that_only_a_wrong_layout_passes_refuses_nothing():
    remarks = ["".join(letters).title() for letters in product("bdfgh", "aeiou", "klmnp", "u")]
    rows = [f"{remark};{101 * (-1) ** at};48;{-37 * (-1) ** at}" for at, remark in enumerate(remarks)]
    dated = [f"{row};{date(2020, 1, 1) + timedelta(at)}" for at, row in enumerate(rows)]
    assert totals(read("\n".join([";Lena;Otto;Paul;Datum", *dated]), "Ergebnis"))["Otto"] == 48 * len(remarks)


def test_a_column_of_marks_is_no_player():
    marked = "48;;;x\n;-96;\n;;23;x\n22;;"
    draft = read(f"Lena;Otto;Paul;Bock\n{marked}")
    assert totals(draft) == TOTALS
    assert draft.notes == ["Nicht gelesene Spalten: „Bock“."]
    assert "„Doppelt“ ein Spieler" in question(f"Lena;Otto;Paul;Doppelt\n{marked}").text
    assert totals(read(f"Lena;Otto;Paul;Bock\n{GAMES};;;36"))["Bock"] == 36


def test_a_column_under_too_long_a_name_is_doubtful():
    draft = read(f"Lena;Otto;Paul;Hieronymus Friedrich Wolkenstein\n{GAMES};;;36")
    assert totals(draft) == TOTALS
    assert "Hieronymus" in dict(draft.doubts)["Spalte „D“"]


def test_rows_and_columns_that_are_not_read_are_named():
    draft = read("Nr;Lena;Otto;Paul;Bier\n1;48;;;2\n2;;-96;;;lüften\nPause\n3;;;23\n4;22;;\nÜbertrag;500;300;100")
    assert totals(draft) == TOTALS
    assert draft.notes == [
        "Nicht gelesene Spalten: „Bier“ und „F“.",
        "Nicht gelesene Zeilen: „4: Pause“ und „7: Übertrag 500 300 100“.",
    ]


def test_numbers_shifted_below_the_table_get_a_question():
    sheet = "Lena;Otto;Paul\n48;0;0\n0;-96;0\n0;0;23\n22;0;0\n\n;48;0;0\n;48;-96;0"
    assert "Ab Zeile 7" in question(sheet).text
    assert totals(read(sheet, "weglassen")) == TOTALS


def test_initials_and_columns_for_plus_and_minus():
    assert totals(read("L;O;P\n" + GAMES)) == {"L": 70, "O": -96, "P": 23}
    assert totals(read("Lena;;Otto;;Paul;\n+;-;+;-;+;-\n48\n;;;96\n;;;;23\n22")) == TOTALS


def test_running_totals_with_odd_steps_are_games_and_not_evenings():
    draft = read("Lena;Otto;Paul\n48;0;0\n48;-67;0\n48;-67;-71\n-31;-67;-71\n-31;-44;-71", "Ramsch")
    assert totals(draft) == {"Lena": -31, "Otto": -44, "Paul": -71}
    assert len(draft.lists) == 1


def test_running_totals_without_dates_are_one_list():
    draft = read("Lena;Otto;Paul\n201;85;-61\n233;101;-74\n262;118;-93", "Laufende")
    assert totals(draft) == {"Lena": 262, "Otto": 118, "Paul": -93}
    assert len(draft.lists) == 1


def test_subtotals_without_a_label_do_not_count_again():
    evenings = "301;-85;10\n-140;203;50\n107;9;-151\n"
    draft = read("Lena;Otto;Paul\n" + evenings + "268;127;-91\n" * 2)
    assert totals(draft) == {"Lena": 268, "Otto": 127, "Paul": -91}


@pytest.mark.parametrize(
    "derived",
    [
        "Name;Punkte\nLena;777\nOtto;345\nPaul;-267",
        "Stand 31.12.2025\nName;Punkte\nLena;777\nOtto;345\nPaul;-267",
        "Name;Punkte\nLena;259\nOtto;115\nPaul;-79",
        "Datum;Lena;Otto;Paul\n3.1.24;300;-85;61\n9.9.24;-55;401;33",
    ],
    ids=["three times", "three times, dated", "with a slip", "shares an evening"],
)
def test_sheets_that_repeat_each_other_are_never_added_up(derived):
    assert "Alle zusammen" not in question(YEARS | {"Auswertung": derived}).options


def test_sheets_with_other_results_may_be_added_up():
    book = YEARS | {"Pokal": "Name;Punkte\nLena;1000\nOtto;803\nPaul;1201"}
    assert totals(read(book, "Alle zusammen"))["Lena"] == 1259
    assert totals(read(book, "mit Datum"))["Lena"] == 259


def test_the_other_readings_are_runners_up():
    draft = read("Datum;Lena;Otto;Paul\n3.1.25;200;85;-60\n10.1.25;230;100;-70\nSumme;430;185;-130")
    assert draft.checks == [BY_SUMS]
    assert totals(draft.runners_up[0]) == {"Lena": 230, "Otto": 100, "Paul": -70}
    assert draft.runners_up[0].checks == []


def test_a_column_can_be_left_out_and_the_table_turned():
    sheet = f"Lena;Otto;Paul;Rita\n{GAMES};;;36"
    assert read(sheet).columns == ["Lena", "Otto", "Paul", "Rita"]
    assert totals(read(sheet, wishes=Wishes(without=frozenset({"Rita"})))) == TOTALS
    assert totals(read("Lena;48;;;22\nOtto;;-96\nPaul;;;23", wishes=Wishes(turned=True))) == TOTALS
