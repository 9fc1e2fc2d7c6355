"""Decides whether a /storno means entries of the cash book rather than an entry of the list."""

from handlers.core import Request
from handlers.core.incoming import is_origin_of_a_tap
from handlers.lists.finding import IDLE_AFTER
from handlers.lists.message_entries import replied_origin
from handlers.wording.cash_words import in_short
from handlers.wording.text import shortened
from skat.cash.ledger import CashKind
from skat.notation.spelling import folded
from skat.sheet.entries import Penalty
from storage.cash import CashRecord


async def meant_cash_entries(request: Request) -> list[CashRecord]:
    """Returns the cash entries to strike, or none if the /storno is about the list.

    A reply means what the other message booked. A bare /storno, or "/storno Strafe", may mean the last message about
    money if that is newer than all on the list. If the list has entries too, the sender is asked.
    """
    cash_book = request.store.cash
    if origin := await replied_origin(request):
        return await cash_book.made_by(origin)

    only_fines = folded(request.args) == "strafe"
    has_other_arguments = bool(request.args) and not only_fines
    if request.private_table or has_other_arguments:
        return []
    newest = await cash_book.newest()
    if not newest:
        return []
    last = newest[0]
    if not _is_recent_and_typed(request, last):
        return []
    if only_fines and last.entry.kind is not CashKind.FINE:
        return []
    times_on_list = await _times_of_list_entries(request, only_penalties=only_fines)
    if any(time > last.stamp.at for time in times_on_list):
        return []

    of_last_message = await cash_book.made_by(last.stamp.origin or "")
    records = [record for record in of_last_message if not record.struck_by]
    if not times_on_list:
        return records
    label = shortened(", ".join(in_short(record.entry, request.names) for record in records))
    return request.ask("what", "Was soll ich streichen?", {label: records, "Das Letzte auf der Liste": []})


def _is_recent_and_typed(request: Request, record: CashRecord) -> bool:
    """Whether the entry still stands, is from this evening, and came neither from a tap nor from an evening's end."""
    origin = record.stamp.origin
    if record.struck_by or record.evening_id or not origin or is_origin_of_a_tap(origin):
        return False
    return request.incoming.at - record.stamp.at < IDLE_AFTER


async def _times_of_list_entries(request: Request, only_penalties: bool) -> list[int]:
    stored = await request.store.lists.latest()
    if stored is None:
        return []
    records = stored.records
    if only_penalties:
        records = [record for record in records if isinstance(record.entry, Penalty)]
    return [record.stamp.at for record in records]
