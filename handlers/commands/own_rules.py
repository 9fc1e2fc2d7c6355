"""The commands for a round's own rules, extra rounds and penalties."""

from handlers.commands.sentences import rule_sentences
from handlers.core.request import Command
from handlers.evening import extra_rounds, penalties
from handlers.house_rules import menu as house_rules

_HAUSREGELN = Command(
    "hausregeln",
    house_rules.change_rules,
    summary="Wertung, Bock, Ramsch, Einsatz",
    examples=(
        "",
        "kneipe",
        "Bock nach Schneider, ein halber Cent pro Punkt",
        "kein Kontra",
        "nur heute einsatz 2",
        "zeitzone Europe/Vienna",
    ),
    details=(
        "Sag eure Regeln, wie du sie am Tisch sagen würdest. Fertige Sätze: einfach, kneipe, turnier, bierlachs."
        " Mit „nur heute“ gelten sie für einen Abend, und „zählt nicht zur Saison“ nimmt ihn aus der Wertung."
    ),
    harmless=True,
    changes=True,
    meanings=rule_sentences.HAUSREGELN,
)

_BOCK = Command(
    "bock",
    extra_rounds.call_bock,
    summary="Bockrunde ansetzen",
    examples=("", "2", "aus"),
    changes=True,
    meanings=rule_sentences.BOCK,
)

_RAMSCHRUNDE = Command(
    "ramschrunde",
    extra_rounds.call_ramsch,
    summary="Ramschrunde ansetzen",
    examples=("", "2", "aus"),
    changes=True,
    meanings=rule_sentences.RAMSCHRUNDE,
)

_STRAFE = Command(
    "strafe",
    penalties.penalise,
    summary="Strafpunkte abziehen",
    examples=("Bernd 50 falsch bedient", "Clara 50 cent vergeben"),
    details="Mit Cent oder Euro ist es eine Geldstrafe für den Topf. Zurück geht es mit `/storno strafe`.",
    changes=True,
    at_private_table=True,
    meanings=rule_sentences.STRAFE,
)

SECTION = (_HAUSREGELN, _BOCK, _RAMSCHRUNDE, _STRAFE)
