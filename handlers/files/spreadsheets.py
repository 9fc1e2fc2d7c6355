"""Lists as CSV and XLSX: a row per entry, readable by people and complete enough to be imported again."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO

from xlsxwriter import Workbook

from handlers.files.export_format import COLUMNS, Cell, EntryKind, Rows, guarded
from handlers.files.round_sheets import round_sheets
from handlers.wording.list_words import Names
from skat.games import Declared
from skat.notation.game.writing import write_game
from skat.notation.house_rules.by_name import write_rules
from skat.sheet import entries
from skat.sheet.entries import KITTY, Entry, PlayerId
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import standings
from storage.archive import ArchivedList
from storage.cash import CashRecord
from storage.whole_round import WholeRound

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


def _joined(players: Iterable[PlayerId | None], names: Names) -> str:
    return ", ".join(names[player] for player in players if player not in (None, KITTY))


def _cells(entry: Entry, sheet: Scoresheet, names: Names) -> dict[str, Cell]:
    """`sheet` has just taken the entry."""
    who = _joined(entry.players if isinstance(entry, entries.Deal) else [getattr(entry, "player", None)], names)
    cells: dict[str, Cell]
    match entry:
        case entries.Deal(game, _, seats, dealer):
            line = sheet.lines[-1]
            cells = {"Art": EntryKind.DEAL, "Nr": line.number, "Eintrag": write_game(game, line.rules)}
            cells |= {
                "Spielwert": line.score.value if isinstance(game, Declared) else None,
                "Punkte": line.score.points,
            }
            cells |= {"Geber": _joined([dealer], names), "Am Tisch": _joined(seats, names)}
        case entries.Seating(seats, guests):
            cells = {"Art": EntryKind.SEATING, "Am Tisch": _joined(seats, names)}
            cells["Eintrag"] = "zu Gast" if guests else None
            who = _joined(guests, names)
        case entries.NextDealer():
            cells = {"Art": EntryKind.DEALER}
        case entries.RuleChange(rules):
            cells = {"Art": EntryKind.RULES, "Eintrag": write_rules(rules)}
        case entries.BockCall(rounds):
            cells = {"Art": EntryKind.BOCK, "Eintrag": f"{rounds} Runden"}
        case entries.RamschCall(rounds):
            cells = {"Art": EntryKind.RAMSCH, "Eintrag": f"{rounds} Runden"}
        case entries.KeptRounds(rounds):
            queued = f"{rounds.waiting} Bockrunden, {rounds.ramsch_waiting} Ramschrunden"
            running = f"{rounds.ramsch_left} Ramsch" + "".join(f", {left} Bock" for left in rounds.running)
            cells = {"Art": EntryKind.KEPT_ROUNDS, "Eintrag": f"es warten {queued}; es laufen noch {running}"}
        case entries.Penalty(_, points, reason):
            cells = {"Art": EntryKind.PENALTY, "Eintrag": reason, "Punkte": -points}
        case entries.PaperResult(_, points, won, lost):
            cells = {"Art": EntryKind.PAPER, "Eintrag": f"{won} gewonnen, {lost} verloren", "Punkte": points}
        case entries.Total(_, points):
            cells = {"Art": EntryKind.TOTAL, "Punkte": points}
    return cells | {"Spieler": who}


def _rows(lists: Iterable[ArchivedList], names: Names, cash: Iterable[CashRecord]) -> Iterator[list[Cell]]:
    for number, archived in enumerate(lists, 1):
        sheet = Scoresheet()
        for entry in archived.entries():
            sheet.add(entry)
            cells = _cells(entry, sheet, names)
            cells |= {"Datum": archived.day, "Liste": number}
            yield [cells.get(column) for column in COLUMNS]
    for record in (each for each in cash if not each.struck_by):
        paid = record.entry
        cells = {"Datum": paid.day, "Art": paid.kind, "Eintrag": f"{paid.cents} Cent {paid.reason}".strip()}
        cells |= {"Spieler": _joined([paid.player], names), "Am Tisch": _joined([paid.payee], names)}
        yield [(cells | {"Geber": record.stamp.name}).get(column) for column in COLUMNS]


def as_csv(lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord] = ()) -> bytes:
    return csv_file(COLUMNS, _rows(lists, names, cash))


def as_xlsx(lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord] = ()) -> bytes:
    return xlsx_file(_list_sheets(lists, names, cash))


def round_as_xlsx(lists: list[ArchivedList], names: Names, whole: WholeRound) -> bytes:
    return xlsx_file(_list_sheets(lists, names, ()) | round_sheets(whole, names))


def _list_sheets(
    lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord]
) -> dict[str, tuple[tuple[str, ...], Rows]]:
    totals: Rows = (
        [archived.day, number, names[row.player], row.total, row.points, row.won, row.lost]
        for number, archived in enumerate(lists, 1)
        for row in standings(fold(archived.entries()))
    )
    summed = ("Datum", "Liste", "Spieler", "Summe", "Spielpunkte", "gewonnen", "verloren")
    return {"Spiele": (COLUMNS, _rows(lists, names, cash)), "Endstände": (summed, totals)}


def csv_file(columns: Sequence[str], rows: Rows) -> bytes:
    """Semicolons and a byte-order mark are what German Excel needs to open it in columns."""
    file = StringIO()
    writer = csv.writer(file, delimiter=";")
    writer.writerow(columns)
    writer.writerows([_csv_cell(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, Decimal):
        return str(cell).replace(".", ",")
    return f"{cell:%d.%m.%Y}" if isinstance(cell, date) else guarded(cell) if isinstance(cell, str) else cell


def xlsx_file(sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> bytes:
    """A decimal is an amount in euros."""
    file = BytesIO()
    with Workbook(file, {"constant_memory": True, "default_date_format": "dd.mm.yyyy"}) as book:
        for name, (columns, rows) in sheets.items():
            _add_sheet(book, name, columns, rows)
    return file.getvalue()


def _add_sheet(book: Workbook, name: str, columns: Sequence[str], rows: Rows) -> None:
    sheet, money = book.add_worksheet(name), book.add_format({"num_format": '#,##0.00 "€"'})
    sheet.freeze_panes(1, 0)
    for place, column in enumerate(columns):
        sheet.set_column(place, place, _WIDTHS.get(column, max(len(column) + 3, 11)))
    sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
    for number, row in enumerate(rows, 1):
        for place, cell in enumerate(row):
            # `write` would take "=1+1" for a formula, and a URL for a link.
            if isinstance(cell, str) and cell:
                sheet.write_string(number, place, cell)
            elif cell not in (None, ""):
                sheet.write(number, place, cell, money if isinstance(cell, Decimal) else None)
