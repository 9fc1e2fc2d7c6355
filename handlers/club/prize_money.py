"""Keeps an evening's entry fees and prizes in the cash book."""

from dataclasses import replace

from handlers.core import Request
from handlers.wording.text import dotted, euros, lines
from skat.cash.ledger import CashKind
from skat.sheet.entries import Deal
from skat.sheet.money import Balances
from skat.sheet.tournament_tables import check_prizes
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_MOST_PRIZES_NAMED = 20


async def update_cash_book(request: Request) -> str:
    """Brings the cash book in line with the changed tables, and says so if that moves a prize."""
    changed = [stored for stored in request.store.lists.changed_tables() if not _only_got_a_game(stored)]
    awards = []
    for evening in await request.store.evenings.of_each(changed):
        prizes = await _rebook(request, evening)
        awards += [f"{request.name(player)} {euros(cents)}" for player, cents in prizes.items()]
    if not awards:
        return ""
    return lines(f"Das ändert die Preise: {dotted(*awards[:_MOST_PRIZES_NAMED])}", "Den neuen Stand zeigt `/kasse`.")


def _only_got_a_game(stored: StoredList) -> bool:
    if stored.closed:
        return False
    entries = stored.entries
    return entries[:-1] == stored.as_loaded.entries and isinstance(entries[-1], Deal)


async def _rebook(request: Request, stored: StoredEvening) -> Balances:
    """Makes the cash book hold the evening's fees and prizes. Returns all prizes if one had to be struck."""
    cash = request.store.cash
    evening = await stored.whole()
    if evening.is_blank and not evening.is_over:
        check_prizes(len(evening.entrants), evening.rules)
    still_to_book = evening.cash_entries
    has_moved_a_prize = False
    for record in await cash.of_evening(stored.id):
        if record.entry in still_to_book:
            still_to_book.remove(record.entry)
        else:
            await cash.strike(record, request.stamp)
            if record.entry.kind is CashKind.PRIZE:
                has_moved_a_prize = True
    stamp = replace(request.stamp, origin=None)
    await cash.add_many([(entry, stamp) for entry in still_to_book], evening_id=stored.id)
    return evening.prizes if has_moved_a_prize else {}
