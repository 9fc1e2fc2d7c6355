"""The keypad's keys. Each screen depends only on the table and its rules, so no key moves while a game is tapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handlers.core import in_rows
from handlers.core.actions import Slot
from handlers.core.outgoing import Colour
from handlers.lists.keypad_draft import ERASE_DIGIT, Finish, Screen
from handlers.wording.sheets import Names
from skat.bidding import bids
from skat.cards import ALL_AUGEN, Trump, can_be_augen
from skat.games import EVEN_RAMSCH, MOST_PUSHES
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.table import playing
from skat.value import most_spitzen


class Key(NamedTuple):
    label: str
    slot: Slot
    value: str = ""
    colour: Colour | None = None


Rows = list[list[Key]]
_SUITS = {Trump.KREUZ: "♣", Trump.PIK: "♠", Trump.HERZ: "♥", Trump.KARO: "♦"}
_BACK, _RESET = Key("‹ Zurück", Slot.SCREEN, Screen.MAIN), Key("✕", Slot.RESET)
_WON, _LOST = (
    Key("Gewonnen", Slot.RESULT, Finish.WON, Colour.GREEN),
    Key("Verloren", Slot.RESULT, Finish.LOST, Colour.RED),
)
_ENTER = Key("Eintragen", Slot.RESULT, Finish.BY_AUGEN, Colour.GREEN)
_COMMON_BIDS = 16
_HIGH_RAMSCH = 81


def _word(slot: Slot, word: str) -> Key:
    return Key(word[0].upper() + word[1:], slot, word)


def _spitzen(sizes: range) -> Rows:
    return [[Key(words := f"{side} {size}", Slot.SPITZEN, words) for size in sizes] for side in ("mit", "ohne")]


def _bids(values: Sequence[int]) -> list[Key]:
    return [Key(str(bid), Slot.BID, f"gereizt {bid}") for bid in values]


def _digits(last_row: list[Key]) -> Rows:
    keys = [Key(digit, Slot.DIGIT, digit) for digit in "1234567890"]
    return [keys[:5], [*keys[5:], Key("⌫", Slot.DIGIT, ERASE_DIGIT)], last_row]


@dataclass(frozen=True)
class Screens:
    sheet: Scoresheet
    names: Names

    def keys(self, screen: Screen) -> Rows:
        match screen:
            case Screen.MAIN:
                rows = self._main()
            case Screen.MORE:
                rows = self._more()
            case Screen.RARE:
                higher = in_rows(_bids(bids(self.sheet.rules)[_COMMON_BIDS:]), 8)
                rows = [
                    *_spitzen(range(9, most_spitzen(Trump.KARO, self.sheet.rules) + 1)),
                    *higher,
                    [_WON, _LOST, _BACK],
                ]
            case Screen.AUGEN:
                rows = _digits([_ENTER, _BACK])
            case Screen.POINTS:
                plus = Key("Plus eintragen", Slot.RESULT, Finish.PLUS, Colour.GREEN)
                minus = Key("Minus eintragen", Slot.RESULT, Finish.MINUS, Colour.RED)
                rows = [*self._players(self.sheet.table.seats), *_digits([plus, minus]), [_BACK]]
            case Screen.RAMSCH | Screen.HIGH_RAMSCH:
                rows = self._ramsch(screen)
        return [row for row in rows if row]

    def offer(self, slot: Slot, value: str) -> bool:
        """On any screen, since a tap may come before the screen has changed."""
        return any(key[1:3] == (slot, value) for screen in Screen for row in self.keys(screen) for key in row)

    def _players(self, players: Sequence[PlayerId]) -> Rows:
        keys = [Key(self.names[player], Slot.PLAYER, str(player)) for player in players]
        return in_rows(keys, 3 if len(keys) > 4 else 4)

    def _main(self) -> Rows:
        rules = self.sheet.rules
        ramsch = [Key("Ramsch", Slot.SCREEN, Screen.RAMSCH)] if rules.ramsch else []
        return [
            *self._players(self.sheet.table.seats),
            [Key(f"{symbol} {trump}", Slot.GAME, trump) for trump, symbol in _SUITS.items()],
            [_word(Slot.GAME, "Grand"), _word(Slot.GAME, "Null"), *ramsch, _word(Slot.RESULT, Finish.PASSED)],
            *_spitzen(range(1, 5)),
            [
                _word(Slot.HAND, "Hand"),
                _word(Slot.MARGIN, "Schneider"),
                *self._kontra(),
                Key("Mehr …", Slot.SCREEN, Screen.MORE),
            ],
            [_WON, _LOST, _word(Slot.RESULT, Finish.SPLIT), _RESET],
        ]

    def _more(self) -> Rows:
        rules = self.sheet.rules
        revolution = [_word(Slot.GAME, "Revolution")] if rules.revolution else []
        spitze = [Key("Spitze", Slot.SPITZE, "mit Spitze")] if rules.spitze else []
        calls = [_word(Slot.CALL, call) for call in ("Re", "Supra", "Hirsch")] if rules.kontra else []
        others = {"Augen …": Screen.AUGEN, "Punkte …": Screen.POINTS, "Höher …": Screen.RARE}
        return [
            *_spitzen(range(5, min(8, most_spitzen(Trump.KARO, rules)) + 1)),
            [_word(Slot.MARGIN, "Schwarz"), _word(Slot.LEVEL, "ouvert"), *revolution, *spitze],
            [_word(Slot.LEVEL, "Schneider angesagt"), _word(Slot.LEVEL, "Schwarz angesagt")],
            [*calls, *self._bock()],
            *in_rows([Key("Reiz:", Slot.BID), *_bids(bids(rules)[1:_COMMON_BIDS])], 8),
            [Key(label, Slot.SCREEN, screen) for label, screen in others.items()],
            [_WON, _LOST, _BACK],
        ]

    def _kontra(self) -> list[Key]:
        return [_word(Slot.CALL, "Kontra")] if self.sheet.rules.kontra else []

    def _bock(self) -> list[Key]:
        return [_word(Slot.BOCK, "Bock")] if self.sheet.rules.bock else []

    def _ramsch(self, screen: Screen) -> Rows:
        rules, table = self.sheet.rules, self.sheet.table
        active = [player for player in table.seats if player in playing(table.seats, table.dealer)]
        if screen is Screen.RAMSCH:
            augen, other = range(EVEN_RAMSCH + 1, _HIGH_RAMSCH), Key("Über 80 …", Slot.SCREEN, Screen.HIGH_RAMSCH)
        else:
            augen, other = range(_HIGH_RAMSCH, ALL_AUGEN + 1), Key("Bis 80 …", Slot.SCREEN, Screen.RAMSCH)
        numbers = [Key(str(n), Slot.AUGEN, f"{n} Augen") for n in augen if can_be_augen(n)]
        pushes = [Key(f"{n}× geschoben", Slot.PUSHES, f"{n}x geschoben") for n in range(1, MOST_PUSHES + 1)]
        jungfrau = [_word(Slot.JUNGFRAU, "Jungfrau")] if rules.jungfrau else []
        passed = [Key("Ohne Ramsch", Slot.RESULT, Finish.NO_RAMSCH)] if rules.ramsch_when_passed else []
        return [
            *self._players(active),
            *([] if rules.ramsch_winner else in_rows(numbers, 8)),
            [*jungfrau, *self._kontra(), *self._bock(), *([] if rules.ramsch_winner else [other])],
            pushes if rules.schieben else [],
            [Key(f"auch {self.names[player]}", Slot.TIED, str(player)) for player in active],
            [_word(Slot.RESULT, Finish.DURCHMARSCH), Key("Alle 40", Slot.RESULT, Finish.EVEN_RAMSCH), *passed],
            [_WON if rules.ramsch_winner else _ENTER, _BACK],
        ]
