"""When the reminder of a date is due, and what it says."""

from datetime import datetime, time, timedelta, tzinfo

from handlers.core.outgoing import Post
from handlers.meeting.date_notice import answer_buttons, notice, reminder_heading
from handlers.wording.text import paragraphs
from storage.meetings import Meeting
from storage.players import Players

_DAY_BEGINS = time(10)
_NIGHT_BEGINS = time(21)
_USUAL_START = time(18)
# A date that was announced less than this long ago is still on everybody's mind.
_FRESH_FOR = timedelta(hours=18)


def reminder_due_from(meeting: Meeting, zone: tzinfo | None) -> datetime | None:
    """Returns when, on the day before, the reminder falls due. None if the date gets none, or has had it."""
    day_before = meeting.day - timedelta(days=1)
    no_longer_fresh = datetime.fromtimestamp(meeting.announced_at, zone) + _FRESH_FOR
    due = max(datetime.combine(day_before, _DAY_BEGINS, zone), no_longer_fresh)
    is_in_time = due < datetime.combine(day_before, _NIGHT_BEGINS, zone)
    return due if is_in_time and not meeting.reminded else None


def is_due(meeting: Meeting, now: datetime) -> bool:
    """`now` is in the chat's time zone. A bot that was down the day before catches up until the game begins."""
    due = reminder_due_from(meeting, now.tzinfo)
    if due is None:
        return False
    game_begins = datetime.combine(meeting.day, meeting.time or _USUAL_START, now.tzinfo)
    is_daytime = _DAY_BEGINS <= now.time() < _NIGHT_BEGINS
    return due <= now < game_begins and is_daytime


def reminder(meeting: Meeting, players: Players, now: datetime) -> Post:
    text = paragraphs(reminder_heading(meeting, now.date()), notice(meeting, players, now.date()))
    return Post(text, answer_buttons(meeting), other_thread=meeting.thread_id)
