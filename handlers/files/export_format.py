"""The layout of the bot's own spreadsheets. Every later release has to read what this wrote."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from handlers.wording.list_words import Names
from skat.sheet.entries import KITTY, PlayerId

Cell = str | int | Decimal | date | None
Rows = Iterable[list[Cell]]

COLUMNS = ("Datum", "Liste", "Nr", "Art", "Spieler", "Eintrag", "Spielwert", "Punkte", "Geber", "Am Tisch")
_FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet(NamedTuple):
    columns: Sequence[str]
    rows: Rows


class EntryKind(StrEnum):
    """What the column "Art" says of an entry of a list. Rows of the cash book have a `CashKind` instead."""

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


class RoundSheet(StrEnum):
    """The further sheets of a whole round, which has its cash book on a sheet of its own."""

    CASH = "Kassenbuch"
    PLAYERS = "Spieler"
    EVENINGS = "Abende"
    LISTS = "Listen"
    SEASONS = "Saisons"
    SEASON_LISTS = "Saisonlisten"
    SETTINGS = "Runde"


class SettingRow(StrEnum):
    """The rows of the sheet "Runde"."""

    RULES = "Regeln"
    TIMEZONE = "Zeitzone"
    FOLLOWS_SEASON = "Spielt eine Saison"
    FORMER_RULES = "Frühere Regeln"
    CHANGED_ON = "Geändert am"


ROUND_COLUMNS = {
    RoundSheet.CASH: (
        "Datum",
        "Art",
        "Cent",
        "Spieler",
        "An",
        "Zweck",
        "Gestrichen von",
        "Gebucht von",
        "Gebucht am",
        "Buchung",
        "Abend",
    ),
    RoundSheet.PLAYERS: ("Name", "Spitznamen", "Gast", "Ausgeschieden"),
    RoundSheet.EVENINGS: ("Abend", "Name", "Zählt zur Saison", "Läuft an mehreren Tischen"),
    RoundSheet.LISTS: ("Liste", "Abend", "Serie", "Tisch", "Beendet", "Im Chat gespielt", "Zuletzt benutzt"),
    RoundSheet.SEASONS: ("Saison", "Von", "Bis", "Meister", "Regeln"),
    RoundSheet.SEASON_LISTS: ("Saison", "Liste", "Gäste"),
    RoundSheet.SETTINGS: ("Einstellung", "Wert"),
}
YES = "ja"
NO = "nein"
MOMENT = "%Y-%m-%d %H:%M:%S UTC"


def joined_names(players: Iterable[PlayerId | None], names: Names) -> str:
    """Returns the players' names as one cell. The kitty is written as nobody."""
    return ", ".join(names[player] for player in players if player is not None and player != KITTY)


def guarded(text: str) -> str:
    """CSV has no types, so an apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def unguarded(text: str) -> str:
    is_guarded = text.startswith("'") and text.lstrip("'").startswith(_FORMULA_STARTS)
    return text[1:] if is_guarded else text
