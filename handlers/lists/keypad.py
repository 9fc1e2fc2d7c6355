"""The keypad's life: issued with a booking, owned by whoever begins a game on it, retired by the next."""

import secrets
from dataclasses import replace
from html import escape

from msgspec import Struct

from handlers.core import Buttons, HandOver, Outcome, Refusal, Reply, Request, button
from handlers.core.actions import PressKey
from handlers.lists.keypad_screens import BOOK, Draft, Screens
from storage.codec import from_json, to_json
from storage.conversation import Keypad
from storage.stored_list import StoredList

# After this many seconds without a tap, someone else may begin anew.
OWNED_FOR = 120


class _Begun(Struct, forbid_unknown_fields=True):
    owner: int
    owner_name: str
    at: int
    draft: Draft


def _buttons(request: Request, stored: StoredList, token: str, draft: Draft, owner: str = "") -> Buttons:
    rows = Screens(stored.sheet, request.names, draft, owner).keys()
    return [[button(label, PressKey(stored.id, token, change)) for label, change in row] for row in rows]


async def with_new_keypad(request: Request, stored: StoredList, text: str) -> Reply:
    keypad = Keypad(stored.id, secrets.token_hex(3))
    await request.store.conversation.put_keypad(keypad)
    return Reply(text, _buttons(request, stored, keypad.token, {}), keypad=keypad)


async def press_key(request: Request, key: PressKey) -> Outcome:
    """Shows the next screen, or hands the finished game to /spiel as a line."""
    conversation, tap, token, change = request.store.conversation, request.incoming, key.token, key.change
    keypad = await conversation.keypad(key.list_id)
    stored = await request.store.lists.by_id(key.list_id) if keypad and keypad.token == token else None
    if keypad is None or stored is None:
        raise Refusal("Diese Tasten sind überholt. Nimm die unter der letzten Buchung, oder hol sie mit /spiel.")
    draft = _own_draft(request, keypad)
    screens = Screens(stored.sheet, request.names, draft)
    # A double tap, or a tap on a screen that has just changed, only shows the present screen again.
    if screens.offers(change):
        draft = screens.after(change)
        if change.endswith(BOOK):
            table = f"Tisch {stored.table_number} " if stored.table_number else ""
            return HandOver("spiel", table + Screens(stored.sheet, request.names, draft).line())
    begun = to_json(_Begun(tap.sender.id, request.actor_name, tap.at, draft)) if draft else None
    await conversation.put_keypad(replace(keypad, draft=begun))
    return Reply(None, _buttons(request, stored, token, draft, request.actor_name))


def _own_draft(request: Request, keypad: Keypad) -> Draft:
    begun = from_json(keypad.draft, _Begun) if keypad.draft else None
    if begun is None:
        return {}
    if begun.owner == request.actor.id:
        return begun.draft
    if request.incoming.at - begun.at < OWNED_FOR:
        raise Refusal(f"{escape(begun.owner_name)} trägt gerade ein Spiel ein. Warte kurz oder schick /spiel.")
    return {}
