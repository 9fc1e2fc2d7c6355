"""/stand and /liste."""

from datetime import date

from handlers.core import Refusal, Reply, Request, Run, Show, button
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
from handlers.wording.game_words import list_words
from handlers.wording.list_words import SCORING_NAMES, Names, lachs_line, no_games_in, standings_table, whats_next
from handlers.wording.short_names import short_names
from handlers.wording.text import PHONE_WIDTH, day, lines, listed, number, signed, table
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, in_order, maybe
from skat.notation.patterns import number as whole_number
from skat.periods import ALL_TIME, Period
from skat.rules import Scoring
from skat.sheet.entries import Penalty
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import places, ranked, running_totals
from storage.evenings import StoredEvening
from storage.results import LongTable
from storage.stored_list import StoredList

_LEAST_DEALS_FOR_AVERAGE = 36
_SHORTEST_NAME_IN_LIST = 6
_BY_AVERAGE = in_order(maybe("nach"), "schnitt|durchschnitt", maybe("ab"), maybe(whole_number()), END)


async def show_standings(request: Request) -> Reply:
    cursor = period_cursor(request, request.args)
    cursor.take("heute", END)
    args = cursor.rest()
    if long_table := await _long_table(request, cursor.copy()):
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
    return await _show_table(request, await only_meant_list(request, args, usage))


async def _show_evening(request: Request, evening: StoredEvening | None, series: int | None) -> Reply:
    if series is not None:
        await tables_of_series(evening, series)
    if evening is None:
        return Reply(NO_LIST)
    if evening.at_several_tables:
        return Reply(ranking(await evening.whole(), request.names, series))
    return await _show_table(request, evening.tables[0])


async def _show_table(request: Request, stored: StoredList) -> Reply:
    name = bold_name((await request.store.evenings.of(stored)).billing)
    after = lachs_line(stored.sheet, request.names) if stored.closed else whats_next(stored.sheet, request.names)
    heading = list_heading("Endstand" if is_finished(stored) else "Stand", stored)
    return Reply(lines(name, heading, list_standings(stored, request.names), after))


async def _long_table(request: Request, cursor: Cursor) -> Reply | None:
    """None unless the arguments are a period, "schnitt", or both."""
    period = cursor.period(anywhere=True)
    least_deals = None
    if by_average := cursor.capture(_BY_AVERAGE):
        least_deals = _LEAST_DEALS_FOR_AVERAGE if by_average[0] is None else by_average[0]
    elif not period or not cursor.done():
        return None
    period = period or ALL_TIME
    return _show_long_table(request, await request.store.results.table(period), period, least_deals)


async def _show_matchday(request: Request, when: date) -> Reply:
    """All lists of a date together."""
    evenings = await request.store.results.matchdays(period := Period(when, when, f"den {day(when)}"))
    if not evenings:
        raise Refusal(no_games_in(period))
    rows = evenings[0].rows
    scoring = Scoring.SEEGER if any(row.total != row.points for row in rows) else Scoring.LIST
    return Reply(
        lines(f"<b>Abend vom {day(when)}</b>", standings_table(rows, scoring, request.names)),
        [[button("Alle Spiele", Run("liste", day(when))), button("PDF", Run("export", f"pdf {day(when)}"))]],
    )


def _show_long_table(request: Request, found: LongTable, period: Period, least_deals: int | None) -> Reply:
    if not found.rows:
        return Reply(no_games_in(period))

    rows = ranked(found.rows)
    labels = [f"{place}." for place in places(rows)]
    if least_deals is not None:
        enough = max(least_deals, 1)
        rows.sort(key=lambda row: (row.deals >= enough, found.averages[row.player]), reverse=True)
        labels = [f"{place}." if row.deals >= enough else "–" for place, row in enumerate(rows, 1)]
    names = request.names
    cells = [
        [f"{label} {names[row.player]}", number(row.total)]
        + ([str(row.deals), number(round(found.averages[row.player]))] if row.deals else ["–", "–"])
        for label, row in zip(labels, rows, strict=True)
    ]
    methods = listed(SCORING_NAMES[scoring] for scoring in Scoring if scoring in found.scorings)
    other = ("Nach Schnitt ordnen", " schnitt") if least_deals is None else ("Nach Summe ordnen", "")
    return Reply(
        lines(
            f"<b>Stand {period.title}</b>" + (f" · {methods}" if len(found.scorings) == 1 else ""),
            table([["", "Summe", "Sp.", "Ø"], *cells], spare=[[2], [3] if least_deals is None else [1]]),
            "Ø: Punkte je Serie (36 Spiele zu dritt, 48 zu viert)"
            + (f"; platziert ab {least_deals} Spielen." if least_deals else "."),
            f"Die Wertungen sind gemischt: {methods}." if len(found.scorings) > 1 else None,
        ),
        [[button(other[0], Show("stand", period.title + other[1]))]],
    )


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
    """A row ends with the running total of the player whose points it holds. Details stand below it, in words."""
    rows = [["", "", "", "Pkt", "Sum"]]
    details = [""]
    for event, totals in running_totals(sheet):
        if isinstance(event, Line):
            label, players, (what, more) = (
                str(event.number),
                event.deal.players,
                list_words(event.deal.game, event.score, event.rules),
            )
        elif isinstance(event.entry, Penalty):
            label, players, what, more = "", (event.entry.player,), "Strafe", event.entry.reason
        else:
            continue
        label = label.rjust(len(str(len(sheet.lines))))
        own = [[label, names[p], what, signed(event.points), number(totals[p])] for p in players]
        rows += own or [[label, "", what, "", ""]]
        details += [*[""] * (len(own) - 1), more]
    return table(_with_fitting_names(rows), left=3, below=details) if len(rows) > 1 else None


def _with_fitting_names(rows: list[list[str]]) -> list[list[str]]:
    """The names, in the second column, get the room that the others leave on a phone."""
    others = sum(max(map(len, column)) + 1 for at, column in enumerate(zip(*rows, strict=True)) if at != 1)
    full_names = list(dict.fromkeys(row[1] for row in rows))
    fitting = short_names(full_names, room=max(PHONE_WIDTH - others, _SHORTEST_NAME_IN_LIST))
    shown = dict(zip(full_names, fitting, strict=True))
    return [[label, shown[name], *rest] for label, name, *rest in rows]
