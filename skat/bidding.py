"""The bids, and what a game needs to reach one."""

from dataclasses import replace
from functools import lru_cache

from skat.cards import Trump
from skat.errors import Cause, Impossible
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, promised_margin
from skat.rules import HouseRules
from skat.value import base_value, game_value, multiplier


def null_games(rules: HouseRules) -> list[NullGame]:
    """From the cheapest up."""
    games = [NullGame(hand, ouvert) for ouvert in (False, True) for hand in (False, True)]
    return [*games, NullGame(revolution=True)] if rules.revolution else games


def highest_multiplier(trump: Trump, rules: HouseRules) -> int:
    """Of the trump's own base value, which an old Grand ouvert does not have."""
    level = Level.SCHWARZ_ANGESAGT if trump is Trump.GRAND and rules.grand_ouvert_base else Level.OUVERT
    return multiplier(TrumpGame(trump, trump.most_spitzen, level, spitze=rules.spitze), rules)


@lru_cache(maxsize=16)
def bids(rules: HouseRules) -> tuple[int, ...]:
    """Every value that a game can have."""
    values = {
        base_value(trump, rules) * times for trump in Trump for times in range(2, highest_multiplier(trump, rules) + 1)
    }
    ouverts = (
        TrumpGame(Trump.GRAND, n, Level.OUVERT, spitze=spitze) for n in range(1, 5) for spitze in {False, rules.spitze}
    )
    others: list[Declared] = [*ouverts, *null_games(rules)]
    return tuple(sorted(values | {game_value(game, rules) for game in others}))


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
        if game_value(candidate := TrumpGame(game.trump, game.spitzen, level, True, margin, spitze=game.spitze), rules)
        >= bid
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
