"""Turning what somebody said about a date into a day and a time, by the calendar of his chat."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from handlers.core import Refusal, Request
from handlers.meeting.date_notice import day_in_words
from handlers.wording.text import day, listed
from skat.notation.times.appointments import Appointment
from skat.notation.times.coming_days import WEEK, WEEKDAYS

EXAMPLE = "`/termin Freitag 19 Uhr bei Bernd`"
_FARTHEST = timedelta(days=2 * 365)


def now_in_chat(request: Request) -> datetime:
    return datetime.fromtimestamp(request.incoming.at, ZoneInfo(request.store.settings.timezone))


def time_of(appointment: Appointment) -> time | None:
    if appointment.time is None:
        return None
    try:
        return appointment.time.on_the_clock(appointment.part_of_day)
    except ValueError:
        impossible = f"{appointment.time.hour}:{appointment.time.minute:02}"
        raise Refusal(f"Die Uhrzeit „{impossible}“ gibt es nicht. So geht es: {EXAMPLE}") from None


def days_in(appointment: Appointment, today: date) -> list[date]:
    """Returns each day that the words name, once. A weekday beside a date only describes it."""
    week = appointment.weeks[0] if appointment.weeks else None
    if appointment.fixed_days:
        days = [fixed_day.ahead_of(today) for fixed_day in appointment.fixed_days]
        if week and week.is_a_day:  # "Morgen in zwei Wochen" counts from tomorrow.
            days = [start + WEEK * week.ahead for start in days]
    elif week is None:  # "Freitag"
        days = [weekday.ahead_of(today) for weekday in appointment.weekdays]
    elif appointment.weekdays:  # "nächste Woche Freitag"
        days = [weekday.in_week_of(today + WEEK * week.ahead) for weekday in appointment.weekdays]
    elif week.is_a_day:  # "in zwei Wochen"
        days = [today + WEEK * week.ahead]
    else:  # "nächste Woche" names no day.
        days = []
    return list(dict.fromkeys(days))


def day_of(request: Request, appointment: Appointment) -> date | None:
    """Returns the one day that the words name, if they name any."""
    days = days_in(appointment, request.today)
    if not days:
        return None
    if len(days) > 1:
        raise Refusal(f"Das sind mehrere Tage: {listed(map(day, days))}. Nenn nur einen: {EXAMPLE}")
    [meets_on] = days
    for weekday in appointment.weekdays:
        if weekday.number != meets_on.weekday():
            raise Refusal(
                f"Der {day(meets_on)} ist ein {WEEKDAYS[meets_on.weekday()]}, kein {WEEKDAYS[weekday.number]}."
                f" Nenn nur eins von beiden: {EXAMPLE}"
            )
    if meets_on == request.today and _is_bare_weekday(appointment):
        return _today_or_in_a_week(request, time_of(appointment))
    return meets_on


def _is_bare_weekday(appointment: Appointment) -> bool:
    """Whether the day is given only as "Freitag", without "diesen", "nächsten", a week or a date."""
    return not appointment.fixed_days and not appointment.weeks and appointment.weekdays[0].which is None


def _today_or_in_a_week(request: Request, starts: time | None) -> date:
    today = request.today
    in_a_week = today + WEEK
    if starts and starts < now_in_chat(request).time():
        return in_a_week
    options = {"Heute": today, day_in_words(in_a_week, today): in_a_week}
    return request.ask("which week", f"Heute ist {WEEKDAYS[today.weekday()]}. Welchen meinst du?", options)


def check_lies_ahead(request: Request, meets_on: date, starts: time | None) -> None:
    if meets_on < request.today:
        raise Refusal(f"Der {day(meets_on)} ist schon vorbei. Nenn einen Tag, der noch kommt: {EXAMPLE}")
    this_minute = now_in_chat(request).time().replace(second=0)
    if meets_on == request.today and starts and starts < this_minute:
        raise Refusal(f"{starts:%H:%M} Uhr ist heute schon vorbei. Nenn eine Zeit, die noch kommt: {EXAMPLE}")
    if meets_on - request.today > _FARTHEST:
        raise Refusal(f"Bis zum {day(meets_on)} sind es mehr als zwei Jahre. Stimmt das Jahr? So geht es: {EXAMPLE}")
