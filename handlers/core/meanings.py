"""What people say in plain German when they mean a command. Each command declares its own, beside its examples."""

from dataclasses import dataclass
from typing import NamedTuple

from skat.notation.patterns import Part


class Form(NamedTuple):
    """A button's label, and the arguments with which it runs the command.

    Both may hold details of the sentence, such as {player} or {amount}. `handlers.talk.details` has all of them.
    """

    label: str
    args: str = ""


@dataclass(frozen=True)
class Meaning:
    """`sentences` has one example per line. Of the `forms`, the first whose details the sentence gives is used."""

    forms: tuple[Form, ...]
    sentences: str
    waits_for_a_tap: bool
    negations: Part | None = None

    @property
    def examples(self) -> list[str]:
        return [line.strip() for line in self.sentences.splitlines() if line.strip()]


def question(*forms: Form, sentences: str) -> Meaning:
    """Declares a meaning that only shows something, and so is answered at once."""
    return Meaning(forms, sentences, waits_for_a_tap=False)


def request(*forms: Form, sentences: str, negations: Part | None = None) -> Meaning:
    """Declares a meaning that changes something, and so is only offered with a button.

    A sentence with a negation or an exception usually wants the opposite, and does not get the offer. `negations` are
    the words with which such a clause does ask for it: "das Spiel zählt nicht" strikes, and "nicht löschen" does not.
    """
    return Meaning(forms, sentences, waits_for_a_tap=True, negations=negations)
