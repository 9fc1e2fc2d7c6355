"""The values of house rules that are not money: whole numbers, a number per place, and a day of the year."""

from datetime import date

from skat.notation.cash.amounts import AMOUNT, Amount
from skat.notation.patterns import END, NO_GAP, NUMBER, Pattern, Values, either, in_order, many, maybe, number
from skat.notation.phrases import Phrase
from skat.notation.times.dates import DAY, MONTH, CalendarDay
from skat.notation.tokens import tokenise

_MOST_PLACES = 100
# A year without 29 February, since most seasons would lack that day.
_END_OF_A_COMMON_YEAR = date(2025, 12, 31)


def _whole(amount: Amount) -> int | None:
    is_whole = amount.size.denominator == 1 and not amount.looks_like_money
    return int(amount.size) if is_whole else None


COUNTS = (
    Phrase("a number in digits", [AMOUNT.pattern], _whole, examples={"-100": "-100", "1.001": "1001"}),
    Phrase(
        "a number in words, or with an ending",
        [NUMBER, maybe(NO_GAP, "er")],
        int,
        examples={"acht": "8", "36er": "36"},
    ),
    Phrase("so many out of more", [NUMBER, "von", NUMBER], lambda count, _: count, examples={"8 von 12": "8"}),
    Phrase(
        "minus points",
        [either(in_order("minus", NUMBER), in_order(NUMBER, "minus|minuspunkte|minuspunkten|miese|miesen"))],
        lambda points: -points,
        examples={"minus 100": "-100", "100 Miese": "-100"},
    ),
)
COUNT = either(*(phrase.pattern for phrase in COUNTS))
_PLACE = in_order(number(most=9_999), many("%|prozent|punkte|/|,|-", most=3))
_FIRST_OF_A_MONTH = Phrase(
    "the first of a month",
    [MONTH.pattern],
    lambda month: CalendarDay(1, month),
    examples={"September": "1.9."},
)


def _read_all(pattern: Pattern, text: str) -> Values:
    """What the pattern captures. Raises a ValueError unless it takes the whole text."""
    whole_text = in_order(pattern, maybe("."), END)
    for _, values in whole_text.ways(tokenise(text), 0):
        return values
    raise ValueError(text)


def read_count(text: str) -> int:
    """Raises ValueError unless the text is one whole number."""
    [count] = _read_all(in_order(COUNT, maybe("punkte")), text)
    return int(count)


def read_places(text: str) -> tuple[int, ...]:
    """Raises ValueError unless the text is a row of numbers."""
    first, others = _read_all(in_order(_PLACE, many(_PLACE, most=_MOST_PLACES - 1)), text)
    return (first, *others)


def read_day_of_year(text: str) -> tuple[int, int]:
    """Gives month and day. Raises ValueError unless the text is one date or month."""
    [written] = _read_all(either(DAY.pattern, _FIRST_OF_A_MONTH.pattern), text)
    if not isinstance(written, CalendarDay):
        raise ValueError(text)
    day = written._replace(year=None).on(_END_OF_A_COMMON_YEAR)
    return day.month, day.day
