"""Tells whether a sheet repeats results of others, so that adding them up would count games twice."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from sheets.profile import most
from sheets.reading import Reading
from skat.sheet.entries import PlayerId
from skat.sheet.standings import standings

Totals = dict[PlayerId, int]


def any_repeats(readings: list[Reading]) -> bool:
    totals = [without_zeros(reading.totals()) for reading in readings]
    if any(_is_derived(one, other) for one, other in combinations(totals, 2)):
        return True
    return _one_sums_up_others(readings, totals) or _share_a_list(readings)


def _one_sums_up_others(readings: list[Reading], totals: list[Totals]) -> bool:
    """Whether one sheet is an overview of all the others, or of those with dates."""
    every_sheet = range(len(readings))
    dated_sheets = [index for index in every_sheet if readings[index].is_dated]
    for group in (dated_sheets, every_sheet):
        for index in every_sheet:
            of_others = added_up(totals[other] for other in group if other != index)
            if _is_derived(totals[index], without_zeros(of_others)):
                return True
    return False


def _share_a_list(readings: list[Reading]) -> bool:
    seen = Counter(outcome for reading in readings for outcome in _outcomes(reading))
    return any(count > 1 for count in seen.values())


def added_up(parts: Iterable[Totals]) -> Counter[PlayerId]:
    together = Counter[PlayerId]()
    for totals in parts:
        together.update(totals)
    return together


def without_zeros(totals: Totals) -> Totals:
    return {player: total for player, total in totals.items() if total}


def _is_derived(one: Totals, other: Totals) -> bool:
    """Whether most of their common players have the same total in both, or all have it in the same ratio."""
    common = list(one.keys() & other.keys())
    if len(common) < 2:
        return False
    if most(one[player] == other[player] for player in common):
        return True
    first = common[0]
    return all(one[player] * other[first] == other[player] * one[first] for player in common)


def _outcomes(reading: Reading) -> set[frozenset[tuple[PlayerId, int]]]:
    """Gives the totals of each list in which several players scored."""
    outcomes = set()
    for drafted in reading.lists:
        totals = without_zeros({row.player: row.total for row in standings(drafted.sheet)})
        if len(totals) > 1:
            outcomes.add(frozenset(totals.items()))
    return outcomes
