"""/kassenwart and /spielleiter show, appoint and dismiss the holders of the two offices."""

from dataclasses import replace

from handlers.core import Reply, Request
from handlers.core.rights import Right, offices_of
from handlers.lists.enrolling import enrol
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.wording.text import lines, quoted
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId


async def show_or_appoint_treasurer(request: Request) -> Reply:
    treasurer = request.store.settings.treasurer
    if request.args:
        treasurer = _read_new_holder(request)
        await request.store.change_settings(replace(request.store.settings, treasurer=treasurer))
    if treasurer is None:
        return Reply("Geld darf hier jeder buchen. Einen Kassenwart bestimmt ein Admin: `/kassenwart Clara`")
    duty = "führt die Kasse: bucht Geld, Strafen und Umlagen und bestimmt die Regeln fürs Geld"
    return _show_holder(request, treasurer, duty)


async def show_or_appoint_director(request: Request) -> Reply:
    director = request.store.settings.director
    if request.args:
        director = _read_new_holder(request)
        await request.store.change_settings(replace(request.store.settings, director=director))
    if director is None:
        return Reply(
            "Losen, beenden und korrigieren darf hier jeder. Einen Spielleiter bestimmt ein Admin: `/spielleiter Gerd`"
        )
    duty = "leitet die Abende und die Saison: lost, beendet und ändert fremde oder fertige Listen"
    return _show_holder(request, director, duty)


def demand_right_over(request: Request, *players: PlayerId) -> None:
    """Demands the rights to change these players, so that nobody gets into an office by taking its holder's name."""
    actor = request.player_of(request.actor)
    others = [player for player in players if player != actor]
    if others:
        request.demand(Right.CHANGE_OTHER_PLAYERS)
    if any(offices_of(player, request.store.settings) for player in others):
        request.demand(Right.CHANGE_OFFICER)


def _show_holder(request: Request, holder: PlayerId, duty: str) -> Reply:
    name = request.name(holder)
    text = f"<b>{name}</b> {duty}. Aufheben: `/{request.invocation.command} aus`"
    if request.store.players[holder].user_id:
        return Reply(text)
    return Reply(lines(text, f"Ich erkenne {name} am Vornamen bei Telegram; heißt der anders, hilft `/ich {name}`."))


def _read_new_holder(request: Request) -> PlayerId | None:
    """Returns the player whom the arguments name, who may be new, or None for "aus"."""
    request.demand(Right.ADMINISTER)
    if request.cursor(names=False).take("aus|keiner|niemand|weg", SENTENCE_ENDS):
        return None
    name = text_before(request.cursor(), SENTENCE_ENDS)
    names_an_account = folded(name) == "ich" or name in request.incoming.mentions
    if not names_an_account:
        if player := request.roster_with_retired().find(name, request.answers):
            return player
        request.confirm("new", f"{quoted(name)} hat hier noch nicht gespielt. Stimmt der Name?", "Ja")
    return enrol(request, [name])[0]
