"""How a command ends without taking effect."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from handlers.wording.causes import explain
from handlers.wording.text import quoted
from skat.errors import RuleIsOff, SkatError, Unclear

T = TypeVar("T")


class Refusal(Exception):
    """Ends the command, undoes its changes and tells the chat why. The text is HTML."""

    def __init__(self, text: str, switch: str | None = None) -> None:
        self.text = text
        self.switch = switch  # a house rule whose being off is the cause, to offer as a button


class Question(Refusal):
    """Like a refusal, but a tap on an option runs the command again with `key` answered."""

    confirms = False  # the first of several options is a plain yes

    def __init__(self, key: str, text: str, options: Sequence[str], final: bool = False) -> None:
        super().__init__(text)
        self.key = key
        self.final = final  # what it asks about cannot be taken back
        self.options = [str(option) for option in options]


@contextmanager
def explaining_errors(before: str = "", after: str = "") -> Iterator[None]:
    """Turns the rules' errors into refusals and questions, and puts `before` and `after` around the text of any."""
    try:
        try:
            yield
        except SkatError as error:
            raise _as_refusal(error) from None
    except Refusal as refusal:
        refusal.text = f"{before}{refusal.text}{after}"
        raise


def _as_refusal(error: SkatError) -> Refusal:
    if isinstance(error, Unclear):
        return Question(error.key, explain(error), error.options)
    if isinstance(error, RuleIsOff):
        return Refusal(explain(error), switch=error.word)
    return Refusal(explain(error))


def not_understood(typed: str, usage: str) -> Refusal:
    return Refusal(f"{quoted(typed)} verstehe ich hier nicht. So geht es: {usage}")


def chosen(answers: Mapping[str, str], key: str, text: str, options: Mapping[str, T]) -> T:
    """Returns what the tapped option stands for. Until one is tapped, this ends the command with the question."""
    if answers.get(key) not in options:
        raise Question(key, text, list(options))
    return options[answers[key]]
