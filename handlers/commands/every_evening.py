"""The commands that every evening needs."""

from handlers.commands.sentences import evening_sentences
from handlers.core.request import Command
from handlers.evening import booking, striking
from handlers.evening.list_views import show_standings
from handlers.evening.start import open_evening
from handlers.values.game_value import show_value
from handlers.wording.causes import EXAMPLE_HAND

_ABEND = Command(
    "abend",
    open_evening,
    summary="Liste beginnen; der Erste gibt",
    examples=("Anna Bernd Clara", "Hans Peter, Anna, Bernd", "Anna Bernd Clara / Dieter Emil Gerd", ""),
    details=(
        "Drei bis fünf Namen in Sitzreihenfolge. Ab sechs lose ich Tische aus; mit „/“ sitzen sie wie geschrieben."
        " Davor dürfen ein Datum und ein Name mit Doppelpunkt stehen. Ohne Namen biete ich die an, die zugesagt oder"
        " zuletzt gespielt haben."
    ),
    harmless=True,
    changes=True,
    meanings=evening_sentences.ABEND,
)

_SPIEL = Command(
    "spiel",
    booking.book,
    summary="Spiel eintragen, als Text oder mit Tasten",
    examples=(
        "Bernd Kreuz mit 2 verloren",
        "Grand o1 Hand, 95 Augen",
        "Clara Null Kontra",
        "Bernd 48",
        "Ramsch Clara 68 Jungfrau",
        "",
    ),
    details=(
        "Kurz: `/s`. Ohne Namen ist es dein Spiel, ohne Ergebnis ist es gewonnen. Jede Zeile bucht ein Spiel."
        " `/spiel` allein holt die Tasten zurück."
    ),
    aliases=("s",),
    harmless=True,
    changes=True,
    at_private_table=True,
    meanings=evening_sentences.SPIEL,
)

_STAND = Command(
    "stand",
    show_standings,
    summary="Punktestand",
    examples=("", "2026", "gesamt", "gesamt schnitt 100"),
    details=(
        "Der Abend, ein Jahr oder alle Zeiten; mit „schnitt“ nach Punkten je 36 Spiele. G und V sind"
        " gewonnene und verlorene Spiele."
    ),
    shown_in_private=True,
    harmless=True,
    at_private_table=True,
    meanings=evening_sentences.STAND,
)

_STORNO = Command(
    "storno",
    striking.strike,
    summary="Letztes Spiel streichen",
    examples=("", "2", "heute 2"),
    details="Auch mit Nummer, mit Datum oder als Antwort auf eine Buchung. `/storno zurück` holt es wieder.",
    changes=True,
    at_private_table=True,
    meanings=evening_sentences.STORNO,
)

_WERT = Command(
    "wert",
    show_value,
    summary="Spielwert mit Rechnung",
    examples=("Kreuz mit 2 Hand", "Herz mit 2 gereizt 36", f"Herz: {EXAMPLE_HAND}"),
    details="Mit Reizwert sage ich auch, ob es reicht.",
    at_private_table=True,
    meanings=evening_sentences.WERT,
)

SECTION = (_ABEND, _SPIEL, _STAND, _STORNO, _WERT)
