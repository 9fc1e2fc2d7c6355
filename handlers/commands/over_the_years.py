"""The commands for statistics and files."""

from handlers.commands.sentences import history_sentences
from handlers.core.request import Command
from handlers.core.rights import Right
from handlers.history import export, forms, statistics_views
from handlers.importing import upload

_STATISTIK = Command(
    "statistik",
    statistics_views.show_statistics,
    summary="Quoten, Rekorde, Serien",
    examples=("", "Anna", "Anna 2026"),
    shown_in_private=True,
    harmless=True,
    meanings=history_sentences.STATISTIK,
)

_VERLAUF = Command(
    "verlauf",
    statistics_views.show_progress,
    summary="Die Punkte als Bild",
    examples=("", "gesamt"),
    shown_in_private=True,
    harmless=True,
    meanings=history_sentences.VERLAUF,
)

_EXPORT = Command(
    "export",
    export.export,
    summary="Liste als PDF, XLSX oder CSV",
    examples=("", "xlsx gesamt", "csv 2026"),
    details="Mit einem Datum oder „letztes Mal“ kommt dieser Abend, bei mehreren Tischen mit Rangliste und Preisen.",
    harmless=True,
    meanings=history_sentences.EXPORT,
)

_VORDRUCK = Command(
    "vordruck",
    forms.print_form,
    summary="Leere Liste zum Drucken",
    examples=("", "3"),
    details="An mehreren Tischen gibt es eine Liste je Tisch. `/vordruck tischplan` zeigt nach Namen, wer wo sitzt.",
    harmless=True,
    meanings=history_sentences.VORDRUCK,
)

_IMPORT = Command(
    "import",
    upload.import_file,
    summary="Alte Tabellen einlesen (Admins)",
    examples=("", "vorlage"),
    details=(
        "Als Beschriftung einer CSV-, XLSX- oder ODS-Datei, über einer eingefügten Tabelle oder als Antwort darauf."
        " Erst kommt eine Vorschau; mit „Stimmt nicht“ lese ich die Tabelle anders. `/import vorlage` schickt eine"
        " leere Tabelle zum Ausfüllen. `/import zurück` macht den letzten Import rückgängig."
    ),
    needs=Right.ADMINISTER,
    changes=True,
    meanings=history_sentences.IMPORT,
)

SECTION = (_STATISTIK, _VERLAUF, _EXPORT, _VORDRUCK, _IMPORT)
