"""Which of some groups of example sentences a new sentence is most like. It may only choose what to show or offer."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import Generic, NamedTuple, TypeVar

from skat.notation.tokens import Kind, Token

T = TypeVar("T", bound=Hashable)
Vector = dict[str, float]
_PIECE_LENGTHS = (3, 4)
# A whole word says more than any one of its many pieces.
_WORD_WEIGHT = 2.0


class Like(NamedTuple, Generic[T]):
    group: T
    likeness: float  # from 0 to 1


def _words(tokens: Sequence[Token]) -> list[str]:
    """Any name is like any other, and so is any number."""
    words = []
    for token in tokens:
        if Kind.NAME in token.senses:
            words.append(Kind.NAME.value)
        elif token.text.isdecimal():
            words.append(Kind.NUMBER.value)
        elif Kind.SIGN not in token.senses or token.text in "?€":
            words.append(token.text)
    return words


def _features(tokens: Sequence[Token]) -> Vector:
    """Words, pairs of words, and pieces of words, which survive endings, typos and dialect."""
    words = _words(tokens)
    features = {f"={word}": _WORD_WEIGHT for word in words}
    features |= {f"={first} {second}": 1.0 for first, second in pairwise(["^", *words])}
    for padded in (f" {word} " for word in words if word.isalpha()):
        for length in _PIECE_LENGTHS:
            features |= {padded[start : start + length]: 1.0 for start in range(len(padded) - length + 1)}
    return features


def _of_length_one(vector: Vector) -> Vector:
    length = sqrt(sum(weight**2 for weight in vector.values())) or 1
    return {feature: weight / length for feature, weight in vector.items()}


class Likeness(Generic[T]):
    """Nearest centroids over TF-IDF. There is nothing to train, so it is built from the examples when first needed."""

    def __init__(self, examples: Mapping[T, Iterable[Sequence[Token]]]) -> None:
        vectors = {group: [_features(tokens) for tokens in sentences] for group, sentences in examples.items()}
        sentences_with = Counter(feature for each in vectors.values() for vector in each for feature in vector)
        count = sum(map(len, vectors.values()))
        self._rarity = {feature: log(1 + count / seen) for feature, seen in sentences_with.items()}
        self._rarity_of_the_unknown = log(1 + count)
        self._centroids = defaultdict[str, list[tuple[T, float]]](list)
        for group, each in vectors.items():
            centroid = defaultdict[str, float](float)
            for vector in each:
                for feature, weight in self._weighted(vector).items():
                    centroid[feature] += weight
            for feature, weight in _of_length_one(centroid).items():
                self._centroids[feature].append((group, weight))

    def _weighted(self, vector: Vector) -> Vector:
        unknown = self._rarity_of_the_unknown
        return _of_length_one({each: weight * self._rarity.get(each, unknown) for each, weight in vector.items()})

    def knows(self, word: str) -> bool:
        """Whether any example has this word, in folded spelling."""
        return f"={word}" in self._rarity

    def ranked(self, tokens: Sequence[Token]) -> list[Like[T]]:
        """The likest first. Groups that share nothing with the sentence are left out."""
        likeness = defaultdict[T, float](float)
        for feature, weight in self._weighted(_features(tokens)).items():
            for group, own in self._centroids.get(feature, ()):
                likeness[group] += weight * own
        return sorted((Like(*each) for each in likeness.items()), key=lambda like: -like.likeness)
