"""Holds what somebody said about a date against the calendar of his chat."""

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


def time_of(said: Appointment) -> time | None:
    if said.time is None:
        return None
    try:
        return said.time.on_the_clock(said.part_of_day)
    except ValueError:
        impossible = f"{said.time.hour}:{said.time.minute:02}"
        raise Refusal(f"Die Uhrzeit „{impossible}“ gibt es nicht. So geht es: {EXAMPLE}") from None


def days_in(said: Appointment, today: date) -> list[date]:
    """Each day that the words name. A weekday beside a date only describes it."""
    weeks = WEEK * said.weeks[0].ahead if said.weeks else timedelta()
    if said.fixed_days:
        days = [each.ahead_of(today) for each in said.fixed_days]
        # "Morgen in zwei Wochen" counts from tomorrow.
        days = [each + weeks for each in days] if said.weeks and said.weeks[0].is_a_day else days
    elif not said.weeks:
        days = [weekday.ahead_of(today) for weekday in said.weekdays]
    elif said.weekdays:
        days = [weekday.in_week_of(today + weeks) for weekday in said.weekdays]
    else:
        days = [today + weeks] if said.weeks[0].is_a_day else []
    return list(dict.fromkeys(days))


def day_of(request: Request, said: Appointment) -> date | None:
    """The one day that the words name, if they name any."""
    days = days_in(said, request.today)
    if not days:
        return None
    if len(days) > 1:
        raise Refusal(f"Das sind mehrere Tage: {listed(map(day, days))}. Nenn nur einen: {EXAMPLE}")
    for weekday in said.weekdays:
        if weekday.number != days[0].weekday():
            raise Refusal(
                f"Der {day(days[0])} ist ein {WEEKDAYS[days[0].weekday()]}, kein {WEEKDAYS[weekday.number]}."
                f" Nenn nur eins von beiden: {EXAMPLE}"
            )
    is_bare_weekday = not said.fixed_days and not said.weeks and said.weekdays[0].which is None
    if is_bare_weekday and days[0] == request.today:
        return _today_or_in_a_week(request, time_of(said))
    return days[0]


def _today_or_in_a_week(request: Request, starts: time | None) -> date:
    today = request.today
    if starts and starts < now_in_chat(request).time():
        return today + WEEK
    options = {"Heute": today, day_in_words(today + WEEK, today): today + WEEK}
    return request.ask("which week", f"Heute ist {WEEKDAYS[today.weekday()]}. Welchen meinst du?", options)


def check_lies_ahead(request: Request, meets_on: date, starts: time | None) -> None:
    if meets_on < request.today:
        raise Refusal(f"Der {day(meets_on)} ist schon vorbei. Nenn einen Tag, der noch kommt: {EXAMPLE}")
    if meets_on == request.today and starts and starts < now_in_chat(request).time().replace(second=0):
        raise Refusal(f"{starts:%H:%M} Uhr ist heute schon vorbei. Nenn eine Zeit, die noch kommt: {EXAMPLE}")
    if meets_on - request.today > _FARTHEST:
        raise Refusal(f"Bis zum {day(meets_on)} sind es mehr als zwei Jahre. Stimmt das Jahr? So geht es: {EXAMPLE}")
