"""Phrases: named patterns with a meaning. A phrasebook finds them in a line."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from skat.notation.patterns import Part, Pattern, Tokens, Ways, in_order
from skat.notation.tokens import Token

T = TypeVar("T")


class Phrase(Generic[T]):
    """A pattern with a name and a meaning. `meaning` gets what the pattern captured, and may refuse with None.

    `examples` are its tests: each is a text that uses the phrase, with what that text means.
    """

    def __init__(
        self, name: str, parts: Sequence[Part], meaning: Callable[..., T | None], examples: Mapping[str, str]
    ) -> None:
        self.name = name
        self.examples = examples
        self._parts = in_order(*parts)
        self._meaning = meaning
        # As a part of another phrase, it captures its meaning.
        self.pattern = Pattern(self._ways, self._parts.first, captures=1)

    def _ways(self, tokens: Tokens, at: int) -> Ways:
        for end, values in self._parts.ways(tokens, at):
            if end <= at:
                continue  # a phrase takes at least one token
            meaning = self._meaning(*values)
            if meaning is not None:
                yield end, (meaning,)


def flag(name: str, parts: Sequence[Part], examples: Sequence[str]) -> Phrase[bool]:
    """A phrase whose only meaning is that it stands in the line."""
    return Phrase(name, parts, lambda *_: True, examples=dict.fromkeys(examples, "True"))


class Match(NamedTuple, Generic[T]):
    phrase: Phrase[T]
    meaning: T
    start: int
    end: int


class Phrasebook(Generic[T]):
    def __init__(self, *phrases: Phrase[T]) -> None:
        self.phrases = phrases
        # A phrase's rank is its place in the book.
        self._ranks_for_any_token = set[int]()
        self._ranks_by_first_sense = defaultdict[str, set[int]](set)
        for rank, phrase in enumerate(phrases):
            if phrase.pattern.first is None:
                self._ranks_for_any_token.add(rank)
            else:
                for sense in phrase.pattern.first:
                    self._ranks_by_first_sense[sense].add(rank)

    def _phrases_beginning_with(self, token: Token) -> list[Phrase[T]]:
        ranks = set(self._ranks_for_any_token)
        for sense in token.senses:
            ranks.update(self._ranks_by_first_sense.get(sense, ()))
        return [self.phrases[rank] for rank in sorted(ranks)]

    def match_at(self, tokens: Tokens, at: int) -> Match[T] | None:
        """The phrase that takes the most tokens from this place. In a tie, the earlier one in the book wins."""
        if at >= len(tokens):
            return None
        best: Match[T] | None = None
        for phrase in self._phrases_beginning_with(tokens[at]):
            for end, (meaning,) in phrase.pattern.ways(tokens, at):
                if best is None or end > best.end:
                    best = Match(phrase, meaning, at, end)
        return best

    def scan(self, tokens: Tokens) -> list[Match[T]]:
        """Finds the phrases from left to right, and skips each token at which none begins."""
        matches = []
        at = 0
        while at < len(tokens):
            if match := self.match_at(tokens, at):
                matches.append(match)
                at = match.end
            else:
                at += 1
        return matches
