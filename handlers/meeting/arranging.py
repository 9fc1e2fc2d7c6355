"""/termin: shows, sets, moves and calls off the next date."""

from dataclasses import replace
from datetime import date
from html import escape

from handlers.core import Refusal, Reply, Request, button
from handlers.core.actions import RestoreMeeting
from handlers.core.outgoing import Button
from handlers.meeting.date_check import EXAMPLE, check_lies_ahead, day_of, now_in_chat, time_of
from handlers.meeting.date_notice import day_in_words, when_in_words
from handlers.meeting.due_reminder import reminder_due_from
from handlers.meeting.yes_or_no import NO_DATE, answer_by_name, notice_reply
from handlers.wording.text import lines, quoted
from skat.notation.patterns import either, in_order, maybe
from skat.notation.times.appointments import PLACE_BEGINS, Appointment, read_appointment
from storage.meetings import Meeting

_LONGEST_TEXT = 300
_CALLED_OFF = either("aus|absagen|abgesagt|loeschen|streichen|weg", "faellt aus")
_COMES = "dazu|dabei|zusagen"
_STAYS_AWAY = either("weg|absagen", "nicht dabei")
_MOVED_TO = either(in_order("verschieben|verschoben|verlegen|verlegt|doch", maybe("auf")), "auf")


async def arrange(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.done():
        return await _show(request)
    # "absagen" alone calls the date off, while "absagen Kurt" answers for Kurt.
    lookahead = cursor.copy()
    if lookahead.take(_CALLED_OFF) and lookahead.done():
        return await _call_off(request)
    if cursor.take(_COMES, maybe(":")):
        return await answer_by_name(request, cursor.rest(), coming=True)
    if cursor.take(_STAYS_AWAY, maybe(":")):
        return await answer_by_name(request, cursor.rest(), coming=False)
    if len(request.args) > _LONGEST_TEXT:
        raise Refusal(f"Für einen Termin ist das zu lang: Mehr als {_LONGEST_TEXT} Zeichen merke ich mir nicht.")
    is_moved = cursor.take(_MOVED_TO)
    return await _set(request, read_appointment(cursor.rest()), is_moved)


async def _show(request: Request) -> Reply:
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None:
        return Reply(NO_DATE)
    return notice_reply(request, meeting, "Ohne Telegram: `/termin dazu Kurt`")


async def _set(request: Request, appointment: Appointment, is_moved: bool) -> Reply:
    if appointment.is_regular:
        raise Refusal(
            "Termine wiederholen sich bei mir nicht, und Wochen zähle ich nicht ab."
            f" Geändert habe ich nichts. Nenn den nächsten Tag oder sein Datum: {EXAMPLE}"
        )
    before = await request.store.meetings.upcoming(request.today)
    meeting = Meeting(
        day=day_of(request, appointment) or _unchanged_day(request, appointment, before),
        time=time_of(appointment),
        note=appointment.note,
        thread_id=request.incoming.thread_id,
        announced_at=request.incoming.at,
    )
    check_lies_ahead(request, meeting.day, meeting.time)
    if before:
        meeting = _with_what_carries_over(meeting, before, is_moved)
    await request.store.meetings.put(meeting)

    news = _news_of_replaced_date(request, before, meeting)
    will_remind = reminder_due_from(meeting, now_in_chat(request).tzinfo) is not None
    if will_remind:
        news = lines(news, "Am Tag davor erinnere ich euch.")
    reply = notice_reply(request, meeting, news)
    if before and before.day != meeting.day:
        undo = _undo_button(before, instead_of=meeting.day)
        return replace(reply, buttons=[*reply.buttons, [undo]])
    return reply


def _with_what_carries_over(meeting: Meeting, before: Meeting, is_moved: bool) -> Meeting:
    """A date that is moved, or stays on its day, keeps its time and note unless new ones are given.

    The answers hold only as long as the day stays.
    """
    is_same_day = meeting.day == before.day
    if is_moved or is_same_day:
        meeting = replace(meeting, time=meeting.time or before.time, note=meeting.note or before.note)
    if is_same_day:
        meeting = replace(meeting, attendees=before.attendees, reminded=before.reminded)
    return meeting


def _unchanged_day(request: Request, appointment: Appointment, before: Meeting | None) -> date:
    """Keeps the day if only a time or a place is given. Other words may be a mistyped day, and are refused."""
    is_place = request.cursor(appointment.note, names=False).take(PLACE_BEGINS)
    is_time_alone = appointment.time is not None and not appointment.note
    if before and not appointment.weeks and (is_place or is_time_alone):
        return before.day
    no_day = f"In {quoted(request.args)} finde ich keinen Tag. So geht es: {EXAMPLE}"
    time_alone = "Nur die Uhrzeit änderst du so: `/termin 20 Uhr`" if before and appointment.time else None
    raise Refusal(lines(no_day, time_alone))


def _news_of_replaced_date(request: Request, before: Meeting | None, meeting: Meeting) -> str:
    if before is None:
        return ""
    if before.day == meeting.day:
        is_note_replaced = before.note and before.note != meeting.note
        return lines(
            f"Das ersetzt {quoted(before.note, _LONGEST_TEXT)}." if is_note_replaced else None,
            "Der Tag bleibt, also gelten eure Antworten weiter." if before.attendees else None,
        )
    replaced = f"Das ersetzt den Termin am {day_in_words(before.day, request.today)}"
    replaced = replaced.removesuffix(".") + "."  # a date without its year ends in a full stop already
    if before.attendees:
        return lines(replaced, "Eure Antworten galten für den alten Tag, sagt bitte neu zu.")
    return replaced


def _undo_button(meeting: Meeting, instead_of: date | None) -> Button:
    return button("Rückgängig", RestoreMeeting(meeting.day, instead_of))


async def _call_off(request: Request) -> Reply:
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None:
        return Reply(NO_DATE)
    await request.store.meetings.call_off()
    text = f"{escape(request.actor_name)} hat den Termin abgesagt: {when_in_words(meeting, request.today)}"
    return Reply(text, [[_undo_button(meeting, instead_of=None)]])


async def restore(request: Request, action: RestoreMeeting) -> Reply:
    """Brings back a date that was called off or replaced, unless anything has changed since."""
    meetings = request.store.meetings
    standing = await meetings.upcoming(request.today)
    meeting = await meetings.called_off(request.today)
    standing_day = standing.day if standing else None
    if meeting is None or meeting.day != action.day or standing_day != action.instead_of:
        raise Refusal("Dieser Termin ist vorbei oder hat sich inzwischen geändert. Den nächsten zeigt `/termin`.")
    await meetings.put(meeting)
    return notice_reply(request, meeting, f"{escape(request.actor_name)} hat diesen Termin zurückgeholt.")
