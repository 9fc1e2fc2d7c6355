"""The empty workbook of `/import vorlage`."""

from io import BytesIO

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from sheets.template import DATE_HEADING, TITLE

_STEPS = (
    "1. Schreib eure Namen in die gelben Felder, einen pro Spalte.",
    "2. Darunter kommt pro Abend eine Zeile: das Datum und die Punkte dieses Abends, nicht der laufende Stand.",
    "3. Bei wem das Feld leer bleibt, der hat gefehlt. Habt ihr nur einen Endstand, reicht eine Zeile.",
    "4. Speichere die Datei und schick sie mit /import als Beschriftung in euren Chat.",
)
HEADER_ROW = len(_STEPS) + 2
_PLAYERS = 20
_RULED_ROWS = 60
_COLUMN_WIDTH = 12
# The instruction wraps within the columns that a phone shows.
_LAST_TEXT_COLUMN = 3
_STEP_HEIGHT = 48


def import_template() -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Abende")
        sheet.set_column(0, _PLAYERS, _COLUMN_WIDTH)
        _write_instructions(book, sheet)
        _write_empty_table(book, sheet)
        sheet.set_selection(HEADER_ROW, 1, HEADER_ROW, 1)  # the cursor waits in the first name's cell
    return file.getvalue()


def _write_instructions(book: Workbook, sheet: Worksheet) -> None:
    sheet.write_string(0, 0, TITLE, book.add_format({"bold": True, "font_size": 14}))
    wrapped = book.add_format({"text_wrap": True, "valign": "top"})
    for row, step in enumerate(_STEPS, 1):
        sheet.merge_range(row, 0, row, _LAST_TEXT_COLUMN, step, wrapped)
        sheet.set_row(row, _STEP_HEIGHT)


def _write_empty_table(book: Workbook, sheet: Worksheet) -> None:
    heading_format = book.add_format({"bold": True, "border": 1})
    name_format = book.add_format({"bold": True, "border": 1, "bg_color": "#FFF2A8", "align": "right"})
    date_format = book.add_format({"border": 1, "num_format": "dd.mm.yyyy", "align": "left"})
    points_format = book.add_format({"border": 1})
    blank_cells = [None] * _PLAYERS

    sheet.write_string(HEADER_ROW, 0, DATE_HEADING, heading_format)
    sheet.write_row(HEADER_ROW, 1, blank_cells, name_format)
    for row in range(HEADER_ROW + 1, HEADER_ROW + 1 + _RULED_ROWS):
        sheet.write_blank(row, 0, None, date_format)
        sheet.write_row(row, 1, blank_cells, points_format)
