"""/abend and /ende."""

from dataclasses import replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Reopen
from handlers.core.calls import EndTournament
from handlers.lists.enrolling import enrol, look_alikes, names_of_seating
from handlers.lists.finding import check_done, current_list, is_finished, list_by_id, table_of, tables, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.opening import ask_who_plays, begin, close, games_waiting_for_a_list, replace_open_list
from handlers.lists.results import finished_table, result_of
from handlers.lists.waiting import waiting_games
from handlers.wording.house_rules import rules_in_short
from handlers.wording.sheets import named, totals_line, whats_next
from handlers.wording.text import lines, quoted
from skat.notation.patterns import END, many, maybe
from skat.sheet.table import check_table_size
from storage.stored_list import StoredList


async def open_evening(request: Request) -> Reply:
    if await request.store.tournaments.running():
        raise Refusal("Hier läuft gerade ein Turnier. Beende es zuerst: `/ende Turnier`")
    cursor = request.cursor()
    day = cursor.day(anywhere=True)
    if day and day > request.today:
        raise Refusal("Dieser Tag liegt in der Zukunft. Für heute lass das Datum weg: `/abend Anna Bernd Clara`")
    typed = names_of_seating(request, cursor.rest())
    known = set(request.store.players.names)
    if typed:
        check_table_size(typed)
    seats = enrol(request, typed) if typed else await ask_who_plays(request)
    closed = await replace_open_list(request, seats)
    stored = await begin(request, seats, day)
    text = lines(
        closed,
        f"<b>Neue {'Liste' if stored.day == request.today else title(stored)}: {named(seats, request.names)}</b>",
        look_alikes(request, seats, known & request.names.keys()),
        rules_in_short(request.rules),
        whats_next(stored.sheet, request.names),
    )
    if await games_waiting_for_a_list(request):
        return Reply(text)
    return await with_new_keypad(request, stored, f"{text}\nTipp das Spiel unten an oder schreib: `/s Kreuz mit 2`")


async def end_evening(request: Request) -> Outcome:
    """The round's list; in a tournament the sender's table, or everything."""
    cursor = request.cursor(names=False)
    number = cursor.table(anywhere=True)
    whole = cursor.take(maybe("das"), "turnier|alle|alles", END)
    if not whole and not await tables(request):
        return await _end_list(request)
    check_done(cursor, "`/ende Tisch 2` oder `/ende Turnier`")
    stored = None if whole else await _table_to_end(request, number)
    if stored is None and request.desk:
        raise Refusal("Das ganze Turnier beendet ihr in der Gruppe: `/ende Turnier`")
    if stored is None:
        return EndTournament()
    if is_finished(stored):
        raise Refusal(f"{title(stored)} ist schon fertig. Turnier beenden: `/ende Turnier`")
    await close(request, stored)
    first, *others = await finished_table(request, stored, "")
    return [await _as_ending(request, first, stored), *others]


async def _table_to_end(request: Request, number: int | None) -> StoredList | None:
    """None for the whole tournament."""
    playing = [stored for stored in await tables(request) if not is_finished(stored)]
    if number is not None or (playing and (request.desk or table_of(request.own_player, playing))):
        return await current_list(request, number)
    options: dict[str, StoredList | None] = {title(stored): stored for stored in playing}
    return request.ask("what", "Was soll ich beenden?", options | {"Das ganze Turnier": None}) if playing else None


async def _end_list(request: Request) -> Reply:
    stored = await current_list(request)
    if stored is None:
        raise Refusal("Es ist keine Liste offen. Die letzte zeigt `/stand`, eine neue beginnt mit `/abend`.")
    cursor = request.cursor(names=False)
    cursor.take(many("liste|abend|heute|fuer"))
    if not cursor.done():
        request.confirm("end", f"{quoted(request.args)} sagt mir hier nichts. Soll ich die Liste abschließen?", "Ja")
    await close(request, stored)
    if stored.sheet.is_blank:
        return Reply(lines("Die Liste war leer, ich habe sie verworfen.", await waiting_games(request)))
    return await _as_ending(request, await result_of(request, stored), stored)


async def _as_ending(request: Request, result: Reply, stored: StoredList) -> Reply:
    """Adds the games that still wait for an answer, and the way back."""
    text = lines(result.text, await waiting_games(request))
    return replace(result, text=text, buttons=[*result.buttons, [button("Weiterspielen", Reopen(stored.id))]])


async def reopen(request: Request, tap: Reopen) -> Reply:
    stored, among = await list_by_id(request, tap.list_id), await tables(request)
    if not stored.closed:
        raise Refusal("Die Liste ist schon wieder offen.")
    other = None if stored.tournament_id else await request.store.lists.open()
    if other and not among and other.sheet.is_blank:
        await close(request, other, stored.sheet.players)
    if stored not in among if stored.tournament_id else stored is not await request.store.lists.latest():
        raise Refusal(
            "Inzwischen lässt sich die Liste nicht mehr öffnen. Nachtragen und korrigieren kannst du trotzdem."
        )
    await stored.reopen(request.incoming.at)
    text = lines(
        f"<b>{escape(request.actor_name)} öffnet {title(stored) if among else 'die Liste'} wieder.</b>",
        totals_line(stored.sheet, request.names),
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)
