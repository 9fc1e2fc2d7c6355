"""What one deal brings each player at its table, by the three scoring methods."""

from skat.games import counts_as_won_or_lost
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import playing
from skat.value import Score

SEEGER_BONUS = 50
Gains = dict[PlayerId, int]


def opponents_bonus(table_size: int) -> int:
    return 120 // min(max(table_size, 3), 5)


def deal_gains(deal: Deal, score: Score, rules: HouseRules) -> Gains:
    gains = dict.fromkeys(deal.seats, 0)
    if rules.scoring is Scoring.BIERLACHS and score.points > 0:
        charged = playing(deal.seats, deal.dealer) if rules.dealer_spared else deal.seats
        return gains | dict.fromkeys(charged, -score.points) | dict.fromkeys(deal.players, 0)
    if rules.scoring is not Scoring.SEEGER or not counts_as_won_or_lost(deal.game):
        for player in deal.players:
            gains[player] = score.points
        return gains
    if score.won:
        return gains | dict.fromkeys(deal.players, score.points + SEEGER_BONUS)
    return dict.fromkeys(gains, opponents_bonus(len(gains))) | dict.fromkeys(deal.players, score.points - SEEGER_BONUS)
