"""The commands that show a season."""

from handlers.core.request import Command
from handlers.history import season

_SAISON = Command(
    "saison",
    season.show_season,
    summary="Die Meisterschaft",
    examples=("", "gesamt"),
    details="Auch mit Jahr, Monat oder „25/26“. Eure Wertung stellt ihr unter `/hausregeln` ein.",
    harmless=True,
)

_ABENDE = Command(
    "abende",
    season.show_evenings,
    summary="Alle Abende und ihre Sieger",
    examples=("", "gesamt"),
    harmless=True,
)

_DUELL = Command(
    "duell",
    season.show_duel,
    summary="Zwei im direkten Vergleich",
    examples=("Anna Bernd",),
)

_RUECKBLICK = Command(
    "rueckblick",
    season.show_review,
    summary="Die Saison zum Ausdrucken",
    aliases=("rückblick",),
    harmless=True,
)

SECTION = (_SAISON, _ABENDE, _DUELL, _RUECKBLICK)
