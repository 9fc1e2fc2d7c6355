"""The "Rückgängig" button under a penalty, a called round or a change of seats."""

from html import escape

from handlers.core import Button, Refusal, Reply, Request, button
from handlers.core.actions import Strike
from handlers.evening.correction_effects import standing_after
from handlers.lists.finding import is_finished, list_by_id
from handlers.lists.keypad import with_new_keypad
from handlers.wording.text import lines
from skat.sheet.entries import BockCall, Penalty, RamschCall, Seating
from storage.stored_list import Record, StoredList


def undo_row(stored: StoredList, record: Record) -> list[Button]:
    return [button("Rückgängig", Strike(stored.id, record.id))]


async def tap_undo(request: Request, tap: Strike) -> Reply:
    """A penalty can be taken back at any time, and the other entries only while nothing follows them."""
    stored = await list_by_id(request, tap.list_id)
    record = stored.record(tap.entry_id)
    if record is None or record.struck or not isinstance(record.entry, Penalty | BockCall | RamschCall | Seating):
        raise Refusal("Das ist schon zurückgenommen.")
    has_later_entries = any(other.position > record.position and not other.struck for other in stored.records)
    if has_later_entries and not isinstance(record.entry, Penalty):
        raise Refusal("Dafür ist es zu spät: Die Liste hat sich inzwischen geändert.")

    await stored.strike(record, request.stamp)
    text = lines(f"<b>{escape(request.actor_name)} nimmt das zurück.</b>", standing_after(request, stored))
    if is_finished(stored):
        return Reply(text)
    return await with_new_keypad(request, stored, text)
