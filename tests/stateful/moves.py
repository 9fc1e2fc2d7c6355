"""What people might do next, as lines of a dialogue (see tests/test_dialogues.py)."""

from datetime import UTC, datetime

from bot.local_telegram import BOT, buttons_of

NAMES = ("Anna", "Bernd", "Clara", "Dieter", "Emil", "Frieda", "Gerd", "Heinz")
GAMES = ("Null", "Grand mit 2", "Kreuz mit 1 verloren", "Herz ohne 3 Hand", "Pik mit 2 Schneider verloren")
RULES = (
    *("einsatz 0,25", "einsatz 2", "einsatz aus", "topf an", "topf abstand", "topf aus", "verlustlimit 1 €"),
    *("beitrag 2", "beitrag aus", "verlustgeld 0,30", "passgeld 0,10", "aufrunden 0,50", "startgeld 5", "preise 60 40"),
    *("wertung seeger", "wertung liste", "serie 3", "serie aus", "saisonwertung schnitt", "beste 1", "platzpunkte 5 3"),
)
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
    *("/storno", "/korrektur 1 {game}", "/korrektur 2 {seated} {game}", "/korrektur {earlier} 1 {game}"),
    *("/strafe {seated} 50", "/dazu {a}", "/weg {seated}"),
)
MONEY = (
    *("/bezahlt {seated} {euros}", "/bezahlt {seated} {euros} an {a}", "/bezahlt alle", "/geldstrafe {seated} {euros}"),
    *("/einnahme {euros} Spende", "/ausgabe {euros} Karten", "/kassenbuch streichen"),
    *("/umlage {euros} Jahresbeitrag", "/bezahlt {seated} erlassen", "/bezahlt {seated} 0,20 € erlassen"),
    *("/ausgabe {euros} Karten, hat {seated} ausgelegt", "/kassenbuch gezählt {euros}"),
    *("/kasse", "/kasse gesamt", "/kasse {earlier}", "/kasse {seated}"),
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
# A file takes long to draw and changes nothing.
LEFT_ALONE = ("PDF", "XLSX", "Verlauf", "Tischplan")
SECONDS_A_DAY = 24 * 3600


class Moves:
    def __init__(self, pub, dice):
        self.pub = pub
        self.dice = dice
        self.seated = NAMES[:3]
        self.days = []

    def beginning(self):
        yield "clock 2026-12-04 19:00"
        yield "admin Anna"
        for rule in self.dice.sample(RULES, 6):
            yield f"Anna: /hausregeln {rule}"
        yield self.command(OPENINGS)

    def next(self):
        is_asked = self.pub.messages(BOT)[-1]["text"].startswith("❓")
        if is_asked and (labels := self.labels(messages=1)):
            return self.tap([*labels, labels[0], labels[0]])
        kind = self.dice.choices(("command", "tap", "edit", "later", "restart"), (30, 7, 1, 2, 1))[0]
        if kind == "tap" and (labels := self.labels(messages=8)):
            return self.tap(labels)
        if kind == "edit":
            return self.command(BOOKINGS).replace("Anna:", "Anna edits:", 1)
        if kind == "later":
            return self.later()
        if kind == "restart":
            return "restart"
        return self.command(self.dice.choices(list(COMMANDS), list(COMMANDS.values()))[0])

    def labels(self, messages):
        buttons = [
            each for message in self.pub.messages(BOT)[-messages:] for row in buttons_of(message) for each in row
        ]
        labels = [each["text"] for each in buttons if "callback_data" in each]
        return [label for label in labels if not any(word in label for word in LEFT_ALONE)]

    def tap(self, labels):
        return f"Anna taps: {self.dice.choice(labels)}"

    def later(self):
        self.days.append(datetime.fromtimestamp(self.pub.clock, UTC))
        then = datetime.fromtimestamp(self.pub.clock + self.dice.choice((1, 7, 21)) * SECONDS_A_DAY, UTC)
        return f"clock {then:%Y-%m-%d} 19:00"

    def command(self, templates):
        template = self.dice.choice(templates)
        names = dict(zip("abcdef", self.dice.sample(NAMES, 6), strict=True))
        if templates is OPENINGS:
            self.seated = [name for key, name in names.items() if f"{{{key}}}" in template]
        text = template.format(
            **names,
            seated=self.dice.choice(self.seated),
            game=self.dice.choice(GAMES),
            rule=self.dice.choice(RULES),
            euros=self.dice.choice(("0,35 €", "2 €", "12,50 €")),
            earlier=f"{self.dice.choice(self.days):%d.%m.%Y}" if self.days else "heute",
        )
        return f"Anna: {text}"
