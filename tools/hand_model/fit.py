"""Fits the model to the solved lessons and rewrites its weights: `python -m tools.hand_model.fit FOLDER`."""

import sys
from pathlib import Path

import numpy as np

from skat.advice import model
from skat.advice.model import ROWS_PER_PART, activated, buben_rows, suit_of, suit_rows
from tools.hand_model.lessons import GAMES

UNITS, EPOCHS, BATCH, RATE, DECAY = 16, 10, 512, 0.006, 0.3
HELD_OUT = 6000


def table_rows(kind: str, lessons: np.ndarray) -> np.ndarray:
    """In the lessons of a suit game, Kreuz is trump."""
    seat, kept, away, _ = lessons.T
    columns = [2 * ROWS_PER_PART + rows for rows in buben_rows(kept, away, seat)]
    for suit in range(4):
        start = ROWS_PER_PART * (kind != "suit" or suit > 0)
        columns += [start + rows for rows in suit_rows(suit_of(kept, suit, kind), suit_of(away, suit, kind), seat)]
    return np.column_stack(columns)


def gradients(tables: np.ndarray, output: np.ndarray, rows: np.ndarray, won: np.ndarray) -> list[np.ndarray]:
    hidden = tables[rows].sum(axis=1)
    units = activated(hidden)
    error = (1 / (1 + np.exp(-units @ output)) - won) / len(won)
    back = np.outer(error, output) * (units == hidden)
    by_unit = [np.bincount(rows.ravel(), each.repeat(rows.shape[1]), len(tables)) for each in back.T]
    return [np.column_stack(by_unit), error @ units]


def fit(rows: np.ndarray, won: np.ndarray) -> list[np.ndarray]:
    """AdamW, with a rate that falls to zero."""
    chance = np.random.default_rng(0)
    weights = [chance.normal(0, 0.03, (3 * ROWS_PER_PART, UNITS)), np.resize([0.5, -0.5], UNITS)]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    order = np.concatenate([chance.permutation(len(won)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches):
        rate = RATE * min(step / 200, 1 - step / len(batches))
        for each, mean, square, slope in zip(
            weights, means, squares, gradients(*weights, rows[batch], won[batch]), strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope**2 - square)
            each -= rate * (mean / (np.sqrt(square) + 1e-4) + DECAY * each)
    weights[0][np.bincount(rows.ravel(), minlength=len(weights[0])) == 0] = 0
    return weights


if __name__ == "__main__":
    stored = {}
    for kind in GAMES:
        lessons = np.load(Path(sys.argv[1], f"{kind}.npy"))
        rows, won = table_rows(kind, lessons), lessons[:, 3]
        tables, output = fit(rows[HELD_OUT:], won[HELD_OUT:])
        guess = 1 / (1 + np.exp(-activated(tables[rows[:HELD_OUT]].sum(axis=1)) @ output))
        print(f"{kind}: Brier {np.mean((guess - won[:HELD_OUT]) ** 2):.4f}, constant {np.var(won[:HELD_OUT]):.4f}")
        stored[kind] = tables.reshape(3, ROWS_PER_PART, UNITS).astype(np.float16)
        stored[f"{kind}_output"] = output.astype(np.float32)
    np.savez_compressed(Path(model.__file__).with_name("weights.npz"), **stored)
