"""/ich and /spieler: accounts, names, merging and retiring."""

from dataclasses import replace
from html import escape
from itertools import filterfalse

from handlers.core import Refusal, Reply, Request
from handlers.lists.finding import NO_LIST, own_open_list, table_of, tables
from handlers.lists.offices import check_director
from handlers.players import nicknames
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.players.offices import check_office
from handlers.wording.sheets import named
from handlers.wording.text import lines, paragraphs, quoted
from skat.notation.names import clean_name
from skat.notation.patterns import either, in_order, many, maybe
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

_RETIRES = in_order(either("hoert auf", "ist raus", "raus", "in rente", "ruhestand"), SENTENCE_ENDS)
_RETURNS = in_order(either("spielt wieder", "ist zurueck", "zurueck"), SENTENCE_ENDS)
_NOW = many("jetzt|nun|noch", most=2)
_IS_CALLED = either("heisst|wird", "nennen wir")
_IS_ALSO_CALLED = in_order(_IS_CALLED, _NOW, "auch", _NOW)
_IS_NO_LONGER_CALLED = in_order(_IS_CALLED, _NOW, "nicht", maybe("mehr"))
_IS_RENAMED = in_order("heisst", maybe("jetzt"))
_IS_THE_SAME = "ist|="
_VERB = either(_RETIRES, _RETURNS, _IS_ALSO_CALLED, _IS_NO_LONGER_CALLED, _IS_RENAMED, _IS_THE_SAME)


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
    cursor = request.cursor(seated=seats)
    cursor.take("bin|heisse")
    if cursor.done():
        player = request.ask_player("me", "Wer bist du?", choices)
    else:
        player = request.find_player(text_before(cursor, SENTENCE_ENDS), seats)
    if players[player].user_id not in (None, sender.id):
        await check_office(request, player)
        question = f"{request.name(player)} gehört schon zu einem anderen Konto. Bist du das wirklich?"
        request.confirm("relink", question, "Ja, das bin ich")
    players.link(player, sender.id, sender.username)
    return Reply(f"Gut, du bist {request.name(player)}. Deinen Namen kannst du jetzt weglassen: `/s Kreuz mit 2`")


async def manage_players(request: Request) -> Reply:
    if not request.args:
        return _list_players(request)
    cursor = request.cursor()
    subject = text_before(cursor, _VERB)
    if not subject or cursor.done():
        raise _not_understood(request)
    player = request.find_player(subject)
    if cursor.take(_RETIRES):
        return await _retire(request, player)
    if cursor.take(_RETURNS):
        return _bring_back(request, player)
    if cursor.take(_IS_ALSO_CALLED):
        return await nicknames.teach(request, player, cursor)
    if cursor.take(_IS_NO_LONGER_CALLED):
        return await nicknames.forget(request, player, cursor)
    is_renamed = cursor.take(_IS_RENAMED)
    if not (is_renamed or cursor.take(_IS_THE_SAME)) or cursor.done():
        raise _not_understood(request)
    if is_renamed:
        return await _rename(request, player, clean_name(cursor.rest()))
    return await _merge(request, player, request.find_player(text_before(cursor, SENTENCE_ENDS)))


def _not_understood(request: Request) -> Refusal:
    return Refusal(lines(f"{quoted(request.args)} verstehe ich nicht.", _USAGE))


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


def _bring_back(request: Request, player: PlayerId) -> Reply:
    request.store.players.put(replace(request.store.players[player], retired=False))
    return Reply(f"{request.name(player)} ist wieder dabei.")


async def _rename(request: Request, player: PlayerId, name: str) -> Reply:
    namesake = request.store.players.named(name)
    old = request.name(player)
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
