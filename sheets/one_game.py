"""The ways in which a row of numbers by player can be one game, each tested against what games can be worth."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sheets.cells import number_in
from sheets.point_table import PointRow, PointTable
from skat.cards import ALL_AUGEN
from skat.games import EVEN_RAMSCH
from skat.notation.game.bare_points import is_score_of_some_game
from skat.rules import DEFAULT_RULES
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus

_RAMSCH_FACTORS = (1, 2, 4, 8, 16)
_DEALER_MARKS = ("g", "geber", "gibt", "•")


class Notation(Enum):
    """How one game changes the columns."""

    POINTS = auto()  # only the declarer's column changes
    SEEGER = auto()  # the bonuses of Seeger-Fabian are included
    MINUS = auto()  # only minus points are written
    UNSIGNED_MINUS = auto()  # only minus points are written, without their sign


class OneGame(NamedTuple):
    """A game as one row shows it. Players are given by their places in the row."""

    points: int
    declarer: int | None = None  # None for a passed deal, and where the row does not tell who won
    charged: tuple[int, ...] = ()  # whose columns change, where that is more than the declarer's


def is_possible(points: int) -> bool:
    return is_score_of_some_game(points, DEFAULT_RULES)


def may_be_ramsch(points: int) -> bool:
    """Whether the points are a loser's Augen, doubled up to four times."""
    loss = -points
    return any(loss % factor == 0 and EVEN_RAMSCH < loss // factor <= ALL_AUGEN for factor in _RAMSCH_FACTORS)


def game_in(changes: Sequence[int], cells: Sequence[str], notation: Notation) -> OneGame | None:
    """Gives None if the row does not have the shape of one game. A game's points may still be impossible."""
    sign = -1 if notation is Notation.UNSIGNED_MINUS else 1
    scored = {place: sign * change for place, change in enumerate(changes) if change}
    if not scored:
        return OneGame(points=0)
    if notation is Notation.POINTS:
        return _declarer_alone(scored)
    if notation is Notation.SEEGER:
        return _seeger_game(scored)
    return _minus_game(scored, cells)


def _declarer_alone(scored: dict[int, int]) -> OneGame | None:
    if len(scored) > 1:
        return None
    [(declarer, points)] = scored.items()
    return OneGame(points, declarer)


def _seeger_game(scored: dict[int, int]) -> OneGame | None:
    declarer = min(scored, key=lambda place: scored[place])
    points = scored[declarer]
    of_opponents = [change for place, change in scored.items() if place != declarer]
    if points > SEEGER_BONUS and not of_opponents:
        return OneGame(points - SEEGER_BONUS, declarer)
    is_loss = points < -SEEGER_BONUS and len(of_opponents) > 1
    if is_loss and set(of_opponents) == {opponents_bonus(len(scored))}:
        return OneGame(points + SEEGER_BONUS, declarer, charged=tuple(scored))
    return None


def _minus_game(scored: dict[int, int], cells: Sequence[str]) -> OneGame | None:
    """On a minus list, a loss goes against the declarer, and a win goes against each opponent alike."""
    amount = min(scored.values())
    if amount > 0 or len(set(scored.values())) > 1:
        return None
    if len(scored) == 1:
        return _declarer_alone(scored)
    spared = [place for place in range(len(cells)) if place not in scored]
    if not spared:
        return None
    if len(spared) > 1:
        spared = [place for place in spared if not _marks_dealer(cells[place])]
    winner = spared[0] if len(spared) == 1 else None
    return OneGame(-amount, winner, charged=tuple(scored))


def _marks_dealer(cell: str) -> bool:
    return "*" in cell or cell.lower() in _DEALER_MARKS


def changes_in(table: PointTable, running: bool, notation: Notation | None = None) -> Iterator[list[int]]:
    """Gives what each row adds to each player's total. `notation` is given if the rows are games."""
    if running:
        return _steps_of_running_totals(table, notation)
    return (row.numbers for row in table.rows)


def _steps_of_running_totals(table: PointTable, notation: Notation | None) -> Iterator[list[int]]:
    """Yields the difference between each row and the totals before it.

    Where the rows are games, the totals start from 0 with each new part. They go on only if the part's first row is a
    game as a difference, and is none by itself.
    """
    totals = [0] * len(table.players)
    part = None
    for row in table.rows:
        numbers = [number_in(cell) for cell in row.cells]
        steps = [0 if number is None else number - total for number, total in zip(numbers, totals, strict=True)]
        if notation and row.part != part and any(numbers):
            part = row.part
            if _is_game(row.numbers, row, notation) or not _is_game(steps, row, notation):
                totals = [0] * len(totals)
                steps = row.numbers
        totals = [total + step for total, step in zip(totals, steps, strict=True)]
        yield steps


def _is_game(changes: list[int], row: PointRow, notation: Notation) -> bool:
    game = game_in(changes, row.cells, notation)
    return game is not None and is_possible(game.points)
