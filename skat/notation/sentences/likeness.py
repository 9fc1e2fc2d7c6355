"""Which of some groups of example sentences a new sentence is most like. It may only choose what to show or offer."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from skat.notation.sentences.sentence_vectors import Rarity, Vector, features_of, of_length_one
from skat.notation.tokens import Token

T = TypeVar("T", bound=Hashable)


class Like(NamedTuple, Generic[T]):
    group: T
    likeness: float  # from 0 to 1


class Likeness(Generic[T]):
    """Nearest centroids over TF-IDF. There is nothing to train, so it is built from the examples when first needed."""

    def __init__(self, examples: Mapping[T, Iterable[Sequence[Token]]]) -> None:
        vectors_of = {group: list(map(features_of, sentences)) for group, sentences in examples.items()}
        self._rarity = Rarity(chain.from_iterable(vectors_of.values()))
        # For each feature, the weight that it has in each group's centroid.
        self._centroid_weights = defaultdict[str, dict[T, float]](dict)
        for group, vectors in vectors_of.items():
            for feature, weight in self._centroid(vectors).items():
                self._centroid_weights[feature][group] = weight

    def _centroid(self, vectors: Iterable[Vector]) -> Vector:
        total = defaultdict[str, float](float)
        for vector in vectors:
            for feature, weight in self._rarity.weighted(vector).items():
                total[feature] += weight
        return of_length_one(total)

    def knows(self, word: str) -> bool:
        """Whether any example has this word, in folded spelling."""
        return self._rarity.knows(word)

    def ranked(self, tokens: Sequence[Token]) -> list[Like[T]]:
        """The groups that share anything with the sentence, the most similar first."""
        likeness_of = defaultdict[T, float](float)
        for feature, weight in self._rarity.weighted(features_of(tokens)).items():
            for group, centroid_weight in self._centroid_weights.get(feature, {}).items():
                likeness_of[group] += weight * centroid_weight
        likes = [Like(group, likeness) for group, likeness in likeness_of.items()]
        return sorted(likes, key=lambda like: -like.likeness)
