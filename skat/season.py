"""The championship: evenings, and the table that a round's own rules make of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from skat.periods import Period
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.sheet.standings import Standing, places, shares_by_place


class Matchday(NamedTuple):
    """All lists of one date, best player first. The season counts it as one evening, even if it had several."""

    day: date
    rows: list[Standing]
    series: Sequence[list[Standing]] = ()  # each is a single list, or the tables that played side by side

    @property
    def totals(self) -> dict[PlayerId, int]:
        return {row.player: row.total for row in self.rows}

    @property
    def winners(self) -> list[PlayerId]:
        return [row.player for row, place in zip(self.rows, places(self.rows), strict=True) if place == 1]


class SeasonRow(NamedTuple):
    """A player's row in the season's table.

    `played` counts in the season's unit, evenings or series. `place` is None for someone with too few of them.
    """

    player: PlayerId
    result: Fraction
    evenings: int
    played: int
    place: int | None = None


def _rankings(evening: Matchday, rules: HouseRules) -> Sequence[list[Standing]]:
    """The rankings that the season counts for this evening: one for each series, or one for all of it."""
    if rules.season_unit == "serie" and evening.series:
        return evening.series
    return [evening.rows]


def _results(ranking: list[Standing], rules: HouseRules) -> dict[PlayerId, Fraction]:
    if rules.place_points:
        return shares_by_place(ranking, rules.place_points)
    return {row.player: Fraction(row.total) for row in ranking}


def results_by_unit(evening: Matchday, rules: HouseRules) -> dict[PlayerId, list[Fraction]]:
    """Each player's one result of the evening, or one for each of his series."""
    results: dict[PlayerId, list[Fraction]] = {}
    for ranking in _rankings(evening, rules):
        for player, result in _results(ranking, rules).items():
            results.setdefault(player, []).append(result)
    return results


def evening_results(evening: Matchday, rules: HouseRules) -> dict[PlayerId, Fraction]:
    return {player: sum(results, Fraction(0)) for player, results in results_by_unit(evening, rules).items()}


def _season_result(played: list[Fraction], missed: int, rules: HouseRules) -> Fraction:
    """The sum or the average of those of a player's results that count."""
    results = list(played)
    if rules.absence_points is not None:
        results += [Fraction(rules.absence_points)] * missed
    results.sort(reverse=True)
    how_many = rules.best_evenings or max(0, len(results) - rules.dropped_evenings)
    counted = results[:how_many]
    total = sum(counted, Fraction(0))
    if counted and rules.season_method == "schnitt":
        return total / len(counted)
    return total


def season_table(evenings: Sequence[Matchday], rules: HouseRules) -> list[SeasonRow]:
    """The players from best to worst, and then the unranked. Equal results share a place."""
    played: dict[PlayerId, list[Fraction]] = {}
    attended = Counter[PlayerId]()
    units_held = 0
    for evening in evenings:
        results_by_player = results_by_unit(evening, rules)
        # Series at other tables run at the same time, so an evening holds as many units as any one player played.
        units_held += max(map(len, results_by_player.values()), default=0)
        for player, results in results_by_player.items():
            played.setdefault(player, []).extend(results)
            attended[player] += 1
    rows = []
    for player, results in played.items():
        result = _season_result(results, missed=units_held - len(results), rules=rules)
        rows.append(SeasonRow(player, result, evenings=attended[player], played=len(results)))
    return _placed(rows, least_played=rules.least_evenings)


def _placed(rows: list[SeasonRow], least_played: int) -> list[SeasonRow]:
    """Sorts the rows, best first, and gives a place to those who have played enough. The others come last."""
    best_first = sorted(rows, key=lambda row: row.result, reverse=True)
    ranked = [row for row in best_first if row.played >= least_played]
    unranked = [row for row in best_first if row.played < least_played]
    results = [row.result for row in ranked]
    return [row._replace(place=results.index(row.result) + 1) for row in ranked] + unranked


def places_gained(evenings: Sequence[Matchday], rules: HouseRules) -> dict[PlayerId, int]:
    """How many places each player climbed through the last evening, if he had a place before it."""
    before = {row.player: row.place for row in season_table(evenings[:-1], rules) if row.place}
    now = season_table(evenings, rules)
    return {row.player: before[row.player] - row.place for row in now if row.place and row.player in before}


@dataclass(frozen=True)
class Season:
    """A period with the rules that apply to it, and the evenings of its members."""

    period: Period
    rules: HouseRules
    evenings: list[Matchday]
    is_closed: bool = False

    @cached_property
    def table(self) -> list[SeasonRow]:
        return season_table(self.evenings, self.rules)

    @property
    def leaders(self) -> list[PlayerId]:
        return [row.player for row in self.table if row.place == 1]

    @property
    def champions(self) -> list[PlayerId]:
        """The leaders of a closed season. Those who are level share the title."""
        return self.leaders if self.is_closed else []
