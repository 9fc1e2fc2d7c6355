"""Stretches of time that a table, a picture or an export covers."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

MONTHS = [
    "Januar",
    "Februar",
    "März",
    "April",
    "Mai",
    "Juni",
    "Juli",
    "August",
    "September",
    "Oktober",
    "November",
    "Dezember",
]

MonthAndDay = tuple[int, int]
NEW_YEAR: MonthAndDay = (1, 1)
_NEW_YEARS_EVE: MonthAndDay = (12, 31)


def _month_and_day(day: date) -> MonthAndDay:
    return day.month, day.day


class Period(NamedTuple):
    """The days from `first` to `last`, both included. Typing the title gives the same period again."""

    first: date
    last: date
    title: str

    @property
    def is_whole_years(self) -> bool:
        return _month_and_day(self.first) == NEW_YEAR and _month_and_day(self.last) == _NEW_YEARS_EVE

    @property
    def slug(self) -> str:
        return self.title.lower().replace("/", "-").replace(" ", "-").replace("ä", "ae")


ALL_TIME = Period(date.min, date.max, "gesamt")


def whole_year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31), str(year))


def whole_month(year: int, month: int) -> Period:
    first = date(year, month, 1)
    _, days = monthrange(year, month)
    return Period(first, first.replace(day=days), f"{MONTHS[month - 1]} {year}")


def season_from(year: int, start: MonthAndDay) -> Period:
    """The season that begins in that year. One that spans two years has a title like "2026/27"."""
    if start == NEW_YEAR:
        return whole_year(year)
    first = date(year, *start)
    last = date(year + 1, *start) - timedelta(days=1)
    return Period(first, last, f"{year}/{(year + 1) % 100:02}")


def season_of(day: date, start: MonthAndDay) -> Period:
    began_last_year = _month_and_day(day) < start
    year = day.year - 1 if began_last_year else day.year
    return season_from(year, start)
