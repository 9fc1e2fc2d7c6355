"""How people ask for changes to the players and their seats."""

from handlers.core.meanings import Form, question, request
from skat.notation.patterns import either

DAZU = (
    request(
        Form("{newcomer} dazu, {seat}", "{newcomer} {seat}"),
        Form("{arriving} dazu", "{arriving}"),
        Form("{newcomer} dazu", "{newcomer}"),
        Form("{named} dazu", "{named}"),
        sentences="""
            hinzufügen
            mitspielen
            neuer Spieler
            Dieter spielt jetzt mit
            Uwe kommt dazu
            Emil ist jetzt auch dabei
            nimm Erika mit auf
            füg Dieter hinzu
            Uwe steigt ein
            Emil will mitspielen
            Erika ist gekommen und spielt mit
            wir haben einen vierten Mann: Dieter
            setz Uwe mit an den Tisch
            schreib Emil mit auf die Liste
            Bitte Erika als Mitspielerin aufnehmen.
            der Dieter macht auch mit
            Uwe setzt sich dazu
            wir sind jetzt zu viert, Emil ist da
            kannst du Erika noch dazunehmen?
            Dieter möchte einsteigen
            es kommt noch einer dazu
            ab jetzt mit Uwe
            Emil mischt jetzt auch mit
            trag Dieter als Spieler ein
            da Uwe spuit a mit
            Bernd ist wieder da und spielt weiter
            Clara steigt wieder ein
            plus Erika
            ich will auch mitspielen
            noch jemanden aufnehmen
            Dieter ist gerade eingetrudelt, nimm ihn bitte in die Runde
            da Erika nun Feierabend hat, möchte sie mitmachen
            Verstärkung ist da, Uwe spielt mit
            Emil stößt zu uns
            Dieter gesellt sich dazu
            Erika klinkt sich ein
            pack Uwe mit rein
            mach eine Spalte für Emil auf
            Nachzügler Dieter bitte einreihen
            Uwe kriegt ab sofort auch Karten
            da Emil hockt si dazua
            der Uwe macht ooch mit
            Dieter will ooch mitzocken
            dä Emil spillt met
            Erika komt dazu
            uwe hinzufügn
            Dieter spielt ab jetzt mit Punkt
            wir erweitern um Erika
            unser Gast Emil greift ins Spiel ein
            Uwe ist der Fünfte im Bunde
            Dieter hat genug gekiebitzt und steigt mit ein
            hol Erika ins Boot
            Neuzugang Emil
            berücksichtige ab der nächsten Runde auch Uwe
            rutscht mal, Erika spielt ab jetzt mit
            Dieter hat es doch noch geschafft und ist mit dabei
            Emil als Vierten anmelden
            Uwe mag auch ein paar Runden mitkloppen
            lass Erika mitmachen
            ich bin jetzt da
            bin auch da
            so, bin da und spiele mit
            ich bin jetzt auch dabei
            ich steige ein
            nehmt mich mit rein
            Uwe sitzt zwischen Bernd und Clara
            setz Erika zwischen Clara und Anna
            Emil sitzt hinter Bernd
            Dieter kommt vor Anna an den Tisch
        """,
    ),
    request(
        Form("{newcomer} für {player}", "{newcomer} für {player}"),
        sentences="""
            Dieter spielt für Bernd weiter
            Uwe ersetzt Anna
            Emil übernimmt für Clara
            Erika springt für mich ein
            Dieter statt Bernd
            tausch Anna gegen Uwe
            Emil kommt für Bernd
            Clara geht, Dieter übernimmt ihren Platz
            Uwe löst Bernd ab
            für Anna spielt jetzt Erika
            Spieler tauschen
            auswechseln
            Bernd raus, Emil rein
            Dieter übernimmt meinen Platz
            anstelle von Clara spielt Uwe
            ersetze Bernd durch Dieter
            wechsel Erika für Anna ein
            Emil vertritt Bernd
            Bernd wird von Uwe abgelöst
            Spielerwechsel
            weil Bernd zum Zug muss, spielt Dieter an seiner Stelle
            Erika rückt für Clara nach
            Uwe erbt Annas Stuhl
            Emil ist Ersatzmann für Bernd
            Anna übergibt an Erika
            Clara macht Platz für Dieter
            da Uwe spuit fürn Bernd
            Emil macht für Anna weiter, wa
            Dieter übernimt für Clara
            fliegender Wechsel, Uwe für Bernd
            Bernd überlässt Emil seine Karten
            Ablösung für Anna ist Dieter
        """,
    ),
)

WEG = (
    request(
        Form("{player} geht", "{player}"),
        Form("Jemand geht"),
        negations="mehr|ohne|anderen",
        sentences="""
            aussteigen
            Bernd geht
            Anna geht nach Hause
            Clara ist weg
            Bernd steigt aus
            ich steige aus
            ich bin raus
            ich muss los, nimm mich raus
            Anna spielt nicht mehr mit
            nimm Bernd vom Tisch
            Clara hört für heute auf
            Bernd ist gegangen
            Anna muss heim
            wir spielen ohne Clara weiter
            Bernd verlässt die Runde
            trag Anna aus
            Bitte Clara aus der Runde nehmen.
            der Bernd haut ab
            Anna macht Schluss, wir spielen weiter
            ich spiele nicht mehr mit
            Bernd geht hoam
            Clara muss gehen
            einer geht
            Spieler entfernen
            Anna verabschiedet sich
            meld Bernd ab
            Bernd fährt jetzt heim
            Clara ist raus
            Anna muss morgen früh arbeiten, nimm sie bitte aus der Runde
            da Bernds Taxi wartet, machen wir ohne ihn weiter
            Clara macht sich vom Acker
            Bernd macht die Biege
            Anna streicht die Segel
            Clara klinkt sich aus
            Bernd wirft das Handtuch
            Anna bricht auf, der Rest bleibt
            für Clara keine Karten mehr
            Bernd hat sich verdrückt
            d Anna packts, mir spuin weida
            Bernd macht heeme
            Clara zischt ab, wa
            dä Bernd jeht noh Huus
            Anna steigt aus Punkt
            bernd get nach hause
            clara steig aus
            macht ohne mich weiter
            ich klink mich für heute aus
            wir sind einer weniger, Bernd ist fort
            minus Anna
            Clara wird abgeholt, bitte austragen
            Clara hat Kopfweh und hört auf, wir anderen nicht
            Bernd scheidet für den Rest des Abends aus
            Anna räumt ihren Stuhl
            Clara ist schon zur Tür raus
            ich empfehle mich, tragt mich aus
            Anna und Clara gehen
        """,
    ),
)

ICH = (
    request(
        Form("Ich bin {named}", "{named}"),
        Form("Ich bin {newcomer}", "{newcomer}"),
        sentences="""
            ich bin Bernd
            ich bin die Anna
            ich bin der Bernd
            ich heiße Clara
            mein Name ist Anna
            Bernd, das bin ich
            hier schreibt Clara
            verknüpf mich mit Bernd
            verknüpfen
            das ist mein Konto, ich bin Anna
            merk dir, dass ich Clara bin
            in der Liste bin ich Bernd
            ordne mich Anna zu
            i bin da Bernd
            ick bin Clara
            ich spiele als Anna
            mein Telegram gehört zu Bernd
            ich bin übrigens Dieter
            du kennst mich als Clara
            Konto verbinden
        """,
    ),
)

SPIELER = (
    question(
        Form("Alle Spieler"),
        sentences="""
            namen
            mitspieler
            spielerliste
            mitglieder
            teilnehmer
            welche Spieler gibt es
            wen kennst du alles?
            zeig alle Spieler
            wer spielt alles mit?
            wer gehört zur Runde
            welche Namen hast du gespeichert
            wer ist alles eingetragen
            Liste aller Mitglieder bitte
            wer ist bei uns Mitglied
            wer ist bei uns Gast
            welche Gäste haben wir
            wie viele Spieler sind wir
            wer ist mit Telegram verknüpft
            welche Spitznamen kennst du
            zeig mir die Namen
            wer ist alles dabei
            als wer bin ich eingetragen?
        """,
    ),
    request(
        Form("{player} heißt {newcomer}", "{player} heißt {newcomer}"),
        sentences="""
            umbenennen
            namen ändern
            Bernd heißt jetzt Dieter
            benenne Anna in Erika um
            Bernd heißt eigentlich Uwe
            änder den Namen von Clara auf Erika
            der Name ist falsch geschrieben
            Bernd schreibt sich Emil
            mach aus Bernd bitte Dieter
            nenn mich ab jetzt Uwe
            ich möchte meinen Namen ändern
            Anna soll Erika heißen
            Clara heißt richtig Erika
            Tippfehler im Namen, Bernd heißt Emil
            kannst du Bernd umbenennen?
            taufe Anna in Erika um
            neuer Name für Bernd: Uwe
            Spieler umbenennen
        """,
    ),
    request(
        Form("{player} heißt auch {newcomer}", "{player} heißt auch {newcomer}"),
        sentences="""
            spitzname
            Bernd heißt auch Uwe
            Annas Spitzname ist Erika
            wir nennen Bernd auch Dieter
            zu Clara sagen wir auch Erika
            merk dir Emil als Spitznamen für Bernd
            Bernd wird auch Uwe genannt
            mein Spitzname ist Dieter
            Bernd alias Emil
            gib Anna den Spitznamen Erika
            mit Uwe ist Bernd gemeint
            Clara hört auch auf Erika
            Rufname hinzufügen
        """,
    ),
    request(
        Form("{player} als Gast führen", "{player} ist Gast"),
        negations=either("beitrag|saisontabelle|konkurrenz", "kein mitglied"),
        sentences="""
            Bernd ist Gast
            Clara ist nur zu Gast
            Anna ist heute unser Gast
            Bernd spielt nur als Gast mit
            führ Clara als Gast
            markier Bernd als Gastspieler
            Anna ist nur zu Besuch
            Bernd ist bloß ein Gastspieler
            Clara ist Gast und zahlt keinen Beitrag
            Bernd soll als Gast nicht in die Saisontabelle
            mach Anna zum Gast
            ich bin nur Gast
            Clara hat Gaststatus
            stell Bernd auf Gast um
            Anna ist eine Gastspielerin
            Bernd ist kein Mitglied, nur Gast
            Clara bitte als Gast kennzeichnen
            Bernd läuft außer Konkurrenz
        """,
    ),
    request(
        Form("{player} als Mitglied führen", "{player} ist Mitglied"),
        negations="kein|nicht gast",
        sentences="""
            Bernd ist jetzt Mitglied
            Clara ist kein Gast mehr
            Anna ist dem Verein beigetreten
            Bernd ist in den Verein eingetreten
            mach Clara zum Mitglied
            Anna wird festes Mitglied
            Bernd gehört jetzt fest zur Runde
            führ Clara ab jetzt als Mitglied
            wir haben Anna als Mitglied aufgenommen
            Bernd ist jetzt Stammspieler
            ich bin jetzt Mitglied
            stell Clara von Gast auf Mitglied um
            Anna ist unser neues Vereinsmitglied
            Bernd ist doch Mitglied und nicht Gast
            nimm Clara den Gaststatus weg
            Anna ist ab heute Vollmitglied
            Bernd tritt dem Club bei
            Clara ist wieder Mitglied
        """,
    ),
    request(
        Form("{player} in den Ruhestand", "{player} hört auf"),
        negations="mehr|nie",
        sentences="""
            ruhestand
            Bernd spielt nie wieder mit
            Anna ist aus dem Verein ausgetreten
            Clara hört ganz auf
            schick Bernd in den Ruhestand
            Anna ist kein Mitglied mehr
            Bernd ist weggezogen und kommt nicht mehr
            Clara hat für immer aufgehört
            setz Anna auf inaktiv
            Bernd dauerhaft ausblenden
            Clara gehört nicht mehr zur Runde
            Bernd ist endgültig ausgeschieden
        """,
    ),
    request(
        Form("{player} und {other} zusammenlegen", "{player} ist {other}"),
        sentences="""
            zusammenlegen
            zusammenführen
            Anna und Clara sind dieselbe Person
            leg Bernd und Anna zusammen
            Bernd gibt es doppelt
            Clara ist die gleiche wie Anna
            führ die beiden Namen zusammen
            Anna steht unter zwei Namen drin
            verschmelze Bernd mit Clara
            Bernd und Anna sind ein und derselbe
            doppelten Spieler vereinen
            Clara ist doppelt angelegt
        """,
    ),
)
