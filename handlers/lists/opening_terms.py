"""The terms on which an evening opens: the chat's rules with today's exceptions. Every opening asks here."""

from dataclasses import dataclass

from handlers.core import Request
from handlers.lists import todays_rules
from skat.rules import HouseRules
from storage.stored_list import StoredList


@dataclass(frozen=True)
class Terms:
    rules: HouseRules
    counts_for_season: bool = True


async def opening_terms(request: Request) -> Terms:
    """Returns the terms of a new evening, and keeps today's exceptions for it. `/turnier` tightens the rules later.

    Call it once for each evening, in the transaction that opens it.
    """
    exceptions = await todays_rules.of_next_list(request)
    await todays_rules.keep_for_open_evening(request, exceptions)
    counts_for_season = exceptions.counts_for_season is not False  # None means that nobody has said
    return Terms(exceptions.over(request.rules), counts_for_season)


async def rules_to_go_on_with(request: Request, idle: StoredList) -> HouseRules:
    """Returns the rules for a list that lay idle: what the chat has set meanwhile, with the list's own exceptions."""
    exceptions = await todays_rules.of_open_evening(request)
    announced = await todays_rules.announced(request)
    if announced:
        exceptions |= announced
        await todays_rules.keep_for_open_evening(request, exceptions)
    if announced.counts_for_season is not None:
        evening = await request.store.evenings.of(idle)
        await request.store.evenings.set_counts_for_season(evening, announced.counts_for_season)
    return exceptions.over(request.rules)
