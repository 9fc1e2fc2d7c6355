"""The words that mark a guest in a list of names: "Peter (Gast)", "Peter als Gast" and "Gast Peter"."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from skat.notation.spelling import folded

_GUEST = r"(?:gast(?:spieler(?:in)?)?|gästin)"
_BEHIND = rf"(?:[(\[] ?(?:als )?{_GUEST} ?[)\]]|\b(?:als|ist|zu) {_GUEST}|(?<!\w)[-–=] {_GUEST})"
_MARK_BEHIND = re.compile(rf"(.*?) ?{_BEHIND}[.!]?", re.IGNORECASE)
# A name has to follow, since "Gast 2" and "Gast B" are what a round calls somebody.
_MARK_BEFORE = re.compile(rf"(?:als )?{_GUEST}(?:: ?| )(@?[^\W\d_]{{2}}.*)", re.IGNORECASE)


class TypedName(NamedTuple):
    name: str
    is_guest: bool = False

    @property
    def text(self) -> str:
        """The form that `without_mark` reads back."""
        return f"{self.name} (Gast)" if self.is_guest else self.name


def without_mark(text: str, known: Collection[str] = ()) -> TypedName:
    """Splits the mark of a guest off a name. `known` holds players' folded names, which always stay whole."""
    marked = _MARK_BEHIND.fullmatch(text) or _MARK_BEFORE.fullmatch(text)
    if not marked or folded(text) in known:
        return TypedName(text)
    return TypedName(marked[1], is_guest=True)


def with_marks_attached(pieces: Sequence[str], known: Collection[str], are_words: bool) -> list[TypedName]:
    """Turns the pieces of a split list into names, and joins each mark that was split off to its name.

    A "Gast" marks the next piece only if the list was split into single words (`are_words`).
    """
    names: list[TypedName] = []
    at = 0
    while at < len(pieces):
        mark_length = _length_of_mark_behind(pieces, at)
        if names and mark_length:
            names[-1] = names[-1]._replace(is_guest=True)
            at += mark_length
        elif are_words and _marks_next(pieces, at, known):
            names.append(without_mark(" ".join(pieces[at : at + 2]), known))
            at += 2
        else:
            names.append(without_mark(pieces[at], known))
            at += 1
    return names


def _length_of_mark_behind(pieces: Sequence[str], at: int) -> int:
    """How many pieces from here on make up a mark that follows a name, or 0."""
    for length in (1, 2, 3):
        if re.fullmatch(_BEHIND, " ".join(pieces[at : at + length]), re.IGNORECASE):
            return length
    return 0


def _marks_next(pieces: Sequence[str], at: int, known: Collection[str]) -> bool:
    """Whether this piece is the "Gast" of "Gast Peter"."""
    if folded(pieces[at]) in known or not re.fullmatch(f"{_GUEST}:?", pieces[at], re.IGNORECASE):
        return False
    return _MARK_BEFORE.fullmatch(" ".join(pieces[at : at + 2])) is not None
