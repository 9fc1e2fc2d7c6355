"""How the values of house rules are typed and shown: switches, numbers, money, days."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from skat.errors import Cause, Impossible
from skat.games import MOST_POINTS
from skat.notation.cash.amounts import Amount, Unit, read_amount
from skat.notation.house_rules.quantities import read_count, read_day_of_year, read_places
from skat.periods import NEW_YEAR, MonthAndDay

MOST_CENTS = 100_000
_MOST_CENTS_OF_A_FEE = 1000
_MOST_CENTS_PER_POINT = 100
_MOST_DECIMALS_OF_A_STAKE = 4

_OFF = ("aus", "nein", "kein", "keiner", "keins", "ohne", "0")
_ON = ("an", "ein", "ja", "1", "")
_SWITCH_WORDS = dict.fromkeys(_ON, True) | dict.fromkeys(_OFF, False)


def as_figures(value: str) -> str:
    """Formats numbers for a sentence: "50 30 20" becomes "50 / 30 / 20", and a hyphen becomes a minus sign."""
    return re.sub(r"(?<=\d) (?=\d)", " / ", value).replace("-", "−")


class TooHigh(ValueError):
    """A value is above its rule's limit, which `most` gives as it would be typed."""

    def __init__(self, most: str) -> None:
        super().__init__(most)
        self.most = most


class ValueFormat(NamedTuple):
    """Turns typed text into a rule's value, and the value back into text.

    `read` gets folded text, unless the format `keeps_spelling`. It raises ValueError or KeyError for text that it does
    not take. `in_a_sentence` adapts what `write` gave to running text, and `after_label` to a line of its own.
    """

    read: Callable[[str], Any]
    write: Callable[[Any], str]
    keeps_spelling: bool = False
    in_a_sentence: Callable[[str], str] = as_figures
    after_label: Callable[[str], str] = str


# Switches and words


def _read_switch(text: str) -> bool:
    return _SWITCH_WORDS[text]


def _write_switch(is_on: bool) -> str:
    return "an" if is_on else "aus"


SWITCH = ValueFormat(_read_switch, _write_switch)


def one_of(*words: str) -> ValueFormat:
    def read(text: str) -> str:
        if text not in words:
            raise ValueError(text)
        return text

    return ValueFormat(read, str, after_label=str.capitalize)


def switch_or(other: ValueFormat) -> ValueFormat:
    """Takes "an" and "aus" as well as the values of the other format."""

    def read(text: str) -> Any:
        return _read_switch(text) if text in _SWITCH_WORDS else other.read(text)

    def write(value: Any) -> str:
        return _write_switch(value) if isinstance(value, bool) else other.write(value)

    return ValueFormat(read, write)


# Numbers


def _write_number(number: int) -> str:
    return str(number) if number else "aus"


def number_between(least: int, most: int, *, can_be_off: bool = False) -> ValueFormat:
    """The format of a whole number in this range. If the rule `can_be_off`, "aus" is read as 0."""

    def read(text: str) -> int:
        if can_be_off and text in _OFF:
            return 0
        number = read_count(text)
        if number > most:
            raise TooHigh(str(most))
        if number < least:
            raise ValueError(text)
        return number

    return ValueFormat(read, _write_number)


def one_of_numbers(*numbers: int) -> ValueFormat:
    """The format of a rule that takes only these numbers. If 0 is among them, it is typed and shown as "aus"."""

    def read(text: str) -> int:
        number = 0 if text in _OFF else read_count(text)
        if number not in numbers:
            raise ValueError(text)
        return number

    return ValueFormat(read, _write_number)


def _read_points(text: str) -> int | None:
    """Here 0 is a number of points like any other, so "aus" is read as None."""
    if text in _OFF and text != "0":
        return None
    points = read_count(text)
    if abs(points) > MOST_POINTS:
        raise ValueError(text)
    return points


def _write_points(points: int | None) -> str:
    return "aus" if points is None else str(points)


POINTS = ValueFormat(_read_points, _write_points)


# A number for each place


def _read_places(text: str) -> tuple[int, ...]:
    return () if text in _OFF else read_places(text)


def _read_percentages(text: str) -> tuple[int, ...]:
    shares = _read_places(text)
    if sum(shares) > 100:
        raise Impossible(Cause.PRIZES_TOO_HIGH, percent=sum(shares))
    return shares


def _write_places(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers)) or "aus"


BY_PLACE = ValueFormat(_read_places, _write_places)
PERCENTAGES = ValueFormat(_read_percentages, _write_places)


# Money


def amount_of_a_rule(text: str) -> Amount | None:
    """Reads an amount that may lack its leading zero, as in ".5"."""
    return read_amount(f"0{text}" if text.startswith(".") else text)


def _read_cents(text: str, default_unit: Unit, most: int) -> Fraction:
    if text in _OFF:
        return Fraction(0)
    amount = amount_of_a_rule(text)
    cents = amount.cents(default_unit) if amount else Fraction(read_count(text) * default_unit)
    if cents > most:
        raise TooHigh(write_euros(most))
    if cents < 0:
        raise ValueError(text)
    return cents


def write_euros(cents: int) -> str:
    return f"{cents // 100},{cents % 100:02} €"


def euro_amount(most_cents: int = _MOST_CENTS_OF_A_FEE) -> ValueFormat:
    """An amount in whole cents. A number without a unit is read as euros."""

    def read(text: str) -> int:
        cents = _read_cents(text, Unit.EURO, most_cents)
        if cents.denominator != 1:
            raise ValueError(text)
        return int(cents)

    def write(cents: int) -> str:
        return write_euros(cents) if cents else "aus"

    return ValueFormat(read, write)


def _read_stake(text: str) -> Fraction:
    stake = _read_cents(text, Unit.CENT, _MOST_CENTS_PER_POINT)
    # An export spells the stake out, and must be able to read it again.
    if stake and read_amount(_write_stake(stake)) is None:
        raise ValueError(text)
    return stake


def _write_stake(stake: Fraction) -> str:
    """Writes a decimal where that is exact, as in "0,25 Cent", and otherwise a fraction, as in "1/3 Cent"."""
    if not stake:
        return "aus"
    is_exact_as_decimal = 10**_MOST_DECIMALS_OF_A_STAKE % stake.denominator == 0
    if not is_exact_as_decimal:
        return f"{stake} Cent"
    decimal = Decimal(stake.numerator) / stake.denominator
    return f"{decimal:f} Cent".replace(".", ",")


STAKE = ValueFormat(_read_stake, _write_stake)


# Days


def _read_day(text: str) -> MonthAndDay:
    return NEW_YEAR if text in _OFF else read_day_of_year(text)


def _write_day(month_and_day: MonthAndDay) -> str:
    month, day = month_and_day
    return f"{day}.{month}."


DAY_OF_YEAR = ValueFormat(_read_day, _write_day)
