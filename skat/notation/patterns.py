"""Patterns over tokens, from which phrases are made.

A string is the simplest one: "aus dem|den skat" takes three tokens, and the second may be either word.
Some patterns capture values. Each always gives the same count of them, with None for what it left out.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skat.notation.tokens import Kind, Token

Tokens = Sequence[Token]
Values = tuple[Any, ...]
# One way in which a pattern matches from a place: where it ends, and what it captures.
Way = tuple[int, Values]
Ways = Iterator[Way]
_LONGEST_SPELLING = 12  # tokens


@dataclass(frozen=True)
class Pattern:
    """`ways` yields each way in which the pattern matches the tokens from a place.

    `first` holds the senses that can begin a match, so that most places need no try. It is None if any token can.
    """

    ways: Callable[[Tokens, int], Ways]
    first: frozenset[str] | None
    captures: int = 0
    may_be_empty: bool = False

    def ways_if_it_can_begin(self, tokens: Tokens, at: int) -> Iterable[Way]:
        """The same as `ways`, but quicker where `first` rules out a match."""
        if self.may_be_empty or self.first is None:
            return self.ways(tokens, at)
        can_begin = at < len(tokens) and not self.first.isdisjoint(tokens[at].senses)
        return self.ways(tokens, at) if can_begin else ()

    def matches(self, tokens: Tokens, at: int) -> bool:
        return any(self.ways(tokens, at))

    def longest_way(self, tokens: Tokens, at: int) -> Way | None:
        """The way that takes the most tokens. Of several such ways, it is the first."""
        return max(self.ways(tokens, at), key=_end_of, default=None)

    def end(self, tokens: Tokens, at: int) -> int | None:
        """Where the longest match from this place ends, or None if there is no match."""
        return max(map(_end_of, self.ways(tokens, at)), default=None)


def _end_of(way: Way) -> int:
    end, _ = way
    return end


Part = Pattern | str


def _one_token(senses: frozenset[str], capture: Callable[[Token], Values | None], captures: int) -> Pattern:
    def ways(tokens: Tokens, at: int) -> Ways:
        if at < len(tokens) and not senses.isdisjoint(tokens[at].senses):
            values = capture(tokens[at])
            if values is not None:
                yield at + 1, values

    return Pattern(ways, senses, captures)


def any_of(*senses: str) -> Pattern:
    """One token that has one of these senses."""
    return _one_token(frozenset(senses), lambda _: (), captures=0)


def which_of(values: Mapping[Any, object]) -> Pattern:
    """One token that has a sense among the keys. Captures that key's value."""

    def capture(token: Token) -> Values:
        return (next(value for sense, value in values.items() if sense in token.senses),)

    return _one_token(frozenset(values), capture, captures=1)


def number(least: int = 0, most: int = 10**9) -> Pattern:
    """Captures a whole number in digits or in words."""

    def capture(token: Token) -> Values | None:
        return (token.value,) if least <= token.value <= most else None

    return _one_token(frozenset({Kind.NUMBER}), capture, captures=1)


NUMBER = number()
NAME = _one_token(frozenset({Kind.NAME}), lambda token: (token.value,), captures=1)


def spelled(regex: str) -> Pattern:
    """Whole tokens whose folded text matches the regex, as for figures and word stems. Captures the regex's groups."""
    compiled = re.compile(regex)

    def ways(tokens: Tokens, at: int) -> Ways:
        text = ""
        shortest_first = []
        for end, token in enumerate(tokens[at : at + _LONGEST_SPELLING], at + 1):
            if text:
                text += token.gap
            text += token.text
            if match := compiled.fullmatch(text):
                shortest_first.append((end, match.groups()))
        yield from reversed(shortest_first)

    return Pattern(ways, first=None, captures=compiled.groups)


def _first_of(patterns: Sequence[Pattern]) -> frozenset[str] | None:
    """The senses that can begin any of the patterns, or None if any token can."""
    first = frozenset[str]()
    for pattern in patterns:
        if pattern.first is None:
            return None
        first |= pattern.first
    return first


def _as_patterns(parts: Sequence[Part]) -> Iterator[Pattern]:
    """Turns each word of a string into a pattern of its own, with "|" between its alternatives."""
    for part in parts:
        if isinstance(part, str):
            for alternatives in part.split():
                yield any_of(*alternatives.split("|"))
        else:
            yield part


def _up_to_first_required(patterns: Sequence[Pattern]) -> Sequence[Pattern]:
    """Those patterns of a row that can take its first token."""
    for place, pattern in enumerate(patterns):
        if not pattern.may_be_empty:
            return patterns[: place + 1]
    return patterns


def in_order(*parts: Part) -> Pattern:
    """The parts, one after the other."""
    patterns = list(_as_patterns(parts))
    if len(patterns) == 1:
        return patterns[0]

    def ways(tokens: Tokens, at: int) -> Ways:
        ways_so_far: list[Way] = [(at, ())]
        for pattern in patterns:
            continued = []
            for start, values in ways_so_far:
                for end, more_values in pattern.ways_if_it_can_begin(tokens, start):
                    continued.append((end, values + more_values))
            ways_so_far = continued
            if not ways_so_far:
                break
        return iter(ways_so_far)

    return Pattern(
        ways,
        first=_first_of(_up_to_first_required(patterns)),
        captures=sum(pattern.captures for pattern in patterns),
        may_be_empty=all(pattern.may_be_empty for pattern in patterns),
    )


def either(*parts: Part) -> Pattern:
    """One of the parts, which all capture the same count of values."""
    patterns = [in_order(part) for part in parts]
    [captures] = {pattern.captures for pattern in patterns}

    def ways(tokens: Tokens, at: int) -> Ways:
        for pattern in patterns:
            yield from pattern.ways_if_it_can_begin(tokens, at)

    may_be_empty = any(pattern.may_be_empty for pattern in patterns)
    return Pattern(ways, _first_of(patterns), captures, may_be_empty)


def maybe(*parts: Part) -> Pattern:
    """The parts, or nothing. Where they are left out, each of their values is None."""
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        yield from pattern.ways_if_it_can_begin(tokens, at)
        yield at, (None,) * pattern.captures

    return Pattern(ways, pattern.first, pattern.captures, may_be_empty=True)


def many(*parts: Part, most: int = 8) -> Pattern:
    """The parts up to `most` times, or not at all. What they capture comes as one tuple."""
    pattern = in_order(*parts)

    def repeated(tokens: Tokens, at: int, times_left: int) -> Ways:
        if times_left:
            for middle, values in pattern.ways_if_it_can_begin(tokens, at):
                for end, more_values in repeated(tokens, middle, times_left - 1):
                    yield end, values + more_values
        yield at, ()

    def ways(tokens: Tokens, at: int) -> Ways:
        for end, values in repeated(tokens, at, most):
            captured = (values,) if pattern.captures else ()
            yield end, captured

    captures = 1 if pattern.captures else 0
    return Pattern(ways, pattern.first, captures, may_be_empty=True)


def standing_for(value: object, *parts: Part) -> Pattern:
    """Captures the value in place of whatever the parts capture."""
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        return ((end, (value,)) for end, _ in pattern.ways(tokens, at))

    return Pattern(ways, pattern.first, captures=1, may_be_empty=pattern.may_be_empty)


def longest(*parts: Part) -> Pattern:
    """Only the way that takes the most tokens, so that no other pattern can use a piece of it."""
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        if way := pattern.longest_way(tokens, at):
            yield way

    return Pattern(ways, pattern.first, pattern.captures, pattern.may_be_empty)


def where(holds: Callable[[Tokens, int], bool]) -> Pattern:
    """Takes no token, and only tests the place."""

    def ways(tokens: Tokens, at: int) -> Ways:
        if holds(tokens, at):
            yield at, ()

    return Pattern(ways, first=frozenset(), may_be_empty=True)


def before(*parts: Part) -> Pattern:
    """Takes no token, and holds where the parts follow."""
    pattern = in_order(*parts)
    return where(pattern.matches)


def not_before(*parts: Part) -> Pattern:
    """Takes no token, and holds where the parts do not follow."""
    pattern = in_order(*parts)
    return where(lambda tokens, at: not pattern.matches(tokens, at))


START = where(lambda _, at: at == 0)
END = where(lambda tokens, at: at == len(tokens))
NO_GAP = where(lambda tokens, at: at < len(tokens) and not tokens[at].gap)
GAP = where(lambda tokens, at: at == len(tokens) or bool(tokens[at].gap))


def after(*senses: str) -> Pattern:
    """Takes no token, and holds where the token before the place has one of these senses."""
    wanted = frozenset(senses)
    return where(lambda tokens, at: at > 0 and not wanted.isdisjoint(tokens[at - 1].senses))


def not_after(*senses: str) -> Pattern:
    """Takes no token, and holds unless the token before the place has one of these senses."""
    unwanted = frozenset(senses)
    return where(lambda tokens, at: at == 0 or unwanted.isdisjoint(tokens[at - 1].senses))
