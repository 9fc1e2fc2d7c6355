"""The date and the name that may stand before the players of an opening evening."""

from datetime import date
from typing import NamedTuple

from handlers.core import Refusal, Request
from handlers.lists.name_lists import names_of_seating
from handlers.wording.text import quoted
from skat.evening import LONGEST_NAME
from skat.notation.patterns import END, NAME
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded, visible
from skat.sheet.table import SMALLEST_TABLE

# No name of a person has one of these in it.
_EVENT_WORDS = ("skat", "pokal", "turnier", "meisterschaft", "spieltag", "vereinsabend", "clubabend")
# Hans Feierabend has one of these.
_FESTIVE_WORDS = ("abend", "cup", "fest", "feier", "runde", "liste", "weihnacht", "ostern", "jubil", "verein")
_MOST_WORDS_IN_A_SURE_TITLE = 2
_MOST_TITLE_LINES = 2


class Heading(NamedTuple):
    """`rest` is what follows the date and the name."""

    day: date | None
    name: str | None
    rest: str


def read_heading(request: Request) -> Heading:
    """A name stands before a colon, or on a line of its own. Asks where it might be a player."""
    cursor = request.cursor()
    day = cursor.day(anywhere=True)
    title, rest = _before_colon(request, cursor.rest().strip())
    titles = [title]
    for _ in range(_MOST_TITLE_LINES):
        title, rest = _title_line(request, rest)
        titles.append(title)
    if not any(titles):
        title, rest = _title_word(request, rest)
        titles.append(title)
    name = visible(" ".join(titles)).strip(" ,-–")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Der Name {quoted(name)} ist zu lang: Es gehen höchstens {LONGEST_NAME} Zeichen.")
    return Heading(day, name or None, rest)


def day_of_opening(request: Request, heading: Heading) -> date:
    if heading.day and heading.day > request.today:
        example = f"`/{request.invocation.command} Anna Bernd Clara …`"
        raise Refusal(f"Dieser Tag liegt in der Zukunft. Für heute lass das Datum weg: {example}")
    return heading.day or request.today


def _before_colon(request: Request, text: str) -> tuple[str, str]:
    """A colon also follows "Tisch 1", "Gast" and "heute spielen", and is part of a time."""
    head, colon, rest = text.partition(":")
    if not colon or "\n" in head or not head.strip():
        return "", text
    if head[-1].isdecimal() and rest[:1].isdecimal():
        return "", text
    is_label = request.cursor(head).table(anywhere=True) or folded(head).split()[-1:] in (["gast"], ["gaeste"])
    if is_label or _is_a_player(request, head) or _is_talk(request, head + colon) or _players_in(request, head) > 1:
        return "", text
    return head, rest.strip()


def _title_line(request: Request, text: str) -> tuple[str, str]:
    first, _, rest = text.partition("\n")
    if len(rest.replace(",", " ").split()) < SMALLEST_TABLE:
        return "", text
    if _players_in(request, first) > 1 or _is_talk(request, first):
        return "", text
    if _is_a_player(request, first) or request.cursor(first).table():
        return "", text
    words = [word for word in first.split() if not word.strip(".").isdecimal()]
    is_sure = _has_any(first, _EVENT_WORDS) and len(words) <= _MOST_WORDS_IN_A_SURE_TITLE
    if is_sure or (_stands_out(request, first, rest.splitlines()) and _is_title(request, first)):
        return first, rest.strip()
    return "", text


def _title_word(request: Request, text: str) -> tuple[str, str]:
    """For a name whose colon was forgotten."""
    first, _, rest = text.partition(" ")
    is_doubtful = _has_any(first, _EVENT_WORDS) and not _players_in(request, first) and not _is_talk(request, first)
    if is_doubtful and _is_title(request, first):
        return first, rest.strip()
    return "", text


def _stands_out(request: Request, line: str, others: list[str]) -> bool:
    """Whether the line is unlike a name, or unlike the lines below it."""
    words = [word for word in folded(line).split() if word not in ("und", "ich")]
    if _has_any(line, _EVENT_WORDS + _FESTIVE_WORDS):
        return True
    if _players_in(request, line) or "," in line:
        return False
    if any(word in LITTLE_WORDS for word in words) or any(word.isdecimal() for word in words[1:]):
        return True
    others = [other for other in others if other.strip()]
    lengths = {min(len(other.split()), SMALLEST_TABLE) for other in others}
    others_are_known = all(_players_in(request, other) for other in others[:SMALLEST_TABLE])
    return others_are_known or min(len(line.split()), SMALLEST_TABLE) not in lengths


def _is_title(request: Request, text: str) -> bool:
    question = f"Ist {quoted(text)} die Überschrift, oder spielt da jemand mit?"
    return request.ask(f"title {text}", question, {"Überschrift": True, "Spielt mit": False})


def _has_any(text: str, parts: tuple[str, ...]) -> bool:
    return any(part in folded(text) for part in parts)


def _is_a_player(request: Request, text: str) -> bool:
    return request.cursor(text).take(NAME, END)


def _players_in(request: Request, text: str) -> int:
    cursor = request.cursor(text)
    count = 0
    while cursor.take(NAME, anywhere=True):
        count += 1
    return count


def _is_talk(request: Request, text: str) -> bool:
    """Whether the reader of names would pass over all of it."""
    try:
        return not names_of_seating(request, text)
    except Refusal:
        return False
