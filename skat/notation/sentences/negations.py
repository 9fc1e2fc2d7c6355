"""Finds what a sentence denies or makes an exception of. The classifier is nearly blind to those few words."""

from collections.abc import Iterator
from typing import NamedTuple

from skat.notation.patterns import GAP, Part, Tokens, any_of, before, either, in_order
from skat.notation.tokens import Kind, as_typed

_NEGATIONS = "nicht nichts nix nie niemals niemand kein keine keinem keinen keiner keins keinesfalls weder unbezahlt"
# "Ohne 2" and "ohne Kontra" describe a game, so "ohne" counts only before a person.
_WITHOUT_SOMEBODY = in_order("ohne", before(either(Kind.NAME, "mich|ihn|sie")))
EXCEPTION = either("ausser|ausgenommen", "bis auf", "abgesehen von", "mit ausnahme", _WITHOUT_SOMEBODY)
NEGATION = either(any_of(*_NEGATIONS.split()), EXCEPTION)
# Says who is not meant, as in "Clara gibt, nicht Bernd".
NOT_THIS_PLAYER = in_order("nicht", Kind.NAME)
_CHANGES = """
aendern aendere aender korrigieren umstellen abschalten ausschalten einschalten anschalten abschaffen
absagen abgesagt ausfallen faellt
"""
_CHANGE = any_of(*_CHANGES.split())
_END_OF_CLAUSE = in_order(",|;|.|!|?", GAP)


class Negation(NamedTuple):
    typed: str
    clause: Tokens

    def goes_with(self, words: Part) -> bool:
        """Whether the words stand anywhere in the negated clause."""
        pattern = in_order(words)
        return any(pattern.matches(self.clause, at) for at in range(len(self.clause)))

    @property
    def forbids_a_change(self) -> bool:
        """Whether the clause wants things left as they are, as "Kontra nicht abschalten" does."""
        return self.goes_with(_CHANGE)


def negations_in(tokens: Tokens) -> list[Negation]:
    negations = []
    for clause in _clauses(tokens):
        for at in range(len(clause)):
            if end := NEGATION.end(clause, at):
                negations.append(Negation(as_typed(clause[at:end]), clause))
    return negations


def _clauses(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for at in range(1, len(tokens)):
        ends_a_date = tokens[at].text == "." and tokens[at - 1].text.isdecimal()
        if _END_OF_CLAUSE.matches(tokens, at) and not ends_a_date:
            yield tokens[start:at]
            start = at + 1
    yield tokens[start:]
