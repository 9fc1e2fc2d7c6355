"""Other programs' lists with a game per row. Each row becomes a line for the same reader that /spiel uses."""

import re
from collections import defaultdict
from datetime import date
from functools import lru_cache

from sheets.cells import NumberedRow, is_number, key, number_in, whole_number
from sheets.findings import Ask, Fault, Form, Note, Proof, SheetError
from sheets.game_readings import is_possible, may_be_ramsch
from sheets.headings import Role, header_at, is_sum_row, role_of
from sheets.reading import Reading, Sheet
from skat.bidding import null_games
from skat.cards import ALL_AUGEN, Trump
from skat.errors import Cause
from skat.games import BarePoints, Game, Passed, Ramsch
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Doubtful
from skat.notation.text import folded
from skat.notation.writing import game_name
from skat.rules import DEFAULT_RULES
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from skat.value import base_value, score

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
_MARKS = {
    **{word: word for word in ("hand", "schneider", "schwarz", "ouvert", "offen", "kontra", "contra", "re")},
    **{word: word for word in ("bock", "bockrunde", "jungfrau", "durchmarsch", "verloren", "ueberreizt")},
    "schneiderangesagt": "Schneider angesagt",
    "schwarzangesagt": "Schwarz angesagt",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()} | {
    heading: heading for heading in _MARKS
}
_BY_BASE_VALUE = {base_value(trump, DEFAULT_RULES): trump.value for trump in Trump} | {
    game.value: game_name(game) for game in null_games(DEFAULT_RULES)
}
_YES = ("x", "1", "ja", "j", "wahr", "true", "yes", "y", "✓", "✔")
_NO = ("", "0", "-", "nein", "n", "falsch", "false", "no")
_UNKNOWN = ("n/a", "na", "#n/a", "#nv", "k.a.", "none", "nan")
_RESULTS = {"g": "gewonnen", "v": "verloren", "+": "gewonnen", "w": "gewonnen", "l": "verloren", "-": "verloren"}
_DOUBLINGS = ("kontra", "contra", "re", "bock", "bockrunde")
_UNDECLARED = re.compile("ramsch|durchmarsch|gepasst")
# Such lists name Schwarz where there was one, and a Durchmarsch too.
_OPEN_AT_120_AUGEN = {Cause.WAS_IT_SCHWARZ, Cause.WAS_IT_DURCHMARSCH}


def is_header(cells: list[str]) -> bool:
    roles = {_ROLES.get(key(cell)) for cell in cells}
    return "player" in roles and bool(roles & {"game", "points", "value"})


def _column(rows: list[NumberedRow], place: int | None) -> list[str]:
    return [cells[place] for _, cells in rows if place is not None and place < len(cells)]


def _columns(header: list[str], rows: list[NumberedRow]) -> dict[str, int]:
    """A column "Spiel" may hold the game or only its number; the cells tell which."""
    columns: dict[str, int] = {}
    for place, heading in enumerate(header):
        role = _ROLES.get(key(heading))
        filled = list(filter(None, _column(rows[:50], place)))
        only_counts = key(heading) == "spiel" and sum(map(is_number, filled)) * 2 > len(filled)
        if role in columns and not only_counts and key(heading) == key(header[columns[role]]):
            raise SheetError(Fault.DOUBLE_COLUMN, heading=heading)
        if role and not only_counts:
            columns.setdefault(role, place)
    return columns


def lists_games(header: list[str], rows: list[NumberedRow]) -> bool:
    """Rather than the totals of evenings or series, which have the same headings."""
    columns = _columns(header, rows)
    players = [cell for cell in _column(rows[:200], columns.get("player")) if cell]
    if sum(map(is_number, players)) * 2 > len(players):
        return False
    if "game" in columns:
        return True
    if any(
        (number_in(cell) or 0) > 1 for role in ("won", "verloren") for cell in _column(rows[:200], columns.get(role))
    ):
        return False
    cells = _column(rows[:200], columns.get("points", columns.get("value")))
    points = [number for cell in cells if (number := number_in(cell))]
    is_ranking = len(set(players)) == len(players) > 2
    if is_ranking and any(role_of(cell) in (Role.TOTAL, Role.OTHER) for cell in header):
        return False
    possible = sum(is_possible(each) or (not is_ranking and may_be_ramsch(each)) for each in points)
    return bool(points) and possible >= len(points) * (1 if is_ranking else 0.8)


def _meaning_of_no_result(columns: dict[str, int], rows: list[NumberedRow]) -> str | None:
    """Where only wins are marked, a blank is a loss, and the other way round. None if both are written out."""
    if "won" in columns:
        return None if {key(cell) for cell in _column(rows, columns["won"]) if cell} & set(_NO) else "verloren"
    written = {_result_word(cell) for cell in _column(rows, columns.get("result"))}
    return None if "gewonnen" in written else ""


def _note_unread(draft: Reading, header: list[str], rows: list[NumberedRow], columns: dict[str, int]) -> None:
    unread = (place for place, heading in enumerate(header) if key(heading) not in {*_ROLES, "", "nr"})
    draft.note_unread_columns(header[place] for place in unread if any(_column(rows[:50], place)))
    checked = columns.keys() & {"points", "value"} and "game" in columns
    draft.proofs.append((Proof.POINTS_BESIDE_GAMES if checked else Proof.POSSIBLE_GAMES).of())
    if not columns.keys() & {"result", "won", "verloren", "augen", "points", "value", "level"}:
        draft.notes.append(Note.NO_RESULT_COLUMN.of())


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    at = header_at(sheet.rows, is_header)
    if at is None or not lists_games(sheet.rows[at][1], sheet.rows[at + 1 :]):
        return []
    reading = blank.afresh()
    title = [sheet.name, *(cell for _, cells in sheet.rows[:at] for cell in cells)]
    _read_rows(reading, sheet.rows[at][1], sheet.rows[at + 1 :], title)
    return [reading]


def _read_rows(draft: Reading, header: list[str], rows: list[NumberedRow], title: list[str]) -> None:
    in_title = next(filter(None, map(draft.calendar.day_within, title)), None)
    draft.forms = [Form.GAME_ROWS.of()]
    columns, written_day = _columns(header, rows), ""
    unmarked = _meaning_of_no_result(columns, rows)
    dated = "date" in columns and any(_column(rows[:50], columns["date"]))
    series = next(filter(None, _column(rows, columns.get("round"))), "")
    evenings: dict[tuple[date | None, str], list[tuple[Game, tuple[PlayerId, ...]]]] = defaultdict(list)
    for number, cells in rows:
        row = defaultdict(str, {role: cells[place] for role, place in columns.items() if place < len(cells)})
        unknown = [cell for role in ("player", "game", "points") if (cell := row[role]).lower() in _UNKNOWN]
        row.update({role: "" for role, cell in row.items() if cell.lower() in ("-", *_UNKNOWN) and role != "result"})
        only_numbered = not (unknown or any(row[role] for role in ("player", "game", "points", "value")))
        if is_header(cells) or (is_sum_row(cells) and not row["game"]) or (only_numbered and not row["date"]):
            continue
        # People write the date and the round only where they change.
        written_day, series = row["date"] or written_day, row["round"] or series
        with draft.row(number):
            day = draft.calendar.day(written_day) if written_day else None if dated else in_title
            if day is None and dated:
                raise SheetError(Fault.DATE_MISSING)
            if only_numbered:
                continue
            if unknown and not row["game"]:
                raise SheetError(Fault.GAME_UNKNOWN, cell=unknown[0])
            game = _game(row, unmarked)
            if not row["player"] and not isinstance(game, Passed):
                raise SheetError(Fault.PLAYER_MISSING)
            players = () if isinstance(game, Passed) else (draft.player(row["player"]),)
            evenings[day, str(whole_number(series)) if is_number(series) else key(series)].append((game, players))
    _note_unread(draft, header, rows, columns)
    everyone = tuple(dict.fromkeys(p for games in evenings.values() for _, players in games for p in players))
    for (evening, _), games in evenings.items():
        seats = tuple(dict.fromkeys(player for _, players in games for player in players))
        if len(seats) < SMALLEST_TABLE and len(everyone) <= LARGEST_TABLE:
            seats = everyone
        draft.add_deals(evening, seats, [Deal(game, players, seats, None) for game, players in games if seats])


def _game(row: dict[str, str], unmarked: str | None) -> Game:
    written = whole_number(row["points"]) if row["points"] else None
    result = _result(row, written, unmarked)
    if not row["game"]:
        if written is None and not row["value"]:
            raise SheetError(Fault.GAME_MISSING)
        points = whole_number(row["value"]) if written is None else written
        # Points are final, whatever is marked beside them; a value is not.
        marks = [word for word in _marks(row) if word == "verloren" or (written is None and word in _DOUBLINGS)]
        return _read(" ".join([str(points), result, *marks])) if points else Passed()
    if key(row["game"]) == "ramsch" and (final := _final_ramsch_points(row, written)):
        return BarePoints(final, ramsch=True)
    game = _read(" ".join(filter(None, [*_words(row), result])))
    scored = score(game, DEFAULT_RULES)
    if written is not None and written != scored.points:
        raise SheetError(Fault.OTHER_POINTS, written=written, due=scored.points)
    if row["value"] and abs(value := whole_number(row["value"])) not in (scored.value, abs(scored.points)):
        raise SheetError(Fault.OTHER_VALUE, written=value, due=scored.value)
    if row["value"] and (whole_number(row["value"]) < 0) > (scored.points < 0):
        raise SheetError(Fault.NEGATIVE_VALUE)
    if isinstance(game, Ramsch) and game.losers > 1:
        raise SheetError(Fault.TIED_RAMSCH)
    return game


def _final_ramsch_points(row: dict[str, str], written: int | None) -> int | None:
    """Some lists give a Ramsch only its points, or put them, already multiplied, under "Augen"."""
    augen = whole_number(row["augen"] or "0")
    if _is_marked(row, "durchmarsch") or 0 < augen <= ALL_AUGEN:
        return None
    return written or -abs(augen)


@lru_cache(maxsize=8192)
def _read(line: str) -> Game:
    try:
        return GameReader().read(line).game
    except Doubtful as unclear:
        # A list has columns for Schwarz and Durchmarsch, so a row that marks neither means the lesser reading.
        if all(doubt.cause in _OPEN_AT_120_AUGEN for doubt in unclear.doubts):
            return unclear.readings[-1].game
        raise


def _is_marked(row: dict[str, str], role: str) -> bool:
    cell = folded(row[role]) if row[role] else ""
    cell = str(whole_number(cell)) if cell and is_number(cell) else cell
    if cell not in (*_YES, *_NO, role):
        raise SheetError(Fault.NEITHER_YES_NOR_NO, cell=row[role], heading=role)
    return cell not in _NO


def _marks(row: dict[str, str]) -> list[str]:
    return [word for role, word in _MARKS.items() if row[role] and _is_marked(row, role)]


def _result_word(cell: str) -> str:
    return _RESULTS.get(cell.lower(), cell.lower())


def _result(row: dict[str, str], points: int | None, unmarked: str | None) -> str:
    if _UNDECLARED.search(folded(row["game"])):
        return ""
    if row["won"]:
        return "gewonnen" if _is_marked(row, "won") else "verloren"
    if row["result"]:
        return _result_word(row["result"])
    if points is not None:
        return "verloren" if points < 0 else ""
    if row["augen"] or {"verloren", "ueberreizt"} & set(_marks(row)):
        return ""
    if unmarked is None:
        raise SheetError(Fault.RESULT_MISSING)
    return unmarked


def _words(row: dict[str, str]) -> list[str]:
    game = _BY_BASE_VALUE.get(whole_number(row["game"]), row["game"]) if is_number(row["game"]) else row["game"]
    numbers = {role: whole_number(row[role]) for role in ("mit", "ohne", "bid", "augen", "pushes") if row[role]}
    spitzen = row["spitzen"]
    if is_number(spitzen):
        numbers["mit" if whole_number(spitzen) > 0 else "ohne"], spitzen = abs(whole_number(spitzen)), ""
    if "null" in folded(game):
        numbers.pop("augen", None)
    forms = {"mit": "mit {}", "ohne": "ohne {}", "bid": "gereizt {}", "augen": "{} Augen", "pushes": "{}x geschoben"}
    figures = [forms[role].format(figure) for role, figure in numbers.items() if figure]
    return [game, spitzen, *figures, row["level"], *_marks(row)]
