"""Who sits at which table: as written, drawn, or in the order of a ranking."""

import random
from collections.abc import Sequence
from datetime import date
from itertools import islice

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
from skat.sheet.tournament_tables import check_field_size, split_into_tables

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
    """Returns the names at each table, if "/" or line breaks separate tables. Otherwise all names are one group."""
    has_separator = _has_table_separator(request, text)
    if has_separator or "\n" in text or request.cursor(text).table():
        tables = _written_tables(request, text)
        # Short lines are not tables, but one list of names that runs over several lines.
        are_tables = has_separator or all(len(names) >= SMALLEST_TABLE for names in tables)
        if len(tables) == 1 or (tables and are_tables):
            return tables
    return [names_of_seating(request, text)]


def _has_table_separator(request: Request, text: str) -> bool:
    """Whether "/" or "|" separates tables. With too few words for two tables, "Anna/Anni" is one name."""
    words = text.replace("/", " ").replace(",", " ").split()
    has_lone_slash = "/" in text.split()
    if len(words) <= LARGEST_TABLE and not has_lone_slash:
        return False
    return request.cursor(text).take(_BETWEEN_TABLES, anywhere=True)


def _written_tables(request: Request, text: str) -> list[list[str]]:
    written = []
    for line in text.splitlines():
        cursor = request.cursor(line)
        while not cursor.done():
            cursor.table()  # skips a label like "Tisch 1"
            written.append(names_of_seating(request, cursor.until(_BETWEEN_TABLES)))
            cursor.take(_BETWEEN_TABLES)
    return [names for names in written if names]


def enrol_groups(request: Request, groups: list[list[str]], may_be_one_table: bool = False) -> list[Seats]:
    """Turns groups of names into seats. Sizes are checked first, so that no question precedes a refusal."""
    names = [name for group in groups for name in group]
    if may_be_one_table and len(names) <= LARGEST_TABLE:
        check_table_size(names)
        return [enrol(request, names)]
    check_field_size(len(names))
    if len(groups) > 1:
        for group in groups:
            check_table_size(group)
    players = iter(enrol(request, names))
    return [tuple(islice(players, len(group))) for group in groups]


def drawn(players: Sequence[PlayerId], earlier_tables: Sequence[Seats] = ()) -> list[Seats]:
    return draw(players, earlier_tables, random.Random())


def seated_by_rank(players: Sequence[PlayerId], ranking: Sequence[PlayerId]) -> list[Seats]:
    """Seats the best at the first table. Those without a rank follow in random order."""
    ranked = [player for player in ranking if player in players]
    unranked = [player for player in players if player not in ranked]
    shuffled = random.sample(unranked, len(unranked))
    return split_into_tables(ranked + shuffled)


async def players_by_season_rank(request: Request, day: date) -> list[PlayerId]:
    season = season_of(day, request.rules.season_start)
    matchdays = await request.store.results.season_matchdays(season)
    if not matchdays:
        raise Refusal(f"Die Saison {season.title} hat noch keine Tabelle, nach der ich setzen könnte.")
    return [row.player for row in season_table(matchdays, request.rules)]


async def first_seating(request: Request, groups: list[Seats], day: date, by_season: bool) -> list[Seats]:
    """Seats the first series. Several groups are tables already. One is drawn, or seated by the season."""
    if len(groups) > 1 and by_season:
        raise Refusal("Ich setze entweder nach der Saison oder wie mit „/“ geschrieben. Lass eins davon weg.")
    if len(groups) > 1:
        return groups
    if by_season:
        return seated_by_rank(groups[0], await players_by_season_rank(request, day))
    return drawn(groups[0])
