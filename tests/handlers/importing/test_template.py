"""`/import vorlage`: the workbook as the bot sends it, filled in as a spreadsheet program would, and sent back."""

import re
from html import escape
from io import BytesIO
from zipfile import ZipFile

import pytest

from handlers.files.import_template import HEADER_ROW, import_template
from handlers.wording.text import plain
from tests.harness import figures

MARCH_6_2020 = 43896


def filled(template, rows):
    """Writes into the prepared cells, which keep their formats. The first row holds the names, from column B on."""
    names, *evenings = rows
    with ZipFile(BytesIO(template)) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet = members["xl/worksheets/sheet1.xml"]
    for number, row in enumerate([[None, *names], *evenings], HEADER_ROW + 1):
        for column, cell in zip("ABCDEFGH", row, strict=False):
            if cell is not None:
                sheet = with_cell(sheet, f"{column}{number}", cell)
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in (members | {"xl/worksheets/sheet1.xml": sheet}).items():
            archive.writestr(name, content)
    return file.getvalue()


def with_cell(sheet, address, cell):
    content = f' t="inlineStr"><is><t>{escape(cell)}</t></is>' if isinstance(cell, str) else f"><v>{cell}</v>"
    changed, found = re.subn(rf'(<c r="{address}" s="\d+")/>', rf"\1{content}</c>", sheet)
    assert found == 1
    return changed


async def test_the_template_comes_in_once_it_is_filled(pub):
    pub.telegram.admins.add("Anna")
    await pub.say("Anna", "/import vorlage")
    name, template = pub.file
    rows = [["Anna", "Bernd", "Clara", "Jörg"], [MARCH_6_2020, 310, -48, 122], ["13.3.2020", None, 96, 0, 501]]
    preview = await pub.upload("Anna", filled(template, rows), name)
    assert "2 Listen, 06.03.2020 bis 13.03.2020" in preview
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Jörg": 501, "Anna": 310, "Clara": 122, "Bernd": 48}


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        ([["Anna", "Bernd"], [None, 4100, 3977]], {"Anna": 4100, "Bernd": 3977}),
        ([["Bock", "Re", "K"], [None, 1, 2, 3], [None, 2, 3, 4]], {"Bock": 3, "Re": 5, "K": 7}),
        ([["Anna", "Bernd"], [None, 18, 24], [None, 36, 48], [None, 54, 72]], {"Anna": 108, "Bernd": 144}),
        ([["Anna", "Bernd", "Summe"], ["1.2.2020", 5, 7, 12], ["Summe", 5, 7, 12]], {"Anna": 5, "Bernd": 7}),
    ],
    ids=["only a final table", "names that could be headings", "like running totals", "with sums added"],
)
async def test_a_filled_template_needs_no_question(pub, rows, totals):
    preview = await pub.upload("Anna", filled(import_template(), rows))
    assert figures(plain(preview)) == totals
    assert "Übernehmen" in pub.labels


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[]], "sie ist noch leer"),
        ([["Anna", "Bernd"]], "Namen, aber noch keine Punkte"),
        ([["Anna"], [None, 10, 20]], "In Spalte C der Vorlage steht „20“"),
        ([["Anna", "anna"], [None, 10, 20]], "„anna“ gibt es zweimal"),
        ([["Anna", "Bernd"], ["1.2.2020", 1, 2], ["8.2.2020", "viel", 2]], "Zeile 9: „viel“ ist keine ganze Zahl"),
        ([["Anna", "Bernd"], ["1.2.2020", 1, 2], [None, 1, 2]], "Zeile 9: Das Datum fehlt"),
    ],
)
async def test_what_is_amiss_in_the_template_is_named(pub, rows, cause):
    assert cause in await pub.upload("Anna", filled(import_template(), rows))


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (b"Einkauf;Laden\nBrot;Markt\nSenf;Kiosk", "3 Zeilen und 2 Spalten. Oben steht:\n„Einkauf | Laden“"),
        (b"", "Die Datei ist leer"),
        (b"PK\x03\x04 kaputt", "nicht lesen"),
    ],
)
async def test_a_refusal_says_what_was_found_and_offers_the_template(pub, content, found):
    refusal = await pub.upload("Anna", content)
    assert found in refusal
    assert "/import vorlage" in refusal
