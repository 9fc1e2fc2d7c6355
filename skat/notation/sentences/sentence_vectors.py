"""A sentence as TF-IDF weights over its words, pairs of words and pieces of words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import log, sqrt

from skat.notation.tokens import Kind, Token

Vector = dict[str, float]
_PIECE_LENGTHS = (3, 4)
# A whole word says more than any one of its many pieces.
_WORD_WEIGHT = 2.0


def _words(tokens: Sequence[Token]) -> list[str]:
    """The words of a sentence, with one placeholder for all names and one for all numbers."""
    words = []
    for token in tokens:
        if Kind.NAME in token.senses:
            words.append(Kind.NAME.value)
        elif token.text.isdecimal():
            words.append(Kind.NUMBER.value)
        elif Kind.SIGN not in token.senses or token.text in ("?", "€"):
            words.append(token.text)
    return words


def _pieces(word: str) -> Iterator[str]:
    """Yields the runs of a few letters in a word. They survive endings, typos and dialect."""
    padded = f" {word} "
    for length in _PIECE_LENGTHS:
        for start in range(len(padded) - length + 1):
            yield padded[start : start + length]


def features_of(tokens: Sequence[Token]) -> Vector:
    """A sentence's words, pairs of words and pieces of words. A "=" marks whole words, and "^" is the beginning."""
    words = _words(tokens)
    features = {f"={word}": _WORD_WEIGHT for word in words}
    for first, second in pairwise(["^", *words]):
        features[f"={first} {second}"] = 1.0
    for word in words:
        if word.isalpha():
            features |= dict.fromkeys(_pieces(word), 1.0)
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
        """The vector with each weight multiplied by its feature's rarity, and scaled to length one."""
        weighted = {}
        for feature, weight in vector.items():
            weighted[feature] = weight * self.of_feature.get(feature, self._of_the_unknown)
        return of_length_one(weighted)

    def knows(self, word: str) -> bool:
        """Whether any example has this word, in folded spelling."""
        return f"={word}" in self.of_feature
