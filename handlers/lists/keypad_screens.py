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
_BACK = Key("‹ Zurück", Slot.SCREEN, Screen.MAIN)
_RESET = Key("✕", Slot.RESET)
_WON = Key("Gewonnen", Slot.RESULT, Finish.WON, Colour.GREEN)
_LOST = Key("Verloren", Slot.RESULT, Finish.LOST, Colour.RED)
_ENTER = Key("Eintragen", Slot.RESULT, Finish.BY_AUGEN, Colour.GREEN)
_MORE = Key("Mehr …", Slot.SCREEN, Screen.MORE)
_TO_BIDS = Key("Reiz …", Slot.SCREEN, Screen.BIDS)
_TO_AUGEN = Key("Augen …", Slot.SCREEN, Screen.AUGEN)
_ERASE = Key("⌫", Slot.DIGIT, ERASE_DIGIT)
_BID_PAGES = (Screen.BIDS, Screen.HIGH_BIDS, Screen.HIGHEST_BIDS)
_BIDS_PER_PAGE = 30
_BIDS_PER_ROW = 6
_DIGITS_PER_ROW = 5
# The main screen has the fewest Spitzen, "Mehr …" the next, and "Höher …" the rare ones.
_FIRST_SPITZE_UNDER_MORE = 5
_FIRST_RARE_SPITZE = 9


def _word_key(slot: Slot, word: str) -> Key:
    """Returns a key whose label is its value, with a capital."""
    return Key(word[0].upper() + word[1:], slot, word)


def _spitzen(sizes: range) -> Rows:
    """Returns a row of "mit" keys and a row of "ohne" keys."""
    rows = []
    for side in ("mit", "ohne"):
        labels = [f"{side} {size}" for size in sizes]
        rows.append([Key(label, Slot.SPITZEN, label) for label in labels])
    return rows


def _digits() -> Rows:
    return in_rows([Key(digit, Slot.DIGIT, digit) for digit in "1234567890"], _DIGITS_PER_ROW)


def _digits_with_eraser() -> Rows:
    upper, lower = _digits()
    return [upper, [*lower, _ERASE]]


def _ramsch_augen() -> Rows:
    """With the keys for a hundred and more, no number takes more than two taps."""
    hundreds = [Key(f"{start}…", Slot.DIGIT, start) for start in ("10", "11")]
    all_augen = Key(str(ALL_AUGEN), Slot.DIGIT, str(ALL_AUGEN))
    return [*_digits(), [*hundreds, all_augen, _ERASE]]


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
                rows = self._points()
            case Screen.RAMSCH | Screen.HIGH_RAMSCH:
                rows = self._ramsch()
            case Screen.TIED_RAMSCH:
                rows = self._tied_ramsch()
        return [row for row in rows if row]

    def has_key(self, slot: Slot, value: str) -> bool:
        """Whether any screen has that key. A tap may arrive before the message shows the next screen."""
        for screen in Screen:
            for row in self.keys(screen):
                if any(key.slot == slot and key.value == value for key in row):
                    return True
        return False

    def _players(self, players: Sequence[PlayerId]) -> list[Key]:
        return [Key(self.names[player], Slot.PLAYER, str(player)) for player in players]

    def _main(self) -> Rows:
        rules = self.sheet.rules
        ramsch = [Key("Ramsch", Slot.SCREEN, Screen.RAMSCH)] if rules.ramsch else []
        passed = _word_key(Slot.RESULT, Finish.PASSED)
        mit, ohne = _spitzen(range(1, _FIRST_SPITZE_UNDER_MORE))
        return [
            self._players(self.sheet.table.seats),
            [Key(f"{symbol} {trump}", Slot.GAME, trump) for trump, symbol in _SUITS.items()],
            [_word_key(Slot.GAME, "Grand"), _word_key(Slot.GAME, "Null"), *ramsch, passed],
            [*mit, _TO_BIDS],
            [*ohne, _MORE],
            [_word_key(Slot.HAND, "Hand"), _word_key(Slot.MARGIN, "Schneider"), *self._kontra()],
            [_WON, _LOST, _word_key(Slot.RESULT, Finish.SPLIT), _RESET],
        ]

    def _more(self) -> Rows:
        rules = self.sheet.rules
        revolution = [_word_key(Slot.GAME, "Revolution")] if rules.revolution else []
        spitze = [Key("Spitze", Slot.SPITZE, "mit Spitze")] if rules.spitze else []
        calls = [_word_key(Slot.CALL, call) for call in ("Re", "Supra", "Hirsch")] if rules.kontra else []
        higher = [Key("Höher …", Slot.SCREEN, Screen.RARE)] if self._rare_spitzen() else []
        highest_spitze = min(_FIRST_RARE_SPITZE - 1, most_spitzen(Trump.KARO, rules))
        return [
            *_spitzen(range(_FIRST_SPITZE_UNDER_MORE, highest_spitze + 1)),
            [_word_key(Slot.MARGIN, "Schwarz"), _word_key(Slot.LEVEL, "ouvert"), *revolution, *spitze],
            [_word_key(Slot.LEVEL, "Schneider angesagt"), _word_key(Slot.LEVEL, "Schwarz angesagt")],
            [*calls, *self._bock()],
            [_TO_BIDS, _TO_AUGEN, Key("Punkte …", Slot.SCREEN, Screen.POINTS), *higher],
            [_WON, _LOST, _BACK],
        ]

    def _points(self) -> Rows:
        plus = Key("Plus eintragen", Slot.RESULT, Finish.PLUS, Colour.GREEN)
        minus = Key("Minus eintragen", Slot.RESULT, Finish.MINUS, Colour.RED)
        return [self._players(self.sheet.table.seats), *_digits_with_eraser(), [plus, minus], [_BACK]]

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
            *in_rows(keys[start:end], _BIDS_PER_ROW),
            [*lower, *higher, _TO_AUGEN, _MORE],
            [_WON, _LOST, _BACK],
        ]

    def _kontra(self) -> list[Key]:
        return [_word_key(Slot.CALL, "Kontra")] if self.sheet.rules.kontra else []

    def _bock(self) -> list[Key]:
        return [_word_key(Slot.BOCK, "Bock")] if self.sheet.rules.bock else []

    def _playing(self) -> list[PlayerId]:
        """Returns those who get cards in this deal, in the order of their seats."""
        table = self.sheet.table
        with_cards = playing(table.seats, table.dealer)
        return [player for player in table.seats if player in with_cards]

    def _ramsch(self) -> Rows:
        rules = self.sheet.rules
        jungfrau = [_word_key(Slot.JUNGFRAU, "Jungfrau")] if rules.jungfrau else []
        passed = [Key("Ohne Ramsch", Slot.RESULT, Finish.NO_RAMSCH)] if rules.ramsch_when_passed else []
        return [
            self._players(self._playing()),
            *self._ramsch_digits(),
            [*jungfrau, *self._kontra(), *self._bock()],
            self._pushes(),
            [
                _word_key(Slot.RESULT, Finish.DURCHMARSCH),
                Key("Gleichstand …", Slot.SCREEN, Screen.TIED_RAMSCH),
                *passed,
            ],
            [self._key_to_book_ramsch(), _BACK],
        ]

    def _tied_ramsch(self) -> Rows:
        players = self._playing()
        return [
            self._players(players),
            [Key(f"auch {self.names[player]}", Slot.TIED, str(player)) for player in players],
            *self._ramsch_digits(),
            [Key("Alle 40", Slot.RESULT, Finish.EVEN_RAMSCH)],
            [self._key_to_book_ramsch(), _BACK._replace(value=Screen.RAMSCH)],
        ]

    def _pushes(self) -> list[Key]:
        if not self.sheet.rules.schieben:
            return []
        return [Key(f"{count}× geschoben", Slot.PUSHES, f"{count}x geschoben") for count in range(1, MOST_PUSHES + 1)]

    def _ramsch_digits(self) -> Rows:
        """Where a Ramsch is booked for its winner, the Augen do not matter."""
        return [] if self.sheet.rules.ramsch_winner else _ramsch_augen()

    def _key_to_book_ramsch(self) -> Key:
        return _WON if self.sheet.rules.ramsch_winner else _ENTER
