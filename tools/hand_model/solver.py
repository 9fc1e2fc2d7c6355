"""Compiles the open-card solver, and asks it about deals."""

import math
import os
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from skat.cards import DECK

# The solver's numbers for the games. The four suits are 0 to 3.
KREUZ = 0
GRAND = 4
NULL = 5
ALL_CARDS = range(len(DECK))
_AUGEN_TO_WIN = 61
_LARGEST_BATCH = 600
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
    """Returns a number with one bit for each card. A card is its place in `DECK`."""
    return sum(1 << card for card in cards)


def position(game: int, seat: int, twelve: Sequence[int], discard: Sequence[int], others: Sequence[int]) -> Position:
    """Returns the position before the first trick. `seat` is 0 for Vorhand, and `others` are the opponents' cards."""
    return Position(
        game,
        leader=-seat % 3,
        declarer=mask(twelve) - mask(discard),
        left=mask(others[:10]),
        right=mask(others[10:]),
        needed=_AUGEN_TO_WIN - sum(DECK[card].augen for card in discard),
    )


@cache
def _program() -> Path:
    program = Path(_FOLDER.name, "solver")
    subprocess.run(["c++", "-std=c++17", "-O3", "-o", program, Path(__file__).with_suffix(".cpp")], check=True)
    return program


def solve(positions: Sequence[Position]) -> list[bool]:
    """Says for each position whether the declarer wins it. The work is spread over all cores."""
    program = _program()
    cores = os.cpu_count()
    size = min(_LARGEST_BATCH, math.ceil(len(positions) / cores))
    batches = [positions[start : start + size] for start in range(0, len(positions), size)]
    with ThreadPoolExecutor(cores) as pool:
        return list(chain.from_iterable(pool.map(partial(_solve_batch, program), batches)))


def _solve_batch(program: Path, positions: Sequence[Position]) -> list[bool]:
    lines = [" ".join(map(str, numbers)) for numbers in positions]
    solver = subprocess.run([program], input="\n".join(lines), text=True, capture_output=True, check=True)
    return [answer == "1" for answer in solver.stdout.split()]
