"""Turns one row of another program's list into a line for the same reader that /spiel uses."""

import re
from functools import lru_cache

from sheets.cells import is_number, key, whole_number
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

MARKS = {
    **{word: word for word in ("hand", "schneider", "schwarz", "ouvert", "offen", "kontra", "contra", "re")},
    **{word: word for word in ("bock", "bockrunde", "jungfrau", "durchmarsch", "verloren", "ueberreizt")},
    "schneiderangesagt": "Schneider angesagt",
    "schwarzangesagt": "Schwarz angesagt",
}
_BY_BASE_VALUE = {base_value(trump, DEFAULT_RULES): trump.value for trump in Trump} | {
    game.value: game_name(game) for game in null_games(DEFAULT_RULES)
}
_YES = ("x", "1", "ja", "j", "wahr", "true", "yes", "y", "✓", "✔")
NO = ("", "0", "-", "nein", "n", "falsch", "false", "no")
_RESULTS = {"g": "gewonnen", "v": "verloren", "+": "gewonnen", "w": "gewonnen", "l": "verloren", "-": "verloren"}
_DOUBLINGS = ("kontra", "contra", "re", "bock", "bockrunde")
_UNDECLARED = re.compile("ramsch|durchmarsch|gepasst")
# Such lists name Schwarz where there was one, and a Durchmarsch too.
_OPEN_AT_120_AUGEN = {Cause.WAS_IT_SCHWARZ, Cause.WAS_IT_DURCHMARSCH}


def game_in_row(row: dict[str, str], unmarked: str | None) -> Game:
    """`row` has a cell for each role. `unmarked` is the result of a row that names none, if the list implies one."""
    written = whole_number(row["points"]) if row["points"] else None
    result = _result(row, written, unmarked)
    if not row["game"]:
        return _bare_points(row, written, result)
    if key(row["game"]) == "ramsch" and (final := _final_ramsch_points(row, written)):
        return BarePoints(final, ramsch=True)
    game = _read(" ".join(filter(None, [*_words(row), result])))
    _check_numbers(game, row, written)
    if isinstance(game, Ramsch) and game.losers > 1:
        raise SheetError(Fault.TIED_RAMSCH)
    return game


def _bare_points(row: dict[str, str], written: int | None, result: str) -> Game:
    """Points are final, whatever is marked beside them; a value is not."""
    if written is not None:
        points = written
        counting: tuple[str, ...] = ("verloren",)
    elif row["value"]:
        points = whole_number(row["value"])
        counting = ("verloren", *_DOUBLINGS)
    else:
        raise SheetError(Fault.GAME_MISSING)
    marks = [word for word in _marks(row) if word in counting]
    return _read(" ".join([str(points), result, *marks])) if points else Passed()


def _check_numbers(game: Game, row: dict[str, str], written: int | None) -> None:
    scored = score(game, DEFAULT_RULES)
    if written is not None and written != scored.points:
        raise SheetError(Fault.OTHER_POINTS, written=written, due=scored.points)
    if not row["value"]:
        return
    value = whole_number(row["value"])
    if abs(value) not in (scored.value, abs(scored.points)):
        raise SheetError(Fault.OTHER_VALUE, written=value, due=scored.value)
    if value < 0 <= scored.points:
        raise SheetError(Fault.NEGATIVE_VALUE)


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
    if cell not in (*_YES, *NO, role):
        raise SheetError(Fault.NEITHER_YES_NOR_NO, cell=row[role], heading=role)
    return cell not in NO


def _marks(row: dict[str, str]) -> list[str]:
    return [word for role, word in MARKS.items() if row[role] and _is_marked(row, role)]


def result_word(cell: str) -> str:
    return _RESULTS.get(cell.lower(), cell.lower())


def _result(row: dict[str, str], points: int | None, unmarked: str | None) -> str:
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
    game = _BY_BASE_VALUE.get(whole_number(row["game"]), row["game"]) if is_number(row["game"]) else row["game"]
    numbers = {role: whole_number(row[role]) for role in ("mit", "ohne", "bid", "augen", "pushes") if row[role]}
    spitzen = row["spitzen"]
    if is_number(spitzen):
        numbers["mit" if whole_number(spitzen) > 0 else "ohne"] = abs(whole_number(spitzen))
        spitzen = ""
    if "null" in folded(game):
        numbers.pop("augen", None)
    forms = {"mit": "mit {}", "ohne": "ohne {}", "bid": "gereizt {}", "augen": "{} Augen", "pushes": "{}x geschoben"}
    figures = [forms[role].format(figure) for role, figure in numbers.items() if figure]
    return [game, spitzen, *figures, row["level"], *_marks(row)]
