"""Turns one row of another program's list into a line for the same reader that /spiel uses.

A `row` here has a cell for each role of `game_headings`, which is empty where the list has no such column.
"""

import re
from functools import lru_cache

from sheets.cells import is_number, join_filled, key, number_in, whole_number
from sheets.findings import Fault, SheetError
from skat.bidding import null_games
from skat.cards import ALL_AUGEN, Trump
from skat.errors import Cause
from skat.games import BarePoints, Game, Passed, Ramsch
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Doubtful
from skat.notation.game.writing import game_name
from skat.notation.spelling import folded
from skat.rules import DEFAULT_RULES
from skat.value import base_value, score

# The columns that say yes or no, each with the words that a yes adds to the line.
MARKS = {
    **{word: word for word in ("hand", "schneider", "schwarz", "ouvert", "offen", "kontra", "contra", "re")},
    **{word: word for word in ("bock", "bockrunde", "jungfrau", "durchmarsch", "verloren", "ueberreizt")},
    "schneiderangesagt": "Schneider angesagt",
    "schwarzangesagt": "Schwarz angesagt",
}
_BY_BASE_VALUE = {base_value(trump, DEFAULT_RULES): trump.value for trump in Trump}
_BY_BASE_VALUE |= {game.value: game_name(game) for game in null_games(DEFAULT_RULES)}
_FIGURE_WORDS = {
    "mit": "mit {}",
    "ohne": "ohne {}",
    "bid": "gereizt {}",
    "augen": "{} Augen",
    "pushes": "{}x geschoben",
}
_YES = ("x", "1", "ja", "j", "wahr", "true", "yes", "y", "✓", "✔")
NO = ("", "0", "-", "nein", "n", "falsch", "false", "no")
_RESULTS = {"g": "gewonnen", "v": "verloren", "+": "gewonnen", "w": "gewonnen", "l": "verloren", "-": "verloren"}
_DOUBLINGS = ("kontra", "contra", "re", "bock", "bockrunde")
_UNDECLARED = re.compile("ramsch|durchmarsch|gepasst")
# The doubts that 120 Augen raise.
_OPEN_AT_120_AUGEN = {Cause.WAS_IT_SCHWARZ, Cause.WAS_IT_DURCHMARSCH}


def game_in_row(row: dict[str, str], unmarked: str | None) -> Game:
    """Reads the row's game. `unmarked` is the result of a row that names none, or None if each row has to name it."""
    written_points = whole_number(row["points"]) if row["points"] else None
    result = _result(row, written_points, unmarked)
    if not row["game"]:
        return _bare_points(row, written_points, result)
    ramsch_points = _final_ramsch_points(row, written_points)
    if ramsch_points:
        return BarePoints(ramsch_points, ramsch=True)
    game = _read(join_filled([*_words(row), result]))
    _check_numbers(game, row, written_points)
    if isinstance(game, Ramsch) and game.losers > 1:
        raise SheetError(Fault.TIED_RAMSCH)
    return game


def _bare_points(row: dict[str, str], written_points: int | None, result: str) -> Game:
    """Reads a row that names no game. Its points are final, but its value is still doubled by what is marked."""
    if written_points is not None:
        points = written_points
        marks_that_count: tuple[str, ...] = ("verloren",)
    elif row["value"]:
        points = whole_number(row["value"])
        marks_that_count = ("verloren", *_DOUBLINGS)
    else:
        raise SheetError(Fault.GAME_MISSING)
    marks = [word for word in _marks(row) if word in marks_that_count]
    if not points:
        return Passed()
    return _read(" ".join([str(points), result, *marks]))


def _check_numbers(game: Game, row: dict[str, str], written_points: int | None) -> None:
    scored = score(game, DEFAULT_RULES)
    if written_points is not None and written_points != scored.points:
        raise SheetError(Fault.OTHER_POINTS, written=written_points, due=scored.points)
    if not row["value"]:
        return
    value = whole_number(row["value"])
    if abs(value) not in (scored.value, abs(scored.points)):
        raise SheetError(Fault.OTHER_VALUE, written=value, due=scored.value)
    if value < 0 and scored.points >= 0:
        raise SheetError(Fault.NEGATIVE_VALUE)


def _final_ramsch_points(row: dict[str, str], written_points: int | None) -> int | None:
    """Some lists give a Ramsch only its points, or put them, already multiplied, under "Augen"."""
    if key(row["game"]) != "ramsch":
        return None
    augen = whole_number(row["augen"] or "0")
    if _is_marked(row, "durchmarsch") or 0 < augen <= ALL_AUGEN:
        return None
    return written_points or -abs(augen)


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
    if not row[role]:
        return False
    cell = folded(row[role])
    if is_number(cell):
        cell = str(whole_number(cell))
    if cell not in (*_YES, *NO, role):
        raise SheetError(Fault.NEITHER_YES_NOR_NO, cell=row[role], heading=role)
    return cell not in NO


def _marks(row: dict[str, str]) -> list[str]:
    return [word for role, word in MARKS.items() if _is_marked(row, role)]


def result_word(cell: str) -> str:
    return _RESULTS.get(cell.lower(), cell.lower())


def _result(row: dict[str, str], points: int | None, unmarked: str | None) -> str:
    """Gives the word for the game's result, or "" if the rest of the line settles it."""
    if _UNDECLARED.search(folded(row["game"])):
        return ""
    if row["won"]:
        return "gewonnen" if _is_marked(row, "won") else "verloren"
    if row["result"]:
        return result_word(row["result"])
    if points is not None:
        return "verloren" if points < 0 else ""
    if row["augen"] or {"verloren", "ueberreizt"} & set(_marks(row)):
        return ""
    if unmarked is None:
        raise SheetError(Fault.RESULT_MISSING)
    return unmarked


def _words(row: dict[str, str]) -> list[str]:
    game = _game_word(row["game"])
    figures = {role: whole_number(row[role]) for role in _FIGURE_WORDS if row[role]}
    spitzen = row["spitzen"]
    signed_spitzen = number_in(spitzen)
    if signed_spitzen is not None:
        role = "mit" if signed_spitzen > 0 else "ohne"
        figures[role] = abs(signed_spitzen)
        spitzen = ""
    if "null" in folded(game):
        figures.pop("augen", None)
    figure_words = [_FIGURE_WORDS[role].format(figure) for role, figure in figures.items() if figure]
    return [game, spitzen, *figure_words, row["level"], *_marks(row)]


def _game_word(cell: str) -> str:
    """Some lists give a game by its base value, such as 24 for a Grand."""
    number = number_in(cell)
    return cell if number is None else _BY_BASE_VALUE.get(number, cell)
