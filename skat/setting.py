"""How a house rule is declared: its name, its label, and how its values are typed and shown."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from skat.errors import Cause, Impossible
from skat.notation.dates import take_date

_OFF = ("aus", "nein", "kein", "keiner", "keins", "ohne", "0")
_ON = ("an", "ein", "ja", "1", "")
MOST_STAKE = 100
MOST_CENTS = 100_000


class ValueFormat(NamedTuple):
    """`read` takes folded text, and raises ValueError or KeyError for a value that it does not take."""

    read: Callable[[str], Any]
    write: Callable[[Any], str]


def number_between(least: int, most: int, optional: bool = False) -> ValueFormat:
    def read(text: str) -> int:
        if optional and text in _OFF:
            return 0
        if not least <= (number := int(text.removesuffix("punkte"))) <= most:
            raise ValueError(text)
        return number

    return ValueFormat(read, lambda number: str(number or "aus"))


def _cents(text: str, bare_unit: int, most: int) -> Fraction:
    if text in _OFF:
        return Fraction(0)
    found = re.fullmatch(r"(\d{0,6}[.,]?\d{1,4}|\d{1,3}/[1-9]\d{0,2}) ?(€|euro?|ct|cent|c)?( (pro|je) \w+)?", text)
    if not found:
        raise ValueError(text)
    unit = bare_unit if not found[2] else 100 if found[2][0] in "€e" else 1
    if (cents := Fraction(found[1].replace(",", ".")) * unit) > most:
        raise ValueError(text)
    return cents


def euro_amount(most: int = 1000) -> ValueFormat:
    def read(text: str) -> int:
        if (cents := _cents(text, 100, most)).denominator != 1:
            raise ValueError(text)
        return int(cents)

    return ValueFormat(read, lambda cents: f"{cents // 100},{cents % 100:02} €" if cents else "aus")


def _write_stake(stake: Fraction) -> str:
    if not stake:
        return "aus"
    decimal = Decimal(stake.numerator) / stake.denominator
    return f"{decimal:f} Cent".replace(".", ",") if 10**4 % stake.denominator == 0 else f"{stake} Cent"


SWITCH = ValueFormat(
    (dict.fromkeys(_ON, True) | dict.fromkeys(_OFF, False)).__getitem__, lambda on: "an" if on else "aus"
)
STAKE = ValueFormat(lambda text: _cents(text.replace("⁄", "/"), 1, MOST_STAKE), _write_stake)


def one_of(*words: str, switch: bool = False) -> ValueFormat:
    """With `switch`, "an" and "aus" are values too."""

    def read(text: str) -> str | bool:
        return text if text in words else SWITCH.read(text) if switch else words[words.index(text)]

    return ValueFormat(read, lambda value: SWITCH.write(value) if isinstance(value, bool) else value)


def among(*numbers: int) -> ValueFormat:
    """0 stands for "aus"."""
    return ValueFormat(lambda text: numbers[numbers.index(0 if text in _OFF else int(text))], lambda n: str(n or "aus"))


def switch_or(number: ValueFormat) -> ValueFormat:
    return ValueFormat(
        lambda text: SWITCH.read(text) if text in _ON + _OFF else number.read(text),
        lambda value: (SWITCH if isinstance(value, bool) else number).write(value),
    )


def _read_places(text: str) -> tuple[int, ...]:
    if text in _OFF:
        return ()
    if not re.fullmatch(r"(\d{1,4}\b[ %/,-]*){1,100}", text):
        raise ValueError(text)
    return tuple(map(int, re.findall(r"\d+", text)))


def _read_percentages(text: str) -> tuple[int, ...]:
    if sum(shares := _read_places(text.removesuffix("prozent"))) > 100:
        raise Impossible(Cause.PRIZES_TOO_HIGH, percent=sum(shares))
    return shares


def _read_day(text: str) -> tuple[int, int]:
    # Read in a year without 29 February, since most seasons would lack that day.
    found, rest = take_date("1.1." if text in _OFF else text, date(2025, 12, 31))
    if found is None or rest:
        raise ValueError(text)
    return found.month, found.day


def _read_points(text: str) -> int | None:
    if text in _OFF and text != "0":
        return None
    if abs(points := int(text.removesuffix("punkte"))) > 99_999:
        raise ValueError(text)
    return points


BY_PLACE = ValueFormat(_read_places, lambda numbers: " ".join(map(str, numbers)) or "aus")
PERCENTAGES = BY_PLACE._replace(read=_read_percentages)
DAY_OF_YEAR = ValueFormat(_read_day, lambda day: f"{day[1]}.{day[0]}.")
POINTS = ValueFormat(_read_points, lambda points: "aus" if points is None else str(points))


class Section(StrEnum):
    """A page of /hausregeln."""

    SCORING = "Wertung"
    GAMES = "Spiele"
    BOCK = "Bock"
    BOCK_TRIGGERS = "Bock-Anlässe"
    RAMSCH = "Ramsch"
    MONEY = "Geld"
    SEASON = "Saison"


@dataclass(frozen=True)
class Setting:
    """`name` is typed in chats and exports, and `stored_as` is in databases, so neither may ever change.

    `sentence` says what holds when the rule is off its default, with "{}" for the value; a mapping has one per value.
    `said` are ways to name it beside its name and label, parted by " / ": a pattern per word, in any order, "?" before
    an optional one, and " = " before the value that these words mean.
    """

    field: str
    section: Section
    name: str
    label: str
    sentence: str | Mapping[str, str]
    said: str = ""
    format: ValueFormat = SWITCH
    choices: tuple[str, ...] = ("an", "aus")
    stored_as: str = ""  # the name, unless given
    needs: str | None = None  # a switch without which this one means nothing
    excludes: tuple[str, ...] = ()  # the names of settings that contradict it
    whole_list: bool = False  # else it applies from the next game

    def shown(self, rules: object) -> str:
        return self.format.write(getattr(rules, self.field))

    def told(self, value: str) -> str:
        sentence = (
            self.sentence if isinstance(self.sentence, str) else self.sentence.get(value, self.sentence.get("", ""))
        )
        return sentence.format(re.sub(r"(?<=\d) (?=\d)", " / ", value).replace("-", "−"))
