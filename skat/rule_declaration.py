"""How a house rule is declared: its name, its label, and how its values are typed and shown."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from skat.errors import Cause, Impossible
from skat.notation.cash.amounts import Unit, read_amount
from skat.notation.house_rules.quantities import read_count, read_day_of_year, read_places

_OFF = ("aus", "nein", "kein", "keiner", "keins", "ohne", "0")
_ON = ("an", "ein", "ja", "1", "")
MOST_STAKE = 100
MOST_CENTS = 100_000
# In a way to say a rule, these stand for an amount with its unit, and for a day of the year.
MONEY = "<money>"
A_DAY = "<day>"


def as_figures(value: str) -> str:
    return re.sub(r"(?<=\d) (?=\d)", " / ", value).replace("-", "−")


class ValueFormat(NamedTuple):
    """`read` raises ValueError or KeyError for a value that it does not take.

    It gets folded text, unless the format `keeps_spelling`.
    """

    read: Callable[[str], Any]
    write: Callable[[Any], str]
    keeps_spelling: bool = False
    in_a_sentence: Callable[[str], str] = as_figures


def number_between(least: int, most: int, optional: bool = False) -> ValueFormat:
    def read(text: str) -> int:
        if optional and text in _OFF:
            return 0
        number = read_count(text)
        if not least <= number <= most:
            raise ValueError(text)
        return number

    return ValueFormat(read, lambda number: str(number or "aus"))


def _cents(text: str, unless_said: Unit, most: int) -> Fraction:
    if text in _OFF:
        return Fraction(0)
    amount = read_amount(f"0{text}" if text.startswith(".") else text)
    cents = amount.cents(unless_said) if amount else Fraction(read_count(text) * unless_said)
    if not 0 <= cents <= most:
        raise ValueError(text)
    return cents


def euro_amount(most: int = 1000) -> ValueFormat:
    def read(text: str) -> int:
        cents = _cents(text, Unit.EURO, most)
        if cents.denominator != 1:
            raise ValueError(text)
        return int(cents)

    return ValueFormat(read, lambda cents: f"{cents // 100},{cents % 100:02} €" if cents else "aus")


def _read_stake(text: str) -> Fraction:
    stake = _cents(text, Unit.CENT, MOST_STAKE)
    # An export spells the stake out, and must be able to read it again.
    if stake and read_amount(_write_stake(stake)) is None:
        raise ValueError(text)
    return stake


def _write_stake(stake: Fraction) -> str:
    if not stake:
        return "aus"
    decimal = Decimal(stake.numerator) / stake.denominator
    return f"{decimal:f} Cent".replace(".", ",") if 10**4 % stake.denominator == 0 else f"{stake} Cent"


SWITCH = ValueFormat(
    (dict.fromkeys(_ON, True) | dict.fromkeys(_OFF, False)).__getitem__, lambda on: "an" if on else "aus"
)
STAKE = ValueFormat(_read_stake, _write_stake)


def one_of(*words: str, switch: bool = False) -> ValueFormat:
    """With `switch`, "an" and "aus" are values too."""

    def read(text: str) -> str | bool:
        if text in words:
            return text
        if not switch:
            raise ValueError(text)
        return bool(SWITCH.read(text))

    return ValueFormat(read, lambda value: SWITCH.write(value) if isinstance(value, bool) else value)


def among(*numbers: int) -> ValueFormat:
    """0 stands for "aus"."""

    def read(text: str) -> int:
        number = 0 if text in _OFF else read_count(text)
        if number not in numbers:
            raise ValueError(text)
        return number

    return ValueFormat(read, lambda number: str(number or "aus"))


def switch_or(number: ValueFormat) -> ValueFormat:
    return ValueFormat(
        lambda text: SWITCH.read(text) if text in _ON + _OFF else number.read(text),
        lambda value: (SWITCH if isinstance(value, bool) else number).write(value),
    )


def _read_places(text: str) -> tuple[int, ...]:
    return () if text in _OFF else read_places(text)


def _read_percentages(text: str) -> tuple[int, ...]:
    shares = _read_places(text)
    if sum(shares) > 100:
        raise Impossible(Cause.PRIZES_TOO_HIGH, percent=sum(shares))
    return shares


def _read_day(text: str) -> tuple[int, int]:
    return (1, 1) if text in _OFF else read_day_of_year(text)


def _read_points(text: str) -> int | None:
    if text in _OFF and text != "0":
        return None
    points = read_count(text)
    if abs(points) > 99_999:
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
class Way:
    """A way to say a rule: all of `words` in any order, with any of `also`, and none of `unless`.

    Words are folded and parted by spaces. "a|b" is either word, and a star stands for the rest of a word.
    `value` is what the words mean if the clause names no value.
    """

    words: str
    also: str = ""
    value: str = ""
    unless: str = ""

    @cached_property
    def needed(self) -> list[list[str]]:
        return [word.split("|") for word in self.words.split()]

    @cached_property
    def optional(self) -> list[list[str]]:
        return [word.split("|") for word in self.also.split()]


class Wording(NamedTuple):
    label: str
    sentence: str | Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Setting:
    """`name` is typed in chats and exports, and `stored_as` is in databases, so neither may ever change.

    `sentence` says what holds when the rule is off its default, with "{}" for the value; a mapping has one per value.
    `said` are ways to say it beside its name and label. `examples` are their tests: sentences, each with the value
    that it sets.
    """

    field: str
    section: Section
    name: str
    label: str
    sentence: str | Mapping[str, str]
    said: tuple[Way, ...] = ()
    examples: Mapping[str, str]
    format: ValueFormat = SWITCH
    choices: tuple[str, ...] = ("an", "aus")
    stored_as: str = ""  # the name, unless given
    needs: str | None = None  # a switch without which this one means nothing
    excludes: tuple[str, ...] = ()  # the names of settings that contradict it
    whole_list: bool = False  # else it applies from the next game
    for_series: Wording | None = None  # for a rule that counts in the season's unit, where that is the series

    def worded_for(self, unit: str) -> "Setting":
        if unit == "serie" and self.for_series:
            return replace(self, label=self.for_series.label, sentence=self.for_series.sentence)
        return self

    def shown(self, rules: object) -> str:
        return self.format.write(getattr(rules, self.field))

    def told(self, value: str) -> str:
        sentence = (
            self.sentence if isinstance(self.sentence, str) else self.sentence.get(value, self.sentence.get("", ""))
        )
        return sentence.format(self.format.in_a_sentence(value))
