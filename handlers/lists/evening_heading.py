"""Reading the date and name before an evening's players, as in `/abend 3.5. Osterskat: Anna Bernd Clara`."""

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

# No person's name contains one of these, so they mark a title.
_EVENT_WORDS = ("skat", "pokal", "turnier", "meisterschaft", "spieltag", "vereinsabend", "clubabend")
# These only hint at a title, since a name like Hans Feierabend may contain one.
_FESTIVE_WORDS = ("abend", "cup", "fest", "feier", "runde", "liste", "weihnacht", "ostern", "jubil", "verein")
_MOST_WORDS_IN_A_SURE_TITLE = 2
_MOST_TITLE_LINES = 2


class Heading(NamedTuple):
    day: date | None
    name: str | None
    rest: str  # what follows the date and the name


def read_heading(request: Request) -> Heading:
    """Reads the date, and a name before a colon or on a line of its own. Asks if that might be a player."""
    cursor = request.cursor()
    day = cursor.day(anywhere=True)
    title, rest = _title_before_colon(request, cursor.rest().strip())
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


def _title_before_colon(request: Request, text: str) -> tuple[str, str]:
    """Splits "Osterskat: Anna Bernd" into the title and the rest. The title is empty if there is none."""
    head, colon, rest = text.partition(":")
    if not colon or "\n" in head or not head.strip():
        return "", text
    is_time = head[-1].isdecimal() and rest[:1].isdecimal()
    if is_time or _is_label(request, head) or _is_a_player(request, head):
        return "", text
    if _is_talk(request, head + colon) or _count_players_in(request, head) > 1:
        return "", text
    return head, rest.strip()


def _is_label(request: Request, head: str) -> bool:
    """Whether the words before a colon label the names after it, like "Tisch 1" or "Gast"."""
    if request.cursor(head).table(anywhere=True):
        return True
    words = folded(head).split()
    return bool(words) and words[-1] in ("gast", "gaeste")


def _title_line(request: Request, text: str) -> tuple[str, str]:
    """Splits off the first line if it is a title. Otherwise the title is empty."""
    line, _, rest = text.partition("\n")
    words_below = rest.replace(",", " ").split()
    if len(words_below) < SMALLEST_TABLE or _belongs_to_seating(request, line):
        return "", text
    if _is_surely_a_title(line):
        return line, rest.strip()
    if _stands_out(request, line, rest.splitlines()) and _ask_if_title(request, line):
        return line, rest.strip()
    return "", text


def _belongs_to_seating(request: Request, line: str) -> bool:
    return (
        _count_players_in(request, line) > 1
        or _is_talk(request, line)
        or _is_a_player(request, line)
        or bool(request.cursor(line).table())
    )


def _is_surely_a_title(line: str) -> bool:
    """Whether the line is short and names an event, like "3. Osterskat 2025". Numbers do not count as words."""
    words = [word for word in line.split() if not word.strip(".").isdecimal()]
    return _contains_any(line, _EVENT_WORDS) and len(words) <= _MOST_WORDS_IN_A_SURE_TITLE


def _title_word(request: Request, text: str) -> tuple[str, str]:
    """Splits off a title whose colon was forgotten, as in "Osterskat Anna Bernd Clara"."""
    word, _, rest = text.partition(" ")
    if not _contains_any(word, _EVENT_WORDS) or _count_players_in(request, word) or _is_talk(request, word):
        return "", text
    if _ask_if_title(request, word):
        return word, rest.strip()
    return "", text


def _stands_out(request: Request, line: str, lines_below: list[str]) -> bool:
    """Whether the line is unlike a name, or unlike the lines below it."""
    if _contains_any(line, _EVENT_WORDS + _FESTIVE_WORDS):
        return True
    if _count_players_in(request, line) or "," in line:
        return False
    if _has_words_that_no_name_has(line):
        return True
    others = [other for other in lines_below if other.strip()]
    others_are_known = all(_count_players_in(request, other) for other in others[:SMALLEST_TABLE])
    has_another_length = _rough_length(line) not in map(_rough_length, others)
    return others_are_known or has_another_length


def _has_words_that_no_name_has(line: str) -> bool:
    """Whether the line has a little word like "zum", or a number anywhere but at its start."""
    words = [word for word in folded(line).split() if word not in ("und", "ich")]
    return any(word in LITTLE_WORDS for word in words) or any(word.isdecimal() for word in words[1:])


def _rough_length(line: str) -> int:
    """Counts the words. All lines that could hold a whole table count as equally long."""
    return min(len(line.split()), SMALLEST_TABLE)


def _ask_if_title(request: Request, text: str) -> bool:
    question = f"Ist {quoted(text)} die Überschrift, oder spielt da jemand mit?"
    return request.ask(f"title {text}", question, {"Überschrift": True, "Spielt mit": False})


def _contains_any(text: str, parts: tuple[str, ...]) -> bool:
    return any(part in folded(text) for part in parts)


def _is_a_player(request: Request, text: str) -> bool:
    return request.cursor(text).take(NAME, END)


def _count_players_in(request: Request, text: str) -> int:
    cursor = request.cursor(text)
    count = 0
    while cursor.take(NAME, anywhere=True):
        count += 1
    return count


def _is_talk(request: Request, text: str) -> bool:
    """Whether the text is only talk like "heute spielen", in which the reader of names finds none."""
    try:
        return not names_of_seating(request, text)
    except Refusal:
        return False
