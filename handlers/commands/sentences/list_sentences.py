"""How people ask for a list to be shown, corrected or closed."""

from handlers.core.meanings import Form, question, request
from skat.notation.patterns import either
from skat.notation.sentences.negations import NEGATION, NOT_THIS_PLAYER

LISTE = (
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
            ich möchte nachprüfen, ob alles stimmt, zeig bitte die Einträge
            Spiel für Spiel auflisten
            was hast du bisher notiert
            her mit dem Aufschrieb
            Mitschrift zeigen
            darf ich einen Blick auf den Bogen werfen
            zoag ma de Listn
            zeich ma den Zettel
            zeisch ma de Liste
            lass ens de Liss luure
            lsite zeigen
            liste anzeign
            ist Claras Pik angekommen
            hast du meinen Null erfasst
            was steht in Zeile 4
            wie viele Partien sind durch
            die wievielte Runde ist das
            geh die Spiele nochmal durch
            was lief, während ich draußen war
            wie wurde das vorletzte verbucht
            alle Zeilen bitte
            ruf den Spielbogen auf
            blende die bisherigen Einträge ein
            ich will die Buchungen von heute gegenlesen
            welche Nummer hatte Annas Grand
            ist das eben durchgegangen oder nicht
            zähl auf, wer was gespielt hat
            was waren die letzten drei Spiele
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
            kram den Zettel von voriger Woche raus
            ich war verhindert, zeig mir die Spiele vom Dienstag
            den Aufschrieb vom 7. Juni bitte
            de Listn vom letztn Moi
            was stand neulich auf dem Zettel
            Spielbogen vom vergangenen Montag
        """,
    ),
)

ENDE = (
    request(
        Form("Abend beenden"),
        negations="mehr|weiter|weiteren",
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
            der Wirt stellt schon die Stühle hoch, schließ bitte die Liste
            da wir alle müde sind, würden wir den Abend gern beenden
            Sense für heute
            Zapfenstreich, Liste dicht
            Klappe zu, Affe tot, wir sind fertig
            mach den Deckel drauf
            wir lassen es für heute gut sein
            mach den Sack zu
            Ende Gelände
            aus die Maus
            finito
            feierahmd, mir hörn off
            mir hean auf für heid
            pack mas, sperr die Listn zua
            dit wars, mach dichte
            mer maache Schluss för hück
            feieraben
            schlus für heute
            abend benden
            liste abschliesen
            okay das war's dann Punkt bitte abschließen
            wir brechen hier ab und werten aus
            heute kommt kein Spiel mehr dazu
            die Karten sind eingepackt, Endergebnis festhalten
            erklär den Abend für beendet
            Sitzung geschlossen
            zieh den Schlussstrich
            wir haben ausgespielt für heute
            Laden dichtmachen
            mein Bus kommt gleich, darum hören wir alle auf
            könntest du die Partie für heute abpfeifen
            wir belassen es dabei, mach den Abschluss
            Sperrstunde, bitte alles abschließen
            wir räumen das Feld, mach den Zettel zu
            Abpfiff für heute
            die Luft ist raus, wir beenden die Runde
            leg den Stift weg, wir sind am Ende
            wir vertagen uns, schließ den Abend
            basta, keine weiteren Spiele
            der Abend kann zu den Akten
            sei so lieb und bring die Liste zum Abschluss
            wir machen Schicht
        """,
    ),
)

EINGEPASST = (
    request(
        Form("Eingepasst eintragen"),
        negations="keiner|niemand|gebot|spieler|zustande|wollte|will|gereizt|nix",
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
            da niemand etwas auf der Hand hatte, haben alle gepasst
            keiner traut sich, wir werfen zusammen
            nicht mal 18 wollte einer
            alle winken ab
            kein Gebot
            ohne Alleinspieler, neu mischen
            Leerspiel notieren
            reihum gepasst
            alle drei haben gemauert, eingepasst
            olle san weida
            keener will
            geener hat gereizt
            keiner hät jereizt
            alle ham jepasst
            eingepast
            eingepaßt
            alle gepast
            ein gepasst
            alle passen Punkt
            Vorhand will auch nicht, also nix
            niemand nimmt den Skat
            wir schmeißen zusammen, keiner reizt
            mach einen Strich, es hat niemand geboten
            Passrunde
            alle haben nur Luschen und passen
            es fand sich kein Spieler
            Nullrunde, jeder hat gepasst
            niemand wollte ran
        """,
    ),
)

KORREKTUR = (
    request(
        Form("Spiel {number} ändern: {change}", "{number} {change}"),
        Form("Spiel {last} ändern: {change}", "{last} {change}"),
        negations=NEGATION,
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
            ich habe mich verzählt, das letzte Spiel war ohne 3
            entschuldige die Mühe, aber Spiel 4 müsste Kreuz lauten
            beim dritten Spiel war es Pik statt Herz
            das vierte war in Wahrheit gewonnen
            das fünfte Spiel hat Clara gemacht
            das vorletzte war Hand
            im zweiten fehlt das Kontra
            Nummer 6 bitte auf Grand umschreiben
            Zeile 3 gehört zu Bernd
            Nr. 2 mit 1 statt mit 2
            Annas Grand war mit 3
            Bernds Kreuz von vorhin war verloren
            der Null von Clara war ouvert
            mein Herz vorhin war Schneider
            das Karo eben war doch Hand
            der verlorene Pik war von Anna
            bei Claras letztem Spiel stimmen die Spitzen nicht
            wir haben nachgezählt, es war doch gewonnen
            du hast es dem Falschen angeschrieben, es war Clara
            buch das auf Bernd um
            besser das aus, es war Karo
            stell Spiel 3 richtig: ohne 1
            ergänz beim letzten noch schwarz
            nimm bei Spiel 2 das Schneider raus
            setz das erste auf gewonnen
            naa, des war a Grand
            dit war Herz, nich Pik
            nee, das war doch ä Null
            dat wor verlore
            korigier spiel 2 auf herz
            korektur spiel 3 verloren
            spiel 4 ändren auf pik
            Spiel zwei war verloren Komma nicht gewonnen
            ich meinte ohne 2
            verschrieben, richtig ist Kreuz mit 1
            da hat die Autokorrektur zugeschlagen, gemeint war Grand
            pass Spiel 5 an, es war mit 4
            tausch im letzten Spiel Herz gegen Karo
            das allererste Spiel ging an Bernd
            beim Grand vorhin war ein Bube mehr, mit 3
            editier die dritte Zeile
            da hat sich ein Fehler eingeschlichen, es war Hand
            das sechste war kein Grand, sondern Kreuz
            Claras erster Null war gewonnen
            das drittletzte Spiel war ohne 1
            bei Annas Pik gehört noch Re dazu
            Bernds Herz ging in Wirklichkeit daneben
            Alleinspieler in Spiel 3 war Anna
            dreh das Ergebnis von Spiel 2 um, es war verloren
            das Spiel davor war Schneider angesagt
            kleine Berichtigung zu Nummer 7: Karo
            der Grand, den ich vorhin hatte, war ohne 2
            Irrtum meinerseits, es waren nur mit 1
            überschreib das letzte mit Pik ohne 3
            Spiel 3 hatte 59 Augen
        """,
    ),
)

NACHTRAG = (
    request(
        Form("Als Spiel {number} einfügen: {player} {game}", "{number} {player} {game}"),
        Form("Als Spiel {number} einfügen: {game}", "{number} {game}"),
        negations="aufgeschrieben|notiert|eingetragen|gebucht|drin",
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
            uns ist ein Spiel durchgerutscht
            vor lauter Reden haben wir eins unterschlagen
            schieb Annas Herz mit 2 als drittes dazwischen
            do fehlt no oans
            ein Spiel ist untergegangen, bitte nachholen
        """,
    ),
)

GEBER = (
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
            ich war kurz draußen, wer ist denn nun mit Geben an der Reihe
            wir haben den Faden verloren, wer muss die Karten verteilen
            wem gehört der Stapel jetzt
            wer kriegt die Karten zum Mischen
            bei wem liegt das Geben
            wen trifft es mit dem Austeilen
            wer ist mit Mischen fällig
            wer verteilt
            wer gibt'n jetze
            wer muassn gebn
            wea gibt nachad
            wer is am Jeben
            wä jitt
            wer muss jetz jeben
            wer gibbt
            wer gbit
            wer giebt
            wer ist drann
            wer gibt Fragezeichen
            wer dealt
            hab ich nicht eben erst gegeben
            müsste nicht Clara austeilen
            verrat uns bitte den nächsten Geber
            wer pausiert dieses Spiel
            an wem ist die Reihe
            wer darf mischeln
            wessen Aufgabe ist jetzt das Mischen
            wer schnappt sich die Karten und gibt
            nach Bernd gibt wer
            wer hat Mischdienst
            keiner weiß mehr, wer austeilen soll
            wer wäre turnusmäßig Geber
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
            wer muss als Erster legen
            wer eröffnet den ersten Stich
            wer sitzt links vom Geber
            wer kommt'n raus jetze
            wer is vorhant
            muss ich hören oder sagen
            wer hat den Anwurf
            in welcher Reihenfolge sitzen wir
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
            gilt die Verdopplung noch
            sind die Böcke abgearbeitet
            wie viele doppelte stehen noch an
            hamma no Bock
            is noch Bock oder wat
            bevor ich reize, zählt es gerade zweifach
            Restböcke?
            sind wir mit den Bockspielen durch
            ab wann zählt es wieder einfach
            wie viele Böcke haben wir vor uns
        """,
    ),
    request(
        Form("{player} gibt", "{player}"),
        Form("Geber ändern"),
        negations=either("stimmt", NOT_THIS_PLAYER),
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
            nee, Bernd gibt
            nö, Anna gibt jetzt
            Anna teilt aus
            lass Bernd geben
            wir haben uns vertan, das Geben liegt bei Clara
            Bernd ist mit Austeilen an der Reihe
            Anna verteilt diesmal die Karten
            der Bernd jibt
            i gib jetz
            rück den Geber auf Anna weiter
            Clara übernimmt das Geben
            geber ist anna punkt
        """,
    ),
)
