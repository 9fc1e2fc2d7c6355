"""Finds the header and the layout of each sheet, and hands its rows to that layout."""

from datetime import date

from handlers.importing import game_rows, own_export, player_columns
from handlers.importing.draft import ImportDraft, NumberedRow
from handlers.importing.grid import read_grids
from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import lines
from skat.rules import HouseRules

_HEADER_WITHIN = 30


def read_file(content: bytes, rules: HouseRules, today: date) -> ImportDraft:
    """Foreign lists are scored as the chat scores, unless the file shows that they were Seeger-Fabian."""
    grids = [[(n, cells) for n, cells in enumerate(grid, 1) if any(cells)] for grid in read_grids(content)]
    sheets = [(place, rows) for place, rows in enumerate(grids, 1) if rows]
    draft = ImportDraft(today, rules.scoring)
    draft.note_date_order(cell for _, rows in sheets for _, cells in rows for cell in cells if "/" in cell)
    # The other sheets of an export or of a list of games only sum up its games.
    for layout in (_own_export, _game_rows, _player_columns):
        for place, rows in sheets:
            draft.sheet_label = f"Blatt {place}, " if len(sheets) > 1 else ""
            with explaining_errors():
                draft.unread_sheets += not layout(draft, rows)
        if draft.layout:
            break
        draft.unread_sheets = 0
    if not draft.layout:
        raise Refusal(
            "In der Datei finde ich keine Skatliste. Ich brauche eine Kopfzeile, entweder mit „Spieler“ und „Spiel“"
            " oder „Punkte“, oder mit einer Spalte pro Spieler."
        )
    if not draft.lists:
        raise Refusal(
            lines("Keine Zeile der Datei ist brauchbar.", *(f"{row}: {why}" for row, why in draft.doubts[:5]))
        )
    return draft


def _own_export(draft: ImportDraft, rows: list[NumberedRow]) -> bool:
    for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if own_export.is_header(cells):
            own_export.read(draft, cells, rows[place + 1 :])
            return True
    return draft.layout != ""  # the sheet of totals beside it


def _game_rows(draft: ImportDraft, rows: list[NumberedRow]) -> bool:
    for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if game_rows.is_header(cells):
            game_rows.read(draft, cells, rows[place + 1 :])
            return True
    return False


def _player_columns(draft: ImportDraft, rows: list[NumberedRow]) -> bool:
    for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if player_columns.is_header(cells, rows[place + 1 : place + 51]):
            player_columns.read(draft, rows[:place], cells, rows[place + 1 :])
            return True
    return False
