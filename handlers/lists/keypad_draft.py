"""A half-tapped game: what each key does to it, and what it still lacks."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct, structs

from handlers.core import Refusal
from handlers.core.actions import Slot
from handlers.wording.list_words import Names
from skat.cards import ALL_AUGEN, Trump, can_be_augen
from skat.games import EVEN_RAMSCH, MOST_POINTS


class Screen(StrEnum):
    MAIN = "main"
    MORE = "more"
    RARE = "rare"
    BIDS = "bids"
    HIGH_BIDS = "high bids"
    HIGHEST_BIDS = "highest bids"
    AUGEN = "augen"
    POINTS = "points"
    RAMSCH = "ramsch"
    TIED_RAMSCH = "tied ramsch"
    HIGH_RAMSCH = "high ramsch"  # no key leads here, but stored drafts name it


class Finish(StrEnum):
    """The values of the keys that book."""

    WON = "gewonnen"
    LOST = "verloren"
    SPLIT = "60:60"
    BY_AUGEN = ""
    PASSED = "eingepasst"
    NO_RAMSCH = "eingepasst ohne Ramsch"
    EVEN_RAMSCH = "Ramsch 40 40 40"
    DURCHMARSCH = "Durchmarsch"
    PLUS = "+"
    MINUS = "-"


ERASE_DIGIT = "<"
_ALL_SLOTS = list(Slot)
# These hold the words of the game's line, in the order in which they are said.
_WORD_SLOTS = _ALL_SLOTS[_ALL_SLOTS.index(Slot.GAME) :]
# A second tap on one of these changes nothing. On any other key it takes the choice back.
_KEPT_ON_SECOND_TAP = (Slot.PLAYER, Slot.GAME, Slot.SPITZEN, Slot.AUGEN)
_ONLY_WITH_TRUMP = (Slot.SPITZEN, Slot.SPITZE, Slot.MARGIN, Slot.AUGEN)
_RAMSCH_WORD_SLOTS = (Slot.AUGEN, Slot.JUNGFRAU, Slot.PUSHES, Slot.CALL, Slot.BOCK)
_RAMSCH_SCREENS = (Screen.RAMSCH, Screen.TIED_RAMSCH, Screen.HIGH_RAMSCH)


def _has_trump(game: str) -> bool:
    return game in list(Trump)


def _loses_a_ramsch(augen: int) -> bool:
    return augen > EVEN_RAMSCH and can_be_augen(augen)


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """A half-tapped game. `chosen` holds the ticked keys' values, and `digits` the tapped Augen or points."""

    chosen: dict[Slot, str] = {}
    screen: Screen = Screen.MAIN
    digits: str = ""

    def after(self, slot: Slot, value: str) -> "Draft":
        """Returns the draft after a tap on that key."""
        match slot:
            case Slot.RESET:
                return Draft()
            case Slot.SCREEN:
                return self._on_screen(Screen(value))
            case Slot.DIGIT:
                return self._with_digit(value)
        return self._with_choice(slot, value)

    def _with_choice(self, slot: Slot, value: str) -> "Draft":
        chosen = self.chosen | {slot: value}
        is_second_tap = self.chosen.get(slot) == value
        if is_second_tap and slot not in _KEPT_ON_SECOND_TAP:
            del chosen[slot]
        if slot is Slot.GAME and not _has_trump(value):
            for trump_slot in _ONLY_WITH_TRUMP:
                chosen.pop(trump_slot, None)
        if chosen.get(Slot.TIED) == chosen.get(Slot.PLAYER):  # Nobody ties with himself.
            chosen.pop(Slot.TIED, None)
        return structs.replace(self, chosen=chosen)

    def _on_screen(self, screen: Screen) -> "Draft":
        to_ramsch = screen in _RAMSCH_SCREENS
        if to_ramsch != self.is_ramsch:
            # Between a Ramsch and any other game, only the player carries over.
            only_player: dict[Slot, str] = {slot: word for slot, word in self.chosen.items() if slot is Slot.PLAYER}
            return Draft(only_player, screen)
        # On all Ramsch screens the digits are Augen. Elsewhere their meaning changes with the screen.
        digits = self.digits if to_ramsch else ""
        return Draft(self.chosen, screen, digits)

    def _with_digit(self, digit: str) -> "Draft":
        if digit == ERASE_DIGIT:
            digits = self.digits[:-1]
        elif len(digit) > 1:  # A key like "11…" begins the number anew.
            digits = digit
        else:
            digits = str(int(self.digits + digit))  # drops a leading zero
        most = MOST_POINTS if self.screen is Screen.POINTS else ALL_AUGEN
        if digits and int(digits) > most:
            raise Refusal(f"Mehr als {most} geht nicht.")
        # Tapped Augen replace those that a typed line has named.
        chosen = {slot: word for slot, word in self.chosen.items() if slot is not Slot.AUGEN}
        return structs.replace(self, chosen=chosen, digits=digits)

    @property
    def is_ramsch(self) -> bool:
        return self.screen in _RAMSCH_SCREENS

    def players(self, names: Names) -> list[str]:
        """Returns the names of the chosen player and of the one who ties with him."""
        players = [int(value) for value in self._values((Slot.PLAYER, Slot.TIED))]
        return [names[player] for player in players if player in names]

    def words(self) -> list[str]:
        """Returns the game as it would be typed, without its player and its result."""
        if self.screen is Screen.POINTS:
            return [self.digits or "Punkte"]
        augen = [f"{self.digits} Augen"] if self.digits else []
        if self.is_ramsch:
            return ["Ramsch", *augen, *self._values(_RAMSCH_WORD_SLOTS)]
        return [*self._values(_WORD_SLOTS), *augen]

    def _values(self, slots: Sequence[Slot]) -> list[str]:
        return [self.chosen[slot] for slot in slots if slot in self.chosen]

    def check_complete(self, finish: Finish) -> None:
        """Refuses while something is missing, so that the toast can say what."""
        if missing := self._missing(finish):
            raise Refusal(f"Noch nicht gebucht: Tipp erst {missing} an.")
        is_ramsch_by_augen = self.is_ramsch and finish is Finish.BY_AUGEN
        if is_ramsch_by_augen and self.digits and not _loses_a_ramsch(int(self.digits)):
            raise Refusal(f"Noch nicht gebucht: Mit {self.digits} Augen kann keiner allein oder zu zweit verlieren.")

    def _missing(self, finish: Finish) -> str | None:
        """Names, in German, what has to be tapped before this key can book."""
        if finish in (Finish.PASSED, Finish.NO_RAMSCH, Finish.EVEN_RAMSCH, Finish.DURCHMARSCH):
            return None
        if finish in (Finish.PLUS, Finish.MINUS):
            return None if self.digits else "die Punkte"
        if self.is_ramsch:
            has_augen = Slot.AUGEN in self.chosen or bool(self.digits)
            return None if has_augen or finish is Finish.WON else "die Augen"
        if Slot.GAME not in self.chosen:
            return "das Spiel"
        if _has_trump(self.chosen[Slot.GAME]) and Slot.SPITZEN not in self.chosen:
            return "die Spitzen"
        if finish is Finish.BY_AUGEN and not self.digits:
            return "die Augen"
        return None
