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

IDLE_AFTER = 12 * 3600  # seconds
NO_LIST = "Es gibt noch keine Liste. So beginnt eine: `/abend Anna Bernd Clara`"
_MOST_LISTS_OFFERED = 60
_LARGEST_ID = 2**62
_REFERENCE = in_order("liste", NO_GAP, number(most=_LARGEST_ID))
LAST_TIME = in_order(
    maybe("vom|von|das|der|beim"), "letztes|letzten|letzte|letzter|letztem|voriges|vorigen", "mal|abend"
)


def title(stored: StoredList) -> str:
    return f"Tisch {stored.table_number}" if stored.table_number else f"Liste vom {day(stored.day)}"


def is_idle(request: Request, stored: StoredList) -> bool:
    return request.incoming.at - stored.touched_at >= IDLE_AFTER


def has_lain_idle(request: Request, evening: StoredEvening) -> bool:
    return all(is_idle(request, stored) for stored in evening.tables)


def is_unplayed(evening: StoredEvening) -> bool:
    """Whether nothing is booked yet in the evening's latest series."""
    return all(stored.sheet.is_blank for stored in evening.tables)


def is_finished(stored: StoredList) -> bool:
    return stored.closed or stored.sheet.series_complete


def reference(stored: StoredList) -> str:
    """Returns an argument like "liste17", with which a button means this list however old it gets."""
    return f"liste{stored.id}"


def check_done(cursor: Cursor, usage: str) -> None:
    """Refuses the command if words are left over."""
    if not cursor.done():
        raise not_understood(cursor.rest(), usage)


def period_cursor(request: Request, text: str) -> Cursor:
    """Returns a cursor for reading a period or a date.

    If a player is called August, "August" means him, but "August 2025" means the month.
    """
    is_only_a_name = request.cursor(text).take(NAME, END)
    return request.cursor(text, names=is_only_a_name)


def only_named_period(request: Request, text: str, usage: str) -> Period | None:
    """Returns the period that the text names, if any, and refuses other words."""
    cursor = request.cursor(text, names=False)
    period = cursor.period(anywhere=True)
    check_done(cursor, usage)
    return period


async def evening_at_tables(request: Request) -> StoredEvening | None:
    """Returns the evening that is being played, but only if it has several tables."""
    evening = await request.store.evenings.current()
    return evening if evening and evening.at_several_tables else None


async def evening_on(request: Request, when: date) -> StoredEvening:
    """Returns the evening of that day, and asks which one if there were several."""
    evenings = await request.store.evenings.on_day(when)
    if not evenings:
        raise _no_list_on(when)
    if len(evenings) == 1:
        return evenings[0]
    offered = evenings[-_MOST_LISTS_OFFERED:]
    options = {f"{place}. {_evening_label(evening)}": evening for place, evening in enumerate(offered, 1)}
    return request.ask("list", f"Welche Liste vom {day(when)}?", options)


def _no_list_on(when: date) -> Refusal:
    return Refusal(f"Vom {day(when)} habe ich keine Liste. Die letzte zeigt `/liste`.")


def _evening_label(evening: StoredEvening) -> str:
    if evening.billing.name:
        return evening.billing.name
    if evening.at_several_tables:
        return f"{words_for(evening.rules).noun}, {len(evening.tables)} Tische"
    return f"Liste, {games(len(evening.tables[0].sheet.lines))}"


async def rules_in_force(request: Request) -> HouseRules:
    """Returns the rules by which a game would be booked now: the open list's, or else the next list's."""
    evening = await request.store.evenings.current()
    if evening is None or gives_way_to_next_list(request, evening):
        exceptions = await todays_rules.of_next_list(request)
        return exceptions.over(request.rules)
    return evening.rules


def gives_way_to_next_list(request: Request, evening: StoredEvening) -> bool:
    """A single list is never ended by force, but once it is complete or idle, the next game may begin another."""
    if evening.at_several_tables:
        return False
    stored = evening.tables[0]
    return is_finished(stored) or is_idle(request, stored)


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


def _table_with_number(number: int, tables: list[StoredList]) -> StoredList:
    for stored in tables:
        if stored.table_number == number:
            return stored
    if tables and tables[0].table_number:
        hint = f"Alle Tische zeigt `/{words_for(tables[0].sheet.rules).command}`."
    else:
        hint = "Hier wird nicht an mehreren Tischen gespielt."
    raise Refusal(f"Einen Tisch {number} gibt es nicht. {hint}")


def _own_table(request: Request, tables: list[StoredList]) -> StoredList | None:
    """Returns the only table, or the one that this private chat keeps, or the one at which the sender sits."""
    if len(tables) == 1:
        return tables[0]
    for stored in tables:
        if stored.id == request.private_table:
            return stored
    return table_of(request.own_player, tables)


async def own_open_list(request: Request) -> StoredList | None:
    """Returns the sender's open list without ever asking which, for commands that can do without one."""
    evening = await request.store.evenings.current()
    return _own_table(request, evening.tables) if evening else None


async def current_list(request: Request, table: int | None = None, player: PlayerId | None = None) -> StoredList | None:
    """Returns a list of the running evening: the table with that number, the player's, or the sender's."""
    evening = await request.store.evenings.current()
    if table is not None:
        tables = evening.tables if evening else []
        return _table_with_number(table, tables)
    if evening is None:
        return None
    return evening.table_of(player) or _meant_table(request, evening.tables)


def _ask_which_list(request: Request, question: str, lists: list[StoredList]) -> StoredList:
    spans_several_series = len({stored.series for stored in lists}) > 1
    options = {}
    for place, stored in enumerate(lists, 1):
        if not stored.table_number:
            label = f"{place}. Liste, {games(len(stored.sheet.lines))}"
        elif spans_several_series:
            label = f"Serie {stored.series}, {title(stored)}"
        else:
            label = title(stored)
        if label in options:
            label += f" ({place})"
        options[label] = stored
    return request.ask("list", question, options)


async def _list_on_day(request: Request, when: date, table: int | None) -> StoredList:
    lists = await request.store.lists.on_day(when)
    if table is not None:
        lists = [stored for stored in lists if stored.table_number == table]
    if not lists:
        raise _no_list_on(when)
    if len(lists) == 1:
        return lists[0]
    return _ask_which_list(request, f"Welche Liste vom {day(when)}?", lists[-_MOST_LISTS_OFFERED:])


async def list_by_id(request: Request, list_id: int) -> StoredList:
    stored = await request.store.lists.by_id(list_id)
    if stored is None:
        raise Refusal("Diese Liste gibt es nicht mehr.")
    return stored


async def meant_day(request: Request, cursor: Cursor) -> date | None:
    """Reads a date, or "letztes Mal", which means the last evening before one that may still be going on."""
    if not cursor.take(LAST_TIME):
        return cursor.day()
    latest = await request.store.lists.latest()
    if latest is None:
        raise Refusal(NO_LIST)
    until = latest.day if is_idle(request, latest) else latest.day - timedelta(days=1)
    earlier = await request.store.results.matchdays(Period(date.min, until, "bisher"))
    return earlier[-1].day if earlier else latest.day


async def meant_list(request: Request, cursor: Cursor) -> StoredList:
    """Reads the table, series or date that names a list. Without any, the open or latest list is meant."""
    table = cursor.table(anywhere=True)
    series = cursor.series(anywhere=True)
    if captured := cursor.capture(_REFERENCE):
        [list_id] = captured
        return await list_by_id(request, list_id)
    if when := await meant_day(request, cursor):
        return await _list_on_day(request, when, table)
    evening = await request.store.evenings.latest()
    if series is not None:
        return _meant_table(request, await tables_of_series(evening, series), table)
    if evening is None:
        raise Refusal(NO_LIST)
    return _meant_table(request, evening.tables, table)


async def only_meant_list(request: Request, text: str, usage: str) -> StoredList:
    """Returns the list that the text names, and refuses other words."""
    cursor = request.cursor(text, names=False)
    stored = await meant_list(request, cursor)
    check_done(cursor, usage)
    return stored


def _meant_table(request: Request, tables: list[StoredList], number: int | None = None) -> StoredList:
    if number is not None:
        return _table_with_number(number, tables)
    return _own_table(request, tables) or _ask_which_list(request, "Welcher Tisch?", tables)
