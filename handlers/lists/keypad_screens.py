"""The keypad's keys. Each screen depends only on the table and its rules, so no key moves while a game is tapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handlers.core import in_rows
from handlers.core.actions import Slot
from handlers.core.outgoing import Colour
from handlers.lists.keypad_draft import ERASE_DIGIT, Finish, Screen
from handlers.wording.list_words import Names
from skat.bidding import bids
from skat.cards import ALL_AUGEN, Trump
from skat.games import MOST_PUSHES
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
_MORE = Key("Mehr …", Slot.SCREEN, Screen.MORE)
_TO_BIDS = Key("Reiz …", Slot.SCREEN, Screen.BIDS)
_TO_AUGEN = Key("Augen …", Slot.SCREEN, Screen.AUGEN)
_ERASE = Key("⌫", Slot.DIGIT, ERASE_DIGIT)
_BID_PAGES = (Screen.BIDS, Screen.HIGH_BIDS, Screen.HIGHEST_BIDS)
_BIDS_PER_PAGE = 30
_NUMBERS_PER_ROW = 6
_FIRST_RARE_SPITZE = 9


def _word(slot: Slot, word: str) -> Key:
    return Key(word[0].upper() + word[1:], slot, word)


def _spitzen(sizes: range) -> Rows:
    return [[Key(words := f"{side} {size}", Slot.SPITZEN, words) for size in sizes] for side in ("mit", "ohne")]


def _digits() -> Rows:
    return in_rows([Key(digit, Slot.DIGIT, digit) for digit in "1234567890"], 5)


def _digits_with_eraser() -> Rows:
    upper, lower = _digits()
    return [upper, [*lower, _ERASE]]


def _ramsch_augen() -> Rows:
    """With the keys for a hundred and more, no number takes more than two taps."""
    hundreds = [Key(f"{start}…", Slot.DIGIT, start) for start in ("10", "11")]
    return [*_digits(), [*hundreds, Key(str(ALL_AUGEN), Slot.DIGIT, str(ALL_AUGEN)), _ERASE]]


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
                rows = [*_spitzen(self._rare_spitzen()), [_WON, _LOST, _BACK]]
            case Screen.BIDS | Screen.HIGH_BIDS | Screen.HIGHEST_BIDS:
                rows = self._bids(_BID_PAGES.index(screen))
            case Screen.AUGEN:
                rows = [*_digits_with_eraser(), [_ENTER, _BACK]]
            case Screen.POINTS:
                plus = Key("Plus eintragen", Slot.RESULT, Finish.PLUS, Colour.GREEN)
                minus = Key("Minus eintragen", Slot.RESULT, Finish.MINUS, Colour.RED)
                rows = [self._players(self.sheet.table.seats), *_digits_with_eraser(), [plus, minus], [_BACK]]
            case Screen.RAMSCH | Screen.HIGH_RAMSCH:
                rows = self._ramsch()
            case Screen.TIED_RAMSCH:
                rows = self._tied_ramsch()
        return [row for row in rows if row]

    def offer(self, slot: Slot, value: str) -> bool:
        """On any screen, since a tap may come before the screen has changed."""
        return any(key[1:3] == (slot, value) for screen in Screen for row in self.keys(screen) for key in row)

    def _players(self, players: Sequence[PlayerId]) -> list[Key]:
        return [Key(self.names[player], Slot.PLAYER, str(player)) for player in players]

    def _main(self) -> Rows:
        rules = self.sheet.rules
        ramsch = [Key("Ramsch", Slot.SCREEN, Screen.RAMSCH)] if rules.ramsch else []
        mit, ohne = _spitzen(range(1, 5))
        return [
            self._players(self.sheet.table.seats),
            [Key(f"{symbol} {trump}", Slot.GAME, trump) for trump, symbol in _SUITS.items()],
            [_word(Slot.GAME, "Grand"), _word(Slot.GAME, "Null"), *ramsch, _word(Slot.RESULT, Finish.PASSED)],
            [*mit, _TO_BIDS],
            [*ohne, _MORE],
            [_word(Slot.HAND, "Hand"), _word(Slot.MARGIN, "Schneider"), *self._kontra()],
            [_WON, _LOST, _word(Slot.RESULT, Finish.SPLIT), _RESET],
        ]

    def _more(self) -> Rows:
        rules = self.sheet.rules
        revolution = [_word(Slot.GAME, "Revolution")] if rules.revolution else []
        spitze = [Key("Spitze", Slot.SPITZE, "mit Spitze")] if rules.spitze else []
        calls = [_word(Slot.CALL, call) for call in ("Re", "Supra", "Hirsch")] if rules.kontra else []
        higher = [Key("Höher …", Slot.SCREEN, Screen.RARE)] if self._rare_spitzen() else []
        return [
            *_spitzen(range(5, min(_FIRST_RARE_SPITZE, most_spitzen(Trump.KARO, rules) + 1))),
            [_word(Slot.MARGIN, "Schwarz"), _word(Slot.LEVEL, "ouvert"), *revolution, *spitze],
            [_word(Slot.LEVEL, "Schneider angesagt"), _word(Slot.LEVEL, "Schwarz angesagt")],
            [*calls, *self._bock()],
            [_TO_BIDS, _TO_AUGEN, Key("Punkte …", Slot.SCREEN, Screen.POINTS), *higher],
            [_WON, _LOST, _BACK],
        ]

    def _rare_spitzen(self) -> range:
        return range(_FIRST_RARE_SPITZE, most_spitzen(Trump.KARO, self.sheet.rules) + 1)

    def _bids(self, page: int) -> Rows:
        # The lowest bid has no key, since every game reaches it.
        keys = [Key(str(bid), Slot.BID, f"gereizt {bid}") for bid in bids(self.sheet.rules)[1:]]
        start = page * _BIDS_PER_PAGE
        end = start + _BIDS_PER_PAGE
        lower = [Key("Tiefer …", Slot.SCREEN, _BID_PAGES[page - 1])] if page else []
        higher = [Key("Höher …", Slot.SCREEN, _BID_PAGES[page + 1])] if keys[end:] else []
        return [
            *in_rows(keys[start:end], _NUMBERS_PER_ROW),
            [*lower, *higher, _TO_AUGEN, _MORE],
            [_WON, _LOST, _BACK],
        ]

    def _kontra(self) -> list[Key]:
        return [_word(Slot.CALL, "Kontra")] if self.sheet.rules.kontra else []

    def _bock(self) -> list[Key]:
        return [_word(Slot.BOCK, "Bock")] if self.sheet.rules.bock else []

    def _active(self) -> list[PlayerId]:
        table = self.sheet.table
        return [player for player in table.seats if player in playing(table.seats, table.dealer)]

    def _ramsch(self) -> Rows:
        rules = self.sheet.rules
        pushes = [Key(f"{n}× geschoben", Slot.PUSHES, f"{n}x geschoben") for n in range(1, MOST_PUSHES + 1)]
        jungfrau = [_word(Slot.JUNGFRAU, "Jungfrau")] if rules.jungfrau else []
        passed = [Key("Ohne Ramsch", Slot.RESULT, Finish.NO_RAMSCH)] if rules.ramsch_when_passed else []
        return [
            self._players(self._active()),
            *([] if rules.ramsch_winner else _ramsch_augen()),
            [*jungfrau, *self._kontra(), *self._bock()],
            pushes if rules.schieben else [],
            [_word(Slot.RESULT, Finish.DURCHMARSCH), Key("Gleichstand …", Slot.SCREEN, Screen.TIED_RAMSCH), *passed],
            [_WON if rules.ramsch_winner else _ENTER, _BACK],
        ]

    def _tied_ramsch(self) -> Rows:
        rules = self.sheet.rules
        return [
            self._players(self._active()),
            [Key(f"auch {self.names[player]}", Slot.TIED, str(player)) for player in self._active()],
            *([] if rules.ramsch_winner else _ramsch_augen()),
            [Key("Alle 40", Slot.RESULT, Finish.EVEN_RAMSCH)],
            [_WON if rules.ramsch_winner else _ENTER, _BACK._replace(value=Screen.RAMSCH)],
        ]
