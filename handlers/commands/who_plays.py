"""The commands that say who sits at the table, and who is who."""

from handlers.core.request import Command
from handlers.evening import seats
from handlers.players import accounts

_DAZU = Command(
    "dazu",
    seats.join,
    summary="Jemand kommt dazu",
    examples=("Dieter", "Dieter hinter Anna", "Dieter für Clara"),
    details="Ohne Angabe sitzt er als Letzter. Telegram braucht er nicht.",
    changes=True,
    at_desk=True,
)

_WEG = Command(
    "weg",
    seats.leave,
    summary="Jemand geht",
    examples=("Bernd",),
    details="Seine Punkte bleiben stehen.",
    changes=True,
    at_desk=True,
)

_ICH = Command(
    "ich",
    accounts.link_account,
    summary="Sagen, wer du bist",
    examples=("Bernd",),
    details="Dann kannst du deinen Namen weglassen.",
    changes=True,
    at_desk=True,
)

_SPIELER = Command(
    "spieler",
    accounts.manage_players,
    summary="Spieler zeigen und umbenennen",
    examples=("", "Bernd heißt Bernie", "Bernd heißt auch Kalle"),
    details="„Kalle ist Karl“ legt zwei zusammen, „Kalle hört auf“ schickt ihn in den Ruhestand.",
    harmless=True,
    changes=True,
)

SECTION = (_DAZU, _WEG, _ICH, _SPIELER)
