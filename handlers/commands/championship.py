"""The commands that show a season."""

from handlers.commands.sentences import season_sentences
from handlers.core.request import Command
from handlers.history import duel, season_views

_SAISON = Command(
    "saison",
    season_views.season_command,
    summary="Die Meisterschaft",
    examples=("", "gesamt", "pdf", "meister"),
    details="Auch mit Jahr, Monat oder „25/26“. Eure Wertung stellt ihr unter `/hausregeln` ein."
    " `/saison abschließen` kürt den Meister und hält die Saison fest, wie sie ist.",
    shown_in_private=True,
    harmless=True,
    meanings=season_sentences.SAISON,
)

_ABENDE = Command(
    "abende",
    season_views.show_evenings,
    summary="Alle Abende und ihre Sieger",
    examples=("", "gesamt"),
    shown_in_private=True,
    harmless=True,
    meanings=season_sentences.ABENDE,
)

_DUELL = Command(
    "duell",
    duel.show_duel,
    summary="Zwei im direkten Vergleich",
    examples=("Anna Bernd",),
    meanings=season_sentences.DUELL,
)

_RUECKBLICK = Command(
    "rueckblick",
    season_views.show_review,
    summary="Die Saison zum Ausdrucken",
    aliases=("rückblick",),
    harmless=True,
    meanings=season_sentences.RUECKBLICK,
)

SECTION = (_SAISON, _ABENDE, _DUELL, _RUECKBLICK)
