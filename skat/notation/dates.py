"""Dates as Germans and their spreadsheets write them. The day always comes before the month."""

import re
from contextlib import suppress
from datetime import date, timedelta

from skat.errors import Cause, Impossible
from skat.notation.text import folded

_MONTHS = ["jan", "feb", "m(?:ae|a)?r", "apr", "ma[iy]", "jun", "jul", "aug", "sep", "o[ck]t", "nov", "de[cz]"]
_DAYS_AGO = {"heute": 0, "gestern": 1, "vorgestern": 2}
_WEEKDAY = r"(?:(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*\.?,? )?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_SPELLINGS = [
    re.compile(rf"{_WEEKDAY}{pattern}(?:,?[ t]\d\d?:\d\d\S*(?: uhr| [ap]m)?)?(?!\S)")
    for pattern in (
        r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
        rf"(?P<day>\d\d?)[-./](?P<month>\d\d?)[-./]{_YEAR}",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. (?P<year>\d{4})",
        rf"(?P<day>\d\d?)(?:\. ?|[- ])(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.?(?:-| (?=\d{{4}})){_YEAR}",
        rf"(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.? (?P<day>\d\d?),? (?P<year>\d{{4}})",
        rf"(?P<day>\d\d?)\. ?(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.?",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.?",
    )
]
_AMONG_AMOUNTS = re.compile(
    r"(?<!\S)(?:(?:am|vom) |(?=\d\d?\.\d\d?\.|\d\d?\. ?[a-z]{3}|\d{4}-|(?:vor)?gestern\b))", re.IGNORECASE
)


def take_date(text: str, today: date) -> tuple[date | None, str]:
    """The date that the text begins with, if any, and the rest. A date without a year lies in the past."""
    words = text.split()
    if words and folded(words[0]) in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[folded(words[0])]), _after(text, 1)
    start = folded(" ".join(words[:7]))
    for spelling in _SPELLINGS:
        if found := spelling.match(start):
            return _date(found, today), _after(text, len(found[0].split()))
    return None, text


def date_within(text: str, today: date) -> tuple[date | None, str]:
    """A date anywhere among amounts, and the text without it. "5.12" alone is an amount."""
    for found in _AMONG_AMOUNTS.finditer(text):
        with suppress(Impossible):
            day, rest = take_date(text[found.end() :], today)
            if day:
                return day, f"{text[: found.start()]}{rest}".strip()
    return None, text


def _after(text: str, words: int) -> str:
    return "".join(text.split(maxsplit=words)[words:])


def _date(found: re.Match[str], today: date) -> date:
    day, month, year = int(found["day"]), _month(found["month"]), found.groupdict().get("year")
    try:
        if year is None:
            return date(today.year - ((month, day) > (today.month, today.day)), month, day)
        century = 0 if len(year) == 4 else 2000 if int(year) <= today.year % 100 + 1 else 1900
        return date(century + int(year), month, day)
    except ValueError:
        raise Impossible(Cause.NO_SUCH_DATE, word=found[0]) from None


def _month(word: str) -> int:
    return int(word) if word.isdecimal() else next(n for n, name in enumerate(_MONTHS, 1) if re.match(name, word))
