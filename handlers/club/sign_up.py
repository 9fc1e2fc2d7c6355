"""Signing up for a tournament: oneself with a button, others by name, and the members by ticking them off."""

from html import escape
from itertools import count

from msgspec import Struct

from handlers.club.tick_list import last_time, tick_rows
from handlers.core import Refusal, Reply, Request, Show, Toast, button
from handlers.core.actions import SignUp, Tick, TickLastTime, TurnTickPage
from handlers.lists.enrolling import Entrant, admit, identify, new_name
from handlers.lists.finding import evening_at_tables
from handlers.lists.name_lists import typed_names
from handlers.wording.text import lines, listed, quoted
from skat.notation.people.full_names import NameParts
from skat.notation.people.guests import TypedName
from skat.notation.people.names import LONGEST_NAME, Roster, split_names
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId
from skat.sheet.tournament_tables import LARGEST_FIELD, check_field_size

_KEY = "sign-ups"
_ROOM_FOR_A_NUMBER = 4


class _SignUps(Struct, forbid_unknown_fields=True):
    entrants: list[Entrant]


async def _entrants(request: Request) -> list[Entrant]:
    found = await request.store.conversation.note(_KEY, _SignUps)
    return found.entrants if found else []


async def show(request: Request, page: int = 0) -> Reply:
    entrants = await _entrants(request)
    names = [escape(TypedName(entrant.name, entrant.is_guest).text) for entrant in entrants]
    members = await tick_rows(request, {folded(entrant.name) for entrant in entrants}, page)
    text = lines(
        "<b>Wer spielt beim Turnier mit?</b>",
        f"Dabei ({len(names)}): {listed(names)}" if names else "Noch hat sich niemand gemeldet.",
        "Hak ab, wer da ist. Neue und Gäste: `/turnier dazu Kurt (Gast)`"
        if members
        else "Ohne Telegram: `/turnier dazu Kurt`",
    )
    oneself = [button("Ich bin dabei", SignUp(True, page)), button("Doch nicht", SignUp(False, page))]
    return Reply(text, [oneself, *members, [button("Auslosen", Show("turnier", "auslosen"))]], lasting=True)


async def _store(request: Request, entrants: list[Entrant], page: int = 0) -> Reply:
    if len(entrants) > LARGEST_FIELD:
        check_field_size(len(entrants))
    await request.store.conversation.put_note(_KEY, _SignUps(entrants))
    return await show(request, page)


async def _entrants_for_tap(request: Request) -> list[Entrant]:
    if await evening_at_tables(request):
        raise Refusal("Die Tische sind schon ausgelost. Nachrücken geht mit `/dazu`.")
    return await _entrants(request)


def _with(entrants: list[Entrant], more: list[Entrant]) -> list[Entrant]:
    """Whoever has signed up already keeps his place and his account."""
    by_name = {folded(entrant.name): entrant for entrant in entrants}
    for entrant in more:
        signed = by_name.setdefault(folded(entrant.name), entrant)
        signed.is_guest |= entrant.is_guest
    return list(by_name.values())


def _without(entrants: list[Entrant], name: str) -> list[Entrant]:
    return [entrant for entrant in entrants if folded(entrant.name) != folded(name)]


async def tap(request: Request, action: SignUp) -> Toast:
    sender = request.actor
    entrants = [entrant for entrant in await _entrants_for_tap(request) if entrant.user_id != sender.id]
    name = _own_name(request, entrants)
    others = _without(entrants, name)
    if not action.coming:
        return Toast("Du bist abgemeldet.", await _store(request, others, action.page))
    is_guest = any(entrant.is_guest for entrant in entrants if entrant not in others)
    entrants = [*others, Entrant(name, sender.id, sender.username, is_guest)]
    who = "" if name == sender.name else f" ({name})"
    return Toast(f"Du bist dabei, als Nummer {len(entrants)}{who}.", await _store(request, entrants, action.page))


def _own_name(request: Request, entrants: list[Entrant]) -> str:
    """The name of the tapper's player, or of the only one without an account whom he fits, or else a free one."""
    players = request.store.players
    if own := request.own_player:
        return players[own].name
    taken = {folded(somebody.name) for somebody in (*entrants, *players) if somebody.user_id}
    free = {player.id: player.name for player in players if folded(player.name) not in taken and not player.retired}
    fitting = NameParts(free).fitting(request.actor.name)
    if len(fitting) == 1:
        return free[fitting[0]]
    name = new_name(request.actor.name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER])
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if folded(candidate) not in taken)


async def tick(request: Request, action: Tick) -> Toast:
    entrants = await _entrants_for_tap(request)
    name = request.store.players.names.get(action.player)
    if name is None:
        return Toast("Diesen Namen gibt es nicht mehr.", await show(request, action.page))
    if action.coming:
        entrants = _with(entrants, [Entrant(name)])
        news = f"{name} ist dabei. Zusammen: {len(entrants)}"
    else:
        entrants = _without(entrants, name)
        news = f"{name} ist abgemeldet. Zusammen: {len(entrants)}"
    return Toast(news, await _store(request, entrants, action.page))


async def tick_last_time(request: Request, action: TickLastTime) -> Toast:
    regulars = [Entrant(player.name) for player in await last_time(request)]
    entrants = _with(await _entrants_for_tap(request), regulars)
    news = f"Alle vom letzten Mal sind dabei. Zusammen: {len(entrants)}"
    return Toast(news, await _store(request, entrants, action.page))


async def turn_page(request: Request, action: TurnTickPage) -> Toast:
    await _entrants_for_tap(request)
    return Toast(f"Seite {action.page + 1}", await show(request, action.page))


async def by_name(request: Request, text: str, coming: bool) -> Reply:
    entrants = await _entrants(request)
    if coming:
        return await _store(request, _with(entrants, identify(request, typed_names(request, text))))
    return await _store(request, _after_leaving(request, entrants, text))


def _after_leaving(request: Request, entrants: list[Entrant], text: str) -> list[Entrant]:
    """Names are looked up among those who have signed up, who need not be players yet."""
    places = {folded(entrant.name): place for place, entrant in enumerate(entrants, 1)}
    aliases = {
        alias: places[folded(request.names[player])]
        for alias, player in request.roster().aliases.items()
        if folded(request.names[player]) in places
    }
    signed = Roster({place: entrant.name for place, entrant in enumerate(entrants, 1)}, aliases=aliases)
    for name in split_names(text, signed):
        players = [signed.by_whole_name[folded(name)]] if folded(name) in signed.by_whole_name else []
        players = players or NameParts(signed.names).fitting(name)
        if not players:
            raise Refusal(f"{quoted(name)} ist nicht angemeldet. Wer dabei ist, zeigt `/turnier`.")
        entrants = _without(entrants, signed.names[signed.pick(players, name, request.answers)])
    return entrants


async def take(request: Request) -> tuple[PlayerId, ...]:
    """Ends the sign-up, and makes players of its entrants."""
    entrants = await _entrants(request)
    check_field_size(len(entrants))
    await request.store.conversation.drop_note(_KEY)
    return admit(request, entrants)
