"""Signing up for a tournament with a button."""

from dataclasses import dataclass
from html import escape

from handlers.core.messages import Button
from handlers.core.turn import Refusal, Turn
from handlers.evening.lists import enrol, typed_names
from handlers.wording.text import lines, listed
from skat.notation.names import LONGEST_NAME, clean_name
from skat.notation.text import folded
from skat.sheet.entries import PlayerId
from skat.sheet.tournament import LARGEST_FIELD, check_field_size

ACTION = "signup"
_KEY = "sign-ups"


@dataclass(frozen=True)
class _Entrant:
    name: str
    user_id: int | None = None
    username: str | None = None


@dataclass
class _SignUps:
    entrants: list[_Entrant]


async def _entrants(turn: Turn) -> list[_Entrant]:
    found = await turn.store.conversation.note(_KEY, _SignUps)
    return found.entrants if found else []


async def show(turn: Turn) -> None:
    names = [escape(entrant.name) for entrant in await _entrants(turn)]
    turn.say(
        lines(
            "<b>Wer spielt beim Turnier mit?</b>",
            f"Dabei ({len(names)}): {listed(names)}" if names else "Noch hat sich niemand gemeldet.",
            "Ohne Telegram: /turnier dazu Kurt",
        ),
        [
            [Button("Ich bin dabei", f"{ACTION} in"), Button("Doch nicht", f"{ACTION} out")],
            [Button("Auslosen", "~turnier auslosen")],
        ],
    )


async def _store(turn: Turn, entrants: list[_Entrant]) -> None:
    if len(entrants) > LARGEST_FIELD:
        check_field_size(len(entrants))
    await turn.store.conversation.put_note(_KEY, _SignUps(entrants))
    await show(turn)


async def tap(turn: Turn) -> None:
    if await turn.store.tournaments.running():
        raise Refusal("Die Tische sind schon ausgelost. Nachrücken geht mit /dazu.")
    sender, players = turn.actor, turn.store.players
    entrants = [entrant for entrant in await _entrants(turn) if entrant.user_id != sender.id]
    if turn.args == "in":
        own = turn.own_player()
        taken = {folded(each.name) for each in entrants if each.user_id} | {
            folded(p.name) for p in players if p.user_id
        }
        first = clean_name(sender.name[: LONGEST_NAME - 4])
        numbered = (f"{first} {n}".removesuffix(" 1") for n in range(1, len(taken) + 2))
        name = turn.names[own] if own else next(name for name in numbered if folded(name) not in taken)
        entrants = [each for each in entrants if folded(each.name) != folded(name)]
        entrants.append(_Entrant(name, sender.id, sender.username))
    turn.rewrite = turn.incoming.message_id
    await _store(turn, entrants)


async def by_name(turn: Turn, text: str, coming: bool) -> None:
    names = {folded(name): name for name in map(clean_name, typed_names(turn, text))}
    entrants = await _entrants(turn)
    if not coming:
        await _store(turn, [each for each in entrants if folded(each.name) not in names])
        return
    signed = {folded(each.name) for each in entrants}
    await _store(turn, entrants + [_Entrant(name) for key, name in names.items() if key not in signed])


async def take(turn: Turn) -> tuple[PlayerId, ...]:
    """Ends the sign-up, and makes players of its entrants."""
    entrants = await _entrants(turn)
    check_field_size(len(entrants))
    players = enrol(turn, [entrant.name for entrant in entrants])
    for player, entrant in zip(players, entrants, strict=True):
        if entrant.user_id:
            turn.store.players.link(player, entrant.user_id, entrant.username)
    await turn.store.conversation.drop_note(_KEY)
    return players
