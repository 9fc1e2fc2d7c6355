"""How people ask for help, and about what the bot stores."""

from handlers.core.meanings import Form, question, request

DATENSCHUTZ = (
    question(
        Form("Datenschutz"),
        sentences="""
            dsgvo
            daten
            privatsphäre
            was speicherst du
            welche Daten hast du von mir?
            liest du alles mit
            hörst du uns ab?
            speicherst du unsere Nachrichten
            wer kann unsere Daten sehen
            wo liegen die Daten
            wie lange wird das gespeichert?
            was weißt du über mich
            gibst du Daten weiter
            sind meine Daten sicher?
            was passiert mit unseren Daten
            Datenschutzerklärung bitte
            liest der Bot unseren Chat mit
            wird das Gespräch aufgezeichnet
            wie ist das mit dem Datenschutz
            wer sieht das alles
        """,
    ),
)

LOESCHEN = (
    request(
        Form("Alle Daten löschen …"),
        sentences="""
            alle Daten löschen
            lösch alles, was du über uns hast
            vergiss uns komplett
            alles unwiderruflich löschen
            sämtliche Daten der Gruppe entfernen
            komplett zurücksetzen
            reset
            werkseinstellungen
            wir wollen alle Daten vernichten
            lösch die gesamte Historie
            alle Abende und Spieler löschen
            Bitte unsere Daten vollständig löschen.
        """,
    ),
)

HILFE = (
    question(
        Form("Hilfe"),
        sentences="""
            anleitung
            befehle
            menü
            info
            kommandos
            hilf mir
            ich brauche Hilfe
            was kannst du
            was kannst du alles?
            wie geht das hier
            wie funktioniert der Bot?
            wie bedient man dich
            welche Befehle gibt es
            ich kenn mich nicht aus
            ich verstehe das nicht
            was muss ich tun?
            was soll ich schreiben
            erklär mal, wie du funktionierst
            wer bist du
            wozu bist du da?
            Können Sie mir bitte helfen?
            gibt es eine Bedienungsanleitung
            ich blick nicht durch
            wie geht des
            wie fange ich an?
            zeig mir deine Funktionen
            ich komme nicht klar
            was kann man dich fragen
            ich bin zum ersten Mal dabei und weiß nicht, wie man dich benutzt
            mein Enkel hat das eingerichtet, wie geht man damit um
            ich steh auf dem Schlauch, erklär dich mal
            Gebrauchsanweisung
            Kurzanleitung bitte
            gib mir eine Einführung
            was hast du so drauf
            welche Möglichkeiten bietest du
            welche Wörter verstehst du
            wie rede ich mit dir
            wos konnst du ois
            wie jeht'n dit hier
            nu, wie gehtn das Ding
            wat kanns do all
            hife
            hilfee
            anleitug
            ich bin mit der Bedienung überfordert
            wofür ist dieser Bot gut
            Tutorial
        """,
    ),
    question(
        Form("So trägst du ein Spiel ein", "spiel"),
        sentences="""
            wie trage ich ein Spiel ein
            wie schreibe ich ein Spiel auf?
            wie gebe ich ein verlorenes Spiel ein
            wie bucht man hier ein Spiel
            wie trägt man Ramsch ein?
            was muss ich tippen, um ein Spiel einzutragen
            wie geht das Eintragen
            wie gebe ich Kontra ein
            wie schreibt man das für einen anderen auf
            erklär mir das Aufschreiben
            wie kann ich Punkte eingeben
            wo trage ich mein Spiel ein?
            wie funktioniert die Eingabe
            in welcher Form willst du die Spiele haben
            gib mir ein Beispiel fürs Eintippen
            wia schreib i a Spui auf
            wie sag ich dir, dass einer verloren hat
            wie muss eine Eingabe aussehen
        """,
    ),
    question(
        Form("So änderst du ein Spiel", "korrektur"),
        sentences="""
            wie korrigiere ich ein Spiel
            wie kann ich etwas ändern?
            wie ändert man einen Eintrag
            was mache ich, wenn ich mich vertippt habe
            wie lösche ich ein Spiel?
            wie macht man was rückgängig
            wie geht das Korrigieren
            kann man Fehler nachher noch ändern?
            wie verbessere ich eine falsche Eingabe
            wie streicht man ein Spiel
            erklär mir, wie man korrigiert
            wie kriege ich ein falsches Spiel wieder raus
            lässt sich ein Eintrag im Nachhinein ausbessern
            wie werde ich einen Vertipper los
            wie ändere ick denn wat
            wie geht man bei einer Fehlbuchung vor
        """,
    ),
)
