"""What one deal brings each player at its table, by the three scoring methods."""

from skat.games import counts_as_won_or_lost
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE, playing
from skat.value import Score

SEEGER_BONUS = 50
_OPPONENTS_BONUS = {3: 40, 4: 30, 5: 24}
Gains = dict[PlayerId, int]


def opponents_bonus(table_size: int) -> int:
    """What Seeger-Fabian gives everybody else at the table when the declarer loses."""
    nearest_size = min(max(table_size, SMALLEST_TABLE), LARGEST_TABLE)
    return _OPPONENTS_BONUS[nearest_size]


def deal_gains(deal: Deal, score: Score, rules: HouseRules) -> Gains:
    gains = dict.fromkeys(deal.seats, 0)
    own_points = score.points
    if rules.scoring is Scoring.BIERLACHS and score.points > 0:
        # Only minus points are written down, so a win counts against the others.
        charged = playing(deal.seats, deal.dealer) if rules.dealer_spared else deal.seats
        for player in charged:
            gains[player] = -score.points
        own_points = 0
    elif rules.scoring is Scoring.SEEGER and counts_as_won_or_lost(deal.game):
        if score.won:
            own_points += SEEGER_BONUS
        else:
            own_points -= SEEGER_BONUS
            gains = dict.fromkeys(gains, opponents_bonus(len(gains)))
    for player in deal.players:
        gains[player] = own_points
    return gains
