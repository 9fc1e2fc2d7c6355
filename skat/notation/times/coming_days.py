"""Days that lie ahead, as people name them when they arrange to meet: "nächsten Freitag", "in zwei Wochen", "am 5."."""

from datetime import date, timedelta
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.notation.patterns import (
    END,
    NO_GAP,
    START,
    Tokens,
    before,
    either,
    in_order,
    maybe,
    not_after,
    not_before,
    number,
    spelled,
    standing_for,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.notation.spelling import folded, with_endings
from skat.notation.times.clock_times import NO_UNIT
from skat.notation.times.dates import ANY_DATE, MONTH, CalendarDay
from skat.notation.tokens import Kind
from skat.periods import MONTHS

WEEKDAYS = ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag")
WEEK = timedelta(weeks=1)
WEEKDAY_NUMBERS = {folded(name): place for place, name in enumerate(WEEKDAYS)} | {"sonnabend": 5}
SHORT_WEEKDAY_NUMBERS = {folded(name[:2]): place for place, name in enumerate(WEEKDAYS)}
NEAR_DAYS = {"vorgestern": -2, "gestern": -1, "heute": 0, "heut": 0, "morgen": 1, "uebermorgen": 2}
_WHICH_ONE = {
    "letzte": -1,
    "vorige": -1,
    "vergangene": -1,
    "diese": 0,
    "naechste": 1,
    "kommende": 1,
    "uebernaechste": 2,
}


class Weekday(NamedTuple):
    """A day of the week. `which` is 1 for "nächsten Freitag", 2 for the one after, and -1 for the last."""

    number: int
    which: int | None = None

    def ahead_of(self, today: date) -> date:
        days_to_go = (self.number - today.weekday()) % len(WEEKDAYS)
        nearest = today + timedelta(days=days_to_go)
        weeks = self.which or 0
        # The nearest Friday already is "nächsten Freitag", unless it is today.
        if weeks > 0 and nearest != today:
            weeks -= 1
        return nearest + WEEK * weeks

    def in_week_of(self, day: date) -> date:
        return day + timedelta(days=self.number - day.weekday())


class Week(NamedTuple):
    """A week ahead. `is_a_day` is true of "in zwei Wochen", which needs no weekday, and false of "nächste Woche"."""

    ahead: int
    is_a_day: bool


class DaysAhead(NamedTuple):
    days: int

    def ahead_of(self, today: date) -> date:
        return today + timedelta(days=self.days)


class DayOfMonth(NamedTuple):
    day: int

    def ahead_of(self, today: date) -> date:
        candidate = today
        while candidate.day != self.day:
            candidate += timedelta(days=1)
        return candidate


class ComingDate(NamedTuple):
    written: CalendarDay

    def ahead_of(self, today: date) -> date:
        written = self.written
        try:
            return date(self._year(today), written.month, written.day)
        except ValueError:
            typed_year = written.year or ""
            raise Impossible(Cause.NO_SUCH_DATE, word=f"{written.day}.{written.month}.{typed_year}") from None

    def _year(self, today: date) -> int:
        """The year as written or, without one, that in which the date comes next."""
        if digits := self.written.year:
            return int(digits) if len(digits) == 4 else 2000 + int(digits)
        has_passed = (self.written.month, self.written.day) < (today.month, today.day)
        return today.year + 1 if has_passed else today.year


FixedDay = DaysAhead | DayOfMonth | ComingDate


def _unless_an_amount(written: CalendarDay) -> ComingDate | None:
    """Gives None for a figure like "7.50", which is money and no mistyped date, unless it ends in a dot."""
    if written.like_an_amount and written.month > len(MONTHS):
        return None
    return ComingDate(written)


def _is_no_little_word(tokens: Tokens, at: int) -> bool:
    """Whether the token is anything but a small "so" in the middle of a line, which does not mean Sunday."""
    return at == 0 or (at < len(tokens) and tokens[at].typed != "so")


_ON = maybe("am|den|dem|der")
_WHICH = which_of(with_endings(_WHICH_ONE, "", "n", "r"))
_SHORT_WEEKDAY = in_order(where(_is_no_little_word), which_of(SHORT_WEEKDAY_NUMBERS), maybe(NO_GAP, "."))
_SHORT_STANDS_CLEAR = either(END, before(Kind.NUMBER), before(",|um|ab|gegen|halb|den|der|abend|bei|beim|im|in"))
_WEEKDAY = either(
    which_of(WEEKDAY_NUMBERS),
    in_order(START, _SHORT_WEEKDAY),
    in_order(_SHORT_WEEKDAY, _SHORT_STANDS_CLEAR),
    which_of(with_endings(WEEKDAY_NUMBERS, "abend", "nachmittag")),
)
_COUNT = either(number(1, 99), standing_for(1, "einer|einem"))
# In "Freitag Morgen" and "heute Morgen", the second word is no day.
_NEAR_DAY = in_order(not_after(*WEEKDAY_NUMBERS, "heute"), which_of(NEAR_DAYS))

DAYS = (
    Phrase[object](
        "a weekday",
        [_ON, maybe(_WHICH), _WEEKDAY],
        lambda which, weekday: Weekday(weekday, which),
        examples={},
    ),
    Phrase[object]("a near day", [_NEAR_DAY], DaysAhead, examples={}),
    Phrase[object]("in some days", ["in", _COUNT, "tagen"], DaysAhead, examples={}),
    Phrase[object](
        "in some weeks",
        ["in", _COUNT, "woche|wochen"],
        lambda weeks: Week(weeks, is_a_day=True),
        examples={},
    ),
    Phrase[object]("a near week", [_WHICH, "woche"], lambda which: Week(which, is_a_day=False), examples={}),
    Phrase[object]("a date", [_ON, ANY_DATE, NO_UNIT], _unless_an_amount, examples={}),
    Phrase[object](
        "a loosely written date",
        [_ON, number(1, 31), either(MONTH.pattern, in_order(".", number(1, 12), NO_GAP, "."))],
        lambda day, month: ComingDate(CalendarDay(day, month)),
        examples={},
    ),
    Phrase[object](
        "a day of the month",
        ["am|den|dem|der", number(1, 31), NO_GAP, ".", not_before(spelled(r"stock|etage|og|tisch"))],
        DayOfMonth,
        examples={},
    ),
)
