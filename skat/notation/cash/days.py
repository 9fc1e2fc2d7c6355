"""The day in a line about money, where "5.12" may be a date or an amount."""

from typing import NamedTuple

from skat.notation.cash.amounts import AMOUNT
from skat.notation.cash.line import CashLine
from skat.notation.phrases import Match
from skat.notation.times.dates import DAY, CalendarDay, WrittenDay

_MONTHS = range(1, 13)
_DAYS = range(1, 32)


class NamedDay(NamedTuple):
    match: Match[WrittenDay]
    may_be_the_sum: bool


def _is_like_a_date(written: WrittenDay) -> bool:
    """True of "31.11", which is a slip, and false of "12.50", which is money."""
    return not isinstance(written, CalendarDay) or (written.day in _DAYS and written.month in _MONTHS)


def day_in(line: CashLine) -> NamedDay | None:
    """The first one. "5.12" is no day if it has a unit, or if the line has no other figure."""
    amounts = line.all(AMOUNT)
    for match in line.all(DAY):
        has_other_figure = any(not match.start <= each.start < match.end for each in amounts)
        same = next((each for each in amounts if each.start == match.start and each.meaning.has_decimals), None)
        if same is None:
            return NamedDay(match, may_be_the_sum=False)
        if not match.meaning.like_an_amount:
            if has_other_figure or _is_like_a_date(match.meaning):
                return NamedDay(match, may_be_the_sum=False)
        elif has_other_figure and same.meaning.unit is None and _is_like_a_date(match.meaning):
            return NamedDay(match, may_be_the_sum=True)
    return None
