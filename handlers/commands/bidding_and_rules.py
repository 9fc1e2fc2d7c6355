"""The commands that advise on a bid and explain a rule."""

from handlers.commands.sentences import bidding_sentences
from handlers.core.request import Command
from handlers.manual.rulebook import show_rule
from handlers.values.bid_answers import show_bidding
from handlers.values.hand_advice import show_hand
from handlers.wording.causes import EXAMPLE_HAND

_REIZEN = Command(
    "reizen",
    show_bidding,
    summary="Reicht mein Spiel fürs Gebot?",
    examples=("36", "36 Kreuz mit 2", "mit 2", "tabelle", "18 ja 20 weg weg", ""),
    details="Ein Gebot merke ich mir bis zur nächsten Buchung, höchstens 15 Minuten.",
    harmless=True,
    at_private_table=True,
    meanings=bidding_sentences.REIZEN,
)

_BLATT = Command(
    "blatt",
    show_hand,
    summary="Wie hoch darf und soll ich reizen?",
    examples=(
        EXAMPLE_HAND,
        f"{EXAMPLE_HAND} Vorhand gereizt 33",
        f"{EXAMPLE_HAND} ♣7 ♦A",
        f"Herz: {EXAMPLE_HAND} gedrückt ♣7 ♦A",
    ),
    details=(
        "Zehn Karten vor dem Reizen, zwölf vor dem Drücken. Es gehen auch Wörter und Kürzel: herz ass 10, KrB, CJ, EU."
    ),
    meanings=bidding_sentences.BLATT,
)

_REGELN = Command(
    "regeln",
    show_rule,
    summary="Eine Regel nachlesen",
    examples=("", "Schneider"),
    harmless=True,
    meanings=bidding_sentences.REGELN,
)

SECTION = (_REIZEN, _BLATT, _REGELN)
