"""Finds the player at a table whom a command names, together with the list of that table."""

from typing import NamedTuple

from handlers.core import Refusal, Request
from handlers.lists.finding import evening_at_tables
from handlers.lists.name_lists import without_talk
from handlers.lists.writable_list import list_to_write_on
from handlers.wording.list_words import named
from skat.sheet.entries import PlayerId
from storage.stored_list import StoredList


class SeatedPlayer(NamedTuple):
    stored: StoredList
    player: PlayerId


async def seated_player(request: Request, text: str, question: str = "") -> SeatedPlayer:
    """Reads a text like "Anna" or "Tisch 2 Anna". If it has no name, `question` asks for one."""
    cursor = request.cursor(text)
    table = cursor.table(anywhere=True)
    name = without_talk(request, cursor.rest())

    # At several tables, the player decides which list is meant. At one table, the list's seats help to find him.
    evening = await evening_at_tables(request)
    player = None
    if name and evening:
        player = request.find_player(name, evening.seated)
    stored = await list_to_write_on(request, table, player)
    seats = stored.sheet.table.seats
    if player is None:
        player = request.find_player(name, seats) if name else request.ask_player("player", question, seats)

    if player not in seats:
        raise Refusal(f"{request.name(player)} sitzt nicht am Tisch, dort sitzen {named(seats, request.names)}.")
    return SeatedPlayer(stored, player)
