"""The terms on which an evening opens. Every opening asks here, so this is where they can differ from the chat's."""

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
    """Asked once for each evening that opens, in the transaction that opens it. `/turnier` tightens the rules after."""
    today = await todays_rules.of_next_list(request)
    await todays_rules.keep_for_open_evening(request, today)
    return Terms(today.over(request.rules), today.counts_for_season is not False)


async def rules_to_go_on_with(request: Request, idle: StoredList) -> HouseRules:
    """A list that lay idle keeps its own exceptions, and takes what the chat has set meanwhile."""
    today = await todays_rules.of_open_evening(request)
    if announced := await todays_rules.announced(request):
        today |= announced
        await todays_rules.keep_for_open_evening(request, today)
    if announced.counts_for_season is not None:
        evenings = request.store.evenings
        await evenings.set_counts_for_season(await evenings.of(idle), announced.counts_for_season)
    return today.over(request.rules)
