"""The commands that run a tournament."""

from handlers.club import next_series, paper_results, tournament
from handlers.commands.sentences import tournament_sentences
from handlers.core.request import Command
from handlers.core.rights import Right
from handlers.players import offices

_TURNIER = Command(
    "turnier",
    tournament.start_tournament,
    summary="Mehrere Tische auslosen",
    examples=("", "Anna Bernd Clara Dieter Emil Gerd", "Herbstpokal: Anna Bernd Clara / Dieter Emil Gerd"),
    details=(
        "6 bis 100 Namen; mit „/“ sitzen sie wie geschrieben. Ohne Namen melden sich alle per Taste an."
        " Davor dürfen ein Datum, ein Name mit Doppelpunkt und „nach Saison“ stehen."
        " Ein beendetes Turnier öffnet `/turnier weiter` wieder."
    ),
    changes=True,
    meanings=tournament_sentences.TURNIER,
)

_ERGEBNIS = Command(
    "ergebnis",
    paper_results.enter_results,
    summary="Ergebnis vom Papier",
    examples=("Gerd 402 9 2",),
    details=(
        "Spielpunkte, gewonnene und verlorene Spiele. Eine neue Meldung ersetzt die alte, mit „Serie 1“ auch in"
        " einer früheren Serie. Ein Endergebnis dahinter und eine Zeile „3 eingepasst“ rechne ich nach."
        " Bei der einfachen Liste genügt die Summe: „Anna 320, Heinz 150, Werner -40“. Statt des Namens geht die"
        " Startnummer, und ein Datum davor berichtigt einen früheren Abend."
    ),
    changes=True,
    at_private_table=True,
    meanings=tournament_sentences.ERGEBNIS,
)

_SERIE = Command(
    "serie",
    next_series.next_series,
    summary="Nächste Serie",
    examples=("", "auslosen", "nach Stand", "neu"),
    details="Mit „neu“ lose ich noch einmal, solange nichts gebucht ist. Nachzügler: `/turnier dazu Kurt`",
    needs=Right.DRAW_AND_END,
    changes=True,
    meanings=tournament_sentences.SERIE,
)

_SPIELLEITER = Command(
    "spielleiter",
    offices.show_or_appoint_director,
    summary="Wer das Turnier leitet (Admins)",
    examples=("Clara", "aus"),
    changes=True,
    meanings=tournament_sentences.SPIELLEITER,
)

SECTION = (_TURNIER, _ERGEBNIS, _SERIE, _SPIELLEITER)
