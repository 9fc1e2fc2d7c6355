"""/spieler Kalle ist Karl: two players turn out to be one person."""

from dataclasses import replace
from html import escape
from itertools import filterfalse

from handlers.core import Refusal, Reply, Request
from handlers.lists.offices import check_director
from handlers.players.offices import check_office
from handlers.players.usage import USAGE
from handlers.wording.sheets import named
from handlers.wording.text import lines
from skat.sheet.entries import PlayerId
from storage.stored_list import StoredList


async def merge(request: Request, player: PlayerId, into: PlayerId) -> Reply:
    store, both = request.store, named([player, into], request.names)
    if player == into:
        raise Refusal(lines("Das ist schon derselbe Spieler.", USAGE))
    await check_office(request, player, into)
    blank = [stored for stored in await store.lists.without_results() if player in stored.sheet.players]
    lists = [*await store.lists.with_results_for(player), *blank]
    if any(stored.table_number for stored in lists):
        await check_director(request)
    for stored in lists:
        await store.work.let_others_in()
        if await _met(request, stored, {player, into}):
            raise Refusal(f"{both} haben zur selben Zeit gespielt, das sind also zwei Leute. Nimm einen anderen Namen.")
    question = (
        f"Sind {both} dieselbe Person? Dann gehört alles {request.name(into)}, und das lässt sich nicht mehr trennen."
    )
    request.confirm("merge", question, "Zusammenlegen", final=True)
    # List by list, so that other chats go on. After a crash, the command runs again and finishes it.
    for stored in filterfalse(_has_entry_fee, lists):
        await stored.exchange_players({player: into})
        await stored.save()
        await store.work.let_others_in()
    # These are saved at the end, together with the fees and prizes that follow from them.
    for stored in filter(_has_entry_fee, lists):
        await stored.exchange_players({player: into})
    await store.cash.merge_players(player, into, request.stamp)
    if store.settings.treasurer == player:
        await store.change_settings(replace(store.settings, treasurer=into))
    if store.settings.director == player:
        await store.change_settings(replace(store.settings, director=into))
    old = store.players[player]
    store.players.remove(player)
    store.players.put(replace(store.players[into], nicknames=store.players[into].nicknames + old.nicknames))
    if old.user_id and not store.players[into].user_id:
        store.players.link(into, old.user_id, old.username)
    return Reply(f"{escape(request.actor_name)} hat {both} zusammengelegt. Alles steht jetzt bei {request.name(into)}.")


def _has_entry_fee(stored: StoredList) -> bool:
    return bool(stored.table_number and stored.sheet.rules.entry_fee)


async def _met(request: Request, stored: StoredList, pair: set[PlayerId]) -> bool:
    """At this list's table, or anywhere in its series."""
    lists = await request.store.lists.of_evening(stored.evening_id, stored.series) if stored.evening_id else [stored]
    seated = {player for each in lists for player in each.sheet.table.seats}
    return pair <= seated or any(pair <= set(line.deal.seats) for line in stored.sheet.lines)
