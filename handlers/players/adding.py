"""/spieler dazu Anna, Bernd enters players who have not played yet, so that they can be charged their dues."""

from handlers.core import Refusal, Reply, Request
from handlers.lists.enrolling import enrol
from handlers.lists.name_lists import typed_names
from handlers.players.usage import HOW_TO_ADD
from handlers.wording.list_words import named
from handlers.wording.text import lines


async def add_players(request: Request, text: str) -> Reply:
    names = typed_names(request, text)
    if not names:
        raise Refusal(lines("Da fehlen die Namen.", HOW_TO_ADD))
    players = request.store.players
    retired_before = {player.id for player in players if player.retired}
    entered = enrol(request, names)
    await request.store.keep_players(entered)
    new = [player for player in entered if player in players.newcomers]
    known = [player for player in entered if player not in players.newcomers]
    returning = [player for player in entered if player in retired_before]
    guests = [player for player in entered if player in players.guests]
    groups = {"Neu eingetragen": new, "Schon bekannt": known, "Zurück aus dem Ruhestand": returning, "Als Gast": guests}
    rows = [f"{label}: {named(group, request.names)}" for label, group in groups.items() if group]
    return Reply(lines(*rows))
