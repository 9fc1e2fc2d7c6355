"""Stretches of time that a table, a picture or an export covers."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()  # noqa: SIM905


class Period(NamedTuple):
    """Both days belong to it. The title reads back as the same period."""

    first: date
    last: date
    title: str

    @property
    def is_whole_years(self) -> bool:
        return (self.first.month, self.first.day, self.last.month, self.last.day) == (1, 1, 12, 31)

    @property
    def slug(self) -> str:
        return self.title.lower().replace("/", "-").replace(" ", "-").replace("ä", "ae")


ALL_TIME = Period(date.min, date.max, "gesamt")


def whole_year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31), str(year))


def whole_month(year: int, month: int) -> Period:
    return Period(date(year, month, 1), date(year, month, monthrange(year, month)[1]), f"{MONTHS[month - 1]} {year}")


def season_from(year: int, start: tuple[int, int]) -> Period:
    if start == (1, 1):
        return whole_year(year)
    return Period(date(year, *start), date(year + 1, *start) - timedelta(1), f"{year}/{(year + 1) % 100:02}")


def season_of(day: date, start: tuple[int, int]) -> Period:
    return season_from(day.year - ((day.month, day.day) < start), start)
