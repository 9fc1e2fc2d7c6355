"""A period as people name it: 2026, 25/26, Dezember 2025, gesamt."""

import re
from collections.abc import Collection
from datetime import date

from skat.errors import Cause, Impossible
from skat.notation.text import folded
from skat.periods import ALL_TIME, MONTHS, Period, season_from, season_of, whole_month, whole_year

_YEAR = r"(?:19|20)\d\d"
_MONTH_OF = {spelling: n for n, name in enumerate(MONTHS, 1) for spelling in (folded(name), folded(name[:3]))}
_MONTH_OF |= {"jaenner": 1, "mrz": 3, "sept": 9}
_PERIOD = re.compile(
    rf"""(?<!\S)(?:(?P<all>gesamt|alles?|ewig)
        |(?P<number>0?[1-9]|1[0-2])[./](?P<of>{_YEAR})
        |(?:saison\ )?(?P<begins>{_YEAR}|\d\d)\ ?[/–-]\ ?(?P<ends>{_YEAR}|\d\d)
        |(?:jahr\ |saison\ )?(?P<year>{_YEAR})
        |(?P<last>letzte[sn]?\ |vor(?:ige[sn]?\ )?)?(?:diese[sn]?\ )?(?P<unit>jahr|saison|monat)
    )(?!\S)""",
    re.IGNORECASE | re.VERBOSE,
)


def take_period(
    text: str, today: date, season_start: tuple[int, int], names: Collection[str] = ()
) -> tuple[Period | None, str]:
    """The period named anywhere in the text, and the rest. A player called Jan or August is no month."""
    words = text.split()
    for at, word in enumerate(words):
        month = _MONTH_OF.get(folded(word).rstrip("."))
        if month and folded(word) not in map(folded, names):
            if at and re.fullmatch(r"\d\d?\.?", words[at - 1]):
                return None, text  # a date
            year = re.fullmatch(rf"{_YEAR}|\d\d", "".join(words[at + 1 : at + 2]))
            period = whole_month(_full(year[0], today) if year else today.year - (month > today.month), month)
            return period, " ".join(words[:at] + words[at + 1 + bool(year) :])
    if found := _PERIOD.search(text := " ".join(words)):
        return _period(found, today, season_start), " ".join((text[: found.start()] + text[found.end() :]).split())
    return None, text


def _full(year: str, today: date) -> int:
    return int(year) if len(year) == 4 else int(year) + (2000 if int(year) <= today.year % 100 + 1 else 1900)


def _period(found: re.Match[str], today: date, start: tuple[int, int]) -> Period:
    if found["all"]:
        return ALL_TIME
    if found["number"]:
        return whole_month(int(found["of"]), int(found["number"]))
    if found["year"]:
        return whole_year(int(found["year"]))
    if found["begins"]:
        year = _full(found["begins"], today)
        if (int(found["ends"]) - year) % 100 != 1:
            raise Impossible(Cause.NO_SUCH_SEASON, word=found[0], example=season_of(today, start).title)
        if start == (1, 1):
            raise Impossible(Cause.SEASON_IS_YEAR, word=found[0], year=year)
        return season_from(year, start)
    back, unit = bool(found["last"]), found["unit"].lower()
    if unit == "monat":
        year, month = divmod(today.year * 12 + today.month - 1 - back, 12)
        return whole_month(year, month + 1)
    start = start if unit == "saison" else (1, 1)
    return season_from(season_of(today, start).first.year - back, start)
