"""What each list brought each player: derived from the entries, and kept so that years add up quickly."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from skat.cash.ledger import Accounts
from skat.periods import Period
from skat.rules import Scoring
from skat.season import Matchday
from skat.sheet.entries import KITTY
from skat.sheet.money import balances, owed_to_kitty
from skat.sheet.scoresheet import Adjustment, Scoresheet
from skat.sheet.series_parts import average_per_series, series_parts
from skat.sheet.standings import Standing, combined, standings
from storage.database import Row, UnitOfWork

INSERT_RESULT = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
# People who only sat down belong to no table of points.
UNRANKED = ""
COUNTS_FOR_SEASON = """list_id NOT IN (SELECT lists.id FROM evenings JOIN lists ON evening_id = evenings.id
                                        WHERE evenings.group_id = ?1 AND NOT counts_for_season)"""
_IS_NO_GUEST = "player_id NOT IN (SELECT id FROM players WHERE group_id = ?1 AND guest)"
_IS_IN_CLOSED_SEASON = """list_id IN (SELECT list_id FROM closed_season_lists WHERE season_id = ?5)
    AND (list_id, player_id) NOT IN (SELECT list_id, player_id FROM closed_season_guests WHERE season_id = ?5)"""


@dataclass(frozen=True)
class LongTable:
    """`averages` are per series, from the lists whose number of deals is known."""

    rows: list[Standing]
    averages: dict[int, Fraction]
    scorings: set[Scoring]


class Result(NamedTuple):
    """A row of `results`, still without the list's id in front."""

    player: int
    group_id: int
    year: int
    scoring: str
    total: int
    points: int
    won: int
    lost: int
    deals: int
    owed: int
    to_kitty: int
    dues: int | None
    day: str
    series_parts: int


def result_rows(group_id: int, day: date, sheet: Scoresheet) -> list[Result]:
    if sheet.is_blank:
        return []
    cents, to_kitty = balances(sheet, dues_paid=sheet.players), owed_to_kitty(sheet, dues_paid=sheet.players)
    with_dues = owed_to_kitty(sheet) if sheet.rules.dues else None
    with_total = {event.entry.player for event in sheet.events if isinstance(event, Adjustment)}
    parts = series_parts(sheet)
    rows = []
    for row in standings(sheet):
        player = row.player
        scoring = sheet.rules.scoring if row.deals or row.total or player in with_total else UNRANKED
        points = row.total, row.points, row.won, row.lost, row.deals
        money = (
            cents[player],
            to_kitty[player],
            with_dues[player] - to_kitty[player] if with_dues and row.deals else None,
        )
        rows.append(Result(player, group_id, day.year, scoring, *points, *money, day.isoformat(), parts[player]))
    return rows


async def save_results(work: UnitOfWork, list_id: int, group_id: int, day: date, sheet: Scoresheet) -> None:
    await work.write("DELETE FROM results WHERE list_id = ?", list_id)
    await work.write_many(INSERT_RESULT, [(list_id, *row) for row in result_rows(group_id, day, sheet)])


def _matchday(day: date, rows: Iterable[Row]) -> Matchday:
    by_series = defaultdict[object, list[Standing]](list)
    everyone = []
    for _, series, *figures in rows:
        standing = Standing(*figures)
        by_series[series].append(standing)
        everyone.append(standing)
    return Matchday(day, combined(everyone), [combined(own) for own in by_series.values()])


class Results:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def table(self, period: Period) -> LongTable:
        rated, source = "total * (deals > 0)", "results WHERE day BETWEEN ? AND ?"
        if period.is_whole_years:
            rated, source = "rated", "year_results WHERE year BETWEEN substr(?, 1, 4) AND substr(?, 1, 4)"
        rows = await self._work.read(
            f"""SELECT player_id, sum(total), sum(won), sum(lost), sum(deals), sum({rated}),
                       group_concat(DISTINCT scoring), sum(series_parts)
                FROM {source} AND group_id = ? AND scoring != ? GROUP BY player_id""",
            *(period.first.isoformat(), period.last.isoformat(), self._group_id, UNRANKED),
        )
        return LongTable(
            [Standing(player, total, 0, won, lost, deals) for player, total, won, lost, deals, *_ in rows],
            {row[0]: average_per_series(row[5], row[7]) for row in rows},
            {Scoring(scoring) for row in rows for scoring in row[6].split(",")},
        )

    async def players(self) -> set[int]:
        sql = "SELECT DISTINCT player_id FROM year_results WHERE group_id = ?"
        return {player for (player,) in await self._work.read(sql, self._group_id)}

    async def matchdays(self, period: Period) -> list[Matchday]:
        """Oldest first, with all that was played."""
        return await self._matchdays(period, "1")

    async def matchdays_of_all_seated(self, period: Period) -> list[Matchday]:
        """Likewise, and with those who only sat down."""
        return await self._matchdays(period, "1", without_scoring=None)

    async def season_matchdays(self, period: Period) -> list[Matchday]:
        """Oldest first, without the evenings that do not count for the season, and without today's guests."""
        return await self._matchdays(period, f"{COUNTS_FOR_SEASON} AND {_IS_NO_GUEST}")

    async def closed_matchdays(self, period: Period, season_id: int) -> list[Matchday]:
        """Oldest first, with the lists and members that the season had when it was closed."""
        return await self._matchdays(period, _IS_IN_CLOSED_SEASON, season_id)

    async def _matchdays(
        self, period: Period, condition: str, *values: object, without_scoring: str | None = UNRANKED
    ) -> list[Matchday]:
        rows = await self._work.read(
            f"""SELECT results.day, coalesce(evening_id || '/' || series, list_id),
                       player_id, total, points, won, lost, deals
                FROM results JOIN lists ON lists.id = list_id
                WHERE results.group_id = ?1 AND results.day BETWEEN ?2 AND ?3 AND scoring IS NOT ?4 AND {condition}
                ORDER BY results.day, player_id""",
            *(self._group_id, period.first.isoformat(), period.last.isoformat(), without_scoring, *values),
        )
        return [_matchday(date.fromisoformat(day), own) for day, own in groupby(rows, itemgetter(0))]

    async def players_of_last_day(self) -> set[int]:
        sql = """SELECT player_id FROM results
                 WHERE group_id = ?1 AND day = (SELECT max(day) FROM results WHERE group_id = ?1)"""
        return {player for (player,) in await self._work.read(sql, self._group_id)}

    async def last_day(self) -> date | None:
        [(day,)] = await self._work.read("SELECT max(day) FROM results WHERE group_id = ?", self._group_id)
        return date.fromisoformat(day) if day else None

    async def dues_paid_before(self, list_id: int, day: date) -> set[int]:
        """Those whom an earlier list of that day charges its dues."""
        sql = "SELECT player_id FROM results WHERE group_id = ? AND day = ? AND list_id < ? AND dues IS NOT NULL"
        return {player for (player,) in await self._work.read(sql, self._group_id, day.isoformat(), list_id)}

    async def accounts(self, until: date) -> Accounts:
        """From play alone, before any entry of the cash book."""
        rows = await self._work.read(
            """SELECT player_id, sum(owed), sum(to_kitty) FROM (
                   SELECT player_id, owed, to_kitty FROM year_results WHERE group_id = ?1 AND year <= ?2
                   UNION ALL
                   SELECT player_id, -owed, -to_kitty FROM results WHERE group_id = ?1 AND day > ?3 AND year = ?2
                   UNION ALL
                   SELECT player_id, -dues, dues FROM (
                       SELECT player_id, dues, min(list_id) FROM results INDEXED BY results_with_dues
                       WHERE group_id = ?1 AND dues IS NOT NULL AND day <= ?3 GROUP BY player_id, day
                   )
               ) GROUP BY player_id""",
            *(self._group_id, until.year, until.isoformat()),
        )
        accounts = Accounts()
        for player, cents, to_kitty in rows:
            accounts.balances.update({player: cents, KITTY: -cents})
            accounts.with_kitty[player] = -to_kitty
        return accounts
