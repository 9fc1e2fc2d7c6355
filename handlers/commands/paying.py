"""The commands for debts, payments and the kitty."""

from handlers.core.request import Command
from handlers.money import balances
from handlers.money import entries as cash
from handlers.money.cash_book import show_cash_book
from handlers.players import offices

_KASSE = Command(
    "kasse",
    balances.show_money,
    summary="Wer zahlt wem?",
    examples=("", "gesamt", "Bernd"),
    details="Was offen bleibt, nehme ich zum nächsten Abend mit.",
    harmless=True,
)

_KASSENBUCH = Command(
    "kassenbuch",
    show_cash_book,
    summary="Was ist in der Kasse?",
    examples=("", "2026"),
    details="Das ganze Jahr zum Ausdrucken: `/export kassenbuch`",
    harmless=True,
    changes=True,
)

_BEZAHLT = Command(
    "bezahlt",
    cash.book_cash,
    summary="Zahlung eintragen",
    examples=("Anna 5", "Anna 2,50 an Bernd", "Anna und Bernd je 2", "Topf 5 an Bernd"),
    details=(
        "Ohne „an“ geht es in den Topf. Zu viel Gezahltes bleibt als Guthaben stehen."
        " Ohne Betrag, auch mit „alle“, hake ich ab, was offen ist."
    ),
    changes=True,
)

_EINNAHME = Command(
    "einnahme",
    cash.book_cash,
    summary="Geld kommt in die Kasse",
    examples=("100 Anfangsbestand",),
    changes=True,
)

_AUSGABE = Command(
    "ausgabe",
    cash.book_cash,
    summary="Geld geht aus der Kasse",
    examples=("12,50 Karten",),
    changes=True,
)

_GELDSTRAFE = Command(
    "geldstrafe",
    cash.book_cash,
    summary="Strafe für den Topf",
    examples=("Clara 50 cent vergeben",),
    changes=True,
    at_desk=True,
)

_KASSENWART = Command(
    "kassenwart",
    offices.name_treasurer,
    summary="Wer Geld buchen darf (Admins)",
    examples=("Clara", "aus"),
    changes=True,
)

SECTION = (_KASSE, _KASSENBUCH, _BEZAHLT, _EINNAHME, _AUSGABE, _GELDSTRAFE, _KASSENWART)
