"""What a file would book, for /import and `skatbot preview`."""

import re

from handlers.importing.draft import ImportDraft, RowDoubt
from handlers.wording.list_words import SCORING_NAMES
from handlers.wording.text import counted, day, euros, games, lines, listed, number, table
from sheets.reading import DraftList
from skat.sheet.standings import Standing

_MOST_PLAYERS_SHOWN = 30
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) (?=[A-ZÄÖÜ])")
_UNDATED = "Ohne Datum zählt es zu heute."
_DAY_FIRST = "Daten wie 01/02/2024 lese ich als Tag/Monat/Jahr; sonst schreib sie als 02.01.2024."
_UNCHECKED = "Die Summen konnte ich an nichts prüfen. Vergleich sie bitte mit eurer Tabelle."


def preview(draft: ImportDraft, most_doubts: int | None = 100) -> str:
    standings = draft.standings()
    unshown_players = len(standings) - _MOST_PLAYERS_SHOWN
    return lines(
        f"Ich lese: {draft.layout}.",
        _extent(draft.lists),
        None if draft.is_dated else _UNDATED,
        _DAY_FIRST if draft.calendar.order_assumed else None,
        _totals(draft, standings),
        _cash_book(draft),
        f"… und {unshown_players} weitere Spieler" if unshown_players > 0 else None,
        _checks(draft),
        *dict.fromkeys(draft.notes),
        _doubts(draft.doubts, most_doubts),
    )


def _extent(lists: list[DraftList]) -> str:
    """Says how many lists and games there are, and from which day to which."""
    parts = [counted(len(lists), "Liste", "Listen")]
    if deals := sum(len(drafted.sheet.lines) for drafted in lists):
        parts.append(games(deals))
    days = sorted({drafted.day for drafted in lists if drafted.dated})
    if len(days) == 1:
        parts.append(day(days[0]))
    elif days:
        parts.append(f"{day(days[0])} bis {day(days[-1])}")
    return ", ".join(parts)


def _totals(draft: ImportDraft, standings: list[Standing]) -> str | None:
    if not standings:
        return None
    scorings = {SCORING_NAMES[drafted.sheet.rules.scoring] for drafted in draft.lists}
    rows = [[draft.names[row.player], number(row.total)] for row in standings[:_MOST_PLAYERS_SHOWN]]
    return lines(f"Wertung: {listed(sorted(scorings))}", table(rows))


def _cash_book(draft: ImportDraft) -> str | None:
    if not draft.cash:
        return None
    into_tin = sum(booked.entry.into_tin for booked in draft.cash)
    return f"Kassenbuch: {counted(len(draft.cash), 'Eintrag', 'Einträge')}, für die Kasse {euros(into_tin)}."


def _checks(draft: ImportDraft) -> str:
    if not draft.checks:
        return _UNCHECKED
    return f"Geprüft an {listed(dict.fromkeys(draft.checks))}."


def _doubts(doubts: list[RowDoubt], most: int | None) -> str:
    if not doubts:
        return "Keine Zeile ist zweifelhaft."
    shown = [f"{doubt.where}: {_first_sentence(doubt.why)}" for doubt in doubts[:most]]
    unshown = len(doubts) - len(shown)
    return lines(
        f"<b>Zweifelhaft, lasse ich weg: {counted(len(doubts), 'Zeile', 'Zeilen')}</b>",
        *shown,
        f"… und {unshown} weitere; alle nennt „skatbot preview“." if unshown else None,
    )


def _first_sentence(refusal: str) -> str:
    """Cuts a refusal to its first sentence. The rest is advice on typing, which is of no use for a file."""
    return _BETWEEN_SENTENCES.split(refusal)[0]
