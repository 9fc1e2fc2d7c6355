import csv
import subprocess
import sys
from datetime import date
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook

from tests.handlers.files.printing import page_texts, pdf_text

NAMES = ["=1+1", "$x^$", "Łukasz <3"]


@pytest.fixture
async def played(pub):
    pub.clock = 1_772_823_600  # 6 March 2026, 20:00
    games = (
        "=1+1 Kreuz mit 2 Hand\n$x^$ Null verloren\nŁukasz <3 Grand ohne 1 Kontra\n=1+1 Pik mit 1 gereizt 27 überreizt"
    )
    await pub.play("/hausregeln wertung seeger", f"/abend {', '.join(NAMES)}", f"/s {games}")
    return pub


async def test_the_pdf_has_a_row_per_game_and_the_sums(played):
    await played.play("/export")
    text = pdf_text(played.file[1])
    assert " ".join(NAMES) in text
    assert "1 12 2 × 48 48 1 2 23 46 −46 1 3 24 1 ×2 96 96 1 4 11 1 × 66 −18 1" in text
    assert "Endergebnis nach Seeger-Fabian 22 −56 226" in text


async def test_the_pdf_shows_dues_on_the_first_list_that_a_player_played_on(pub):
    await pub.play("/hausregeln beitrag 2", "/abend Anna Bernd Clara", "/s Anna Kreuz mit 2")
    await pub.play("/dazu Dieter", "/strafe Dieter 10", "/ende")
    await pub.play("/abend Anna Bernd Dieter", "/s Anna Kreuz mit 2", "/ende", "/export pdf gesamt")
    first_list, second_list = page_texts(pub.file[1])
    assert "Geld −2,00 € −2,00 € −2,00 € 0,00 €" in first_list
    assert "Geld 0,00 € 0,00 € −2,00 €" in second_list


async def test_the_blank_list_has_the_base_values(pub):
    await pub.play("/vordruck 3")
    assert "35 36 gewonnen / verloren Spielpunkte" in pdf_text(pub.file[1])
    assert "Karo 9 · Herz 10 · Pik 11 · Kreuz 12 · Grand 24" in pdf_text(pub.file[1])


async def test_the_xlsx_has_real_numbers_and_dates_and_no_formula(played):
    await played.play("/export xlsx")
    book = CalamineWorkbook.from_filelike(BytesIO(played.file[1]))
    row = book.get_sheet_by_index(0, load_merged_cells=False).to_python()[3]
    assert row[:8] == [date(2026, 3, 6), 1, 1, "Spiel", "=1+1", "Kreuz mit 2 Hand", 48, 48]
    assert b"<f>" not in ZipFile(BytesIO(played.file[1])).read("xl/worksheets/sheet1.xml")


async def test_the_csv_opens_in_german_excel_and_runs_no_formula(played):
    await played.play("/export csv")
    assert played.file[1].startswith(b"\xef\xbb\xbfDatum;")
    row = list(csv.reader(StringIO(played.file[1].decode()), delimiter=";"))[3]
    assert row[:6] == ["06.03.2026", "1", "1", "Spiel", "'=1+1", "Kreuz mit 2 Hand"]


@pytest.mark.parametrize("command", ["/verlauf", "/verlauf gesamt", "/statistik", "/statistik $x^$"])
async def test_pictures_take_any_name_and_come_with_typing(played, command):
    await played.play(command)
    assert played.file[1].startswith(b"\x89PNG")
    assert "sendChatAction" in [method for method, _ in played.telegram.calls]


async def test_statistics(played):
    answer = await played.play("/s =1+1 Kreuz mit 1\n=1+1 Kreuz mit 1", "/statistik =1+1")
    for fact in (
        "6 Spiele am Tisch, 4 selbst gespielt (67 %)",
        "75 % gewonnen, im Schnitt +8 Punkte",
        "Am liebsten: Kreuz (3×)",
        "Bestes Spiel: +48, Kreuz mit 2 Hand (06.03.2026)",
        "Siege in Folge: 2",
        "Überreizt: 1×",
    ):
        assert fact in answer


async def test_the_average_ranks_from_a_minimum_of_games(pub):
    await pub.play("/abend Anna Bernd Clara", "/s Null\nNull", "/dazu Dieter", "/geber Anna", "/s Dieter Herz mit 1")
    assert list(await pub.totals("/stand gesamt"))[:2] == ["Anna", "Dieter"]
    assert list(await pub.totals("/stand gesamt schnitt 1"))[:2] == ["Dieter", "Anna"]
    assert list(await pub.totals("/stand gesamt schnitt 2"))[-1] == "Dieter"


def test_file_libraries_load_only_when_needed():
    code = "import sys, bot.serve; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "handlers.history.export" in loaded
    assert not {"matplotlib", "reportlab", "xlsxwriter", "python_calamine", "numpy"} & set(loaded)
