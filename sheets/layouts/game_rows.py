"""A game per row, with a column that names the declarer."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sheets.boxes import numbers_by_name
from sheets.cells import NumberedRow, cell_at, is_number, key, number_in, whole_number
from sheets.findings import Ask, Fault, Form, Note, Proof, SheetError
from sheets.game_readings import is_possible, may_be_ramsch
from sheets.game_row import MARKS, NO, game_in_row, result_word
from sheets.headings import Role, header_at, is_sum_row, role_of
from sheets.profile import Profile, column_letters, most
from sheets.reading import Reading, Sheet
from skat.games import Game, Passed
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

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
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()} | {
    heading: heading for heading in MARKS
}
# Many totals of evenings could be games by chance, so bare numbers are games only if so large a share could.
_SHARE_OF_GAMES = 0.8
_UNKNOWN = ("n/a", "na", "#n/a", "#nv", "k.a.", "none", "nan")


def is_header(cells: list[str]) -> bool:
    roles = {_ROLES.get(key(cell)) for cell in cells}
    return "player" in roles and bool(roles & {"game", "points", "value"})


def _column(rows: list[NumberedRow], place: int | None) -> list[str]:
    return [cells[place] for _, cells in rows if place is not None and place < len(cells)]


def _columns(header: list[str], rows: list[NumberedRow]) -> dict[str, int]:
    """The place of each role. A column "Spiel" may hold the game or only its number; the cells tell which."""
    columns: dict[str, int] = {}
    for place, heading in enumerate(header):
        role = _ROLES.get(key(heading))
        if role is None or (key(heading) == "spiel" and most(map(is_number, Profile.of(rows, place).cells))):
            continue
        if role in columns and key(heading) == key(header[columns[role]]):
            raise SheetError(Fault.DOUBLE_COLUMN, heading=heading)
        columns.setdefault(role, place)
    return columns


def _lists_games(header: list[str], rows: list[NumberedRow], columns: dict[str, int]) -> bool:
    """The totals of evenings or series have the same headings as games."""
    profiles = {role: Profile.of(rows, place) for role, place in columns.items()}
    players = profiles["player"].cells
    if most(map(is_number, players)):
        return False
    if "game" in columns:
        return True
    counted = [number for role in ("won", "verloren") if role in profiles for number in profiles[role].numbers]
    scores = profiles.get("points") or profiles.get("value")
    points = list(filter(None, scores.numbers)) if scores else []
    if not points or max(counted, default=0) > 1:
        return False
    if len(set(players)) == len(players) >= SMALLEST_TABLE:
        return all(map(is_possible, points)) and not any(role_of(cell) in (Role.TOTAL, Role.OTHER) for cell in header)
    return sum(is_possible(n) or may_be_ramsch(n) for n in points) >= len(points) * _SHARE_OF_GAMES


def _meaning_of_no_result(columns: dict[str, int], rows: list[NumberedRow]) -> str | None:
    """Where only wins are marked, a blank is a loss, and the other way round. None if both are written out."""
    if "won" in columns:
        return None if {key(cell) for cell in _column(rows, columns["won"]) if cell} & set(NO) else "verloren"
    written = {result_word(cell) for cell in _column(rows, columns.get("result"))}
    return None if "gewonnen" in written else ""


class _Row(NamedTuple):
    """`cells` are by role. `unknown` is a cell such as "n/a" in the place of the player, the game or its points."""

    number: int
    cells: dict[str, str]
    unknown: str

    @property
    def is_empty(self) -> bool:
        return not self.unknown and not any(self.cells[role] for role in ("player", "game", "points", "value"))


class _Played(NamedTuple):
    game: Game
    players: tuple[PlayerId, ...]
    is_checked: bool  # the row has both the game and its points


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    at = header_at(sheet.rows, is_header)
    if at is None:
        return []
    header = sheet.rows[at][1]
    body = [row for row in sheet.rows[at + 1 :] if not is_header(row[1])]
    columns = _columns(header, body)
    if not _lists_games(header, body, columns):
        return []
    reading = blank.afresh()
    reading.forms = [Form.GAME_ROWS.of()]
    sums = [row for row in body if is_sum_row(row[1]) and not cell_at(row[1], columns.get("game"))]
    sum_numbers = {number for number, _ in sums}
    rows = [row for row in body if row[0] not in sum_numbers]
    title = [sheet.name, *(cell for _, cells in sheet.rows[:at] for cell in cells)]
    evenings = _evenings(reading, columns, rows, next(filter(None, map(blank.calendar.day_within, title)), None))
    _add_lists(reading, evenings)
    _add_evidence(
        reading, evenings, sheet, {number for number, _ in rows}, width=[*header, ""].index("", max(columns.values()))
    )
    _note_unread(reading, header, rows, columns)
    all_points = sum(row.points for row in reading.standings())
    other_sums = [row for row in sums if all_points not in map(number_in, row[1])]
    reading.note_unread_rows(sorted(other_sums + [row for row in rows if _is_note(row[1], columns)]))
    return [reading]


def _by_role(rows: list[NumberedRow], columns: dict[str, int]) -> Iterator[_Row]:
    """People write the date and the round only where they change, so both hold for the rows below."""
    carried = {"date": "", "round": next(filter(None, _column(rows, columns.get("round"))), "")}
    for number, cells in rows:
        written = {role: cell_at(cells, place) for role, place in columns.items()}
        unknown = [cell for role in ("player", "game", "points") if (cell := written.get(role, "")).lower() in _UNKNOWN]
        filled = {
            role: c for role, c in written.items() if c and (role == "result" or c.lower() not in ("-", *_UNKNOWN))
        }
        row = _Row(number, defaultdict(str, carried | filled), next(iter(unknown), ""))
        if not row.is_empty or "date" in filled:
            carried = {role: row.cells[role] for role in carried}
            yield row


def _evenings(
    reading: Reading, columns: dict[str, int], rows: list[NumberedRow], in_title: date | None
) -> list[tuple[date | None, list[_Played]]]:
    unmarked = _meaning_of_no_result(columns, rows)
    has_dates = any(_column(rows, columns.get("date")))
    evenings: dict[tuple[date | None, str], list[_Played]] = defaultdict(list)
    for row in _by_role(rows, columns):
        with reading.row(row.number):
            if has_dates and not row.cells["date"]:
                raise SheetError(Fault.DATE_MISSING)
            day = reading.calendar.day(row.cells["date"]) if has_dates else in_title
            if not row.is_empty:
                played = _played(reading, row, unmarked)
                series = row.cells["round"]
                evenings[day, str(whole_number(series)) if is_number(series) else key(series)].append(played)
    return [(day, games) for (day, _), games in evenings.items()]


def _played(reading: Reading, row: _Row, unmarked: str | None) -> _Played:
    cells = row.cells
    if row.unknown and not cells["game"]:
        raise SheetError(Fault.GAME_UNKNOWN, cell=row.unknown)
    game = game_in_row(cells, unmarked)
    if isinstance(game, Passed):
        return _Played(game, (), is_checked=True)
    if not cells["player"]:
        raise SheetError(Fault.PLAYER_MISSING)
    return _Played(
        game, (reading.player(cells["player"]),), bool(cells["game"] and (cells["points"] or cells["value"]))
    )


def _add_lists(reading: Reading, evenings: list[tuple[date | None, list[_Played]]]) -> None:
    everyone = tuple(dict.fromkeys(player for _, games in evenings for played in games for player in played.players))
    for day, games in evenings:
        seats = tuple(dict.fromkeys(player for played in games for player in played.players))
        if len(seats) < SMALLEST_TABLE and len(everyone) <= LARGEST_TABLE:
            seats = everyone
        if seats:
            reading.add_deals(day, seats, [Deal(played.game, played.players, seats, None) for played in games])


def _add_evidence(
    reading: Reading, evenings: list[tuple[date | None, list[_Played]]], sheet: Sheet, rows: set[int], width: int
) -> None:
    all_played = [played for _, games in evenings for played in games]
    is_checked = all(played.is_checked for played in all_played)
    reading.proofs.append((Proof.POINTS_BESIDE_GAMES if is_checked else Proof.POSSIBLE_GAMES).of())
    names = sorted({reading.names[player] for played in all_played for player in played.players})
    reading.stated = {reading.player(name): n for name, n in numbers_by_name(sheet.rows, names, rows, width).items()}


def _is_note(cells: list[str], columns: dict[str, int]) -> bool:
    has_content = any(cell_at(cells, columns.get(role)) for role in ("date", "player", "game", "points", "value"))
    return not has_content and not all(is_number(cell.rstrip(".")) for cell in cells if cell)


def _note_unread(reading: Reading, header: list[str], rows: list[NumberedRow], columns: dict[str, int]) -> None:
    filled = {place for _, cells in rows for place, cell in enumerate(cells) if cell}
    unread = [place for place in sorted(filled - set(columns.values())) if not Profile.of(rows, place).counts_rows]
    reading.note_unread_columns(cell_at(header, place) or column_letters(place) for place in unread)
    reading.columns = [header[place] for role, place in columns.items() if role != "player"]
    if not columns.keys() & {"result", "won", "verloren", "augen", "points", "value", "level"}:
        reading.notes.append(Note.NO_RESULT_COLUMN.of())
