"""Issuing a list's keypad and answering its keys.

A keypad comes with a booking, belongs to whoever begins a game on it, and is retired by the next one.
"""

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
_OWNED_FOR_SECONDS = 120


class _Begun(Struct, forbid_unknown_fields=True):
    """A half-tapped game as it is stored with its keypad. `at` is the time of the last tap."""

    owner: int
    owner_name: str
    at: int
    draft: Draft


async def with_new_keypad(request: Request, stored: StoredList, text: str, draft: Draft | None = None) -> Reply:
    """Returns a reply with a new keypad, which retires the list's previous one."""
    draft = draft or Draft()
    keypad = Keypad(stored.id, secrets.token_hex(3), _draft_as_json(request, draft))
    await request.store.conversation.put_keypad(keypad)
    return Reply(text, _buttons(request, stored, keypad.token, draft), keypad=keypad)


async def press_key(request: Request, key: PressKey) -> Outcome:
    """Books the tapped game, or changes its draft."""
    keypad, stored = await _valid_keypad(request, key)
    before = _own_draft(request, keypad)
    rules = stored.sheet.rules
    if key.value == Finish.PASSED and rules.ramsch and rules.ramsch_when_passed:
        draft = before.after(Slot.SCREEN, Screen.RAMSCH)
    elif key.slot is Slot.RESULT:
        return _booking(request, stored, before, key)
    else:
        draft = before.after(key.slot, key.value)
    await request.store.conversation.put_keypad(replace(keypad, draft=_draft_as_json(request, draft)))

    # Only a change of screen has to wait for an edit of the message. Any other key is answered by a toast at once.
    new_keys = Reply(None, _buttons(request, stored, key.token, draft), keypad=keypad)
    if key.slot is Slot.SCREEN or draft.screen is not before.screen:
        return new_keys
    if draft.chosen != before.chosen:
        return Toast(draft_in_words(request, draft), then=new_keys)
    return Toast(draft_in_words(request, draft))


def draft_in_words(request: Request, draft: Draft) -> str:
    """Says what has been tapped, like "Anna: Kreuz mit 2"."""
    if draft == Draft():
        return "Alles zurückgesetzt."
    players = draft.players(request.names)
    if not players and request.own_player:
        players = [request.names[request.own_player]]
    game = " ".join(draft.words()) or "…"
    if not players:
        return escape(game)
    return escape(f"{listed(players)}: {game}")


async def _valid_keypad(request: Request, key: PressKey) -> tuple[Keypad, StoredList]:
    """Returns the key's keypad and list. Refuses a key of a retired keypad, or one that the list no longer has."""
    keypad = await request.store.conversation.keypad(key.list_id)
    if keypad and keypad.token == key.token:
        stored = await request.store.lists.by_id(key.list_id)
        if stored and Screens(stored.sheet, request.names).has_key(key.slot, key.value):
            return keypad, stored
    raise Refusal("Diese Tasten gelten nicht mehr. Nimm die unter dem letzten Spiel oder hol neue mit `/spiel`.")


def _own_draft(request: Request, keypad: Keypad) -> Draft:
    """Returns the draft that the actor goes on with. Refuses while somebody else is tapping a game."""
    if not keypad.draft:
        return Draft()
    begun = from_json(keypad.draft, _Begun)
    if begun.owner == request.actor.id:
        return begun.draft
    is_recent = request.incoming.at - begun.at < _OWNED_FOR_SECONDS
    has_input = bool(begun.draft.chosen or begun.draft.digits)
    if is_recent and has_input:
        raise Refusal(f"{escape(begun.owner_name)} trägt gerade ein Spiel ein. Warte kurz oder schick `/spiel`.")
    return Draft(screen=begun.draft.screen)


def _booking(request: Request, stored: StoredList, draft: Draft, key: PressKey) -> BookTapped:
    draft.check_complete(Finish(key.value))
    words = " ".join([*draft.players(request.names), *draft.words(), key.value])
    return BookTapped(stored.table_number, draft.chosen, draft.screen, draft.digits, key.value, words)


def _draft_as_json(request: Request, draft: Draft) -> str | None:
    if draft == Draft():
        return None
    return to_json(_Begun(request.actor.id, request.actor_name, request.incoming.at, draft))


def _buttons(request: Request, stored: StoredList, token: str, draft: Draft) -> Buttons:
    def as_button(key: Key) -> Button:
        is_chosen = draft.chosen.get(key.slot) == key.value
        label = f"✓ {key.label}" if is_chosen else key.label
        return button(label, PressKey(stored.id, token, key.slot, key.value), key.colour)

    rows = Screens(stored.sheet, request.names).keys(draft.screen)
    return [[as_button(key) for key in row] for row in rows]
