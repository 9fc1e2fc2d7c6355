"""Signing up for a tournament: oneself with a button, others by name, and the members by ticking them off."""

from html import escape

from msgspec import Struct

from handlers.club.tick_list import members_of_last_evening, tick_rows
from handlers.core import Refusal, Reply, Request, Show, Toast, button
from handlers.core.actions import SignUp, Tick, TickLastTime, TurnTickPage
from handlers.lists.enrolling import Entrant, admit, identify, numbered_names
from handlers.lists.finding import evening_at_tables
from handlers.lists.name_lists import typed_names
from handlers.wording.text import lines, listed, quoted
from skat.notation.people.full_names import NameParts
from skat.notation.people.guests import TypedName
from skat.notation.people.name_splitting import split_names
from skat.notation.people.names import Roster
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId
from skat.sheet.tournament_tables import LARGEST_FIELD, check_field_size

_KEY = "sign-ups"


class _SignUps(Struct, forbid_unknown_fields=True):
    entrants: list[Entrant]


async def _entrants(request: Request) -> list[Entrant]:
    note = await request.store.conversation.note(_KEY, _SignUps)
    return note.entrants if note else []


async def show(request: Request, page: int = 0) -> Reply:
    """Shows who has signed up, with that page of the members to tick off."""
    entrants = await _entrants(request)
    names = [escape(TypedName(entrant.name, entrant.is_guest).text) for entrant in entrants]
    who_comes = f"Dabei ({len(names)}): {listed(names)}" if names else "Noch hat sich niemand gemeldet."
    member_rows = await tick_rows(request, {folded(entrant.name) for entrant in entrants}, page)
    if member_rows:
        hint = "Hak ab, wer da ist. Neue und Gäste: `/turnier dazu Kurt (Gast)`"
    else:
        hint = "Ohne Telegram: `/turnier dazu Kurt`"
    text = lines("<b>Wer spielt beim Turnier mit?</b>", who_comes, hint)

    join = button("Ich bin dabei", SignUp(coming=True, page=page))
    leave = button("Doch nicht", SignUp(coming=False, page=page))
    draw = button("Auslosen", Show("turnier", "auslosen"))
    return Reply(text, [[join, leave], *member_rows, [draw]], lasting=True)


async def _save_and_show(request: Request, entrants: list[Entrant], page: int = 0) -> Reply:
    if len(entrants) > LARGEST_FIELD:  # Too few are no error until the draw.
        check_field_size(len(entrants))
    await request.store.conversation.put_note(_KEY, _SignUps(entrants))
    return await show(request, page)


async def _check_not_drawn_yet(request: Request) -> None:
    if await evening_at_tables(request):
        raise Refusal("Die Tische sind schon ausgelost. Nachrücken geht mit `/dazu`.")


async def _entrants_for_tap(request: Request) -> list[Entrant]:
    await _check_not_drawn_yet(request)
    return await _entrants(request)


def _with_added(entrants: list[Entrant], more: list[Entrant]) -> list[Entrant]:
    """Whoever has signed up already keeps his place and his account."""
    by_name = {folded(entrant.name): entrant for entrant in entrants}
    for entrant in more:
        signed_up = by_name.setdefault(folded(entrant.name), entrant)
        if entrant.is_guest:
            signed_up.is_guest = True
    return list(by_name.values())


def _without(entrants: list[Entrant], name: str) -> list[Entrant]:
    return [entrant for entrant in entrants if folded(entrant.name) != folded(name)]


async def tap(request: Request, action: SignUp) -> Toast:
    """Signs the actor up or off. This replaces an entry that somebody else has made under his name."""
    actor = request.actor
    entrants = [entrant for entrant in await _entrants_for_tap(request) if entrant.user_id != actor.id]
    name = _own_name(request, entrants)
    others = _without(entrants, name)
    if not action.coming:
        return Toast("Du bist abgemeldet.", await _save_and_show(request, others, action.page))
    was_entered_as_guest = any(entrant.is_guest for entrant in entrants if entrant not in others)
    entrants = [*others, Entrant(name, actor.id, actor.username, is_guest=was_entered_as_guest)]
    other_name = "" if name == actor.name else f" ({name})"
    news = f"Du bist dabei, als Nummer {len(entrants)}{other_name}."
    return Toast(news, await _save_and_show(request, entrants, action.page))


def _own_name(request: Request, entrants: list[Entrant]) -> str:
    """Returns the name under which the actor signs up.

    That is his player's name, or that of the only player without an account whom his name fits, or else a free one.
    """
    players = request.store.players
    if own := request.own_player:
        return players[own].name
    taken = {folded(somebody.name) for somebody in (*entrants, *players) if somebody.user_id}
    free = {player.id: player.name for player in players if folded(player.name) not in taken and not player.retired}
    fitting = NameParts(free).fitting(request.actor.name)
    if len(fitting) == 1:
        return free[fitting[0]]
    return next(name for name in numbered_names(request.actor.name) if folded(name) not in taken)


async def tick(request: Request, action: Tick) -> Toast:
    entrants = await _entrants_for_tap(request)
    name = request.store.players.names.get(action.player)
    if name is None:
        return Toast("Diesen Namen gibt es nicht mehr.", await show(request, action.page))
    if action.coming:
        entrants = _with_added(entrants, [Entrant(name)])
        news = f"{name} ist dabei. Zusammen: {len(entrants)}"
    else:
        entrants = _without(entrants, name)
        news = f"{name} ist abgemeldet. Zusammen: {len(entrants)}"
    return Toast(news, await _save_and_show(request, entrants, action.page))


async def tick_last_time(request: Request, action: TickLastTime) -> Toast:
    regulars = [Entrant(player.name) for player in await members_of_last_evening(request)]
    entrants = _with_added(await _entrants_for_tap(request), regulars)
    news = f"Alle vom letzten Mal sind dabei. Zusammen: {len(entrants)}"
    return Toast(news, await _save_and_show(request, entrants, action.page))


async def turn_page(request: Request, action: TurnTickPage) -> Toast:
    await _check_not_drawn_yet(request)
    return Toast(f"Seite {action.page + 1}", await show(request, action.page))


async def by_name(request: Request, text: str, coming: bool) -> Reply:
    """Signs up or off those who are named after `/turnier dazu` or `/turnier weg`."""
    entrants = await _entrants(request)
    if coming:
        entrants = _with_added(entrants, identify(request, typed_names(request, text)))
    else:
        entrants = _after_leaving(request, entrants, text)
    return await _save_and_show(request, entrants)


def _after_leaving(request: Request, entrants: list[Entrant], text: str) -> list[Entrant]:
    roster = _roster_of(request, entrants)
    for name in split_names(text, roster):
        if folded(name) in roster.by_whole_name:
            candidates = [roster.by_whole_name[folded(name)]]
        else:
            candidates = NameParts(roster.names).fitting(name)
        if not candidates:
            raise Refusal(f"{quoted(name)} ist nicht angemeldet. Wer dabei ist, zeigt `/turnier`.")
        leaving = roster.pick(candidates, name, request.answers)
        entrants = _without(entrants, roster.names[leaving])
    return entrants


def _roster_of(request: Request, entrants: list[Entrant]) -> Roster:
    """Entrants need not be players yet, so their places in the sign-up stand in for players' ids."""
    names = {place: entrant.name for place, entrant in enumerate(entrants, 1)}
    places = {folded(name): place for place, name in names.items()}
    aliases = {}
    for alias, player in request.roster().aliases.items():
        if place := places.get(folded(request.names[player])):
            aliases[alias] = place
    return Roster(names, aliases=aliases)


async def finish(request: Request) -> tuple[PlayerId, ...]:
    """Ends the sign-up, and makes players of its entrants."""
    entrants = await _entrants(request)
    check_field_size(len(entrants))
    await request.store.conversation.drop_note(_KEY)
    return admit(request, entrants)
