"""The bids, and what a game needs to reach one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from skat.cards import Trump
from skat.errors import Cause, Impossible
from skat.games import Level, Margin, NullGame, TrumpGame, promised_margin
from skat.rules import HouseRules
from skat.value import LOWEST_MULTIPLIER, base_value, game_value, multiplier

_MOST_RESCUES = 2


def null_games(rules: HouseRules) -> list[NullGame]:
    """The Null games that the rules allow, from the cheapest up."""
    games = [NullGame(), NullGame(hand=True), NullGame(ouvert=True), NullGame(hand=True, ouvert=True)]
    if rules.revolution:
        games.append(NullGame(revolution=True))
    return games


def highest_multiplier(trump: Trump, rules: HouseRules) -> int:
    """The highest multiplier that the trump's base value can get.

    A Grand ouvert is left out where the house rules give it a base value of its own.
    """
    ouvert_has_own_base = trump is Trump.GRAND and rules.grand_ouvert_base
    level = Level.SCHWARZ_ANGESAGT if ouvert_has_own_base else Level.OUVERT
    return multiplier(TrumpGame(trump, trump.most_spitzen, level, spitze=rules.spitze), rules)


@lru_cache(maxsize=16)
def bids(rules: HouseRules) -> tuple[int, ...]:
    """Every value that a game can have, from the lowest up."""
    values = {game.value for game in null_games(rules)}
    for trump in Trump:
        multipliers = range(LOWEST_MULTIPLIER, highest_multiplier(trump, rules) + 1)
        values.update(base_value(trump, rules) * times for times in multipliers)
    # A Grand ouvert may have a base value of its own.
    for spitzen in range(1, Trump.GRAND.most_spitzen + 1):
        for spitze in {False, rules.spitze}:
            grand_ouvert = TrumpGame(Trump.GRAND, spitzen, Level.OUVERT, spitze=spitze)
            values.add(game_value(grand_ouvert, rules))
    return tuple(sorted(values))


def next_bid(number: int, rules: HouseRules) -> int | None:
    return next((bid for bid in bids(rules) if bid > number), None)


def check_bid(number: int, rules: HouseRules) -> None:
    if number not in bids(rules):
        lower = [bid for bid in bids(rules) if bid < number]
        higher = [bid for bid in bids(rules) if bid > number]
        raise Impossible(Cause.NO_SUCH_BID, number=number, neighbours=lower[-1:] + higher[:1])


def rescues(game: TrumpGame, bid: int, rules: HouseRules) -> list[TrumpGame]:
    """The smallest changes in play or announcement with which this game would reach the bid."""
    enough = [raised for raised in _raised_games(game) if game_value(raised, rules) >= bid]
    smallest = [rescue for rescue in enough if not any(_asks_less(other, rescue) for other in enough)]
    return smallest[:_MOST_RESCUES]


def _raised_games(game: TrumpGame) -> Iterator[TrumpGame]:
    """Yields the game as won with each announcement and margin that is at least as high as its own."""
    # Without the Kreuz-Bube the opponents hold the highest trump, and so a trick.
    may_be_schwarz = game.spitzen > 0 or game.margin is Margin.SCHWARZ
    highest_margin = Margin.SCHWARZ if may_be_schwarz else Margin.SCHNEIDER
    margin_reached = game.margin if game.made else Margin.PLAIN
    for level in Level:
        if level < game.level:
            continue
        least_margin = max(margin_reached, promised_margin(level))
        for margin in Margin:
            if least_margin <= margin <= highest_margin:
                yield TrumpGame(game.trump, game.spitzen, level, made=True, margin=margin, spitze=game.spitze)


def _asks_less(one: TrumpGame, other: TrumpGame) -> bool:
    return one != other and one.level <= other.level and one.margin <= other.margin


def other_games(game: TrumpGame, bid: int, rules: HouseRules) -> list[TrumpGame]:
    """The games with another trump that would reach the bid.

    Only the Buben stay trumps in another game, so at most four Spitzen count.
    """
    most = Trump.GRAND.most_spitzen
    spitzen = max(-most, min(most, game.spitzen))
    plain = TrumpGame(Trump.GRAND, spitzen, min(game.level, Level.HAND))
    candidates = (replace(plain, trump=trump) for trump in Trump if trump is not game.trump)
    return [candidate for candidate in candidates if game_value(candidate, rules) >= bid]
