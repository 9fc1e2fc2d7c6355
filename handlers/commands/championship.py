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
