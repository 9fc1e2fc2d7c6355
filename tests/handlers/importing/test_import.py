import re
import time
from dataclasses import replace
from datetime import date
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from hypothesis import assume, given
from xlsxwriter import Workbook

from handlers.files.spreadsheets import as_csv
from handlers.refusals import Question, Refusal
from sheets.workbook import MOST_ROWS
from skat.games import Margin, TrumpGame, promised_margin
from skat.sheet.entries import with_players
from skat.sheet.scoresheet import fold
from storage.archive import ArchivedList
from tests.harness import figures
from tests.sheets.sample_files import previewed, read, zipped
from tests.skat.strategies import lists_by_the_rules

GAMES = """Datum;Spieler;Spiel;Spitzen;Hand;Ergebnis;Punkte
14.02.2020;Jürgen;Kreuz;2;x;gewonnen;48
14.02.2020;Lena;Grand;-1;;verloren;-96
14.02.2020;Otto;Null;;;gewonnen;23
21.02.2020;Lena;Pik;1;;gewonnen;22
"""
NAMES = list(product(b"bcdfgklmnpq", repeat=3))
TOTALS = {"Jürgen": 48, "Otto": 23, "Lena": -74}


def xlsx(cells):
    file = BytesIO()
    with Workbook(file) as book:
        sheet = book.add_worksheet()
        for (row, column), cell in cells.items():
            sheet.write(row, column, cell)
    return file.getvalue()


def ods(text):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell.format, row.split(';')))}</table:table-row>" for row in text.splitlines()
    )
    table = f'<office:spreadsheet><table:table table:name="Skat">{rows}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content><office:body>{table}</office:body></office:document-content>",
        }
    )


SAVED_OTHERWISE = {
    "commas": GAMES.replace(";", ","),
    "tabs in UTF-16": GAMES.replace(";", "\t").encode("utf-16"),
    "Windows": GAMES.replace("\n", "\r\n").encode("cp1252"),
    "title and empty rows": "Skat im Adler, Winter\n\n" + GAMES.replace("\n", "\n;;;;;;\n"),
    "ISO dates": GAMES.replace("14.02.2020", "2020-02-14").replace("21.02.2020", "2020-02-21 20:15"),
    "American dates": GAMES.replace("14.02.2020", "2/14/2020").replace("21.02.2020", "2/21/20"),
    "dates in words": GAMES.replace(".02.2020", ". Februar 2020"),
    "dates only where they change": GAMES.replace("14.02.2020;Lena", ";Lena").replace("14.02.2020;Otto", ";Otto"),
    "letter case": GAMES.replace("Datum;Spieler", "DATUM;spieler")
    .replace("Kreuz", "KREUZ")
    .replace("Lena;Pik", "LENA;Pik"),
    "real minus signs": GAMES.replace("-", "−"),
    "a sum at the foot": GAMES + "Summe;;;;;;-3\n",
    "XLSX": xlsx(
        {(r + 2, c + 1): cell for r, row in enumerate(GAMES.splitlines()) for c, cell in enumerate(row.split(";"))}
    ),
    "ODS": ods(GAMES),
}


def test_a_game_per_row():
    assert "2 Listen, 4 Spiele, 14.02.2020 bis 21.02.2020" in previewed(GAMES)
    assert figures(previewed(GAMES)) == TOTALS


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_how_it_was_saved_changes_nothing(way):
    assert previewed(SAVED_OTHERWISE[way]) == previewed(GAMES)


@pytest.mark.parametrize(
    "text",
    [
        "Nr;Jürgen;Lena;Otto\n1;48;;\n2;;-96;\n3;;;23\n4;;22;\n5;;;\n",
        "Skat;;Adler\n;Jürgen;Lena;Otto\n1;48;;\n2;;-96;\n3;;;23\n4;;22;\n",
        "Jürgen;Lena;Otto\n48;0;0\n0;-96;0\n0;0;23\n0;22;0\n",
        "Jürgen;Lena;Otto\n48;0;0\n48;-96;0\n48;-96;23\n48;-74;23\n",
        "Spieler;Punkte\nJürgen;48\nLena;-96\nOtto;23\nLena;22\n",
        "Zähler;Jürgen;Lena;Otto\n1;48;0;0\n2;48;-96;0\n3;48;-96;23\n4;48;-74;23\n",
        "Jürgen;Lena;Otto\n48;;\n;-96;\n;;23\n;-74;\n",
    ],
)
def test_points_without_games(text):
    assert "1 Liste, 4 Spiele" in previewed(text)
    assert figures(previewed(text)) == TOTALS


def test_running_totals_that_start_anew_each_evening():
    text = "Datum;Lena;Otto;Paul\n1.3.19;48;0;0\n;48;23;0\n;70;23;0\n8.3.19;0;0;-36\n;18;0;-36\n"
    assert figures(previewed(text)) == {"Lena": 88, "Otto": 23, "Paul": -36}


def test_one_blot_among_running_totals_spoils_only_its_row():
    answer = previewed("Datum;Lena;Otto\n1.3.19;48;0\n1.3.19;48;23\n1.3.19;?;23\n1.3.19;70;23\n1.3.19;70;41\n")
    assert figures(answer.partition("Zweifelhaft")[0]) == {"Lena": 70, "Otto": 41}


@pytest.mark.parametrize(
    ("start", "told"),
    [
        ("Datum;Lena;Otto\n1.3.19;;\n", "3 Spiele"),
        ("Datum;Lena;Otto\n1.3.19;-;-\n", "3 Spiele"),
        ("Datum;Lena;Otto\n1.3.19;x;x\n", "3 Spiele"),
        ("Datum;Lena;Otto\n1.3.19;?;\n", "Zeile 2: „?“ ist keine ganze Zahl."),
        ("Datum;Lena;Otto\n;Pkt.;Pkt.\n", "2 Spiele"),
        (";Skatliste;Adler\nWinter\nDatum;Lena;Otto\n", "2 Spiele"),
    ],
)
def test_the_names_are_found_whatever_stands_around_them(start, told):
    answer = previewed(start + "1.3.19;48;\n1.3.19;;23\n")
    assert figures(answer.partition("Zweifelhaft")[0]) == {"Lena": 48, "Otto": 23}
    assert told in answer


def test_a_player_whose_column_cannot_be_read_is_named():
    answer = previewed("Datum;Lena;Otto;Paul\n1.3.19;12 oder 21;80;300\n8.3.19;ca. 96;12;-410\n", "Abend")
    assert "Nicht gelesene Spalten: „Lena“" in answer


def test_points_that_could_be_running_totals_get_a_question():
    text = "Lena;Otto\n18;\n36;\n;23\n72;\n"
    with pytest.raises(Question, match="Was bedeuten die Zahlen"):
        previewed(text)
    assert [figures(previewed(text, answer))["Lena"] for answer in ("je Spiel", "Laufende")] == [126, 72]


@pytest.mark.parametrize(
    ("heading", "won", "lost"), [("Gewonnen", "x", ""), ("Verloren", "", "x"), ("Sieg", "ja", "nein"), ("G/V", "", "V")]
)
def test_ways_to_mark_the_result(heading, won, lost):
    text = f"Spieler;Spiel;Spitzen;{heading}\nSchnitti;Herz;1;{won}\nOtto;Grand;2;{lost}\n"
    assert figures(previewed(text)) == {"Schnitti": 20, "Otto": -144}


def test_a_lost_value_without_its_game_is_doubtful():
    assert "Zeile 3: Verloren zählt doppelt." in previewed("Spieler;Wert;Verloren\nLena;48;\nOtto;72;x\n")


def test_columns_that_are_not_read_are_named():
    answer = previewed("Spieler;Spiel;Spitzen;Durch\nLena;Herz;1;nein\n")
    assert "Nicht gelesene Spalten: „Durch“" in answer
    assert "Keine Spalte nennt das Ergebnis" in answer


def test_totals_per_evening():
    answer = previewed("Datum;Lena;Otto;Paul;Rita\n1.3.19;1.204;-80;300;\n8.3.19;96;;410;77\n")
    assert figures(answer) == {"Lena": 1300, "Paul": 710, "Rita": 77, "Otto": -80}


def test_dates_that_could_be_either_way_are_pointed_out():
    assert "lese ich als Tag/Monat/Jahr" in previewed("Datum;Lena;Otto\n01/02/2020;100;50\n03/02/2020;7;90\n")


def test_doubtful_rows_are_named_with_their_cause_and_left_out():
    rows = [
        "21.02.2020;Otto;Herz;1;;gewonnen;30",
        "30.02.2020;Otto;Null;;;;",
        ";Otto;Null;;;gewonnen;",
        "21.02.2020;;Null;;;gewonnen;",
        ";Otto;Grand;5;;gewonnen;",
        ";Otto;Grand;2;;;",
    ]
    answer = previewed(GAMES + "\n".join(rows))
    assert figures(answer.partition("Zweifelhaft")[0]) == TOTALS
    assert "Zeile 6: Da stehen +30 Punkte, das Spiel ergibt +20." in answer
    assert "Zeile 7: Das Datum „30.02.2020“ gibt es nicht." in answer
    assert "Zeile 8: Das Datum „30.02.2020“ gibt es nicht." in answer
    assert "Zeile 9: Der Spieler fehlt." in answer
    assert "Zeile 10: „mit 5“ geht nicht" in answer
    assert "Zeile 11: Da steht nicht, ob das Spiel gewonnen oder verloren ist." in answer


def test_bonus_columns_are_checked():
    answer = previewed("Lena;;Otto;;Paul;\n" + "Seeger;Punkte;" * 3 + "\n-50;-44;40;;40;\n50;24;40;;;\n")
    assert figures(answer.partition("Zweifelhaft")[0]) == {"Lena": -94, "Otto": 40, "Paul": 40}
    assert "Zeile 4: Otto hat den Bonus +40" in answer


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "ist leer"),
        (lambda: b"Milch\nEier\nBrot", "keine Punkte"),
        (lambda: b"Datum;Lena;Otto;Paul\n", "nur eine Kopfzeile"),
        (lambda: b"Datum;Name;Striche;Partien\n1.3.19;Lena;2;5\n1.3.19;Otto;0;6\n", "keine Punkte"),
        (lambda: b"Datum;Lena;Otto\n1.3.19;1,20;-1,20\n8.3.19;-0,35;0,35\n", "Geld"),
        (lambda: b"Spieler;Punkte\n" + b"".join(b"Gast%c%c%c;48\n" % each for each in NAMES), "mehr als 1000 Namen"),
        (lambda: xlsx({(0, 0): "Spieler", (199_000, 198): 1}), "verirrte Zellen"),
        (
            lambda: xlsx({(0, 0): "Spieler"}).replace(b"PK\x01\x02\x14\x03\x14", b"PK\x01\x02\x14\x03\x7f"),
            "nicht lesen",
        ),
        (lambda: b"PK\x03\x04 broken", "nicht lesen"),
        (lambda: zipped({"brief.txt": "Hallo"}), "nicht lesen"),
        (lambda: b"Spieler;Punkte\n" + b"Lena;48\n" * MOST_ROWS, "zu groß"),
        (lambda: zipped({"xl/sheet.xml": bytes(101 * 2**20)}), "Entpackt"),
        (lambda: xlsx({(0, 0): "Spieler", (1_000_000, 16_000): 1}), "zu groß"),
    ],
)
def test_files_that_are_refused(make, cause):
    with pytest.raises(Refusal) as refusal:
        previewed(make())
    assert cause in refusal.value.text


async def test_nothing_is_booked_before_the_tap_nothing_twice_and_all_can_be_undone(pub):
    assert (await pub.upload("Anna", GAMES.encode())).startswith("❓")
    assert "Jürgen" not in await pub.play("/spieler")
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand 2020") == TOTALS
    assert "⚠ Alles in dieser Datei habe ich schon" in await pub.upload("Anna", SAVED_OTHERWISE["Windows"])

    await pub.upload("Anna", (GAMES + "28.02.2020;Otto;Karo;1;;gewonnen;\n").encode())
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand 2020") == TOTALS | {"Otto": 41}
    await pub.tap("Anna", "Import zurücknehmen", "Entfernen")
    assert await pub.totals("/stand 2020") == TOTALS
    await pub.play("/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert "Jürgen" not in await pub.play("/spieler")


@pytest.mark.parametrize("text", [GAMES, re.sub(r"(?m)^[^;]*;", "", GAMES)], ids=["dated", "undated"])
async def test_a_mended_file_replaces_its_first_version(pub, text):
    await pub.upload("Anna", text.replace("-96", "-69").encode())
    await pub.tap("Anna", "Übernehmen")
    pub.clock = int(time.time()) + 3 * 86400
    assert "berichtigte Fassung" in await pub.upload("Anna", text.encode())
    await pub.tap("Anna", "ersetzen")
    assert await pub.totals("/stand gesamt") == TOTALS


async def test_an_import_takes_neither_payments_nor_the_place_of_the_latest_list(pub):
    await pub.play("/hausregeln einsatz 1", "/abend Anna Bernd Clara", "/s Null", "/ende")
    await pub.upload("Anna", b"Spieler;Punkte\nLena;48\n")
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals() == {"Anna": 23, "Bernd": 0, "Clara": 0}
    await pub.play("/kasse")
    await pub.tap("Anna", "von Bernd", "von Clara")
    await pub.play("/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert "nichts offen" in await pub.play("/kasse gesamt")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
async def test_an_export_comes_back_the_same(pub, kind):
    await pub.play("/hausregeln kneipe\neinsatz 1/8", "/abend Anna, =1+1, Łukasz <3", "/s Grand Hand mit 1", "/bock")
    await pub.play("/s Ramsch Anna 50 =1+1 50", "/dazu Otto", "/geber Otto", "/strafe Otto 20 -zu spät")
    await pub.play("/hausregeln ramschlimit 100", "/s Anna -57")
    await pub.tap("Anna", "Ramsch")
    await pub.play("/s =1+1 47")
    await pub.tap("Anna", "+47")
    await pub.play("/s Ramsch Anna 120")
    await pub.tap("Anna", "Ramsch")
    await pub.play("/kasse")
    await pub.tap("Anna", "✓")
    await pub.play("/ende", "/export csv gesamt")
    original, money = pub.file[1], await pub.totals("/kasse gesamt")
    await pub.play(f"/export {kind} gesamt")
    exported = pub.file[1]
    assert "habe ich schon" in await pub.upload("Anna", exported)

    pub.chat = -200
    assert "Keine Zeile ist zweifelhaft" in await pub.upload("Anna", exported)
    await pub.tap("Anna", "Übernehmen")
    await pub.play("/export csv gesamt")
    assert (pub.file[1], await pub.totals("/kasse gesamt")) == (original, money)


def test_the_first_released_export_still_reads():
    answer = previewed((Path(__file__).parents[2] / "storage/format_1.csv").read_bytes())
    assert "Keine Zeile ist zweifelhaft" in answer
    assert "5 Listen, 9 Spiele" in answer
    assert figures(answer) == {"Dieter": 772, "Emil": 370, "Anna": 196, "Gerd": -10, "Jörg": -56, "Bernd": -186}


def as_written(entry):
    """A Schneider or Schwarz that an announcement already counts says nothing, and is not written."""
    game = getattr(entry, "game", None)
    if isinstance(game, TrumpGame) and game.augen is None and (promised := promised_margin(game.level)):
        margin = game.margin if game.made and game.margin > promised else Margin.PLAIN
        return replace(entry, game=replace(game, margin=margin))
    if isinstance(game, TrumpGame) and game.augen == 0 and promised_margin(game.level):
        return replace(entry, game=replace(game, margin=Margin.SCHNEIDER))  # his own Schwarz does not come on top
    return entry


@given(lists_by_the_rules())
def test_under_any_rules_an_export_comes_back_whole(entries):
    assume(not fold(entries).is_blank)
    names = {player: f"Gast {letter}" for player, letter in enumerate("ABCDEF", 1)}
    exported = as_csv([ArchivedList.of(date(2026, 3, 6), entries)], names)
    draft = read(exported)
    ids = {own: next(player for player in names if names[player] == name) for own, name in draft.names.items()}
    assert draft.doubts == []
    assert [as_written(with_players(each, ids)) for each in draft.lists[0].entries] == [*map(as_written, entries)]
