"""People come and go: /dazu, /weg and /geber."""

import re

from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import table_of, tables, take_table, title
from handlers.evening.keypad import say_with_keypad
from handlers.evening.lists import enrol, list_to_write_on, typed_names
from handlers.wording.sheets import named, whats_next
from handlers.wording.text import lines
from skat.sheet.entries import NextDealer, PlayerId, Seating
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.stored_list import StoredList


async def seated_player(turn: Turn, text: str, question: str) -> tuple[StoredList, PlayerId]:
    """The player whom the text names, and his list. Without a name, asks."""
    table, name = take_table(text)
    among = await tables(turn)
    field = [player for stored in among for player in stored.sheet.table.seats]
    player = turn.find_player(name, field) if name and among else None
    stored = await list_to_write_on(turn, table, player)
    seats = stored.sheet.table.seats
    player = player or (turn.find_player(name, seats) if name else turn.ask_player("player", question, seats))
    if player not in seats:
        raise Refusal(f"{turn.name(player)} sitzt nicht am Tisch, dort sitzen {named(seats, turn.names)}.")
    return stored, player


async def _announce(turn: Turn, stored: StoredList, news: str) -> None:
    where = title(stored) if stored.table_number else "Am Tisch"
    seats = f"{where}: {named(stored.sheet.table.seats, turn.names)}"
    await say_with_keypad(turn, stored, lines(f"<b>{news}</b>", seats, whats_next(stored.sheet, turn.names)))


async def join(turn: Turn) -> None:
    table, text = take_table(turn.args)
    name, *place = re.split(r"\s+(hinter|nach|vor|für|statt)\s+", text, maxsplit=1, flags=re.IGNORECASE)
    if not name:
        raise Refusal("Wer kommt dazu? So geht es: /dazu Dieter oder /dazu Dieter hinter Anna")
    stored, neighbour = (
        await seated_player(turn, place[1], "") if place else (await list_to_write_on(turn, table), None)
    )
    newcomers = enrol(turn, typed_names(turn, name) if re.search(r",|\sund\s", name) else [name])
    seats = list(stored.sheet.table.seats)
    for player in newcomers:
        if table_of(player, [stored, *await tables(turn)]):
            raise Refusal(f"{turn.name(player)} sitzt schon am Tisch. Wer wo sitzt, zeigt /stand.")
    relation = place[0].lower() if place else ""
    start = seats.index(neighbour) + (relation in ("hinter", "nach")) if neighbour else len(seats)
    seats[start : start + (relation in ("für", "statt"))] = newcomers
    if len(seats) > LARGEST_TABLE:
        raise Refusal(f"Mehr als {LARGEST_TABLE} passen nicht an den Tisch. Erst muss jemand gehen: /weg")
    await stored.append(Seating(tuple(seats)), turn.stamp)
    await _announce(turn, stored, f"{named(newcomers, turn.names)} {'sind' if len(newcomers) > 1 else 'ist'} dabei.")


async def leave(turn: Turn) -> None:
    stored, player = await seated_player(turn, turn.args, "Wer geht?")
    seats, name = tuple(each for each in stored.sheet.table.seats if each != player), turn.name(player)
    if len(seats) < SMALLEST_TABLE:
        raise Refusal(
            f"Ohne {name} seid ihr nur zwei. Setz jemanden ein (/dazu Dieter für {name}) oder schließ ab: /ende"
        )
    await stored.append(Seating(seats), turn.stamp)
    await _announce(turn, stored, f"{name} ist weg; die Punkte bleiben stehen.")


async def set_dealer(turn: Turn) -> None:
    stored, player = await seated_player(turn, turn.args, "Wer gibt als Nächstes?")
    await stored.append(NextDealer(player), turn.stamp)
    await _announce(turn, stored, "Geber geändert.")
