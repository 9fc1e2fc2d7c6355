"""The forms of /spieler, as its answers show them."""

from handlers.wording.text import lines

HOW_TO_ADD = "Mitglieder eintragen, auch ohne Spiel: `/spieler dazu Anna, Bernd`"
USAGE = lines(
    HOW_TO_ADD,
    "Umbenennen: `/spieler Kalle heißt Karl`",
    "Spitzname: `/spieler Karl heißt auch Kalle`",
    "Zusammenlegen: `/spieler Kalle ist Karl`",
    "Gast oder Mitglied: `/spieler Kalle ist Gast`",
    "Ruhestand: `/spieler Kalle hört auf`",
)
