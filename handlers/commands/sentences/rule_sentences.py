"""How people ask for house rules."""

from handlers.core.meanings import Form, question, request
from skat.notation.patterns import either
from skat.notation.sentences.negations import NEGATION

HAUSREGELN = (
    question(
        Form("Eure Hausregeln"),
        sentences="""
            einstellungen
            optionen
            settings
            welche Hausregeln gelten
            nach welchen Regeln spielen wir?
            was ist bei uns eingestellt
            zeig unsere Regeln
            spielen wir mit Kontra?
            spielen wir mit Bock oder ohne
            gibt es bei uns Ramsch?
            wie hoch ist der Einsatz
            um wie viel spielen wir eigentlich?
            was kostet bei uns der Punkt
            wann gibt es bei uns Bock
            welche Wertung haben wir
            zählen wir nach Seeger?
            was haben wir ausgemacht
            Zeig mir bitte die Einstellungen.
            ist Kontra bei uns erlaubt
            wie rechnen wir hier ab
            spielen wir um Geld?
            was gilt bei uns
            wo stelle ich die Regeln ein
            unsere hausregeln bitte
            welche Regeln sind aktiv
            Dieter ist neu hier, zeig ihm bitte, wie wir spielen
            was hatten wir zum Einsatz vereinbart
            wie handhaben wir das mit Kontra
            wie halten wir es mit dem Ramschen
            ist Re bei uns üblich
            welcher Tarif gilt pro Punkt
            was löst in unserer Runde Bock aus
            unsere Abmachungen bitte
            nach welchem Modus zählen wir
            um wos spuin mia
            wat jilt bei uns
            spielmer hier mit Ramsch
            hausreglen
            einstelungen
            was steht in unseren Statuten
            welche Sonderregeln haben wir
        """,
    ),
    request(
        Form("Hausregel: {rules}", "{rules}"),
        Form("Hausregeln ändern"),
        negations=NEGATION,
        sentences="""
            wir spielen ab jetzt mit Kontra
            ab jetzt ohne Ramsch
            wir spielen um einen Cent pro Punkt
            stell den Einsatz auf einen halben Cent
            Einsatz 2 Cent
            Kontra abschalten
            schalte Ramsch ein
            bei uns gibt es Bock nach Schneider
            wir wollen nach Seeger zählen
            stell auf Turnierwertung um
            wir spielen Bierlachs bis 501
            ab sofort Kneipenregeln
            Kontra und Re sollen erlaubt sein
            wenn alle passen, wird bei uns geramscht
            nach verlorenem Kontra soll es immer Bock geben
            wir spielen grundsätzlich ohne Bock
            Bitte die Hausregeln ändern.
            änder die Wertung
            wir spielen nicht mehr um Geld
            aktivier Schieberamsch
            der Punkt kostet ab heute einen Zehntel Cent
            mach Kontra aus
            Regeln umstellen
            Einsatz erhöhen
            bei 60 zu 60 gibt es künftig Bock
            neue Regel: kein Kontra
            Verlierer zahlen in den Topf, stell das ein
            weil es zu teuer wird, senk den Einsatz auf einen halben Cent
            wir haben beschlossen, künftig ohne Kontra zu spielen
            Ramsch wird bei uns abgeschafft
            führ Bock nach Grand Hand ein
            von nun an 2 Cent je Punkt
            ab heid spuin ma mit Ramsch
            ab jetze ohne Kontra, wa
            kontra erlaubn
            leg als Regel fest, dass nach Seeger gezählt wird
            in Zukunft gilt die Turnierwertung
            deaktivier die Bockregel
            wir einigen uns auf einen Cent Einsatz
            mit Ramsch und Kontra
            mit Bock und Schieberamsch
            ohne Bock und Ramsch
            bei uns zählt der Grand 20
            der Grand soll bei uns 24 zählen
            unsere Saison beginnt am 1. Oktober
            das Spieljahr fängt bei uns im September an
            jedes eingepasste Spiel kostet 20 Cent
            für jedes verlorene Spiel zahlt man 50 Cent
        """,
    ),
    request(
        Form("Nur heute: {rules}", "nur heute {rules}"),
        Form("Was nur heute gilt", "nur heute"),
        negations=NEGATION,
        sentences="""
            nur heute ohne Kontra
            heute spielen wir ausnahmsweise um 2 Cent
            nur für heute Einsatz 1 Cent
            heute Abend mal ohne Ramsch
            ausnahmsweise heute nach Seeger
            für heute gilt Bock nach Schneider
            heute ausnahmsweise kein Bock
            nur heute Abend Kneipenregeln
            stell nur für heute 10 Euro Startgeld ein
            heute kostet der Punkt ausnahmsweise 2 Cent
            bloß heute mit Schieberamsch
            wir spielen nur heute Bierlachs
            heute mal ohne Einsatz
            nur diesen Abend ohne Kontra
            Kontra nur heute abschalten
            für heute Abend einen halben Cent pro Punkt
            heute gilt ausnahmsweise die Turnierwertung
            nur heute Serie 24
            lass uns heute mal mit Revolution spielen
            Ausnahme für heute: kein Ramsch
            wir spielen heute mit Kontra und Re
            heute spielen wir mit Ramsch
            wir spielen heute ohne Bock
            heute mit Bock und Kontra
            wir spielen heute um 1 Cent
        """,
    ),
    request(
        Form("Der Abend zählt nicht zur Saison", "zählt nicht zur Saison"),
        negations="saison|meisterschaft|jahr|jahreswertung|konkurrenz|zaehlt|werten",
        sentences="""
            der Abend zählt nicht zur Saison
            heute zählt nicht zur Saison
            wir spielen außer Konkurrenz
            heute außer Konkurrenz
            nimm den Abend aus der Saisonwertung
            das soll nicht in die Meisterschaft eingehen
            der Preisskat zählt nicht für die Saison
            bitte nicht für die Saison werten
            lass den Abend aus der Jahreswertung raus
            das Turnier läuft außer Konkurrenz
            dieser Abend soll nicht zur Meisterschaft zählen
            heute ist nur ein Freundschaftsspiel, ohne Saisonwertung
            nicht in die Saison aufnehmen
            rechne den Abend nicht zur Saison
            das zählt nicht fürs Jahr
        """,
    ),
)

BOCK = (
    request(
        Form("Bockrunden ansetzen: {count}", "{count}"),
        Form("Bockrunde ansetzen"),
        sentences="""
            bockrunde
            böcke
            jetzt Bock
            eine Runde Bock
            wir spielen jetzt eine Bockrunde
            mach eine Bockrunde
            setz eine Bockrunde an
            Bockrunde starten
            2 Bockrunden bitte
            trag eine Runde Bock ein
            das gibt Bock
            ab jetzt Bock
            noch eine Bockrunde dranhängen
            die nächste Runde zählt doppelt
            Bock an
            Bitte eine Bockrunde ansetzen.
            schreib Böcke auf
            wir wollen eine Bockrunde
            jetzt wird gebockt
            zum Abschluss eine Bockrunde
            drei Runden Bock
            mach ma a Bockrundn
            kannst du Bock einschalten?
            nächste Runde ist Bock
            Bock ansagen
            weil es 60 zu 60 ausging, hätten wir gern eine Bockrunde
            Spaltarsch, schreib Bock an
            lass die Böcke los
            eine Lage Böcke obendrauf
            verdoppel die kommende Runde
            einmal rum doppelt
            jetzt kommt ne Runde Bock, wa
            nu machmer Bock
            mer spille en Rund Bock
            bokrunde
            bockrunde ansetzten
            Bock Runde bitte Punkt
            Kontra verloren, also Böcke notieren
            läute die Bockrunde ein
            wir legen noch Bock nach
            zur Feier des Tages eine Doppelrunde
        """,
    ),
    request(
        Form("Bockrunden streichen", "aus"),
        negations=either("kein|keine|keinen", "nicht mehr"),
        sentences="""
            Bock aus
            kein Bock mehr, streich die Bockrunde
            Bockrunde beenden
            Bockrunde abbrechen
            lösch die Böcke
            nimm den Bock raus
            doch keine Bockrunde
            die Bockrunde war ein Versehen
            Schluss mit Bock
            Bock weg
            die restlichen Bockspiele streichen
            Bockrunde aufheben
            stopp die Bockrunde
            wir lassen die Bockrunde ausfallen
            nicht mehr doppelt zählen
            Bock zurücknehmen
            es ist schon spät, lass die übrigen Böcke verfallen
            wir verzichten auf die Böcke
            dua den Bock weg
            Böcke annullieren
            Verdopplung abstellen
            blas die Bockrunde ab
        """,
    ),
)

RAMSCHRUNDE = (
    request(
        Form("Ramschrunden ansetzen: {count}", "{count}"),
        Form("Ramschrunde ansetzen"),
        sentences="""
            ramschen
            ramschrunde
            Ramschrunde bitte
            noch eine Ramschrunde
            eine Runde Ramsch
            jetzt eine Ramschrunde
            wir spielen jetzt eine Runde Ramsch
            mach eine Ramschrunde
            setz eine Ramschrunde an
            Ramschrunde starten
            2 Ramschrunden bitte
            jetzt wird geramscht
            wir ramschen eine Runde
            eine Runde Schieberamsch
            zum Schluss noch eine Ramschrunde
            Bitte eine Ramschrunde ansetzen.
            nächste Runde ist Ramsch
            wir wollen ramschen
            häng eine Runde Ramsch dran
            Pflichtramsch für alle
            lass uns eine Runde ramschen
            trag eine Ramschrunde ein
            drei Runden Ramsch
        """,
    ),
    request(
        Form("Ramschrunden streichen", "aus"),
        negations=either("kein|keine|keinen", "nicht mehr"),
        sentences="""
            Ramschrunde aus
            Ramschrunde beenden
            Ramschrunde abbrechen
            streich die Ramschrunde
            doch keine Ramschrunde
            Schluss mit Ramschen
            nimm die Ramschrunde raus
            lösch die Ramschrunde
            die restlichen Ramschspiele fallen aus
            genug geramscht, wieder normal
            stopp die Ramschrunde
            Ramschrunde aufheben
            wir hören auf zu ramschen
        """,
    ),
)

STRAFE = (
    request(
        Form("{count} Strafpunkte für {player}", "{player} {count} {reason}"),
        sentences="""
            strafpunkte
            punktabzug
            50 Strafpunkte für Bernd
            zieh Anna 20 Punkte ab
            Clara kriegt 30 Strafpunkte wegen Vergeben
            Bernd bekommt 50 Punkte Abzug
            gib Bernd 10 Strafpunkte fürs Reden
            Anna 25 Punkte Strafe
            minus 50 für Clara wegen falsch bedient
            Bitte Bernd 40 Punkte abziehen.
            schreib mir 20 Strafpunkte auf
            bestraf Anna mit 30 Punkten
            Bernd hat sich vergeben, 10 Punkte Abzug
            Clara 50 Miese als Strafe
            kannst du Anna Punkte abziehen?
            Punktstrafe für Bernd
            dem Bernd 100 Punkte wegnehmen
            20 Minuspunkte für Anna wegen Kiebitzen
            Abzug für Clara: 15 Punkte
            trag Strafpunkte ein
        """,
    ),
)
