"""How people ask for tables and tournaments."""

from handlers.core.meanings import Form, request

TURNIER = (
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
)

ERGEBNIS = (
    request(
        Form("Ergebnis: {results}", "{results}"),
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
            Anna 402 9 2
            Bernd 615 11 1, Clara 88 4 3
            Clara -60 2 4
            Anna 510 Punkte 10 gewonnen 1 verloren
            Anna 320, Bernd 150, Clara -40
        """,
    ),
)

SERIE = (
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
)

SPIELLEITER = (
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
)
