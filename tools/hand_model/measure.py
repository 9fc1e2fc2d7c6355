"""Measures the advice on real games: `python -m tools.hand_model.measure GAMES.tsv`.

The file has the columns game, seat, cards (twelve), discard and won.
"""

import csv
import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from skat.advice.model import chance, mask, open_card_odds
from skat.advice.recommendation import advise_game, games_with_skat, plans_for
from skat.auction import Seat
from skat.cards import DECK, Card, Suit, Trump
from skat.errors import NO_ANSWERS
from skat.games import Declared
from skat.notation.cards.card_names import read_cards
from skat.rules import DEFAULT_RULES
from skat.value import game_value
from tools.hand_model.solver import GRAND, NULL, position, solve

DEALS = 40
Choice = tuple[Declared, Sequence[Card]]


def open_card_wins(twelve: list[Card], seat: Seat, choices: list[Choice]) -> np.ndarray:
    """Each choice's share of wins against the same random hands of the opponents."""
    own, dealer = [DECK.index(card) for card in twelve], random.Random(mask(twelve))
    deals = [dealer.sample([card for card in range(32) if card not in own], 20) for _ in range(DEALS)]
    numbers = {Trump[suit.name]: number for number, suit in enumerate(Suit)} | {Trump.GRAND: GRAND, None: NULL}
    keys = [(numbers[getattr(game, "trump", None)], tuple(sorted(map(DECK.index, away)))) for game, away in choices]
    distinct, place = sorted(set(keys)), list(Seat).index(seat)
    won = solve([position(game, place, own, away, others) for others in deals for game, away in distinct])
    return np.reshape(won, (DEALS, -1)).mean(axis=0)[[distinct.index(key) for key in keys]]


def calibration(odds: np.ndarray, won: np.ndarray) -> np.ndarray:
    """Slope and shift of a logistic regression, by Newton's method."""
    inputs, weights = np.column_stack([odds, np.ones(len(odds))]), np.zeros(2)
    for _ in range(25):
        guess = 1 / (1 + np.exp(-inputs @ weights))
        weights += np.linalg.solve(inputs.T * (guess * (1 - guess)) @ inputs, inputs.T @ (won - guess))
    return weights


def main(path: Path) -> None:
    rows = []
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        twelve, seat, trump = read_cards(row["cards"], NO_ANSWERS), Seat(row["seat"]), Trump(row["game"])
        own, game = read_cards(row["discard"], NO_ANSWERS, (2,)), games_with_skat(twelve)[list(Trump).index(trump)]
        plans, free = plans_for(twelve, game, seat), advise_game(twelve, seat, 18, DEFAULT_RULES)
        choices = [(game, own), (game, plans[0].discard), (game, plans[1].discard), (free.game, free.discard)]
        wins = open_card_wins(twelve, seat, choices)
        points = [(3 * wins[n] - 2) * game_value(choices[n][0], DEFAULT_RULES) for n in (0, 3)]
        [odds] = open_card_odds(trump, np.array([mask(twelve) - mask(own)]), np.array([mask(own)]), seat)
        to_grand = trump is not Trump.GRAND and getattr(free.game, "trump", None) is Trump.GRAND
        rows.append(
            (odds, int(row["won"]), set(own) == set(plans[0].discard), free.game == game, to_grand, *points, *wins)
        )
    odds, won, same_discard, same_game, to_grand, own_points, points, *wins = np.array(rows).T
    bad = np.max(wins[:3], axis=0) - wins[:2] >= 0.149
    print(f"{len(rows)} games: the player's discard in {same_discard.sum():.0f}, his game in {same_game.sum():.0f}")
    print(f"15 points below the best discard seen: player {bad[0].sum()}, advice {bad[1].sum()}")
    print(f"open-card wins: player's discard {wins[0].mean():.1%}, advised {wins[1].mean():.1%}")
    print(f"open-card list points: player's game {own_points.mean():.1f}, advised {points.mean():.1f}")
    print(f"Grand for a suit game: {to_grand.sum():.0f}, winning", np.average([wins[3], wins[0]], 1, to_grand))
    print(f"Brier {np.mean((chance(odds) - won) ** 2):.3f}, constant {np.var(won):.3f}")
    print(f"AUC {np.mean(odds[won == 1, None] > odds[won == 0]):.2f}; best CALIBRATION {calibration(odds, won)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
