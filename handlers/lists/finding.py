"""Which list, and which game on it, a command means."""

from datetime import date, timedelta

from handlers.core import Refusal, Request
from handlers.refusals import not_understood
from handlers.wording.text import day, games
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, NAME, NO_GAP, in_order, maybe, number
from skat.periods import Period
from skat.rules import HouseRules
from skat.sheet.entries import Deal, PlayerId
from storage.stored_list import Record, StoredList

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


async def tables(request: Request) -> list[StoredList]:
    """Those of the running tournament's current series; none without a tournament."""
    tournament = await request.store.tournaments.running()
    return await request.store.lists.of_tournament(*tournament) if tournament else []


async def rules_in_force(request: Request) -> HouseRules:
    """What a game would be booked by now: a tournament has rules of its own."""
    among = await tables(request)
    return among[0].sheet.rules if among else request.rules


async def shown_tournament(request: Request, series: int | None = None) -> list[StoredList]:
    """The lists of the running tournament, or of the last one if nothing was played since."""
    running = await request.store.tournaments.running()
    latest = None if running else await request.store.lists.latest()
    tournament_id = running.id if running else latest.tournament_id if latest else None
    lists = await request.store.lists.of_tournament(tournament_id, series) if tournament_id else []
    if series is not None and not lists:
        raise Refusal(f"Eine Serie {series} gibt es hier nicht. Alle Serien zusammen zeigt `/stand`.")
    return lists


def table_of(player: PlayerId | None, among: list[StoredList]) -> StoredList | None:
    return next((stored for stored in among if player in stored.sheet.table.seats), None)


def _numbered(number: int, among: list[StoredList]) -> StoredList:
    for stored in reversed(among):
        if stored.table_number == number:
            return stored
    raise Refusal(
        f"Einen Tisch {number} gibt es nicht. "
        + ("Alle Tische zeigt `/turnier`." if among else "Hier läuft kein Turnier.")
    )


def _own_table(request: Request, among: list[StoredList]) -> StoredList | None:
    return next((stored for stored in among if stored.id == request.desk), None) or table_of(request.own_player, among)


async def own_open_list(request: Request) -> StoredList | None:
    """Never asks: for commands that can do without a list."""
    among = await tables(request)
    return _own_table(request, among) if among else await request.store.lists.open()


async def current_list(request: Request, table: int | None = None, player: PlayerId | None = None) -> StoredList | None:
    """The open list; in a tournament the table that is named, the player's, or the sender's."""
    among = await tables(request)
    if table is not None:
        return _numbered(table, among)
    return table_of(player, among) or _one_table(request, None, among) if among else await request.store.lists.open()


def _ask_which(request: Request, question: str, among: list[StoredList]) -> StoredList:
    several_series = len({stored.series for stored in among}) > 1
    options = {}
    for place, stored in enumerate(among, 1):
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
    earlier = await request.store.results.evenings(Period(date.min, until, "bisher"))
    return earlier[-1].day if earlier else latest.day


async def meant_list(request: Request, cursor: Cursor) -> StoredList:
    """Takes the table, series or date that names a list. Without any, it is the open or latest one."""
    table = cursor.table(anywhere=True)
    series = cursor.series(anywhere=True)
    if referred := cursor.capture(_REFERENCE):
        return await list_by_id(request, referred[0])
    if when := await meant_day(request, cursor):
        return await _on_day(request, when, table)
    if series is not None:
        return _one_table(request, table, await shown_tournament(request, series))
    if await request.store.tournaments.running():
        return await current_list(request, table) or await _latest(request, table)
    return await _latest(request, table)


async def only_meant_list(request: Request, text: str, usage: str) -> StoredList:
    """The list in a text that may say nothing else."""
    cursor = request.cursor(text, names=False)
    stored = await meant_list(request, cursor)
    check_done(cursor, usage)
    return stored


async def _latest(request: Request, table: int | None) -> StoredList:
    stored = await request.store.lists.latest()
    if stored is None:
        raise Refusal(NO_LIST)
    if stored.tournament_id is None:
        return stored if table is None else _numbered(table, [])
    return _one_table(request, table, await request.store.lists.of_tournament(stored.tournament_id, stored.series))


def _one_table(request: Request, table: int | None, among: list[StoredList]) -> StoredList:
    return (
        _numbered(table, among) if table else _own_table(request, among) or _ask_which(request, "Welcher Tisch?", among)
    )


Entries = tuple[StoredList, list[Record]]


def _of_kinds(found: Entries | None, kinds: tuple[type, ...]) -> Entries | None:
    if found and (records := [each for each in found[1] if isinstance(each.entry, kinds)]):
        return found[0], records
    return None


async def made_by(request: Request, origin: str, kinds: tuple[type, ...] = (Deal,)) -> Entries | None:
    """What a message or tap booked, struck entries included."""
    stored = await request.store.lists.made_by(origin)
    if stored is None:
        return None
    return _of_kinds((stored, [each for each in stored.records if each.stamp.origin == origin]), kinds)


async def replied_origin(request: Request) -> str | None:
    incoming = request.incoming
    if incoming.reply_to is None:
        return None
    origin = await request.store.conversation.origin_of_answer(incoming.chat_id, incoming.reply_to)
    return origin or f"{incoming.chat_id}:{incoming.reply_to}"


async def replied_to(request: Request, kinds: tuple[type, ...] = (Deal,)) -> Entries | None:
    """What was booked or corrected by the command that the message replies to, or by that of the bot's answer."""
    if (origin := await replied_origin(request)) is None:
        return None
    return await made_by(request, origin, kinds) or _of_kinds(await request.store.lists.changed_by(origin), kinds)
