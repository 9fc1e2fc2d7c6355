"""Makes a guest of a member, and a member of a guest. What past evenings charged stays as it is."""

from dataclasses import replace

from handlers.core import Reply, Request
from handlers.lists.finding import has_lain_idle
from handlers.wording.text import lines
from skat.sheet.entries import PlayerId, Seating
from storage.stored_list import StoredList


async def set_guest(request: Request, player_id: PlayerId, is_guest: bool) -> Reply:
    players = request.store.players
    player = players[player_id]
    name = request.name(player_id)
    if is_guest and player.guest:
        return Reply(f"{name} ist schon Gast.")
    if not is_guest and not player.guest and player in players.members:
        return Reply(f"{name} ist schon Mitglied.")

    if is_guest:
        players.put(replace(player, guest=True))
        news = f"{name} ist jetzt Gast und steht nicht mehr in der Saisontabelle."
        way_back = f"Zurück geht es mit `/spieler {name} ist Mitglied`"
    else:
        players.put(replace(player, guest=False, retired=False))
        news = f"{name} ist jetzt Mitglied und steht mit allen Abenden in der Saisontabelle."
        way_back = f"Zurück geht es mit `/spieler {name} ist Gast`"

    tonight = [stored for stored in await _lists_of_tonight(request) if player_id in stored.sheet.players]
    for stored in tonight:
        await _mark_seatings(request, stored, player_id, is_guest)
    return Reply(lines(news, _dues_line(request, is_guest, tonight), way_back))


async def _lists_of_tonight(request: Request) -> list[StoredList]:
    """Returns all lists of the day that is being played, since any of them may carry its dues."""
    evening = await request.store.evenings.current()
    if evening is None or has_lain_idle(request, evening):
        return []
    of_the_day = await request.store.lists.on_day(evening.billing.day)
    of_the_evening = await evening.lists()
    return list(dict.fromkeys([*of_the_day, *of_the_evening]))


async def _mark_seatings(request: Request, stored: StoredList, player: PlayerId, is_guest: bool) -> None:
    for record in stored.records:
        seating = record.entry
        if isinstance(seating, Seating) and player in seating.seats:
            others = tuple(guest for guest in seating.guests if guest != player)
            guests = (*others, player) if is_guest else others
            await stored.correct(record, replace(seating, guests=guests), request.stamp)


def _dues_line(request: Request, is_guest: bool, tonight: list[StoredList]) -> str:
    charges_dues = request.rules.dues or any(stored.sheet.rules.dues for stored in tonight)
    if not charges_dues:
        return ""
    change = "entfällt" if is_guest else "gilt"
    since = "schon für den laufenden Abend" if tonight else "ab dem nächsten Abend"
    return f"Der Beitrag {change} {since}. Frühere Abende bleiben, wie sie abgerechnet sind."
