"""The buttons under an import's preview, and what the answers so far say about them."""

from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from handlers.refusals import Question, Refusal

T = TypeVar("T")
OBJECTION = "Stimmt nicht"


class TemplateWanted(Refusal):
    """The user has given up on his own table."""


class Preview(Question):
    confirms = True


def confirm(answers: Mapping[str, str], preview: str, options: Mapping[str, T]) -> T:
    """What the tapped option stands for. "Stimmt nicht" is never that, since it leads on to the next preview."""
    key = _current_key(answers)
    if answers.get(key) not in options:
        raise Preview(key, preview, [*options, OBJECTION])
    return options[answers[key]]


def is_confirmed(answers: Mapping[str, str]) -> bool:
    return _current_key(answers) in answers


def is_rejected(answers: Mapping[str, str], previews_before: int) -> bool:
    return answers.get(_key(previews_before)) == OBJECTION


def _current_key(answers: Mapping[str, str]) -> str:
    """Each preview is a question of its own. This is the key of the first that was not rejected."""
    return next(_key(previews) for previews in count() if not is_rejected(answers, previews))


def _key(previews_before: int) -> str:
    return f"import {previews_before}" if previews_before else "import"
