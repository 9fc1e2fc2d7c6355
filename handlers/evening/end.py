"""/ende closes a list, a table or the whole evening, and "Weiterspielen" or "/abend weiter" opens it again."""

from dataclasses import replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Reopen
from handlers.core.command_calls import EndEvening, ResumeEvening
from handlers.lists.closing import close
from handlers.lists.finding import (
    NO_LIST,
    check_done,
    current_list,
    evening_at_tables,
    has_lain_idle,
    is_finished,
    is_idle,
    list_by_id,
    table_of,
    title,
)
from handlers.lists.keypad import with_new_keypad
from handlers.lists.list_result import finished_table, result_of
from handlers.lists.opening import open_again
from handlers.lists.waiting_games import Reminder, last_reminder_of_waiting_games, reminder_of_waiting_games
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import totals_line, whats_next
from handlers.wording.text import day, lines, quoted
from skat.notation.patterns import END, many, maybe
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


async def end_list_or_evening(request: Request) -> Outcome:
    """Ends the only list, the sender's table, or the whole evening."""
    evening = await evening_at_tables(request)
    cursor = request.cursor(names=False)
    table_number = cursor.table(anywhere=True)
    if evening is None:
        if cursor.take(maybe("das"), "turnier", END):
            return EndEvening()
        return await _end_only_list(request)

    words = words_for(evening.rules)
    says_whole_evening = cursor.take(maybe("das|den"), "turnier|abend|alle|alles", END)
    check_done(cursor, f"`/ende Tisch 2` oder {words.how_to_end}")
    stored = None if says_whole_evening else await _table_to_end(request, evening, table_number)
    if stored is None:
        if request.private_table:
            raise Refusal(f"{words.the_whole} beendet ihr in der Gruppe: {words.how_to_end}")
        return EndEvening()

    if is_finished(stored):
        raise Refusal(f"{title(stored)} ist schon fertig. {words.noun} beenden: {words.how_to_end}")
    await close(request, stored)
    result, *further_replies = await finished_table(request, stored, "")
    waiting = await reminder_of_waiting_games(request)
    return [_with_reopen_button(result, stored, waiting), *further_replies]


async def _table_to_end(request: Request, evening: StoredEvening, table_number: int | None) -> StoredList | None:
    """Returns the table that is named, the sender's, or the one that he picks. None means the whole evening."""
    if table_number is not None:
        return await current_list(request, table_number)
    still_playing = [stored for stored in evening.tables if not is_finished(stored)]
    if not still_playing:
        return None
    if request.private_table or table_of(request.own_player, still_playing):
        return await current_list(request)
    options: dict[str, StoredList | None] = {title(stored): stored for stored in still_playing}
    options[words_for(evening.rules).the_whole] = None
    return request.ask("what", "Was soll ich beenden?", options)


async def _end_only_list(request: Request) -> Reply:
    stored = await current_list(request)
    if stored is None:
        raise Refusal("Es ist keine Liste offen. Die letzte zeigt `/stand`, eine neue beginnt mit `/abend`.")
    cursor = request.cursor(names=False)
    cursor.take(many("liste|abend|heute|fuer|alle|alles"))
    if not cursor.done():
        request.confirm("end", f"{quoted(request.args)} sagt mir hier nichts. Soll ich die Liste abschließen?", "Ja")
    await close(request, stored)
    waiting = await last_reminder_of_waiting_games(request)
    if stored.sheet.is_blank:
        return Reply(lines("Die Liste war leer, ich habe sie verworfen.", waiting.text))
    result = await result_of(request, stored)
    return _with_reopen_button(result, stored, waiting)


def _with_reopen_button(result: Reply, stored: StoredList, waiting: Reminder) -> Reply:
    """Adds the button that reopens the list, and names the games that still wait for an answer."""
    text = lines(result.text, waiting.text)
    reopen_row = [button("Weiterspielen", Reopen(stored.id))]
    return replace(result, text=text, buttons=[*result.buttons, *waiting.buttons, reopen_row])


async def _make_way_for(request: Request, closed: StoredList) -> bool:
    """Discards a blank list that was opened after `closed`, and returns whether `closed` can now be reopened."""
    current = await request.store.evenings.current()
    if closed.table_number:
        return current is not None and closed in current.tables
    if current and not current.at_several_tables:
        open_list = current.tables[0]
        if open_list.sheet.is_blank:
            await close(request, open_list, closed.sheet.players)
    lists = request.store.lists
    # An evening that was entered afterwards is the last one opened, though not the latest by its date.
    is_last = closed is await lists.latest() or closed is await lists.last_opened()
    return is_last and not await request.store.evenings.current()


async def go_on(request: Request) -> Outcome:
    """Takes back the last /ende for "/abend weiter", whether it ended a single list or several tables."""
    if await evening_at_tables(request):
        return ResumeEvening()  # which says that the evening is running
    lists = request.store.lists
    if await lists.open():
        raise Refusal("Die Liste ist offen, ihr könnt weiterspielen. Die Tasten holt `/spiel`.")
    stored = await lists.last_opened()
    if stored is None:
        raise Refusal(NO_LIST)
    if stored.table_number:
        await _confirm_old_evening(request, stored)
        return ResumeEvening()
    if is_idle(request, stored):
        question = f"Zuletzt habt ihr die {title(stored)} gespielt. Soll ich sie wieder öffnen? Eine neue: `/abend`"
        request.confirm(f"reopen {stored.id}", question, "Wieder öffnen")
    return await _reopen(request, stored)


async def _confirm_old_evening(request: Request, table: StoredList) -> None:
    """Reopening takes an evening's prizes back, and gives it the games that wait for a list."""
    evening = await request.store.evenings.of(table)
    if has_lain_idle(request, evening):
        question = f"Zuletzt habt ihr am {day(table.day)} gespielt. Soll ich diesen Abend wieder öffnen?"
        request.confirm(f"reopen {table.id}", f"{question} Ein neuer: `/abend`", "Wieder öffnen")


async def reopen(request: Request, tap: Reopen) -> Reply:
    return await _reopen(request, await list_by_id(request, tap.list_id))


async def _reopen(request: Request, stored: StoredList) -> Reply:
    if not stored.closed:
        raise Refusal("Die Liste ist schon wieder offen.")
    if not await _make_way_for(request, stored):
        raise Refusal(
            "Inzwischen lässt sich die Liste nicht mehr öffnen. Nachtragen und korrigieren kannst du trotzdem."
        )
    await open_again(request, stored)
    list_name = title(stored) if stored.table_number else "die Liste"
    text = lines(
        f"<b>{escape(request.actor_name)} öffnet {list_name} wieder.</b>",
        totals_line(stored.sheet, request.names),
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)
