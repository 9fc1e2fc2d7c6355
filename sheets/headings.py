"""What a heading or a row's label says about the numbers under or beside it."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from sheets.cells import NumberedRow, is_blank, key
from skat.notation.people.names import LONGEST_NAME
from skat.notation.spelling import folded
from skat.notation.times.dates import MONTH_NUMBERS

HEADER_WITHIN = 30


class Role(Enum):
    """Of several in one heading, the first decides."""

    MONEY = auto()
    OTHER = auto()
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
    DETAIL = auto()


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
_INITIAL = re.compile(r"[A-ZÄÖÜ]\.?")
_WORD = re.compile(r"[^\W\d_]+|[€%∑]")


def _role_of_word(word: str) -> Role | None:
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(word)), None)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    roles = {_role_of_word(word) for word in _WORD.findall(folded(heading[:80]))}
    return next((role for role in Role if role in roles), None)


@lru_cache(maxsize=4096)
def name_in(heading: str) -> tuple[str, Role | None]:
    """The player whom a heading such as "Stand Anna" or "Anna (120)" names, if any, and what it says beside."""
    text = re.sub(r"\s*(?:[(\[].*[)\]]|[:=]\s*[-+−]?[\d.]*|\s[-+−]\d+|\s\d{2,})\s*$", "", heading)
    if re.fullmatch(r"(?:spieler|sp\.?|sitz) ?[1-5a-e]", folded(text)) or folded(text) in _ALSO_NAMES:
        return text, None
    words = text.replace("_", " ").split()
    own = [
        word for word in words if re.search(r"[^\W\d]", word) and (role_of(word) is None or folded(word) in _ALSO_NAMES)
    ]
    # An initial is part of a name, though "G." and "V." could also mean won and lost.
    own = [word for word in words if word in own or (own and re.fullmatch(r"[A-FH-UW-Z]\.", word))]
    name = " ".join(own).strip(" :-")
    if not 1 < len(name) <= LONGEST_NAME or len(own) > 4 or name[0] in "#(" or is_blank(name) or key(name) == "na":
        return "", role_of(heading)
    return name, role_of(" ".join(word for word in words if word not in own))


def names_in(header: list[str]) -> list[tuple[str, Role | None]]:
    """Applies `name_in` to a row. Single letters are initials where no name is written out and none comes twice."""
    named = [name_in(heading) for heading in header]
    letters = [heading for heading in header if _INITIAL.fullmatch(heading)]
    has_names = any(name or role is Role.NAME for name, role in named)
    if has_names or len(set(letters)) < len(letters):
        return named
    return [(heading, None) if heading in letters else found for heading, found in zip(header, named, strict=True)]


def header_at(rows: list[NumberedRow], is_header: Callable[[list[str]], bool]) -> int | None:
    return next((at for at, (_, cells) in enumerate(rows[:HEADER_WITHIN]) if is_header(cells)), None)


def is_sum_row(cells: list[str]) -> bool:
    label = next((cell for cell in cells if cell), "")
    return role_of(label) in (Role.TOTAL, Role.OTHER, Role.STANDING) and not name_in(label)[0]
