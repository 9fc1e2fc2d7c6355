"""/storno strikes an entry of a list, or brings it back, and says who did."""

from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Restore
from handlers.core.command_calls import StrikeCashEntries
from handlers.evening.cash_or_game import meant_cash_entries
from handlers.evening.correction_effects import ListChange, dealer_row
from handlers.evening.meant_entry import (
    STRIKABLE,
    THE_LAST,
    UNDO,
    describe_entry,
    last_entry,
    numbered_game,
    take_meant_entry,
)
from handlers.evening.strike_doubts import confirm_strike_if_doubtful
from handlers.lists.finding import check_done, list_by_id
from handlers.lists.room import check_room_for_a_game
from handlers.wording.text import lines
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, any_of, many
from skat.sheet.entries import Deal, PaperResult, Penalty
from storage.stored_list import Record, StoredList

# People explain a /storno, as in "/storno war doppelt, sorry". These words change nothing.
_EXCUSE_WORDS = """
war ist das falsch verkehrt doppelt vertippt verklickt eingetragen gebucht ein fehler versehen leider sorry bitte
streichen loeschen weg raus , . !
"""
_EXCUSE = many(any_of(*_EXCUSE_WORDS.split()))


async def strike(request: Request) -> Outcome:
    """/storno strikes an entry, and "/storno zurück" brings it back."""
    if cash_records := await meant_cash_entries(request):
        return StrikeCashEntries(first=cash_records[0].id, last=cash_records[-1].id)

    cursor = request.cursor(names=False)
    meant = await take_meant_entry(request, cursor, game_follows=False)
    stored = meant.stored
    if cursor.take(UNDO, END):
        return await _restore(request, stored, meant.record or await _last_struck_record(stored))

    kinds = _take_kinds_to_strike(cursor)
    cursor.take(_EXCUSE)
    check_done(cursor, "`/storno`, `/storno 7` oder `/storno 18.12. 7`")
    if meant.record:
        return await _strike(request, stored, meant.record)
    record = last_entry(stored, kinds) if meant.number is None else numbered_game(stored, meant.number)
    await confirm_strike_if_doubtful(request, stored, record, meant.number)
    return await _strike(request, stored, record)


def _take_kinds_to_strike(cursor: Cursor) -> tuple[type, ...]:
    """Takes words like "das letzte Spiel" or "Strafe", which narrow down the kinds of entry that may be struck."""
    says_last = cursor.take(THE_LAST)
    if cursor.take("strafe"):
        return (Penalty,)
    if says_last and cursor.take("spiel"):
        return (Deal,)
    cursor.take("eintrag")
    return STRIKABLE


async def _strike(request: Request, stored: StoredList, record: Record) -> Reply:
    news = f"<b>{escape(request.actor_name)} streicht</b> {describe_entry(request, stored, record)}."
    change = ListChange(stored, record.position)
    await stored.strike(record, request.stamp)
    effects = change.effects(request)
    undo = button("Rückgängig", Restore(stored.id, record.id))
    return Reply(lines(news, effects.text), [*effects.offers, [undo, *dealer_row(stored)]])


async def _last_struck_record(stored: StoredList) -> Record | None:
    last_strike = await stored.last_strike()
    if last_strike is None:
        return None
    record, _ = last_strike
    return record


async def tap_restore(request: Request, tap: Restore) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    return await _restore(request, stored, stored.record(tap.entry_id))


async def _restore(request: Request, stored: StoredList, record: Record | None) -> Reply:
    if record is None or not record.struck or not isinstance(record.entry, STRIKABLE):
        raise Refusal("Es ist nichts gestrichen, was ich zurückholen könnte.")
    if isinstance(record.entry, Deal):
        check_room_for_a_game(stored)
    elif isinstance(record.entry, PaperResult):
        is_reported_anew = record.entry.player in stored.sheet.paper
        if is_reported_anew or stored.sheet.lines:
            raise Refusal("Dafür ist inzwischen etwas anderes eingetragen. Neu melden geht mit `/ergebnis`.")

    change = ListChange(stored, record.position)
    await stored.restore(record, request.stamp)
    news = f"<b>{escape(request.actor_name)} holt</b> {describe_entry(request, stored, record)} <b>zurück</b>."
    return change.reply(request, news)
