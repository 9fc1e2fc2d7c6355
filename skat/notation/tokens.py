"""A text as tokens: words, numbers and single signs. Each keeps what was typed, so nothing is ever rewritten."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from skat.notation.dialect import STANDARD_SPELLING
from skat.notation.number_words import ARTICLES, NUMBER_WORDS
from skat.notation.spelling import folded, visible

LONGEST_LINE = 400
_TOKEN = re.compile(r"( ?)(\d+|[^\W\d_]+|\S)")


class Kind(StrEnum):
    WORD = "<word>"
    NUMBER = "<number>"
    NAME = "<name>"
    SIGN = "<sign>"


@dataclass(frozen=True, slots=True)
class Token:
    """`senses` is all that a pattern may call it: its kind, its folded and its standard spelling, and what it means."""

    typed: str
    text: str  # folded
    gap: str  # what stands before it: nothing, a space or a line break
    senses: frozenset[str]
    value: int = 0  # of a number; of a name, the player


def tokenise(text: str) -> list[Token]:
    tokens = []
    for line in text.splitlines():
        for found in _TOKEN.finditer(visible(line)):
            gap = "\n" if found.start() == 0 else found[1]
            tokens.append(_token(found[2], gap))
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


def as_typed(tokens: Iterable[Token]) -> str:
    return "".join(token.gap + token.typed for token in tokens).strip()
