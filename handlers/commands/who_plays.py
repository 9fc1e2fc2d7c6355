"""The commands that say who sits at the table, and who is who."""

from handlers.commands.sentences import player_sentences
from handlers.core.request import Command
from handlers.evening import seats
from handlers.players import claims, roster

_DAZU = Command(
    "dazu",
    seats.join,
    summary="Jemand kommt dazu",
    examples=("Dieter", "Dieter hinter Anna", "Dieter für Clara"),
    details="Ohne Angabe sitzt er als Letzter. Telegram braucht er nicht.",
    changes=True,
    at_private_table=True,
    meanings=player_sentences.DAZU,
)

_WEG = Command(
    "weg",
    seats.leave,
    summary="Jemand geht",
    examples=("Bernd",),
    details="Seine Punkte bleiben stehen.",
    changes=True,
    at_private_table=True,
    meanings=player_sentences.WEG,
)

_ICH = Command(
    "ich",
    claims.link_account,
    summary="Sagen, wer du bist",
    examples=("Bernd",),
    details="Dann kannst du deinen Namen weglassen.",
    changes=True,
    at_private_table=True,
    meanings=player_sentences.ICH,
)

_SPIELER = Command(
    "spieler",
    roster.manage_players,
    summary="Spieler zeigen und umbenennen",
    examples=("", "Bernd heißt Bernie", "Bernd heißt auch Kalle", "Bernd ist Gast"),
    details="„Kalle ist Karl“ legt zwei zusammen, „Kalle hört auf“ schickt ihn in den Ruhestand."
    " Ein Gast zahlt keinen Beitrag und steht nicht in der Saisontabelle, bis es heißt: „Kalle ist Mitglied“.",
    harmless=True,
    changes=True,
    meanings=player_sentences.SPIELER,
)

SECTION = (_DAZU, _WEG, _ICH, _SPIELER)
