"""Who has said that he comes today."""

from handlers.core import Request
from handlers.lists.enrolling import Entrant, admit
from skat.sheet.entries import PlayerId


async def coming_today(request: Request) -> list[PlayerId]:
    """Those who said yes to today's date, in the order of their answers. Newcomers among them become players."""
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None or meeting.day != request.today:
        return []
    entrants = [Entrant(each.name, each.user_id, is_guest=each.is_guest) for each in meeting.coming]
    return list(admit(request, entrants))
