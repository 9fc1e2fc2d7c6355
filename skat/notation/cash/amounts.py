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
from skat.notation.tokens import Kind, as_typed, tokenise


class Unit(IntEnum):
    """The value is what the unit is worth in cents."""

    CENT = 1
    EURO = 100


class Amount(NamedTuple):
    """`size` is exact, and negative after a minus. `unit` is None if none was said."""

    size: Fraction
    unit: Unit | None = None
    has_decimals: bool = False

    @property
    def looks_like_money(self) -> bool:
        """True for "5 €", "5,00" and "5,-". A bare "5" may count anything."""
        return self.unit is not None or self.has_decimals

    def cents(self, unless_said: Unit = Unit.EURO) -> Fraction:
        return self.size * (self.unit or unless_said)


_WITHIN_A_FIGURE = frozenset(".,:/⁄-'")
_DECIMAL = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3})+|\d{1,12})(?:[.,](?P<part>\d{1,6}|-{1,2}))?")
# The sign "½" arrives as "1⁄2", and so "1½" as "11⁄2".
_FRACTION = re.compile(r"(?:(?P<whole>\d{0,3})(?=\d⁄))?(?P<above>\d{1,3})[/⁄](?P<below>[1-9]\d{0,2})")
# "1,000" is one to a German, and a thousand to a phone that is set to English.
_ONE_OR_A_THOUSAND = re.compile(r"[1-9]\d{0,2},\d\d0")


def _is_glued(tokens: Tokens, at: int, senses: frozenset[str]) -> bool:
    return at < len(tokens) and not tokens[at].gap and not senses.isdisjoint(tokens[at].senses)


def figure_end(tokens: Tokens, at: int) -> int:
    """Where the digits end that begin here, with all the dots, commas and dashes between them."""
    end = at + 1
    while _is_glued(tokens, end, _WITHIN_A_FIGURE) and _is_glued(tokens, end + 1, frozenset({Kind.NUMBER})):
        end += 2
    dash = frozenset("-")
    if _is_glued(tokens, end, frozenset(".,")) and _is_glued(tokens, end + 1, dash):
        end += 3 if _is_glued(tokens, end + 2, dash) else 2
    return end


def _figure_size(figure: str) -> Amount | None:
    if found := _FRACTION.fullmatch(figure):
        return Amount(int(found["whole"] or 0) + Fraction(int(found["above"]), int(found["below"])))
    found = _DECIMAL.fullmatch(figure)
    if not found or _ONE_OR_A_THOUSAND.fullmatch(figure):
        return None
    whole = found["whole"].replace(".", "")
    part = (found["part"] or "").strip("-")
    return Amount(Fraction(int(whole + part), 10 ** len(part)), has_decimals=bool(found["part"]))


def _figure_ways(tokens: Tokens, at: int) -> Ways:
    """A figure is read whole or not at all, so that no part of "21:15" or "18.12.2025" is an amount."""
    if at < len(tokens) and tokens[at].text.isdecimal():
        end = figure_end(tokens, at)
        if amount := _figure_size("".join(token.text for token in tokens[at:end])):
            yield end, (amount,)


def _begins_afresh(tokens: Tokens, at: int) -> bool:
    """False inside "A4", "Ü-50" and "21:15"."""
    if at == 0 or at >= len(tokens) or tokens[at].gap:
        return True
    previous = tokens[at - 1]
    if Kind.SIGN not in previous.senses:
        return previous.text in ("x", "à")
    follows_digits = at > 1 and not previous.gap and tokens[at - 2].text.isdecimal()
    is_decimal_mark = previous.text in ".," and bool(previous.gap)
    return previous.text not in _WITHIN_A_FIGURE or not (follows_digits or is_decimal_mark or previous.text == "-")


def _ends_cleanly(tokens: Tokens, at: int) -> bool:
    """False inside "5er" and "10%"."""
    return not _is_glued(tokens, at, frozenset({Kind.WORD, Kind.NUMBER, "%"}))


_FIGURE = Pattern(_figure_ways, frozenset({Kind.NUMBER}), captures=1)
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
_PARTS = {"halb": 2, "drittel": 3, "viertel": 4, "fuenftel": 5, "achtel": 8, "zehntel": 10}
_ENDINGS = ("", "e", "en", "er", "em")
_PART_WORDS = {word + ending: Fraction(1, parts) for word, parts in _PARTS.items() for ending in _ENDINGS}
_PART_WORDS |= {"anderthalb": Fraction(3, 2), "eineinhalb": Fraction(3, 2), "dreiviertel": Fraction(3, 4)}
_PART = which_of(_PART_WORDS)
_PART_OF_A_CENT = which_of({f"{word}cent": Fraction(1, parts) for word, parts in _PARTS.items()})
_WHOLE = any_of("voller", "vollen", "volle", "ganzer", "ganzen", "ganze")
_NOTES = {"fuenfer": 5, "zehner": 10, "zwanziger": 20, "zwanni": 20, "fuenfziger": 50, "fuffi": 50, "hunni": 100}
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
        {"5": "5", "5,-": "5", "2.50": "5/2", "1.000 €": "1000 EURO", "50ct": "50 CENT", "1/4 Cent": "1/4 CENT"},
    ),
    Phrase(
        "an amount after the euro sign",
        ["€|eur", maybe(_SIGN), _FIGURE, standing_for(Unit.EURO)],
        _in_digits,
        {"€ 1.250,00": "1250 EURO", "€5": "5 EURO"},
    ),
    Phrase(
        "euros and cents",
        [
            either(number(), _COUNT),
            _EURO,
            either(in_order(number(10, 99), _CLAUSE_ENDS), in_order(maybe("und"), number(1, 99), _CENT)),
        ],
        _euros_and_cents,
        {"2 Euro 50": "5/2 EURO", "ein Euro und 5 Cent": "21/20 EURO", "zwei Euro fünfzig": "5/2 EURO"},
    ),
    Phrase(
        "an amount in words",
        [either(_COUNT, standing_for(1, maybe(_ARTICLE), _WHOLE)), _UNIT],
        lambda count, unit: Amount(Fraction(count), unit),
        {"zwanzig Euro": "20 EURO", "einen Euro": "1 EURO", "ein ganzer Cent": "1 CENT"},
    ),
    Phrase(
        "a part of a unit",
        [maybe(_COUNT), either(in_order(_PART, _UNIT), in_order(_PART_OF_A_CENT, standing_for(Unit.CENT)))],
        lambda count, part, unit: Amount((count or 1) * part, unit),
        {"ein halber Cent": "1/2 CENT", "drei viertel Cent": "3/4 CENT", "Zehntelcent": "1/10 CENT"},
    ),
    Phrase(
        "banknotes",
        [maybe(_COUNT), which_of(_NOTES)],
        lambda count, euros: Amount(Fraction((count or 1) * euros), Unit.EURO),
        {"nen Zehner": "10 EURO", "zwei Fünfer": "10 EURO"},
    ),
)
_ANY_FORM = in_order(where(_begins_afresh), either(*(form.pattern for form in FORMS)))


def _longest_way(tokens: Tokens, at: int) -> Ways:
    """Only the longest form counts, so that no pattern can take the 50 of "50 Cent" for euros."""
    longest = max(_ANY_FORM.ways(tokens, at), key=lambda way: way[0], default=None)
    if longest and _ends_cleanly(tokens, longest[0]):
        yield longest


AMOUNT = Phrase[Amount](
    "an amount",
    [Pattern(_longest_way, _ANY_FORM.first, captures=1)],
    lambda amount: amount,
    {"0,25": "1/4", "0.0025 €": "1/400 EURO", "1½ Cent": "3/2 CENT", "-5 €": "-5 EURO"},
)


def read_amount(text: str) -> Amount | None:
    """The amount, if the text is nothing but one."""
    tokens = tokenise(text)
    for end, (amount,) in AMOUNT.pattern.ways(tokens, 0):
        if as_typed(tokens[end:]) in ("", "."):
            return Amount(*amount)
    return None
