"""A line about money, from which phrases take tokens in any order. What none of them takes is the reason."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

from skat.notation.patterns import Tokens
from skat.notation.phrases import Match, Phrase, Phrasebook
from skat.notation.tokens import Token, as_typed

T = TypeVar("T")


class CashLine:
    """The tokens of a line, of which `rest` holds those that are not taken yet.

    A match's start and end are places in `rest`, so they hold only until something is taken.
    """

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tuple(tokens)
        self.rest = list(tokens)

    def all(self, *phrases: Phrase[T]) -> list[Match[T]]:
        return Phrasebook(*phrases).scan(self.rest)

    def first(self, *phrases: Phrase[T]) -> Match[T] | None:
        matches = self.all(*phrases)
        return matches[0] if matches else None

    def typed(self, match: Match[T]) -> str:
        return as_typed(self.rest[match.start : match.end])

    def consume(self, match: Match[T]) -> T:
        del self.rest[match.start : match.end]
        return match.meaning

    def take(self, *phrases: Phrase[T]) -> T | None:
        """Consumes the first match, and gives its meaning."""
        match = self.first(*phrases)
        return self.consume(match) if match else None

    def take_all(self, phrase: Phrase[T]) -> None:
        for match in reversed(self.all(phrase)):
            self.consume(match)

    def settle(self, match: Match[T]) -> None:
        """Keeps the match in the reason as one token that no phrase reads again."""
        inert = Token(self.typed(match), text="", gap=self.rest[match.start].gap, senses=frozenset())
        self.rest[match.start : match.end] = [inert]

    def cut_before(self, places: list[int]) -> Iterator["CashLine"]:
        for start, end in pairwise([0, *places, len(self.rest)]):
            yield CashLine(self.rest[start:end])

    @property
    def reason(self) -> str:
        """The rest as it was typed, without the signs and the "für" that only joined it to the line."""
        words = self.rest[:]
        while words and words[0].text in (",", ":", ";", ".", "fuer"):
            words.pop(0)
        while words and words[-1].text in (",", ":", ";"):
            words.pop()
        return as_typed(words)
