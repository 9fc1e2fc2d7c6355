"""Measures the advice on real games: `python -m tools.hand_model.measure GAMES.tsv`.

The file has the columns game, seat, cards (twelve), discard and won.
"""

import csv
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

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
from tools.hand_model.fit import sigmoid
from tools.hand_model.solver import ALL_CARDS, GRAND, NULL, position, solve

DEALS = 40
# A discard is bad if it wins 15 points less often than another. The figure leaves room for rounding.
BAD_BY = 0.149
LOWEST_BID = 18
SOLVER_GAMES = {Trump[suit.name]: number for number, suit in enumerate(Suit)} | {Trump.GRAND: GRAND, None: NULL}


class Choice(NamedTuple):
    game: Declared
    discard: Sequence[Card]

    @property
    def trump(self) -> Trump | None:
        return getattr(self.game, "trump", None)

    def for_solver(self) -> tuple[int, tuple[int, ...]]:
        discard = sorted(DECK.index(card) for card in self.discard)
        return SOLVER_GAMES[self.trump], tuple(discard)

    def list_points(self, share_of_wins: float) -> float:
        """Returns the points to expect, with a loss counting double."""
        return (3 * share_of_wins - 2) * game_value(self.game, DEFAULT_RULES)


class Comparison(NamedTuple):
    """A real game beside the advice. `wins` are shares of the deals with open cards."""

    odds: float  # the model's, for the player's own choice
    won: int  # the real result
    same_discard: bool
    same_game: bool
    grand_for_suit: bool
    own_points: float
    advised_points: float
    own_wins: float
    best_discard_wins: float
    second_discard_wins: float
    advised_game_wins: float


def open_card_wins(twelve: list[Card], seat: Seat, choices: list[Choice]) -> list[float]:
    """Returns each choice's share of wins against the same random hands of the opponents."""
    own = [DECK.index(card) for card in twelve]
    unseen = [card for card in ALL_CARDS if card not in own]
    dealer = random.Random(mask(twelve))
    seat_number = list(Seat).index(seat)
    distinct = sorted({choice.for_solver() for choice in choices})
    positions = []
    for _ in range(DEALS):
        others = dealer.sample(unseen, len(unseen))
        positions += [position(game, seat_number, own, discard, others) for game, discard in distinct]
    won_by_deal = np.reshape(solve(positions), (DEALS, len(distinct)))
    shares = dict(zip(distinct, won_by_deal.mean(axis=0), strict=True))
    return [shares[choice.for_solver()] for choice in choices]


def calibration(odds: np.ndarray, won: np.ndarray) -> np.ndarray:
    """Returns the slope and shift of a logistic regression, found by Newton's method."""
    inputs = np.column_stack([odds, np.ones(len(odds))])
    weights = np.zeros(2)
    for _ in range(25):
        guess = sigmoid(inputs @ weights)
        curvature = inputs.T * (guess * (1 - guess)) @ inputs
        slope = inputs.T @ (won - guess)
        weights += np.linalg.solve(curvature, slope)
    return weights


def compare_with_advice(row: dict[str, str]) -> Comparison:
    twelve = read_cards(row["cards"], NO_ANSWERS)
    seat = Seat(row["seat"])
    trump = Trump(row["game"])
    game = games_with_skat(twelve)[list(Trump).index(trump)]
    own = Choice(game, read_cards(row["discard"], NO_ANSWERS, (2,)))

    best_plan, second_plan, *_ = plans_for(twelve, game, seat)
    advice = advise_game(twelve, seat, LOWEST_BID, DEFAULT_RULES)
    advised = Choice(advice.game, advice.discard)
    choices = [own, Choice(game, best_plan.discard), Choice(game, second_plan.discard), advised]
    own_wins, best_discard_wins, second_discard_wins, advised_game_wins = open_card_wins(twelve, seat, choices)

    discarded = mask(own.discard)
    kept = mask(twelve) - discarded
    [odds] = open_card_odds(trump, np.array([kept]), np.array([discarded]), seat)
    return Comparison(
        odds=odds,
        won=int(row["won"]),
        same_discard=set(own.discard) == set(best_plan.discard),
        same_game=advised.game == game,
        grand_for_suit=trump is not Trump.GRAND and advised.trump is Trump.GRAND,
        own_points=own.list_points(own_wins),
        advised_points=advised.list_points(advised_game_wins),
        own_wins=own_wins,
        best_discard_wins=best_discard_wins,
        second_discard_wins=second_discard_wins,
        advised_game_wins=advised_game_wins,
    )


def print_choices(games: np.recarray) -> None:
    same_discard = games.same_discard.sum()
    same_game = games.same_game.sum()
    print(f"{len(games)} games: the player's discard in {same_discard:.0f}, his game in {same_game:.0f}")

    best_wins = np.max([games.own_wins, games.best_discard_wins, games.second_discard_wins], axis=0)
    bad_by_player = np.sum(best_wins - games.own_wins >= BAD_BY)
    bad_by_advice = np.sum(best_wins - games.best_discard_wins >= BAD_BY)
    print(f"15 points below the best discard seen: player {bad_by_player}, advice {bad_by_advice}")

    print(f"open-card wins: player's discard {games.own_wins.mean():.1%}, advised {games.best_discard_wins.mean():.1%}")
    own_points = games.own_points.mean()
    advised_points = games.advised_points.mean()
    print(f"open-card list points: player's game {own_points:.1f}, advised {advised_points:.1f}")

    wins_as_grand_and_suit = np.average([games.advised_game_wins, games.own_wins], axis=1, weights=games.grand_for_suit)
    print(f"Grand for a suit game: {games.grand_for_suit.sum():.0f}, winning", wins_as_grand_and_suit)


def print_forecasts(odds: np.ndarray, won: np.ndarray) -> None:
    brier_score = np.mean((chance(odds) - won) ** 2)
    print(f"Brier {brier_score:.3f}, constant {np.var(won):.3f}")
    # The share of all pairs of a won and a lost game in which the won one had the better odds.
    auc = np.mean(odds[won == 1, None] > odds[won == 0])
    print(f"AUC {auc:.2f}; best CALIBRATION {calibration(odds, won)}")


def main(path: Path) -> None:
    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    comparisons = np.array([compare_with_advice(row) for row in rows])
    games = np.rec.fromarrays(comparisons.T, names=Comparison._fields)  # an array for each field
    print_choices(games)
    print_forecasts(games.odds, games.won)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
