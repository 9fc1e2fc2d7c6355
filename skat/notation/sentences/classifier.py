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
    """A sentence's known features: the row that each has in the weights, and its value."""

    rows: NDArray[np.intp]
    values: Floats


class _Example(NamedTuple):
    sentence: _Sparse
    column: int  # of its group in the weights


class Classifier(Generic[T]):
    def __init__(self, examples: Mapping[T, Iterable[Sequence[Token]]]) -> None:
        self._groups = list(examples)
        labelled = []
        for column, sentences in enumerate(examples.values()):
            labelled += [(features_of(sentence), column) for sentence in sentences]
        self.rarity = Rarity(features for features, _ in labelled)
        self._row_of = {feature: row for row, feature in enumerate(self.rarity.of_feature)}
        self._weights = np.zeros((len(self._row_of), len(self._groups)), np.float32)
        self._train([_Example(self._sparse(features), column) for features, column in labelled])

    def _sparse(self, features: Vector) -> _Sparse:
        weighted = self.rarity.weighted(features)
        known = [feature for feature in weighted if feature in self._row_of]
        rows = np.array([self._row_of[feature] for feature in known], np.intp)
        values = np.array([weighted[feature] for feature in known], np.float32)
        return _Sparse(rows, values)

    def _chances(self, sentence: _Sparse) -> Floats:
        scores: Floats = np.exp(sentence.values @ self._weights[sentence.rows])
        scores /= scores.sum()
        return scores

    def _train(self, examples: list[_Example]) -> None:
        """Runs stochastic gradient descent, seeded so that every start learns the same."""
        random = Random(0)
        for step in _STEPS:
            random.shuffle(examples)
            for sentence, column in examples:
                error = self._chances(sentence)
                error[column] -= 1
                self._weights[sentence.rows] -= np.outer(sentence.values, step * error)

    def ranked(self, tokens: Sequence[Token]) -> list[tuple[T, float]]:
        """Each group with its chance, the likeliest first."""
        sentence = self._sparse(features_of(tokens))
        chances = self._chances(sentence).tolist()
        chance_of = dict(zip(self._groups, chances, strict=True))
        likeliest_first = sorted(self._groups, key=lambda group: -chance_of[group])
        return [(group, chance_of[group]) for group in likeliest_first]
