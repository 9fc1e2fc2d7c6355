"""Finding the evening or the list that a command means."""

from datetime import date, timedelta

from handlers.core import Refusal, Request
from handlers.lists import todays_rules
from handlers.refusals import not_understood
from handlers.wording.evening_words import words_for
from handlers.wording.text import day, games
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, NAME, NO_GAP, in_order, maybe, number
from skat.periods import Period
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

IDLE_AFTER = 12 * 3600
NO_LIST = "Es gibt noch keine Liste. So beginnt eine: `/abend Anna Bernd Clara`"
_MOST_LISTS_A_DAY = 60
_REFERENCE = in_order("liste", NO_GAP, number(most=2**62))
LAST_TIME = in_order(
    maybe("vom|von|das|der|beim"), "letztes|letzten|letzte|letzter|letztem|voriges|vorigen", "mal|abend"
)


def title(stored: StoredList) -> str:
    return f"Tisch {stored.table_number}" if stored.table_number else f"Liste vom {day(stored.day)}"


def is_idle(request: Request, stored: StoredList) -> bool:
    return request.incoming.at - stored.touched_at >= IDLE_AFTER


def has_lain_idle(request: Request, evening: StoredEvening) -> bool:
    return all(is_idle(request, stored) for stored in evening.tables)


def is_finished(stored: StoredList) -> bool:
    return stored.closed or stored.sheet.series_complete


def reference(stored: StoredList) -> str:
    """Makes a button's command mean this list, however old the button gets."""
    return f"liste{stored.id}"


def check_done(cursor: Cursor, usage: str) -> None:
    if not cursor.done():
        raise not_understood(cursor.rest(), usage)


def period_cursor(request: Request, text: str) -> Cursor:
    """For a period or a date. If somebody is called August, "August" is he, but "August 2025" is the month."""
    return request.cursor(text, names=request.cursor(text).take(NAME, END))


def named_period(request: Request, text: str, usage: str) -> Period | None:
    """The period in a text that may say nothing else."""
    cursor = request.cursor(text, names=False)
    period = cursor.period(anywhere=True)
    check_done(cursor, usage)
    return period


async def evening_at_tables(request: Request) -> StoredEvening | None:
    """The evening that is being played, for what makes sense only if it has several tables."""
    evening = await request.store.evenings.current()
    return evening if evening and evening.at_several_tables else None


async def evening_on(request: Request, when: date) -> StoredEvening:
    """Asks if that day had several."""
    evenings = await request.store.evenings.on_day(when, _MOST_LISTS_A_DAY)
    if not evenings:
        raise Refusal(f"Vom {day(when)} habe ich keine Liste. Die letzte zeigt `/liste`.")
    if len(evenings) == 1:
        return evenings[0]
    options = {f"{place}. {_label(evening)}": evening for place, evening in enumerate(evenings, 1)}
    return request.ask("list", f"Welche Liste vom {day(when)}?", options)


def _label(evening: StoredEvening) -> str:
    if evening.billing.name:
        return evening.billing.name
    if evening.at_several_tables:
        return f"{words_for(evening.rules).noun}, {len(evening.tables)} Tische"
    return f"Liste, {games(len(evening.tables[0].sheet.lines))}"


async def rules_in_force(request: Request) -> HouseRules:
    """What a game would be booked by now. A list that has ended or lies idle takes no more games by its own."""
    evening = await request.store.evenings.current()
    if evening is None or gives_way_to_next_list(request, evening):
        return (await todays_rules.of_next_list(request)).over(request.rules)
    return evening.rules


def gives_way_to_next_list(request: Request, evening: StoredEvening) -> bool:
    """A single list is never ended by force, but once it is complete or idle, the next game may begin another."""
    stored = evening.tables[0]
    return not evening.at_several_tables and (is_finished(stored) or is_idle(request, stored))


async def may_switch_rules(request: Request) -> bool:
    evening = await request.store.evenings.current()
    return evening is None or not evening.has_fixed_rules


async def tables_of_series(evening: StoredEvening | None, series: int) -> list[StoredList]:
    tables = await evening.lists(series) if evening else []
    if not tables:
        raise Refusal(f"Eine Serie {series} gibt es hier nicht. Alle Serien zusammen zeigt `/stand`.")
    return tables


def table_of(player: PlayerId | None, tables: list[StoredList]) -> StoredList | None:
    return next((stored for stored in tables if player in stored.sheet.table.seats), None)


def _numbered(number: int, tables: list[StoredList]) -> StoredList:
    for stored in tables:
        if stored.table_number == number:
            return stored
    if tables and tables[0].table_number:
        hint = f"Alle Tische zeigt `/{words_for(tables[0].sheet.rules).command}`."
    else:
        hint = "Hier wird nicht an mehreren Tischen gespielt."
    raise Refusal(f"Einen Tisch {number} gibt es nicht. {hint}")


def _own_table(request: Request, tables: list[StoredList]) -> StoredList | None:
    """The only one, the one that this private chat keeps, or the sender's."""
    if len(tables) == 1:
        return tables[0]
    kept = next((stored for stored in tables if stored.id == request.private_table), None)
    return kept or table_of(request.own_player, tables)


async def own_open_list(request: Request) -> StoredList | None:
    """Never asks: for commands that can do without a list."""
    evening = await request.store.evenings.current()
    return _own_table(request, evening.tables) if evening else None


async def current_list(request: Request, table: int | None = None, player: PlayerId | None = None) -> StoredList | None:
    """Of the evening that is being played: the table that is named, the player's, or the sender's."""
    evening = await request.store.evenings.current()
    if table is not None:
        return _numbered(table, evening.tables if evening else [])
    if evening is None:
        return None
    return evening.table_of(player) or _one_table(request, None, evening.tables)


def _ask_which(request: Request, question: str, tables: list[StoredList]) -> StoredList:
    several_series = len({stored.series for stored in tables}) > 1
    options = {}
    for place, stored in enumerate(tables, 1):
        series = f"Serie {stored.series}, " if several_series else ""
        label = series + title(stored) if stored.table_number else f"{place}. Liste, {games(len(stored.sheet.lines))}"
        options[label if label not in options else f"{label} ({place})"] = stored
    return request.ask("list", question, options)


async def _on_day(request: Request, when: date, table: int | None = None) -> StoredList:
    found = await request.store.lists.on_day(when, _MOST_LISTS_A_DAY)
    found = [stored for stored in found if table in (None, stored.table_number)]
    if not found:
        raise Refusal(f"Vom {day(when)} habe ich keine Liste. Die letzte zeigt `/liste`.")
    return found[0] if len(found) == 1 else _ask_which(request, f"Welche Liste vom {day(when)}?", found)


async def list_by_id(request: Request, list_id: int) -> StoredList:
    stored = await request.store.lists.by_id(list_id)
    if stored is None:
        raise Refusal("Diese Liste gibt es nicht mehr.")
    return stored


async def meant_day(request: Request, cursor: Cursor) -> date | None:
    """Takes a date, or "letztes Mal": the last evening before the one that may be going on."""
    if not cursor.take(LAST_TIME):
        return cursor.day()
    latest = await request.store.lists.latest()
    if latest is None:
        raise Refusal(NO_LIST)
    until = latest.day if is_idle(request, latest) else latest.day - timedelta(days=1)
    earlier = await request.store.results.matchdays(Period(date.min, until, "bisher"))
    return earlier[-1].day if earlier else latest.day


async def meant_list(request: Request, cursor: Cursor) -> StoredList:
    """Takes the table, series or date that names a list. Without any, it is the open or latest one."""
    table = cursor.table(anywhere=True)
    series = cursor.series(anywhere=True)
    if referred := cursor.capture(_REFERENCE):
        return await list_by_id(request, referred[0])
    if when := await meant_day(request, cursor):
        return await _on_day(request, when, table)
    evening = await request.store.evenings.latest()
    if series is not None:
        return _one_table(request, table, await tables_of_series(evening, series))
    if evening is None:
        raise Refusal(NO_LIST)
    return _one_table(request, table, evening.tables)


async def only_meant_list(request: Request, text: str, usage: str) -> StoredList:
    """The list in a text that may say nothing else."""
    cursor = request.cursor(text, names=False)
    stored = await meant_list(request, cursor)
    check_done(cursor, usage)
    return stored


def _one_table(request: Request, number: int | None, tables: list[StoredList]) -> StoredList:
    if number is not None:
        return _numbered(number, tables)
    return _own_table(request, tables) or _ask_which(request, "Welcher Tisch?", tables)
