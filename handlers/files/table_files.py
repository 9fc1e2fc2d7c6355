"""Writes rows of cells as a CSV or XLSX file that German Excel opens as it should."""

import csv
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO

from xlsxwriter import Workbook

from handlers.files.export_format import Cell, Rows, Sheet, guarded

_WIDTHS = {
    "Datum": 11,
    "Art": 10,
    "Spieler": 18,
    "Eintrag": 44,
    "Geber": 14,
    "Am Tisch": 34,
    "Zweck": 44,
    "Übersicht": 28,
    "Name": 24,
    "Spitznamen": 24,
    "Gebucht am": 24,
    "Zuletzt benutzt": 24,
    "Einstellung": 20,
}
_NARROWEST_COLUMN = 11
_ROOM_BESIDE_A_HEADING = 3


def csv_file(columns: Sequence[str], rows: Rows) -> bytes:
    """Semicolons and a byte-order mark are what German Excel needs to open it in columns."""
    file = StringIO()
    writer = csv.writer(file, delimiter=";")
    writer.writerow(columns)
    for row in rows:
        writer.writerow([_csv_cell(cell) for cell in row])
    return file.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, Decimal):
        return str(cell).replace(".", ",")
    if isinstance(cell, date):
        return f"{cell:%d.%m.%Y}"
    if isinstance(cell, str):
        return guarded(cell)
    return cell


def xlsx_file(sheets: Mapping[str, Sheet]) -> bytes:
    """Takes the sheets by their names. A decimal is formatted as an amount in euros."""
    file = BytesIO()
    with Workbook(file, {"constant_memory": True, "default_date_format": "dd.mm.yyyy"}) as book:
        for name, sheet in sheets.items():
            _add_sheet(book, name, sheet)
    return file.getvalue()


def _add_sheet(book: Workbook, name: str, sheet: Sheet) -> None:
    worksheet = book.add_worksheet(name)
    in_euros = book.add_format({"num_format": '#,##0.00 "€"'})
    worksheet.freeze_panes(1, 0)
    for column, heading in enumerate(sheet.columns):
        worksheet.set_column(column, column, _width_for(heading))
    worksheet.write_row(0, 0, sheet.columns, book.add_format({"bold": True}))
    for row, cells in enumerate(sheet.rows, 1):
        for column, cell in enumerate(cells):
            if cell is None or cell == "":
                continue
            if isinstance(cell, str):
                # `write` would take "=1+1" for a formula, and a URL for a link.
                worksheet.write_string(row, column, cell)
            elif isinstance(cell, Decimal):
                worksheet.write(row, column, cell, in_euros)
            else:
                worksheet.write(row, column, cell)


def _width_for(heading: str) -> int:
    if heading in _WIDTHS:
        return _WIDTHS[heading]
    return max(len(heading) + _ROOM_BESIDE_A_HEADING, _NARROWEST_COLUMN)
