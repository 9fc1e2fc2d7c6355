"""Keeping a tournament table's list in the private chat, where the group's flood limit does not count."""

import re

from handlers.core import Refusal, Reply, Request
from handlers.core.incoming import Incoming
from handlers.lists.finding import title
from handlers.lists.keypad import with_new_keypad
from handlers.wording.sheets import named, whats_next
from handlers.wording.text import lines
from storage.stored_list import StoredList


def desk_link(request: Request, stored: StoredList) -> str:
    return f"https://t.me/{request.gateway.bot_name}?start=tisch{stored.id}"


def linked_list(incoming: Incoming) -> int | None:
    """The list that a "/start" from such a link asks for."""
    found = re.fullmatch(r"/start(?:@\w+)? tisch(\d{1,18})", incoming.text) if incoming.private else None
    return int(found[1]) if found else None


async def open_desk(request: Request, list_id: int) -> Reply:
    """The request is on the table's group only if that table is still playing."""
    group = await request.store.current_chat()
    stored = await request.store.lists.by_id(list_id) if request.desk == list_id else None
    if stored is None or not (group == request.actor.id or await request.gateway.is_member(group, request.actor.id)):
        raise Refusal("Dieser Link gilt nur für Mitglieder der Gruppe, und nur solange der Tisch spielt.")
    await request.store.tournaments.open_desk(request.incoming.chat_id, stored.id)
    text = lines(
        f"<b>Du führst {title(stored)}:</b> {named(stored.sheet.table.seats, request.names)}",
        "Bis zum Ende der Serie zählt alles, was du hier einträgst, für die Gruppe. Tipp unten, oder schreib"
        " das Spiel.",
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)
