"""Answers an import's questions from the arguments of `skatbot preview`, where there are no buttons."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from handlers.importing.confirmation import OBJECTION
from handlers.importing.draft import Ask
from handlers.refusals import Question
from skat.notation.spelling import folded

T = TypeVar("T")


def answering_with(answers: Iterable[str]) -> Ask:
    """Answers questions in their order, each by an option's number or by words from it. None is asked twice."""
    waiting = iter(answers)
    chosen_labels: dict[str, str] = {}

    def ask(key: str, text: str, options: Mapping[str, T]) -> T:
        label = chosen_labels.get(key)
        if label not in options:
            label = _label_meant(next(waiting, ""), options)
        if label is None:
            raise Question(key, text, list(options))
        chosen_labels[key] = label
        return options[label]

    return ask


def _label_meant(answer: str, labels: Iterable[str]) -> str | None:
    answer = folded(answer)
    if not answer:
        return None
    if answer.isdecimal():
        by_number = {str(number): label for number, label in enumerate(labels, 1)}
        return by_number.get(answer)
    return next((label for label in labels if answer in folded(label)), None)


def objecting_with(answers: Iterator[str]) -> Callable[[int], bool]:
    """Rejects a preview if the next answer is "nein" or "Stimmt nicht"."""

    def is_rejected(preview_index: int) -> bool:
        answer = folded(next(answers, ""))
        return answer in ("nein", folded(OBJECTION))

    return is_rejected
