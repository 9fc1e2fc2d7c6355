"""Rulings for the questions that stop a table. docs/rules.md says what each rests on."""

from typing import NamedTuple

_ENDS_THE_GAME = (
    "Das beendet das Spiel. Wer den Fehler gemacht hat, hat mit seiner Partei verloren, und zwar einfach,"
    " ohne Schneider oder Schwarz. War das Spiel schon vorher entschieden, bleibt es dabei, mit den bis dahin"
    " eingebrachten Augen."
)


class Dispute(NamedTuple):
    title: str
    keywords: str
    ruling: str


DISPUTES = (
    Dispute("Falsch bedient", "verleugnen verleugnet bedienfehler", _ENDS_THE_GAME),
    Dispute(
        "Falsch ausgespielt",
        "vorgeworfen vorwerfen",
        f"{_ENDS_THE_GAME} Eine Karte, die ganz auf dem Tisch liegt, ist gespielt.",
    ),
    Dispute(
        "Karte zurücknehmen",
        "zurücknehmen",
        "Eine Karte, die ganz auf dem Tisch liegt, ist gespielt. Du darfst sie nicht zurücknehmen, auch wenn du dich"
        " vergriffen hast.",
    ),
    Dispute(
        "Falsch gedrückt",
        "verdrückt verdrücken",
        "Liegen nach der Ansage nicht genau zwei Karten im Skat, hat der Alleinspieler sein Spiel einfach verloren.",
    ),
    Dispute(
        "Vergeben",
        "vergibt kartenzahl",
        "Fällt vor dem Ende des Reizens auf, dass die Karten ungleich verteilt sind, gibt derselbe Geber noch einmal."
        " Danach nur, wenn beide Parteien die falsche Zahl haben; sonst hat die Partei mit der falschen Zahl verloren."
        " Zähl also deine Karten, bevor du reizt.",
    ),
    Dispute(
        "Karte aufgedeckt",
        "aufgeworfen",
        "Wird beim Geben eine Karte aufgedeckt, muss noch einmal gegeben werden.",
    ),
    Dispute(
        "Mischen und Abheben",
        "mischen gemischt abheben abgehoben",
        "Nach dem Mischen muss abgehoben werden, und zwar so, dass mindestens vier Karten abgehoben werden und vier"
        " liegen bleiben. Fehlt der Abheber kurz, darf sein rechter Nachbar einspringen. Gegeben wird drei, Skat, vier,"
        " drei. Wer am Mischen, Abheben oder Verteilen etwas auszusetzen hat, muss es sagen, bevor er seine Karten"
        " aufnimmt.",
    ),
    Dispute(
        "Letzter Stich",
        "nachzählen",
        "Den letzten Stich darfst du dir noch einmal zeigen lassen, solange du zum nächsten keine Karte gespielt hast."
        " Ältere Stiche anzusehen oder nachzuzählen ist ein Verstoß: Ein noch offenes Spiel ist damit verloren.",
    ),
    Dispute(
        "Skat angesehen",
        "",
        "Wer vor dem Ende des Reizens in den Skat sieht, darf nicht mehr mitreizen. Die anderen sind an ihre Gebote"
        " nicht mehr gebunden; wer schon ohne Gebot gepasst hatte, bleibt aber draußen. Wer ihn während des Spiels"
        " ansieht, hat ein noch offenes Spiel für seine Partei verloren.",
    ),
    Dispute(
        "Aufgeben",
        "aufgegeben aufgabe schenken geschenkt hinwerfen hingeworfen abkürzen",
        "Der Alleinspieler kann allein aufgeben, solange er noch mindestens neun Karten hat, später nur, wenn ein"
        " Gegner zustimmt; das Spiel ist dann verloren. Die Gegner können nur gemeinsam aufgeben. Wer seine Karten"
        " offen hinwirft, beendet das Spiel, und seine Partei behält nur die Augen, die sie bis dahin hat.",
    ),
)
