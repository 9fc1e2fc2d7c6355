"""The commands for debts, payments and the kitty."""

from handlers.commands.sentences import money_sentences
from handlers.core.request import Command
from handlers.core.rights import Right
from handlers.money import balances
from handlers.money import cash_entries as cash
from handlers.money.cash_book import show_cash_book
from handlers.players import offices

_KASSE = Command(
    "kasse",
    balances.show_money,
    summary="Wer zahlt wem?",
    examples=("", "gesamt", "Bernd"),
    details="Was offen bleibt, nehme ich zum nächsten Abend mit.",
    shown_in_private=True,
    harmless=True,
    meanings=money_sentences.KASSE,
)

_KASSENBUCH = Command(
    "kassenbuch",
    show_cash_book,
    summary="Was ist in der Kasse?",
    examples=("", "2026"),
    details="Das ganze Jahr zum Ausdrucken: `/export kassenbuch`. Nachzählen: `/kassenbuch gezählt 78,50`",
    aliases=("kassensturz",),
    shown_in_private=True,
    harmless=True,
    changes=True,
    meanings=money_sentences.KASSENBUCH,
)

_BEZAHLT = Command(
    "bezahlt",
    cash.book_cash,
    summary="Zahlung eintragen",
    examples=("Anna 5", "Anna 2,50 an Bernd", "Anna und Bernd je 2", "Topf 5 an Bernd"),
    details=(
        "Ohne „an“ geht es in den Topf. Zu viel Gezahltes bleibt als Guthaben stehen."
        " Ohne Betrag, auch mit „alle“, hake ich ab, was offen ist."
        " `/bezahlt Anna 5 erlassen` streicht Schulden, ohne dass Geld fließt."
    ),
    needs=Right.BOOK_CASH,
    changes=True,
    meanings=money_sentences.BEZAHLT,
)

_EINNAHME = Command(
    "einnahme",
    cash.book_cash,
    summary="Geld kommt in die Kasse",
    examples=("100 Anfangsbestand",),
    needs=Right.BOOK_CASH,
    changes=True,
    meanings=money_sentences.EINNAHME,
)

_AUSGABE = Command(
    "ausgabe",
    cash.book_cash,
    summary="Geld geht aus der Kasse",
    examples=("12,50 Karten",),
    details="Mit „hat Bernd ausgelegt“ dahinter bleibt das Geld in der Kasse, und Bernd hat es gut.",
    needs=Right.BOOK_CASH,
    changes=True,
    meanings=money_sentences.AUSGABE,
)

_GELDSTRAFE = Command(
    "geldstrafe",
    cash.book_cash,
    summary="Strafe für den Topf",
    examples=("Clara 50 cent vergeben",),
    needs=Right.BOOK_CASH,
    changes=True,
    at_private_table=True,
    meanings=money_sentences.GELDSTRAFE,
)

_UMLAGE = Command(
    "umlage",
    cash.book_cash,
    summary="Beitrag oder Umlage berechnen",
    examples=("60 Jahresbeitrag", "5 Anna und Bernd"),
    details=(
        "Ohne Namen zahlen alle Mitglieder, Gäste nicht. `/umlage 3 wer fehlt` gilt für die, die am offenen oder"
        " letzten Abend fehlen. In die Kasse kommt das Geld erst mit `/bezahlt`."
    ),
    needs=Right.BOOK_CASH,
    changes=True,
    meanings=money_sentences.UMLAGE,
)

_KASSENWART = Command(
    "kassenwart",
    offices.show_or_appoint_treasurer,
    summary="Wer Geld buchen darf (Admins)",
    examples=("Clara", "aus"),
    changes=True,
    meanings=money_sentences.KASSENWART,
)

SECTION = (_KASSE, _KASSENBUCH, _BEZAHLT, _EINNAHME, _AUSGABE, _GELDSTRAFE, _UMLAGE, _KASSENWART)
