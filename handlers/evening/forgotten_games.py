"""/nachtrag inserts a game at its place in a list."""

from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.evening.correction_effects import ListChange
from handlers.evening.deals import DealReader
from handlers.evening.meant_entry import (
    MeantEntry,
    check_game_number,
    take_meant_entry,
)
from handlers.lists.room import check_has_room, check_room_for_a_game
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking
from handlers.wording.text import lines, listed
from skat.presets import with_fields_from
from skat.rules import LIST_FIELDS
from storage.stored_list import StoredList


async def insert_forgotten_game(request: Request) -> Reply:
    """/nachtrag puts a forgotten game in its place, as in "/nachtrag 3 Anna Herz mit 2"."""
    cursor = request.cursor()
    meant = await take_meant_entry(request, cursor, game_follows=True)
    stored = meant.stored
    typed = cursor.rest()
    names_a_place = meant.record is not None or meant.number is not None
    if not typed or not names_a_place:
        raise Refusal(
            "Ich brauche die Nummer, die das Spiel bekommen soll, und das Spiel: `/nachtrag 3 Anna Herz mit 2`"
        )
    check_has_room(stored)
    check_room_for_a_game(stored)
    index = _index_among_games(meant)
    has_later_games = index < len(stored.deals)
    position = _position_among_entries(request, stored, index)
    new = DealReader(request, stored.sheet_before(position), stored.table_number).read(typed)

    change = ListChange(stored, position, inserting=True)
    record = await stored.insert(position, new.deal, request.stamp)
    renumbered = "; die Spiele danach rutschen eins nach hinten" if has_later_games else ""
    credit = f"Nachgetragen von {escape(request.actor_name)}{renumbered}."
    news = lines(booking(stored.line_of(record), request.names), assumptions(new.reading), credit)
    return change.reply(request, news)


def _index_among_games(meant: MeantEntry) -> int:
    """A forgotten game takes the place of the game that is meant, or comes right after the last one."""
    deals = meant.stored.deals
    if meant.record:
        return deals.index(meant.record)
    number = meant.number or 0
    check_game_number(meant.stored, number, highest=len(deals) + 1)
    return number - 1


def _position_among_entries(request: Request, stored: StoredList, index: int) -> int:
    """Returns where to insert the game. Asks if seats, rules or Bock changed between the two games around it."""
    deals = stored.deals
    latest = deals[index].position if index < len(deals) else stored.records[-1].position + 1
    after = stored.sheet_before(latest)
    if not after.table.seats:
        raise Refusal("Von dieser Liste kenne ich die Sitzordnung nicht. Nachtragen geht hier nicht.")
    if index == 0:
        return latest

    earliest = deals[index - 1].position + 1
    before = stored.sheet_before(earliest)
    changes = []
    if before.table.seats != after.table.seats:
        changes.append("dem Wechsel am Tisch")
    if before.rounds != after.rounds:
        changes.append("`/bock`")
    # Rules that hold for the whole list make no difference to the position.
    if with_fields_from(after.rules, LIST_FIELDS, before.rules) != after.rules:
        changes.append("der Regeländerung")
    if not changes:
        return latest
    question = f"War das Spiel vor oder nach {listed(changes)}?"
    return request.ask("when", question, {"Vorher": earliest, "Danach": latest})
