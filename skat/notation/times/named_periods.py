"""A period as people name it: 2026, 25/26, Dezember 2025, gesamt."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.notation.patterns import (
    Tokens,
    before,
    either,
    in_order,
    longest,
    maybe,
    spelled,
    standing_for,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.notation.times.dates import MONTH, WORD_BEGINS, WORD_ENDS, full_year
from skat.notation.tokens import Kind
from skat.periods import ALL_TIME, NEW_YEAR, MonthAndDay, Period, season_from, season_of, whole_month, whole_year

_YEAR = r"(?:19|20)\d\d"


class Calendar(NamedTuple):
    """What "heute" and "diese Saison" mean in a chat. The season starts on a month and a day."""

    today: date
    season_start: MonthAndDay = NEW_YEAR


# What "Dezember" or "letzte Saison" means depends on the calendar, which a phrase does not know.
WrittenPeriod = Callable[[Calendar], Period]


def _all_time() -> WrittenPeriod:
    return lambda _calendar: ALL_TIME


def _year(year: str) -> WrittenPeriod:
    return lambda _calendar: whole_year(int(year))


def _month(month: int, year: str | None) -> WrittenPeriod:
    def period(calendar: Calendar) -> Period:
        today = calendar.today
        if year:
            return whole_month(full_year(year, today), month)
        if month > today.month:
            return whole_month(today.year - 1, month)
        return whole_month(today.year, month)

    return period


def _season(typed: str, begins: str, ends: str) -> WrittenPeriod:
    def period(calendar: Calendar) -> Period:
        year = full_year(begins, calendar.today)
        ends_a_year_later = (int(ends) - year) % 100 == 1
        if not ends_a_year_later:
            current_season = season_of(calendar.today, calendar.season_start)
            raise Impossible(Cause.NO_SUCH_SEASON, word=typed, example=current_season.title)
        if calendar.season_start == NEW_YEAR:
            raise Impossible(Cause.SEASON_IS_YEAR, word=typed, year=year)
        return season_from(year, calendar.season_start)

    return period


def _counted_back(back: int, unit: str) -> WrittenPeriod:
    """The month, year or season that lies `back` of them before the current one."""

    def period(calendar: Calendar) -> Period:
        today = calendar.today
        if unit == "monat":
            months_since_year_zero = today.year * 12 + today.month - 1
            year, months_before = divmod(months_since_year_zero - back, 12)
            return whole_month(year, months_before + 1)
        start = calendar.season_start if unit == "saison" else NEW_YEAR
        current = season_of(today, start)
        return season_from(current.first.year - back, start)

    return period


def _follows_no_day(tokens: Tokens, at: int) -> bool:
    """Whether no day's number stands before this place. The month of "6. März" is part of a date."""
    two_before = tokens[max(at - 2, 0) : at]
    texts = [token.text for token in two_before if token.text != "."]
    if not texts:
        return True
    follows_a_day = texts[-1].isdecimal() and len(texts[-1]) <= 2
    return not follows_a_day


_UNITS = ("jahr", "saison", "monat")
_HOW_FAR_BACK = either(
    standing_for(1, "letzte|letzten|letztes|letzter|vorige|vorigen|voriges|voriger"),
    standing_for(0, maybe("diese|diesen|dieses|dieser|diesem")),
)
_FIGURE_AHEAD = before(Kind.NUMBER)

# An example's meaning is the period's title on 1 March 2026, with seasons that start in September.
FORMS = (
    Phrase[WrittenPeriod]("all time", ["gesamt|alle|alles|ewig"], _all_time, examples={"ewig": "gesamt"}),
    Phrase[WrittenPeriod](
        "a month by name",
        [where(_follows_no_day), MONTH.pattern, maybe(spelled(rf"({_YEAR}|\d\d)"))],
        _month,
        examples={"dez. 25": "Dezember 2025", "April": "April 2025", "März": "März 2026"},
    ),
    Phrase[WrittenPeriod](
        "a month in figures",
        [_FIGURE_AHEAD, spelled(rf"(0?[1-9]|1[0-2])[./]({_YEAR})")],
        lambda month, year: _month(int(month), year),
        examples={"12/2025": "Dezember 2025"},
    ),
    Phrase[WrittenPeriod](
        "a season across two years",
        [maybe("saison"), _FIGURE_AHEAD, spelled(rf"(({_YEAR}|\d\d) ?[/-] ?({_YEAR}|\d\d))")],
        _season,
        examples={"25/26": "2025/26", "Saison 2024-2025": "2024/25"},
    ),
    Phrase[WrittenPeriod](
        "a year",
        [maybe("jahr|saison"), _FIGURE_AHEAD, spelled(f"({_YEAR})")],
        _year,
        examples={"2025": "2025", "Jahr 1999": "1999"},
    ),
    Phrase[WrittenPeriod](
        "this or the last period",
        [
            either(
                in_order(_HOW_FAR_BACK, which_of({unit: unit for unit in _UNITS})),
                in_order(standing_for(1), which_of({f"vor{unit}": unit for unit in _UNITS})),
            )
        ],
        _counted_back,
        examples={"letzte Saison": "2024/25", "Vormonat": "Februar 2026", "dieses Jahr": "2026"},
    ),
)

PERIOD = Phrase[WrittenPeriod](
    "a period",
    [longest(WORD_BEGINS, maybe("im"), either(*(form.pattern for form in FORMS)), WORD_ENDS)],
    lambda period: period,
    examples={"im Dezember 2024": "Dezember 2024"},
)
