"""Closing a list, a series or an evening, also to make way for a new one."""

from collections.abc import Sequence

from handlers.core import Refusal, Request
from handlers.lists.finding import title
from handlers.wording.evening_words import words_for
from handlers.wording.text import day as day_words
from handlers.wording.text import games
from skat.sheet.entries import PlayerId
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


async def close(request: Request, stored: StoredList, staying: Sequence[PlayerId] = ()) -> None:
    """Closes a list. A single list without games is deleted, and so are the players who were only on it.

    `staying` are the players who are kept anyway, since they sit down at the next list.
    """
    await request.store.conversation.drop_keypad(stored.id)
    if stored.sheet.is_blank and not stored.table_number:
        await request.store.evenings.delete(await request.store.evenings.of(stored))
        await request.store.forget_unused_players(set(stored.sheet.players) - set(staying))
    else:
        await stored.close()


async def close_series(request: Request, evening: StoredEvening) -> None:
    for stored in evening.tables:
        await close(request, stored)
        await request.store.private_tables.close_all_of(stored.id)


async def close_evening(request: Request, evening: StoredEvening, staying: Sequence[PlayerId] = ()) -> None:
    """Ends an evening at several tables, and deletes each series in which nothing was played."""
    whole = await evening.whole()
    if whole.is_blank:
        await request.store.evenings.delete(evening)
        await request.store.forget_unused_players(set(whole.players) - set(staying))
        return
    played_series = whole.ended().series
    await close_series(request, evening)
    await request.store.evenings.end(evening)
    for stored in await evening.lists():
        if stored.series not in played_series:
            await request.store.lists.delete(stored)
        elif stored.series == played_series[-1]:
            await stored.close()  # even if it was closed, since the prizes follow a changed table


def check_may_be_replaced(evening: StoredEvening | None) -> None:
    """Refuses to open an evening over one with a final ranking or prizes, which must be ended on purpose."""
    if evening is None or not evening.at_several_tables:
        return
    if evening.has_fixed_rules or evening.rules.entry_fee:
        words = words_for(evening.rules)
        raise Refusal(
            f"{words.at_start} läuft noch. Die nächste Serie beginnt mit `/serie`, Schluss ist mit {words.how_to_end}."
        )


async def replace_open_evening(request: Request, staying: Sequence[PlayerId]) -> str:
    """Closes the evening that is being played, after asking if it has games, and says so."""
    evening = await request.store.evenings.current()
    if evening is None:
        return ""
    if not evening.at_several_tables:
        return await _replace_list(request, evening.tables[0], staying)
    evening_title = f"Der Abend vom {day_words(evening.billing.day)}"
    has_games = not (await evening.whole()).is_blank
    if has_games:
        question = f"{evening_title} ist noch offen ({len(evening.tables)} Tische). Soll ich ihn abschließen?"
        request.confirm(f"close evening {evening.id}", question, "Abschließen und neu beginnen")
    await close_evening(request, evening, staying)
    return f"{evening_title} ist abgeschlossen." if has_games else ""


async def _replace_list(request: Request, old: StoredList, staying: Sequence[PlayerId]) -> str:
    if not old.sheet.is_blank and not old.sheet.series_complete:
        question = f"Die {title(old)} ist noch offen ({games(len(old.sheet.lines))}). Soll ich sie abschließen?"
        request.confirm(f"close {old.id}", question, "Abschließen und neu beginnen")
    await close(request, old, staying)
    return "" if old.sheet.is_blank else f"Die {title(old)} ist abgeschlossen."
