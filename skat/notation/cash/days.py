"""The day in a line about money, where "5.12" may be a date or an amount."""

from typing import NamedTuple

from skat.notation.cash.amounts import AMOUNT, Amount
from skat.notation.cash.line import CashLine
from skat.notation.phrases import Match
from skat.notation.times.dates import DAY, CalendarDay, WrittenDay

_MONTHS = range(1, 13)
_DAYS = range(1, 32)


class NamedDay(NamedTuple):
    match: Match[WrittenDay]
    may_be_the_sum: bool


def _is_like_a_date(written: WrittenDay) -> bool:
    """Whether day and month are in range. That is true of the slip "31.11", and false of the amount "12.50"."""
    if not isinstance(written, CalendarDay):
        return True
    return written.day in _DAYS and written.month in _MONTHS


def _as_named_day(match: Match[WrittenDay], amounts: list[Match[Amount]]) -> NamedDay | None:
    """Decides between a day and an amount where both begin at the same place. Returns None for an amount."""
    rivals = [amount for amount in amounts if amount.start == match.start and amount.meaning.has_decimals]
    if not rivals:
        return NamedDay(match, may_be_the_sum=False)
    has_other_figure = any(not match.start <= amount.start < match.end for amount in amounts)
    is_like_a_date = _is_like_a_date(match.meaning)
    if match.meaning.like_an_amount:
        has_unit = rivals[0].meaning.unit is not None
        if has_other_figure and is_like_a_date and not has_unit:
            return NamedDay(match, may_be_the_sum=True)
    elif has_other_figure or is_like_a_date:
        return NamedDay(match, may_be_the_sum=False)
    return None


def day_in(line: CashLine) -> NamedDay | None:
    """The line's first day. "5.12" is no day if it has a unit, or if the line has no other figure."""
    amounts = line.all(AMOUNT)
    for match in line.all(DAY):
        if day := _as_named_day(match, amounts):
            return day
    return None
