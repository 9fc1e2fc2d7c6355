"""The buttons under an import's preview, and what the answers so far say about them."""

from collections.abc import Mapping
from typing import TypeVar

from handlers.refusals import Question, Refusal

T = TypeVar("T")
OBJECTION = "Stimmt nicht"


class TemplateWanted(Refusal):
    """The user has given up on his own table."""


class Preview(Question):
    """The question whether to book what was read."""

    confirms = True


def confirm(answers: Mapping[str, str], preview: str, options: Mapping[str, T]) -> T:
    """Returns what the tapped option stands for, or raises the `Preview`.

    "Stimmt nicht" is never the answer here, since it leads on to the next preview.
    """
    key = _current_key(answers)
    if answers.get(key) not in options:
        raise Preview(key, preview, [*options, OBJECTION])
    return options[answers[key]]


def is_confirmed(answers: Mapping[str, str]) -> bool:
    return _current_key(answers) in answers


def is_rejected(answers: Mapping[str, str], preview_index: int) -> bool:
    return answers.get(_key(preview_index)) == OBJECTION


def _current_key(answers: Mapping[str, str]) -> str:
    """Each preview is a question of its own. This is the key of the first that was not rejected."""
    rejected_previews = 0
    while is_rejected(answers, rejected_previews):
        rejected_previews += 1
    return _key(rejected_previews)


def _key(preview_index: int) -> str:
    return f"import {preview_index}" if preview_index else "import"
