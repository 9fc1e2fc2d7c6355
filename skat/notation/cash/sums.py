"""Which figure of a line is its sum, and whether it counts several times."""

from typing import NamedTuple

from skat.notation.cash.amounts import AMOUNT, Amount, read_amount
from skat.notation.cash.line import CashLine
from skat.notation.patterns import (
    GAP,
    NO_GAP,
    Tokens,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    not_before,
    number,
    where,
    which_of,
)
from skat.notation.phrases import Match, Phrase
from skat.notation.tokens import Kind, as_typed

_YEARS = range(1990, 2100)
_MOST_TIMES = 999
_TIMES = any_of("x", "×", "*", "mal")
_TIMES_IN_ONE_WORD = {"zweimal": 2, "dreimal": 3, "viermal": 4, "fuenfmal": 5, "sechsmal": 6, "doppelt": 2}
_COUNT = number(1, _MOST_TIMES)
_WORD = any_of(Kind.WORD)


def _is_first_of_a_word(tokens: Tokens, at: int) -> bool:
    return at == 0 or (at < len(tokens) and (bool(tokens[at].gap) or tokens[at - 1].text == "("))


def _stands_before_the_amount(tokens: Tokens, at: int) -> bool:
    """True at the start and after a leading name. Later on, a table is a part of the reason."""
    return at == 0 or (at == 1 and Kind.NUMBER not in tokens[0].senses)


_APART = where(_is_first_of_a_word)

# In this package, an example gives the meaning as Python prints it, with Anna as player 1 and Bernd as player 2.
TIMES = Phrase[int](
    "how often the amount counts",
    [
        either(
            in_order(_APART, _COUNT, _TIMES, not_before(NO_GAP, _WORD)),
            in_order(_APART, _COUNT, many(_WORD, most=3), "à|a|á|@|je|zu", before(AMOUNT.pattern)),
            in_order(_APART, _TIMES, _COUNT, GAP, not_before("€|euro|cent|ct")),
            which_of(_TIMES_IN_ONE_WORD),
        )
    ],
    lambda times: times,
    {
        "5 x 3,50": "5",
        "5x3,50": "5",
        "3,50 Schnaps 5x": "5",
        "3,50 x 4": "4",
        "2 Kisten Bier à 15": "2",
        "zweimal 1 €": "2",
    },
)
LABEL = Phrase[int](
    "a number that names something",
    [
        either(
            in_order(
                "tisch|spiel|serie|platz|nr|nummer|liste|kw",
                many("."),
                number(),
                not_before(NO_GAP, ",|.", NO_GAP, Kind.NUMBER),
            ),
            in_order(_APART, number(1, 99), NO_GAP, ".", before(_WORD)),
            in_order(_APART, number(), "minuten|min|uhr"),
        )
    ],
    lambda label: label,
    {"auf Tisch 2": "2", "Nr. 14": "14", "10 Minuten zu spät": "10", "für den 3. Platz": "3"},
)

COUNTED = Phrase(
    "the tin was counted",
    ["gezaehlt|nachgezaehlt|zaehlen|zaehlung|kassensturz|istbestand"],
    lambda: True,
    {"gezählt 78,50": "True"},
)

TABLE_OF_A_FINE = Phrase[int](
    "the table before a fine's amount",
    [where(_stands_before_the_amount), maybe("an|am|von"), "tisch", number(), maybe(",|:")],
    lambda table: table,
    {"Tisch 2 Bernd 50 cent": "2", "Bernd an Tisch 2 1 €": "2"},
)


class Sums(NamedTuple):
    """`candidates` are the figures that may be the sum. With more than one, only the writer knows."""

    candidates: list[Match[Amount]]
    times: int


def is_year(amount: Amount) -> bool:
    return not amount.looks_like_money and amount.size in _YEARS


def _places(matches: list[Match[int]]) -> set[int]:
    return {place for match in matches for place in range(match.start, match.end)}


def sums_in(line: CashLine) -> Sums:
    """The first figure may always be the sum. Later ones may if they are money, or if nothing else is."""
    counts = line.all(TIMES)
    no_sums = _places(counts) | _places(line.all(LABEL))
    figures = [each for each in line.all(AMOUNT) if each.meaning.looks_like_money or each.start not in no_sums]
    if any(each.meaning.looks_like_money for each in figures):
        later = [each for each in figures[1:] if each.meaning.looks_like_money]
    else:
        later = [each for each in figures[1:] if not is_year(each.meaning)]
    first = figures[:1]
    if later and first[0].start > 0 and is_year(first[0].meaning):
        first = []
    return Sums(first + later, counts[0].meaning if counts else 1)


def with_loose_cents(line: CashLine, euros: Match[Amount]) -> Match[Amount] | None:
    """The longer reading of "2 Euro 50 Porto", whose 50 may as well count something."""
    text = as_typed(line.rest[euros.start : euros.end + 1])
    longer = read_amount(text) if euros.end < len(line.rest) else None
    return euros._replace(meaning=longer, end=euros.end + 1) if longer and longer != euros.meaning else None


def with_its_signs(line: CashLine, amount: Match[Amount]) -> Match[Amount]:
    """Widens the match by the signs that only set it off, as in "Karten (12,50)" and "Karten: 12,50 €."."""
    sign_before = as_typed(line.rest[: amount.start][-1:])
    sign_after = as_typed(line.rest[amount.end :][:1])
    if (sign_before, sign_after) == ("(", ")"):
        return amount._replace(start=amount.start - 1, end=amount.end + 1)
    start = amount.start - (sign_before in (":", "=", "-", "–"))
    return amount._replace(start=start, end=amount.end + (sign_after in (".", "!")))
