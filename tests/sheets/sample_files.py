"""Making files from a few lines of text, and reading them as an import does."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from handlers.importing.file_reading import open_file, read_opened
from handlers.importing.preview import preview
from handlers.importing.scripted_answers import answering_with
from handlers.refusals import Question
from handlers.wording.text import plain
from sheets.all_sheets import AS_IT_IS
from skat.rules import DEFAULT_RULES
from tests.harness import figures

# Four games under the headings Lena, Otto and Paul.
GAMES = "48;;\n;-96;\n;;23\n22;;\n"
TOTALS = {"Lena": 70, "Otto": -96, "Paul": 23}
TODAY = date(2026, 3, 6)


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(sheets):
    """Makes an XLSX file from each sheet's name and its text. A cell such as "#DIV/0!" becomes a failed formula."""
    file = BytesIO()
    with Workbook(file) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for row, line in enumerate(text.splitlines()):
                for column, cell in enumerate(line.split(";")):
                    if "#" in cell:
                        sheet.write_formula(row, column, "=1/0", value=cell)
                    else:
                        sheet.write(row, column, cell)
    return file.getvalue()


def read(content, *answers, wishes=AS_IT_IS):
    """Reads a text, a file's bytes, or a dict of sheets. The answers go to the reader's questions, in their order."""
    if isinstance(content, dict):
        content = workbook(content)
    elif isinstance(content, str):
        content = content.encode()
    return read_opened(open_file(content), DEFAULT_RULES, TODAY, answering_with(answers), wishes)


def totals(draft):
    return {draft.names[row.player]: row.total for row in draft.standings()}


def question(content):
    """Returns the first question that the reader asks."""
    with pytest.raises(Question) as asked:
        read(content)
    return asked.value


def previewed(content, *answers):
    return plain(preview(read(content, *answers)))


def previewed_totals(content, *answers):
    table, _, _doubts = previewed(content, *answers).partition("Zweifelhaft")
    return figures(table)
