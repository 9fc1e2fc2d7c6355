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

_TABLE_LINK = re.compile(r"/start(?:@\w+)? tisch(\d{1,18})")


def list_id_in_link(incoming: Incoming) -> int | None:
    """Returns the list's id in a "/start tisch17", which the link "privat führen" sends in the private chat."""
    if not incoming.private:
        return None
    match = _TABLE_LINK.fullmatch(incoming.text)
    return int(match[1]) if match else None


async def _is_in_group(request: Request, group: int) -> bool:
    if group == request.actor.id:  # The evening is played in the actor's own private chat.
        return True
    is_member = await request.gateway.is_member(group, request.actor.id)
    if is_member is None:
        raise Refusal(
            "Dieser Link gilt nur für Mitglieder der Gruppe, und Telegram sagt mir nicht, ob du dazugehörst."
            " Falls ja, hilft es, mich dort zum Admin zu machen."
        )
    return is_member


async def open_private_table(request: Request, list_id: int) -> list[Reply]:
    """Lets this private chat keep that table's list, and gives it a keypad."""
    group = await request.store.current_chat()
    # The request works on the table's group only if that table is still playing.
    is_still_playing = request.private_table == list_id
    stored = await request.store.lists.by_id(list_id) if is_still_playing else None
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
    has_director = request.store.settings.director is not None
    if has_director and group != request.actor.id:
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
    where_played = await _where_played(request, stored)
    return [
        Reply(refusal, tone=Tone.REFUSAL),
        Reply(question, [[allow]], tone=Tone.QUESTION, to_chat=where_played, lasting=True),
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
    """Returns the group's chat, and the forum topic in which the evening began."""
    group = await request.store.current_chat()
    evening = await request.store.evenings.of(stored)
    return group, evening.topic


async def has_left_group(request: Request) -> bool:
    """Asks Telegram whether the keeper has left the group. Keys that book nothing are spared that delay."""
    action = action_in(request.incoming.text)
    books_nothing = isinstance(action, PressKey) and action.slot is not Slot.RESULT
    group = await request.store.current_chat()
    if group == request.actor.id or books_nothing:
        return False
    is_member = await request.gateway.is_member(group, request.actor.id)
    return is_member is False  # None means that Telegram will not say.


async def news_of_private_change(request: Request, posts: list[Post]) -> list[Post]:
    """Returns a post that shows the group what was changed in private on a finished list, if anything was."""
    if not request.private_table or not posts:
        return []
    finished = [stored for stored in request.store.lists.changed_tables() if stored.was_finished]
    if not finished:
        return []
    heading = f"<b>{escape(request.actor_name)} ändert die fertige Liste von {title(finished[0])}:</b>"
    chat, topic = await _where_played(request, finished[0])
    return [Post(lines(heading, posts[0].text), other_chat=chat, other_thread=topic)]
