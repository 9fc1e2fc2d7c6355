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
# The scoring of people who only sat down, and so belong in no table of points.
UNRANKED = ""
# Conditions on `results`, in which ?1 is the group and ?5 the closed season.
COUNTS_FOR_SEASON = """list_id NOT IN (SELECT lists.id FROM evenings JOIN lists ON evening_id = evenings.id
                                        WHERE evenings.group_id = ?1 AND NOT counts_for_season)"""
_IS_NO_GUEST = "player_id NOT IN (SELECT id FROM players WHERE group_id = ?1 AND guest)"
_IS_IN_CLOSED_SEASON = """list_id IN (SELECT list_id FROM closed_season_lists WHERE season_id = ?5)
    AND (list_id, player_id) NOT IN (SELECT list_id, player_id FROM closed_season_guests WHERE season_id = ?5)"""


@dataclass(frozen=True)
class LongTable:
    """The standings over a period. `averages` are per series, from the lists whose number of deals is known."""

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
    owed: int  # the cents that the list brought the player, negative for a loss, without dues
    to_kitty: int  # the cents that he owes the kitty, without dues
    dues: int | None  # None if the list charges no dues, or he sat at no deal
    day: str
    series_parts: int


def result_rows(group_id: int, day: date, sheet: Scoresheet) -> list[Result]:
    if sheet.is_blank:
        return []
    # Dues are kept apart from the other money, since only one list of a day charges them.
    owed = balances(sheet, dues_paid=sheet.players)
    to_kitty = owed_to_kitty(sheet, dues_paid=sheet.players)
    to_kitty_with_dues = owed_to_kitty(sheet) if sheet.rules.dues else None
    adjusted_players = {event.entry.player for event in sheet.events if isinstance(event, Adjustment)}
    parts = series_parts(sheet)
    rows = []
    for standing in standings(sheet):
        player = standing.player
        is_ranked = standing.deals or standing.total or player in adjusted_players
        scoring = sheet.rules.scoring if is_ranked else UNRANKED
        dues = None
        if to_kitty_with_dues and standing.deals:
            dues = to_kitty_with_dues[player] - to_kitty[player]
        result = Result(
            player=player,
            group_id=group_id,
            year=day.year,
            scoring=scoring,
            total=standing.total,
            points=standing.points,
            won=standing.won,
            lost=standing.lost,
            deals=standing.deals,
            owed=owed[player],
            to_kitty=to_kitty[player],
            dues=dues,
            day=day.isoformat(),
            series_parts=parts[player],
        )
        rows.append(result)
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
    return Matchday(day, combined(everyone), [combined(of_series) for of_series in by_series.values()])


class Results:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def table(self, period: Period) -> LongTable:
        # "Rated" is the part of the total that comes from lists with deals. Only that counts for the average.
        if period.is_whole_years:
            source = "year_results WHERE year BETWEEN substr(?, 1, 4) AND substr(?, 1, 4)"
            rated_column = "rated"
        else:
            source = "results WHERE day BETWEEN ? AND ?"
            rated_column = "total * (deals > 0)"
        sql = f"""SELECT player_id, sum(total), sum(won), sum(lost), sum(deals), sum({rated_column}),
                         group_concat(DISTINCT scoring), sum(series_parts)
                  FROM {source} AND group_id = ? AND scoring != ? GROUP BY player_id"""
        rows = await self._work.read(sql, period.first.isoformat(), period.last.isoformat(), self._group_id, UNRANKED)
        table = LongTable(rows=[], averages={}, scorings=set())
        for player, total, won, lost, deals, rated_total, scorings, parts in rows:
            table.rows.append(Standing(player, total, won=won, lost=lost, deals=deals))
            table.averages[player] = average_per_series(rated_total, parts)
            table.scorings.update(Scoring(scoring) for scoring in scorings.split(","))
        return table

    async def players(self) -> set[int]:
        sql = "SELECT DISTINCT player_id FROM year_results WHERE group_id = ?"
        return {player for (player,) in await self._work.read(sql, self._group_id)}

    async def matchdays(self, period: Period) -> list[Matchday]:
        """Returns the period's matchdays, oldest first, with all that was played."""
        return await self._matchdays(period, "TRUE")

    async def matchdays_of_all_seated(self, period: Period) -> list[Matchday]:
        """Returns the period's matchdays, oldest first, including the players who only sat down."""
        return await self._matchdays(period, "TRUE", with_unranked=True)

    async def season_matchdays(self, period: Period) -> list[Matchday]:
        """Returns the matchdays, oldest first, without today's guests and evenings that do not count for the season."""
        return await self._matchdays(period, f"{COUNTS_FOR_SEASON} AND {_IS_NO_GUEST}")

    async def closed_matchdays(self, period: Period, season_id: int) -> list[Matchday]:
        """Returns the matchdays, oldest first, with the lists and members that the season had when it was closed."""
        return await self._matchdays(period, _IS_IN_CLOSED_SEASON, season_id)

    async def _matchdays(
        self, period: Period, condition: str, *values: object, with_unranked: bool = False
    ) -> list[Matchday]:
        scoring_left_out = None if with_unranked else UNRANKED
        sql = f"""SELECT results.day, coalesce(evening_id || '/' || series, list_id),
                         player_id, total, points, won, lost, deals
                  FROM results JOIN lists ON lists.id = list_id
                  WHERE results.group_id = ?1 AND results.day BETWEEN ?2 AND ?3 AND scoring IS NOT ?4 AND {condition}
                  ORDER BY results.day, player_id"""
        days = (period.first.isoformat(), period.last.isoformat())
        rows = await self._work.read(sql, self._group_id, *days, scoring_left_out, *values)
        rows_by_day = groupby(rows, key=itemgetter(0))
        return [_matchday(date.fromisoformat(day), rows_of_day) for day, rows_of_day in rows_by_day]

    async def players_of_last_day(self) -> set[int]:
        sql = """SELECT player_id FROM results
                 WHERE group_id = ?1 AND day = (SELECT max(day) FROM results WHERE group_id = ?1)"""
        return {player for (player,) in await self._work.read(sql, self._group_id)}

    async def last_day(self) -> date | None:
        [(day,)] = await self._work.read("SELECT max(day) FROM results WHERE group_id = ?", self._group_id)
        return date.fromisoformat(day) if day else None

    async def dues_paid_before(self, list_id: int, day: date) -> set[int]:
        """Returns the players whom an earlier list of that day charges its dues."""
        sql = "SELECT player_id FROM results WHERE group_id = ? AND day = ? AND list_id < ? AND dues IS NOT NULL"
        return {player for (player,) in await self._work.read(sql, self._group_id, day.isoformat(), list_id)}

    async def accounts(self, until: date) -> Accounts:
        """Returns the accounts from play alone, without any entry of the cash book."""
        # The query has three parts: the sums of all years up to that of `until`, minus what was played later in
        # that year, plus the dues, which only the first list of each day charges.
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
            self._group_id,
            until.year,
            until.isoformat(),
        )
        accounts = Accounts()
        for player, cents, to_kitty in rows:
            accounts.balances.update({player: cents, KITTY: -cents})
            accounts.with_kitty[player] = -to_kitty
        return accounts
