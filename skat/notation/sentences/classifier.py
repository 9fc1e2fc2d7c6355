"""Softmax regression over example sentences. It errs now and then, so it may only choose what to show or offer."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from skat.notation.sentences.sentence_vectors import Rarity, Vector, features_of
from skat.notation.tokens import Token

T = TypeVar("T", bound=Hashable)
Floats = NDArray[np.float32]
# The step size of each pass over the examples.
_STEPS = (4.0, 4.0, 3.0, 2.0, 1.0)


class _Sparse(NamedTuple):
    rows: NDArray[np.intp]  # of the weights
    values: Floats


class Classifier(Generic[T]):
    def __init__(self, examples: Mapping[T, Iterable[Sequence[Token]]]) -> None:
        self._groups = list(examples)
        labelled = [(features_of(tokens), place) for place, each in enumerate(examples.values()) for tokens in each]
        self.rarity = Rarity(features for features, _ in labelled)
        self._row_of = {feature: row for row, feature in enumerate(self.rarity.of_feature)}
        self._weights = np.zeros((len(self._row_of), len(self._groups)), np.float32)
        self._train([(self._sparse(features), place) for features, place in labelled])

    def _sparse(self, features: Vector) -> _Sparse:
        weighted = self.rarity.weighted(features)
        known = [feature for feature in weighted if feature in self._row_of]
        rows = np.array([self._row_of[feature] for feature in known], np.intp)
        return _Sparse(rows, np.array([weighted[feature] for feature in known], np.float32))

    def _chances(self, sentence: _Sparse) -> Floats:
        scores: Floats = np.exp(sentence.values @ self._weights[sentence.rows])
        scores /= scores.sum()
        return scores

    def _train(self, labelled: list[tuple[_Sparse, int]]) -> None:
        """Stochastic gradient descent, seeded so that every start learns the same."""
        chance = Random(0)
        for step in _STEPS:
            chance.shuffle(labelled)
            for sentence, place in labelled:
                error = self._chances(sentence)
                error[place] -= 1
                self._weights[sentence.rows] -= np.outer(sentence.values, step * error)

    def ranked(self, tokens: Sequence[Token]) -> list[tuple[T, float]]:
        """Each group with its chance, the likeliest first."""
        chances = self._chances(self._sparse(features_of(tokens))).tolist()
        return sorted(zip(self._groups, chances, strict=True), key=lambda each: -each[1])
