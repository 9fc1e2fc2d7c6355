"""The layout of the bot's own spreadsheets. Every later release has to read what this wrote."""

from enum import StrEnum

COLUMNS = ("Datum", "Liste", "Nr", "Art", "Spieler", "Eintrag", "Spielwert", "Punkte", "Geber", "Am Tisch")
_FORMULA_STARTS = ("=", "+", "-", "@")


class EntryKind(StrEnum):
    """Rows of the cash book have a `CashKind` instead."""

    DEAL = "Spiel"
    SEATING = "Sitzordnung"
    DEALER = "Geber"
    RULES = "Regeln"
    BOCK = "Bock"
    RAMSCH = "Ramschrunde"
    KEPT_ROUNDS = "Wie gespielt"
    PENALTY = "Strafe"
    PAPER = "Papier"
    TOTAL = "Summe"


def guarded(text: str) -> str:
    """CSV has no types, so an apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and text.lstrip("'").startswith(_FORMULA_STARTS) else text
