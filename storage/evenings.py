"""A group's evenings. Only one that has several tables, a name, or no part in the season needs a row of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from skat.evening import Billing, Evening, PlayedTable, are_tournament_rules
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from storage.database import UnitOfWork
from storage.lists import Lists
from storage.results import Results
from storage.stored_list import StoredList

_COLUMNS = """id, name, counts_for_season, running, topic,
              (SELECT min(day) FROM lists WHERE evening_id = evenings.id),
              (SELECT max(series) FROM lists WHERE evening_id = evenings.id)"""


class _EveningRow(NamedTuple):
    id: int
    name: str | None
    counts_for_season: int
    running: int
    topic: int | None
    day: str
    latest_series: int | None  # None for an evening at one table


@dataclass(frozen=True)
class StoredEvening:
    """An evening with the `tables` of its latest series. Earlier series are read only on request."""

    _lists: Lists
    _results: Results
    billing: Billing
    tables: list[StoredList]
    is_over: bool
    id: int | None = None
    topic: int | None = None  # the forum topic in which it began

    @property
    def at_several_tables(self) -> bool:
        return self.tables[0].table_number is not None

    @property
    def series(self) -> int:
        return self.tables[0].series or 1

    @property
    def rules(self) -> HouseRules:
        """The rules of the table with the longest series, from which those of the other tables follow."""
        longest = max(self.tables, key=lambda stored: stored.sheet.series_length)
        return longest.sheet.rules

    @property
    def has_fixed_rules(self) -> bool:
        """Whether several tables compete under tournament rules, which they keep whatever the chat sets meanwhile."""
        return self.at_several_tables and are_tournament_rules(self.rules)

    @property
    def seated(self) -> list[PlayerId]:
        return [player for stored in self.tables for player in stored.sheet.table.seats]

    def table_of(self, player: PlayerId | None) -> StoredList | None:
        return next((stored for stored in self.tables if player in stored.sheet.table.seats), None)

    async def lists(self, series: int | None = None) -> list[StoredList]:
        """Returns the lists of that series, or of all series."""
        if self.id is not None and self.series != 1:
            return await self._lists.of_evening(self.id, series)
        # There is only the first series, and it is loaded already.
        return self.tables if series in (None, 1) else []

    async def whole(self) -> Evening:
        """Returns the evening with all its series, which gives standings and money."""
        tables = [await self._played(stored) for stored in await self.lists()]
        return Evening(self.billing, tuple(tables), self.is_over)

    async def _played(self, stored: StoredList) -> PlayedTable:
        free_of_dues = await dues_paid_earlier(self._lists, self._results, stored)
        return PlayedTable(stored.sheet, stored.series or 1, stored.table_number, stored.closed, free_of_dues)


async def dues_paid_earlier(lists: Lists, results: Results, stored: StoredList) -> frozenset[PlayerId]:
    """Returns the players whom this list charges no dues, since an earlier list of its day does."""
    if not stored.sheet.rules.dues:
        return frozenset()
    await lists.save()
    return frozenset(await results.dues_paid_before(stored.id, stored.day))


class Evenings:
    def __init__(self, work: UnitOfWork, group_id: int, lists: Lists, results: Results) -> None:
        self._work = work
        self._group_id = group_id
        self._lists = lists
        self._results = results
        self._none_is_running = False  # remembered, so that an evening at one table asks only once

    async def current(self) -> StoredEvening | None:
        """Returns the evening that is being played."""
        if not self._none_is_running:
            if rows := await self._select("running = 1"):
                return await self._with_latest_series(rows[0])
            self._none_is_running = True
        stored = await self._lists.open()
        return await self.of(stored) if stored else None

    async def latest(self) -> StoredEvening | None:
        """Returns the evening that is being played, or else the last one."""
        if current := await self.current():
            return current
        stored = await self._lists.latest()
        return await self.of(stored) if stored else None

    async def last_at_tables(self) -> StoredEvening | None:
        """Returns the evening at several tables that is being played, or after which nothing else was played."""
        if current := await self.current():
            return current if current.at_several_tables else None
        for stored in (await self._lists.last_opened(), await self._lists.latest()):
            if stored and stored.table_number:
                return await self.of(stored)
        return None

    async def of(self, stored: StoredList) -> StoredEvening:
        if stored.evening_id is None:
            return StoredEvening(self._lists, self._results, Billing(stored.day), [stored], stored.closed)
        [row] = await self._select("id = ?", stored.evening_id)
        if stored.table_number is None:
            return self._evening_from(row, [stored])
        return await self._with_latest_series(row)

    async def of_each(self, lists: Sequence[StoredList]) -> list[StoredEvening]:
        """Returns the evenings to which those lists belong, each of them once."""
        # A list without an evening's id is an evening by itself.
        one_list_per_evening = {stored.evening_id or stored: stored for stored in lists}
        return [await self.of(stored) for stored in one_list_per_evening.values()]

    async def on_day(self, day: date) -> list[StoredEvening]:
        return await self.of_each(await self._lists.on_day(day))

    async def create_for_one_table(self, billing: Billing) -> int | None:
        """Returns the new evening's id, or None for an ordinary evening, which needs no row beside its list."""
        if billing == Billing(billing.day):
            return None
        return await self._create(billing)

    async def create_for_several_tables(self, billing: Billing, topic: int | None) -> int:
        evening_id = await self._create(billing)
        await self._mark_running(evening_id, topic)
        return evening_id

    async def spread_to_several_tables(self, evening: StoredEvening, topic: int | None) -> int:
        """Lets an evening go on at several tables. What was played at its one table becomes its first series."""
        evening_id = evening.id or await self._create(evening.billing)
        await self._mark_running(evening_id, topic)
        await evening.tables[0].become_first_table_of(evening_id)
        return evening_id

    async def set_counts_for_season(self, evening: StoredEvening, counts: bool) -> None:
        evening_id = evening.id or await self._create(evening.billing)
        await self._work.write("UPDATE evenings SET counts_for_season = ? WHERE id = ?", counts, evening_id)
        if evening.id is None:
            await evening.tables[0].belong_to(evening_id)

    async def end(self, evening: StoredEvening) -> None:
        await self._work.write("UPDATE evenings SET running = 0 WHERE id = ?", evening.id)

    async def resume(self, evening: StoredEvening) -> None:
        self._none_is_running = False
        await self._work.write("UPDATE evenings SET running = ? WHERE id = ?", evening.at_several_tables, evening.id)

    async def delete(self, evening: StoredEvening) -> None:
        """Deletes the evening with its lists and its entry fees, which nobody owes for an evening that never began."""
        for stored in await evening.lists():
            await self._lists.delete(stored)
        if evening.id is not None:
            await self._work.write("DELETE FROM evenings WHERE id = ?", evening.id)

    async def _create(self, billing: Billing) -> int:
        sql = "INSERT INTO evenings (group_id, name, counts_for_season) VALUES (?, ?, ?) RETURNING id"
        return await self._work.insert(sql, self._group_id, billing.name, billing.counts_for_season)

    async def _mark_running(self, evening_id: int, topic: int | None) -> None:
        self._none_is_running = False
        await self._work.write("UPDATE evenings SET running = 1, topic = ? WHERE id = ?", topic, evening_id)

    async def _select(self, condition: str, *values: object) -> list[_EveningRow]:
        sql = f"SELECT {_COLUMNS} FROM evenings WHERE group_id = ? AND {condition}"
        return [_EveningRow(*row) for row in await self._work.read(sql, self._group_id, *values)]

    async def _with_latest_series(self, row: _EveningRow) -> StoredEvening:
        tables = await self._lists.of_evening(row.id, row.latest_series)
        return self._evening_from(row, tables)

    def _evening_from(self, row: _EveningRow, tables: list[StoredList]) -> StoredEvening:
        billing = Billing(date.fromisoformat(row.day), row.name, bool(row.counts_for_season))
        is_at_several_tables = bool(row.latest_series)
        is_over = not row.running if is_at_several_tables else tables[0].closed
        return StoredEvening(self._lists, self._results, billing, tables, is_over, row.id, row.topic)
