"""The commands that show a season."""

from handlers.core.meanings import Form, question
from handlers.core.request import Command
from handlers.history import season

_SAISON = Command(
    "saison",
    season.show_season,
    summary="Die Meisterschaft",
    examples=("", "gesamt"),
    details="Auch mit Jahr, Monat oder „25/26“. Eure Wertung stellt ihr unter `/hausregeln` ein.",
    shown_in_private=True,
    harmless=True,
    meanings=(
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
    ),
)

_ABENDE = Command(
    "abende",
    season.show_evenings,
    summary="Alle Abende und ihre Sieger",
    examples=("", "gesamt"),
    shown_in_private=True,
    harmless=True,
    meanings=(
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
    ),
)

_DUELL = Command(
    "duell",
    season.show_duel,
    summary="Zwei im direkten Vergleich",
    examples=("Anna Bernd",),
    meanings=(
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
    ),
)

_RUECKBLICK = Command(
    "rueckblick",
    season.show_review,
    summary="Die Saison zum Ausdrucken",
    aliases=("rückblick",),
    harmless=True,
    meanings=(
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
            """,
        ),
    ),
)

SECTION = (_SAISON, _ABENDE, _DUELL, _RUECKBLICK)
