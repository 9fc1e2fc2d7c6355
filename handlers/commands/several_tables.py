"""The commands that run a tournament."""

from handlers.club import paper, tournament
from handlers.core.request import Command
from handlers.players import offices

_TURNIER = Command(
    "turnier",
    tournament.start_tournament,
    summary="Mehrere Tische auslosen",
    examples=("", "Anna Bernd Clara Dieter Emil Gerd", "Anna Bernd Clara / Dieter Emil Gerd"),
    details=(
        "6 bis 100 Namen; mit „/“ sitzen sie wie geschrieben. Ohne Namen melden sich alle per Taste an."
        " Ein beendetes Turnier öffnet `/turnier weiter` wieder."
    ),
    changes=True,
)

_ERGEBNIS = Command(
    "ergebnis",
    paper.enter_results,
    summary="Ergebnis vom Papier",
    examples=("Gerd 402 9 2",),
    details=(
        "Spielpunkte, gewonnene und verlorene Spiele. Eine neue Meldung ersetzt die alte, mit „Serie 1“ auch in"
        " einer früheren Serie. Ein Endergebnis dahinter und eine Zeile „3 eingepasst“ rechne ich nach."
    ),
    changes=True,
    at_desk=True,
)

_SERIE = Command(
    "serie",
    tournament.next_series,
    summary="Nächste Serie",
    examples=("", "auslosen", "nach Stand", "neu"),
    details="Mit „neu“ lose ich noch einmal, solange nichts gebucht ist. Nachzügler: `/turnier dazu Kurt`",
    changes=True,
)

_SPIELLEITER = Command(
    "spielleiter",
    offices.name_director,
    summary="Wer das Turnier leitet (Admins)",
    examples=("Clara", "aus"),
    changes=True,
)

SECTION = (_TURNIER, _ERGEBNIS, _SERIE, _SPIELLEITER)
