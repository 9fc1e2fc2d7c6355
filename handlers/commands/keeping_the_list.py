"""The commands that show, correct and close a list."""

from handlers.core.meanings import Form, question, request
from handlers.core.request import Command
from handlers.evening import booking, corrections, seats
from handlers.evening.standings import show_list
from handlers.evening.start_and_end import end_evening

_LISTE = Command(
    "liste",
    show_list,
    summary="Alle Spiele der Liste",
    examples=("", "heute"),
    details="Mit Datum auch eine frühere.",
    shown_in_private=True,
    harmless=True,
    at_desk=True,
    meanings=(
        question(
            Form("Liste {day}", "{day}"),
            Form("Alle Spiele der Liste"),
            sentences="""
                spiele
                zettel
                spielliste
                protokoll
                übersicht
                zeig die Liste
                zeig mal alle Spiele
                was haben wir bisher gespielt?
                welche Spiele sind eingetragen
                was steht auf dem Zettel
                lass mal die Liste sehen
                Ich möchte bitte die ganze Liste sehen.
                wie viele Spiele haben wir schon?
                beim wievielten Spiel sind wir
                was war das letzte Spiel
                wer hat das letzte Spiel gemacht?
                was hast du zuletzt eingetragen
                ist mein Spiel schon drin?
                hast du das aufgeschrieben?
                wurde der Grand schon eingetragen
                was war Spiel 3
                was hat Bernd vorhin gespielt
                was hat Anna heute alles gespielt?
                alle Spiele von heute
                zeig her den Block
                die einzelnen Spiele bitte
                lies die letzten Spiele vor
                was wurde eben gebucht
                wer hat Spiel 2 gespielt?
                wieviele Runden sind gespielt
                steht das letzte schon auf der Liste
            """,
        ),
        question(
            Form("Liste {day}", "{day}"),
            Form("Alle Spiele der Liste"),
            sentences="""
                zeig die Liste vom letzten Mal
                Liste von gestern
                die Liste vom 12.3. bitte
                was haben wir am 5. Mai gespielt?
                Spiele von letzter Woche
                hast du noch den Zettel vom Freitag
                ich möchte die alte Liste vom 3.10. sehen
                welche Spiele gab es letztes Mal
                die Spiele vom letzten Abend
                zeig mir den Abend vom 14. Februar
                was wurde vorgestern gespielt
                vorige Liste anzeigen
                Liste vom letzten Donnerstag
            """,
        ),
    ),
)

_ENDE = Command(
    "ende",
    end_evening,
    summary="Liste abschließen",
    details="Im Turnier endet dein Tisch, mit `/ende Turnier` alles.",
    changes=True,
    at_desk=True,
    meanings=(
        request(
            Form("Abend beenden"),
            sentences="""
                schluss
                feierabend
                fertig
                beenden
                aufhören
                abschließen
                Schluss für heute
                wir hören auf
                wir sind fertig
                das wars für heute
                das war das letzte Spiel, mach zu
                mach die Liste zu
                Liste abschließen
                beende den Abend
                Bitte den Abend abschließen.
                wir machen Schluss
                wir machen jetzt Feierabend
                genug für heute
                es reicht für heute
                Ende für heute
                Endabrechnung bitte
                mach den Endstand und schließ ab
                abend ist vorbei
                wir gehen jetzt alle heim
                aus is für heit
                Schicht im Schacht
                Strich drunter
                wir spielen nicht mehr weiter
                kannst zumachen
                wir packen zusammen
                Schluss jetzt, rechne ab
                stopp, wir sind durch
                Skatabend beenden
            """,
        ),
    ),
)

_EINGEPASST = Command(
    "eingepasst",
    booking.book_passed,
    summary="Alle haben gepasst",
    changes=True,
    at_desk=True,
    meanings=(
        request(
            Form("Eingepasst eintragen"),
            sentences="""
                alle passen
                alle haben gepasst
                alle weg
                keiner will
                keiner spielt
                niemand hat gereizt
                eingemischt
                durchgepasst
                wir haben alle gepasst
                das Spiel wurde eingepasst
                keiner wollte spielen
                niemand will spielen, neu geben
                trag eingepasst ein
                schreib ein eingepasstes Spiel auf
                dreimal passe
                passe passe passe
                weg weg weg
                keiner hat 18 gesagt
                kein Spiel zustande gekommen
                alle drei weg
                hat keiner gereizt
                zusammengeworfen, alle passen
                koaner mog spielen
                Bitte notieren, dass alle gepasst haben.
                die Runde hat niemand gespielt
                einpassen
            """,
        ),
    ),
)

_KORREKTUR = Command(
    "korrektur",
    corrections.correct,
    summary="Ein Spiel ersetzen",
    examples=("2 Anna Herz mit 2", "2 verloren", "2 Clara"),
    details=(
        "Es ändert sich nur, was du nennst. Du kannst auch auf die Buchung antworten („nee, mit 3“) oder"
        " deine Nachricht bearbeiten."
    ),
    changes=True,
    at_desk=True,
    meanings=(
        request(
            Form("Spiel {number} ändern: {change}", "{number} {change}"),
            Form("Spiel {last} ändern: {change}", "{last} {change}"),
            sentences="""
                ändern
                korrigieren
                berichtigen
                Spiel 2 war verloren
                Spiel 3 war mit 2
                das war Hand
                das war doch verloren
                das erste Spiel war Herz, nicht Karo
                änder Spiel 2 auf Grand
                korrigier das letzte Spiel auf ohne 2
                das hat Bernd gespielt, nicht Anna
                das war nicht ich, das war Clara
                Spiel 4 gehört Anna
                beim letzten Spiel fehlt Schneider
                du hast Hand vergessen
                da war noch Kontra drauf
                das letzte war gewonnen
                mach aus Spiel 1 ein Pik
                bitte Spiel 5 auf verloren ändern
                Kannst du das zweite Spiel korrigieren? Es war mit 3.
                das stimmt nicht, es war Kreuz
                falscher Spieler, es war Bernd
                da ist ein Fehler in Spiel 2
                das ist falsch eingetragen
                ich muss ein Spiel ändern
                Nummer 3 war eigentlich Null
                sollte mit 4 heißen
                verbesser das auf Schneider
                des war fei verloren
                die Punkte bei Spiel 2 stimmen nicht
                eintrag bearbeiten
            """,
        ),
    ),
)

_NACHTRAG = Command(
    "nachtrag",
    corrections.insert,
    summary="Vergessenes Spiel einfügen",
    examples=("2 Clara Null",),
    details="Die Spiele danach rutschen eins nach hinten.",
    changes=True,
    at_desk=True,
    meanings=(
        request(
            Form("Als Spiel {number} einfügen: {player} {game}", "{number} {player} {game}"),
            Form("Als Spiel {number} einfügen: {game}", "{number} {game}"),
            sentences="""
                nachtragen
                einfügen
                wir haben ein Spiel vergessen
                da fehlt ein Spiel
                ein Spiel wurde nicht aufgeschrieben
                trag als Spiel 2 noch Clara Null nach
                füg Bernd Herz mit 1 als Spiel 3 ein
                vergessen: Anna Grand mit 2 war das zweite Spiel
                ich hab vergessen, mein Pik mit 2 einzutragen
                Bernds Null von vorhin fehlt noch
                kann ich ein Spiel nachtragen?
                bitte nachträglich Karo mit 1 für Clara eintragen
                zwischendrin fehlt eins
                vergessenes Spiel einschieben
                wir haben vorhin eins nicht notiert
                in der Liste fehlt mein Grand
                als Nummer 4 muss noch Anna Kreuz mit 1 rein
                ein Spiel dazwischen einfügen
                nachbuchen
                ich möchte etwas nachtragen
            """,
        ),
    ),
)

_GEBER = Command(
    "geber",
    seats.set_dealer,
    summary="Sagen, wer gibt",
    examples=("Anna", "wer"),
    details="Mit „wer“ ändere ich nichts und sage nur, wer gibt und wer rauskommt.",
    changes=True,
    at_desk=True,
    meanings=(
        question(
            Form("Wer gibt?", "wer"),
            sentences="""
                wer gibt
                wer gibt?
                wer ist dran
                wer ist dran mit Geben?
                wer muss geben
                wer gibt als nächstes
                wer mischt?
                wer muss mischen
                wer teilt aus
                wer ist Geber
                wer gibt jetzt die Karten
                bin ich dran?
                muss ich geben?
                gibt Bernd?
                ist Anna mit Geben dran?
                wer hat zuletzt gegeben
                Weißt du, wer jetzt geben muss?
                wer gibtn
                wer isn dran
                wer is dranne
                wer gibt denn nu
                sag mal, wer an der Reihe ist
                wer ist der nächste Kartengeber
                mischen
                wer muss austeilen?
                wer gibt eigentlich
                wer setzt aus?
                wer muss diesmal aussetzen
            """,
        ),
        question(
            Form("Wer sitzt wo?", "wer"),
            sentences="""
                wer ist Vorhand
                wer ist Vorhand?
                wer kommt raus
                wer spielt aus?
                wer muss ausspielen
                wer hat Vorhand
                wer ist Mittelhand
                wer sitzt in Hinterhand?
                bin ich Vorhand?
                komme ich raus
                wer sagt wem
                wer hört?
                wer muss sagen
                wer reizt zuerst
                wer fängt an mit Reizen?
                wer reizt wen
                wer spielt die erste Karte
                wer hat das Ausspiel
                wer kimmt raus
                ist Clara Vorhand
                wie ist die Sitzordnung?
                sitzreihenfolge
                wer sitzt am Tisch
                geben hören sagen, wer ist was
                wer spielt an
            """,
        ),
        question(
            Form("Läuft Bock oder Ramsch?", "wer"),
            sentences="""
                wie viele Bockspiele noch
                wie lange ist noch Bock?
                haben wir noch Bock
                ist noch Bock?
                ist jetzt Bock
                läuft die Bockrunde noch
                wieviel Böcke sind noch offen
                zählt das nächste Spiel doppelt?
                sind wir noch in der Bockrunde
                wie viele Ramschspiele kommen noch
                ist jetzt Ramsch dran?
                wann ist die Bockrunde vorbei
                wie lange geht die Ramschrunde noch
                noch wie viele Bock
                stehen noch Bockrunden aus?
                ist das ein Bockspiel
                wie viel Bock ist übrig
                wird noch geramscht?
                spielen wir gerade Bock oder normal
            """,
        ),
        request(
            Form("{player} gibt", "{player}"),
            Form("Geber ändern"),
            sentences="""
                Anna gibt
                Bernd gibt jetzt
                jetzt gibt Clara
                ich gebe
                ich bin dran mit Geben
                nein, Bernd muss geben
                der Geber stimmt nicht
                falscher Geber
                Geber ändern
                Geber wechseln
                setz Anna als Geber
                mach Clara zum Geber
                stell den Geber auf Bernd
                eigentlich gibt Anna
                nicht Bernd gibt, sondern Clara
                Clara soll als Nächste geben
                Bernd ist Geber
                Anna mischt und gibt
                Bitte Bernd als Geber eintragen.
                ich geb jetzt
                Clara gibt nochmal
                Anna teilt aus
                lass Bernd geben
            """,
        ),
    ),
)

SECTION = (_LISTE, _ENDE, _EINGEPASST, _KORREKTUR, _NACHTRAG, _GEBER)
