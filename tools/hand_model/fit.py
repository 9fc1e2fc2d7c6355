"""Fits the model to the solved lessons and rewrites its weights: `python -m tools.hand_model.fit FOLDER`."""

import sys
from pathlib import Path

import numpy as np

from skat.advice import model
from skat.advice.model import ROWS_PER_PART, activated, buben_rows, suit_of, suit_rows
from tools.hand_model.lessons import GAMES
from tools.hand_model.solver import KREUZ

UNITS = 16
EPOCHS = 10
BATCH = 512
RATE = 0.006
WARM_UP_STEPS = 200
DECAY = 0.3
HELD_OUT = 6000
# The model's table has three parts, each of `ROWS_PER_PART` rows.
PARTS = 3
TRUMP_PART, SIDE_SUIT_PART, BUBEN_PART = range(PARTS)


def table_rows(kind: str, lessons: np.ndarray) -> np.ndarray:
    """Returns, for each lesson, the rows of the model's table that it looks up. In a suit game, Kreuz is trump."""
    seat, kept, away, _ = lessons.T
    columns = [BUBEN_PART * ROWS_PER_PART + rows for rows in buben_rows(kept, away, seat)]
    for suit in range(4):
        is_trump = kind == "suit" and suit == KREUZ
        part = TRUMP_PART if is_trump else SIDE_SUIT_PART
        rows_in_part = suit_rows(suit_of(kept, suit, kind), suit_of(away, suit, kind), seat)
        columns += [part * ROWS_PER_PART + rows for rows in rows_in_part]
    return np.column_stack(columns)


def sigmoid(odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-odds))


def gradients(tables: np.ndarray, output: np.ndarray, rows: np.ndarray, won: np.ndarray) -> list[np.ndarray]:
    """Returns the slopes of the mean log loss, for the tables and for the output weights."""
    hidden = tables[rows].sum(axis=1)
    units = activated(hidden)
    error = (sigmoid(units @ output) - won) / len(won)
    is_active = units == hidden
    hidden_slopes = np.outer(error, output) * is_active
    # A lesson's slope goes to each of the rows that it has looked up.
    rows_per_lesson = rows.shape[1]
    table_slopes = [
        np.bincount(rows.ravel(), weights=of_unit.repeat(rows_per_lesson), minlength=len(tables))
        for of_unit in hidden_slopes.T
    ]
    return [np.column_stack(table_slopes), error @ units]


class AdamW:
    """Moves one array of weights, in place, against running averages of its slopes."""

    def __init__(self, weights: np.ndarray) -> None:
        self._weights = weights
        self._mean = np.zeros_like(weights)
        self._mean_square = np.zeros_like(weights)

    def step(self, slope: np.ndarray, rate: float) -> None:
        self._mean += 0.1 * (slope - self._mean)
        self._mean_square += 0.005 * (slope**2 - self._mean_square)
        direction = self._mean / (np.sqrt(self._mean_square) + 1e-4)
        self._weights -= rate * (direction + DECAY * self._weights)


def fit(rows: np.ndarray, won: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Returns the tables and the output weights. The rate of learning first rises, and then falls to zero."""
    chance = np.random.default_rng(0)
    tables = chance.normal(0, 0.03, (PARTS * ROWS_PER_PART, UNITS))
    output = np.resize([0.5, -0.5], UNITS)
    table_optimiser = AdamW(tables)
    output_optimiser = AdamW(output)
    order = np.concatenate([chance.permutation(len(won)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches):
        rate = RATE * min(step / WARM_UP_STEPS, 1 - step / len(batches))
        table_slope, output_slope = gradients(tables, output, rows[batch], won[batch])
        table_optimiser.step(table_slope, rate)
        output_optimiser.step(output_slope, rate)
    never_looked_up = np.bincount(rows.ravel(), minlength=len(tables)) == 0
    tables[never_looked_up] = 0
    return tables, output


def print_brier_score(kind: str, tables: np.ndarray, output: np.ndarray, rows: np.ndarray, won: np.ndarray) -> None:
    guess = sigmoid(activated(tables[rows].sum(axis=1)) @ output)
    print(f"{kind}: Brier {np.mean((guess - won) ** 2):.4f}, constant {np.var(won):.4f}")


def main(folder: Path) -> None:
    stored = {}
    for kind in GAMES:
        lessons = np.load(folder / f"{kind}.npy")
        rows = table_rows(kind, lessons)
        *_, won = lessons.T
        tables, output = fit(rows[HELD_OUT:], won[HELD_OUT:])
        print_brier_score(kind, tables, output, rows[:HELD_OUT], won[:HELD_OUT])
        stored[kind] = tables.reshape(PARTS, ROWS_PER_PART, UNITS).astype(np.float16)
        stored[f"{kind}_output"] = output.astype(np.float32)
    np.savez_compressed(Path(model.__file__).with_name("weights.npz"), **stored)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
