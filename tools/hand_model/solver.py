"""Compiles the open-card solver, and asks it about deals."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skat.cards import DECK

GRAND, NULL = 4, 5
_FOLDER = tempfile.TemporaryDirectory()


class Position(NamedTuple):
    """A line of the solver's input, which solver.cpp explains."""

    game: int
    leader: int
    declarer: int
    left: int
    right: int
    needed: int


def mask(cards: Iterable[int]) -> int:
    """Cards are their places in `DECK`."""
    return sum(1 << card for card in cards)


def position(game: int, seat: int, twelve: Sequence[int], discard: Sequence[int], others: Sequence[int]) -> Position:
    """`seat` is 0 for Vorhand."""
    hands = mask(twelve) - mask(discard), mask(others[:10]), mask(others[10:])
    return Position(game, -seat % 3, *hands, 61 - sum(DECK[card].augen for card in discard))


@cache
def _program() -> Path:
    program = Path(_FOLDER.name, "solver")
    subprocess.run(["c++", "-std=c++17", "-O3", "-o", program, Path(__file__).with_suffix(".cpp")], check=True)
    return program


def solve(positions: Sequence[Position]) -> list[bool]:
    """On all cores."""
    program, size = _program(), min(600, -(-len(positions) // os.cpu_count()))

    def answers(start: int) -> list[str]:
        lines = "\n".join(" ".join(map(str, each)) for each in positions[start : start + size])
        return subprocess.run([program], input=lines, text=True, capture_output=True, check=True).stdout.split()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [answer == "1" for batch in pool.map(answers, range(0, len(positions), size)) for answer in batch]
