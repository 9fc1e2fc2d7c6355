"""Signing up for a tournament with a button."""

from html import escape

from msgspec import Struct

from handlers.core import Refusal, Reply, Request, Show, Toast, button
from handlers.core.actions import SignUp
from handlers.lists.enrolling import enrol, typed_names
from handlers.lists.finding import evening_at_tables
from handlers.wording.text import lines, listed
from skat.notation.names import LONGEST_NAME, clean_name
from skat.notation.text import folded
from skat.sheet.entries import PlayerId
from skat.sheet.tournament import LARGEST_FIELD, check_field_size

_KEY = "sign-ups"


class _Entrant(Struct, forbid_unknown_fields=True):
    name: str
    user_id: int | None = None
    username: str | None = None


class _SignUps(Struct, forbid_unknown_fields=True):
    entrants: list[_Entrant]


async def _entrants(request: Request) -> list[_Entrant]:
    found = await request.store.conversation.note(_KEY, _SignUps)
    return found.entrants if found else []


async def show(request: Request) -> Reply:
    names = [escape(entrant.name) for entrant in await _entrants(request)]
    return Reply(
        lines(
            "<b>Wer spielt beim Turnier mit?</b>",
            f"Dabei ({len(names)}): {listed(names)}" if names else "Noch hat sich niemand gemeldet.",
            "Ohne Telegram: `/turnier dazu Kurt`",
        ),
        [
            [button("Ich bin dabei", SignUp(True)), button("Doch nicht", SignUp(False))],
            [button("Auslosen", Show("turnier", "auslosen"))],
        ],
        lasting=True,
    )


async def _store(request: Request, entrants: list[_Entrant]) -> Reply:
    if len(entrants) > LARGEST_FIELD:
        check_field_size(len(entrants))
    await request.store.conversation.put_note(_KEY, _SignUps(entrants))
    return await show(request)


async def tap(request: Request, action: SignUp) -> Toast:
    if await evening_at_tables(request):
        raise Refusal("Die Tische sind schon ausgelost. Nachrücken geht mit `/dazu`.")
    sender, players = request.actor, request.store.players
    entrants = [entrant for entrant in await _entrants(request) if entrant.user_id != sender.id]
    if action.coming:
        own = request.own_player
        taken = {folded(each.name) for each in entrants if each.user_id} | {
            folded(p.name) for p in players if p.user_id
        }
        first = clean_name(sender.name[: LONGEST_NAME - 4])
        numbered = (f"{first} {n}".removesuffix(" 1") for n in range(1, len(taken) + 2))
        name = request.names[own] if own else next(name for name in numbered if folded(name) not in taken)
        entrants = [each for each in entrants if folded(each.name) != folded(name)]
        entrants.append(_Entrant(name, sender.id, sender.username))
    news = f"Du bist dabei, als Nummer {len(entrants)}." if action.coming else "Du bist abgemeldet."
    return Toast(news, await _store(request, entrants))


async def by_name(request: Request, text: str, coming: bool) -> Reply:
    names = {folded(name): name for name in map(clean_name, typed_names(request, text))}
    entrants = await _entrants(request)
    if not coming:
        return await _store(request, [each for each in entrants if folded(each.name) not in names])
    signed = {folded(each.name) for each in entrants}
    return await _store(request, entrants + [_Entrant(name) for key, name in names.items() if key not in signed])


async def take(request: Request) -> tuple[PlayerId, ...]:
    """Ends the sign-up, and makes players of its entrants."""
    entrants = await _entrants(request)
    check_field_size(len(entrants))
    players = enrol(request, [entrant.name for entrant in entrants])
    for player, entrant in zip(players, entrants, strict=True):
        if entrant.user_id:
            request.store.players.link(player, entrant.user_id, entrant.username)
    await request.store.conversation.drop_note(_KEY)
    return players
