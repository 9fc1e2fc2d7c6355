"""The commands that run a tournament."""

from handlers.club import next_series, paper_results, tournament
from handlers.core.meanings import Form, request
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
    meanings=(
        request(
            Form("Turnier mit {names}", "{names}"),
            Form("Turnier beginnen"),
            sentences="""
                preisskat
                eröffne den Herbstpokal
                wir spielen heute den Weihnachtspreisskat
                das Turnier von gestern anlegen
                Turnier beginnen und nach der Saisontabelle setzen
                Vereinsabend auslosen
                auslosen
                Turnier starten
                wir machen ein Turnier
                wir wollen einen Preisskat spielen
                los die Tische aus
                verteil uns auf mehrere Tische
                wir sind heute 12 Leute, mach Tische
                neues Turnier anlegen
                Anmeldung fürs Turnier öffnen
                Turnier mit Anna, Bernd, Clara, Dieter, Emil und Uwe
                wir spielen an zwei Tischen
                Bitte ein Skatturnier eröffnen.
                mach die Auslosung
                Tische einteilen
            """,
        ),
    ),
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
    meanings=(
        request(
            Form("Ergebnis vom Papier melden"),
            sentences="""
                Ergebnis vom Papier eintragen
                Tischergebnis melden
                wir haben auf Papier geschrieben, hier das Ergebnis
                ich will meine Serie melden
                Bernd hat 402 Punkte, 9 gewonnen, 2 verloren
                Endergebnis von Tisch 2 eingeben
                Papierliste übertragen
                Turnierergebnis abgeben
                die Summen vom Zettel eintragen
                Ergebnisse unseres Tisches durchgeben
                Serienergebnis für Anna melden
                nur die Endsummen eingeben
                wir haben auf dem Bierdeckel geschrieben, trag die Summen ein
                die Liste lag auf Papier, ich gebe die Summen durch
                ein Papierergebnis vom letzten Turnier berichtigen
                Ergebnis mit Startnummer melden
            """,
        ),
    ),
)

_SERIE = Command(
    "serie",
    next_series.next_series,
    summary="Nächste Serie",
    examples=("", "auslosen", "nach Stand", "neu"),
    details="Mit „neu“ lose ich noch einmal, solange nichts gebucht ist. Nachzügler: `/turnier dazu Kurt`",
    needs=Right.DRAW_AND_END,
    changes=True,
    meanings=(
        request(
            Form("Nächste Serie"),
            sentences="""
                nächste Serie
                wir wollen die Tische wechseln
                misch uns neu durch
                jetzt bitte andere Tische
                Plätze zwischen den Tischen tauschen und weiterspielen
                zweite Serie starten
                neue Serie auslosen
                die Serie ist fertig, weiter
                setz die Tische nach Stand
                nächster Durchgang
                Tische neu mischen
                auf zur zweiten Serie
                Bitte die nächste Serie beginnen.
                neu setzen für Serie 2
                alle Tische sind durch, nächste Serie
                weiter mit dem nächsten Durchgang
            """,
        ),
    ),
)

_SPIELLEITER = Command(
    "spielleiter",
    offices.name_director,
    summary="Wer das Turnier leitet (Admins)",
    examples=("Clara", "aus"),
    changes=True,
    meanings=(
        request(
            Form("{player} wird Spielleiter", "{player}"),
            sentences="""
                Clara ist Spielleiterin
                mach Bernd zum Spielleiter
                Anna leitet das Turnier
                ich bin der Turnierleiter
                Spielleiter festlegen
                Bernd übernimmt die Turnierleitung
                neuer Spielleiter ist Anna
                ernenne Clara zur Turnierleiterin
                Spielleitung wechseln
                Bernd soll das Turnier leiten
                die Leitung hat Anna
                turnierleitung
            """,
        ),
    ),
)

SECTION = (_TURNIER, _ERGEBNIS, _SERIE, _SPIELLEITER)
