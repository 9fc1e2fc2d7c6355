"""The players who have said yes to today's date."""

from handlers.core import Request
from handlers.lists.enrolling import Entrant, admit
from skat.sheet.entries import PlayerId


async def coming_today(request: Request) -> list[PlayerId]:
    """Returns those who said yes to today's date, in the order of their answers. Newcomers become players."""
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None or meeting.day != request.today:
        return []
    entrants = [Entrant(attendee.name, attendee.user_id, is_guest=attendee.is_guest) for attendee in meeting.coming]
    return list(admit(request, entrants))
