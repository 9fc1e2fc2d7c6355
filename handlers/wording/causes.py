"""Every cause of `skat.errors` in German: what is wrong, and a line that would work."""

from html import escape

from handlers.wording.text import listed, number, shortened
from skat.cards import Card
from skat.errors import Cause, SkatError

_LONGEST_DETAIL = 150
EXAMPLE_HAND = "♣B ♠B ♥A ♥10 ♥K ♥9 ♥7 ♠A ♠8 ♦7"
TEXTS = {
    Cause.LINE_TOO_LONG: "Mehr als {most} Zeichen pro Zeile lese ich nicht. Es geht auch kurz: Kreuz mit 2 Hand",
    Cause.UNKNOWN_WORD: "In „{word}“ erkenne ich kein Spiel. So geht es: Kreuz mit 2 Hand",
    Cause.UNREAD: "„{words}“ habe ich nicht verstanden.",
    Cause.TYPO: "Bei „{word}“ bin ich nicht sicher.",
    Cause.SEVERAL_MEANINGS: "„{word}“ kann Verschiedenes heißen.",
    Cause.WHO_PLAYED: "Wer hat gespielt?",
    Cause.OWN_OPPONENT: "Derselbe steht da auch als Gegenspieler.",
    Cause.WHICH_PLAYER: "Wer ist mit „{word}“ gemeint?",
    Cause.TWO_PLAYERS: "Da ist von mehreren die Rede. Wessen Spiel war es?",
    Cause.DEALER_SITS_OUT: "{name} gibt und setzt deshalb aus (den Geber änderst du mit `/geber`).",
    Cause.HOLDS_NO_CARDS: "{name} hat bei diesem Spiel keine Karten (wer mitspielt, änderst du mit `/geber` oder"
    " `/dazu`).",
    Cause.CONTRADICTION: "„{first}“ und „{second}“ passen nicht zusammen. Was gilt?",
    Cause.NO_GAME: "Was wurde gespielt?",
    Cause.TWO_GAMES: "Da stehen zwei Spiele: „{first}“ und „{second}“. In eine Zeile passt nur eins.",
    Cause.SEVERAL_GAMES: "Da stehen mehrere Spiele in einer Zeile. Schick sie einzeln oder untereinander.",
    Cause.NO_SPITZEN: "{game} – mit oder ohne wie viele Spitzen?",
    Cause.MANY_SPITZEN: "Wie viele Spitzen waren es bei {game}?",
    Cause.MIT_OR_OHNE: "Mit {word} oder ohne {word}?",
    Cause.ZERO_SPITZEN: "0 Spitzen gibt es nicht: Mit dem Kreuz-Buben ist es mindestens „mit 1“, sonst „ohne 1“.",
    Cause.TOO_MANY_SPITZEN: "„{word}“ geht nicht: {game} hat nur {most} Trümpfe, also höchstens {most} Spitzen."
    " Möglich ist: {game} mit {most}",
    Cause.NOT_IN_GAME: "„{word}“ passt nicht zu „{game}“. Schick es noch mal ohne diese Angabe.",
    Cause.NEEDS_HAND: "„{word}“ geht bei Farbspiel und Grand nur aus der Hand, etwa: Grand mit 2 Hand {word}",
    Cause.WHAT_ANNOUNCED: "Was war angesagt?",
    Cause.NOT_IN_PASSED: "Wenn alle passen, gibt es weder Spiel noch Punkte. Dafür genügt `/eingepasst`.",
    Cause.ONE_PASSED: "Da steht ein Name. Haben wirklich alle gepasst?",
    Cause.BUBEN_DISAGREE: "„{word}“ passt nicht zu den genannten Buben.",
    Cause.WRONG_COUNT: "„{word}“ passt nicht: Bei „{spitzen}“ zähle ich bis {count}. Was stimmt?",
    Cause.STRAY_NUMBER: "Ich komme auf den Spielwert {value}. Was bedeutet die {word}?",
    Cause.FORBIDDEN: "{word} gibt es nach den Regeln dieser Liste nicht.",
    Cause.SPITZE_IS_OFF: "Die Ansage „Spitze“ gibt es nach euren Hausregeln nicht. Soll sie ab jetzt gelten?",
    Cause.NO_RESULT: "Wie ging es aus?",
    Cause.WON_OR_LOST: "Wer war {word}, die Gegner oder der Alleinspieler?",
    Cause.NO_SUCH_AUGEN: "{augen} Augen gibt es nicht: Es sind 0 bis 120, aber nie 1 oder 119."
    " Zähl noch einmal nach, oder schreib nur „gewonnen“ oder „verloren“.",
    Cause.AUGEN_SUM: "{own} zu {others} sind zusammen {total} Augen, es müssen aber 120 sein. Zählt noch einmal nach.",
    Cause.AUGEN_DISAGREE: "„{word}“ passt nicht zu {augen} Augen: Die Grenze dafür liegt bei {needed}.",
    Cause.WAS_IT_SCHWARZ: "{augen} Augen – war es auch Schwarz, gingen also alle Stiche an eine Partei?",
    Cause.NO_SUCH_BID: "{number} ist kein Reizwert. Meinst du {neighbours}?",
    Cause.BELOW_BID: "Das Spiel zählt {value}, gereizt war {bid}. Ist es überreizt?",
    Cause.BELOW_NOTED_BID: "Eben war von {bid} die Rede, dieses Spiel zählt nur {value}. War {bid} gereizt?",
    Cause.WHICH_BID: "Das Spiel zählt {value}. Wie hoch war gereizt?",
    Cause.NOT_OVERBID: "„überreizt“ passt nicht: Das Spiel zählt {value} und reicht für {bid}."
    " Schreib „verloren“, wenn es verloren ging.",
    Cause.NULL_OVERBID: "Dieser Null zählt {value}, gereizt war {bid}. Überreizt gilt er als verlorenes Farbspiel"
    " oder verlorener Grand. Was soll ich anschreiben?",
    Cause.BID_NOT_HIGHER: "{number} geht nicht mehr: Es war schon {bid} gesagt. So geht es: `/reizen 18 ja 20 weg weg`",
    Cause.NOTHING_TO_HOLD: "„ja“ passt hier nicht: {seat} ist mit Sagen dran, also mit einer Zahl oder „weg“."
    " So geht es: `/reizen 18 ja 20 weg weg`",
    Cause.HEARER_NAMES_NUMBER: "Auf {bid} muss {seat} erst „ja“ oder „weg“ sagen, bevor {number} kommt."
    " So geht es: `/reizen 18 ja 20 weg weg`",
    Cause.AUCTION_OVER: "„{word}“ kommt zu spät: Da war das Reizen schon entschieden.",
    Cause.ODD_POINTS: "Kein Spiel zählt {points} Punkte.",
    Cause.POINTS_IN_RAMSCH_ROUND: "Es läuft eine Ramschrunde. Was bedeutet die {points}?",
    Cause.POINTS_OR_VALUE: "Verloren zählt doppelt. Ist {points} der Spielwert oder schon verdoppelt?",
    Cause.POINTS_OR_AUGEN: "Sind {points} die Punkte? Falls es Augen sind, fehlt mir das Spiel.",
    Cause.DASH_OR_MINUS: "Ist der Strich bei der {word} ein Minus?",
    Cause.POINTS_ARE_FINAL: "Fertige Punkte trage ich ein, wie sie sind; „{word}“ passt nicht dazu."
    " Nenn die fertige Zahl oder das Spiel: Kreuz mit 2 Kontra",
    Cause.POINTS_OUT_OF_RANGE: "So viele Punkte kann ich nicht eintragen: Es gehen 1 bis {most}, plus oder minus.",
    Cause.RAMSCH_AUGEN: "Zum Ramsch fehlen die Augen des Verlierers. So geht es: Ramsch 68",
    Cause.RAMSCH_WHEN_PASSED: "Wenn alle passen, spielt ihr Ramsch. Schreib ihn so: Ramsch Anna 68."
    " Oder: eingepasst ohne Ramsch",
    Cause.RAMSCH_SUM: "Das sind zusammen {total} Augen, es müssen aber 120 sein. Der Verlierer genügt: Ramsch 68",
    Cause.RAMSCH_WINNER: "Bei euch gewinnt den Ramsch, wer die wenigsten Augen hat. So geht es: Ramsch Anna gewonnen",
    Cause.RAMSCH_SKAT: "Das sind mehr als drei Zahlen. Zähl den Skat bei dem dazu, der ihn bekommt, und nenn dann nur"
    " den Verlierer: Ramsch Anna 60",
    Cause.RAMSCH_TOO_FEW: "Mit {augen} Augen verliert man den Ramsch nicht allein: Ein anderer hat mindestens so viele."
    " Nenn den mit den meisten Augen. Haben alle gleich viel: Ramsch 40 40 40",
    Cause.RAMSCH_JUNGFRAU: "„Jungfrau“ passt nicht zu {augen} Augen: Bleibt einer ohne Stich, hat der Verlierer"
    " mindestens 60. So geht es: Ramsch 68 Jungfrau",
    Cause.RAMSCH_TIE: "Mit Jungfrau und 60 Augen verlieren zwei. Nenn beide: Ramsch Anna 60 Bernd 60 Jungfrau",
    Cause.RAMSCH_NAMES: "Ich weiß nicht, wem welche Augen gehören. So geht es: Ramsch Anna 60 Bernd 60",
    Cause.WHOSE_AUGEN: "Ich weiß nicht, wem welche Augen gehören.",
    Cause.RAMSCH_PUSHES: "{pushes}x geschoben geht nicht: Jeder schiebt höchstens einmal, also bis „3x geschoben“.",
    Cause.WAS_IT_JUNGFRAU: "0 Augen – war das eine Jungfrau, also ohne einen einzigen Stich?",
    Cause.WAS_IT_DURCHMARSCH: "Alle 120 Augen – waren es auch alle Stiche?",
    Cause.NO_SUCH_CARD: f"„{{word}}“ erkenne ich nicht als Skatkarte. So geht es: {EXAMPLE_HAND},"
    " oder KrB PiB HA KaA …",
    Cause.DOUBLE_CARD: "{word} steht zweimal da, aber jede Karte gibt es nur einmal.",
    Cause.CARD_COUNT: f"Ich zähle {{count}} Karten, brauche aber 10 oder mit Skat 12. So geht es: {EXAMPLE_HAND}",
    Cause.BOOKING_NEEDS_SKAT: "Der Skat zählt bei den Spitzen mit. Nenn zum Eintragen alle 12 Karten,"
    " oder nur die Spitzen: Kreuz mit 2",
    Cause.CARDS_DISAGREE: "„{word}“ passt nicht zu den Karten: Das ist {counted}. Die Spitzen zähle ich auch selbst.",
    Cause.SPADES_OR_SCHELLEN: "Steht „S“ für Pik (Spades) oder für Schellen?",
    Cause.TABLE_SIZE: "An einem Tisch sitzen drei bis fünf Spieler, hier wären es {count}."
    " Eine Liste beginnt so: `/abend Anna Bernd Clara`",
    Cause.DOUBLE_NAME: "„{word}“ steht zweimal da. Heißen zwei gleich, schreib etwa: Anna M., Anna K., Bernd",
    Cause.NAME_TOO_LONG: "Der Name „{word}…“ ist zu lang: Es gehen höchstens {most} Zeichen.",
    Cause.NOT_A_NAME: "„{word}“ würde ich für Punkte halten. Nimm einen Namen mit Buchstaben.",
    Cause.DISCARD_COUNT: "Gedrückt werden genau zwei Karten, etwa so: „gedrückt ♣7 ♦8“.",
    Cause.NOT_HELD: "{word} ist nicht unter den zwölf Karten, die kannst du nicht drücken.",
    Cause.SETTING_TOO_HIGH: "„{word}“ geht bei „{setting}“ nicht. Möglich sind höchstens {most}.",
    Cause.PRIZES_TOO_HIGH: "Die Preise ergeben {percent} %, mehr als 100 gehen nicht: `/hausregeln preise 50 30 20`",
    Cause.TOO_MANY_PRIZES: "Es gibt {prizes} Preise, aber nur {players} Spieler. Setz weniger Preise aus:"
    " `/hausregeln preise 50 30 20`",
    Cause.BAD_PRIZE_NAME: "„{word}“ geht nicht als Preis. Sein Name hat höchstens {most} Zeichen: Buchstaben, Ziffern"
    " und {signs}",
    Cause.IS_IT_A_PRIZE: "Gehört „{word}“ zu den Preisen? Noch habe ich nichts geändert.",
    Cause.HOW_MANY_PRIZES: "Ist „{word}“ ein Preis, oder sind es mehrere? Noch habe ich nichts geändert.",
    Cause.PRIZE_UNIT: "Meinst du mit „{word}“ Euro oder Prozent vom Startgeld?",
    Cause.PLACE_WITHOUT_PRIZE: "Bei einem Platz fehlt der Preis. So geht es: `/hausregeln preise 30 €, 20 €, Gans`",
    Cause.GAMES_DO_NOT_ADD_UP: "{games} Spiele und {passed} eingepasste ergeben nicht die {most} der Serie.",
    Cause.TOTAL_DOES_NOT_FIT: "Das Endergebnis {total} passt nicht: Spielpunkte und eigene Spiele ergeben {own}, dazu"
    " kommen {bonus} für jedes verlorene Spiel der anderen, und davon sind {lost} gemeldet.",
    Cause.NO_SUCH_SEASON: "„{word}“ ist keine Saison. So geht es: `/saison {example}`",
    Cause.SEASON_IS_YEAR: "Eure Saison ist das Kalenderjahr, „{word}“ gibt es also nicht: `/saison {year}`."
    " Über den Jahreswechsel geht sie mit `/hausregeln saisonstart 1.9.`",
    Cause.NO_SUCH_DATE: "Das Datum „{word}“ gibt es nicht. Schreib Tag, Monat, Jahr: 18.12.2026",
    Cause.UNKNOWN_SETTING: "Zu „{part}“ finde ich keine Hausregel, darum ändere ich nichts."
    " Was es gibt, zeigt `/hausregeln`, zum Beispiel „{label}“: `/hausregeln {example}`",
    Cause.WHICH_SETTING: "„{word}“ verstehe ich nicht ganz. Meinst du das hier? Noch habe ich nichts geändert.",
    Cause.NO_SETTING: "Zu „{word}“ finde ich keine Hausregel. Soll ich nur den Rest einstellen?",
    Cause.SETTINGS_CONFLICT: "„{word}“ und „{other}“ geht nicht zugleich. Was soll gelten?",
    Cause.SETTING_NEEDS: "Für „{setting}“ braucht es {word}, und den habt ihr abgeschaltet.",
    Cause.HIGH_STAKE: "„{word}“ sind {stake} für jeden einzelnen Punkt, weit mehr als üblich. Was soll gelten?",
    Cause.BAD_SETTING: "„{word}“ geht bei „{setting}“ nicht. Möglich ist zum Beispiel: {choices}",
    Cause.FIELD_SIZE: "Für mehrere Tische braucht es {least} bis {most} Spieler, hier sind es {count}."
    " Für einen Tisch gibt es `/abend`.",
    Cause.TOO_MANY_GAMES: "Das wären {games} Spiele an diesem Tisch, die Serie hat aber nur {most}."
    " Die Reihenfolge ist Punkte, gewonnen, verloren: `/ergebnis Kurt 402 9 2`",
    Cause.POINTS_DO_NOT_FIT: "{points} Punkte sind mit {won} gewonnenen und {lost} verlorenen Spielen nicht möglich."
    " Nenn die Spielpunkte ohne die 50er, dann gewonnen, dann verloren: `/ergebnis Kurt 402 9 2`",
}


def _shown(detail: object) -> str:
    """A detail of an error as HTML. Several values are joined with "oder"."""
    if isinstance(detail, Card):
        return str(detail)
    if isinstance(detail, list | tuple):
        return listed(map(_shown, detail), "oder")
    text = number(detail) if isinstance(detail, int) else str(detail)
    return escape(shortened(text, _LONGEST_DETAIL), quote=False)


def explain(error: SkatError) -> str:
    details = {name: _shown(detail) for name, detail in error.details.items()}
    return TEXTS[error.cause].format(**details)
