"""What people might do next, as lines of a dialogue (see tests/test_dialogues.py)."""

from datetime import UTC, datetime, timedelta

from bot.local_telegram import BOT
from tests.strict_telegram import all_buttons

NAMES = ("Anna", "Bernd", "Clara", "Dieter", "Emil", "Frieda", "Gerd", "Heinz")
GAMES = ("Null", "Grand mit 2", "Kreuz mit 1 verloren", "Herz ohne 3 Hand", "Pik mit 2 Schneider verloren")
RULES = (
    "einsatz 0,25",
    "einsatz 2",
    "einsatz aus",
    "topf an",
    "topf abstand",
    "topf aus",
    "verlustlimit 1 €",
    "beitrag 2",
    "beitrag aus",
    "verlustgeld 0,30",
    "passgeld 0,10",
    "aufrunden 0,50",
    "startgeld 5",
    "preise 60 40",
    "wertung seeger",
    "wertung liste",
    "serie 3",
    "serie aus",
    "saisonwertung schnitt",
    "beste 1",
    "platzpunkte 5 3",
)
# In the commands, {a} to {f} are six different names, {seated} is one of the last opening, and {earlier} a past day.
OPENINGS = (
    "/abend {a} {b} {c}",
    "/abend {a} {b} {c} {d}",
    "/abend {a} {b} Peter (Gast)",
    "/abend {a} {b} {c} / {d} {e} {f}",
    "/turnier {a} {b} {c} / {d} {e} {f} Peter (Gast)",
)
BOOKINGS = ("/s {seated} {game}",) * 6 + ("/s eingepasst",)
ENDINGS = ("/ende", "/ende Abend", "/abend weiter", "/serie")
CORRECTIONS = (
    "/storno",
    "/korrektur 1 {game}",
    "/korrektur 2 {seated} {game}",
    "/korrektur {earlier} 1 {game}",
    "/strafe {seated} 50",
    "/dazu {a}",
    "/weg {seated}",
)
MONEY = (
    "/bezahlt {seated} {euros}",
    "/bezahlt {seated} {euros} an {a}",
    "/bezahlt alle",
    "/geldstrafe {seated} {euros}",
    "/einnahme {euros} Spende",
    "/ausgabe {euros} Karten",
    "/kassenbuch streichen",
    "/umlage {euros} Jahresbeitrag",
    "/bezahlt {seated} erlassen",
    "/bezahlt {seated} 0,20 € erlassen",
    "/ausgabe {euros} Karten, hat {seated} ausgelegt",
    "/kassenbuch gezählt {euros}",
    "/kasse",
    "/kasse gesamt",
    "/kasse {earlier}",
    "/kasse {seated}",
)
PLAYERS = ("/spieler {a} ist {b}", "/spieler Peter ist {a}", "/spieler {a} ist Gast", "/spieler Peter ist Mitglied")
RULE_CHANGES = ("/hausregeln {rule}",)
SEASON = ("/saison abschließen", "/saison abschließen 2026", "/saison")
# Each kind of command, with how often it comes.
COMMANDS = {
    OPENINGS: 2,
    BOOKINGS: 9,
    ENDINGS: 3,
    CORRECTIONS: 4,
    MONEY: 6,
    PLAYERS: 2,
    RULE_CHANGES: 3,
    SEASON: 2,
}
# Each kind of move, with how often it comes.
KINDS_OF_MOVE = {"command": 30, "tap": 7, "edit": 1, "later": 2, "restart": 1}
RULES_AT_THE_START = 6
# How many of the bot's last messages people still tap on.
MESSAGES_IN_SIGHT = 8
DAYS_BETWEEN_EVENINGS = (1, 7, 21)
AMOUNTS = ("0,35 €", "2 €", "12,50 €")
# A file takes long to draw and changes nothing.
LEFT_ALONE = ("PDF", "XLSX", "Verlauf", "Tischplan")


class Moves:
    """Makes up a dialogue line by line, with an eye on what the bot has just said."""

    def __init__(self, pub, dice):
        self.pub = pub
        self.dice = dice
        self.seated = NAMES[:3]
        self.days = []  # those that the clock has left behind

    def beginning(self):
        yield "clock 2026-12-04 19:00"
        yield "admin Anna"
        for rule in self.dice.sample(RULES, RULES_AT_THE_START):
            yield f"Anna: /hausregeln {rule}"
        yield f"Anna: {self._command(OPENINGS)}"

    def next(self):
        if options := self._options_of_open_question():
            # The first option, which mostly carries on, is three times as likely as another.
            return self._tap([*options, options[0], options[0]])
        match self._weighted_choice(KINDS_OF_MOVE):
            case "tap" if self._labels(MESSAGES_IN_SIGHT):
                return self._tap(self._labels(MESSAGES_IN_SIGHT))
            case "edit":
                return f"Anna edits: {self._command(BOOKINGS)}"
            case "later":
                return self._later()
            case "restart":
                return "restart"
            case _:
                templates = self._weighted_choice(COMMANDS)
                return f"Anna: {self._command(templates)}"

    def _weighted_choice(self, weights):
        [choice] = self.dice.choices(list(weights), list(weights.values()))
        return choice

    def _options_of_open_question(self):
        last_answer = self.pub.messages(BOT)[-1]["text"]
        if not last_answer.startswith("❓"):
            return []
        return self._labels(last_messages=1)

    def _labels(self, last_messages):
        labels = []
        for message in self.pub.messages(BOT)[-last_messages:]:
            for button in all_buttons(message):
                is_left_alone = any(word in button["text"] for word in LEFT_ALONE)
                if "callback_data" in button and not is_left_alone:
                    labels.append(button["text"])
        return labels

    def _tap(self, labels):
        return f"Anna taps: {self.dice.choice(labels)}"

    def _later(self):
        today = datetime.fromtimestamp(self.pub.clock, UTC)
        self.days.append(today)
        next_evening = today + timedelta(days=self.dice.choice(DAYS_BETWEEN_EVENINGS))
        return f"clock {next_evening:%Y-%m-%d} 19:00"

    def _command(self, templates):
        template = self.dice.choice(templates)
        names = dict(zip("abcdef", self.dice.sample(NAMES, 6), strict=True))
        if templates is OPENINGS:
            self.seated = [name for letter, name in names.items() if "{" + letter + "}" in template]
        return template.format(
            **names,
            seated=self.dice.choice(self.seated),
            game=self.dice.choice(GAMES),
            rule=self.dice.choice(RULES),
            euros=self.dice.choice(AMOUNTS),
            earlier=self._earlier_day(),
        )

    def _earlier_day(self):
        if not self.days:
            return "heute"
        return f"{self.dice.choice(self.days):%d.%m.%Y}"
