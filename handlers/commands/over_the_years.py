"""The commands for statistics and files."""

from handlers.core.request import Command
from handlers.history import export, statistics
from handlers.importing import upload

_STATISTIK = Command(
    "statistik",
    statistics.show_statistics,
    summary="Quoten, Rekorde, Serien",
    examples=("", "Anna", "Anna 2026"),
    harmless=True,
)

_VERLAUF = Command(
    "verlauf",
    statistics.show_progress,
    summary="Die Punkte als Bild",
    examples=("", "gesamt"),
    harmless=True,
)

_EXPORT = Command(
    "export",
    export.export,
    summary="Liste als PDF, XLSX oder CSV",
    examples=("", "xlsx gesamt", "csv 2026"),
    harmless=True,
)

_VORDRUCK = Command(
    "vordruck",
    export.blank_list,
    summary="Leere Liste zum Drucken",
    examples=("", "3"),
    harmless=True,
)

_IMPORT = Command(
    "import",
    upload.import_file,
    summary="Alte Tabellen einlesen (Admins)",
    examples=("",),
    details=(
        "Als Beschriftung einer CSV-, XLSX- oder ODS-Datei oder als Antwort darauf. Erst kommt eine"
        " Vorschau. `/import zurück` macht den letzten Import rückgängig."
    ),
    admins_only=True,
    changes=True,
)

SECTION = (_STATISTIK, _VERLAUF, _EXPORT, _VORDRUCK, _IMPORT)
