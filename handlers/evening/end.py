"""/ende, and taking it back."""

from dataclasses import replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Reopen
from handlers.core.command_calls import EndEvening
from handlers.lists.finding import check_done, current_list, evening_at_tables, is_finished, list_by_id, table_of, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.list_result import finished_table, result_of
from handlers.lists.opening import close
from handlers.lists.waiting_games import waiting_games
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import totals_line, whats_next
from handlers.wording.text import lines, quoted
from skat.notation.patterns import END, many, maybe
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


async def end_evening(request: Request) -> Outcome:
    """Ends the only list, the sender's table, or the whole evening."""
    evening = await evening_at_tables(request)
    cursor = request.cursor(names=False)
    number = cursor.table(anywhere=True)
    if evening is None:
        return EndEvening() if cursor.take(maybe("das"), "turnier", END) else await _end_list(request)
    words = words_for(evening.rules)
    whole = cursor.take(maybe("das|den"), "turnier|abend|alle|alles", END)
    check_done(cursor, f"`/ende Tisch 2` oder {words.how_to_end}")
    stored = None if whole else await _table_to_end(request, evening, number)
    if stored is None and request.private_table:
        raise Refusal(f"{words.the_whole} beendet ihr in der Gruppe: {words.how_to_end}")
    if stored is None:
        return EndEvening()
    if is_finished(stored):
        raise Refusal(f"{title(stored)} ist schon fertig. {words.noun} beenden: {words.how_to_end}")
    await close(request, stored)
    first, *others = await finished_table(request, stored, "")
    return [await _as_ending(request, first, stored), *others]


async def _table_to_end(request: Request, evening: StoredEvening, number: int | None) -> StoredList | None:
    """Gives None for the whole evening."""
    playing = [stored for stored in evening.tables if not is_finished(stored)]
    if number is not None or (playing and (request.private_table or table_of(request.own_player, playing))):
        return await current_list(request, number)
    options: dict[str, StoredList | None] = {title(stored): stored for stored in playing}
    options[words_for(evening.rules).the_whole] = None
    return request.ask("what", "Was soll ich beenden?", options) if playing else None


async def _end_list(request: Request) -> Reply:
    stored = await current_list(request)
    if stored is None:
        raise Refusal("Es ist keine Liste offen. Die letzte zeigt `/stand`, eine neue beginnt mit `/abend`.")
    cursor = request.cursor(names=False)
    cursor.take(many("liste|abend|heute|fuer|alle|alles"))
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


async def _make_way_for(request: Request, closed: StoredList) -> bool:
    """Whether that list can go on, which it can if nothing was played since. A blank list in its way is dropped."""
    current = await request.store.evenings.current()
    if closed.table_number:
        return current is not None and closed in current.tables
    if current and not current.at_several_tables and current.tables[0].sheet.is_blank:
        await close(request, current.tables[0], closed.sheet.players)
    return closed is await request.store.lists.latest() and not await request.store.evenings.current()


async def reopen(request: Request, tap: Reopen) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    if not stored.closed:
        raise Refusal("Die Liste ist schon wieder offen.")
    if not await _make_way_for(request, stored):
        raise Refusal(
            "Inzwischen lässt sich die Liste nicht mehr öffnen. Nachtragen und korrigieren kannst du trotzdem."
        )
    await stored.reopen(request.incoming.at)
    text = lines(
        f"<b>{escape(request.actor_name)} öffnet {title(stored) if stored.table_number else 'die Liste'} wieder.</b>",
        totals_line(stored.sheet, request.names),
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)
