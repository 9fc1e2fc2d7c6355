"""How high to bid with ten cards, and what to play with twelve."""

from collections.abc import Collection
from dataclasses import dataclass
from statistics import fmean

from skat.advice.limits import possible_skats
from skat.advice.null import best_null_discard, danger, gaps
from skat.advice.strength import Band, band, best_plan
from skat.auction import Seat
from skat.bidding import bids
from skat.cards import Card, Trump, count_spitzen
from skat.games import Declared, NullGame, TrumpGame
from skat.rules import HouseRules
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.value import game_value

# A Null's danger on the scale of the other games: safe, one small gap, a little more.
_NULL_STRENGTH = (0.97, 0.72, 0.52, 0.35)


@dataclass(frozen=True)
class BidAdvice:
    """`trump` is the best game other than Null. A bid of None means "passen"; a high one may take another game."""

    trump: Trump
    band: Band
    highest_bid: int | None
    game_at_highest: Declared | None


@dataclass(frozen=True)
class GameAdvice:
    game: Declared
    discard: tuple[Card, ...]
    strength: float


def advise_bid(cards: Collection[Card], seat: Seat, rules: HouseRules) -> BidAdvice:
    """The highest bid at which the hand is still playable, on average over the skats.

    After each skat only the games that reach the bid count, so the risk of overbidding is priced in.
    """
    twelves = [{*cards, *skat} for skat in possible_skats(cards)]
    outlooks = [
        {trump: (best_plan(twelve, trump, seat).strength, _value(twelve, trump, rules)) for trump in Trump}
        for twelve in twelves
    ]
    means = {trump: fmean(outlook[trump][0] for outlook in outlooks) for trump in Trump}
    playable = [trump for trump in Trump if band(means[trump]) >= Band.PLAYABLE]
    best = max(playable or Trump, key=lambda trump: _worth(means[trump], _value(cards, trump, rules)))
    highest = None
    for bid in bids(rules) if playable else ():
        reachable = (max((each for each, value in outlook.values() if value >= bid), default=0) for outlook in outlooks)
        if bid > max(_value(cards, trump, rules) for trump in playable) or band(fmean(reachable)) < Band.PLAYABLE:
            break
        highest = bid
    null = _null_to_bid(cards)
    if null and null.value > (highest or 0):
        return BidAdvice(best, band(means[best]), null.value, null)
    reaching = [trump for trump in playable if _value(cards, trump, rules) >= (highest or 0)]
    then = best if best in reaching else max(reaching, key=means.__getitem__, default=None)
    return BidAdvice(best, band(means[best]), highest, TrumpGame(then, count_spitzen(cards, then)) if then else None)


def _value(cards: Collection[Card], trump: Trump, rules: HouseRules) -> int:
    return game_value(TrumpGame(trump, count_spitzen(cards, trump)), rules)


def _worth(strength: float, value: int) -> float:
    """Playable games rank by the Seeger-Fabian points to expect, which favour the safe game; others by strength."""
    if band(strength) < Band.PLAYABLE:
        return strength - 1000
    return strength * (value + SEEGER_BONUS) - (1 - strength) * (2 * value + SEEGER_BONUS + opponents_bonus(3))


def _null_to_bid(cards: Collection[Card]) -> NullGame | None:
    if not danger(cards):
        return NullGame(hand=True, ouvert=True)
    if danger(cards) == 1:
        return NullGame(hand=True)
    # One bad card can be put away; with two, both skat cards would have to fit.
    return NullGame() if any(danger(set(cards) - {card}) <= 1 for card in gaps(cards)) else None


def advise_game(twelve: Collection[Card], seat: Seat, bid: int, rules: HouseRules) -> GameAdvice | None:
    """Never a game below the bid; None if no game reaches it."""
    plans = [best_plan(twelve, trump, seat) for trump in Trump]
    options = [GameAdvice(TrumpGame(p.trump, count_spitzen(twelve, p.trump)), p.discard, p.strength) for p in plans]
    discard = best_null_discard(twelve)
    risk = danger(set(twelve) - set(discard))
    strength = _NULL_STRENGTH[risk] if risk < len(_NULL_STRENGTH) else 1 / risk**2
    options.append(GameAdvice(NullGame(), discard, strength))
    options.append(GameAdvice(NullGame(ouvert=True), discard, strength / 2 if risk else strength))
    reaching = [option for option in options if game_value(option.game, rules) >= bid]
    return max(reaching, key=lambda option: _worth(option.strength, game_value(option.game, rules)), default=None)
