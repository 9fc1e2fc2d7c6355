"""/kassenwart and /spielleiter."""

from dataclasses import replace

from handlers.core import Refusal, Reply, Request
from handlers.lists.enrolling import enrol
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.wording.text import lines, quoted
from skat.notation.text import folded
from skat.sheet.entries import PlayerId


async def name_treasurer(request: Request) -> Reply:
    holder = await _appointed(request, request.store.settings.treasurer)
    if request.args:
        await request.store.change_settings(replace(request.store.settings, treasurer=holder))
    if holder is None:
        return Reply("Geld darf hier jeder buchen. Einen Kassenwart bestimmt ein Admin: `/kassenwart Clara`")
    return _told(request, holder, "führt die Kasse. Sonst buchen nur Admins Geld")


async def name_director(request: Request) -> Reply:
    holder = await _appointed(request, request.store.settings.director)
    if request.args:
        await request.store.change_settings(replace(request.store.settings, director=holder))
    if holder is None:
        return Reply("Im Turnier darf hier jeder alles. Einen Spielleiter bestimmt ein Admin: `/spielleiter Gerd`")
    return _told(request, holder, "leitet die Turniere: lost, beendet und ändert fremde oder fertige Listen")


async def check_office(request: Request, *players: PlayerId) -> None:
    """Nobody gets into an office by taking over its holder's name."""
    for player in {request.store.settings.treasurer, request.store.settings.director} & set(players):
        if player and not await request.may_act_for(player):
            raise Refusal(f"{request.name(player)} hat hier ein Amt. Daran ändert sonst nur ein Admin etwas.")


def _told(request: Request, holder: PlayerId, duty: str) -> Reply:
    name, is_linked = request.name(holder), request.store.players[holder].user_id
    return Reply(
        lines(
            f"<b>{name}</b> {duty}. Aufheben: `/{request.invocation.command} aus`",
            None
            if is_linked
            else f"Ich erkenne {name} am Vornamen bei Telegram; heißt der anders, hilft `/ich {name}`.",
        )
    )


async def _appointed(request: Request, holder: PlayerId | None) -> PlayerId | None:
    if not request.args:
        return holder
    if not await request.actor_is_admin():
        raise Refusal("Das bestimmen nur Admins dieser Gruppe. Bist du anonymer Admin, antworte anonym.")
    if request.cursor(names=False).take("aus|keiner|niemand|weg", SENTENCE_ENDS):
        return None
    name = text_before(request.cursor(), SENTENCE_ENDS)
    if folded(name) != "ich" and name not in request.incoming.mentions:
        if player := request.roster_with_retired().find(name, request.answers):
            return player
        request.confirm("new", f"{quoted(name)} hat hier noch nicht gespielt. Stimmt der Name?", "Ja")
    return enrol(request, [name])[0]
