"""/stand shows the standings of a list or an evening, and /liste shows a list game by game."""

from datetime import date
from typing import NamedTuple

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.evening.long_table import long_table_if_asked
from handlers.lists.correction_notes import corrections_line
from handlers.lists.finding import (
    NO_LIST,
    evening_on,
    is_finished,
    meant_day,
    only_meant_list,
    period_cursor,
    tables_of_series,
)
from handlers.lists.list_result import list_heading, list_standings
from handlers.wording.evening_words import bold_name, ranking
from handlers.wording.game_words import name_and_remark
from handlers.wording.list_words import Names, lachs_line, no_games_in, standings_table, whats_next
from handlers.wording.short_names import short_names
from handlers.wording.text import PHONE_WIDTH, day, lines, number, signed, table
from skat.notation.patterns import END
from skat.periods import Period
from skat.rules import Scoring
from skat.sheet.entries import Penalty
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import running_totals
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_SHORTEST_NAME_IN_LIST = 6


class _Row(NamedTuple):
    """A row of /liste. `total` is the running total of the player whose points it holds."""

    number: str = ""
    name: str = ""
    game: str = ""
    points: str = ""
    total: str = ""


async def show_standings(request: Request) -> Reply:
    cursor = period_cursor(request, request.args)
    cursor.take("heute", END)
    args = cursor.rest()
    if long_table := await long_table_if_asked(request, cursor.copy()):
        return long_table
    series = cursor.series(anywhere=True)
    if cursor.done():
        return await _show_evening(request, await request.store.evenings.latest(), series)
    when = await meant_day(request, cursor)
    if when and cursor.take("abend", END):
        return await _show_matchday(request, when)
    if when and cursor.done():
        return await _show_evening(request, await evening_on(request, when), series)
    usage = f"`/stand`, `/stand {request.today.year}` oder `/stand gesamt`"
    stored = await only_meant_list(request, args, usage)
    return await _show_table(request, stored)


async def _show_evening(request: Request, evening: StoredEvening | None, series: int | None) -> Reply:
    if series is not None:
        await tables_of_series(evening, series)  # refuses a series that the evening does not have
    if evening is None:
        return Reply(NO_LIST)
    if evening.at_several_tables:
        return Reply(ranking(await evening.whole(), request.names, series))
    return await _show_table(request, evening.tables[0])


async def _show_table(request: Request, stored: StoredList) -> Reply:
    names = request.names
    evening = await request.store.evenings.of(stored)
    heading = list_heading("Endstand" if is_finished(stored) else "Stand", stored)
    footer = lachs_line(stored.sheet, names) if stored.closed else whats_next(stored.sheet, names)
    return Reply(lines(bold_name(evening.billing), heading, list_standings(stored, names), footer))


async def _show_matchday(request: Request, when: date) -> Reply:
    """Shows the sum of all lists of that date."""
    period = Period(when, when, f"den {day(when)}")
    matchdays = await request.store.results.matchdays(period)
    if not matchdays:
        raise Refusal(no_games_in(period))
    rows = matchdays[0].rows
    has_seeger_points = any(row.total != row.points for row in rows)
    scoring = Scoring.SEEGER if has_seeger_points else Scoring.LIST
    text = lines(f"<b>Abend vom {day(when)}</b>", standings_table(rows, scoring, request.names))
    all_games = button("Alle Spiele", Run("liste", day(when)))
    pdf = button("PDF", Run("export", f"pdf {day(when)}"))
    return Reply(text, [[all_games, pdf]])


async def show_list(request: Request) -> Reply:
    stored = await only_meant_list(request, request.args, "`/liste` oder `/liste 18.12.`")
    names = request.names
    text = lines(
        list_heading("Liste", stored),
        _games_table(stored.sheet, names),
        await corrections_line(request, stored),
        list_standings(stored, names),
    )
    return Reply(text)


def _games_table(sheet: Scoresheet, names: Names) -> str | None:
    """Returns a table with a row for each player of a game or penalty, and a game's details below its last row."""
    rows = [_Row(points="Pkt", total="Sum")]
    remarks = [""]
    number_width = len(str(len(sheet.lines)))
    for event, totals in running_totals(sheet):
        if isinstance(event, Line):
            game_number = str(event.number)
            players = event.deal.players
            game, details = name_and_remark(event.deal.game, event.score, event.rules)
        elif isinstance(event.entry, Penalty):
            game_number = ""
            players = (event.entry.player,)
            game = "Strafe"
            details = event.entry.reason
        else:
            continue

        game_number = game_number.rjust(number_width)
        for player in players:
            rows.append(_Row(game_number, names[player], game, signed(event.points), number(totals[player])))
            remarks.append("")
        if not players:
            rows.append(_Row(game_number, game=game))
            remarks.append("")
        remarks[-1] = details

    if len(rows) == 1:
        return None
    return table(_with_fitting_names(rows), left=3, below=remarks)


def _with_fitting_names(rows: list[_Row]) -> list[_Row]:
    """Shortens the names to the room that the other columns leave on a phone."""
    other_columns = zip(*((row.number, row.game, row.points, row.total) for row in rows), strict=True)
    widths = [max(map(len, column)) for column in other_columns]
    spaces_between_columns = len(widths)
    room = max(PHONE_WIDTH - sum(widths) - spaces_between_columns, _SHORTEST_NAME_IN_LIST)

    full_names = list(dict.fromkeys(row.name for row in rows))
    short_name_of = dict(zip(full_names, short_names(full_names, room=room), strict=True))
    return [row._replace(name=short_name_of[row.name]) for row in rows]
