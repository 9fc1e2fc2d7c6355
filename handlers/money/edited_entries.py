"""Looks up what an edited message about money meant when it was first sent."""

from collections import defaultdict

from handlers.core import Request
from skat.sheet.entries import PlayerId, Seating


async def players_before_edit(request: Request) -> list[PlayerId]:
    """Returns the largest group of players for whom the message has booked the same. A new message has none."""
    groups: dict[tuple[int, PlayerId, str], list[PlayerId]] = defaultdict(list)
    for record in await request.store.cash.made_by(request.incoming.origin):
        entry = record.entry
        if entry.player and not record.struck_by:
            groups[entry.cents, entry.payee, entry.reason].append(entry.player)
    largest: list[PlayerId] = max(groups.values(), key=len, default=[])
    return list(dict.fromkeys(largest))


async def was_reseated_since(request: Request) -> bool:
    """Whether an evening has opened, or its players have changed, since the message was first sent."""
    evening = await request.store.evenings.latest()
    if evening is None:
        return False
    for stored in evening.tables:
        for record in stored.records:
            if isinstance(record.entry, Seating) and record.stamp.at >= request.incoming.at:
                return True
    return False
