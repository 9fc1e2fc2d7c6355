"""Seating a field of players, and checking what a paper table reports."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from typing import NamedTuple

from skat.bidding import bids
from skat.errors import Cause, Impossible
from skat.presets import with_preset
from skat.prizes import hundredths_of_a_cent, name_of
from skat.rules import HouseRules
from skat.sheet.charges import has_money
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing, combined, places, shares_by_place, shown_standings, took_part

SMALLEST_FIELD = 6
LARGEST_FIELD = 100
CLUB_FEE, CLUB_FEE_FROM_FOURTH = 50, 100


def tournament_rules(rules: HouseRules) -> HouseRules:
    """The `turnier` preset with the round's own money, or else the fees usual in clubs."""
    strict = replace(with_preset(rules, "turnier"), series=rules.series or True)
    return strict if has_money(strict) else replace(strict, fee=CLUB_FEE, fee_from_fourth=CLUB_FEE_FROM_FOURTH)


def rules_at_table(rules: HouseRules, seats: int, most_seats: int) -> HouseRules:
    """A series of its own length has that many games at the largest table, and as many rounds at smaller ones."""
    return (
        rules
        if isinstance(rules.series, bool)
        else replace(rules, series=max(3, -(-rules.series * seats // most_seats)))
    )


def field_standings(sheets: Sequence[Scoresheet], final: bool = False) -> list[Standing]:
    """Of all tables and series. In the end, only those count who played."""
    played = {player for sheet in sheets for player in took_part(sheet)}
    rows = (row for sheet in sheets for row in shown_standings(sheet))
    return combined(row for row in rows if not final or row.player in played)


def prizes(rows: list[Standing], rules: HouseRules) -> dict[PlayerId, int]:
    """In cents, rounded down: the rest stays in the kitty."""
    entry_fees = len(rows) * rules.entry_fee
    shares = shares_by_place(rows, [hundredths_of_a_cent(prize, entry_fees) for prize in rules.prizes])
    return {player: cents for player, share in shares.items() if (cents := share // 100)}


class AwardInKind(NamedTuple):
    """The prizes in kind that fall to one place. Among several players, the lot decides."""

    players: list[PlayerId]
    names: list[str]


def awards_in_kind(rows: list[Standing], rules: HouseRules) -> list[AwardInKind]:
    by_place: dict[int, AwardInKind] = {}
    for row, place, prize in zip_longest(rows, places(rows), rules.prizes[: len(rows)]):
        award = by_place.setdefault(place, AwardInKind([], []))
        award.players.append(row.player)
        if prize and name_of(prize):
            award.names.append(name_of(prize))
    return [award for award in by_place.values() if award.names]


def check_prizes(players: int, rules: HouseRules) -> None:
    if rules.entry_fee and len(rules.prizes) > players:
        raise Impossible(Cause.TOO_MANY_PRIZES, prizes=len(rules.prizes), players=players)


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
    if sheet.rules.series and games > sheet.series_length:
        raise Impossible(Cause.TOO_MANY_GAMES, games=games, most=sheet.series_length)
    values = bids(sheet.rules)
    least = result.won * values[0] - 2 * result.lost * values[-1]
    most = result.won * values[-1] - 2 * result.lost * values[0]
    single = result.won + result.lost == 1
    value = result.points if result.won else -result.points / 2
    odd_losses = not result.won and result.points % 2
    if not least <= result.points <= most or odd_losses or (single and value not in values):
        raise Impossible(Cause.POINTS_DO_NOT_FIT, points=result.points, won=result.won, lost=result.lost)


def check_paper_total(player: PlayerId, total: int, sheet: Scoresheet) -> None:
    """Against the others' lost games, as far as they are reported."""
    result, bonus = sheet.paper[player], opponents_bonus(len(sheet.table.seats))
    own = result.points + (result.won - result.lost) * SEEGER_BONUS
    lost = sum(other.lost for other in sheet.paper.values()) - result.lost
    missing, odd = divmod(total - own - lost * bonus, bonus)
    if odd or missing < 0 or (missing and sheet.series_complete):
        raise Impossible(Cause.TOTAL_DOES_NOT_FIT, total=total, own=own, bonus=bonus, lost=lost)


def check_passed_deals(passed: int, sheet: Scoresheet) -> None:
    games = sum(result.won + result.lost for result in sheet.paper.values())
    if games + passed > sheet.series_length or (sheet.series_complete and passed != sheet.passed_deals):
        raise Impossible(Cause.GAMES_DO_NOT_ADD_UP, games=games, passed=passed, most=sheet.series_length)
