"""Lists with a column per player: either a row per game, or a row per evening with its totals."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from html import escape

from handlers.importing.draft import DraftList, ImportDraft, NumberedRow, is_number, is_sum_row, key, whole_number
from handlers.refusals import Refusal
from handlers.wording.text import signed
from skat.games import BarePoints, Passed
from skat.notation.undeclared import a_game_gives
from skat.rules import DEFAULT_RULES, Scoring
from skat.sheet.entries import Deal, Entry, PlayerId, RuleChange, Seating, Total
from skat.sheet.standings import SEEGER_BONUS, opponents_bonus

_DATES = ("datum", "date", "tag", "spieltag", "abend")
_OTHER_HEADINGS = (
    "nr no nummer lfdnr spielnr id index unnamed0 spiel spiele runde serie geber ort"
    " summe gesamt total wert spielwert punkte bemerkung bemerkungen kommentar notiz check"
)
_NOT_PLAYERS = {"", *_DATES, *_OTHER_HEADINGS.split()}
_BONUS_WORDS = ("seeger", "fabian", "faber", "bonus")
_EMPTY = ("", "-", "–", "—", "x", "n/a", "na")


@dataclass(frozen=True)
class _Column:
    player: PlayerId
    points: int
    bonus: int | None = None


def _cell(cells: list[str], place: int | None) -> str:
    cell = cells[place] if place is not None and place < len(cells) else ""
    return "" if cell.lower() in _EMPTY else cell


def _is_bonus(heading: str) -> bool:
    return any(word in key(heading) for word in _BONUS_WORDS)


def is_second_header(cells: list[str]) -> bool:
    return sum(key(cell) in ("punkte", "spielpunkte", "pkt", "pkte") for cell in cells) > 1


def _named_places(header: list[str], rows: list[NumberedRow]) -> list[int]:
    """Columns headed by a name, with numbers and little else below."""
    places = []
    for place, heading in enumerate(header):
        below = [cell for _, cells in rows[:50] if (cell := _cell(cells, place)) and not is_second_header(cells)]
        counts_rows = below[:3] == ["1", "2", "3"]
        is_name = key(heading) not in _NOT_PLAYERS and heading.lower() not in _EMPTY and not is_number(heading)
        if is_name and not counts_rows and sum(map(is_number, below)) * 2 >= len(below):
            places.append(place)
    return places


def _is_row_of_names(cells: list[str], rows: list[NumberedRow]) -> bool:
    return not is_second_header(cells) and not any(map(is_number, cells)) and len(_named_places(cells, rows)) > 1


def is_header(cells: list[str], rows: list[NumberedRow]) -> bool:
    """The last row of names above the first number. Any before it is a title."""
    first = next((place for place, (_, below) in enumerate(rows) if any(map(is_number, below))), None)
    if first is None or not _is_row_of_names(cells, rows):
        return False
    return not any(_is_row_of_names(below, rows[first:]) for _, below in rows[:first])


def _columns(draft: ImportDraft, header: list[str], second: list[str], rows: list[NumberedRow]) -> list[_Column]:
    places, columns = _named_places(header, rows), []
    for place, end in zip(places, [*places[1:], max(len(header), len(second))], strict=True):
        under = range(place, min(end, len(second)))
        points = next((each for each in under if is_second_header([second[each]] * 2)), place)
        bonus = next((each for each in under if _is_bonus(second[each])), None)
        columns.append(_Column(draft.player(header[place]), points, bonus))
    if len({column.player for column in columns}) < len(columns):
        raise Refusal("Ein Name steht über zwei Spalten. Lösch eine oder benenne sie um.")
    draft.note_unread_columns(header, rows, read=_NOT_PLAYERS | {key(header[place]) for place in places})
    return columns


def read(draft: ImportDraft, above: list[NumberedRow], header: list[str], rows: list[NumberedRow]) -> None:
    second = rows[0][1] if is_second_header(rows[0][1]) else []
    rows = [(n, cells) for n, cells in rows if cells not in (header, second) and not is_sum_row(cells)]
    columns = _columns(draft, header, second, rows)
    dates = next((place for each in (header, second) for place, cell in enumerate(each) if key(cell) in _DATES), None)
    if dates is None and rows and key(header[0]) == "" and not is_number(_cell(rows[0][1], 0) or "0"):
        dates = 0
    if any(_is_bonus(cell) for _, cells in [*above, (0, second)] for cell in cells):
        draft.scoring = Scoring.SEEGER
    filled = [sum(bool(_cell(cells, column.points)) for column in columns) for _, cells in rows]
    several_per_row = sum(count > 1 for count in filled) * 2 > len(filled)
    readings = [rows, _steps(rows, columns, None), _steps(rows, columns, dates)]
    games = [sum(_is_game(cells, columns) for _, cells in reading) for reading in readings]
    best = readings[games.index(max(games))]
    if not several_per_row or (max(games) > 1 and max(games) * 2 > len(rows)):
        draft.layout = "eine Spalte pro Spieler, mit " + (
            "den Punkten je Spiel" if best is rows else "laufenden Summen"
        )
        if best is rows and games[0] == games[1] and _sums(rows, columns) != _sums(readings[1], columns):
            draft.notes.append(
                "Die Zahlen könnten auch laufende Summen sein; dann trag in jeder Zeile alle Stände ein."
            )
        _read_games(draft, best, columns, dates)
    elif dates is not None:
        _read_evenings(draft, rows, columns, dates)
    else:
        raise Refusal("Das sieht nach Summen pro Abend aus, aber die Spalte „Datum“ fehlt. Ergänze sie.")


def _is_game(cells: list[str], columns: list[_Column]) -> bool:
    written = [cell for column in columns if (cell := _cell(cells, column.points))]
    points = [number for cell in written if is_number(cell) and (number := whole_number(cell))]
    return len(points) == 1 and a_game_gives(points[0], DEFAULT_RULES)


def _sums(rows: list[NumberedRow], columns: list[_Column]) -> list[int]:
    return [
        sum(whole_number(cell) for _, cells in rows if is_number(cell := _cell(cells, column.points)))
        for column in columns
    ]


def _steps(rows: list[NumberedRow], columns: list[_Column], dates: int | None) -> list[NumberedRow]:
    """The rows read as running totals, which start anew with each date if its column is given."""
    totals, day, steps = dict.fromkeys((column.points for column in columns), 0), "", []
    for number, cells in rows:
        if _cell(cells, dates) not in ("", day):
            totals, day = dict.fromkeys(totals, 0), _cell(cells, dates)
        changed = list(cells)
        for place in (place for place in totals if is_number(_cell(cells, place))):
            total = whole_number(cells[place])
            changed[place], totals[place] = str(total - totals[place]), total
        steps.append((number, changed))
    return steps


def _read_evenings(draft: ImportDraft, rows: list[NumberedRow], columns: list[_Column], dates: int) -> None:
    draft.layout = "Summen pro Abend"
    for number, cells in rows:
        with draft.row(number):
            day = draft.day(_cell(cells, dates))
            totals = [Total(each.player, whole_number(cell)) for each in columns if (cell := _cell(cells, each.points))]
            if not totals:
                raise Refusal("Da stehen keine Punkte.")
            entries: list[Entry] = [RuleChange(draft.rules), Seating(tuple(each.player for each in totals)), *totals]
            draft.lists.append(DraftList(day, True, entries))


def _read_games(draft: ImportDraft, rows: list[NumberedRow], columns: list[_Column], dates: int | None) -> None:
    seats, written_day = tuple(column.player for column in columns), ""
    evenings: dict[date | None, list[Deal]] = defaultdict(list)
    for number, cells in rows:
        written_day = _cell(cells, dates) or written_day
        with draft.row(number):
            day = draft.day(written_day) if written_day else None
            points = {each: whole_number(_cell(cells, each.points) or "0") for each in columns}
            scoring = [each for each in columns if points[each]]
            if len(scoring) > 1:
                raise Refusal("Hier haben mehrere Spieler Punkte.")
            _check_bonuses(draft, cells, points)
            if scoring and not a_game_gives(points[scoring[0]], DEFAULT_RULES):
                raise Refusal(f"{signed(points[scoring[0]])} Punkte gibt kein Spiel.")
            game = BarePoints(points[scoring[0]]) if scoring else Passed()
            evenings[day].append(Deal(game, tuple(each.player for each in scoring), seats, None))
    for evening, deals in evenings.items():
        while deals and not deals[-1].players:
            deals.pop()  # rows that were numbered ahead and never played
        draft.add_deals(evening, seats, deals)


def _check_bonuses(draft: ImportDraft, cells: list[str], points: dict[_Column, int]) -> None:
    lost = any(own < 0 for own in points.values())
    for column, own in sorted(points.items(), key=lambda pair: not pair[1]):
        if column.bonus is None:
            continue
        due = SEEGER_BONUS if own > 0 else -SEEGER_BONUS if own < 0 else opponents_bonus(len(points)) * lost
        if (written := whole_number(_cell(cells, column.bonus) or "0")) != due:
            name, game = escape(draft.names[column.player]), sum(points.values())
            has = f"den Bonus {signed(written)}" if written else "keinen Bonus"
            raise Refusal(
                f"{name} hat {has}; zu einem Spiel mit {signed(game)} gehört {signed(due) if due else 'keiner'}."
            )
