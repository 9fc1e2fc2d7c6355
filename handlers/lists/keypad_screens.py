"""What the keypad shows. A draft collects words, and the finished draft is a line as people would type it."""

from dataclasses import dataclass

from handlers.core import in_rows
from handlers.wording.sheets import Names
from skat.bidding import bids, null_games
from skat.cards import ALL_AUGEN, Trump
from skat.games import MOST_POINTS, MOST_PUSHES, Call
from skat.notation.writing import game_name
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.table import playing

Draft = dict[str, str]
# A label, and the change that it makes: "field=value", several joined by ";". An empty value clears the field.
Key = tuple[str, str]
Rows = list[list[Key]]
BOOK = "!"
_RESET = "reset"
_SYMBOLS = {Trump.KREUZ: "♣", Trump.PIK: "♠", Trump.HERZ: "♥", Trump.KARO: "♦"}
_WORD_ORDER = ("game", "spitzen", "level", "margin", "augen", "jungfrau", "pushes", "bid", "call", "bock", "result")
_BACK = ("‹ Zurück", "screen=")


@dataclass(frozen=True)
class Screens:
    sheet: Scoresheet
    names: Names
    draft: Draft
    owner: str = ""

    def keys(self) -> Rows:
        rows = [row for row in self._screen() if row]
        if not self.draft:
            return rows
        begun = self._words("{}") if "who" in self.draft else f"{self.owner}: {self._words('{}')}"
        return [[(f"✕ {begun}".rstrip(": "), _RESET)], *rows]

    def offers(self, change: str) -> bool:
        return any(change == offered for row in self.keys() for _, offered in row)

    def after(self, change: str) -> Draft:
        if change == _RESET:
            return {}
        changes = dict(part.split("=") for part in change.removesuffix(BOOK).split(";") if part)
        return {field: value for field, value in (self.draft | changes).items() if value}

    def line(self) -> str:
        return self._words("@{}")

    def _words(self, name_form: str) -> str:
        draft = self.draft
        names = [name_form.format(self.names.get(int(draft[field]), "")) for field in ("who", "tie") if field in draft]
        forms = {"augen": "{} Augen", "bid": "gereizt {}", "pushes": "{}x geschoben"}
        words = [forms.get(field, "{}").format(draft[field]) for field in _WORD_ORDER if field in draft]
        if draft.get("game") == "Punkte":
            words = [draft.get("sign", "") + draft.get("points", "")]
        if draft.get("game") == "eingepasst" or draft.get("result") == "40 40 40":
            return "eingepasst" if draft["game"] == "eingepasst" else "Ramsch 40 40 40"
        return " ".join([*names, *words]).strip()

    def _screen(self) -> Rows:
        game, screen = self.draft.get("game"), self.draft.get("screen")
        if game is None:
            return self._games()
        if screen == "bid":
            return [*in_rows([(str(bid), f"bid={bid};screen=") for bid in bids(self.sheet.rules)], 8), [_BACK]]
        if game == "Punkte":
            signs = [("Plus eintragen", f"sign=+{BOOK}"), ("Minus eintragen", f"sign=-{BOOK}")]
            return [*self._digits("points", MOST_POINTS), signs if "points" in self.draft else []]
        if game == "Ramsch":
            return self._ramsch()
        if screen == "augen":
            book = [("Eintragen", BOOK)] if "augen" in self.draft else []
            return [*self._digits("augen", ALL_AUGEN), [("‹ Zurück", "screen=;augen="), *book]]
        if game not in list(Trump):
            return self._null()
        return self._result() if "spitzen" in self.draft else self._spitzen(Trump(game))

    def _games(self) -> Rows:
        rules, table = self.sheet.rules, self.sheet.table
        suits = [(f"{symbol} {trump}", f"game={trump}") for trump, symbol in _SYMBOLS.items()]
        others = [("Grand", "game=Grand"), ("Null", "game=Null")] + (
            [("Ramsch", "game=Ramsch")] if rules.ramsch else []
        )
        if "who" in self.draft:
            return [suits, [*others, ("Punkte", "game=Punkte")]]
        active = playing(table.seats, table.dealer)
        order = sorted(table.seats, key=lambda player: player not in active)
        players = [(self.names[player], f"who={player}") for player in order]
        return [
            suits,
            [*others, ("Eingepasst", f"game=eingepasst{BOOK}")],
            *in_rows(players, 3 if len(players) != 4 else 4),
        ]

    def _spitzen(self, trump: Trump) -> Rows:
        more = self.draft.get("screen") == "more"
        sizes = range(5, trump.most_spitzen + 1) if more else range(1, 5)
        rows = [
            row
            for side in ("mit", "ohne")
            for row in in_rows([(f"{side} {size}", f"spitzen={side} {size};screen=") for size in sizes], 4)
        ]
        if more:
            return [*rows, [_BACK]]
        return [*rows, [("‹ Zurück", "game="), *([] if trump is Trump.GRAND else [("5 und mehr", "screen=more")])]]

    def _toggle(self, field: str, value: str, label: str = "") -> Key:
        """The key names the state it leads to, so that a double tap does no harm."""
        is_on = self.draft.get(field) == value
        return (f"✓ {label or value}" if is_on else label or value, f"{field}={'' if is_on else value}")

    def _outcome(self) -> list[Key]:
        return [("Gewonnen", f"result=gewonnen{BOOK}"), ("Verloren", f"result=verloren{BOOK}")]

    def _doublings(self, every_call: bool) -> list[Key]:
        calls = [call.name.capitalize() for call in Call if call][: None if every_call else 1]
        keys = [self._toggle("call", call) for call in calls] if self.sheet.rules.kontra else []
        return [*keys, self._toggle("bock", "Bock")] if self.sheet.rules.bock and every_call else keys

    def _result(self) -> Rows:
        """The keys that book come last, where a double tap on the Spitzen cannot land."""
        common = [self._toggle("margin", "Schneider"), self._toggle("level", "Hand")]
        figures = [("Gereizt …", "screen=bid"), ("Augen …", "screen=augen")]
        if self.draft.get("screen") != "more":
            return [common + self._doublings(False), [*figures, ("Mehr …", "screen=more")], self._outcome()]
        return [
            [*common, self._toggle("margin", "Schwarz"), self._toggle("level", "ouvert", "Ouvert")],
            [self._toggle("level", "Schneider angesagt"), self._toggle("level", "Schwarz angesagt")],
            self._doublings(True),
            [("‹ Spitzen", "spitzen=;screen="), *figures],
            self._outcome(),
        ]

    def _null(self) -> Rows:
        names = map(game_name, null_games(self.sheet.rules))
        kinds = [(f"✓ {name}" if self.draft["game"] == name else name, f"game={name}") for name in names]
        return [*in_rows(kinds, 2), self._doublings(True), [("Gereizt …", "screen=bid")], self._outcome()]

    def _ramsch(self) -> Rows:
        rules, table, draft = self.sheet.rules, self.sheet.table, self.draft
        active = playing(table.seats, table.dealer)
        if "who" not in draft:
            return [
                [(self.names[player], f"who={player}") for player in active],
                [("Alle 40", f"result=40 40 40{BOOK}")],
            ]
        pushes = [self._toggle("pushes", str(n), f"{n}× geschoben") for n in range(1, MOST_PUSHES + 1)]
        others = [player for player in active if str(player) != draft["who"]]
        ties = [self._toggle("tie", str(player), f"auch {self.names[player]}") for player in others]
        book = ("Eintragen", BOOK) if "augen" in draft else ("Durchmarsch", f"result=Durchmarsch;jungfrau=;tie={BOOK}")
        return [
            *self._digits("augen", ALL_AUGEN),
            pushes if rules.schieben else [],
            [self._toggle(name, name.capitalize()) for name in ("jungfrau", "bock") if getattr(rules, name)],
            ties,
            [book],
        ]

    def _digits(self, field: str, most: int) -> Rows:
        typed = self.draft.get(field, "")
        longer = {digit: int(typed + digit) for digit in "1234567890"}
        keys = [(digit, f"{field}={number if number <= most else typed}") for digit, number in longer.items()]
        return [keys[:5], [*keys[5:], ("⌫", f"{field}={typed[:-1]}")]]
