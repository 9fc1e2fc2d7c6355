"""Checks on what a table that plays on paper reports."""

from skat.bidding import bids
from skat.errors import Cause, Impossible
from skat.rules import HouseRules
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.gains import opponents_bonus
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import own_seeger_points


def check_paper_result(result: PaperResult, sheet: Scoresheet) -> None:
    results = sheet.paper | {result.player: result}
    games = sum(reported.won + reported.lost for reported in results.values())
    if sheet.rules.series and games > sheet.series_length:
        raise Impossible(Cause.TOO_MANY_GAMES, games=games, most=sheet.series_length)
    if not _points_fit_games(result, sheet.rules):
        raise Impossible(Cause.POINTS_DO_NOT_FIT, points=result.points, won=result.won, lost=result.lost)


def _points_fit_games(result: PaperResult, rules: HouseRules) -> bool:
    """Whether that many games won and lost can bring these points, given that a loss counts double."""
    game_values = bids(rules)
    lowest_value = game_values[0]
    highest_value = game_values[-1]
    least_points = result.won * lowest_value - 2 * result.lost * highest_value
    most_points = result.won * highest_value - 2 * result.lost * lowest_value
    if not least_points <= result.points <= most_points:
        return False
    is_odd = result.points % 2 == 1
    if not result.won and is_odd:  # losses are doubled, so their sum is even
        return False
    if result.won + result.lost == 1:
        value = result.points if result.won else -result.points // 2
        return value in game_values
    return True


def check_paper_total(player: PlayerId, total: int, sheet: Scoresheet) -> None:
    """Checks a player's final total against his own result and the others' lost games, as far as they are reported."""
    result = sheet.paper[player]
    bonus = opponents_bonus(len(sheet.table.seats))
    own_points = own_seeger_points(result)
    lost_by_others = sum(reported.lost for reported in sheet.paper.values()) - result.lost
    unexplained = total - own_points - lost_by_others * bonus
    # While results are missing, each loss that is yet to be reported explains one more bonus.
    may_be_explained = not sheet.series_complete and unexplained > 0 and unexplained % bonus == 0
    if unexplained and not may_be_explained:
        raise Impossible(Cause.TOTAL_DOES_NOT_FIT, total=total, own=own_points, bonus=bonus, lost=lost_by_others)


def check_passed_deals(passed: int, sheet: Scoresheet) -> None:
    games = sum(result.won + result.lost for result in sheet.paper.values())
    are_too_many = games + passed > sheet.series_length
    contradicts_results = sheet.series_complete and passed != sheet.passed_deals
    if are_too_many or contradicts_results:
        raise Impossible(Cause.GAMES_DO_NOT_ADD_UP, games=games, passed=passed, most=sheet.series_length)
