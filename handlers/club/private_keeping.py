"""Keeping the list of one of several tables in the private chat, where the group's flood limit does not count."""

import re
from html import escape

from handlers.core import Refusal, Reply, Request, button
from handlers.core.actions import ApproveKeeper, PressKey, Slot, action_in
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post
from handlers.core.replies import Tone
from handlers.core.rights import Right
from handlers.lists import keeper_requests
from handlers.lists.finding import list_by_id, title
from handlers.lists.keeper_requests import Keeper
from handlers.lists.keypad import with_new_keypad
from handlers.wording.list_words import named, whats_next
from handlers.wording.text import lines
from storage.stored_list import StoredList


def linked_list(incoming: Incoming) -> int | None:
    """The list that a "/start" from such a link asks for."""
    found = re.fullmatch(r"/start(?:@\w+)? tisch(\d{1,18})", incoming.text) if incoming.private else None
    return int(found[1]) if found else None


async def _is_in_group(request: Request, group: int) -> bool:
    is_member = group == request.actor.id or await request.gateway.is_member(group, request.actor.id)
    if is_member is None:
        raise Refusal(
            "Dieser Link gilt nur für Mitglieder der Gruppe, und Telegram sagt mir nicht, ob du dazugehörst."
            " Falls ja, hilft es, mich dort zum Admin zu machen."
        )
    return is_member


async def open_private_table(request: Request, list_id: int) -> list[Reply]:
    """The request is on the table's group only if that table is still playing."""
    group = await request.store.current_chat()
    stored = await request.store.lists.by_id(list_id) if request.private_table == list_id else None
    if stored is None or not await _is_in_group(request, group):
        raise Refusal("Dieser Link gilt nur für Mitglieder der Gruppe, und nur solange der Tisch spielt.")
    if not await _may_keep(request, stored):
        return await _ask_director(request, stored)
    await request.store.private_tables.open(request.incoming.chat_id, stored.id)
    text = lines(
        f"<b>Du führst {title(stored)}:</b> {named(stored.sheet.table.seats, request.names)}",
        "Bis zum Ende der Serie zählt alles, was du hier einträgst, für die Gruppe. Tipp unten, oder schreib"
        " das Spiel.",
        whats_next(stored.sheet, request.names),
    )
    replies = [await with_new_keypad(request, stored, text)]
    if request.store.settings.director is not None and group != request.actor.id:
        news = f"{escape(request.actor_name)} führt {title(stored)} im privaten Chat."
        replies.append(Reply(news, to_chat=await _where_played(request, stored)))
    return replies


async def _may_keep(request: Request, stored: StoredList) -> bool:
    if request.may(Right.CHANGE_OTHER_LISTS) or request.player_of(request.actor) in stored.sheet.table.seats:
        return True
    return await keeper_requests.is_approved(request, stored) or await request.actor_is_admin()


async def _ask_director(request: Request, stored: StoredList) -> list[Reply]:
    await keeper_requests.remember(request, stored, request.actor.id, Keeper(request.actor_name))
    name = escape(request.actor_name)
    refusal = (
        f"Du sitzt nicht an {title(stored)}, also muss der Spielleiter zustimmen. Ich frage ihn in der Gruppe."
        " Hat er es erlaubt, tipp noch einmal auf den Link."
    )
    question = f"{name} sitzt nicht an {title(stored)}, möchte ihn aber privat führen. Erlaubt das der Spielleiter?"
    allow = button("Erlauben", ApproveKeeper(stored.id, request.actor.id))
    group = await _where_played(request, stored)
    return [
        Reply(refusal, tone=Tone.REFUSAL),
        Reply(question, [[allow]], tone=Tone.QUESTION, to_chat=group, lasting=True),
    ]


async def approve_keeper(request: Request, tap: ApproveKeeper) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    keeper = await keeper_requests.find(request, stored, tap.user_id)
    if keeper is None or stored.closed:
        raise Refusal("Diese Anfrage gilt nicht mehr.")
    await keeper_requests.remember(request, stored, tap.user_id, Keeper(keeper.name, is_approved=True))
    name = escape(keeper.name)
    return Reply(
        f"{escape(request.actor_name)} lässt {name} {title(stored)} führen. {name}, tipp noch einmal auf den Link."
    )


async def _where_played(request: Request, stored: StoredList) -> tuple[int, int | None]:
    """The group's chat, and the evening's topic in it."""
    return await request.store.current_chat(), (await request.store.evenings.of(stored)).topic


async def has_left_group(request: Request) -> bool:
    """Keys that book nothing are spared the question to Telegram."""
    tap, group = action_in(request.incoming.text), await request.store.current_chat()
    if group == request.actor.id or (isinstance(tap, PressKey) and tap.slot is not Slot.RESULT):
        return False
    return await request.gateway.is_member(group, request.actor.id) is False


async def announcement(request: Request, posts: list[Post]) -> list[Post]:
    """What is changed in private on a finished list, the group gets to see."""
    finished = [
        stored for stored in request.store.lists.changed_tables() if request.private_table and stored.was_finished
    ]
    if not finished or not posts:
        return []
    head = f"<b>{escape(request.actor_name)} ändert die fertige Liste von {title(finished[0])}:</b>"
    chat, topic = await _where_played(request, finished[0])
    return [Post(lines(head, posts[0].text), other_chat=chat, other_thread=topic)]
