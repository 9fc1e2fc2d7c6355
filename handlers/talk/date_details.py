"""The day, time and place in a plain sentence, without the words around them."""

from itertools import takewhile

from handlers.core import Refusal, Request
from handlers.meeting.arranging import PLACE_BEGINS
from handlers.meeting.date_check import days_in, time_of
from handlers.wording.text import day
from skat.notation.times.appointments import read_appointment
from skat.notation.times.coming_days import WEEKDAYS
from skat.notation.tokens import Kind, Token, as_typed

_ARTICLES = ("der", "dem", "den")


def appointments_in(request: Request) -> list[str]:
    """As arguments of /termin, one for each day that the sentence names."""
    said = read_appointment(request.args)
    try:
        starts = time_of(said)
    except Refusal:
        return []
    time_and_place = f"{starts:%H:%M} {_place_in(request, said.note)}" if starts else _place_in(request, said.note)
    days = [f"{WEEKDAYS[each.weekday()][:2]} {day(each)}" for each in days_in(said, request.today)]
    return [f"{each} {time_and_place}".strip() for each in days or [""]]


def _place_in(request: Request, text: str) -> str:
    cursor = request.cursor(text)
    cursor.until(PLACE_BEGINS)
    if cursor.take("bei mir"):
        own = request.own_player
        return f"bei {request.names[own] if own else request.incoming.sender.name}"
    preposition = cursor.tokens[:1]
    place = list(takewhile(_belongs_to_a_place, cursor.tokens[1:]))
    return as_typed([*preposition, *place]) if place and place[-1].text not in _ARTICLES else ""


def _belongs_to_a_place(token: Token) -> bool:
    is_noun = token.typed[0].isupper() or Kind.NAME in token.senses
    return is_noun or token.text.isdecimal() or token.text in (*_ARTICLES, "-")
