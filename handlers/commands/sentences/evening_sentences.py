"""How people ask for what every evening needs."""

from handlers.core.meanings import Form, question, request

PLAYING_ON = request(
    Form("Weiterspielen", "weiter"),
    sentences="""
        weiter
        weiterspielen
        weitermachen
        fortsetzen
        weiter gehts
        wir spielen weiter
        wir spielen doch noch weiter
        wir machen doch weiter
        eine geht noch
        eins geht noch
        einer geht doch noch
        doch noch ein Spiel
        wir hängen noch eine Runde dran
        mach die Liste wieder auf
        Liste wieder öffnen
        öffne den Abend noch mal
        das Ende war zu früh
        zu früh beendet
        wir sind doch noch nicht fertig
        Abend fortsetzen
    """,
    negations="fertig",
)

ABEND = (
    PLAYING_ON,
    request(
        Form("Abend mit {names} beginnen", "{names}"),
        Form("Neuen Abend beginnen"),
        negations="turnier",
        sentences="""
            anfangen
            wir sind heute sechs und spielen an zwei Tischen nach unseren Regeln
            heute sind wir zu siebt: Anna, Bernd, Clara, Dieter, Emil, Uwe und Erika
            zwei Tische, aber kein Turnier
            wir sind zu sechst, ganz normaler Abend
            mach einen Abend mit zwei Tischen auf
            zu acht heute, mit Kontra und Bock wie immer
            fang mit allen an, die zugesagt haben
            es spielen die, die sich gemeldet haben
            ich will den Abend von gestern noch eintragen
            leg eine Liste für gestern an
            Stammtisch mit sieben Leuten beginnen
            neue liste
            neuer abend
            los gehts
            beginnen
            starten
            wir fangen an
            wir wollen anfangen
            fang eine neue Liste an
            mach mal ne neue liste auf
            Bitte einen neuen Abend beginnen.
            leg eine Liste an
            neues Blatt, neue Liste
            wir spielen heute mit Anna, Bernd und Clara
            heute spielen Anna Bernd Clara
            Anna, Bernd und Dieter spielen heute
            am Tisch sitzen Uwe, Emil und Erika
            wir sind heute zu dritt: Anna, Uwe, Clara
            wir sind zu viert, Anna Bernd Clara Dieter
            starte einen Skatabend mit Bernd, Emil und mir
            neue Runde mit Anna Bernd Clara
            kannst du für uns aufschreiben?
            schreib heute bitte mit
            eröffne den Abend
            es kann losgehen
            auf gehts, fang ma an
            wir legen los
            wir möchten jetzt Skat spielen
            nochmal von vorne mit neuem Zettel
            selbe Besetzung wie letztes Mal, fang an
            Spielabend starten
            lass uns loslegen
            Liste eröffnen für Dieter, Uwe und Erika
            heute dabei sind Clara, Bernd, Anna und Emil
            alle sind eingetroffen, du kannst die Liste anlegen
            da wir nun vollzählig sind, würden wir gern beginnen
            Anpfiff, Liste auf
            ran an die Karten, mach den Zettel fertig
            frischen Zettel bitte
            zück den Stift, wir starten
            wir kloppen jetzt Skat, schreib mit
            wir dreschen heute zu dritt, Anna Bernd Clara
            auf ein Neues, leg den Abend an
            o'gfangt werd, mach a neie Listn
            nu, mir fang jetze an
            lass ma anfangn, mach ne Liste uff
            mer fange aan
            neue lsite
            abend starden
            anfagen bitte
            neuer Abend Doppelpunkt Anna Komma Bernd Komma Clara
            die heutige Besetzung lautet Anna, Uwe, Emil
            mit von der Partie sind Bernd, Clara und Dieter
            wir wären dann startklar
            übernimm heute die Schreiberei
            Startschuss für die Skatrunde
            eine zweite Liste aufmachen
            in alter Besetzung losspielen
            bereite alles für drei Spieler vor
            hiermit ist die Skatrunde eröffnet
            die Getränke stehen, jetzt darfst du mitschreiben
            schlag eine neue Seite auf
            wir steigen in den Skatabend ein
            richte uns einen Tisch mit Anna, Bernd und Emil ein
            Auftakt mit Clara, Uwe und Dieter
            dann wollen wir mal, Liste an
            heid spuin Anna, Bernd und Clara
            sei so gut und führ heute Buch
        """,
    ),
)

SPIEL = (
    request(
        Form("{player}: {game} eintragen", "{player} {game}"),
        Form("{game} eintragen", "{game}"),
        Form("Spiel eintragen"),
        sentences="""
            eintragen
            aufschreiben
            buchen
            spiel eintragen
            neues Spiel aufschreiben
            ich will ein Spiel eintragen
            trag für Bernd Kreuz mit 2 ein
            schreib Anna einen Grand mit 3 auf
            schreib mir mal ein Null an
            Clara hat gerade Herz mit 1 gewonnen
            Bernd hat seinen Grand ohne 2 verloren
            ich hab Pik mit 3 gespielt und gewonnen
            bitte Karo Hand mit 2 für Clara notieren
            notier Null ouvert für Anna
            buch mal Grand mit 4 für mich
            Anna hat einen Null gespielt, bitte eintragen
            kannst du Herz ohne 1 für Bernd aufschreiben?
            der Bernd hat nen Kreuz mit 1 vergeigt
            Clara gewinnt Pik ohne 2, schreib auf
            trag ein: Anna Karo mit 1 verloren
            ich habe eben einen Grand Hand mit 2 heimgebracht
            wo sind die Tasten?
            zeig die Tasten
            gib mir die Knöpfe zum Eintragen
            tastatur
            die Knöpfe sind weg
            nächstes Spiel anschreiben
            ich möchte mein Spiel melden
            Ramsch eintragen
        """,
    ),
)

STAND = (
    question(
        Form("Stand {period}", "{period}"),
        Form("Stand"),
        sentences="""
            stand
            tabelle
            punkte
            spielstand
            punktestand
            zwischenstand
            score
            wie stehts
            wie steht's?
            wie steht es denn gerade?
            wie ist der Stand
            wer führt?
            wer liegt vorne
            wer ist vorn
            wer liegt hinten?
            wer ist gerade Letzter
            wer ist Erster?
            wie viele Punkte hab ich
            wieviel punkte hat Bernd?
            wo stehe ich
            wie steht Anna
            zeig mal den Stand
            sag mal bitte den aktuellen Punktestand
            Könntest du uns den Zwischenstand zeigen?
            wie siehts aus
            wie schauts aus mit den Punkten
            wia stehts
            wat is der stand
            wer gewinnt heute
            wer hat die meisten Punkte
            wie weit liege ich zurück?
            wie groß ist Claras Vorsprung
            bin ich im Minus?
            auf welchem Platz bin ich heute
            wer hat die Nase vorn
            lies mal die Punkte vor
            aktuelle Platzierung
            was hab ich bis jetzt
            wie viele Miese hat Bernd
            rechne mal zusammen
            wer ist im Moment in Führung
            zwischenergebnis bitte
            ich habe den Überblick verloren, wie liegen wir denn
            bevor wir weiterspielen, hätte ich gern die Punkte gewusst
            Wasserstandsmeldung bitte
            wie ist die Lage bei den Punkten
            wer hat die rote Laterne
            wer ist Schlusslicht
            wer ist gerade Spitzenreiter
            wer thront oben
            wie tief stecke ich im Keller
            bin ich noch im Plus
            wie viel fehlt mir auf Anna
            hab ich Bernd schon überholt
            wie knapp ist es an der Spitze
            Abstand zum Ersten
            wer ist Zweiter
            Zwischensumme
            addier mal auf
            wia schauts aus, wer is vorn
            wiavui Punkt hob i
            wie stehtsn nu
            wer fiehrt denne
            wie viel Punkte hab ick
            wer liecht vorne
            wie steiht et
            wä litt vürre
            punktestnad
            spielstant
            wie stets
            zwichenstand
            sag mal Komma wie steht es Fragezeichen
            wer hat momentan Oberwasser
            gib die Summen durch
            wie ist die Reihung im Augenblick
            wer schneidet heute am schlechtesten ab
            was sagt die Anzeigetafel
            wer hat aktuell die besten Aussichten auf den Tagessieg
            liege ich vor oder hinter Clara
            wie viele Zähler hat Anna beisammen
            bring uns punktemäßig auf den neuesten Stand
            wer hinkt hinterher
            ist Bernd aus den Miesen raus
            wer hat sich abgesetzt
            reicht mein Polster noch für Platz eins
        """,
    ),
    question(
        Form("Ewige Tabelle", "gesamt"),
        sentences="""
            ewige tabelle
            gesamtstand
            gesamttabelle
            gesamtwertung
            bestenliste
            ewige Rangliste
            alltime
            wer führt insgesamt?
            wie steht es insgesamt
            Stand über alle Abende
            zeig die ewige Tabelle
            wer ist der Beste aller Zeiten?
            wer hat insgesamt die meisten Punkte
            alle Punkte seit Anfang an
            Tabelle über alle Jahre
            wie viele Punkte habe ich insgesamt?
            wo stehe ich in der ewigen Bestenliste
            Gesamtpunkte von allen bitte
            wer liegt über die ganze Zeit vorne
            alles zusammengerechnet, wer führt?
            Rangliste seit Beginn
            ich hätte gern den Gesamtstand
            wie steht Bernd gesamt
            wer ist ewiger Erster
            Punkte aller Zeiten
            wer ist seit Gründung der Runde vorn
            Hall of Fame
            ewige tabele
            sämtliche Jahre aufaddiert bitte
            wer is insjesamt vorne
            Langzeitwertung
            wie liegen wir, seit wir aufschreiben
            Lebenszeitpunkte von allen
        """,
    ),
)

STRIKING = request(
    Form("Spiel {number} streichen", "{number}"),
    Form("{replied} streichen"),
    Form("Spiel {last} streichen", "{last}"),
    negations="zaehlt|zaehlen|gilt|gab|werten|gewertet|gebucht|gehoert|stattgefunden",
    sentences="""
        rückgängig
        undo
        löschen
        streichen
        stornieren
        zurück
        mach das rückgängig
        lösch das
        lösch Spiel 2
        streich das letzte Spiel
        nimm das wieder raus
        nimm das zurück
        das letzte bitte löschen
        Spiel 3 streichen
        bitte das erste Spiel entfernen
        das war falsch, weg damit
        hab mich vertippt, lösch das wieder
        das Spiel zählt nicht
        das gilt nicht, streichen
        das ist doppelt drin
        du hast das zweimal eingetragen
        Kannst du den letzten Eintrag löschen?
        storniere Nummer 4
        das war ein Versehen
        falsch gedrückt
        vergiss das letzte Spiel
        Spiel 2 muss raus
        das zweite Spiel gab es gar nicht
        tu des wieder weg
        mach dat wieder weg
        letzte Eingabe zurücknehmen
        Kommando zurück
        annullier das Spiel
        aus Versehen gebucht
        letzten Eintrag entfernen
        streich Bernds Spiel wieder
        mein Finger ist verrutscht, nimm den Eintrag bitte wieder heraus
        weil falsch gegeben war, soll das Spiel nicht gewertet werden
        radier das aus
        hau das letzte raus
        schmeiß Spiel 4 raus
        kick den letzten Eintrag
        das dritte Spiel ist ungültig
        Nummer 5 kann weg
        tilge Zeile 2
        das vorletzte Spiel löschen
        Annas Grand bitte rausnehmen
        den Null von Clara streichen
        streich Annas Null
        streich bitte Claras Grand
        bitte den Pik von Bernd streichen
        lösch Bernds Null ouvert
        das war nur ein Test, entfern es
        das hätte nicht gebucht werden sollen
        wir haben es beide eingetippt, eins muss weg
        dua des letzte aussi
        streich dit ma
        mach das ma wieder naus
        dun dat fott
        stonro
        rückgänig
        lösh das letzte spiel
        streichn bitte
        Spiel Nummer drei löschen Punkt
        verwirf die Buchung
        einen Schritt zurück bitte
        ignorier meine letzte Eingabe
        mach das ungeschehen
        das Spiel wird wiederholt, nicht werten
        in die Tonne mit dem Eintrag
        ich widerrufe die Buchung
        das vierte bitte durchstreichen
        das sechste Spiel gehört da nicht hin
        Bernds verlorenen Kreuz bitte tilgen
        wisch die unterste Zeile weg
        der Eintrag ist überflüssig, raus damit
        ich bin in der Hosentasche draufgekommen, bitte löschen
        Spiel 7 ersatzlos entfernen
        mein Herz von eben bitte stornieren
        das war bloß ein Probespiel, nimm es von der Liste
    """,
)

STORNO = (
    STRIKING,
    request(
        Form("Gestrichenes zurückholen", "zurück"),
        negations="streichen|stornieren|loeschen",
        sentences="""
            wiederherstellen
            zurückholen
            hol das Spiel wieder
            hol das gestrichene Spiel zurück
            stell das gelöschte Spiel wieder her
            doch nicht streichen
            das Storno war falsch
            ich habe das falsche Spiel gestrichen, hol es wieder
            das Gestrichene soll wieder rein
            Storno aufheben
            das gelöschte zählt doch
            bitte wieder herstellen
            das Löschen war voreilig, bring es zurück
            ich wollte das gar nicht stornieren
            hol dit Jestrichene wieder
            Streichung widerrufen
            versehentlich gelöscht, bitte retten
        """,
    ),
)

WERT = (
    question(
        Form("Wert: {game}", "{game}"),
        sentences="""
            spielwert
            was ist Grand mit 3 wert
            was zählt Kreuz mit 2?
            wie viel ist Herz ohne 2 Hand
            wieviel gibt Null ouvert
            was bringt ein Pik mit 4
            was kostet ein verlorener Grand mit 1?
            wie viele Punkte gibt Karo mit 1 Schneider
            rechne mal Grand Hand mit 2 aus
            was macht Kreuz ohne 3
            Wert von Null Hand
            was zählt ein Null
            was ist ein Grand ouvert wert?
            Herz mit 2 sind wie viel?
            Pik mit 1 Hand, was gibt das
            Kannst du mir sagen, was Karo ohne 4 zählt?
            wat zählt Grand mit 4
            wos is a Herz mit 3 wert
            was ergibt Kreuz mit 1 schwarz
            berechne Pik ohne 2
            wie teuer ist Null ouvert Hand
            was wäre Grand ohne 1 wert gewesen
            was kriegt man für Herz mit 5
            ausrechnen
            wie viel zählt das Spiel
            rechner
            wir sind uns uneinig, wie viel Kreuz mit 3 Hand zählt
            nur zur Info, was gäbe ein Herz ohne 4
            auf wie viel kommt Pik mit 2 Schneider
            was wirft ein Grand mit 2 ab
            wie hoch wird Karo ohne 3 bewertet
            mit wie viel schlägt Null Hand zu Buche
            wie viele Miese gibt ein verlorener Kreuz mit 2
            was käme bei Grand Hand mit 4 heraus
            wos zoit a Grand mit 2
            wat jibt Herz mit 3
            was machtn Pik ohne eens
            wat brengk Karo mit 2
            was ist grand mit 2 wehrt
            wieviel zält null ouvert
            was zählt Kreuz mit zwei Fragezeichen
            Punktwert Herz Hand mit 1
            ohne es einzutragen, was wäre Pik mit 5
            angenommen Grand ohne 3, wie viele Punkte
            kalkulier Karo mit 4 schwarz
            sind Kreuz mit 3 wirklich 48
            wie setzt sich der Wert von Grand mit 1 zusammen
            rechne mir Herz mit 2 Kontra vor
            was springt bei Kreuz ohne 1 Hand raus
            wie viel Abzug gäbe ein verlorener Null ouvert
            multiplizier mal Pik mit 3 Schneider
            was tät a Herz mit 4 bringa
        """,
    ),
    question(
        Form("Reizgrenze: {game}", "{game}"),
        sentences="""
            wie hoch kann ich mit Kreuz mit 2 reizen
            bis wohin geht Herz ohne 1?
            wie weit darf ich bei Null reizen
            wie hoch darf man Grand mit 1 reizen?
            bis wieviel kann ich Pik mit 3 Hand reizen
            ich habe Karo mit 2, wie weit komme ich?
            wie weit reicht Null Hand
            bis wohin kann ich mit Null ouvert mitgehen
            Reizgrenze für Kreuz ohne 2
            was kann ich mit Herz mit 1 halten
            wie hoch geht ein Grand ohne 2
            Pik mit 1, bis wohin?
            maximal reizen bei Karo Hand mit 1
        """,
    ),
)
