"""The keypad's life: issued with a booking, owned by whoever begins a game on it, retired by the next."""

import secrets
from dataclasses import replace
from html import escape

from msgspec import Struct

from handlers.core import Button, Buttons, Outcome, Refusal, Reply, Request, Toast, button
from handlers.core.actions import PressKey, Slot
from handlers.core.command_calls import BookTapped
from handlers.lists.keypad_draft import Draft, Finish, Screen
from handlers.lists.keypad_screens import Key, Screens
from handlers.wording.text import listed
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


def _buttons(request: Request, stored: StoredList, token: str, draft: Draft) -> Buttons:
    def shown(key: Key) -> Button:
        label = f"✓ {key.label}" if draft.chosen.get(key.slot) == key.value else key.label
        return button(label, PressKey(stored.id, token, key.slot, key.value), key.colour)

    return [[shown(key) for key in row] for row in Screens(stored.sheet, request.names).keys(draft.screen)]


def _begun(request: Request, draft: Draft) -> str | None:
    return (
        to_json(_Begun(request.actor.id, request.actor_name, request.incoming.at, draft)) if draft != Draft() else None
    )


async def with_new_keypad(request: Request, stored: StoredList, text: str, draft: Draft | None = None) -> Reply:
    keypad = Keypad(stored.id, secrets.token_hex(3), _begun(request, draft) if draft else None)
    await request.store.conversation.put_keypad(keypad)
    return Reply(text, _buttons(request, stored, keypad.token, draft or Draft()), keypad=keypad)


async def press_key(request: Request, key: PressKey) -> Outcome:
    """Only a change of screen has to wait for an edit."""
    keypad = await request.store.conversation.keypad(key.list_id)
    stored = await request.store.lists.by_id(key.list_id) if keypad and keypad.token == key.token else None
    if keypad is None or stored is None or not Screens(stored.sheet, request.names).offer(key.slot, key.value):
        raise Refusal("Diese Tasten gelten nicht mehr. Nimm die unter dem letzten Spiel oder hol neue mit `/spiel`.")
    before, rules = _own_draft(request, keypad), stored.sheet.rules
    if key.value == Finish.PASSED and rules.ramsch and rules.ramsch_when_passed:
        draft = before.after(Slot.SCREEN, Screen.RAMSCH)
    elif key.slot is Slot.RESULT:
        before.check_complete(Finish(key.value))
        words = " ".join([*before.players(request.names), *before.words(), key.value])
        return BookTapped(stored.table_number, before.chosen, before.screen, before.digits, key.value, words)
    else:
        draft = before.after(key.slot, key.value)
    await request.store.conversation.put_keypad(replace(keypad, draft=_begun(request, draft)))
    keys = Reply(None, _buttons(request, stored, key.token, draft), keypad=keypad)
    if key.slot is Slot.SCREEN or draft.screen is not before.screen:
        return keys
    return Toast(so_far(request, draft), keys if draft.chosen != before.chosen else None)


def so_far(request: Request, draft: Draft) -> str:
    if draft == Draft():
        return "Alles zurückgesetzt."
    own = [request.names[request.own_player]] if request.own_player else []
    who = listed(draft.players(request.names) or own)
    return escape(f"{who}: {' '.join(draft.words()) or '…'}".removeprefix(": "))


def _own_draft(request: Request, keypad: Keypad) -> Draft:
    begun = from_json(keypad.draft, _Begun) if keypad.draft else None
    if begun is None:
        return Draft()
    if begun.owner == request.actor.id:
        return begun.draft
    if request.incoming.at - begun.at < OWNED_FOR and (begun.draft.chosen or begun.draft.digits):
        raise Refusal(f"{escape(begun.owner_name)} trägt gerade ein Spiel ein. Warte kurz oder schick `/spiel`.")
    return Draft(screen=begun.draft.screen)
