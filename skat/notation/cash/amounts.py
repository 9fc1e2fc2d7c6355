"""The one way to read an amount of money: 5, 5,-, 2.50, 1.250,00, 50 ct, 1/4 Cent, 2 Euro 50, nen Zehner."""

import re
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from skat.notation.number_words import ARTICLES
from skat.notation.patterns import (
    END,
    NO_GAP,
    Pattern,
    Tokens,
    Ways,
    any_of,
    before,
    either,
    in_order,
    maybe,
    number,
    standing_for,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.notation.spelling import with_endings
from skat.notation.tokens import Kind, as_typed, is_glued, tokenise


class Unit(IntEnum):
    """A unit of money, whose value is its worth in cents."""

    CENT = 1
    EURO = 100


class Amount(NamedTuple):
    """An amount as it was written. `size` is exact, and negative after a minus. `unit` is None if none was said."""

    size: Fraction
    unit: Unit | None = None
    has_decimals: bool = False

    @property
    def looks_like_money(self) -> bool:
        """Whether it has a unit or decimals, as in "5 €", "5,00" and "5,-". A bare "5" may count anything."""
        return self.unit is not None or self.has_decimals

    def cents(self, default_unit: Unit = Unit.EURO) -> Fraction:
        return self.size * (self.unit or default_unit)


_NUMBER = frozenset({Kind.NUMBER})
_DECIMAL_MARK = frozenset(".,")
_DASH = frozenset("-")
_WITHIN_A_FIGURE = frozenset(".,:/⁄-'")
_DECIMAL = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3})+|\d{1,12})(?:[.,](?P<part>\d{1,6}|-{1,2}))?")
# The sign "½" arrives as "1⁄2", and so "1½" as "11⁄2".
_FRACTION = re.compile(r"(?:(?P<whole>\d{0,3})(?=\d⁄))?(?P<above>\d{1,3})[/⁄](?P<below>[1-9]\d{0,2})")
# "1,000" is one to a German, and a thousand to a phone that is set to English.
_ONE_OR_A_THOUSAND = re.compile(r"[1-9]\d{0,2},\d\d0")


def _has_glued(tokens: Tokens, at: int, senses: frozenset[str]) -> bool:
    """Whether the token at this place has one of the senses, and no space before it."""
    return is_glued(tokens, at) and not senses.isdisjoint(tokens[at].senses)


def figure_end(tokens: Tokens, at: int) -> int:
    """Returns the end of the figure that begins at `at`, with all the dots, commas and dashes between its digits."""
    end = at + 1
    while _has_glued(tokens, end, _WITHIN_A_FIGURE) and _has_glued(tokens, end + 1, _NUMBER):
        end += 2
    # "5,-" and "5,--" end in one or two dashes.
    if _has_glued(tokens, end, _DECIMAL_MARK) and _has_glued(tokens, end + 1, _DASH):
        end += 2
        if _has_glued(tokens, end, _DASH):
            end += 1
    return end


def _read_figure(figure: str) -> Amount | None:
    if fraction := _FRACTION.fullmatch(figure):
        part = Fraction(int(fraction["above"]), int(fraction["below"]))
        return Amount(int(fraction["whole"] or 0) + part)
    decimal = _DECIMAL.fullmatch(figure)
    if not decimal or _ONE_OR_A_THOUSAND.fullmatch(figure):
        return None
    whole = decimal["whole"].replace(".", "")
    decimals = (decimal["part"] or "").strip("-")
    size = Fraction(int(whole + decimals), 10 ** len(decimals))
    return Amount(size, has_decimals=bool(decimal["part"]))


def _figure_ways(tokens: Tokens, at: int) -> Ways:
    """A figure is read whole or not at all, so that no part of "21:15" or "18.12.2025" is an amount."""
    if at < len(tokens) and tokens[at].text.isdecimal():
        end = figure_end(tokens, at)
        figure = "".join(token.text for token in tokens[at:end])
        if amount := _read_figure(figure):
            yield end, (amount,)


def _may_begin_here(tokens: Tokens, at: int) -> bool:
    """Whether an amount may begin here. None begins inside "A4", "Ü-50", "21:15" or " ,50"."""
    if not is_glued(tokens, at):
        return True
    previous = tokens[at - 1]
    if Kind.SIGN not in previous.senses:
        return previous.text in ("x", "à")
    if previous.text not in _WITHIN_A_FIGURE:
        return True
    follows_digits = is_glued(tokens, at - 1) and tokens[at - 2].text.isdecimal()
    is_decimal_mark = previous.text in _DECIMAL_MARK and bool(previous.gap)
    return not (follows_digits or is_decimal_mark or previous.text == "-")


def _may_end_here(tokens: Tokens, at: int) -> bool:
    """Whether an amount may end here. None ends inside "5er" or "10%"."""
    return not _has_glued(tokens, at, frozenset({Kind.WORD, Kind.NUMBER, "%"}))


_FIGURE = Pattern(_figure_ways, first=_NUMBER, captures=1)
_EURO = any_of("€", "euro", "euros", "eur", "euronen", "oecken")
_CENT = any_of("cent", "cents", "ct", "cts")
_UNIT = either(
    standing_for(Unit.EURO, either(_EURO, in_order(NO_GAP, "e"))),
    standing_for(Unit.CENT, either(_CENT, "c")),
    standing_for(Unit.CENT, "ct", NO_GAP, "."),
)
_SIGN = in_order(which_of({"-": -1, "+": 1}), NO_GAP)
_ARTICLE = any_of(*ARTICLES, "nen")
_IS_WORD = where(lambda tokens, at: at < len(tokens) and tokens[at].text.isalpha())
_DENOMINATORS = {"halb": 2, "drittel": 3, "viertel": 4, "fuenftel": 5, "achtel": 8, "zehntel": 10}
_PARTS = {word: Fraction(1, denominator) for word, denominator in _DENOMINATORS.items()}
_SEVERAL_PARTS = {"anderthalb": Fraction(3, 2), "eineinhalb": Fraction(3, 2), "dreiviertel": Fraction(3, 4)}
_PART = which_of(with_endings(_PARTS, "", "e", "en", "er", "em") | _SEVERAL_PARTS)
_PART_OF_A_CENT = which_of(with_endings(_PARTS, "cent"))
_WHOLE = any_of("voller", "vollen", "volle", "ganzer", "ganzen", "ganze")
_BANKNOTES = {"fuenfer": 5, "zehner": 10, "zwanziger": 20, "zwanni": 20, "fuenfziger": 50, "fuffi": 50, "hunni": 100}
_COUNT = either(standing_for(1, _ARTICLE), in_order(_IS_WORD, number()))
_CLAUSE_ENDS = either(END, before(",|;|.|!|)"))


def _in_digits(sign: int | None, figure: Amount, unit: Unit | None) -> Amount:
    return Amount(figure.size * (sign or 1), unit, figure.has_decimals)


def _euros_and_cents(euros: int, cents: int) -> Amount:
    return Amount(euros + Fraction(cents, Unit.EURO), Unit.EURO, has_decimals=True)


# An example's meaning is the amount's size, and its unit if it has one.
FORMS = (
    Phrase(
        "an amount in digits",
        [maybe(_SIGN), _FIGURE, maybe(_UNIT)],
        _in_digits,
        examples={
            "5": "5",
            "5,-": "5",
            "2.50": "5/2",
            "1.000 €": "1000 EURO",
            "50ct": "50 CENT",
            "1/4 Cent": "1/4 CENT",
        },
    ),
    Phrase(
        "an amount after the euro sign",
        ["€|eur", maybe(_SIGN), _FIGURE, standing_for(Unit.EURO)],
        _in_digits,
        examples={"€ 1.250,00": "1250 EURO", "€5": "5 EURO"},
    ),
    Phrase(
        "euros and cents",
        [
            either(number(), _COUNT),
            _EURO,
            either(in_order(number(10, 99), _CLAUSE_ENDS), in_order(maybe("und"), number(1, 99), _CENT)),
        ],
        _euros_and_cents,
        examples={"2 Euro 50": "5/2 EURO", "ein Euro und 5 Cent": "21/20 EURO", "zwei Euro fünfzig": "5/2 EURO"},
    ),
    Phrase(
        "an amount in words",
        [either(_COUNT, standing_for(1, maybe(_ARTICLE), _WHOLE)), _UNIT],
        lambda count, unit: Amount(Fraction(count), unit),
        examples={"zwanzig Euro": "20 EURO", "einen Euro": "1 EURO", "ein ganzer Cent": "1 CENT"},
    ),
    Phrase(
        "a part of a unit",
        [maybe(_COUNT), either(in_order(_PART, _UNIT), in_order(_PART_OF_A_CENT, standing_for(Unit.CENT)))],
        lambda count, part, unit: Amount((count or 1) * part, unit),
        examples={"ein halber Cent": "1/2 CENT", "drei viertel Cent": "3/4 CENT", "Zehntelcent": "1/10 CENT"},
    ),
    Phrase(
        "banknotes",
        [maybe(_COUNT), which_of(_BANKNOTES)],
        lambda count, euros: Amount(Fraction((count or 1) * euros), Unit.EURO),
        examples={"nen Zehner": "10 EURO", "zwei Fünfer": "10 EURO"},
    ),
)
_ANY_FORM = in_order(where(_may_begin_here), either(*(form.pattern for form in FORMS)))


def _longest_way(tokens: Tokens, at: int) -> Ways:
    """Only the longest form counts, so that no pattern can take the 50 of "50 Cent" for euros."""
    longest = _ANY_FORM.longest_way(tokens, at)
    if longest is None:
        return
    end, _ = longest
    if _may_end_here(tokens, end):
        yield longest


AMOUNT = Phrase[Amount](
    "an amount",
    [Pattern(_longest_way, _ANY_FORM.first, captures=1)],
    lambda amount: amount,
    examples={"0,25": "1/4", "0.0025 €": "1/400 EURO", "1½ Cent": "3/2 CENT", "-5 €": "-5 EURO"},
)


def read_amount(text: str) -> Amount | None:
    """The amount, if the text is nothing but one."""
    tokens = tokenise(text)
    for end, values in AMOUNT.pattern.ways(tokens, 0):
        if as_typed(tokens[end:]) in ("", "."):
            amount: Amount = values[0]
            return amount
    return None
