"""Who has said that he comes today."""

from handlers.core import Request
from skat.sheet.entries import PlayerId
from storage.meetings import Attendee


async def coming_today(request: Request) -> list[PlayerId]:
    """Those who said yes to today's date, in the order of their answers. Newcomers among them become players."""
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None or meeting.day != request.today:
        return []
    return [attendee.player or _enrol(request, attendee) for attendee in meeting.coming]


def _enrol(request: Request, newcomer: Attendee) -> PlayerId:
    player = request.store.players.enrol(newcomer.name)
    if newcomer.user_id:
        request.store.players.link(player.id, newcomer.user_id, None)
    return player.id
