"""/ich and /spieler: accounts, names, merging and retiring."""

import re
from dataclasses import replace
from html import escape
from itertools import filterfalse

from handlers.core import Refusal, Reply, Request
from handlers.lists.finding import NO_LIST, own_open_list, table_of, tables
from handlers.lists.offices import check_director
from handlers.players import nicknames
from handlers.players.offices import check_office
from handlers.wording.sheets import named
from handlers.wording.text import lines, paragraphs, quoted
from skat.notation.names import clean_name
from skat.sheet.entries import PlayerId
from storage.players import Player
from storage.stored_list import StoredList

_USAGE = lines(
    "Umbenennen: `/spieler Kalle heißt Karl`",
    "Spitzname: `/spieler Karl heißt auch Kalle`",
    "Zusammenlegen: `/spieler Kalle ist Karl`",
    "Ruhestand: `/spieler Kalle hört auf`",
)
_MOST_CHOICES = 40


async def link_account(request: Request) -> Reply:
    sender, players = request.actor, request.store.players
    if sender.anonymous:
        raise Refusal(
            "Du schreibst anonym, so erkenne ich dich nicht. Nenn beim Eintragen deinen Namen: `/s Anna Null`"
        )
    if not players:
        raise Refusal(NO_LIST)
    stored = await own_open_list(request)
    seats = stored.sheet.table.seats if stored else ()
    choices = seats or [player.id for player in players if not player.user_id][-_MOST_CHOICES:]
    player = (
        request.find_player(request.args, seats) if request.args else request.ask_player("me", "Wer bist du?", choices)
    )
    if players[player].user_id not in (None, sender.id):
        await check_office(request, player)
        question = f"{request.name(player)} gehört schon zu einem anderen Konto. Bist du das wirklich?"
        request.confirm("relink", question, "Ja, das bin ich")
    players.link(player, sender.id, sender.username)
    return Reply(f"Gut, du bist {request.name(player)}. Deinen Namen kannst du jetzt weglassen: `/s Kreuz mit 2`")


async def manage_players(request: Request) -> Reply:
    text = " ".join(request.args.split())
    if not text:
        return _list_players(request)
    if found := re.fullmatch(r"(.+) (?:hört auf|hoert auf|ist raus|raus|in rente|ruhestand)", text, re.IGNORECASE):
        return await _retire(request, request.find_player(found[1]))
    if found := re.fullmatch(r"(.+) (?:spielt wieder|ist zurück|zurück)", text, re.IGNORECASE):
        player = request.store.players.put(replace(request.store.players[request.find_player(found[1])], retired=False))
        return Reply(f"{request.name(player.id)} ist wieder dabei.")
    if found := re.fullmatch(r"(.+?) (?:heißt|heisst|wird) nicht mehr (.+?)(?: genannt)?", text, re.IGNORECASE):
        return await nicknames.forget(request, request.find_player(found[1]), found[2])
    if found := re.fullmatch(r"(.+?) (?:heißt|heisst|wird) auch (.+?)(?: genannt)?", text, re.IGNORECASE):
        return await nicknames.teach(request, request.find_player(found[1]), found[2])
    if found := re.fullmatch(r"(.+?) (?:heißt|heisst)(?: jetzt)? (.+)", text, re.IGNORECASE):
        return await _rename(request, request.find_player(found[1]), clean_name(found[2]))
    if found := re.fullmatch(r"(.+?) (?:ist|=) (.+)", text, re.IGNORECASE):
        return await _merge(request, request.find_player(found[1]), request.find_player(found[2]))
    raise Refusal(lines(f"{quoted(text)} verstehe ich nicht.", _USAGE))


def _list_players(request: Request) -> Reply:
    players = sorted(request.store.players, key=lambda player: (player.retired, player.name.casefold()))
    rows = [_row(player) for player in players]
    return Reply(paragraphs(lines("<b>Spieler</b> (✓ mit Konto, siehe `/ich`)", *rows), _USAGE) if players else NO_LIST)


def _row(player: Player) -> str:
    row = escape(player.name)
    if player.user_id:
        row += " ✓"
    if player.nicknames:
        row += f", auch {escape(', '.join(player.nicknames))}"
    if player.retired:
        row += " (im Ruhestand)"
    return row


async def _retire(request: Request, player: PlayerId) -> Reply:
    stored, name = await request.store.lists.open(), request.name(player)
    if table_of(player, await tables(request) or ([stored] if stored else [])):
        raise Refusal(f"{name} sitzt noch am Tisch. Erst `/weg {name}` oder `/ende`.")
    request.store.players.put(replace(request.store.players[player], retired=True))
    return Reply(
        f"{name} ist im Ruhestand. Die Punkte bleiben stehen; zurück geht es mit `/spieler {name} spielt wieder`"
    )


async def _rename(request: Request, player: PlayerId, name: str) -> Reply:
    namesake, old = request.store.players.named(name), request.name(player)
    if namesake and namesake.id != player:
        return await _merge(request, player, namesake.id)
    await check_office(request, player)
    request.store.players.put(replace(nicknames.without(request.store.players[player], name), name=name))
    return Reply(f"{old} heißt jetzt {escape(name)}, auch in allen alten Listen.")


async def _merge(request: Request, player: PlayerId, into: PlayerId) -> Reply:
    store, both = request.store, named([player, into], request.names)
    if player == into:
        raise Refusal(lines("Das ist schon derselbe Spieler.", _USAGE))
    await check_office(request, player, into)
    blank = [stored for stored in await store.lists.without_results() if player in stored.sheet.players]
    lists = [*await store.lists.with_results_for(player), *blank]
    if any(stored.tournament_id for stored in lists):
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
    return bool(stored.tournament_id and stored.sheet.rules.entry_fee)


async def _met(request: Request, stored: StoredList, pair: set[PlayerId]) -> bool:
    """At this list's table, or anywhere in its series."""
    lists = (
        await request.store.lists.of_tournament(stored.tournament_id, stored.series)
        if stored.tournament_id
        else [stored]
    )
    seated = {player for each in lists for player in each.sheet.table.seats}
    return pair <= seated or any(pair <= set(line.deal.seats) for line in stored.sheet.lines)
