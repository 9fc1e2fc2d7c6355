"""The message that shows a date: when and where, who comes, and whether that is enough."""

from datetime import date
from html import escape
from math import ceil

from handlers.core import Buttons, button
from handlers.core.actions import Attend
from handlers.wording.text import day, dotted, lines, paragraphs, shortened
from skat.notation.times.coming_days import WEEKDAYS
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from storage.meetings import Meeting
from storage.players import Players

_USUAL_TABLE = 4
_NEAR_DAYS = {0: "heute", 1: "morgen"}
# In characters, so that the notice stays one message, which a tap can edit.
_ROOM_FOR_ATTENDING = 1600
_ROOM_FOR_OTHERS = 500


def day_in_words(meets_on: date, today: date) -> str:
    figures = f"{meets_on:%d.%m.}" if meets_on.year == today.year else day(meets_on)
    return f"{WEEKDAYS[meets_on.weekday()]}, {figures}"


def when_in_words(meeting: Meeting, today: date) -> str:
    clock = f"{meeting.time:%H:%M} Uhr" if meeting.time else None
    return dotted(day_in_words(meeting.day, today), clock)


def reminder_heading(meeting: Meeting, today: date) -> str:
    days_ahead = (meeting.day - today).days
    return f"Zur Erinnerung: Ihr spielt {_NEAR_DAYS[days_ahead]}."


def notice(meeting: Meeting, players: Players, today: date) -> str:
    coming = [attendee.name for attendee in meeting.coming]
    absent = [attendee.name for attendee in meeting.attendees if not attendee.coming]
    answered = {attendee.player for attendee in meeting.attendees}
    silent = [player.name for player in players.members if player.id not in answered]
    heading = lines(f"<b>Skat am {when_in_words(meeting, today)}</b>", escape(meeting.note))
    answers = lines(
        _row("Dabei", coming, _ROOM_FOR_ATTENDING),
        _row("Nicht dabei", absent, _ROOM_FOR_OTHERS),
        _row("Noch keine Antwort", silent, _ROOM_FOR_OTHERS),
        _whether_enough(len(coming)),
    )
    return paragraphs(heading, answers)


def answer_buttons(meeting: Meeting) -> Buttons:
    yes = button("Dabei", Attend(meeting.day, coming=True))
    no = button("Nicht dabei", Attend(meeting.day, coming=False))
    return [[yes, no]]


def _row(title: str, names: list[str], room: int) -> str:
    if not names:
        return ""
    listing = shortened(", ".join(names), room)
    return f"{title} ({len(names)}): {escape(listing)}"


def _whether_enough(attending: int) -> str:
    missing = SMALLEST_TABLE - attending
    if attending == 0:
        return "Noch hat niemand zugesagt. Für einen Tisch braucht ihr drei."
    if missing == 1:
        return "Für einen Tisch fehlt noch einer."
    if missing == 2:
        return "Für einen Tisch fehlen noch zwei."
    if attending <= LARGEST_TABLE:
        return "Das reicht für einen Tisch."
    return f"Das reicht für {ceil(attending / _USUAL_TABLE)} Tische."
