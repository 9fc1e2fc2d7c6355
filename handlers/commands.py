"""The one table of commands. It feeds the router, Telegram's menu, /hilfe, and a test that runs each example."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from handlers.club import desk, paper, sign_up, tournament
from handlers.core import Outcome, Request, actions, calls
from handlers.core.request import Command
from handlers.evening import booking, corrections, extras, penalties, seats
from handlers.evening.aftermath import keep_as_played, tap_strike
from handlers.evening.standings import show_list, show_standings
from handlers.evening.start_and_end import end_evening, open_evening, reopen
from handlers.history import export, season, statistics
from handlers.house_rules import menu as house_rules
from handlers.importing import upload
from handlers.lists.keypad import press_key
from handlers.manual import privacy
from handlers.manual.help import show_help
from handlers.manual.rulebook import show_rule
from handlers.money import balances
from handlers.money import entries as cash
from handlers.money.cash_book import show_cash_book
from handlers.players import accounts, offices
from handlers.values.bidding import show_bidding
from handlers.values.hand import show_hand
from handlers.values.value import show_value
from handlers.wording.causes import EXAMPLE_HAND

# Commands that read or write one list, and so also work at a desk; and those that change more than a list.
_reading, _writing = partial(Command, at_desk=True), partial(Command, at_desk=True, changes=True)
_managing = partial(Command, changes=True)


async def _help(request: Request) -> Outcome:
    if list_id := desk.linked_list(request.incoming):
        return await desk.open_desk(request, list_id)
    is_deep_link = request.incoming.text.startswith("/start")
    return await show_help(request, "" if is_deep_link else request.args, SECTIONS)


SECTIONS: dict[str, tuple[Command, ...]] = {
    "Jeden Abend": (
        _managing(
            "abend",
            open_evening,
            "Liste beginnen; der Erste gibt",
            ("Anna Bernd Clara", "Hans Peter, Anna, Bernd", ""),
            "Drei bis fünf Namen in Sitzreihenfolge. Ohne Namen biete ich den letzten Tisch an.",
            harmless=True,
        ),
        _writing(
            "spiel",
            booking.book,
            "Spiel eintragen, als Text oder mit Tasten",
            (
                "Bernd Kreuz mit 2 verloren",
                "Grand o1 Hand, 95 Augen",
                "Clara Null Kontra",
                "Bernd 48",
                "Ramsch Clara 68 Jungfrau",
                "",
            ),
            "Kurz: `/s`. Ohne Namen ist es dein Spiel, ohne Ergebnis ist es gewonnen. Jede Zeile bucht ein Spiel."
            " `/spiel` allein holt die Tasten zurück.",
            aliases=("s",),
            harmless=True,
        ),
        _reading(
            "stand",
            show_standings,
            "Punktestand",
            ("", "2026", "gesamt", "gesamt schnitt 100"),
            "Der Abend, ein Jahr oder alle Zeiten; mit „schnitt“ nach Punkten je 36 Spiele. G und V sind"
            " gewonnene und verlorene Spiele.",
            harmless=True,
        ),
        _writing(
            "storno",
            corrections.strike,
            "Letztes Spiel streichen",
            ("", "2", "heute 2"),
            "Auch mit Nummer, mit Datum oder als Antwort auf eine Buchung. `/storno zurück` holt es wieder.",
        ),
        _reading(
            "wert",
            show_value,
            "Spielwert mit Rechnung",
            ("Kreuz mit 2 Hand", "Herz mit 2 gereizt 36", f"Herz: {EXAMPLE_HAND}"),
            "Mit Reizwert sage ich auch, ob es reicht.",
        ),
    ),
    "Liste führen": (
        _reading(
            "liste", show_list, "Alle Spiele der Liste", ("", "heute"), "Mit Datum auch eine frühere.", harmless=True
        ),
        _writing(
            "ende", end_evening, "Liste abschließen", details="Im Turnier endet dein Tisch, mit `/ende Turnier` alles."
        ),
        _writing("eingepasst", booking.book_passed, "Alle haben gepasst"),
        _writing(
            "korrektur",
            corrections.correct,
            "Ein Spiel ersetzen",
            ("2 Anna Herz mit 2", "2 verloren", "2 Clara"),
            "Es ändert sich nur, was du nennst. Du kannst auch auf die Buchung antworten („nee, mit 3“) oder"
            " deine Nachricht bearbeiten.",
        ),
        _writing(
            "nachtrag",
            corrections.insert,
            "Vergessenes Spiel einfügen",
            ("2 Clara Null",),
            "Die Spiele danach rutschen eins nach hinten.",
        ),
        _writing("geber", seats.set_dealer, "Sagen, wer gibt", ("Anna",)),
    ),
    "Spieler": (
        _writing(
            "dazu",
            seats.join,
            "Jemand kommt dazu",
            ("Dieter", "Dieter hinter Anna", "Dieter für Clara"),
            "Ohne Angabe sitzt er als Letzter. Telegram braucht er nicht.",
        ),
        _writing("weg", seats.leave, "Jemand geht", ("Bernd",), "Seine Punkte bleiben stehen."),
        _writing(
            "ich", accounts.link_account, "Sagen, wer du bist", ("Bernd",), "Dann kannst du deinen Namen weglassen."
        ),
        _managing(
            "spieler",
            accounts.manage_players,
            "Spieler zeigen und umbenennen",
            ("", "Bernd heißt Bernie", "Bernd heißt auch Kalle"),
            "„Kalle ist Karl“ legt zwei zusammen, „Kalle hört auf“ schickt ihn in den Ruhestand.",
            harmless=True,
        ),
    ),
    "Reizen und Regeln": (
        _reading(
            "reizen",
            show_bidding,
            "Reicht mein Spiel fürs Gebot?",
            ("36", "36 Kreuz mit 2", "mit 2", "tabelle", "18 ja 20 weg weg", ""),
            "Ein Gebot merke ich mir bis zur nächsten Buchung, höchstens 15 Minuten.",
            harmless=True,
        ),
        Command(
            "blatt",
            show_hand,
            "Wie hoch darf und soll ich reizen?",
            (
                EXAMPLE_HAND,
                f"{EXAMPLE_HAND} Vorhand gereizt 33",
                f"{EXAMPLE_HAND} ♣7 ♦A",
                f"Herz: {EXAMPLE_HAND} gedrückt ♣7 ♦A",
            ),
            "Zehn Karten vor dem Reizen, zwölf vor dem Drücken. Es gehen auch Wörter und Kürzel: herz ass 10,"
            " KrB, CJ, EU.",
        ),
        Command("regeln", show_rule, "Eine Regel nachlesen", ("", "Schneider"), harmless=True),
    ),
    "Hausregeln": (
        _managing(
            "hausregeln",
            house_rules.change_rules,
            "Wertung, Bock, Ramsch, Einsatz",
            ("", "kneipe", "Bock nach Schneider, ein halber Cent pro Punkt", "kein Kontra", "zeitzone Europe/Vienna"),
            "Sag eure Regeln, wie du sie am Tisch sagen würdest. Fertige Sätze: einfach, kneipe, turnier, bierlachs.",
            harmless=True,
        ),
        _managing("bock", extras.call_bock, "Bockrunde ansetzen", ("", "2", "aus")),
        _managing("ramschrunde", extras.call_ramsch, "Ramschrunde ansetzen", ("", "2", "aus")),
        _writing(
            "strafe",
            penalties.penalise,
            "Strafpunkte abziehen",
            ("Bernd 50 falsch bedient", "Clara 50 cent vergeben"),
            "Mit Cent oder Euro ist es eine Geldstrafe für den Topf. Zurück geht es mit `/storno strafe`.",
        ),
    ),
    "Geld": (
        Command(
            "kasse",
            balances.show_money,
            "Wer zahlt wem?",
            ("", "gesamt", "Bernd"),
            "Was offen bleibt, nehme ich zum nächsten Abend mit.",
            harmless=True,
        ),
        _managing(
            "kassenbuch",
            show_cash_book,
            "Was ist in der Kasse?",
            ("", "2026"),
            "Das ganze Jahr zum Ausdrucken: `/export kassenbuch`",
            harmless=True,
        ),
        _managing(
            "bezahlt",
            cash.book_cash,
            "Zahlung eintragen",
            ("Anna 5", "Anna 2,50 an Bernd", "Anna und Bernd je 2", "Topf 5 an Bernd"),
            "Ohne „an“ geht es in den Topf. Zu viel Gezahltes bleibt als Guthaben stehen."
            " Ohne Betrag, auch mit „alle“, hake ich ab, was offen ist.",
        ),
        _managing("einnahme", cash.book_cash, "Geld kommt in die Kasse", ("100 Anfangsbestand",)),
        _managing("ausgabe", cash.book_cash, "Geld geht aus der Kasse", ("12,50 Karten",)),
        _writing("geldstrafe", cash.book_cash, "Strafe für den Topf", ("Clara 50 cent vergeben",)),
        _managing("kassenwart", offices.name_treasurer, "Wer Geld buchen darf (Admins)", ("Clara", "aus")),
    ),
    "Saison": (
        Command(
            "saison",
            season.show_season,
            "Die Meisterschaft",
            ("", "gesamt"),
            "Auch mit Jahr, Monat oder „25/26“. Eure Wertung stellt ihr unter `/hausregeln` ein.",
            harmless=True,
        ),
        Command("abende", season.show_evenings, "Alle Abende und ihre Sieger", ("", "gesamt"), harmless=True),
        Command("duell", season.show_duel, "Zwei im direkten Vergleich", ("Anna Bernd",)),
        Command("rueckblick", season.show_review, "Die Saison zum Ausdrucken", aliases=("rückblick",), harmless=True),
    ),
    "Über die Jahre": (
        Command(
            "statistik", statistics.show_statistics, "Quoten, Rekorde, Serien", ("", "Anna", "Anna 2026"), harmless=True
        ),
        Command("verlauf", statistics.show_progress, "Die Punkte als Bild", ("", "gesamt"), harmless=True),
        Command(
            "export", export.export, "Liste als PDF, XLSX oder CSV", ("", "xlsx gesamt", "csv 2026"), harmless=True
        ),
        Command("vordruck", export.blank_list, "Leere Liste zum Drucken", ("", "3"), harmless=True),
        _managing(
            "import",
            upload.import_file,
            "Alte Tabellen einlesen (Admins)",
            ("",),
            "Als Beschriftung einer CSV-, XLSX- oder ODS-Datei oder als Antwort darauf. Erst kommt eine"
            " Vorschau. `/import zurück` macht den letzten Import rückgängig.",
            admins_only=True,
        ),
    ),
    "Turnier": (
        _managing(
            "turnier",
            tournament.start_tournament,
            "Mehrere Tische auslosen",
            ("", "Anna Bernd Clara Dieter Emil Gerd", "Anna Bernd Clara / Dieter Emil Gerd"),
            "6 bis 100 Namen; mit „/“ sitzen sie wie geschrieben. Ohne Namen melden sich alle per Taste an."
            " Ein beendetes Turnier öffnet `/turnier weiter` wieder.",
        ),
        _writing(
            "ergebnis",
            paper.enter_results,
            "Ergebnis vom Papier",
            ("Gerd 402 9 2",),
            "Spielpunkte, gewonnene und verlorene Spiele. Eine neue Meldung ersetzt die alte, mit „Serie 1“ auch in"
            " einer früheren Serie. Ein Endergebnis dahinter und eine Zeile „3 eingepasst“ rechne ich nach.",
        ),
        _managing(
            "serie",
            tournament.next_series,
            "Nächste Serie",
            ("", "auslosen", "nach Stand", "neu"),
            "Mit „neu“ lose ich noch einmal, solange nichts gebucht ist. Nachzügler: `/turnier dazu Kurt`",
        ),
        _managing("spielleiter", offices.name_director, "Wer das Turnier leitet (Admins)", ("Clara", "aus")),
    ),
    "Daten und Hilfe": (
        Command("datenschutz", privacy.show_privacy, "Was ich speichere", aliases=("privacy",), harmless=True),
        _managing("loeschen", privacy.erase, "Alles löschen (Admins)", aliases=("löschen",), admins_only=True),
        Command("hilfe", _help, "Alle Befehle", ("", "spiel"), aliases=("start", "help"), harmless=True),
    ),
}
COMMANDS = {name: each for section in SECTIONS.values() for each in section for name in (each.name, *each.aliases)}

# Buttons that are no commands.
ACTIONS: dict[type[actions.Action], Callable[[Request, Any], Awaitable[Outcome]]] = {
    actions.PressKey: press_key,
    actions.Restore: corrections.tap_restore,
    actions.ShowRuleSection: house_rules.show_section,
    actions.MarkPaid: balances.mark_paid,
    actions.StrikeCash: cash.strike,
    actions.Strike: tap_strike,
    actions.KeepAsPlayed: keep_as_played,
    actions.Reopen: reopen,
    actions.SignUp: sign_up.tap,
}
ACTIONS_AT_DESK = (
    actions.StrikeCash,
    actions.PressKey,
    actions.Restore,
    actions.Strike,
    actions.Reopen,
    actions.KeepAsPlayed,
)

# What one command asks of another.
CALLS: dict[type[calls.Call], Callable[[Request, Any], Awaitable[Outcome]]] = {
    calls.EndTournament: tournament.end_tournament,
    calls.JoinNextDraw: tournament.join_next_draw,
    calls.StrikeCashEntries: cash.strike_entries,
    calls.BookTapped: booking.book_tapped,
    calls.BookFine: cash.book_fine,
}


def menu() -> list[tuple[str, str]]:
    """Everyday commands first, then /hilfe."""
    everyday, *others = SECTIONS.values()
    ordered = dict.fromkeys([*everyday, COMMANDS["hilfe"], *(command for section in others for command in section)])
    return [(command.name, command.summary) for command in ordered]
