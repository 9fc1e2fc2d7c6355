"""/vordruck: a blank list, a list for each table, and the seating plan."""

from typing import Any

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.lists.finding import check_done, evening_at_tables, evening_on, meant_day, tables_of_series
from handlers.wording.text import quoted
from skat.notation.cursor import Cursor
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.archive import ArchivedList
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_USUAL_SEATS = 4


async def print_form(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.take("tischplan|sitzplan|sitzordnung", anywhere=True):
        return await _print_seating(request, cursor)
    number = cursor.table()
    evening = await evening_at_tables(request) if cursor.done() else None
    if evening and (tables := [each for each in evening.tables if number in (None, each.table_number)]):
        return await _print_tables(request, evening, tables)
    seats = cursor.number() if request.args else _USUAL_SEATS
    cursor.take("spieler")
    if seats is None or not SMALLEST_TABLE <= seats <= LARGEST_TABLE or not cursor.done():
        raise Refusal(f"{quoted(request.args)} geht nicht: Vordrucke gibt es für 3 bis 5 Spieler, etwa `/vordruck 3`")
    content = await request.rendered(_blank_form, seats, request.rules, request.incoming.chat_title)
    return Reply(f"Skatliste für {seats} Spieler", file=File(f"skatliste-{seats}-spieler.pdf", content))


async def _print_tables(request: Request, evening: StoredEvening, tables: list[StoredList]) -> Reply:
    lists = [ArchivedList.of(each.day, each.entries, each.series, each.table_number) for each in tables]
    letterhead = evening.billing.name or request.incoming.chat_title
    content = await request.rendered(_table_forms, lists, request.names, letterhead)
    return Reply(
        f"Serie {evening.series}: eine Liste je Tisch",
        [[button("Tischplan", Run("vordruck", "tischplan"))]],
        File(f"skatlisten-serie-{evening.series}.pdf", content),
    )


async def _print_seating(request: Request, cursor: Cursor) -> Reply:
    named_series = cursor.series(anywhere=True)
    when = await meant_day(request, cursor)
    check_done(cursor, "`/vordruck tischplan` oder `/vordruck tischplan Serie 1`")
    evening = await (evening_on(request, when) if when else request.store.evenings.latest())
    if evening is None or not evening.at_several_tables:
        raise Refusal("Einen Tischplan gibt es nur für einen Abend an mehreren Tischen. Eine leere Liste: `/vordruck`")
    series = evening.series if named_series is None else named_series
    await tables_of_series(evening, series)
    whole = await evening.whole()
    content = await request.rendered(_seating_plan, whole, series, request.names, request.incoming.chat_title)
    return Reply(f"Tischplan für Serie {series}", file=File(f"tischplan-serie-{series}.pdf", content))


def _table_forms(*facts: Any) -> bytes:
    from handlers.files.score_list import table_forms

    return table_forms(*facts)


def _blank_form(*facts: Any) -> bytes:
    from handlers.files.score_list import blank_form

    return blank_form(*facts)


def _seating_plan(*facts: Any) -> bytes:
    from handlers.files.seating_plan import seating_plan

    return seating_plan(*facts)
