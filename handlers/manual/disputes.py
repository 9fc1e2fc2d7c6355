"""Rulings for the questions that stop a table. docs/rules.md says what each rests on."""

import re
from typing import NamedTuple

from skat.notation.text import folded

_ENDS_THE_GAME = (
    "Das beendet das Spiel. Wer den Fehler gemacht hat, hat mit seiner Partei verloren, und zwar einfach,"
    " ohne Schneider oder Schwarz. War das Spiel schon vorher entschieden, bleibt es dabei, mit den bis dahin"
    " eingebrachten Augen."
)


class Dispute(NamedTuple):
    title: str
    asked_as: str  # a pattern for folded text
    ruling: str


DISPUTES = (
    Dispute(
        "Falsch bedient", r"(falsch|nicht)\w* bedien|bedien\w* (nicht|vergessen)|verleugn|bedienfehler", _ENDS_THE_GAME
    ),
    Dispute(
        "Falsch ausgespielt",
        r"(falsch|unberechtigt)\w* (aus|raus|an)|nicht (dran|an der reihe)|ausser der reihe|vorgeworfen|vorwerfen",
        f"{_ENDS_THE_GAME} Eine Karte, die ganz auf dem Tisch liegt, ist gespielt.",
    ),
    Dispute(
        "Falsch gedrückt",
        r"verdrueck|(falsch|nicht|vergessen|zu viel|zu wenig|\bdrei|\beine|\b[13])\w* (\w+ )?(ge)?drueck"
        r"|drueck\w* vergessen",
        "Liegen nach der Ansage nicht genau zwei Karten im Skat, hat der Alleinspieler sein Spiel einfach verloren.",
    ),
    Dispute(
        "Vergeben",
        r"vergeben|vergibt|(falsch|neu) (ge)?geben|zu (viele?|wenige?) karten|karte zu (viel|wenig)|kartenzahl",
        "Fällt vor dem Ende des Reizens auf, dass die Karten ungleich verteilt sind, gibt derselbe Geber noch einmal."
        " Danach nur, wenn beide Parteien die falsche Zahl haben; sonst hat die Partei mit der falschen Zahl verloren."
        " Zähl also deine Karten, bevor du reizt.",
    ),
    Dispute(
        "Letzter Stich",
        r"letzte\w* stich|stiche? (an|ein|nach)(ge)?(seh|schau|guck|zaehl)|nachzaehlen",
        "Den letzten Stich darfst du dir noch einmal zeigen lassen, solange du zum nächsten keine Karte gespielt hast."
        " Ältere Stiche anzusehen oder nachzuzählen ist ein Verstoß: Ein noch offenes Spiel ist damit verloren.",
    ),
    Dispute(
        "Skat angesehen",
        r"skat (\w+ ){0,2}(an|ein)?(ge)?(seh|schau|guck)|skat (zu frueh|aufgedeckt)|in den skat",
        "Wer vor dem Ende des Reizens in den Skat sieht, darf nicht mehr mitreizen. Die anderen sind an ihre Gebote"
        " nicht mehr gebunden; wer schon ohne Gebot gepasst hatte, bleibt aber draußen. Wer ihn während des Spiels"
        " ansieht, hat ein noch offenes Spiel für seine Partei verloren.",
    ),
    Dispute(
        "Aufgeben",
        r"aufgeben|aufgegeben|aufgabe|gibt auf|schenk|hin(ge)?w[eo]rf|abkuerz|karten (zeig|aufleg)",
        "Der Alleinspieler kann allein aufgeben, solange er noch mindestens neun Karten hat, später nur, wenn ein"
        " Gegner zustimmt; das Spiel ist dann verloren. Die Gegner können nur gemeinsam aufgeben. Wer seine Karten"
        " offen hinwirft, beendet das Spiel, und seine Partei behält nur die Augen, die sie bis dahin hat.",
    ),
)


def dispute_in(text: str) -> Dispute | None:
    return next((each for each in DISPUTES if re.search(each.asked_as, folded(text[:200]))), None)
