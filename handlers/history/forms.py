"""/vordruck: a blank list, a list for each table, and the seating plan.

The `_render_…` functions run in a worker process. They import late, so that only the worker loads the PDF library.
"""

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.history.selection import as_archived
from handlers.lists.finding import check_done, evening_at_tables, evening_on, meant_day, tables_of_series
from handlers.wording.list_words import Names
from handlers.wording.text import quoted
from skat.evening import Evening
from skat.notation.cursor import Cursor
from skat.rules import HouseRules
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.archive import ArchivedList
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_USUAL_SEATS = 4


async def print_form(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.take("tischplan|sitzplan|sitzordnung", anywhere=True):
        return await _print_seating(request, cursor)
    table_number = cursor.table()
    evening = await evening_at_tables(request) if cursor.done() else None
    if evening:
        tables = evening.tables
        if table_number is not None:
            tables = [stored for stored in tables if stored.table_number == table_number]
        if tables:
            return await _print_tables(request, evening, tables)
    return await _print_blank_form(request, cursor)


async def _print_blank_form(request: Request, cursor: Cursor) -> Reply:
    seats = cursor.number() if request.args else _USUAL_SEATS
    cursor.take("spieler")
    if seats is None or not SMALLEST_TABLE <= seats <= LARGEST_TABLE or not cursor.done():
        raise Refusal(f"{quoted(request.args)} geht nicht: Vordrucke gibt es für 3 bis 5 Spieler, etwa `/vordruck 3`")
    content = await request.rendered(_render_blank_form, seats, request.rules, request.incoming.chat_title)
    return Reply(f"Skatliste für {seats} Spieler", file=File(f"skatliste-{seats}-spieler.pdf", content))


async def _print_tables(request: Request, evening: StoredEvening, tables: list[StoredList]) -> Reply:
    lists = [as_archived(stored) for stored in tables]
    letterhead = evening.billing.name or request.incoming.chat_title
    content = await request.rendered(_render_table_forms, lists, request.names, letterhead)
    return Reply(
        f"Serie {evening.series}: eine Liste je Tisch",
        [[button("Tischplan", Run("vordruck", "tischplan"))]],
        File(f"skatlisten-serie-{evening.series}.pdf", content),
    )


async def _print_seating(request: Request, cursor: Cursor) -> Reply:
    named_series = cursor.series(anywhere=True)
    when = await meant_day(request, cursor)
    check_done(cursor, "`/vordruck tischplan` oder `/vordruck tischplan Serie 1`")
    evening = await evening_on(request, when) if when else await request.store.evenings.latest()
    if evening is None or not evening.at_several_tables:
        raise Refusal("Einen Tischplan gibt es nur für einen Abend an mehreren Tischen. Eine leere Liste: `/vordruck`")
    series = evening.series if named_series is None else named_series
    await tables_of_series(evening, series)  # refuses a series that the evening does not have
    whole = await evening.whole()
    content = await request.rendered(_render_seating_plan, whole, series, request.names, request.incoming.chat_title)
    return Reply(f"Tischplan für Serie {series}", file=File(f"tischplan-serie-{series}.pdf", content))


def _render_table_forms(lists: list[ArchivedList], names: Names, letterhead: str | None) -> bytes:
    from handlers.files.blank_lists import table_forms

    return table_forms(lists, names, letterhead)


def _render_blank_form(seats: int, rules: HouseRules, round_name: str | None) -> bytes:
    from handlers.files.blank_lists import blank_form

    return blank_form(seats, rules, round_name)


def _render_seating_plan(evening: Evening, series: int, names: Names, round_name: str | None) -> bytes:
    from handlers.files.seating_plan import seating_plan

    return seating_plan(evening, series, names, round_name)
