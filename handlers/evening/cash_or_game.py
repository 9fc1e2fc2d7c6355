"""Whether a /storno means entries of the cash book rather than one of the list."""

from handlers.core import Request
from handlers.lists.finding import IDLE_AFTER
from handlers.lists.message_entries import replied_origin
from handlers.wording.cash_words import in_short
from handlers.wording.text import shortened
from skat.cash.ledger import CashKind
from skat.notation.spelling import folded
from skat.sheet.entries import Penalty
from storage.cash import CashRecord


async def meant_cash_entries(request: Request) -> list[CashRecord]:
    """Those of the message replied to; or of the last, if it is newer than all on the list and the sender says so."""
    book = request.store.cash
    if origin := await replied_origin(request):
        return await book.made_by(origin)
    wants_fine = folded(request.args) == "strafe"
    last = next(iter(await book.newest()), None)
    if request.private_table or (request.args and not wants_fine) or last is None or last.struck_by:
        return []
    stored = await request.store.lists.latest()
    records = stored.records if stored else []
    rivals = [each.stamp.at for each in records if isinstance(each.entry, Penalty) or not wants_fine]
    is_fresh = request.incoming.at - last.stamp.at < IDLE_AFTER and last.stamp.at >= max(rivals, default=0)
    is_typed = last.stamp.origin and ":t" not in last.stamp.origin and not last.evening_id
    if not is_fresh or not is_typed or (wants_fine and last.entry.kind is not CashKind.FINE):
        return []
    booked = [each for each in await book.made_by(last.stamp.origin or "") if not each.struck_by]
    label = shortened(", ".join(in_short(each.entry, request.names) for each in booked))
    options = {label: booked, "Das Letzte auf der Liste": []}
    return request.ask("what", "Was soll ich streichen?", options) if rivals else booked
