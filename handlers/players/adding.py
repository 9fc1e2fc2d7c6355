"""/spieler dazu Anna, Bernd enters players who have not played yet, so that they can be charged their dues."""

from handlers.core import Refusal, Reply, Request
from handlers.lists.enrolling import enrol
from handlers.lists.name_lists import typed_names
from handlers.players.usage import HOW_TO_ADD
from handlers.wording.list_words import named
from handlers.wording.text import lines

_MAY_BE_FORGOTTEN = (
    "Wer noch kein Spiel und keine Buchung hat, fällt wieder heraus, wenn ihr eine leere Liste mit ihm verwerft."
)


def add_players(request: Request, text: str) -> Reply:
    names = typed_names(request, text)
    if not names:
        raise Refusal(lines("Da fehlen die Namen.", HOW_TO_ADD))
    players = request.store.players
    entered = enrol(request, names)
    new = [player for player in entered if player in players.newcomers]
    known = [player for player in entered if player not in players.newcomers]
    guests = [player for player in entered if player in players.guests]
    groups = {"Neu eingetragen": new, "Schon bekannt": known, "Als Gast": guests}
    rows = [f"{label}: {named(group, request.names)}" for label, group in groups.items() if group]
    return Reply(lines(*rows, _MAY_BE_FORGOTTEN if new else None))
