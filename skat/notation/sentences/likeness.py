"""Which of some groups of example sentences a new sentence is most like. It may only choose what to show or offer."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from skat.notation.sentences.sentence_vectors import Rarity, features_of, of_length_one
from skat.notation.tokens import Token

T = TypeVar("T", bound=Hashable)


class Like(NamedTuple, Generic[T]):
    group: T
    likeness: float  # from 0 to 1


class Likeness(Generic[T]):
    """Nearest centroids over TF-IDF. There is nothing to train, so it is built from the examples when first needed."""

    def __init__(self, examples: Mapping[T, Iterable[Sequence[Token]]]) -> None:
        vectors = {group: [features_of(tokens) for tokens in sentences] for group, sentences in examples.items()}
        self._rarity = Rarity(vector for each in vectors.values() for vector in each)
        self._centroids = defaultdict[str, list[tuple[T, float]]](list)
        for group, each in vectors.items():
            centroid = defaultdict[str, float](float)
            for vector in each:
                for feature, weight in self._rarity.weighted(vector).items():
                    centroid[feature] += weight
            for feature, weight in of_length_one(centroid).items():
                self._centroids[feature].append((group, weight))

    def knows(self, word: str) -> bool:
        """Whether any example has this word, in folded spelling."""
        return self._rarity.knows(word)

    def ranked(self, tokens: Sequence[Token]) -> list[Like[T]]:
        """The likest first. Groups that share nothing with the sentence are left out."""
        likeness = defaultdict[T, float](float)
        for feature, weight in self._rarity.weighted(features_of(tokens)).items():
            for group, own in self._centroids.get(feature, ()):
                likeness[group] += weight * own
        return sorted((Like(*each) for each in likeness.items()), key=lambda like: -like.likeness)
