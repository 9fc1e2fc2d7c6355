"""Fits the hand-strength model on games that xskat plays against itself, and measures it on other games.

python -m tools.strength_model fit        # rewrites skat/advice/weights.py
python -m tools.strength_model measure
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from skat.advice.features import discard_features, side_features, split_hand, trump_features
from skat.advice.limits import possible_skats
from skat.advice.strength import Band, band, best_plan, strength_after_discard
from skat.auction import Seat
from skat.cards import Card, Rank, Suit, Trump

FIT_SEED, FIT_DEALS = 1, 300_000
MEASURE_SEED, MEASURE_DEALS = 2, 10_000
RIDGE = 30
RAREST_FEATURE = 60
SUITS = dict(zip(("club", "spade", "heart", "diamond"), Suit, strict=True))
RANKS = dict(zip(("j", "a", "10", "k", "q", "9", "8", "7"), Rank, strict=True))


class Played(NamedTuple):
    trump: Trump
    seat: Seat
    dealt: frozenset[Card]
    kept: frozenset[Card]
    discard: frozenset[Card]
    won: bool


def cards_in(text: str) -> list[Card]:
    return [Card(SUITS[suit], RANKS[rank]) for suit, rank in re.findall(rf"({'|'.join(SUITS)}) (\w+)", text)]


def xskat_games(seed: int, deals: int) -> Iterator[Played]:
    """Its suit games and Grands with the skat picked up."""
    program = shutil.which("xskat", path=f"{os.environ['PATH']}:/usr/games") or sys.exit("Install xskat first.")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        command = [program, "-auto", str(deals), "-log", str(log), "-dolog", "-game", "-", "-lang", "english"]
        order = f"random_seed {seed} 0 2\n".encode()
        subprocess.run(command, input=order, env={"HOME": folder}, check=True, stdout=subprocess.DEVNULL)
        text = log.read_text(encoding="latin-1").lower()
    pattern = (
        r"random_seed \d+ \d+ (\d) -*\n((?:  .*\n){10})-+\nskat is: (.*)\nskat was: (.*)\n.*\n"
        r"computer(\d) played (club|spade|heart|diamond|grand)\n(won|lost) with"
    )
    for dealer, hands, discard, skat, declarer, game, result in re.findall(pattern, text):
        kept, put_away = frozenset(cards_in(hands)[int(declarer) - 1 :: 3]), frozenset(cards_in(discard))
        trump = Trump[SUITS[game].name] if game in SUITS else Trump.GRAND
        seat = list(Seat)[(int(declarer) - int(dealer) - 1) % 3]
        yield Played(trump, seat, (kept | put_away) - set(cards_in(skat)), kept, put_away, result == "won")


def features(game: Played, dealt: bool = False) -> Counter[str]:
    part, sides = split_hand(game.dealt if dealt else game.kept, game.trump, game.seat)
    found = Counter(trump_features(part))
    for holding in sides.values():
        found.update(side_features(holding, part.kind, part.length, game.seat))
    if not dealt:
        found.update(discard_features(sum(card.augen for card in game.discard), part.kind))
    return found


def regress(rows: Sequence[Counter[str]], won: Sequence[bool]) -> dict[str, float]:
    """Logistic regression by Newton's method. The ridge pulls every pattern towards the plain count."""
    seen = Counter(name for row in rows for name in row)
    names = sorted(name for name, count in seen.items() if count >= RAREST_FEATURE)
    column = {name: place for place, name in enumerate(names)}
    x = np.zeros((len(rows), len(names)))
    for place, row in enumerate(rows):
        for name in row.keys() & column.keys():
            x[place, column[name]] = row[name]
    ridge = np.array([0.01 if name.split()[1:] in (["stegen"], ["base"], ["trumps"]) else RIDGE for name in names])
    weights = np.zeros(len(names))
    for _ in range(10):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + np.diag(ridge)
        weights += np.linalg.solve(curvature, x.T @ (np.array(won) - p) - ridge * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def auc(scores: Sequence[float], won: Sequence[bool]) -> float:
    """How often a won game scores above a lost one; ties count half."""
    values, wins = np.array(scores), np.array(won)
    lost = np.sort(values[~wins])
    below = np.searchsorted(lost, values[wins], "left") + np.searchsorted(lost, values[wins], "right")
    return float(below.mean() / 2 / len(lost))


def fit() -> None:
    games = list(xskat_games(FIT_SEED, FIT_DEALS))
    weights = regress([features(game) for game in games], [game.won for game in games])
    lines = "".join(f'    "{name}": {weight:.2f},\n' for name, weight in weights.items() if abs(weight) >= 0.05)
    header = '"""Written by `python -m tools.strength_model fit`. The names are those of `features.py`."""'
    target = Path(__file__).parent.parent / "skat/advice/weights.py"
    target.write_text(f"{header}\n\nWEIGHTS: dict[str, float] = {{\n{lines}}}\n", encoding="utf-8")
    print(f"{len(games)} games, {lines.count(':')} weights")


def stegen_auc(train: Sequence[Played], test: Sequence[Played], dealt: bool) -> float:
    """The baseline: only the von Stegen count and the seat."""

    def plain(game: Played) -> Counter[str]:
        wanted = ("stegen", "base", *Seat)
        return Counter({name: n for name, n in features(game, dealt).items() if name.split()[1] in wanted})

    weights = regress([plain(game) for game in train], [game.won for game in train])
    return auc([sum(weights[name] * n for name, n in plain(game).items()) for game in test], [g.won for g in test])


def from_ten_cards(game: Played) -> float:
    """As the bid is advised: after each skat, the best game. Which one xskat then declared is not used."""
    twelves = ({*game.dealt, *skat} for skat in possible_skats(game.dealt))
    return fmean(max(best_plan(twelve, trump, game.seat).strength for trump in Trump) for twelve in twelves)


def measure() -> None:
    train, games = list(xskat_games(FIT_SEED, MEASURE_DEALS)), list(xskat_games(MEASURE_SEED, MEASURE_DEALS))
    won = [game.won for game in games]
    before = [from_ten_cards(game) for game in games]
    after = [strength_after_discard(game.kept, game.discard, game.trump, game.seat) for game in games]
    print(f"{len(games)} games, {fmean(won):.0%} won")
    for title, scores, dealt in (("from ten cards", before, True), ("after the discard", after, False)):
        print(f"AUC {title}: model {auc(scores, won):.3f}, von Stegen and seat {stegen_auc(train, games, dealt):.3f}")
        for each in Band:
            results = [result for score, result in zip(scores, won, strict=True) if band(score) is each]
            print(f"  {each.name.lower()}: {len(results)} games, {fmean(results or [0]):.0%} won")


if __name__ == "__main__":
    {"fit": fit, "measure": measure}.get("".join(sys.argv[1:]), lambda: sys.exit(__doc__))()
