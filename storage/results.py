"""What each list brought each player: derived from the entries, and kept so that years add up quickly."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from skat.rules import Scoring
from skat.sheet.entries import KITTY
from skat.sheet.money import Balances, balances, paid
from skat.sheet.scoresheet import Adjustment, Scoresheet
from skat.sheet.standings import Standing, standings
from storage.database import UnitOfWork

INSERT_RESULT = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
# The kitty, and people who only paid or sat down, belong to no table of points.
UNRANKED = ""


@dataclass(frozen=True)
class LongTable:
    """`rated` is each player's total from the lists whose number of deals is known."""

    rows: list[Standing]
    rated: dict[int, int]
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


def result_rows(group_id: int, day: date, sheet: Scoresheet) -> list[Result]:
    if sheet.is_blank:
        return []
    won, moved = balances(sheet), paid(sheet.payments)
    seated = {row.player: row for row in standings(sheet)}
    with_total = {event.entry.player for event in sheet.events if isinstance(event, Adjustment)}
    rows = []
    for player in sorted({*seated, *won, *moved}):
        row = seated.get(player, Standing(player))
        scoring = sheet.rules.scoring if row.deals or row.total or player in with_total else UNRANKED
        owed = won.get(player, 0) + moved.get(player, 0)
        rows.append(
            Result(player, group_id, day.year, scoring, row.total, row.points, row.won, row.lost, row.deals, owed)
        )
    return rows


async def save_results(work: UnitOfWork, list_id: int, group_id: int, day: date, sheet: Scoresheet) -> None:
    await work.write("DELETE FROM results WHERE list_id = ?", list_id)
    await work.write_many(INSERT_RESULT, [(list_id, *row) for row in result_rows(group_id, day, sheet)])


class Results:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def table(self, year: int | None) -> LongTable:
        rows = await self._work.read(
            """SELECT player_id, sum(total), sum(won), sum(lost), sum(deals), sum(rated), group_concat(scoring)
               FROM year_results WHERE group_id = ? AND year = coalesce(?, year) AND scoring != ?
               GROUP BY player_id""",
            *(self._group_id, year, UNRANKED),
        )
        return LongTable(
            [Standing(player, total, 0, won, lost, deals) for player, total, won, lost, deals, *_ in rows],
            {row[0]: row[5] for row in rows},
            {Scoring(scoring) for row in rows for scoring in row[6].split(",")},
        )

    async def players(self) -> set[int]:
        sql = "SELECT DISTINCT player_id FROM year_results WHERE group_id = ?"
        return {player for (player,) in await self._work.read(sql, self._group_id)}

    async def open_balances(self) -> Balances:
        """Over all lists and after all payments."""
        sql = "SELECT player_id, sum(owed) FROM year_results WHERE group_id = ? GROUP BY player_id"
        rows = await self._work.read(sql, self._group_id)
        return {player: cents for player, cents in rows if cents or player != KITTY}
