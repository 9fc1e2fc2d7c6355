"""/kassenwart and /spielleiter."""

from dataclasses import replace

from handlers.core import Reply, Request
from handlers.core.rights import Right, offices_of
from handlers.lists.enrolling import enrol
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.wording.text import lines, quoted
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId


async def name_treasurer(request: Request) -> Reply:
    holder = await _appointed(request, request.store.settings.treasurer)
    if request.args:
        await request.store.change_settings(replace(request.store.settings, treasurer=holder))
    if holder is None:
        return Reply("Geld darf hier jeder buchen. Einen Kassenwart bestimmt ein Admin: `/kassenwart Clara`")
    return _told(request, holder, "führt die Kasse: bucht Geld, Strafen und Umlagen und bestimmt die Regeln fürs Geld")


async def name_director(request: Request) -> Reply:
    holder = await _appointed(request, request.store.settings.director)
    if request.args:
        await request.store.change_settings(replace(request.store.settings, director=holder))
    if holder is None:
        return Reply(
            "Losen, beenden und korrigieren darf hier jeder. Einen Spielleiter bestimmt ein Admin: `/spielleiter Gerd`"
        )
    return _told(
        request, holder, "leitet die Abende und die Saison: lost, beendet und ändert fremde oder fertige Listen"
    )


def demand_right_over(request: Request, *players: PlayerId) -> None:
    """Before their names change. Nobody gets into an office by taking over its holder's name."""
    others = [player for player in players if player != request.player_of(request.actor)]
    if others:
        request.demand(Right.CHANGE_OTHER_PLAYERS)
    if any(offices_of(player, request.store.settings) for player in others):
        request.demand(Right.CHANGE_OFFICER)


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
    request.demand(Right.ADMINISTER)
    if request.cursor(names=False).take("aus|keiner|niemand|weg", SENTENCE_ENDS):
        return None
    name = text_before(request.cursor(), SENTENCE_ENDS)
    if folded(name) != "ich" and name not in request.incoming.mentions:
        if player := request.roster_with_retired().find(name, request.answers):
            return player
        request.confirm("new", f"{quoted(name)} hat hier noch nicht gespielt. Stimmt der Name?", "Ja")
    return enrol(request, [name])[0]
