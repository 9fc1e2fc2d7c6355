"""Puts what `sheets` found into German, as HTML."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from string import Formatter
from typing import Any

from handlers.refusals import Refusal
from handlers.wording.causes import explain
from handlers.wording.list_words import SCORING_NAMES
from handlers.wording.text import lines, listed, number, quoted, shortened, signed
from sheets.findings import Fault, Finding, Kind, Note, Option, Place, Proof, Query, SheetError, SheetForm
from sheets.one_game import Notation
from sheets.reading import Doubt
from skat.errors import SkatError
from skat.rules import Scoring

_MOST_NAMED = 20
_NOTATIONS = {
    Notation.POINTS: "die Punkte beim Alleinspieler",
    Notation.SEEGER: "Seeger-Fabian samt Zuschlägen",
    Notation.MINUS: "eine Minusliste",
    Notation.UNSIGNED_MINUS: "eine Minusliste ohne Vorzeichen",
}
_SENTENCES: dict[Kind, str] = {
    Fault.UNREADABLE: "Diese Datei kann ich nicht lesen. Speichere sie als CSV, XLSX oder ODS, ohne Passwort.",
    Fault.OTHER_KIND: "Das ist eine {kind}-Datei. Ich lese Tabellen als CSV, XLSX, XLS oder ODS, und als Text.",
    Fault.TOO_MANY_CELLS: "Die Tabelle ist zu groß: Ich lese höchstens {rows} Zeilen, {columns} Spalten und {cells}"
    " Zellen. Teil sie auf, oder lösch verirrte Zellen weit unter oder neben ihr.",
    Fault.TOO_LARGE_UNPACKED: "Die Datei ist zu groß: Entpackt lese ich höchstens {megabytes} MB.",
    Fault.EMPTY: "Die Datei ist leer.",
    Fault.TOO_MANY_NAMES: "In der Datei stehen mehr als {most} Namen. So viele kann ich mir nicht merken.",
    Fault.TOO_MANY_AT_TABLE: "An einem Abend spielen hier {count} Leute, ich nehme höchstens {most}.",
    Fault.IN_SHEETS: "{doubts:lines}",
    Fault.ONLY_HEADER: "Da steht nur eine Kopfzeile, aber kein Spiel darunter.",
    Fault.MONEY: "Da steht Geld, keine Punkte.",
    Fault.COUNTS: "Da wird nur gezählt, Punkte stehen dort nicht.",
    Fault.NO_TABLE: "Da finde ich keine Punkte. Ich suche Namen über Spalten mit Punkten, oder Zeilen mit „Name“ und"
    " „Punkte“.",
    Fault.NO_POINTS: "Da stehen Namen, aber keine Punkte.",
    Fault.NO_USABLE_ROW: "Keine Zeile ist brauchbar.\n{doubts:lines}",
    Fault.DOUBLE_COLUMN: "Die Spalte {heading:quoted} gibt es zweimal. Lösch eine oder benenne sie um.",
    Fault.EMPTY_TEMPLATE: "Das ist meine Vorlage, aber sie ist noch leer. Schreib eure Namen in die gelben Felder und"
    " die Punkte darunter. Dann speichere sie und schick sie noch mal.",
    Fault.TEMPLATE_WITHOUT_POINTS: "In der Vorlage stehen Namen, aber noch keine Punkte. Schreib pro Abend eine Zeile"
    " darunter. Dann speichere sie und schick sie noch mal.",
    Fault.NAME_MISSING: "In Spalte {column} der Vorlage steht {cell:quoted}, aber im gelben Feld darüber kein Name.",
    Fault.POINTS_MISSING: "Da stehen keine Punkte.",
    Fault.NO_NUMBER: "{cell:quoted} ist keine ganze Zahl.",
    Fault.NO_DATE: "{cell:quoted} ist kein Datum mit Tag, Monat und Jahr.",
    Fault.ODD_YEAR: "Das Jahr in {cell:quoted} kann nicht stimmen.",
    Fault.NEITHER_YES_NOR_NO: "{cell:quoted} unter {heading:quoted} ist weder ja noch nein.",
    Fault.DATE_MISSING: "Das Datum fehlt.",
    Fault.PLAYER_MISSING: "Der Spieler fehlt.",
    Fault.GAME_MISSING: "Da stehen weder Spiel noch Punkte.",
    Fault.GAME_UNKNOWN: "Da steht {cell:quoted} statt eines Spiels.",
    Fault.RESULT_MISSING: "Da steht nicht, ob das Spiel gewonnen oder verloren ist.",
    Fault.OTHER_POINTS: "Da stehen {written:signed} Punkte, das Spiel ergibt {due:signed}.",
    Fault.OTHER_VALUE: "Da steht der Wert {written:signed}, das Spiel ergibt {due}.",
    Fault.NEGATIVE_VALUE: "Der Wert ist negativ, das Spiel aber nicht als verloren markiert.",
    Fault.TIED_RAMSCH: "Einen Ramsch mit Gleichstand kann ich aus einer Zeile nicht lesen.",
    Fault.SEVERAL_SCORED: "Hier haben mehrere Spieler Punkte.",
    Fault.NOT_A_GAME: "So sieht kein Spiel aus.",
    Fault.IMPOSSIBLE_POINTS: "{points:signed} Punkte gibt kein Spiel.",
    Fault.OTHER_BONUS: "{name} hat den Bonus {written:signed}; zu einem Spiel mit {points:signed} gehört {due:bonus}.",
    Fault.BONUS_MISSING: "{name} hat keinen Bonus; zu einem Spiel mit {points:signed} gehört {due:bonus}.",
    Fault.COUNTED_GAMES: "Das sieht nach gezählten Spielen aus, nicht nach Punkten.",
    Place.ROW: "Zeile {number}",
    Place.COLUMN: "Spalte {heading:quoted}",
    Place.SHEET: "Blatt {name:quoted}",
    Place.IN_SHEET: "Blatt {name:quoted}, {where}",
    SheetForm.TEMPLATE: "meine Vorlage, ein Abend pro Zeile",
    SheetForm.GAME_ROWS: "ein Spiel pro Zeile",
    SheetForm.GAME_COLUMNS: "eine Spalte pro Spieler, ein Spiel pro Zeile, {notation}",
    SheetForm.RUNNING_COLUMNS: "eine Spalte pro Spieler, laufende Summen, {notation}",
    SheetForm.EVENINGS: "Summen pro Abend",
    SheetForm.CARRIED_EVENINGS: "von Abend zu Abend fortgeschriebene Summen",
    SheetForm.BARE_RANKING: "eine Zeile pro Spieler",
    SheetForm.LAST_TOTALS: "laufende Summen, davon nur der letzte Stand",
    SheetForm.PLAYER_ROWS: "eine Zeile pro Spieler, die Punkte unter {heading:quoted}",
    Proof.SUMS: "den Summen, die in der Datei stehen",
    Proof.OTHER_SHEET: "dem Blatt {name:quoted}",
    Proof.POINTS_BESIDE_GAMES: "den Punkten neben jedem Spiel",
    Proof.POSSIBLE_GAMES: "den Werten, die ein Spiel haben kann",
    Proof.SEEGER_COUNTS: "den Spielpunkten und den gewonnenen und verlorenen Spielen jeder Zeile",
    Note.UNREAD_COLUMNS: "Nicht gelesene Spalten: {headings:each_quoted}.",
    Note.UNREAD_ROWS: "Nicht gelesene Zeilen: {rows:each_quoted}.",
    Note.UNREAD_SHEETS: "Nicht gelesene Blätter: {names:each_quoted}.",
    Note.OTHER_SUMS: "Die Summen der Datei weichen von ihren Zeilen ab: {differing:commas}.",
    Note.OTHER_SUM: "{name} {stated:number} statt {total:number}",
    Note.NO_RESULT_COLUMN: "Keine Spalte nennt das Ergebnis: Was nicht „verloren“ heißt, zählt als gewonnen.",
    Note.WINNERS_UNKNOWN: "Wer die Spiele gewann, zeigt die Liste nicht immer; dann übernehme ich nur die Summen.",
    Note.TOTALS: "{label}: {totals:commas} …",
    Note.TOTAL: "{name} {total:number}",
    Query.WHICH_READING: "Was bedeuten die Zahlen{sheet:in_sheet}?\n{outcomes:lines}",
    Query.WHICH_SHEETS: "In mehreren Blättern stehen Punkte. Welche soll ich lesen?\n{outcomes:lines}",
    Query.WHICH_POINTS: "Wo stehen die Punkte?",
    Query.IS_PLAYER: "Ist {name:quoted} ein Spieler? Darunter steht: {numbers:commas}",
    Query.IS_RAMSCH: "{doubts:lines}\nSind solche Zeilen verlorene Ramsche?",
    Query.DO_ROWS_BELONG: "Ab Zeile {number} stehen die Zahlen in anderen Spalten. Gehören sie noch zur Liste?",
    Query.DO_ROWS_COUNT: "{note} Soll ich mich an die Zeilen halten?",
    Option.PER_GAME: "Punkte je Spiel",
    Option.PER_EVENING: "Ergebnis je Abend",
    Option.RUNNING: "Laufende Summen",
    Option.UNSIGNED: "Minuspunkte ohne Vorzeichen",
    Option.SCORED: "{label} ({scoring})",
    Option.PLAYERS: "Punkte von {names:commas} …",
    Option.ALL_SHEETS: "Alle zusammen",
    Option.DATED_SHEETS: "Alle Blätter mit Datum",
    Option.ONE_SHEET: "Nur {name:quoted}",
    Option.COLUMN_WITH: "Die Spalte mit {cells:commas}",
    Option.UNDER_HEADING: "Unter {heading:quoted}: {cells:commas}",
    Option.NO_PLAYER: "Kein Spieler",
    Option.A_PLAYER: "Ja, ein Spieler",
    Option.RAMSCH: "Ja, Ramsch",
    Option.LEAVE_OUT: "Nein, weglassen",
    Option.ROWS_BELONG: "Ja, mitlesen",
    Option.ROWS_COUNT: "Die Zeilen gelten",
}


def worded(subject: object) -> str:
    """Puts a finding or a detail into German. Text from the file is escaped here, so no sentence can forget to."""
    match subject:
        case Finding():
            return _SentenceFormatter().format(_SENTENCES[subject.kind], **subject.details)
        case Doubt():
            return f"{worded(subject.where)}: {worded(subject.why)}"
        case SkatError():
            return explain(subject)
        case Notation():
            return _NOTATIONS[subject]
        case Scoring():
            return SCORING_NAMES[subject]
    return escape(shortened(str(subject)))


def _each_quoted(texts: list[str]) -> str:
    shown = [quoted(text) for text in texts[:_MOST_NAMED]]
    if len(texts) > _MOST_NAMED:
        shown.append(f"{len(texts) - _MOST_NAMED} weitere")
    return listed(shown)


class _SentenceFormatter(Formatter):
    """Gives meaning to what follows the colon in a field such as "{cell:quoted}"."""

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "quoted":
                return quoted(value)
            case "each_quoted":
                return _each_quoted(value)
            case "in_sheet":
                return f" in {quoted(value)}" if value else ""
            case "number":
                return number(value)
            case "signed":
                return signed(value)
            case "bonus":
                return signed(value) if value else "keiner"
            case "commas":
                return ", ".join(map(worded, value))
            case "lines":
                return lines(*map(worded, value))
        return worded(value)


@contextmanager
def explaining_sheet_errors() -> Iterator[None]:
    try:
        yield
    except SheetError as error:
        raise Refusal(worded(error.finding)) from None
