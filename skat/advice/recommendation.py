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
from skat.cards import HAND_SIZE_WITH_SKAT, Card, Trump, count_spitzen
from skat.games import PLAYERS_IN_A_DEAL, Declared, Level, NullGame, TrumpGame, is_hand
from skat.rules import HouseRules, Scoring
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.value import game_value, score


class Band(IntEnum):
    """How strong a hand is for a game."""

    WEAK = 0
    RISKY = 1
    PLAYABLE = 2
    STRONG = 3


# A loss counts double, so a game pays from two wins in three.
_BAND_FROM = {Band.RISKY: 0.5, Band.PLAYABLE: 2 / 3, Band.STRONG: 0.88}
# A game is sound if it has at least this chance with open cards.
_SOUND_FROM = 0.5
# The positions of every two cards that can be put away from twelve.
_PAIRS = np.array(list(combinations(range(HAND_SIZE_WITH_SKAT), 2)))


class Plan(NamedTuple):
    """A game with the two cards to put away, and its chance of winning in real play and with open cards.

    `chance` flatters games that nobody would choose, so games are compared by their chance `with_open_cards`.
    """

    game: Declared
    discard: tuple[Card, ...]
    chance: float
    with_open_cards: float


class BidAdvice(NamedTuple):
    """What to do with ten cards: bid up to the value of `bid_for`, or pass if that is None.

    `trump` is the game asked about, or else the best game other than Null, and `band` is its strength.
    """

    trump: Trump
    band: Band
    bid_for: Declared | None


class _Stakes(NamedTuple):
    """The points that a game brings against the others if its tricks are made, and if they are not."""

    won: int
    lost: int


def _band(winning: float, with_open_cards: float) -> Band:
    """The band of that chance. A game is playable only if it also wins at least every other time with open cards."""
    reached = max((band for band, least in _BAND_FROM.items() if winning >= least), default=Band.WEAK)
    if with_open_cards >= _SOUND_FROM:
        return reached
    return min(reached, Band.RISKY)


def _trump(game: Declared) -> Trump | None:
    return game.trump if isinstance(game, TrumpGame) else None


def _chance(game: Declared, odds: Array, open_cards: bool = False) -> Array:
    is_null_ouvert = isinstance(game, NullGame) and game.ouvert
    return chance(odds, open_cards=open_cards or is_null_ouvert)


def _stakes(game: Declared, rules: HouseRules, bid: int = 0) -> _Stakes:
    """The stakes by the round's scoring.

    An overbid game is lost whatever the tricks, and its loss grows in proportion to the bid.
    """
    value = game_value(game, rules)
    plain_loss = score(replace(game, made=False), rules).points
    won = value
    lost = plain_loss * max(bid, value) // value
    if rules.scoring is Scoring.SEEGER:
        won += SEEGER_BONUS
        lost -= SEEGER_BONUS + opponents_bonus(PLAYERS_IN_A_DEAL)
    if value < bid:
        return _Stakes(won=lost, lost=lost)
    return _Stakes(won, lost)


def _expected(winning: Any, won: Any, lost: Any) -> Any:
    return winning * won + (1 - winning) * lost


def games_with_skat(twelve: Collection[Card]) -> list[Declared]:
    trump_games = [TrumpGame(trump, count_spitzen(twelve, trump)) for trump in Trump]
    return [*trump_games, NullGame(), NullGame(ouvert=True)]


def _from_hand(game: Declared) -> Declared:
    if isinstance(game, NullGame):
        return replace(game, hand=True)
    return replace(game, level=Level.HAND)


def plans_for(twelve: Sequence[Card], game: Declared, seat: Seat) -> list[Plan]:
    """A plan for each of the 66 discards, best first."""
    discards = list(combinations(twelve, 2))
    away = np.array([mask(discard) for discard in discards])
    kept = mask(twelve) - away
    odds = open_card_odds(_trump(game), kept, away, seat)
    real_chances = _chance(game, odds).tolist()
    open_chances = chance(odds, open_cards=True).tolist()
    plans = [
        Plan(game, discard, real_chance, open_chance)
        for discard, real_chance, open_chance in zip(discards, real_chances, open_chances, strict=True)
    ]
    return sorted(plans, key=lambda plan: plan.chance, reverse=True)


def advise_game(twelve: Sequence[Card], seat: Seat, bid: int, rules: HouseRules) -> Plan | None:
    """The plan with the most points to expect among the games that reach the bid, or None if no game does."""

    def expected_points(plan: Plan) -> float:
        stakes = _stakes(plan.game, rules)
        return float(_expected(plan.with_open_cards, stakes.won, stakes.lost))

    games = [game for game in games_with_skat(twelve) if game_value(game, rules) >= bid]
    best_plans = [plans_for(twelve, game, seat)[0] for game in games]
    sound_plans = [plan for plan in best_plans if plan.with_open_cards >= _SOUND_FROM]
    if sound_plans:
        return max(sound_plans, key=expected_points)
    # Open cards make every weak game look lost, and the cheapest would then seem best. So play the likeliest.
    return max(best_plans, key=lambda plan: plan.with_open_cards, default=None)


class _Outlook:
    """The prospects of ten cards. Every array that it returns has a value for each of the 231 possible skats."""

    def __init__(self, cards: Collection[Card], seat: Seat, rules: HouseRules) -> None:
        self._rules = rules
        twelves = [(*cards, *skat) for skat in possible_skats(cards)]
        card_masks = np.array([[mask([card]) for card in twelve] for twelve in twelves])
        # These have a row for each skat, and a column for each discard.
        away = card_masks[:, _PAIRS].sum(axis=2)
        kept = card_masks.sum(axis=1, keepdims=True) - away
        self._odds = {trump: open_card_odds(trump, kept, away, seat) for trump in (*Trump, None)}
        card_sets = [set(twelve) for twelve in twelves]
        self._spitzen = {trump: np.array([count_spitzen(twelve, trump) for twelve in card_sets]) for trump in Trump}

    def chances(self, game: Declared, open_cards: bool = False) -> Array:
        """The chances of winning, with the best discard if the skat is taken up."""
        odds = self._odds[_trump(game)]
        if is_hand(game):
            # The last pair of each twelve is the skat itself, which is what a Hand game leaves lying.
            return _chance(game, odds[:, -1], open_cards)
        return _chance(game, odds.max(axis=1), open_cards)

    def points(self, game: Declared, bid: int, open_cards: bool = False) -> Array:
        """The points to expect. A skat may change the Spitzen, and so the stakes."""
        chances = self.chances(game, open_cards)
        if isinstance(game, NullGame):
            won, lost = _stakes(game, self._rules, bid)
        else:
            won, lost = self._stakes_by_skat(game, bid)
        return np.asarray(_expected(chances, won, lost))

    def _stakes_by_skat(self, game: TrumpGame, bid: int) -> Array:
        """A row of points won and a row of points lost. Each number of Spitzen is scored only once."""
        counts, count_of_skat = np.unique(self._spitzen[game.trump], return_inverse=True)
        stakes = np.array([_stakes(replace(game, spitzen=int(count)), self._rules, bid) for count in counts])
        return stakes[count_of_skat].T


def advise_bid(cards: Collection[Card], seat: Seat, rules: HouseRules, trump: Trump | None = None) -> BidAdvice:
    """Advises the highest value of a playable game at which the hand still gains points on average."""
    outlook = _Outlook(cards, seat, rules)
    with_skat = games_with_skat(cards)
    games = with_skat + [_from_hand(game) for game in with_skat]
    chances = {game: float(outlook.chances(game).mean()) for game in games}
    bands = {game: _band(chances[game], outlook.chances(game, open_cards=True).mean()) for game in games}

    def pays_to_bid_for(game: Declared) -> bool:
        # After taking the skat, the declarer may switch to any other game. Each skat counts with its best game,
        # so a skat with which none reaches the bid counts as a loss.
        choices = [game] if is_hand(game) else with_skat
        bid = game_value(game, rules)
        best_points_by_skat = np.max([outlook.points(choice, bid) for choice in choices], axis=0)
        return bool(best_points_by_skat.mean() > 0)

    playable = [game for game in games if bands[game] >= Band.PLAYABLE]
    playable.sort(key=lambda game: (game_value(game, rules), chances[game]), reverse=True)
    bid_for = next((game for game in playable if pays_to_bid_for(game)), None)

    candidates = [game for game in with_skat if isinstance(game, TrumpGame) and trump in (None, game.trump)]
    playable_candidates = [game for game in candidates if game in playable]
    if playable_candidates:
        best = max(playable_candidates, key=lambda game: outlook.points(game, bid=0, open_cards=True).mean())
    else:
        best = max(candidates, key=lambda game: chances[game])
    return BidAdvice(best.trump, bands[best], bid_for)
