"""Whether a /storno means an entry of the cash book rather than one of the list."""

from handlers.core import Request
from handlers.lists.finding import IDLE_AFTER, replied_origin
from handlers.wording.cash import in_short
from handlers.wording.text import shortened
from skat.cash.ledger import CashKind
from skat.notation.text import folded
from skat.periods import ALL_TIME
from skat.sheet.entries import Penalty
from storage.cash import CashRecord


async def meant_cash_entry(request: Request) -> CashRecord | None:
    """The one replied to; or the last one, if it is newer than all on the list and the sender says so."""
    if origin := await replied_origin(request):
        return await request.store.cash.made_by(origin)
    wants_fine = folded(request.args) == "strafe"
    if request.desk or (request.args and not wants_fine):
        return None
    stored = await request.store.lists.latest()
    rivals = (
        [each.stamp.at for each in stored.records if isinstance(each.entry, Penalty) or not wants_fine]
        if stored
        else []
    )
    for last in await request.store.cash.within(ALL_TIME, most=1):
        is_fresh = request.incoming.at - last.stamp.at < IDLE_AFTER and last.stamp.at >= max(rivals, default=0)
        is_typed = last.stamp.origin and ":t" not in last.stamp.origin and not last.tournament_id
        if is_fresh and is_typed and not last.struck_by and (last.entry.kind is CashKind.FINE or not wants_fine):
            options = {shortened(in_short(last.entry, request.names)): last, "Das Letzte auf der Liste": None}
            return request.ask("what", "Was soll ich streichen?", options) if rivals else last
    return None
