"""A sentence as TF-IDF weights over its words, pairs of words and pieces of words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log, sqrt

from skat.notation.tokens import Kind, Token

Vector = dict[str, float]
_PIECE_LENGTHS = (3, 4)
# A whole word says more than any one of its many pieces.
_WORD_WEIGHT = 2.0


def _words(tokens: Sequence[Token]) -> list[str]:
    """Any name is like any other, and so is any number."""
    words = []
    for token in tokens:
        if Kind.NAME in token.senses:
            words.append(Kind.NAME.value)
        elif token.text.isdecimal():
            words.append(Kind.NUMBER.value)
        elif Kind.SIGN not in token.senses or token.text in ("?", "€"):
            words.append(token.text)
    return words


def features_of(tokens: Sequence[Token]) -> Vector:
    """Pieces of words survive endings, typos and dialect."""
    words = _words(tokens)
    features = {f"={word}": _WORD_WEIGHT for word in words}
    features |= {f"={first} {second}": 1.0 for first, second in pairwise(["^", *words])}
    for padded in (f" {word} " for word in words if word.isalpha()):
        for length in _PIECE_LENGTHS:
            features |= {padded[start : start + length]: 1.0 for start in range(len(padded) - length + 1)}
    return features


def of_length_one(vector: Vector) -> Vector:
    length = sqrt(sum(weight**2 for weight in vector.values())) or 1
    return {feature: weight / length for feature, weight in vector.items()}


class Rarity:
    """The fewer examples have a feature, the more it weighs."""

    def __init__(self, examples: Iterable[Vector]) -> None:
        vectors = list(examples)
        sentences_with = Counter(feature for vector in vectors for feature in vector)
        self.of_feature = {feature: log(1 + len(vectors) / seen) for feature, seen in sentences_with.items()}
        self._of_the_unknown = log(1 + len(vectors))

    def weighted(self, vector: Vector) -> Vector:
        rarity = self.of_feature
        return of_length_one({each: weight * rarity.get(each, self._of_the_unknown) for each, weight in vector.items()})

    def knows(self, word: str) -> bool:
        """Whether any example has this word, in folded spelling."""
        return f"={word}" in self.of_feature
