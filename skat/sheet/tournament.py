"""Seating a field of players, and checking what a paper table reports."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from skat.bidding import bids
from skat.errors import Cause, Impossible
from skat.presets import with_preset
from skat.rules import HouseRules
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.scoresheet import Scoresheet

SMALLEST_FIELD = 6
LARGEST_FIELD = 100
CLUB_FEE, CLUB_FEE_FROM_FOURTH = 50, 100


def tournament_rules(rules: HouseRules) -> HouseRules:
    """The `turnier` preset with the round's own money, or else the fees usual in clubs."""
    strict = replace(with_preset(rules, "turnier"), series=rules.series or True)
    return strict if strict.has_money else replace(strict, fee=CLUB_FEE, fee_from_fourth=CLUB_FEE_FROM_FOURTH)


def rules_at_table(rules: HouseRules, seats: int, most_seats: int) -> HouseRules:
    """A series of its own length has that many games at the largest table, and as many rounds at smaller ones."""
    return (
        rules
        if isinstance(rules.series, bool)
        else replace(rules, series=max(3, -(-rules.series * seats // most_seats)))
    )


def check_field_size(count: int) -> None:
    if not SMALLEST_FIELD <= count <= LARGEST_FIELD:
        raise Impossible(Cause.FIELD_SIZE, count=count, least=SMALLEST_FIELD, most=LARGEST_FIELD)


def seat(players: Sequence[PlayerId]) -> list[tuple[PlayerId, ...]]:
    """Tables of four in the given order, and at the end as few of three as needed."""
    check_field_size(len(players))
    threes = -len(players) % 4
    sizes = [4] * ((len(players) - 3 * threes) // 4) + [3] * threes
    waiting = iter(players)
    return [tuple(islice(waiting, size)) for size in sizes]


def check_paper_result(result: PaperResult, sheet: Scoresheet) -> None:
    games = sum(other.won + other.lost for other in (sheet.paper | {result.player: result}).values())
    if games > sheet.series_length:
        raise Impossible(Cause.TOO_MANY_GAMES, games=games, most=sheet.series_length)
    values = bids(sheet.rules)
    least = result.won * values[0] - 2 * result.lost * values[-1]
    most = result.won * values[-1] - 2 * result.lost * values[0]
    single = result.won + result.lost == 1
    value = result.points if result.won else -result.points / 2
    odd_losses = not result.won and result.points % 2
    if not least <= result.points <= most or odd_losses or (single and value not in values):
        raise Impossible(Cause.POINTS_DO_NOT_FIT, points=result.points, won=result.won, lost=result.lost)
