"""Who sits at which table: as written, drawn, or in the order of a ranking."""

import random
from collections.abc import Sequence
from datetime import date

from handlers.core import Refusal, Request
from handlers.lists.enrolling import enrol
from handlers.lists.name_lists import names_of_seating
from skat.draw import draw
from skat.evening import Seats
from skat.notation.patterns import any_of, in_order, maybe
from skat.periods import season_of
from skat.season import season_table
from skat.sheet.entries import PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE, check_table_size
from skat.sheet.tournament_tables import check_field_size, seat

_BETWEEN_TABLES = any_of("/", "|")
BY_SEASON = in_order(
    maybe("gesetzt"),
    "nach",
    maybe("der|dem"),
    "saison|saisonstand|saisontabelle|tabelle|rangliste|jahreswertung",
    maybe("setzen|gesetzt"),
    maybe(":|,"),
)


def written_groups(request: Request, text: str) -> list[list[str]]:
    """The names at each table, if "/" or line breaks part tables. Otherwise all names are one group."""
    is_parted = _is_parted(request, text)
    if is_parted or "\n" in text or request.cursor(text).table():
        tables = _written_tables(request, text)
        if len(tables) > 1 and (is_parted or all(len(names) >= SMALLEST_TABLE for names in tables)):
            return tables
        if len(tables) == 1:
            return tables
    return [names_of_seating(request, text)]


def _is_parted(request: Request, text: str) -> bool:
    """Among too few words for two tables, a slash that clings to a word is part of a name."""
    is_short = len(text.replace("/", " ").replace(",", " ").split()) <= LARGEST_TABLE
    if is_short and "/" not in text.split():
        return False
    return request.cursor(text).take(_BETWEEN_TABLES, anywhere=True)


def _written_tables(request: Request, text: str) -> list[list[str]]:
    written = []
    for line in text.splitlines():
        cursor = request.cursor(line)
        while not cursor.done():
            cursor.table()
            written.append(names_of_seating(request, cursor.until(_BETWEEN_TABLES)))
            cursor.take(_BETWEEN_TABLES)
    return [names for names in written if names]


def enrol_groups(request: Request, groups: list[list[str]], may_be_one_table: bool = False) -> list[Seats]:
    """Checks the sizes first, so that no question about a name comes before a refusal."""
    names = [name for group in groups for name in group]
    if may_be_one_table and len(names) <= LARGEST_TABLE:
        check_table_size(names)
        return [enrol(request, names)]
    check_field_size(len(names))
    if len(groups) > 1:
        for group in groups:
            check_table_size(group)
    players = iter(enrol(request, names))
    return [tuple(next(players) for _ in group) for group in groups]


def drawn(players: Sequence[PlayerId], earlier_tables: Sequence[Seats] = ()) -> list[Seats]:
    return draw(players, earlier_tables, random.Random())


def seated_by_rank(players: Sequence[PlayerId], ranking: Sequence[PlayerId]) -> list[Seats]:
    """The best at the first table. Those without a rank follow in the order of a draw."""
    ranked = [player for player in ranking if player in players]
    others = [player for player in players if player not in ranked]
    return seat(ranked + random.sample(others, len(others)))


async def season_ranking(request: Request, day: date) -> list[PlayerId]:
    season = season_of(day, request.rules.season_start)
    matchdays = await request.store.results.season_matchdays(season)
    if not matchdays:
        raise Refusal(f"Die Saison {season.title} hat noch keine Tabelle, nach der ich setzen könnte.")
    return [row.player for row in season_table(matchdays, request.rules)]


async def first_seating(request: Request, groups: list[Seats], day: date, by_season: bool) -> list[Seats]:
    """Several groups are tables already. One group is drawn, or seated by the season's table."""
    if len(groups) > 1 and by_season:
        raise Refusal("Ich setze entweder nach der Saison oder wie mit „/“ geschrieben. Lass eins davon weg.")
    if len(groups) > 1:
        return groups
    if by_season:
        return seated_by_rank(groups[0], await season_ranking(request, day))
    return drawn(groups[0])
