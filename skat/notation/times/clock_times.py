"""Times of day as people say them when they arrange to meet. "Um 7" is in the evening."""

from datetime import time
from enum import Enum, auto
from typing import NamedTuple

from skat.notation.patterns import (
    END,
    Tokens,
    before,
    either,
    in_order,
    maybe,
    not_before,
    number,
    spelled,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.notation.tokens import Kind
from skat.periods import MONTHS

_NOON = 12
# Ten and eleven are the hours of a Frühschoppen. Earlier ones mean the afternoon or evening.
_FIRST_MORNING_HOUR = 10


class PartOfDay(Enum):
    MORNING = auto()
    LATER = auto()


class SaidTime(NamedTuple):
    """A time as it was said, which need not exist. `is_exact` is true of "09:00"."""

    hour: int
    minute: int = 0
    is_exact: bool = False

    def on_the_clock(self, part: PartOfDay | None) -> time:
        """The time in 24 hours. Raises a ValueError for a time that no clock shows."""
        if part is None:
            is_later = self.hour < _FIRST_MORNING_HOUR and not self.is_exact
        else:
            is_later = self.hour < _NOON and part is PartOfDay.LATER
        hour = self.hour + _NOON if is_later else self.hour
        return time(hour, self.minute)


def _in_figures(hour: str, minute: str | None) -> SaidTime:
    return SaidTime(int(hour), int(minute or 0), is_exact=hour.startswith("0"))


def _unless_a_date(hour: str, minute: str) -> SaidTime | None:
    """Reads figures without "um" or "Uhr": "19.30" is a time, but "19.10" is a date and gives None."""
    may_be_a_month = 1 <= int(minute) <= len(MONTHS)
    return None if may_be_a_month else _in_figures(hour, minute)


def _is_small_so(tokens: Tokens, at: int) -> bool:
    """Whether the "so" of "so gegen acht" stands here. At the front or with a capital, "So" is Sunday."""
    return 0 < at < len(tokens) and tokens[at].typed == "so"


_AT = in_order(maybe(where(_is_small_so), "so"), "um|ab|gegen", maybe(either("ca .", "ca|circa|etwa|punkt")))
_O_CLOCK = "uhr|h"
# A figure before one of these words counts something, and is no time or date.
NO_UNIT = not_before("€|euro|eur|cent|ct|leute|leuten|mann|personen|spieler|spielern|serien|tische|tischen")
_FIGURES = in_order(before(Kind.NUMBER), spelled(r"(\d\d?)(?:[:.](\d\d))?"))
_HOUR = number(1, 24)
_MINUTES_TO_THE_HOUR = {"halb": 30, "dreiviertel": 15, "viertel": 45}
_UNTIL_LATER = before("-|bis", _FIGURES, _O_CLOCK)

PART_OF_DAY = which_of(
    dict.fromkeys(("frueh", "morgens", "vormittag", "vormittags"), PartOfDay.MORNING)
    | dict.fromkeys(("mittag", "mittags", "nachmittag", "nachmittags", "abend", "abends"), PartOfDay.LATER)
)

# An example's meaning is the time on the clock.
TIMES = (
    Phrase[SaidTime](
        "figures before Uhr",
        [maybe(_AT), _FIGURES, _O_CLOCK],
        _in_figures,
        examples={"19.30 Uhr": "19:30", "19h": "19:00"},
    ),
    Phrase[SaidTime](
        "figures after um",
        [_AT, _FIGURES, NO_UNIT],
        _in_figures,
        examples={"um 7": "19:00", "ab 10": "10:00"},
    ),
    Phrase[SaidTime](
        "figures with a colon",
        [before(Kind.NUMBER), spelled(r"(\d\d?):(\d\d)")],
        _in_figures,
        examples={"19:30": "19:30", "09:00": "09:00"},
    ),
    Phrase[SaidTime](
        "figures with a dot",
        [before(Kind.NUMBER), spelled(r"([12]\d)\.(\d\d)"), NO_UNIT, not_before(".")],
        _unless_a_date,
        examples={"19.30": "19:30"},
    ),
    Phrase[SaidTime](
        "the start of a span",
        [maybe(either("von", _AT)), _FIGURES, _UNTIL_LATER],
        _in_figures,
        examples={},
    ),
    Phrase[SaidTime](
        "an hour before Uhr",
        [maybe(_AT), _HOUR, "uhr", maybe(number(1, 59), either(END, before(",|bei|beim|im|in|am")))],
        lambda hour, minute: SaidTime(hour, minute or 0),
        examples={"sieben Uhr": "19:00", "19 Uhr 30": "19:30"},
    ),
    Phrase[SaidTime]("an hour after um", [_AT, _HOUR, NO_UNIT], SaidTime, examples={"gegen acht": "20:00"}),
    Phrase[SaidTime](
        "a share of the hour",
        [maybe(_AT), which_of(_MINUTES_TO_THE_HOUR), _HOUR, maybe("uhr")],
        lambda minutes, hour: SaidTime(hour - 1, 60 - minutes),
        examples={"halb acht": "19:30", "um dreiviertel 8": "19:45", "halb eins": "12:30"},
    ),
    Phrase[SaidTime](
        "a quarter to",
        [maybe(_AT), either("viertel vor", "drei viertel"), _HOUR, maybe("uhr")],
        lambda hour: SaidTime(hour - 1, 45),
        examples={"viertel vor acht": "19:45"},
    ),
    Phrase[SaidTime](
        "a quarter past",
        [maybe(_AT), "viertel nach", _HOUR, maybe("uhr")],
        lambda hour: SaidTime(hour, 15),
        examples={"viertel nach 7": "19:15"},
    ),
)
