"""/termin: shows, sets, moves and calls off the next date."""

from dataclasses import replace
from datetime import date
from html import escape

from handlers.core import Refusal, Reply, Request, button
from handlers.core.actions import RestoreMeeting
from handlers.core.outgoing import Button
from handlers.meeting.date_check import EXAMPLE, check_lies_ahead, day_of, now_in_chat, time_of
from handlers.meeting.date_notice import day_in_words, when_in_words
from handlers.meeting.due_reminder import first_chance
from handlers.meeting.yes_or_no import NO_DATE, answer_by_name, shown
from handlers.wording.text import lines, quoted
from skat.notation.patterns import either, in_order, maybe
from skat.notation.times.appointments import Appointment, read_appointment
from storage.meetings import Meeting

PLACE_BEGINS = "bei|beim|im|in"
_LONGEST_TEXT = 300
_CALLED_OFF = either("aus|absagen|abgesagt|loeschen|streichen|weg", "faellt aus")
_COMES = "dazu|dabei|zusagen"
_STAYS_AWAY = either("weg|absagen", "nicht dabei")
_MOVED_TO = either(in_order("verschieben|verschoben|verlegen|verlegt", maybe("auf")), "auf")


async def arrange(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.done():
        meeting = await request.store.meetings.upcoming(request.today)
        return shown(request, meeting, "Ohne Telegram: `/termin dazu Kurt`") if meeting else Reply(NO_DATE)
    if (rest := cursor.copy()).take(_CALLED_OFF) and rest.done():
        return await _call_off(request)
    if cursor.take(_COMES, maybe(":")):
        return await answer_by_name(request, cursor.rest(), coming=True)
    if cursor.take(_STAYS_AWAY, maybe(":")):
        return await answer_by_name(request, cursor.rest(), coming=False)
    if len(request.args) > _LONGEST_TEXT:
        raise Refusal(f"Für einen Termin ist das zu lang: Mehr als {_LONGEST_TEXT} Zeichen merke ich mir nicht.")
    is_moved = cursor.take(_MOVED_TO)
    return await _set(request, read_appointment(cursor.rest()), is_moved)


async def _set(request: Request, said: Appointment, is_moved: bool) -> Reply:
    """A date that is moved, or that stays on its day, keeps the time and the note unless new ones are given."""
    before = await request.store.meetings.upcoming(request.today)
    meets_on = day_of(request, said) or _unchanged_day(request, said, before)
    meeting = Meeting(meets_on, time_of(said), said.note, request.incoming.thread_id, request.incoming.at)
    check_lies_ahead(request, meeting.day, meeting.time)
    if before and (is_moved or before.day == meets_on):
        meeting = replace(meeting, time=meeting.time or before.time, note=meeting.note or before.note)
    if before and before.day == meets_on:
        meeting = replace(meeting, attendees=before.attendees, reminded=before.reminded)
    await request.store.meetings.put(meeting)
    will_remind = first_chance(meeting, now_in_chat(request).tzinfo) is not None
    news = lines(_what_became_of(request, before, meeting), "Am Tag davor erinnere ich euch." if will_remind else None)
    reply = shown(request, meeting, news)
    if before and before.day != meets_on:
        return replace(reply, buttons=[*reply.buttons, [_undo(before, instead_of=meets_on)]])
    return reply


def _unchanged_day(request: Request, said: Appointment, before: Meeting | None) -> date:
    """A time or a place alone changes the date that stands. Other words may be a mistyped day."""
    is_place = request.cursor(said.note, names=False).take(PLACE_BEGINS)
    is_time_alone = said.time is not None and not said.note
    if before and not said.weeks and (is_place or is_time_alone):
        return before.day
    raise Refusal(f"In {quoted(request.args)} finde ich keinen Tag. So geht es: {EXAMPLE}")


def _what_became_of(request: Request, before: Meeting | None, meeting: Meeting) -> str:
    if before is None:
        return ""
    if before.day == meeting.day:
        return "Der Tag bleibt, also gelten eure Antworten weiter." if before.attendees else ""
    replaced = f"Das ersetzt den Termin am {day_in_words(before.day, request.today)}"
    return lines(replaced, "Eure Antworten galten für den alten Tag, sagt bitte neu zu." if before.attendees else None)


def _undo(meeting: Meeting, instead_of: date | None) -> Button:
    return button("Rückgängig", RestoreMeeting(meeting.day, instead_of))


async def _call_off(request: Request) -> Reply:
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None:
        return Reply(NO_DATE)
    await request.store.meetings.call_off()
    text = f"{escape(request.actor_name)} hat den Termin abgesagt: {when_in_words(meeting, request.today)}"
    return Reply(text, [[_undo(meeting, instead_of=None)]])


async def restore(request: Request, action: RestoreMeeting) -> Reply:
    meetings = request.store.meetings
    standing = await meetings.upcoming(request.today)
    meeting = await meetings.called_off(request.today)
    standing_day = standing.day if standing else None
    if meeting is None or meeting.day != action.day or standing_day != action.instead_of:
        raise Refusal("Dieser Termin ist vorbei oder hat sich inzwischen geändert. Den nächsten zeigt `/termin`.")
    await meetings.put(meeting)
    return shown(request, meeting, f"{escape(request.actor_name)} hat diesen Termin zurückgeholt.")
