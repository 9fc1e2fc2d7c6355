"""A field of players at several tables: its rules, its seating, its standings and its prizes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from math import ceil
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.presets import with_preset
from skat.prizes import hundredths_of_a_cent, name_of
from skat.rules import HouseRules
from skat.sheet.charges import has_money
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import Standing, combined, places, shares_by_place, shown_standings, took_part
from skat.sheet.table import SMALLEST_TABLE

SMALLEST_FIELD = 6
LARGEST_FIELD = 100
_FULL_TABLE = 4
_SHORTEST_SERIES = 3
# What clubs usually charge for a lost game, in cents.
CLUB_FEE = 50
CLUB_FEE_FROM_FOURTH = 100


def tournament_rules(rules: HouseRules) -> HouseRules:
    """The `turnier` preset with the round's own money, or else the fees usual in clubs."""
    strict = replace(with_preset(rules, "turnier"), series=rules.series or True)
    if has_money(strict):
        return strict
    return replace(strict, fee=CLUB_FEE, fee_from_fourth=CLUB_FEE_FROM_FOURTH)


def rules_at_table(rules: HouseRules, seats: int, most_seats: int) -> HouseRules:
    """The rules for one table of a field.

    A series whose length is given has that many games at the largest table, and as many rounds at smaller ones.
    """
    if isinstance(rules.series, bool):
        return rules
    games = ceil(rules.series * seats / most_seats)
    return replace(rules, series=max(_SHORTEST_SERIES, games))


def field_standings(sheets: Sequence[Scoresheet], final: bool = False) -> list[Standing]:
    """The standings over all tables and series. The final ones hold only those who played."""
    rows = []
    for sheet in sheets:
        rows += shown_standings(sheet)
    if final:
        played = set[PlayerId]()
        for sheet in sheets:
            played |= took_part(sheet)
        rows = [row for row in rows if row.player in played]
    return combined(rows)


def prizes(rows: list[Standing], rules: HouseRules) -> dict[PlayerId, int]:
    """The cents that each winner gets. They are rounded down, and the rest stays in the kitty."""
    entry_fees = len(rows) * rules.entry_fee
    shares = shares_by_place(rows, [hundredths_of_a_cent(prize, entry_fees) for prize in rules.prizes])
    won = {player: share // 100 for player, share in shares.items()}
    return {player: cents for player, cents in won.items() if cents}


class AwardInKind(NamedTuple):
    """The prizes in kind that fall to one place. Among several players, the lot decides."""

    players: list[PlayerId]
    names: list[str]


def awards_in_kind(rows: list[Standing], rules: HouseRules) -> list[AwardInKind]:
    by_place: dict[int, AwardInKind] = {}
    for row, place, prize in zip_longest(rows, places(rows), rules.prizes[: len(rows)]):
        award = by_place.setdefault(place, AwardInKind(players=[], names=[]))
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


def split_into_tables(players: Sequence[PlayerId]) -> list[tuple[PlayerId, ...]]:
    """Tables of four in the given order, and at the end as few of three as needed."""
    check_field_size(len(players))
    # Each seat that would stay empty if all tables were full makes one table of three.
    small_tables = -len(players) % _FULL_TABLE
    full_tables = (len(players) - SMALLEST_TABLE * small_tables) // _FULL_TABLE
    sizes = [_FULL_TABLE] * full_tables + [SMALLEST_TABLE] * small_tables
    waiting = iter(players)
    return [tuple(islice(waiting, size)) for size in sizes]
