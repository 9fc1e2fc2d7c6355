"""Keeping the list of one of several tables in the private chat, where the group's flood limit does not count."""

import re
from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.core.actions import PressKey, Slot, action_in
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post
from handlers.lists.finding import title
from handlers.lists.keypad import with_new_keypad
from handlers.wording.sheets import named, whats_next
from handlers.wording.text import lines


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
    await request.store.desks.open(request.incoming.chat_id, stored.id)
    text = lines(
        f"<b>Du führst {title(stored)}:</b> {named(stored.sheet.table.seats, request.names)}",
        "Bis zum Ende der Serie zählt alles, was du hier einträgst, für die Gruppe. Tipp unten, oder schreib"
        " das Spiel.",
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)


async def has_left_group(request: Request) -> bool:
    """Keys that book nothing are spared the question to Telegram."""
    tap, group = action_in(request.incoming.text), await request.store.current_chat()
    if group == request.actor.id or (isinstance(tap, PressKey) and tap.slot is not Slot.RESULT):
        return False
    return not await request.gateway.is_member(group, request.actor.id)


async def announcement(request: Request, posts: list[Post]) -> list[Post]:
    """What is changed in private on a finished list, the group gets to see."""
    finished = [stored for stored in request.store.lists.changed_tables() if request.desk and stored.was_finished]
    if not finished or not posts:
        return []
    head = f"<b>{escape(request.actor_name)} ändert die fertige Liste von {title(finished[0])}:</b>"
    chat = await request.store.current_chat()
    topic = (await request.store.evenings.of(finished[0])).topic
    return [Post(lines(head, posts[0].text), other_chat=chat, other_thread=topic)]
