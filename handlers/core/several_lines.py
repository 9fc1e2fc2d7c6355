"""Splits a message into lines, for commands that take a game, result or payment per line and book all or none."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import quoted

MOST_LINES = 200
_LONGEST_QUOTE = 60


def entry_lines(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refusal(f"Das sind {len(lines)} Zeilen, ich nehme höchstens {MOST_LINES} auf einmal. Teil sie auf.")
    return lines


@contextmanager
def about_line(index: int, lines: Sequence[str]) -> Iterator[None]:
    """Makes a refusal or question within it say which of several lines it is about. `index` counts from 0."""
    if len(lines) == 1:
        yield
        return
    which_line = f"Zeile {index + 1}, {quoted(lines[index], _LONGEST_QUOTE)}: "
    with explaining_errors(before=which_line, after="\nNoch ist keine Zeile gebucht."):
        yield
