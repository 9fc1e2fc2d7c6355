"""How high to bid with ten cards, and what to play and put away with twelve."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from skat.advice.limits import possible_skats
from skat.advice.model import Array, chance, mask, open_card_odds
from skat.auction import Seat
from skat.cards import Card, Trump, count_spitzen
from skat.games import Declared, Level, NullGame, TrumpGame
from skat.rules import HouseRules, Scoring
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.value import game_value, score


class Band(IntEnum):
    WEAK = 0
    RISKY = 1
    PLAYABLE = 2
    STRONG = 3


# A loss counts double, so a game pays from two wins in three.
_BAND_FROM = {Band.RISKY: 0.5, Band.PLAYABLE: 2 / 3, Band.STRONG: 0.88}
_SOUND_FROM = 0.5
_PAIRS = np.array(list(combinations(range(12), 2)))


class Plan(NamedTuple):
    """`chance` flatters games that nobody would choose, so games are compared by their chance with open cards."""

    game: Declared
    discard: tuple[Card, ...]
    chance: float
    with_open_cards: float


class BidAdvice(NamedTuple):
    """`trump` is the game asked about, or the best other than Null. Bid up to the value of `bid_for`, or pass."""

    trump: Trump
    band: Band
    bid_for: Declared | None


def band(winning: float, with_open_cards: float) -> Band:
    """A game is playable only if it also wins more often than not against the best defence."""
    reached = max((each for each, least in _BAND_FROM.items() if winning >= least), default=Band.WEAK)
    return reached if with_open_cards >= _SOUND_FROM else min(reached, Band.RISKY)


def _trump(game: Declared) -> Trump | None:
    return game.trump if isinstance(game, TrumpGame) else None


def _chance(game: Declared, odds: Array, open_cards: bool = False) -> Array:
    return chance(odds, open_cards or (isinstance(game, NullGame) and game.ouvert))


def _stakes(game: Declared, rules: HouseRules, bid: int = 0) -> tuple[int, int]:
    """What a win and a loss bring against the others, by the round's scoring. Overbid, both are a loss."""
    seeger = rules.scoring is Scoring.SEEGER
    value = game_value(game, rules)
    lost = score(replace(game, made=False), rules).points * max(bid, value) // value
    lost -= (SEEGER_BONUS + opponents_bonus(3)) * seeger
    return value + SEEGER_BONUS * seeger if value >= bid else lost, lost


def _expected(winning: Any, won: Any, lost: Any) -> Any:
    return winning * won + (1 - winning) * lost


def games_with_skat(twelve: Collection[Card]) -> list[Declared]:
    return [*(TrumpGame(trump, count_spitzen(twelve, trump)) for trump in Trump), NullGame(), NullGame(ouvert=True)]


def plans_for(twelve: Sequence[Card], game: Declared, seat: Seat) -> list[Plan]:
    """All 66 discards, best first."""
    discards = list(combinations(twelve, 2))
    away = np.array([mask(discard) for discard in discards])
    odds = open_card_odds(_trump(game), mask(twelve) - away, away, seat)
    chances = zip(discards, _chance(game, odds).tolist(), chance(odds, open_cards=True).tolist(), strict=True)
    return sorted((Plan(game, *each) for each in chances), key=lambda plan: -plan.chance)


def advise_game(twelve: Sequence[Card], seat: Seat, bid: int, rules: HouseRules) -> Plan | None:
    """The most list points to expect. Never a game below the bid; None if no game reaches it."""
    plans = [plans_for(twelve, game, seat)[0] for game in games_with_skat(twelve) if game_value(game, rules) >= bid]
    # Open cards make every weak game look lost, and the cheapest would then seem best. So play the likeliest.
    likeliest = max(plans, key=lambda plan: plan.with_open_cards, default=None)
    sound = (plan for plan in plans if plan.with_open_cards >= _SOUND_FROM)
    return max(sound, key=lambda plan: _expected(plan.with_open_cards, *_stakes(plan.game, rules)), default=likeliest)


class _Outlook:
    """A ten-card hand with each of the 231 skats."""

    def __init__(self, cards: Collection[Card], seat: Seat, rules: HouseRules) -> None:
        self._rules, skats = rules, possible_skats(cards)
        bits = np.array([[mask([card]) for card in (*cards, *skat)] for skat in skats])
        away = bits[:, _PAIRS].sum(axis=2)
        kept = bits.sum(axis=1, keepdims=True) - away
        # The last pair of each twelve is the skat itself, which is what a Hand game leaves lying.
        self._odds = {trump: open_card_odds(trump, kept, away, seat) for trump in (*Trump, None)}
        twelves = [{*cards, *skat} for skat in skats]
        self._spitzen = {trump: np.array([count_spitzen(each, trump) for each in twelves]) for trump in Trump}

    def chances(self, game: Declared, open_cards: bool = False) -> Array:
        odds = self._odds[_trump(game)]
        return _chance(game, odds[:, -1] if _is_hand(game) else odds.max(axis=1), open_cards)

    def points(self, game: Declared, bid: int, open_cards: bool = False) -> Array:
        """For each skat, which may change the Spitzen."""
        if isinstance(game, NullGame):
            return np.asarray(_expected(self.chances(game, open_cards), *_stakes(game, self._rules, bid)))
        counts, which = np.unique(self._spitzen[game.trump], return_inverse=True)
        stakes = np.array([_stakes(replace(game, spitzen=int(count)), self._rules, bid) for count in counts])
        return np.asarray(_expected(self.chances(game, open_cards), *stakes[which].T))


def _is_hand(game: Declared) -> bool:
    return game.hand if isinstance(game, NullGame) else game.level is Level.HAND


def advise_bid(cards: Collection[Card], seat: Seat, rules: HouseRules, trump: Trump | None = None) -> BidAdvice:
    """The highest value of a playable game at which the hand still gains points on average.

    Who takes the skat may then change to any game that reaches the bid, so the risk of overbidding is priced in.
    """
    outlook, with_skat = _Outlook(cards, seat, rules), games_with_skat(cards)
    from_hand = [replace(g, hand=True) if isinstance(g, NullGame) else replace(g, level=Level.HAND) for g in with_skat]
    chances = {game: float(outlook.chances(game).mean()) for game in with_skat + from_hand}
    bands = {game: band(winning, outlook.chances(game, open_cards=True).mean()) for game, winning in chances.items()}
    playable = [game for game in bands if bands[game] >= Band.PLAYABLE]

    def pays(game: Declared) -> bool:
        bid, choice = game_value(game, rules), [game] if game in from_hand else with_skat
        return bool(np.max([outlook.points(each, bid) for each in choice], axis=0).mean() > 0)

    playable.sort(key=lambda game: (game_value(game, rules), chances[game]), reverse=True)
    suits = [game for game in with_skat if isinstance(game, TrumpGame) and trump in (None, game.trump)]
    best = max(
        suits, key=lambda game: outlook.points(game, 0, True).mean() if game in playable else chances[game] - 1000
    )
    return BidAdvice(best.trump, bands[best], next(filter(pays, playable), None))
