"""Commands that take a game or a result per line, and book all or none."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import quoted

MOST_LINES = 200


def game_lines(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refusal(f"Das sind {len(lines)} Zeilen, ich nehme höchstens {MOST_LINES} auf einmal. Teil sie auf.")
    return lines


@contextmanager
def about_line(place: int, lines: Sequence[str]) -> Iterator[None]:
    if len(lines) == 1:
        yield
        return
    with explaining_errors(f"Zeile {place + 1}, {quoted(lines[place], 60)}: ", "\nNoch ist keine Zeile gebucht."):
        yield
