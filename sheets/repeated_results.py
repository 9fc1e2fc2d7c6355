"""Tells whether a sheet repeats results of others, so that adding them up would count games twice."""

from collections import Counter
from itertools import combinations

from sheets.reading import Reading
from skat.sheet.entries import PlayerId
from skat.sheet.standings import standings

Totals = dict[PlayerId, int]


def any_repeats(readings: list[Reading]) -> bool:
    totals = [_scored(reading.totals()) for reading in readings]
    if any(_is_derived(one, other) for one, other in combinations(totals, 2)):
        return True
    dated = [at for at, reading in enumerate(readings) if all(drafted.dated for drafted in reading.lists)]
    for group in (dated, range(len(readings))):
        for at, own in enumerate(totals):
            if _is_derived(own, _added([totals[other] for other in group if other != at])):
                return True
    seen = Counter(result for reading in readings for result in _results(reading))
    return any(count > 1 for count in seen.values())


def _added(parts: list[Totals]) -> Totals:
    together = Counter[PlayerId]()
    for totals in parts:
        together.update(totals)
    return _scored(together)


def _scored(totals: Totals) -> Totals:
    return {player: total for player, total in totals.items() if total}


def _is_derived(one: Totals, other: Totals) -> bool:
    """Whether most of their common players have the same total in both, or all have it in the same ratio."""
    common = list(one.keys() & other.keys())
    if len(common) < 2:
        return False
    if sum(one[player] == other[player] for player in common) * 2 > len(common):
        return True
    return all(one[player] * other[common[0]] == other[player] * one[common[0]] for player in common)


def _results(reading: Reading) -> set[frozenset[tuple[PlayerId, int]]]:
    """The outcome of each list in which several players scored."""
    outcomes = (_scored({row.player: row.total for row in standings(drafted.sheet)}) for drafted in reading.lists)
    return {frozenset(outcome.items()) for outcome in outcomes if len(outcome) > 1}
