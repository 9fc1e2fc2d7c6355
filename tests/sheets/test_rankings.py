"""Rankings as clubs publish them: a sheet for each variant, and for each threshold of "a row per player"."""

import pytest

from handlers.refusals import Question, Refusal
from sheets.headings import HEADER_WITHIN
from sheets.spaced_text import LONGEST_LINE
from tests.sheets.sample_files import previewed, previewed_totals, zipped

RESULT = {"Lena": 1414, "Otto": 980, "Paul": -35}
PLAIN = "Name;Punkte\nLena;1414\nOtto;980\nPaul;-35"
RANKINGS = {
    "plain": PLAIN,
    "footnote": "Platz;Name;Punkte\n1.;Lena;1414\n2.;Otto*;980\n3.;Paul¹;-35 *\n\n* kam später\n¹ ging früher",
    "units": "Pl;Name;Ergebnis;Preis\n1. Platz;Lena;1.414 Punkte;Ei\n2. Platz;Otto;980 Pkt.;5€\n3. Platz;Paul;-35 P",
    "initials as titles": "Pl;Name;G;V;P\n1;Lena;14;1;1414\n2;Otto;9;2;980\n3;Paul;2;3;-35",
    "half seasons": ";Vorrunde;Rückrunde;Total\nLena;700;714;1414\nOtto;-;980;980\nPaul;65;-100;-35",
    "a dropped result": "Name;S1;S2;S3;Wertung\nLena;700;714;300;1414\nOtto;80;480;500;980\nPaul;65;-100;-200;-35",
    "two header rows": "Name;Serie 1;;Gesamt\n;Pkt;gew;\nLena;1414;9;1414\nOtto;980;8;980\nPaul;-35;1;-35",
    "average and member number": "Nr.;Spieler;Anz.;Ø;Summe\n38;Lena;2;707;1414\n19;Otto;1;980;980\n64;Paul;1;-35;-35",
    "a sum below": PLAIN + "\nSumme;2359",
    "a running total beside": "Name;Punkte;Stand\nLena;700;700\nOtto;980;980\nLena;714;1414\nPaul;-35;-35",
    "bonuses without counts": "Name;Spielpunkte;Gesamt\nLena;614;1414\nOtto;400;980\nPaul;-135;-35",
    "no header": "Lena;1414\nOtto;980\nPaul;-35",
    "names in the fourth column": "1;↑;17;Lena;1414\n2;↓;4;Otto;980\n3;↑;9;Paul;-35",
    "the last row for a header": "Hinweis\n" * (HEADER_WITHIN - 1) + PLAIN,
    "markdown": "| Pl | Name | Punkte |\n|--|--|--|\n| 1 | **Lena** | 1414 |\n| 2 | Otto | 980 |\n| 3 | Paul | -35 |",
    "pasted": "Herbstskat 2025\n1. Lena 1414\n2. Otto 980\n3. Paul -35",
    "pasted with a header": "Platz Name Spiele Punkte\n1 Lena 48 1414\n2 Otto 48 980\n3 Paul 36 -35",
    "pasted with series": "Name 1. Serie 2. Serie Gesamt\nLena 700 714 1414\nOtto - 980 980\nPaul 65 -100 -35",
    "pasted with decimals": "Name Punkte Schnitt\nLena 1414 707,0\nOtto 980 490,0\nPaul -35 -17,5",
    "newspaper": "Am 3.1.2025\n1. Lena 1.414 Punkte\n2. Otto 980 Punkte\n3. Paul −35 Punkte\nAm 7. März, 19 Uhr",
    "chat": "Endstand 🍺\n🥇 Lena: +1414\n🥈 Otto: +980\n🥉 Paul: -35",
    "dashes that separate": "Lena – 1414\nOtto – 980\nPaul – -35",
    "a dash that is a sign": "Lena 1414\nOtto 980\nPaul - 35",
    "sentences": "1. Platz: Lena mit 1414 Punkten\n2. Platz: Otto mit 980 Punkten\n3. Platz: Paul mit -35 Punkten",
    "side by side": "Platz;Name;Punkte;;Platz;Name;Punkte\n1;Lena;1414;;3;Paul;-35\n2;Otto;980",
    "series above their total": "Name;Punkte\nLena;700\nOtto;980\nLena;714\nPaul;-35\nLena;1414\nOtto;980\nPaul;-35",
    "pasted series and total": "Serie 1\n1. Otto 980\n2. Lena 700\nSerie 2\n1. Lena 714\n2. Paul -35\n"
    "Gesamt\n1. Lena 1414\n2. Otto 980\n3. Paul -35",
    "clubs in brackets": "1. Lena (Moorhusen) 1414\n2. Otto (SC 09 Tal) 980\n3. Paul -35",
    "place and name in one cell": "1. Lena;1414\n2. Otto;980\n3. Paul;-35",
    "a count before three digits": "Name Serien Punkte\nLena 3 1414\nOtto 2 980\nPaul 1 -35",
    "a space for thousands": "1. Lena 1 414\n2. Otto 980\n3. Paul -35",
}


@pytest.mark.parametrize("variant", RANKINGS)
def test_each_ranking_gives_its_totals_without_a_question(variant):
    assert previewed_totals(RANKINGS[variant]) == RESULT


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name;Vorname;Punkte\nAdler;Lena;310\nAdler;Otto;-20", {"Lena Adler": 310, "Otto Adler": -20}),
        ("1. Adler, Lena 310\n2. Adler, Otto -20", {"Adler Lena": 310, "Adler Otto": -20}),
        ("Name;Punkte\nG;310\nV;-20\nMax;45", {"G": 310, "V": -20, "Max": 45}),
        ("Lena Schwarz 310\nOtto M. -20\nJan 45", {"Lena Schwarz": 310, "Otto M.": -20, "Jan": 45}),
        ("Lena 310\nOtto -20", {"Lena": 310, "Otto": -20}),
        ("H;K;W\n48;;\n;-96;\n;;23\n22;;", {"H": 70, "K": -96, "W": 23}),
        ("G;M;P\n48;;\n;-96;\n;;23\n22;;", {"G": 70, "M": -96, "P": 23}),
        ("Lena Otto Paul\n48 0 0\n0 -96 0\n0 0 23\n22 0 0", {"Lena": 70, "Otto": -96, "Paul": 23}),
    ],
)
def test_names_and_short_tables(text, expected):
    assert previewed_totals(text) == expected


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (PLAIN + "\nKarl-Friedrich von und zu Hohenstein;77", "Karl-Friedrich"),
        (PLAIN + "\nRita;#REF!", "#REF!"),
        (PLAIN + "\n;77", "5: 77"),
        (PLAIN + "\n* nach Protest", "nach Protest"),
        (PLAIN + "\nRita;-", "Rita"),
        ("Name;Punkte;Jahrgang\nLena;1414;1961\nOtto;980;1975\nPaul;-35;1980", "Jahrgang"),
        ("1. Lena 1414\n2. Otto 980\n3. Paul -35\n4. Rita 120 300", "120 / 300"),
        ("Lena 1414\nOtto 980\nPaul -35\nNächstes Mal um 19 Uhr", "19 Uhr"),
        ("Lena 1414\nOtto 980\nPaul -35\nKarl-Friedrich von und zu Hohenstein 77", "Zeile 4"),
        ("Lena 1414\nOtto 980\nPaul -35\nRita 20 " + "🍺" * LONGEST_LINE, "Rita"),
        ("Platz;Name;Punkte\n1;Lena;1414\n2;Otto;980\n3;Lena;700\n4;Paul;-35", "Zeile 4"),
        ("Rita 2010\nLena 1414\nOtto 980\nPaul -35", "2010 (Jahr?)"),
        ("Name;Serie 1;Serie 2;Summe\nLena;700;714;1414\nOtto;;980;980\nPaul;65;-100;-35\nRita;?;20;20", "Zeile 5"),
    ],
)
def test_what_is_not_read_is_named(text, named):
    assert previewed_totals(text) == RESULT
    assert named in previewed(text)


@pytest.mark.parametrize(
    "text",
    [
        "Name;Punkte;Ergebnis\nLena;1414;333\nOtto;980;721\nPaul;-35;48",
        "Name;Punkte;Gesamtstand\nLena;1414;5333\nOtto;980;4721\nPaul;-35;2048",
        "1. Lena 1414 333\n2. Otto 980 721\n3. Paul -35 48",
    ],
)
def test_two_columns_that_could_be_the_points_are_a_question(text):
    with pytest.raises(Question, match="Was bedeuten die Zahlen"):
        previewed(text)
    assert previewed_totals(text, "1414, 980") == RESULT


@pytest.mark.parametrize(
    "text",
    [
        "Name;Jahrgang;Eintritt\nLena;1961;2004\nOtto;1975;2010\nPaul;1980;2019",
        "Platz;Name;Wertungspunkte\n1;Lusche;25:11\n2;Wenzel;21:15\n3;Kiebitz;18:18",
        "Lena 20 €\nOtto 35 €\nPaul 50 €",
    ],
)
def test_names_without_points_are_refused(text):
    with pytest.raises(Refusal) as refused:
        previewed(text)
    assert not isinstance(refused.value, Question)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b'[{"name": "Lena", "punkte": 1414}, {"name": "Otto", "punkte": 980}]', "JSON"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (zipped({"word/document.xml": "<w/>"}), "Word"),
    ],
)
def test_another_kind_of_file_is_told_which_kinds_are_read(content, kind):
    with pytest.raises(Refusal) as refused:
        previewed(content)
    assert kind in refused.value.text
    assert "CSV, XLSX" in refused.value.text


def test_series_without_a_total_may_be_running_totals():
    text = "Name;Serie 1;Serie 2\nLena;700;714\nOtto;;980\nPaul;65;-100"
    assert previewed_totals(text, "je Abend") == RESULT
    assert previewed_totals(text, "Laufende")["Lena"] == 714


def test_dates_that_lost_their_format_are_no_points():
    assert "03.01.2025" in previewed("Datum;Name;Punkte\n45660;Lena;1414\n45660;Otto;980\n45660;Paul;-35")


def test_a_total_below_the_series_is_never_added_to_them():
    text = "Name;Punkte\nLena;700\nOtto;980\nLena;714\nPaul;-35\nGesamt\nLena;1441\nOtto;980\nPaul;-35"
    with pytest.raises(Question, match="Lena 1441 statt 1414"):
        previewed(text)
    assert previewed_totals(text, "Zeilen") == RESULT


def test_minus_points_may_lack_their_sign():
    assert previewed_totals("Name;Minuspunkte\nLena;301\nOtto;120", "ohne Vorzeichen") == {"Lena": -301, "Otto": -120}


def test_only_so_many_columns_are_offered_as_the_points():
    rows = [[name, *(str(points + 7 * column**2) for column in range(12))] for name, points in RESULT.items()]
    with pytest.raises(Question) as asked:
        previewed("\n".join(map(";".join, rows)))
    assert asked.value.text.count("Die Spalte mit") == 8
