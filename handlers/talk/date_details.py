"""The period, day, time and place in a plain sentence, without the words around them."""

from datetime import date
from itertools import takewhile

from handlers.core import Refusal, Request
from handlers.lists.finding import LAST_TIME
from handlers.meeting.date_check import days_in, time_of
from handlers.talk.sentence import Sentence, Value, as_values
from handlers.wording.text import day
from skat.notation.patterns import either
from skat.notation.times.appointments import PLACE_BEGINS, read_appointment
from skat.notation.times.coming_days import WEEKDAYS
from skat.notation.tokens import Kind, Token, as_typed

_ARTICLES = ("der", "dem", "den")


def period(sentence: Sentence) -> list[Value]:
    named = sentence.request.cursor().period(anywhere=True)
    return as_values(named.title) if named else []


def other_day(sentence: Sentence) -> list[Value]:
    """The day that the sentence names, unless it is today."""
    cursor = sentence.request.cursor()
    if cursor.take(either(LAST_TIME, "letzte|vorige woche"), anywhere=True):
        return as_values("letztes Mal")
    named = cursor.day(anywhere=True)
    if not named or named == sentence.request.today:
        return []
    return as_values(day(named))


def appointments(sentence: Sentence) -> list[Value]:
    """The arguments for /termin, such as "Fr 06.03.2026 19:00 bei Anna", once for each day that is named."""
    request = sentence.request
    appointment = read_appointment(request.args)
    try:
        starts = time_of(appointment)
    except Refusal:
        return []
    place = _place_in(request, appointment.note)
    time_and_place = f"{starts:%H:%M} {place}" if starts else place
    days = days_in(appointment, request.today)
    if not days:
        return as_values(time_and_place.strip())
    arguments = [f"{_with_weekday(named)} {time_and_place}".strip() for named in days]
    return as_values(*arguments)


def _with_weekday(when: date) -> str:
    weekday = WEEKDAYS[when.weekday()]
    return f"{weekday[:2]} {day(when)}"


def _place_in(request: Request, text: str) -> str:
    """Returns the place with its preposition, such as "im Goldenen Löwen", or "" if the text names none."""
    cursor = request.cursor(text)
    cursor.until(PLACE_BEGINS)
    if cursor.take("bei mir"):
        own_player = request.own_player
        host = request.names[own_player] if own_player else request.incoming.sender.name
        return f"bei {host}"
    preposition = cursor.tokens[:1]
    place = list(takewhile(_belongs_to_a_place, cursor.tokens[1:]))
    if not place or place[-1].text in _ARTICLES:
        return ""
    return as_typed([*preposition, *place])


def _belongs_to_a_place(token: Token) -> bool:
    is_noun = token.typed[0].isupper() or Kind.NAME in token.senses
    return is_noun or token.text.isdecimal() or token.text in (*_ARTICLES, "-")
