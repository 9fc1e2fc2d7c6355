"""A half-tapped game: what each key does to it, and what it still lacks."""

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
_WORD_SLOTS = list(Slot)[list(Slot).index(Slot.GAME) :]
# A second tap on one of these changes nothing. On any other key it takes the choice back.
_CHOICES = (Slot.PLAYER, Slot.GAME, Slot.SPITZEN, Slot.AUGEN)
_ONLY_WITH_TRUMP = (Slot.SPITZEN, Slot.SPITZE, Slot.MARGIN, Slot.AUGEN)
_IN_RAMSCH = (Slot.PLAYER, Slot.TIED, Slot.AUGEN, Slot.JUNGFRAU, Slot.PUSHES, Slot.CALL, Slot.BOCK)
_RAMSCH_SCREENS = (Screen.RAMSCH, Screen.TIED_RAMSCH, Screen.HIGH_RAMSCH)


def _loses_a_ramsch(augen: int) -> bool:
    return augen > EVEN_RAMSCH and can_be_augen(augen)


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    chosen: dict[Slot, str] = {}
    screen: Screen = Screen.MAIN
    digits: str = ""

    def after(self, slot: Slot, value: str) -> "Draft":
        match slot:
            case Slot.RESET:
                return Draft()
            case Slot.SCREEN:
                return self._on(Screen(value))
            case Slot.DIGIT:
                return self._with_digit(value)
        chosen = self.chosen | {slot: "" if self.chosen.get(slot) == value and slot not in _CHOICES else value}
        if slot is Slot.GAME and value not in list(Trump):
            chosen |= dict.fromkeys(_ONLY_WITH_TRUMP, "")
        if chosen.get(Slot.TIED) == chosen.get(Slot.PLAYER):
            chosen[Slot.TIED] = ""
        return structs.replace(self, chosen={each: word for each, word in chosen.items() if word})

    def _on(self, screen: Screen) -> "Draft":
        """Between a Ramsch and any other game, only the player carries over."""
        if self.is_ramsch and screen in _RAMSCH_SCREENS:
            return structs.replace(self, screen=screen)
        same_kind = (screen in _RAMSCH_SCREENS) == (self.screen in _RAMSCH_SCREENS)
        return Draft({slot: word for slot, word in self.chosen.items() if same_kind or slot is Slot.PLAYER}, screen)

    def _with_digit(self, digit: str) -> "Draft":
        """A key with several digits begins the number anew. Tapped Augen replace those that a line has named."""
        before = self.digits if len(digit) == 1 else ""
        digits = before[:-1] if digit == ERASE_DIGIT else str(int(before + digit))
        if int(digits or 0) > (most := MOST_POINTS if self.screen is Screen.POINTS else ALL_AUGEN):
            raise Refusal(f"Mehr als {most} geht nicht.")
        chosen = {slot: word for slot, word in self.chosen.items() if slot is not Slot.AUGEN}
        return structs.replace(self, chosen=chosen, digits=digits)

    @property
    def is_ramsch(self) -> bool:
        return self.screen in _RAMSCH_SCREENS

    def players(self, names: Names) -> list[str]:
        chosen = (int(self.chosen[slot]) for slot in (Slot.PLAYER, Slot.TIED) if slot in self.chosen)
        return [names[player] for player in chosen if player in names]

    def words(self) -> list[str]:
        if self.screen is Screen.POINTS:
            return [self.digits or "Punkte"]
        augen = [f"{self.digits} Augen"] if self.digits else []
        if self.is_ramsch:
            return ["Ramsch", *augen, *(self.chosen[slot] for slot in _IN_RAMSCH[2:] if slot in self.chosen)]
        return [*(self.chosen[slot] for slot in _WORD_SLOTS if slot in self.chosen), *augen]

    def check_complete(self, finish: Finish) -> None:
        """Refuses while something is missing, so that the toast can say what."""
        if missing := self._missing(finish):
            raise Refusal(f"Noch nicht gebucht: Tipp erst {missing} an.")
        if self.is_ramsch and finish is Finish.BY_AUGEN and self.digits and not _loses_a_ramsch(int(self.digits)):
            raise Refusal(f"Noch nicht gebucht: Mit {self.digits} Augen kann keiner allein oder zu zweit verlieren.")

    def _missing(self, finish: Finish) -> str | None:
        if finish in (Finish.PASSED, Finish.NO_RAMSCH, Finish.EVEN_RAMSCH, Finish.DURCHMARSCH):
            return None
        if finish in (Finish.PLUS, Finish.MINUS):
            return None if self.digits else "die Punkte"
        if self.is_ramsch:
            return None if Slot.AUGEN in self.chosen or self.digits or finish is Finish.WON else "die Augen"
        if Slot.GAME not in self.chosen:
            return "das Spiel"
        if self.chosen[Slot.GAME] in list(Trump) and Slot.SPITZEN not in self.chosen:
            return "die Spitzen"
        return "die Augen" if finish is Finish.BY_AUGEN and not self.digits else None
