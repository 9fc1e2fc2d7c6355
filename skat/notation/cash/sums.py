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
from skat.notation.phrases import Match, Phrase, flag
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
    """Whether this is the start of the line, or follows a leading name. A later table is part of the reason."""
    return at == 0 or (at == 1 and Kind.NUMBER not in tokens[0].senses)


_WORD_BEGINS = where(_is_first_of_a_word)

# In this package, an example gives the meaning as Python prints it, with Anna as player 1 and Bernd as player 2.
TIMES = Phrase[int](
    "how often the amount counts",
    [
        either(
            in_order(_WORD_BEGINS, _COUNT, _TIMES, not_before(NO_GAP, _WORD)),
            in_order(_WORD_BEGINS, _COUNT, many(_WORD, most=3), "à|a|á|@|je|zu", before(AMOUNT.pattern)),
            in_order(_WORD_BEGINS, _TIMES, _COUNT, GAP, not_before("€|euro|cent|ct")),
            which_of(_TIMES_IN_ONE_WORD),
        )
    ],
    lambda times: times,
    examples={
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
            in_order(_WORD_BEGINS, number(1, 99), NO_GAP, ".", before(_WORD)),
            in_order(_WORD_BEGINS, number(), "minuten|min|uhr"),
        )
    ],
    lambda label: label,
    examples={"auf Tisch 2": "2", "Nr. 14": "14", "10 Minuten zu spät": "10", "für den 3. Platz": "3"},
)

COUNTED = flag(
    "the tin was counted",
    ["gezaehlt|nachgezaehlt|zaehlen|zaehlung|kassensturz|istbestand"],
    examples=["gezählt 78,50"],
)

TABLE_OF_A_FINE = Phrase[int](
    "the table before a fine's amount",
    [where(_stands_before_the_amount), maybe("an|am|von"), "tisch", number(), maybe(",|:")],
    lambda table: table,
    examples={"Tisch 2 Bernd 50 cent": "2", "Bernd an Tisch 2 1 €": "2"},
)


class Sums(NamedTuple):
    """The figures that may be a line's sum, and how often it counts. Of several candidates, only the writer knows."""

    candidates: list[Match[Amount]]
    times: int


def is_year(amount: Amount) -> bool:
    return not amount.looks_like_money and amount.size in _YEARS


def _places(matches: list[Match[int]]) -> set[int]:
    return {place for match in matches for place in range(match.start, match.end)}


def sums_in(line: CashLine) -> Sums:
    counts = line.all(TIMES)
    # A bare number that counts or names something, as in "5 x" or "Tisch 2", is no sum.
    otherwise_used = _places(counts) | _places(line.all(LABEL))
    figures = [
        figure for figure in line.all(AMOUNT) if figure.meaning.looks_like_money or figure.start not in otherwise_used
    ]
    times = counts[0].meaning if counts else 1
    return Sums(_candidates(figures), times)


def _candidates(figures: list[Match[Amount]]) -> list[Match[Amount]]:
    """Picks the figures that may be the sum.

    The first one may, unless it is a year within the line. Later ones may if they are money, or if nothing else is.
    """
    if not figures:
        return []
    first, *others = figures
    if any(figure.meaning.looks_like_money for figure in figures):
        later = [figure for figure in others if figure.meaning.looks_like_money]
    else:
        later = [figure for figure in others if not is_year(figure.meaning)]
    if later and first.start > 0 and is_year(first.meaning):
        return later
    return [first, *later]


def with_loose_cents(line: CashLine, euros: Match[Amount]) -> Match[Amount] | None:
    """The reading of "2 Euro 50 Porto" as 2,50 €, or None if there is none. The 50 may as well count something."""
    if euros.end >= len(line.rest):
        return None
    end = euros.end + 1
    with_cents = read_amount(as_typed(line.rest[euros.start : end]))
    if with_cents is None or with_cents == euros.meaning:
        return None
    return euros._replace(meaning=with_cents, end=end)


def with_its_signs(line: CashLine, amount: Match[Amount]) -> Match[Amount]:
    """Widens the match by the signs that only set it off, as in "Karten (12,50)" and "Karten: 12,50 €."."""
    sign_before = _typed_at(line, amount.start - 1)
    sign_after = _typed_at(line, amount.end)
    in_brackets = sign_before == "(" and sign_after == ")"
    if in_brackets or sign_before in (":", "=", "-", "–"):
        amount = amount._replace(start=amount.start - 1)
    if in_brackets or sign_after in (".", "!"):
        amount = amount._replace(end=amount.end + 1)
    return amount


def _typed_at(line: CashLine, place: int) -> str:
    return line.rest[place].typed if 0 <= place < len(line.rest) else ""
