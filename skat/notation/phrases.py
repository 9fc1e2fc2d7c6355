"""Phrases: named patterns with a meaning. A phrasebook finds them in a line, and tells what none of them took."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from skat.notation.patterns import Part, Pattern, Tokens, Ways, in_order
from skat.notation.tokens import Token

T = TypeVar("T")


class Phrase(Generic[T]):
    """`meaning` gets what the pattern captured, and may turn the match down with None.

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
            meaning = self._meaning(*values) if end > at else None
            if meaning is not None:
                yield end, (meaning,)


class Match(NamedTuple, Generic[T]):
    phrase: Phrase[T]
    meaning: T
    start: int
    end: int


class Scan(NamedTuple, Generic[T]):
    """Each token is either in one of the matches or among the unread."""

    matches: list[Match[T]]
    unread: list[Token]


class Phrasebook(Generic[T]):
    def __init__(self, *phrases: Phrase[T]) -> None:
        self.phrases = phrases
        self._anywhere = {rank for rank, phrase in enumerate(phrases) if phrase.pattern.first is None}
        self._by_first_sense = defaultdict[str, set[int]](set)
        for rank, phrase in enumerate(phrases):
            for sense in phrase.pattern.first or ():
                self._by_first_sense[sense].add(rank)

    def match_at(self, tokens: Tokens, at: int) -> Match[T] | None:
        """The phrase that takes the most tokens from there. Of equals, the earlier one in the book."""
        if at >= len(tokens):
            return None
        ranks = self._anywhere.union(*(self._by_first_sense.get(sense, ()) for sense in tokens[at].senses))
        best: Match[T] | None = None
        for rank in sorted(ranks):
            for end, (meaning,) in self.phrases[rank].pattern.ways(tokens, at):
                if best is None or end > best.end:
                    best = Match(self.phrases[rank], meaning, at, end)
        return best

    def scan(self, tokens: Tokens) -> Scan[T]:
        found = Scan[T]([], [])
        at = 0
        while at < len(tokens):
            match = self.match_at(tokens, at)
            if match:
                found.matches.append(match)
                at = match.end
            else:
                found.unread.append(tokens[at])
                at += 1
        return found
