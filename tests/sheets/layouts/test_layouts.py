"""The same four games, or three evenings, in the layouts that rounds keep."""

import subprocess

import pytest

from handlers.refusals import Question, Refusal
from tests.harness import figures
from tests.sheets.sample_files import previewed, previewed_totals, workbook
from tools.loopback import SKATBOT

PLAIN = {"Lena": 70, "Otto": -96, "Paul": 23}
SEEGER = {"Lena": 210, "Otto": -146, "Paul": 113}
MINUS = {"Lena": -23, "Otto": -189, "Paul": -70}
EVENINGS = {"Lena": 260, "Otto": 115, "Paul": -90}
LAYOUTS = {
    "club form": (
        """Liste vom 7.3.2025
Nr;Grundwert;Spielwert;;Lena;;;Otto;;;Paul;;
;;+;-;Pkt;gew;verl;Pkt;gew;verl;Pkt;gew;verl
1;12;48;;48;1;;;;;;;
2;24;;96;;;;-96;;1;;;
3;23;23;;;;;;;;23;1;
4;11;22;;70;2;;;;;;;
;;;;70;2;0;-96;0;1;23;1;0
;;;;210;;;-146;;;113;;""",
        SEEGER,
    ),
    "bonuses in the cells": ("Lena;Otto;Paul\n98;;\n40;-146;40\n;;73\n72;;", SEEGER),
    "bonuses in running totals": ("Lena;Otto;Paul\n98;0;0\n138;-146;40\n138;-146;113\n210;-146;113", SEEGER),
    "totals in the header": ("Lena (70);Otto (-96);Paul (23)\n48;;\n;-96;\n;;23\n22;;", PLAIN),
    "a box beside": ("Lena;Otto;Paul;;Name;Summe\n48;;;;Lena;70\n;-96;;;Otto;-96\n;;23;;Paul;23\n22;;", PLAIN),
    "minus": ("Lena;Otto;Paul\n;-48;-48\n;-96;\n-23;-23;\n;-22;-22", MINUS),
    "unsigned running minus": ("Lena;Otto;Paul\n;48;48\n;144;\n23;167;\n;189;70", MINUS),
    "seat numbers": ("1 = Lena, 2 = Otto, 3 = Paul\nSpieler;Punkte\n1;48\n2;-96\n3;23\n1;22", PLAIN),
    "a sum without a label": ("Lena;Otto;Paul\n48;;\n;-96;\n;;23\n22;;\n70;-96;23", PLAIN),
    "ranking": ("Rang;Name;Punkte;G;V;Gesamt\n1;Lena;70;2;0;210\n2;Paul;23;1;0;113\n3;Otto;-96;0;1;-146", SEEGER),
    "evenings as columns": (
        "2025\nName;3.1.;10.1.;17.1.;Σ\nLena;300;-140;100;260\nOtto;-85;200;;115\nPaul;10;50;-150;-90",
        EVENINGS,
    ),
    "a row per series": (
        "Datum;Serie;Name;Ergebnis\n3.1.25;1;Lena;301\n;;Otto;115\n;;Paul;-7\n;2;Lena;-41\n;;Paul;-83",
        EVENINGS,
    ),
    "several rows per evening": (
        "Datum;;Lena;Otto;Paul\n3.1.25;Pkt;300;-85;60\n;gew.;9;2;4\n;verl.;0;3;1\n"
        "10.1.25;Pkt;-40;200;-150\n;gew.;3;7;2\n;verl.;2;0;3\nGesamt;;260;115;-90",
        EVENINGS,
    ),
    "stake and beers": (
        "Datum;Einsatz;Lena;Otto;Paul;Halbe\n3.1.25;1;300;-85;10;7\n10.1.25;2;-140;200;50;9\n17.1.25;1;1E+02;;-150;8",
        EVENINGS,
    ),
}
CARRIED = "Datum;Lena;Otto;Paul\n3.1.25;200;85;-60\n10.1.25;230;100;-70\n17.1.25;260;115;-90\n"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_its_totals_without_a_question(layout):
    text, expected = LAYOUTS[layout]
    assert previewed_totals(text) == expected
    assert "Keine Zeile ist zweifelhaft" in previewed(text)


def test_the_preview_says_what_the_totals_were_checked_against():
    assert "Geprüft an den Summen" in previewed(LAYOUTS["club form"][0])
    assert "an nichts prüfen" in previewed(LAYOUTS["stake and beers"][0])


def test_a_sum_row_decides_whether_totals_are_carried_forward():
    assert previewed_totals(CARRIED + "Endstand;260;115;-90") == EVENINGS
    assert previewed_totals(CARRIED + "Summe;690;300;-220") == {"Lena": 690, "Otto": 300, "Paul": -220}


async def test_without_one_the_chat_is_asked_before_it_may_book(pub):
    assert "Laufende Summen: Lena 260, Otto 115" in await pub.upload("Anna", CARRIED.encode())
    assert pub.labels == ["Ergebnis je Abend", "Laufende Summen", "Abbrechen"]
    await pub.tap("Anna", "Laufende Summen", "Übernehmen")
    assert await pub.totals("/stand 2025") == EVENINGS


def test_the_command_line_takes_the_same_answers(tmp_path):
    (file := tmp_path / "list.csv").write_text(CARRIED)
    asked, answered = (
        subprocess.run([SKATBOT[0], "preview", file, *more], capture_output=True, text=True, check=False)
        for more in ([], ["2"])
    )
    assert (asked.returncode, "[2] Laufende Summen" in asked.stdout) == (2, True)
    assert figures(answered.stdout) == EVENINGS


@pytest.mark.parametrize(
    ("text", "question", "answer", "lena"),
    [
        ("Lena;Otto;Paul\n48;;\n;-96;\n;;23\n22;;\nx;;\n-67;;\n;18;", "Ramsche", "Ja", 3),
        ("Nr;Lena;Otto;Paul\n1;48;;\n2;;-96;\n3;;;23\n4;22;;\nSumme;75;-96;23", "Lena 75 statt 70", "Zeilen", 70),
        (
            "Datum;Lena;Otto;Paul;Kegel\n3.1.25;300;-85;10;25\n4.1.25;-140;200;250;31\n5.1.25;100;9;-150;22\n6.1.25;-1;7;8;40",
            "„Kegel“ ein Spieler",
            "Kein",
            259,
        ),
    ],
)
def test_other_questions(text, question, answer, lena):
    with pytest.raises(Question) as asked:
        previewed(text)
    assert question in asked.value.text
    assert previewed_totals(text, answer)["Lena"] == lena


@pytest.mark.parametrize("cell", ["#REF!", "#DIV/0!", "n/a"])
def test_an_error_cell_is_a_doubtful_row(cell):
    content = workbook({"Skat": f"Lena;Otto;Paul\n48;;\n;-96;\n{cell};;\n;;23\n22;;"})
    assert f"Zeile 4: „{cell}“" in previewed(content)
    assert previewed_totals(content) == PLAIN


def test_sheets_of_money_counts_and_overviews_are_left_out():
    sheets = {
        "Übersicht": "Name;Gesamt\nLena;260\nOtto;115\nPaul;-90",
        "2024": "Datum;Lena;Otto;Paul\n3.1.24;300;-85;60",
        "2025": "Datum;Lena;Otto;Paul\n3.1.25;-40;200;-150",
        "Kasse": "Datum;Lena;Otto;Paul\n3.1.25;-4;20;-16",
        "Siege": "Datum;Lena;Otto;Paul\n3.1.25;4;9;2",
    }
    assert previewed_totals(workbook(sheets)) == EVENINGS
    assert "Geprüft an dem Blatt „Übersicht“" in previewed(workbook(sheets))
    two_versions = workbook({"Alt": sheets["2025"].replace("-40", "41"), "Neu": sheets["2025"]})
    assert previewed_totals(two_versions, "Neu")["Lena"] == -40
    with pytest.raises(Refusal) as refused:
        previewed(workbook({name: sheets[name] for name in ("Kasse", "Siege")}))
    assert "Blatt „Kasse“: Da steht Geld" in refused.value.text
