"""Keeping a tournament table's list in the private chat, where the group's flood limit does not count."""

import re

from handlers.core.messages import Incoming
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import title
from handlers.evening.keypad import say_with_keypad
from handlers.wording.sheets import named, whats_next
from handlers.wording.text import lines
from storage.stored_list import StoredList


def desk_link(turn: Turn, stored: StoredList) -> str:
    return f"https://t.me/{turn.gateway.bot_name}?start=tisch{stored.id}"


def linked_list(incoming: Incoming) -> int | None:
    """The list that a "/start" from such a link asks for."""
    found = re.fullmatch(r"/start(?:@\w+)? tisch(\d{1,18})", incoming.text) if incoming.private else None
    return int(found[1]) if found else None


async def open_desk(turn: Turn, list_id: int) -> None:
    """The turn is on the table's group only if that table is still playing."""
    group = await turn.store.current_chat()
    stored = await turn.store.lists.by_id(list_id) if turn.desk == list_id else None
    if stored is None or not (group == turn.actor.id or await turn.gateway.is_member(group, turn.actor.id)):
        raise Refusal("Dieser Link gilt nur für Mitglieder der Gruppe, und nur solange der Tisch spielt.")
    await turn.store.tournaments.open_desk(turn.incoming.chat_id, stored.id)
    text = lines(
        f"<b>Du führst {title(stored)}:</b> {named(stored.sheet.table.seats, turn.names)}",
        "Bis zum Ende der Serie zählt alles, was du hier einträgst, für die Gruppe. Tipp unten, oder schreib"
        " das Spiel.",
        whats_next(stored.sheet, turn.names),
    )
    await say_with_keypad(turn, stored, text)
