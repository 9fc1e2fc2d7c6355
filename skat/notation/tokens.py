"""A text as tokens: words, numbers and single signs. Each keeps what was typed, so nothing is ever rewritten."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from skat.notation.dialect import STANDARD_SPELLING
from skat.notation.number_words import ARTICLES, NUMBER_WORDS
from skat.notation.spelling import folded, visible

LONGEST_LINE = 400
_TOKEN = re.compile(r"(?P<gap> ?)(?P<typed>\d+|[^\W\d_]+|\S)")


class Kind(StrEnum):
    WORD = "<word>"
    NUMBER = "<number>"
    NAME = "<name>"
    SIGN = "<sign>"


@dataclass(frozen=True, slots=True)
class Token:
    """One word, number, sign or player's name.

    `senses` holds all that a pattern may call it: its kind, its folded and its standard spelling, and what it means.
    """

    typed: str
    text: str  # in folded spelling
    gap: str  # what stands before it: nothing, a space or a line break
    senses: frozenset[str]
    value: int = 0  # a number's value, or the id of a name's player


def tokenise(text: str) -> list[Token]:
    tokens = []
    for line in text.splitlines():
        for match in _TOKEN.finditer(visible(line)):
            gap = "\n" if match.start() == 0 else match["gap"]
            tokens.append(_token(match["typed"], gap))
    return tokens


def _token(typed: str, gap: str) -> Token:
    text = folded(typed)
    if text.isdecimal():
        return Token(typed, text, gap, frozenset({Kind.NUMBER, text}), int(text))
    standard = STANDARD_SPELLING.get(text, text)
    if standard in NUMBER_WORDS and standard not in ARTICLES:
        value = NUMBER_WORDS[standard]
        return Token(typed, text, gap, frozenset({Kind.NUMBER, text, standard, str(value)}), value)
    kind = Kind.WORD if text.isalpha() else Kind.SIGN
    return Token(typed, text, gap, frozenset({kind, text, standard}))


def is_glued(tokens: Sequence[Token], at: int) -> bool:
    """Whether the token at this place follows another without a space, as the "€" of "5€" does."""
    return 0 < at < len(tokens) and not tokens[at].gap


def as_typed(tokens: Iterable[Token]) -> str:
    return "".join(token.gap + token.typed for token in tokens).strip()
