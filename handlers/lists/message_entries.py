"""Finding the entries that an earlier message booked, for a command that edits it or replies to it."""

from handlers.core import Request
from skat.sheet.entries import Deal
from storage.stored_list import Record, StoredList

# A list, and some of its records.
Entries = tuple[StoredList, list[Record]]


async def made_by(request: Request, origin: str, kinds: tuple[type, ...] = (Deal,)) -> Entries | None:
    """Returns what a message or tap booked, struck entries included."""
    stored = await request.store.lists.made_by(origin)
    if stored is None:
        return None
    records = [record for record in stored.records if record.stamp.origin == origin]
    return _only_of_kinds(stored, records, kinds)


async def replied_origin(request: Request) -> str | None:
    """Returns the origin of the message that this one replies to. An answer of the bot stands for its command."""
    incoming = request.incoming
    if incoming.reply_to is None:
        return None
    origin = await request.store.conversation.origin_of_answer(incoming.chat_id, incoming.reply_to)
    return origin or f"{incoming.chat_id}:{incoming.reply_to}"


async def entries_replied_to(request: Request, kinds: tuple[type, ...] = (Deal,)) -> Entries | None:
    """Returns what was booked, or else corrected, by the command that this message replies to."""
    origin = await replied_origin(request)
    if origin is None:
        return None
    if booked := await made_by(request, origin, kinds):
        return booked
    corrected = await request.store.lists.changed_by(origin)
    if corrected is None:
        return None
    stored, records = corrected
    return _only_of_kinds(stored, records, kinds)


def _only_of_kinds(stored: StoredList, records: list[Record], kinds: tuple[type, ...]) -> Entries | None:
    matching = [record for record in records if isinstance(record.entry, kinds)]
    return (stored, matching) if matching else None
