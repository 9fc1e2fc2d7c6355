"""Dates as Germans and their spreadsheets write them. The day always comes before the month."""

from datetime import date, timedelta
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.notation.patterns import (
    GAP,
    NO_GAP,
    Pattern,
    Tokens,
    Ways,
    any_of,
    before,
    either,
    in_order,
    longest,
    maybe,
    spelled,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.notation.spelling import folded
from skat.notation.tokens import Kind, as_typed, tokenise
from skat.periods import MONTHS

_OTHER_SPELLINGS = {
    1: "jaenner jaen january",
    2: "feber febr february",
    3: "mrz mar marz march",
    5: "may",
    6: "june",
    7: "july",
    9: "sept",
    10: "oct october",
    12: "dec december",
}


def _month_numbers() -> dict[str, int]:
    numbers: dict[str, int] = {}
    for month, name in enumerate(MONTHS, 1):
        spellings = [folded(name), folded(name[:3]), *_OTHER_SPELLINGS.get(month, "").split()]
        numbers |= dict.fromkeys(spellings, month)
    return numbers


MONTH_NUMBERS = _month_numbers()

_WEEKDAYS = """
montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag mo di mi do fr sa so
monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun tu we th su
"""
_DAYS_AGO = {"heute": 0, "gestern": 1, "vorgestern": 2}


def full_year(digits: str, today: date) -> int:
    """The year that two or four digits name. Two digits mean the latest such year up to next year, so 98 is 1998."""
    year = int(digits)
    if len(digits) == 4:
        return year
    next_year = today.year % 100 + 1
    century = 2000 if year <= next_year else 1900
    return century + year


class CalendarDay(NamedTuple):
    """A date as it was written, which need not exist. `like_an_amount` is true of "5.12" without a last dot."""

    day: int
    month: int
    year: str | None = None
    like_an_amount: bool = False
    typed: str = ""

    def on(self, today: date) -> date:
        """The date that is meant on that day. One without a year lies in the past."""
        if self.year:
            year = full_year(self.year, today)
        elif (self.month, self.day) > (today.month, today.day):
            year = today.year - 1
        else:
            year = today.year
        try:
            return date(year, self.month, self.day)
        except ValueError:
            raise Impossible(Cause.NO_SUCH_DATE, word=self.typed) from None


class DaysAgo(NamedTuple):
    days: int
    like_an_amount: bool = False

    def on(self, today: date) -> date:
        return today - timedelta(days=self.days)


WrittenDay = CalendarDay | DaysAgo


def _begins_word(tokens: Tokens, at: int) -> bool:
    if at == 0 or at >= len(tokens) or tokens[at].gap:
        return True
    follows_digits = at > 1 and tokens[at - 2].text.isdecimal()
    return tokens[at - 1].text in ("(", ",", ";") and not follows_digits


# A date or a period is never a piece of a longer figure or word.
WORD_BEGINS = where(_begins_word)
WORD_ENDS = either(GAP, before(",|;|:|.|!|?|)", GAP))
_DOT = maybe(NO_GAP, ".")
_FIGURE_AHEAD = before(Kind.NUMBER)

MONTH = Phrase[int](
    "a month's name",
    [which_of(MONTH_NUMBERS), _DOT],
    lambda month: month,
    examples={"März": "3", "Dez.": "12", "Jänner": "1"},
)


def _day_first(day: str, month: str | int, year: str | None) -> CalendarDay:
    return CalendarDay(int(day), int(month), year)


def _year_first(year: str, month: str, day: str) -> CalendarDay:
    return CalendarDay(int(day), int(month), year)


_YEAR_AFTER_MONTH = either(spelled(r"((?:19|20)\d\d)"), in_order(NO_GAP, spelled(r"-(\d{4}|\d\d)")))

# An example's meaning is the date that it names on 1 March 2026.
FORMS = (
    Phrase[WrittenDay](
        "a date in figures",
        [_FIGURE_AHEAD, spelled(r"(\d\d?)[-./](\d\d?)[-./](\d{4}|\d\d)")],
        _day_first,
        examples={"18.12.25": "2025-12-18", "18/12/2025": "2025-12-18", "2.3.98": "1998-03-02"},
    ),
    Phrase[WrittenDay](
        "a date in figures with spaces",
        [_FIGURE_AHEAD, spelled(r"(\d\d?)\. ?(\d\d?)\. ((?:19|20)\d\d)")],
        _day_first,
        examples={"18. 12. 2024": "2024-12-18"},
    ),
    Phrase[WrittenDay](
        "a day and a month in figures",
        [_FIGURE_AHEAD, spelled(r"(\d\d?)\.(\d\d?)(\.)?")],
        lambda day, month, dot: CalendarDay(int(day), int(month), like_an_amount=not dot),
        examples={"1.3.": "2026-03-01", "2.3": "2025-03-02"},
    ),
    Phrase[WrittenDay](
        "a date with the year first",
        [
            _FIGURE_AHEAD,
            either(spelled(r"(\d{4})[-./](\d\d?)[-./](\d\d?)"), spelled(r"((?:19|20)\d\d)([01]\d)([0-3]\d)")),
        ],
        _year_first,
        examples={"2025-12-18": "2025-12-18", "20251218": "2025-12-18"},
    ),
    Phrase[WrittenDay](
        "a day and a month's name",
        [
            _FIGURE_AHEAD,
            either(
                in_order(spelled(r"(\d\d?)\."), MONTH.pattern, maybe(_YEAR_AFTER_MONTH)),
                in_order(spelled(r"(\d\d?)-?"), MONTH.pattern, _YEAR_AFTER_MONTH),
            ),
        ],
        _day_first,
        examples={"18. Dezember": "2025-12-18", "18 Dez 2024": "2024-12-18", "18-Dec-24": "2024-12-18"},
    ),
    Phrase[WrittenDay](
        "an American date with a month's name",
        [MONTH.pattern, spelled(r"(\d\d?),? (\d{4})")],
        lambda month, day, year: _day_first(day, month, year),
        examples={"December 18, 2024": "2024-12-18"},
    ),
)
# Without their dot, these are words and names.
_CLIPPED_WEEKDAY = in_order("die|mit|don|fre|sam|son", NO_GAP, ".")
_WEEKDAY = in_order(either(any_of(*_WEEKDAYS.split()), _CLIPPED_WEEKDAY), _DOT, maybe(","), maybe("den|der"))
_TIME = spelled(r"(?:, ?|t)?\d\d?:\d\d\S*(?: uhr| [ap]m)?")
_RECENT_DAY = which_of({word: DaysAgo(days) for word, days in _DAYS_AGO.items()})
ANY_DATE = either(*(form.pattern for form in FORMS))


def _with_its_spelling(tokens: Tokens, at: int) -> Ways:
    """The ways to read a date, each with the text as it was typed, so that a refusal can quote it."""
    for end, (day,) in ANY_DATE.ways(tokens, at):
        typed = as_typed(tokens[at:end])
        yield end, (day._replace(typed=typed),)


_DATE = in_order(maybe(_WEEKDAY), Pattern(_with_its_spelling, ANY_DATE.first, captures=1), maybe(_TIME))

DAY = Phrase[WrittenDay](
    "a day",
    [longest(WORD_BEGINS, maybe("am|vom"), either(_RECENT_DAY, _DATE), WORD_ENDS)],
    lambda day: day,
    examples={"gestern": "2026-02-28", "am Do, 18. Dez. 2025": "2025-12-18", "2025-12-18T19:30:00": "2025-12-18"},
)


def read_day(text: str, today: date) -> date | None:
    """The date, if the text is nothing but one."""
    tokens = tokenise(text)
    for end, values in DAY.pattern.ways(tokens, 0):
        if end == len(tokens):
            written: WrittenDay = values[0]
            return written.on(today)
    return None
