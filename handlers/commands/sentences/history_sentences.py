"""How people ask for statistics, charts and files."""

from handlers.core.meanings import Form, question, request

STATISTIK = (
    question(
        Form("Statistik {player} {period}", "{player} {period}"),
        Form("Statistik {player}", "{player}"),
        Form("Statistik {period}", "{period}"),
        Form("Statistik"),
        sentences="""
            stats
            quote
            bilanz
            auswertung
            statistiken
            meine Statistik
            zeig mir meine Zahlen
            wie gut bin ich
            wie ist meine Gewinnquote?
            wie oft habe ich gewonnen
            wie oft hat Bernd verloren?
            Statistik von Anna
            wie spielt Clara so
            wie viele Grands hat Bernd gespielt
            wie oft spiele ich Null
            was ist mein Lieblingsspiel
            was spielt Anna am liebsten?
            wie viel Prozent gewinnt Clara
            mein Schnitt
            wie war Bernd 2025
            Annas Bilanz dieses Jahr
            Könnte ich bitte meine Auswertung sehen?
            wie viele Spiele habe ich insgesamt gemacht
            was war mein bestes Spiel
            wie oft hab ich mich überreizt
            wie erfolgreich ist Bernd
            Durchschnitt von Clara
            wie lief es für mich letztes Jahr
            mich würde interessieren, wie oft ich meine Spiele durchbringe
            weil Bernd so angibt, zeig doch mal seine Quote
            welche Farbe spielt Clara am häufigsten
            was ist Bernds Leib- und Magenspiel
            was sage ich meistens an
            hat Anna eine Lieblingsfarbe
            welches Spiel liegt mir am besten
            womit fällt Bernd meistens rein
            wie viele Nullspiele hat Clara vergeigt
            wie häufig spielt Anna Hand
            wie oft wurde Bernd Schneider
            wie oft war ich Alleinspieler
            hat Clara je einen Grand verloren
            wie viele Kreuzspiele gehen auf Annas Konto
            Trefferquote von Bernd
            Steckbrief Clara
            meine Erfolgsrate beim Grand
            wia oft hob i gwunna
            wie oft hab ick verlorn
            was spieltn der Bernd am liebsten
            wie off hät Anna jewonne
            statisitk
            statstik von bernd
            meine Statistik bitte Punkt
            wie viel hole ich im Mittel pro Spiel
            bin ich besser geworden
            Stärken und Schwächen von Anna
            Verhältnis Siege zu Niederlagen bei mir
            wie risikofreudig reizt Clara
            Bernds Paradespiel
            was bevorzugt Anna, Farbe oder Grand
            wie oft ist Bernd baden gegangen
            wie viele Ramsche hat Bernd kassiert
            spiele ich öfter Herz oder Pik
            wie oft gelingt Anna ein Null ouvert
            worauf reizt Clara gewöhnlich
            was war Bernds teuerster Reinfall
            wie viele Spiele hintereinander habe ich mal gewonnen
        """,
    ),
    question(
        Form("Rekorde {period}", "{period}"),
        Form("Rekorde"),
        sentences="""
            rekorde
            rekord
            bestleistungen
            highscore
            serien
            was war das höchste Spiel
            was war das teuerste Spiel aller Zeiten?
            wer hält den Rekord
            wer hat die längste Siegesserie
            wer hat die beste Quote?
            wer spielt die meisten Grands
            wer verliert am häufigsten
            wer gewinnt am meisten
            wer spielt am öftesten
            wer mauert am meisten?
            was war der beste Abend überhaupt
            höchster Verlust bisher
            welches Spiel wird am häufigsten gespielt
            gab es schon mal einen Grand ouvert?
            zeig unsere Rekorde
            längste Pechsträhne
            wer ist der beste Nullspieler
            das höchste Spiel dieses Jahr
            wer hat die meisten Spiele gemacht
            wir streiten gerade, wer das dickste Spiel aller Zeiten hatte
            was war die größte Pleite
            wer hat die meisten Siege am Stück
            wer ist unser Grandkönig
            wer spielt am häufigsten Null
            wer überreizt sich am öftesten
            wer geht am seltensten baden
            wer sagt am meisten Kontra
            wer ist der größte Maurer laut Zahlen
            welche Farbe ist bei uns am beliebtesten
            was wird in der Runde am liebsten gespielt
            wie viele Grands gab es überhaupt
            Bestmarke an einem Abend
            Negativrekord
            wos war des höchste Spui
            wat war dit teuerste Spiel
            rekorte
            reckorde zeigen
            wer hat je die meisten Punkte auf einen Schlag gemacht
            wer macht die meisten Handspiele
            Spitzenwerte der Runde
            wer hatte die längste Durststrecke
            wer wurde am häufigsten schwarz gespielt
            ist das ein neuer Rekord
            wer von uns vergeigt die meisten Grands
            wer hat am häufigsten ouvert gespielt
            welches Spiel kommt am seltensten vor
            wer reißt die meisten Spiele an sich
            was war das mieseste Abendergebnis jemals
        """,
    ),
)

VERLAUF = (
    question(
        Form("Verlauf {period}", "{period}"),
        Form("Verlauf"),
        sentences="""
            grafik
            diagramm
            kurve
            chart
            schaubild
            graph
            punkteverlauf
            zeig den Verlauf
            mal eine Kurve
            die Punkte als Bild
            gibt es das als Grafik?
            mach ein Diagramm vom Abend
            wie haben sich die Punkte entwickelt
            Entwicklung über das Jahr
            zeig mal die Fieberkurve
            Kannst du den Stand grafisch darstellen?
            Formkurve bitte
            wie ist der Abend verlaufen
            Verlauf der Saison als Bild
            schick ein Bild mit den Linien
            zeichne den Punktestand
            Kurve für 2025
        """,
    ),
)

EXPORT = (
    question(
        Form("Export {format} {day}", "{format} {day}"),
        Form("Export {day}", "{day}"),
        Form("Export {format} {period}", "{format} {period}"),
        Form("Export {format}", "{format}"),
        Form("Export {period}", "{period}"),
        Form("Export"),
        sentences="""
            pdf
            excel
            csv
            download
            exportieren
            drucken
            datei
            backup
            schick die Liste als PDF
            ich will die Liste ausdrucken
            gib mir alles als Excel
            kann ich die Daten herunterladen?
            exportier das Jahr 2025
            mach mir eine Exceltabelle
            die Spiele als CSV bitte
            Liste zum Ausdrucken
            Könnten Sie mir den Abend als Datei senden?
            ich brauche eine Sicherung aller Spiele
            alles als xlsx
            schick mir die Ergebnisse zum Speichern
            druck den heutigen Abend aus
            gibts das auch als PDF
            Daten runterladen
            Saison als Excel-Datei
            ausdruck bitte
            druck das Ergebnis vom 13.11. noch mal
            das Ergebnis vom letzten Mal als PDF
            ich brauche die Ergebnisliste vom 6.3. zum Aushängen
            Ergebnisblatt drucken
            schick den Aushang noch einmal
            die Siegerliste zum Ausdrucken
            kannst du den Endstand von gestern ausdrucken?
            Rangliste vom Preisskat als PDF
            das Turnierergebnis zum Aufhängen bitte
            den letzten Abend noch mal drucken
            Ergebnisliste fürs schwarze Brett
            alle Listen vom 20.11. als Excel
            ich habe den Ausdruck vom letzten Mal verlegt
            neues Ergebnisblatt bitte
            druck die Preisliste vom Turnier aus
            Aushang vom 27.12.
            die Listen von letzter Woche als Datei
            Endergebnis auf Papier
        """,
    ),
    question(
        Form("Jahresabschluss {period} als {format}", "kassenbuch {format} {period}"),
        Form("Jahresabschluss als {format}", "kassenbuch {format}"),
        Form("Jahresabschluss {period}", "kassenbuch {period}"),
        Form("Jahresabschluss der Kasse", "kassenbuch"),
        sentences="""
            jahresabschluss
            kassenabschluss
            jahresrechnung
            Jahresabschluss 2025
            mach den Jahresabschluss
            ich brauche den Jahresabschluss der Kasse
            schick bitte den Jahresabschluss
            Jahresabschluss als Excel
            Kassenbuch als PDF
            druck das Kassenbuch aus
            Kassenbericht zum Ausdrucken
            die Jahresabrechnung für die Kassenprüfer
        """,
    ),
)

VORDRUCK = (
    question(
        Form("Leere Liste für {count}", "{count}"),
        Form("Leere Liste"),
        sentences="""
            vorlage
            formular
            blanko
            leere Liste
            leerer Spielzettel
            ich brauche eine leere Liste zum Ausdrucken
            hast du einen Vordruck?
            Blankoliste für 4 Spieler
            schick eine Vorlage zum Selberschreiben
            wir wollen auf Papier schreiben
            leeren Zettel für 3 bitte
            Skatliste zum Ausfüllen
            Papierliste drucken
            gibt es ein leeres Formular
            unausgefüllte Spielliste als PDF
            Liste zum von Hand eintragen
        """,
    ),
    question(
        Form("Tischplan", "tischplan"),
        sentences="""
            tischplan
            sitzplan
            Tischplan drucken
            druck den Sitzplan aus
            schick mir den Tischplan
            den Tischplan als PDF bitte
            ich brauche den Sitzplan zum Aushängen
            Tischeinteilung zum Ausdrucken
            gibt es einen Tischplan?
            die Tischeinteilung nach Namen
            alphabetische Liste mit Tisch und Platz
            mach einen Aushang, wer an welchem Tisch sitzt
            Sitzplan für die Tür
            kannst du die Auslosung ausdrucken?
            Tischverteilung als PDF
            Setzliste drucken
            Liste mit den Startnummern
            Startnummern und Tische zum Aufhängen
            Sitzplan nach Alphabet
            den Tischplan für diese Serie bitte
        """,
    ),
)

IMPORT = (
    request(
        Form("Alte Tabellen einlesen"),
        sentences="""
            importieren
            hochladen
            einlesen
            alte Listen einlesen
            kann ich unsere Exceltabelle hochladen?
            wir haben alte Ergebnisse in Excel
            wie bekomme ich die alten Daten hier rein
            CSV importieren
            übernimm unsere alte Tabelle
            Daten aus einer anderen App übernehmen
            ich möchte eine Datei einspielen
            lies die Tabelle ein
            kann ich eine kopierte Tabelle einfügen?
        """,
    ),
    request(
        Form("Vorlage für den Import", "vorlage"),
        negations="lesen|klappt",
        sentences="""
            Importvorlage
            Vorlage für den Import
            schick mir die Importvorlage
            gibt es eine Vorlage zum Importieren?
            ich brauche die Excel-Vorlage
            Excelvorlage bitte
            hast du eine Vorlage für alte Ergebnisse
            leere Exceltabelle zum Ausfüllen und Hochladen
            wie muss die Tabelle für den Import aussehen
            welches Format braucht der Import?
            in welcher Form soll ich die alten Abende hochladen
            Musterdatei für den Import
            gib mir eine Mustertabelle zum Einlesen
            eine Beispieldatei zum Importieren bitte
            du kannst unsere Datei nicht lesen, hast du eine Vorlage?
            der Import klappt nicht, schick die Vorlage
            wo finde ich die Vorlage für Excel
            ich will die alten Abende in deine Vorlage eintragen
            welche Spalten muss die Exceldatei haben
            Vorlage zum Einlesen alter Listen
        """,
    ),
)
