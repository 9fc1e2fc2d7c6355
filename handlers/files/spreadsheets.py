"""Lists as CSV and XLSX: a row per entry, readable by people and complete enough to be imported again."""

from collections.abc import Iterable, Iterator

from handlers.files.export_format import COLUMNS, Cell, EntryKind, Sheet, joined_names
from handlers.files.round_sheets import round_sheets
from handlers.files.table_files import csv_file, xlsx_file
from handlers.wording.list_words import Names
from skat.games import Declared
from skat.notation.game.writing import write_game
from skat.notation.house_rules.by_name import write_rules
from skat.sheet import entries
from skat.sheet.entries import Entry
from skat.sheet.scoresheet import Line, Scoresheet, fold
from skat.sheet.standings import standings
from storage.archive import ArchivedList
from storage.cash import CashRecord
from storage.whole_round import WholeRound

_TOTALS_COLUMNS = ("Datum", "Liste", "Spieler", "Summe", "Spielpunkte", "gewonnen", "verloren")

# The cells of one row, by their column's heading.
_Cells = dict[str, Cell]


def as_csv(lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord] = ()) -> bytes:
    return csv_file(COLUMNS, _entry_rows(lists, names, cash))


def as_xlsx(lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord] = ()) -> bytes:
    return xlsx_file(_list_sheets(lists, names, cash))


def round_as_xlsx(lists: list[ArchivedList], names: Names, whole: WholeRound) -> bytes:
    return xlsx_file(_list_sheets(lists, names, cash=()) | round_sheets(whole, names))


def _list_sheets(lists: list[ArchivedList], names: Names, cash: Iterable[CashRecord]) -> dict[str, Sheet]:
    return {
        "Spiele": Sheet(COLUMNS, _entry_rows(lists, names, cash)),
        "Endstände": Sheet(_TOTALS_COLUMNS, _totals_rows(lists, names)),
    }


def _totals_rows(lists: Iterable[ArchivedList], names: Names) -> Iterator[list[Cell]]:
    for number, archived in enumerate(lists, 1):
        for row in standings(fold(archived.entries())):
            yield [archived.day, number, names[row.player], row.total, row.points, row.won, row.lost]


def _entry_rows(lists: Iterable[ArchivedList], names: Names, cash: Iterable[CashRecord]) -> Iterator[list[Cell]]:
    for number, archived in enumerate(lists, 1):
        sheet = Scoresheet()
        for entry in archived.entries():
            sheet.add(entry)
            cells = _entry_cells(entry, sheet, names)
            cells |= {"Datum": archived.day, "Liste": number}
            yield _in_column_order(cells)
    for record in cash:
        if not record.struck_by:
            yield _in_column_order(_cash_cells(record, names))


def _in_column_order(cells: _Cells) -> list[Cell]:
    return [cells.get(column) for column in COLUMNS]


def _entry_cells(entry: Entry, sheet: Scoresheet, names: Names) -> _Cells:
    """Returns an entry's cells. `sheet` must end with that entry."""
    match entry:
        case entries.Deal():
            return _deal_cells(sheet.lines[-1], names)
        case entries.Seating(seats, guests):
            return {
                "Art": EntryKind.SEATING,
                "Spieler": joined_names(guests, names),
                "Eintrag": "zu Gast" if guests else None,
                "Am Tisch": joined_names(seats, names),
            }
        case entries.NextDealer(player):
            return {"Art": EntryKind.DEALER, "Spieler": joined_names([player], names)}
        case entries.RuleChange(rules):
            return {"Art": EntryKind.RULES, "Eintrag": write_rules(rules)}
        case entries.BockCall(rounds):
            return {"Art": EntryKind.BOCK, "Eintrag": f"{rounds} Runden"}
        case entries.RamschCall(rounds):
            return {"Art": EntryKind.RAMSCH, "Eintrag": f"{rounds} Runden"}
        case entries.KeptRounds(rounds):
            queued = f"{rounds.waiting} Bockrunden, {rounds.ramsch_waiting} Ramschrunden"
            bock_left = [f"{deals} Bock" for deals in rounds.running]
            running = ", ".join([f"{rounds.ramsch_left} Ramsch", *bock_left])
            return {"Art": EntryKind.KEPT_ROUNDS, "Eintrag": f"es warten {queued}; es laufen noch {running}"}
        case entries.Penalty(player, points, reason):
            return {"Art": EntryKind.PENALTY, "Spieler": names[player], "Eintrag": reason, "Punkte": -points}
        case entries.PaperResult(player, points, won, lost):
            games = f"{won} gewonnen, {lost} verloren"
            return {"Art": EntryKind.PAPER, "Spieler": names[player], "Eintrag": games, "Punkte": points}
        case entries.Total(player, points):
            return {"Art": EntryKind.TOTAL, "Spieler": names[player], "Punkte": points}


def _deal_cells(line: Line, names: Names) -> _Cells:
    deal = line.deal
    return {
        "Nr": line.number,
        "Art": EntryKind.DEAL,
        "Spieler": joined_names(deal.players, names),
        "Eintrag": write_game(deal.game, line.rules),
        "Spielwert": line.score.value if isinstance(deal.game, Declared) else None,
        "Punkte": line.score.points,
        "Geber": joined_names([deal.dealer], names),
        "Am Tisch": joined_names(deal.seats, names),
    }


def _cash_cells(record: CashRecord, names: Names) -> _Cells:
    """An entry of the cash book borrows two columns: "Geber" is who booked it, and "Am Tisch" is the payee."""
    entry = record.entry
    return {
        "Datum": entry.day,
        "Art": entry.kind,
        "Spieler": joined_names([entry.player], names),
        "Eintrag": f"{entry.cents} Cent {entry.reason}".strip(),
        "Geber": record.stamp.name,
        "Am Tisch": joined_names([entry.payee], names),
    }
