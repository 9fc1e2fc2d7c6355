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
# Each way to match from a place: where it ends, and what it captures.
Ways = Iterator[tuple[int, Values]]
_LONGEST_SPELLING = 12


@dataclass(frozen=True)
class Pattern:
    """`first` holds the senses that can begin it, so that most places need no try. None means any."""

    ways: Callable[[Tokens, int], Ways]
    first: frozenset[str] | None
    captures: int = 0
    may_be_empty: bool = False

    def tried(self, tokens: Tokens, at: int) -> Iterable[tuple[int, Values]]:
        """Its ways, which it does not look for where `first` rules them out."""
        if self.may_be_empty or self.first is None:
            return self.ways(tokens, at)
        can_begin = at < len(tokens) and not self.first.isdisjoint(tokens[at].senses)
        return self.ways(tokens, at) if can_begin else ()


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
    """For figures and word stems: whole tokens whose folded text matches. Captures the groups of the regex."""
    compiled = re.compile(regex)

    def ways(tokens: Tokens, at: int) -> Ways:
        text, found = "", []
        for end, token in enumerate(tokens[at : at + _LONGEST_SPELLING], at + 1):
            text += token.gap + token.text if text else token.text
            if match := compiled.fullmatch(text):
                found.append((end, match.groups()))
        yield from reversed(found)

    return Pattern(ways, None, compiled.groups)


def _first_of(patterns: Sequence[Pattern]) -> frozenset[str] | None:
    first = frozenset[str]()
    for pattern in patterns:
        if pattern.first is None:
            return None
        first |= pattern.first
    return first


def _flattened(parts: Sequence[Part]) -> Iterator[Pattern]:
    for part in parts:
        if isinstance(part, str):
            yield from (any_of(*place.split("|")) for place in part.split())
        else:
            yield part


def in_order(*parts: Part) -> Pattern:
    patterns = list(_flattened(parts))
    if len(patterns) == 1:
        return patterns[0]

    def ways(tokens: Tokens, at: int) -> Ways:
        reached: list[tuple[int, Values]] = [(at, ())]
        for pattern in patterns:
            reached = [(end, values + more) for start, values in reached for end, more in pattern.tried(tokens, start)]
            if not reached:
                break
        return iter(reached)

    needed = [place for place, pattern in enumerate(patterns) if not pattern.may_be_empty]
    leading = patterns[: needed[0] + 1] if needed else patterns
    return Pattern(ways, _first_of(leading), sum(each.captures for each in patterns), may_be_empty=not needed)


def either(*parts: Part) -> Pattern:
    """One of the parts, which all capture the same count of values."""
    patterns = [in_order(part) for part in parts]
    [captures] = {pattern.captures for pattern in patterns}

    def ways(tokens: Tokens, at: int) -> Ways:
        for pattern in patterns:
            yield from pattern.tried(tokens, at)

    return Pattern(ways, _first_of(patterns), captures, any(each.may_be_empty for each in patterns))


def maybe(*parts: Part) -> Pattern:
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        yield from pattern.tried(tokens, at)
        yield at, (None,) * pattern.captures

    return Pattern(ways, pattern.first, pattern.captures, may_be_empty=True)


def many(*parts: Part, most: int = 8) -> Pattern:
    """The parts up to `most` times, or not at all. What they capture comes as one tuple."""
    pattern = in_order(*parts)

    def repeated(tokens: Tokens, at: int, left: int) -> Ways:
        if left:
            for middle, values in pattern.tried(tokens, at):
                for end, more in repeated(tokens, middle, left - 1):
                    yield end, values + more
        yield at, ()

    def ways(tokens: Tokens, at: int) -> Ways:
        for end, values in repeated(tokens, at, most):
            yield end, (values,) if pattern.captures else ()

    return Pattern(ways, pattern.first, min(pattern.captures, 1), may_be_empty=True)


def standing_for(value: object, *parts: Part) -> Pattern:
    """Captures the value in place of whatever the parts capture."""
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        return ((end, (value,)) for end, _ in pattern.ways(tokens, at))

    return Pattern(ways, pattern.first, 1, pattern.may_be_empty)


def longest(*parts: Part) -> Pattern:
    """Only the way that takes the most tokens, so that no other pattern can use a piece of it."""
    pattern = in_order(*parts)

    def ways(tokens: Tokens, at: int) -> Ways:
        if way := max(pattern.ways(tokens, at), key=lambda way: way[0], default=None):
            yield way

    return Pattern(ways, pattern.first, pattern.captures, pattern.may_be_empty)


def where(holds: Callable[[Tokens, int], bool]) -> Pattern:
    """Takes no token, and only tests the place."""

    def ways(tokens: Tokens, at: int) -> Ways:
        if holds(tokens, at):
            yield at, ()

    return Pattern(ways, frozenset(), may_be_empty=True)


def before(*parts: Part) -> Pattern:
    pattern = in_order(*parts)
    return where(lambda tokens, at: any(pattern.ways(tokens, at)))


def not_before(*parts: Part) -> Pattern:
    pattern = in_order(*parts)
    return where(lambda tokens, at: not any(pattern.ways(tokens, at)))


START = where(lambda _, at: at == 0)
END = where(lambda tokens, at: at == len(tokens))
NO_GAP = where(lambda tokens, at: at < len(tokens) and not tokens[at].gap)
GAP = where(lambda tokens, at: at == len(tokens) or bool(tokens[at].gap))


def after(*senses: str) -> Pattern:
    """The token before the place has one of these senses."""
    wanted = frozenset(senses)
    return where(lambda tokens, at: at > 0 and not wanted.isdisjoint(tokens[at - 1].senses))


def not_after(*senses: str) -> Pattern:
    unwanted = frozenset(senses)
    return where(lambda tokens, at: at == 0 or unwanted.isdisjoint(tokens[at - 1].senses))
