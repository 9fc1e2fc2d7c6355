"""/spieler Kalle ist Karl: two players turn out to be one person."""

import asyncio
from html import escape

from handlers.core import InSteps, Refusal, Reply, Request
from handlers.players.offices import demand_right_over
from handlers.players.usage import USAGE
from handlers.wording.list_words import named
from handlers.wording.text import lines
from skat.sheet.entries import PlayerId
from storage.jobs import Merge, has_entry_fee
from storage.stored_list import StoredList


async def merge(request: Request, player: PlayerId, into: PlayerId) -> InSteps:
    if player == into:
        raise Refusal(lines("Das ist schon derselbe Spieler.", USAGE))
    demand_right_over(request, player, into)
    job = Merge(player, into)
    lists = await job.lists(request.store)
    both = named([player, into], request.names)
    for stored in lists:
        await asyncio.sleep(0)  # Scoring years of lists must not hold up other chats.
        if await _met(request, stored, {player, into}):
            raise Refusal(f"{both} haben zur selben Zeit gespielt, das sind also zwei Leute. Nimm einen anderen Namen.")
    question = (
        f"Sind {both} dieselbe Person? Dann gehört alles {request.name(into)}, und das lässt sich nicht mehr trennen."
    )
    request.confirm("merge", question, "Zusammenlegen", final=True)
    done = f"{escape(request.actor_name)} hat {both} zusammengelegt. Alles steht jetzt bei {request.name(into)}."
    return InSteps(job, Reply(done), [stored for stored in lists if not stored.closed or has_entry_fee(stored)])


async def _met(request: Request, stored: StoredList, pair: set[PlayerId]) -> bool:
    """At this list's table, or anywhere in its series."""
    lists = await request.store.lists.of_evening(stored.evening_id, stored.series) if stored.evening_id else [stored]
    seated = {player for each in lists for player in each.sheet.table.seats}
    return pair <= seated or any(pair <= set(line.deal.seats) for line in stored.sheet.lines)
