"""/spieler Kalle ist Karl merges two players who turn out to be one person."""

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

# Scoring years of lists must not hold up other chats. A pause of 0 seconds would starve the database's thread.
_PAUSE_FOR_OTHER_CHATS = 0.001  # seconds


async def merge(request: Request, player: PlayerId, into: PlayerId) -> InSteps:
    if player == into:
        raise Refusal(lines("Das ist schon derselbe Spieler.", USAGE))
    demand_right_over(request, player, into)
    job = Merge(player, into)
    lists = await job.lists(request.store)
    both = named([player, into], request.names)
    for stored in lists:
        await asyncio.sleep(_PAUSE_FOR_OTHER_CHATS)
        if await _played_at_the_same_time(request, stored, {player, into}):
            raise Refusal(f"{both} haben zur selben Zeit gespielt, das sind also zwei Leute. Nimm einen anderen Namen.")
    question = (
        f"Sind {both} dieselbe Person? Dann gehört alles {request.name(into)}, und das lässt sich nicht mehr trennen."
    )
    request.confirm("merge", question, "Zusammenlegen", final=True)
    done = f"{escape(request.actor_name)} hat {both} zusammengelegt. Alles steht jetzt bei {request.name(into)}."
    changing = [stored for stored in lists if not stored.closed or has_entry_fee(stored)]
    return InSteps(job, Reply(done), changing)


async def _played_at_the_same_time(request: Request, stored: StoredList, pair: set[PlayerId]) -> bool:
    """Whether both sit at tables of this list's series, or sat together in one of its deals."""
    tables = [stored]
    if stored.evening_id:
        tables = await request.store.lists.of_evening(stored.evening_id, stored.series)
    seated: set[PlayerId] = set()
    for table in tables:
        seated.update(table.sheet.table.seats)
    return pair <= seated or any(pair <= set(line.deal.seats) for line in stored.sheet.lines)
