"""The bids, and what a game needs to reach one."""

from dataclasses import replace
from functools import lru_cache

from skat.cards import Trump
from skat.errors import Cause, Impossible
from skat.games import Level, Margin, NullGame, TrumpGame, promised_margin
from skat.rules import HouseRules
from skat.value import Step, base_value, game_value


def null_games(rules: HouseRules) -> list[NullGame]:
    """From the cheapest up."""
    games = [NullGame(hand, ouvert) for ouvert in (False, True) for hand in (False, True)]
    return [*games, NullGame(revolution=True)] if rules.revolution else games


def highest_multiplier(trump: Trump) -> int:
    return trump.most_spitzen + len(Step)


@lru_cache(maxsize=16)
def bids(rules: HouseRules) -> tuple[int, ...]:
    """Every value that a game can have."""
    values = {
        base_value(trump, rules) * multiplier
        for trump in Trump
        for multiplier in range(2, highest_multiplier(trump) + 1)
    }
    return tuple(sorted(values | {game.value for game in null_games(rules)}))


def next_bid(number: int, rules: HouseRules) -> int | None:
    return next((bid for bid in bids(rules) if bid > number), None)


def check_bid(number: int, rules: HouseRules) -> None:
    if number not in bids(rules):
        below = [bid for bid in bids(rules) if bid < number][-1:]
        above = [bid for bid in bids(rules) if bid > number][:1]
        raise Impossible(Cause.NO_SUCH_BID, number=number, neighbours=below + above)


def rescues(game: TrumpGame, bid: int, rules: HouseRules) -> list[TrumpGame]:
    """The smallest changes in play or announcement with which this game would reach the bid."""
    # Without the Kreuz-Bube the opponents hold the highest trump, and so a trick.
    may_be_schwarz = game.spitzen > 0 or game.margin is Margin.SCHWARZ
    margins = [m for m in Margin if may_be_schwarz or m < Margin.SCHWARZ]
    levels = [lv for lv in Level if may_be_schwarz or lv < Level.SCHWARZ_ANGESAGT]
    least_margin = game.margin if game.made else Margin.PLAIN
    enough = [
        candidate
        for level in levels
        for margin in margins
        if level >= game.level and margin >= max(least_margin, promised_margin(level))
        if game_value(candidate := TrumpGame(game.trump, game.spitzen, level, True, margin), rules) >= bid
    ]
    return [one for one in enough if not any(_asks_less(other, one) for other in enough)][:2]


def _asks_less(one: TrumpGame, other: TrumpGame) -> bool:
    return one != other and one.level <= other.level and one.margin <= other.margin


def other_games(game: TrumpGame, bid: int, rules: HouseRules) -> list[TrumpGame]:
    """Other trumps that reach the bid. Only the Buben carry over, so Spitzen beyond four do not."""
    most = Trump.GRAND.most_spitzen
    spitzen = max(-most, min(most, game.spitzen))
    plain = TrumpGame(Trump.GRAND, spitzen, min(game.level, Level.HAND))
    candidates = (replace(plain, trump=trump) for trump in Trump if trump is not game.trump)
    return [candidate for candidate in candidates if game_value(candidate, rules) >= bid]
