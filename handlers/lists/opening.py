"""Opening a list, or opening it again."""

from datetime import date

from handlers.core import Request
from handlers.lists.opening_terms import opening_terms
from handlers.lists.waiting_games import remind_again
from skat.evening import Billing
from skat.sheet.entries import PlayerId, RuleChange
from storage.lists import Place
from storage.stored_list import StoredList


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


async def open_again(request: Request, stored: StoredList) -> None:
    await request.store.lists.reopen(stored, request.incoming.at)
    await remind_again(request)
