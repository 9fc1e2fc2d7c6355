"""How people ask for the season and its tables."""

from handlers.core.meanings import Form, question, request

SAISON = (
    question(
        Form("Saison {period}", "{period}"),
        Form("Saison"),
        sentences="""
            meisterschaft
            jahrestabelle
            jahreswertung
            rangliste
            saisonstand
            liga
            ranking
            wer führt dieses Jahr
            wie steht die Saison?
            wer wird Meister
            wie steht es in der Meisterschaft
            zeig die Jahreswertung
            wer liegt in der Saison vorne?
            wo stehe ich dieses Jahr
            auf welchem Platz ist Bernd in der Saison
            wer war letztes Jahr Meister?
            wer hat 2025 gewonnen
            Tabelle von 2024
            wie war der Stand im März
            wer führt diesen Monat
            Monatswertung bitte
            Ich möchte die Saisontabelle sehen.
            wer ist heuer vorn
            wie viele Punkte hab ich in diesem Jahr
            wer ist Jahressieger
            kann ich noch Meister werden?
            wer ist Tabellenführer der Saison
            Stand fürs ganze Jahr
            vereinsmeister
            weil das Jahr bald um ist, wüsste ich gern, wer die Saison anführt
            wer holt den Titel
            wer kriegt dieses Jahr den Pokal
            wer ist amtierender Champion
            wer ist Skatkönig des Jahres
            wie läuft das Titelrennen
            wer ist Titelverteidiger
            ist Anna die Meisterschaft noch zu nehmen
            wer trägt in dieser Spielzeit die rote Laterne
            wer steht aufs Jahr gesehen auf dem Treppchen
            wer werd heia Moasta
            wer wird'n Meester
            wer is dit Jahr vorne
            wä weed Meister
            meisterschafft
            sasion stand
            jahreswertug
            wer führt in der Saison Fragezeichen
            wem gehörte 2024 die Krone
            Herbstmeister?
            wie viel fehlt mir zum Titel
            Platzierungen der laufenden Spielzeit
            wer war im Oktober der Beste
            wer hat den Wanderpokal im Vorjahr geholt
            Klassement seit Januar
            wer hat die besten Titelchancen
            steht der Jahresbeste schon fest
            wer ist Vizemeister
            wie groß ist Annas Vorsprung in der Jahreswertung
            wer hat die vorige Saison für sich entschieden
        """,
    ),
    request(
        Form("Saison {period} abschließen", "abschließen {period}"),
        Form("Saison abschließen", "abschließen"),
        sentences="""
            saisonabschluss
            schließ die Saison ab
            Saison 2025 abschließen
            bitte die Saison beenden
            mach die Saison zu
            die Meisterschaft ist vorbei, schließ sie ab
            kür den Meister
            ruf den Meister aus
            wir wollen die Saison abschließen
            das war der letzte Abend der Saison, mach sie dicht
            Jahreswertung abschließen
            frier die Saisontabelle ein
            schreib die Saison fest
            beende die Spielzeit
            kannst du die letzte Saison abschließen
            Meisterschaft beenden
            mach die Jahrestabelle endgültig
            erklär die Saison für beendet
            zieh einen Schlussstrich unter die Saison
            sasion abschliessen
        """,
    ),
    request(
        Form("Saison {period} wieder öffnen", "öffnen {period}"),
        Form("Saison wieder öffnen", "öffnen"),
        sentences="""
            öffne die Saison wieder
            mach die Saison wieder auf
            Saison 2025 wieder öffnen
            nimm den Saisonabschluss zurück
            Saisonabschluss rückgängig machen
            die Saison war zu früh abgeschlossen
            heb den Abschluss der Saison auf
            Meisterschaft wieder öffnen
            die abgeschlossene Saison entsperren
            ich habe die Saison aus Versehen abgeschlossen
            gib die alte Saison wieder frei
            bitte die Jahreswertung wieder aufmachen
        """,
    ),
    question(
        Form("Alle Meister", "meister"),
        sentences="""
            meisterliste
            ehrentafel
            ruhmeshalle
            alle Meister
            zeig alle bisherigen Meister
            wer war schon alles Meister
            Liste der Vereinsmeister
            die Meister der letzten Jahre
            wer hat die meisten Meistertitel
            wie oft war Anna schon Meister
            war ich schon mal Meister
            frühere Meister bitte
            welche Meister hatten wir bisher
            wer steht alles auf dem Wanderpokal
            alle Titelträger
            die Champions aller Jahre
            wer ist Rekordmeister
            Meister aller Saisons
            zähl unsere Meister auf
        """,
    ),
    question(
        Form("Saisontabelle {period} als PDF", "pdf {period}"),
        Form("Saisontabelle als PDF", "pdf"),
        sentences="""
            Saisontabelle als PDF
            Saisontabelle drucken
            druck die Jahreswertung aus
            die Meisterschaftstabelle zum Ausdrucken
            Jahrestabelle zum Aushängen
            ich brauche den Saisonstand fürs Schwarze Brett
            Saisontabelle mit allen Abenden auf einem Blatt
            Jahreswertung 2025 als PDF
            schick die Saisontabelle als Datei
            Aushang mit dem Saisonstand
            die Jahrestabelle auf einer Seite
            Saisontabelle mit einer Spalte je Abend
            mach ein PDF von der Meisterschaft
            Rangliste der Saison ausdrucken
            kann ich die Saisontabelle ausdrucken
            Saisonwertung für die Pinnwand
        """,
    ),
)

ABENDE = (
    question(
        Form("Abende {period}", "{period}"),
        Form("Alle Abende"),
        sentences="""
            spieltage
            archiv
            sieger
            historie
            wer hat letztes Mal gewonnen
            wer hat letzte Woche gewonnen?
            wer war beim letzten Abend vorne
            wie ist es letztes Mal ausgegangen
            wer hat gestern gewonnen
            wer hat das letzte Mal verloren?
            wann haben wir zuletzt gespielt
            wann war der letzte Skatabend?
            wie lange ist der letzte Abend her
            wie oft haben wir dieses Jahr gespielt
            wie viele Abende hatten wir schon
            zeig alle Abende
            alle Spieltage mit Sieger
            an welchen Tagen haben wir gespielt?
            wer hat die letzten Abende gewonnen
            frühere Abende bitte
            Ergebnis vom letzten Mal
            wer war neulich Sieger
            Übersicht der bisherigen Skatabende
            wann hat Bernd zuletzt einen Abend gewonnen
            wer hat beim vorigen Treffen gesiegt
            wer hot letzts Moi gwonna
            tagessieger
            die alten Ergebnisse
            ich war letzte Woche krank, wie ging es denn aus
            wer hat vergangenen Freitag abgeräumt
            wer hat neulich die Nase vorn gehabt
            wer war beim vorigen Mal Schlusslicht
            wann saßen wir zuletzt zusammen
            wie viele Skatabende gab es im Herbst
            Chronik der Abende
            Siegerliste aller Treffen
            wann hamma zletzt gspuit
            wer hat letztet Mal jewonnen
            wer hattn vorsche Woche gewonn
            wä hät letz Woch jewonne
            letzer abend ergebnis
            wer hat letztes mal gewonen
            wie endete der vorletzte Abend
            an welchem Datum war die vorige Runde
            wie oft kamen wir 2025 zusammen
            zähl die vergangenen Termine auf
            wer hat vor zwei Wochen gesiegt
            wie viele Tagessiege hat jeder
            wie habe ich vorige Woche abgeschnitten
            wer ging zuletzt als Sieger heim
            wie viele Wochen ist das letzte Treffen her
            wer triumphierte am vergangenen Stammtisch
        """,
    ),
)

DUELL = (
    question(
        Form("Duell {player} – {other}", "{player} {other}"),
        Form("Duell {sender} – {named}", "{sender} {named}"),
        sentences="""
            vergleich
            vergleichen
            Anna gegen Bernd
            vergleich Anna und Clara
            wer ist besser, Bernd oder Clara?
            bin ich besser als Bernd
            wie stehe ich gegen Anna
            meine Bilanz gegen Clara
            direkter Vergleich Bernd Anna
            Anna vs Clara
            wie oft war ich vor Bernd?
            vergleich mich mit Anna
            wer gewinnt öfter, Anna oder ich
            Kopf an Kopf Clara und Bernd
            wie schneidet Bernd gegen Anna ab
            Zeig bitte das Duell zwischen Anna und Bernd.
            wer von beiden spielt besser, Clara oder Anna
            ich gegen Bernd
            Bernd im Vergleich zu Clara
            wie oft hat Anna Bernd geschlagen
        """,
    ),
)

RUECKBLICK = (
    question(
        Form("Rückblick {period}", "{period}"),
        Form("Rückblick"),
        sentences="""
            jahresrückblick
            saisonrückblick
            jahresbericht
            zeig den Jahresrückblick
            Rückblick auf 2025
            fass die Saison zusammen
            mach einen Rückblick für die Weihnachtsfeier
            Zusammenfassung des Jahres
            die Höhepunkte der Saison zum Ausdrucken
            wie war unser Skatjahr?
            Saisonbericht bitte
            ich hätte gern den Rückblick aufs letzte Jahr
            Jahresbilanz für die Feier
            urkunde
            zeig uns den Jahresrückblick
            Rückblick auf unser Skatjahr
            Jahresrückblick als PDF
        """,
    ),
)
