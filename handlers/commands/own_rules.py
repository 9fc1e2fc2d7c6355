"""The commands for a round's own rules, extra rounds and penalties."""

from handlers.core.request import Command
from handlers.evening import extras, penalties
from handlers.house_rules import menu as house_rules

_HAUSREGELN = Command(
    "hausregeln",
    house_rules.change_rules,
    summary="Wertung, Bock, Ramsch, Einsatz",
    examples=("", "kneipe", "Bock nach Schneider, ein halber Cent pro Punkt", "kein Kontra", "zeitzone Europe/Vienna"),
    details="Sag eure Regeln, wie du sie am Tisch sagen würdest. Fertige Sätze: einfach, kneipe, turnier, bierlachs.",
    harmless=True,
    changes=True,
)

_BOCK = Command(
    "bock",
    extras.call_bock,
    summary="Bockrunde ansetzen",
    examples=("", "2", "aus"),
    changes=True,
)

_RAMSCHRUNDE = Command(
    "ramschrunde",
    extras.call_ramsch,
    summary="Ramschrunde ansetzen",
    examples=("", "2", "aus"),
    changes=True,
)

_STRAFE = Command(
    "strafe",
    penalties.penalise,
    summary="Strafpunkte abziehen",
    examples=("Bernd 50 falsch bedient", "Clara 50 cent vergeben"),
    details="Mit Cent oder Euro ist es eine Geldstrafe für den Topf. Zurück geht es mit `/storno strafe`.",
    changes=True,
    at_desk=True,
)

SECTION = (_HAUSREGELN, _BOCK, _RAMSCHRUNDE, _STRAFE)
