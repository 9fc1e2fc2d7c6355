"""What a heading or a row's label says about the numbers under or beside it."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sheets.cells import NumberedRow, cell_at, is_blank, key
from skat.notation.people.names import LONGEST_NAME
from skat.notation.spelling import folded
from skat.notation.times.dates import MONTH_NUMBERS

HEADER_WITHIN = 30  # rows from the top
_LONGEST_HEADING = 80
_MOST_WORDS_IN_NAME = 4


class Role(Enum):
    """What a heading says that its numbers are. If its words have several roles, the first of these decides."""

    MONEY = auto()
    OTHER = auto()  # a figure that is no result, such as an average or a rank
    LOST = auto()
    WON = auto()
    TOTAL = auto()
    BONUS = auto()
    COUNT = auto()
    STANDING = auto()
    POINTS = auto()
    DATE = auto()
    SERIES = auto()
    NAME = auto()
    DETAIL = auto()  # of a game or an evening, such as its number, its trump or a remark


_WORDS = {
    Role.MONEY: r"euro?|€|cent|ct|\w*geld|\w*kasse|einsatz|betrag|topf|pott|zeche|\w*beitrag|preis|\w*zahlung|bezahlt",
    Role.OTHER: r"\w*schnitt|ø|mittelwert|platz|platzierung|rang|pl|pos|quote|%|diff\w*|abstand|rueckstand|kontroll\w*"
    r"|probe|check|\w*gegner\w*|anderen?|mitspieler|gegenspieler|vorjahr|streich\w*|beste[rs]?|max|min|startn\w+",
    Role.LOST: r"v|verl|verloren\w*|verlust\w*|niederlagen?|lost",
    Role.WON: r"g|gew|gewonnen\w*|siege?|won",
    Role.TOTAL: r"gesamt\w*|ges|\w*summen?|sum|total|σ|∑|end(?:stand|ergebnis|punkte|wert|resultat)|\w*wertung"
    r"|wertungspunkte|turnierpunkte|listenpunkte|zusammen|insgesamt|(?:jahres|saison|tages|serien)(?:ergebnis|punkte)",
    Role.BONUS: r"seeger\w*|fabian|faber|bonus\w*|zuschl\w+|sf",
    Role.COUNT: r"anz|anzahl|spiele|partien|striche?|biere?|\w*abende|\w*tage|runden|serien|listen|teilnahmen|gespielt"
    r"|getraenke|schnaepse|anwesend",
    Role.STANDING: r"\w*stand|konto|saldo|uebertrag|kum\w*|laufend\w*|fortlaufend\w*|aufsummiert|aufgelaufen",
    Role.POINTS: r"\w*punkte?|\w*pkte?|p|pts|points|score|ergebnis|erg|resultat|minus|miese",
    Role.DATE: r"datum|date|tag|spieltag|\w*abend|termin|am|wann",
    Role.SERIES: r"serie|\w*runde|liste|durchgang|lachs|partie|ser|rd|woche|kw|monat|jahr|saison|quartal"
    rf"|{'|'.join(MONTH_NUMBERS)}",
    Role.NAME: r"\w*name|spieler(?:in)?|teilnehmer(?:in)?|mitglied|wer|alleinspieler|solist|player|skatfreund|person",
    Role.DETAIL: r"nr|no|\w*nummer|lfd|lfdnr|id|index|unnamed|zaehler|spiel|sp|\w*wert|grundw\w*|gw|spielart"
    r"|farbe|trumpf|art"
    r"|mit|ohne|m|o|spitzen|buben|hand|hd|schn(?:eider)?|schw(?:arz)?|ang|anges|angesagt|ansage|ouvert|ouv|offen|plus"
    r"|\w*stufen?|kontra|re|bock|ramsch|\w*gepasst|eingep|passe|\w*geber|ort|lokal|tisch|verein|bemerkung\w*|kommentar"
    r"|notiz\w*|anmerkung\w*|info|hinweis|sieger|gewinner|verlierer|augen|gereizt|uhrzeit|zeit|dauer|sitz"
    r"|faktor|von|der|jahrgang|eintritt|plz",
}
_PATTERNS = {role: re.compile(words) for role, words in _WORDS.items()}
# Alone above a column of points, these are people.
_ALSO_NAMES = {"jan", "fabian", "max", "august", "mai", "faber", "schneider", "schwarz", "bock", "juli"}
_ALSO_NAMES |= {"may", "mar", "marz", "march", "feber", "jaenner"}
# An initial is part of a name, but "G." and "V." could also mean won and lost.
_INITIAL = re.compile(r"[A-FH-UW-Z]\.")
_SEAT_AS_NAME = re.compile(r"(?:spieler|sp\.?|sitz) ?[1-5a-e]")
# The end of "Anna (120)", "Anna: 120", "Anna -40" or "Anna 120".
_AFTER_NAME = re.compile(r"\s*(?:[(\[].*[)\]]|[:=]\s*[-+−]?[\d.]*|\s[-+−]\d+|\s\d{2,})\s*$")
_WORD = re.compile(r"[^\W\d_]+|[€%∑]")


def _role_of_word(word: str) -> Role | None:
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(word)), None)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    words = _WORD.findall(folded(heading[:_LONGEST_HEADING]))
    roles = {_role_of_word(word) for word in words}
    return next((role for role in Role if role in roles), None)


class NameAndRole(NamedTuple):
    name: str  # empty if the heading names nobody
    role: Role | None  # of the heading's other words


@lru_cache(maxsize=4096)
def name_in(heading: str) -> NameAndRole:
    """Finds the player whom a heading such as "Stand Anna" or "Anna (120)" names, and what it says beside."""
    text = _AFTER_NAME.sub("", heading)
    if _SEAT_AS_NAME.fullmatch(folded(text)) or folded(text) in _ALSO_NAMES:
        return NameAndRole(text, role=None)
    words = text.replace("_", " ").split()
    name_words = _name_words(words)
    name = " ".join(name_words).strip(" :-")
    if len(name_words) > _MOST_WORDS_IN_NAME or not _may_be_name(name):
        return NameAndRole(name="", role=role_of(heading))
    other_words = [word for word in words if word not in name_words]
    return NameAndRole(name, role_of(" ".join(other_words)))


def _name_words(words: list[str]) -> list[str]:
    if not any(map(_is_name_word, words)):
        return []
    return [word for word in words if _is_name_word(word) or _INITIAL.fullmatch(word)]


def _is_name_word(word: str) -> bool:
    has_letter = re.search(r"[^\W\d]", word) is not None
    return has_letter and (role_of(word) is None or folded(word) in _ALSO_NAMES)


def _may_be_name(text: str) -> bool:
    if not 1 < len(text) <= LONGEST_NAME:
        return False
    is_placeholder = text.startswith(("#", "(")) or is_blank(text) or key(text) == "na"
    return not is_placeholder


def header_at(rows: list[NumberedRow], is_header: Callable[[list[str]], bool]) -> int | None:
    """Gives the index of the first header near the top of the rows."""
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if is_header(cells):
            return index
    return None


def table_width(headers: list[list[str]], last_place: int) -> int:
    """A table ends at the first column without a heading to the right of `last_place`, the last one that is read."""
    width = last_place + 1
    while any(cell_at(header, width) for header in headers):
        width += 1
    return width


def is_sum_row(cells: list[str]) -> bool:
    label = next((cell for cell in cells if cell), "")
    return role_of(label) in (Role.TOTAL, Role.OTHER, Role.STANDING) and not name_in(label).name
