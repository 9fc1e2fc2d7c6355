"""Opening, continuing and closing a list."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Request, questions
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER, current_list, is_idle, title
from handlers.lists.terms import opening_terms
from handlers.refusals import Question
from handlers.wording.evenings import words_for
from handlers.wording.sheets import lachs_line, named, whats_next
from handlers.wording.text import games
from skat.evening import Billing
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange
from skat.sheet.standings import bierlachs_losers
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.lists import Place
from storage.stored_list import StoredList

_NEW, _GO_ON = "Neue Liste", "Weiterschreiben"


async def begin(
    request: Request, seats: tuple[PlayerId, ...], day: date | None = None, name: str | None = None
) -> StoredList:
    """Opens an evening at one table."""
    terms = await opening_terms(request)
    billing = Billing(day or request.today, name, terms.counts_for_season)
    evening_id = await request.store.evenings.create_for_one_table(billing)
    stored = await request.store.lists.create(Place(billing.day, evening_id), request.incoming.at)
    await stored.append(RuleChange(terms.rules), request.stamp)
    await stored.append(request.store.players.seating(seats), request.stamp)
    return stored


async def games_waiting_for_a_list(request: Request) -> list[Invocation]:
    return [
        each
        for each in await questions.waiting_for(request.store, questions.WHO_PLAYS)
        if each.incoming.origin != request.incoming.origin and each.command != "abend"
        if request.incoming.at - each.incoming.at < IDLE_AFTER
    ]


async def close(request: Request, stored: StoredList, staying: Sequence[PlayerId] = ()) -> None:
    """A list without games leaves no trace, and neither do the names that were only on it."""
    await request.store.conversation.drop_keypad(stored.id)
    if stored.sheet.is_blank and not stored.table_number:
        await request.store.evenings.delete(await request.store.evenings.of(stored))
        await request.store.forget_unused_players(set(stored.sheet.players) - set(staying))
    else:
        await stored.close()


async def ask_who_plays(request: Request, promise: str = "") -> tuple[PlayerId, ...]:
    last = await request.store.lists.latest()
    seats = last.sheet.table.seats if last and not last.table_number else ()
    seats = tuple(player for player in seats if not request.store.players[player].retired)
    text = f"Wer spielt mit? Schick die Namen in Sitzreihenfolge, der Erste gibt: `/abend Anna Bernd Clara`{promise}"
    if not SMALLEST_TABLE <= len(seats) <= LARGEST_TABLE:
        raise Question(questions.WHO_PLAYS, text, [])
    request.confirm(questions.WHO_PLAYS, text, "Wie zuletzt: " + ", ".join(request.names[player] for player in seats))
    return seats


async def replace_open_list(request: Request, staying: Sequence[PlayerId]) -> str:
    """Closes the open list, after asking if it has games, and says so."""
    old = await current_list(request)
    if old is None:
        return ""
    if not old.sheet.is_blank and not old.sheet.series_complete:
        question = f"Die {title(old)} ist noch offen ({games(len(old.sheet.lines))}). Soll ich sie abschließen?"
        request.confirm(f"close {old.id}", question, "Abschließen und neu beginnen")
    await close(request, old, staying)
    return "" if old.sheet.is_blank else f"Die {title(old)} ist abgeschlossen."


async def list_to_write_on(
    request: Request, table: int | None = None, player: PlayerId | None = None, deals: bool = False
) -> StoredList:
    """The list that takes new entries. Asks first if there is none, or if it has ended or lain idle."""
    stored = await current_list(request, table, player)
    if stored is None and not deals:
        raise Refusal("Es ist keine Liste offen. So beginnt eine: `/abend Anna Bernd Clara`")
    if stored is None:
        return await begin(request, await ask_who_plays(request, "\nDein Spiel trage ich danach ein."))
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Fang eine neue an: `/abend`")
    if stored.table_number:
        _check_table_goes_on(request, stored, deals)
    elif _wants_new_list(request, stored, deals):
        await close(request, stored, stored.sheet.table.seats)
        return await begin(request, stored.sheet.table.seats)
    elif is_idle(request, stored) and stored.sheet.rules != request.rules:
        # Rules that changed while the list lay idle reach it only now that it goes on.
        await stored.append(RuleChange(request.rules), request.stamp)
    return stored


def _check_table_goes_on(request: Request, stored: StoredList, deals: bool) -> None:
    """One of several tables cannot begin a new list by itself."""
    if stored.closed or (deals and stored.sheet.series_complete):
        raise Refusal(f"{title(stored)} ist fertig. Ändern: `/korrektur`. Nächste Serie: `/serie`")
    if is_idle(request, stored):
        subject = words_for(stored.sheet.rules).subject
        request.confirm("idle", f"{title(stored)} ruht seit über 12 Stunden. Geht {subject} weiter?", _GO_ON)


def _wants_new_list(request: Request, stored: StoredList, deals: bool) -> bool:
    sheet, options = stored.sheet, {_NEW: True, _GO_ON: False}
    if deals and sheet.series_complete:
        reason, options = whats_next(sheet, request.names), {_NEW: True}
    elif is_idle(request, stored):
        reason = f"Die {title(stored)} ist noch offen, ruht aber seit über 12 Stunden."
    elif deals and bierlachs_losers(sheet) and not bierlachs_losers(replace(sheet, events=sheet.events[:-1])):
        reason = f"Der Bierlachs ist entschieden: {lachs_line(sheet, request.names)}"
    else:
        return False
    question = f"{reason} Soll ich für {named(sheet.table.seats, request.names)} eine neue Liste beginnen?"
    return request.ask(f"new list {stored.id}", question, options)
