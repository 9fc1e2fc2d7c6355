"""What a file would book, for /import and `skatbot preview`."""

import re

from handlers.importing.draft import ImportDraft
from handlers.wording.sheets import SCORING_NAMES
from handlers.wording.text import counted, day, games, lines, listed, number, table
from skat.sheet.scoresheet import fold
from skat.sheet.standings import combined, standings

_MOST_PLAYERS_SHOWN = 30


def preview(draft: ImportDraft, most_doubts: int | None = 100) -> str:
    deals, rows, scorings = 0, [], set()
    for each in draft.lists:
        sheet = fold(each.entries)
        deals += len(sheet.lines)
        rows += standings(sheet)
        scorings.add(SCORING_NAMES[sheet.rules.scoring])
    totals = combined(rows)
    days = sorted({each.day for each in draft.lists if each.dated})
    period = " bis ".join(map(day, dict.fromkeys([*days[:1], *days[-1:]])))
    unshown = len(totals) - _MOST_PLAYERS_SHOWN
    return lines(
        f"Ich lese: {draft.layout}.",
        ", ".join(
            filter(None, [counted(len(draft.lists), "Liste", "Listen"), games(deals) if deals else None, period])
        ),
        "Ohne Datum zählt es zu heute." if any(not each.dated for each in draft.lists) else None,
        "Daten wie 01/02/2024 lese ich als Tag/Monat/Jahr; sonst schreib sie als 02.01.2024."
        if draft.date_order_assumed
        else None,
        f"Wertung: {listed(sorted(scorings))}",
        table([[draft.names[row.player], number(row.total)] for row in totals[:_MOST_PLAYERS_SHOWN]]),
        f"… und {unshown} weitere Spieler" if unshown > 0 else None,
        f"{counted(draft.unread_sheets, 'Blatt', 'Blätter')} der Datei lasse ich weg." if draft.unread_sheets else None,
        *dict.fromkeys(draft.notes),
        _doubts(draft.doubts, most_doubts),
    )


def _doubts(doubts: list[tuple[str, str]], most: int | None) -> str:
    if not doubts:
        return "Keine Zeile ist zweifelhaft."
    # What follows the first sentence is advice for typing, which a file has no use for.
    shown = [f"{row}: {re.split(r'(?<=[.?]) (?=[A-ZÄÖÜ])', why)[0]}" for row, why in doubts[:most]]
    rest = len(doubts) - len(shown)
    return lines(
        f"<b>Zweifelhaft, lasse ich weg: {counted(len(doubts), 'Zeile', 'Zeilen')}</b>",
        *shown,
        f"… und {rest} weitere; alle nennt „skatbot preview“." if rest else None,
    )
