"""/ich and /spieler: accounts, names, merging and retiring."""

import re
from dataclasses import replace
from html import escape

from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import NO_LIST, own_open_list, table_of, tables
from handlers.wording.sheets import named
from handlers.wording.text import lines, paragraphs
from skat.notation.names import clean_name
from skat.sheet.entries import PlayerId
from storage.stored_list import StoredList

_USAGE = lines(
    "Umbenennen: /spieler Kalle heißt Karl",
    "Zusammenlegen: /spieler Kalle ist Karl",
    "Ruhestand: /spieler Kalle hört auf",
)
_MOST_CHOICES = 40


async def link_account(turn: Turn) -> None:
    sender, players = turn.actor, turn.store.players
    if sender.anonymous:
        raise Refusal("Du schreibst anonym, so erkenne ich dich nicht. Nenn beim Eintragen deinen Namen: /s Anna Null")
    if not players:
        raise Refusal(NO_LIST)
    stored = await own_open_list(turn)
    seats = stored.sheet.table.seats if stored else ()
    choices = seats or [player.id for player in players if not player.user_id][-_MOST_CHOICES:]
    player = turn.find_player(turn.args, seats) if turn.args else turn.ask_player("me", "Wer bist du?", choices)
    if players[player].user_id not in (None, sender.id):
        question = f"{turn.name(player)} gehört schon zu einem anderen Konto. Bist du das wirklich?"
        turn.confirm("relink", question, "Ja, das bin ich")
    players.link(player, sender.id, sender.username)
    turn.say(f"Gut, du bist {turn.name(player)}. Deine Spiele gehen jetzt ohne Namen: /s Kreuz mit 2")


async def manage_players(turn: Turn) -> None:
    text = " ".join(turn.args.split())
    if not text:
        _list_players(turn)
    elif found := re.fullmatch(r"(.+) (?:hört auf|hoert auf|ist raus|raus|in rente|ruhestand)", text, re.IGNORECASE):
        await _retire(turn, turn.find_player(found[1]))
    elif found := re.fullmatch(r"(.+) (?:spielt wieder|ist zurück|zurück)", text, re.IGNORECASE):
        player = turn.store.players.put(replace(turn.store.players[turn.find_player(found[1])], retired=False))
        turn.say(f"{turn.name(player.id)} ist wieder dabei.")
    elif found := re.fullmatch(r"(.+?) (?:heißt|heisst)(?: jetzt)? (.+)", text, re.IGNORECASE):
        await _rename(turn, turn.find_player(found[1]), clean_name(found[2]))
    elif found := re.fullmatch(r"(.+?) (?:ist|=) (.+)", text, re.IGNORECASE):
        await _merge(turn, turn.find_player(found[1]), turn.find_player(found[2]))
    else:
        raise Refusal(lines(f"„{escape(text[:40])}“ verstehe ich nicht.", _USAGE))


def _list_players(turn: Turn) -> None:
    players = sorted(turn.store.players, key=lambda player: (player.retired, player.name.casefold()))
    rows = [escape(each.name) + " ✓" * bool(each.user_id) + " (im Ruhestand)" * bool(each.retired) for each in players]
    turn.say(paragraphs(lines("<b>Spieler</b> (✓ mit Konto, siehe /ich)", *rows), _USAGE) if players else NO_LIST)


async def _retire(turn: Turn, player: PlayerId) -> None:
    stored, name = await turn.store.lists.open(), turn.name(player)
    if table_of(player, await tables(turn) or ([stored] if stored else [])):
        raise Refusal(f"{name} sitzt noch am Tisch. Erst /weg {name} oder /ende.")
    turn.store.players.put(replace(turn.store.players[player], retired=True))
    turn.say(
        f"{name} ist im Ruhestand. Die Punkte bleiben in den Tabellen; zurück geht es mit /spieler {name} spielt wieder"
    )


async def _rename(turn: Turn, player: PlayerId, name: str) -> None:
    namesake, old = turn.store.players.named(name), turn.name(player)
    if namesake and namesake.id != player:
        await _merge(turn, player, namesake.id)
        return
    turn.store.players.put(replace(turn.store.players[player], name=name))
    turn.say(f"{old} heißt jetzt {escape(name)}, auch in allen alten Listen.")


async def _merge(turn: Turn, player: PlayerId, into: PlayerId) -> None:
    store, both = turn.store, named([player, into], turn.names)
    if player == into:
        raise Refusal(lines("Das ist schon derselbe Spieler.", _USAGE))
    blank = [stored for stored in await store.lists.without_results() if player in stored.sheet.players]
    lists = [*await store.lists.with_results_for(player), *blank]
    if any([await _met(turn, stored, {player, into}) for stored in lists]):
        raise Refusal(f"{both} haben zur selben Zeit gespielt, das sind also zwei Leute. Nimm einen anderen Namen.")
    question = (
        f"Sind {both} derselbe Mensch? Dann gehört alles {turn.name(into)}, und das lässt sich nicht mehr trennen."
    )
    turn.confirm("merge", question, "Zusammenlegen")
    for stored in lists:
        await stored.exchange_players({player: into})
    old = store.players[player]
    store.players.remove(player)
    if old.user_id and not store.players[into].user_id:
        store.players.link(into, old.user_id, old.username)
    turn.say(f"{escape(turn.actor_name)} hat {both} zusammengelegt. Alles steht jetzt bei {turn.name(into)}.")


async def _met(turn: Turn, stored: StoredList, pair: set[PlayerId]) -> bool:
    """At this list's table, or anywhere in its series."""
    lists = (
        await turn.store.lists.of_tournament(stored.tournament_id, stored.series) if stored.tournament_id else [stored]
    )
    seated = {player for each in lists for player in each.sheet.table.seats}
    return pair <= seated or any(pair <= set(line.deal.seats) for line in stored.sheet.lines)
