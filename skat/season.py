"""The championship: evenings, and the table that a round's own rules make of them."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.sheet.standings import Standing, places, shares_by_place


class Matchday(NamedTuple):
    """All lists of one date, best player first. The season counts it as one evening, even if it had several."""

    day: date
    rows: list[Standing]

    @property
    def totals(self) -> dict[PlayerId, int]:
        return {row.player: row.total for row in self.rows}

    @property
    def winners(self) -> list[PlayerId]:
        return [row.player for row, place in zip(self.rows, places(self.rows), strict=True) if place == 1]


class SeasonRow(NamedTuple):
    """`place` is None for someone with too few evenings."""

    player: PlayerId
    result: Fraction
    evenings: int
    place: int | None = None


def evening_results(evening: Matchday, rules: HouseRules) -> dict[PlayerId, Fraction]:
    if rules.place_points:
        return shares_by_place(evening.rows, rules.place_points)
    return {row.player: Fraction(row.total) for row in evening.rows}


def _result(played: list[Fraction], missed: int, rules: HouseRules) -> Fraction:
    absences = [] if rules.absence_points is None else [Fraction(rules.absence_points)] * missed
    results = sorted(played + absences, reverse=True)
    counted = results[: rules.best_evenings or max(0, len(results) - rules.dropped_evenings)]
    return sum(counted, Fraction(0)) / (len(counted) if counted and rules.season_method == "schnitt" else 1)


def season_table(evenings: Sequence[Matchday], rules: HouseRules) -> list[SeasonRow]:
    """Best first, and the unranked last. Equal results share a place."""
    played: dict[PlayerId, list[Fraction]] = {}
    for evening in evenings:
        for player, result in evening_results(evening, rules).items():
            played.setdefault(player, []).append(result)
    rows = [SeasonRow(p, _result(own, len(evenings) - len(own), rules), len(own)) for p, own in played.items()]
    rows.sort(key=lambda row: (row.evenings >= rules.least_evenings, row.result), reverse=True)
    results = [row.result for row in rows if row.evenings >= rules.least_evenings]
    return [row._replace(place=results.index(row.result) + 1) for row in rows[: len(results)]] + rows[len(results) :]


def places_gained(evenings: Sequence[Matchday], rules: HouseRules) -> dict[PlayerId, int]:
    """Through the last evening, for those who had a place before it."""
    before = {row.player: row.place for row in season_table(evenings[:-1], rules) if row.place}
    now = season_table(evenings, rules)
    return {row.player: before[row.player] - row.place for row in now if row.place and row.player in before}
