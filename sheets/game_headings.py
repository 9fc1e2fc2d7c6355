"""Which column holds what, in a table with a game per row."""

from sheets.cells import NumberedRow, is_number, key
from sheets.findings import Fault, SheetError
from sheets.game_row import MARKS
from sheets.profile import Profile, most

_HEADINGS = {
    "date": "datum date tag spieltag abend termin",
    "round": "runde serie liste",
    "player": "spieler alleinspieler name wer solist player declarer",
    "game": "spiel spielart spieltyp grundwert farbe trumpf game",
    "spitzen": "spitzen buben mitohne",
    "mit": "mit",
    "ohne": "ohne",
    "level": "stufe stufen gewinnstufe gewinnstufen ansage",
    "result": "status ergebnis ausgang resultat gv",
    "won": "gewonnen sieg gew won",
    "bid": "reizwert gereizt gebot",
    "augen": "augen",
    "pushes": "geschoben",
    "points": "punkte spielpunkte points",
    "value": "wert spielwert",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_ROLES |= {heading: heading for heading in MARKS}


def is_header(cells: list[str]) -> bool:
    roles = {_ROLES.get(key(cell)) for cell in cells}
    return "player" in roles and bool(roles & {"game", "points", "value"})


def places_by_role(header: list[str], rows: list[NumberedRow]) -> dict[str, int]:
    """Gives the first column of each role. A column "Spiel" may hold the game or only its number; its cells tell."""
    columns: dict[str, int] = {}
    for place, heading in enumerate(header):
        role = _ROLES.get(key(heading))
        if role is None:
            continue
        if key(heading) == "spiel" and most(map(is_number, Profile.of(rows, place).cells)):
            continue
        if role not in columns:
            columns[role] = place
        elif key(heading) == key(header[columns[role]]):
            raise SheetError(Fault.DOUBLE_COLUMN, heading=heading)
    return columns
