"""The keypad's life: issued with a booking, owned by whoever begins a game on it, retired by the next."""

import secrets
from dataclasses import dataclass, replace
from html import escape

from handlers.core.messages import Button, Buttons, Post
from handlers.core.turn import Refusal, Turn
from handlers.evening.keypad_screens import BOOK, Draft, Screens
from storage.codec import from_json, to_json
from storage.conversation import Keypad
from storage.stored_list import StoredList

ACTION = "key"
# After this many seconds without a tap, someone else may begin anew.
OWNED_FOR = 120


@dataclass(frozen=True)
class _Begun:
    owner: int
    owner_name: str
    at: int
    draft: Draft


def _buttons(turn: Turn, stored: StoredList, token: str, draft: Draft, owner: str = "") -> Buttons:
    rows = Screens(stored.sheet, turn.names, draft, owner).keys()
    return [[Button(label, f"{ACTION} {stored.id} {token} {change}") for label, change in row] for row in rows]


async def say_with_keypad(turn: Turn, stored: StoredList, text: str) -> None:
    await retire_keypad(turn, stored)
    keypad = Keypad(stored.id, secrets.token_hex(3), turn.incoming.chat_id)
    await turn.store.conversation.put_keypad(keypad)
    turn.say(text, _buttons(turn, stored, keypad.token, {})).keypad = (stored.id, keypad.token)


async def retire_keypad(turn: Turn, stored: StoredList) -> None:
    old = await turn.store.conversation.drop_keypad(stored.id)
    if old and old.message_id and (old.chat_id, old.message_id) != (turn.incoming.chat_id, turn.rewrite):
        turn.response.stale_keypads.append((old.chat_id, old.message_id))


async def carries_keypad(turn: Turn, stored: StoredList) -> bool:
    """Whether the message about to be rewritten does."""
    keypad = await turn.store.conversation.keypad(stored.id)
    return keypad is not None and turn.rewrite is not None and keypad.message_id == turn.rewrite


async def take_tap(turn: Turn) -> str | None:
    """Shows the next screen, or returns the finished game as a line for /spiel."""
    list_id, token, change = [*turn.args.split(" ", 2), "", ""][:3]
    conversation, tap = turn.store.conversation, turn.incoming
    keypad = await conversation.keypad(int(list_id[:18])) if list_id.isdecimal() else None
    stored = await turn.store.lists.by_id(keypad.list_id) if keypad and keypad.token == token else None
    if keypad is None or stored is None:
        raise Refusal("Diese Tasten sind überholt. Nimm die unter der letzten Buchung, oder hol sie mit /spiel.")
    draft = _own_draft(turn, keypad)
    screens = Screens(stored.sheet, turn.names, draft)
    # A double tap, or a tap on a screen that has just changed, only shows the present screen again.
    if screens.offers(change):
        draft = screens.after(change)
        if change.endswith(BOOK):
            table = f"Tisch {stored.table_number} " if stored.table_number else ""
            return table + Screens(stored.sheet, turn.names, draft).line()
    begun = to_json(_Begun(tap.sender.id, turn.actor_name, tap.at, draft)) if draft else None
    await conversation.put_keypad(replace(keypad, draft=begun))
    turn.response.posts.append(Post(None, _buttons(turn, stored, token, draft, turn.actor_name), edit=tap.message_id))
    return None


def _own_draft(turn: Turn, keypad: Keypad) -> Draft:
    begun = from_json(keypad.draft, _Begun) if keypad.draft else None
    if begun is None:
        return {}
    if begun.owner == turn.actor.id:
        return begun.draft
    if turn.incoming.at - begun.at < OWNED_FOR:
        raise Refusal(f"{escape(begun.owner_name)} trägt gerade ein Spiel ein. Warte kurz oder schick /spiel.")
    return {}
