"""Seasons with all that applies to them: a closed one as it was kept, any other by today's rules and members."""

import json
from collections.abc import Iterable
from datetime import date

from skat.periods import Period
from skat.rules import HouseRules
from skat.season import Season
from skat.sheet.entries import PlayerId
from storage.codec import decode_rules, encode_rules
from storage.database import UnitOfWork
from storage.results import COUNTS_FOR_SEASON, UNRANKED, Results

_SEASON_ID = "(SELECT id FROM closed_seasons WHERE group_id = ?1 AND title = ?2)"


class Seasons:
    """A group's seasons. A closed one is found by its title, which holds even if the season's first day is moved."""

    def __init__(self, work: UnitOfWork, group_id: int, results: Results) -> None:
        self._work = work
        self._group_id = group_id
        self._results = results

    async def of(self, period: Period, todays_rules: HouseRules) -> Season:
        sql = "SELECT id, first_day, last_day, rules FROM closed_seasons WHERE group_id = ? AND title = ?"
        rows = await self._work.read(sql, self._group_id, period.title)
        if not rows:
            return Season(period, todays_rules, await self._results.season_matchdays(period))
        [(season_id, first, last, rules)] = rows
        closed_period = _period(first, last, period.title)
        matchdays = await self._results.closed_matchdays(closed_period, season_id)
        return Season(closed_period, decode_rules(rules), matchdays, is_closed=True)

    async def closed(self) -> list[Period]:
        """Returns the closed seasons, newest first."""
        return await self._closed("TRUE")

    async def closed_with_lists(self, list_ids: Iterable[int]) -> list[Period]:
        condition = """id IN (SELECT season_id FROM closed_season_lists
                              WHERE list_id IN (SELECT value FROM json_each(?)))"""
        return await self._closed(condition, json.dumps(list(list_ids)))

    async def closed_with_import(self, import_id: int) -> list[Period]:
        """Returns the closed seasons that hold lists of the import, and did not come with it."""
        condition = """import_id IS NOT ?2 AND id IN (
                           SELECT season_id FROM lists JOIN closed_season_lists ON list_id = lists.id
                           WHERE lists.import_id = ?2)"""
        return await self._closed(condition, import_id)

    async def _closed(self, condition: str, *values: object) -> list[Period]:
        sql = f"""SELECT first_day, last_day, title FROM closed_seasons WHERE group_id = ? AND {condition}
                  ORDER BY first_day DESC"""
        return [_period(*row) for row in await self._work.read(sql, self._group_id, *values)]

    async def lists_left_out(self, closed: Period) -> int:
        """Counts the lists within a closed season's days that were added after it was closed."""
        sql = f"""SELECT count(DISTINCT list_id) FROM results
                  WHERE group_id = ?1 AND day BETWEEN ?2 AND ?3 AND scoring != ?4 AND {COUNTS_FOR_SEASON}
                  AND list_id NOT IN (SELECT list_id FROM closed_season_lists WHERE group_id = ?1)"""
        days = (closed.first.isoformat(), closed.last.isoformat())
        [(count,)] = await self._work.read(sql, self._group_id, *days, UNRANKED)
        return int(count)

    async def close(self, period: Period, rules: HouseRules) -> Season:
        """Fixes the season's days, rules, lists and guests as they are now, and names its champions."""
        days = (period.first.isoformat(), period.last.isoformat())
        sql = """INSERT INTO closed_seasons (group_id, title, first_day, last_day, rules)
                 VALUES (?, ?, ?, ?, ?) RETURNING id"""
        season_id = await self._work.insert(sql, self._group_id, period.title, *days, encode_rules(rules))

        sql = f"""INSERT INTO closed_season_lists SELECT DISTINCT ?2, list_id, ?1 FROM results
                  WHERE group_id = ?1 AND day BETWEEN ?3 AND ?4 AND {COUNTS_FOR_SEASON}"""
        await self._work.write(sql, self._group_id, season_id, *days)

        sql = """INSERT INTO closed_season_guests
                 SELECT season_id, list_id, player_id, ?1 FROM closed_season_lists JOIN results USING (list_id)
                 WHERE season_id = ?2 AND player_id IN (SELECT id FROM players WHERE group_id = ?1 AND guest)"""
        await self._work.write(sql, self._group_id, season_id)

        season = await self.of(period, rules)
        await self.name_champions(season)
        return season

    async def named_champions(self, closed: Period) -> list[PlayerId]:
        sql = f"SELECT player_id FROM named_champions WHERE season_id = {_SEASON_ID}"
        return [player for (player,) in await self._work.read(sql, self._group_id, closed.title)]

    async def name_champions(self, closed: Season) -> None:
        season_key = (self._group_id, closed.period.title)
        await self._work.write(f"DELETE FROM named_champions WHERE season_id = {_SEASON_ID}", *season_key)
        rows = [(*season_key, player) for player in closed.champions]
        await self._work.write_many(f"INSERT INTO named_champions VALUES ({_SEASON_ID}, ?3, ?1)", rows)

    async def reopen(self, period: Period) -> None:
        sql = "DELETE FROM closed_seasons WHERE group_id = ? AND title = ?"
        await self._work.write(sql, self._group_id, period.title)

    async def merge_players(self, player: PlayerId, into: PlayerId) -> None:
        for table in ("closed_season_guests", "named_champions"):
            sql = f"UPDATE OR REPLACE {table} SET player_id = ? WHERE group_id = ? AND player_id = ?"
            await self._work.write(sql, into, self._group_id, player)

    async def keep_former_rules(self, rules: HouseRules, today: date) -> None:
        """Remembers the rules from before a change. Several changes on one day count as one."""
        sql = """INSERT INTO former_rules VALUES (?1, ?2, ?3)
                 ON CONFLICT (group_id) DO UPDATE SET changed_on = ?2, rules = ?3 WHERE changed_on != ?2"""
        await self._work.write(sql, self._group_id, today.isoformat(), encode_rules(rules))

    async def former_rules(self) -> HouseRules | None:
        rows = await self._work.read("SELECT rules FROM former_rules WHERE group_id = ?", self._group_id)
        return decode_rules(rows[0][0]) if rows else None


def _period(first: str, last: str, title: str) -> Period:
    return Period(date.fromisoformat(first), date.fromisoformat(last), title)
