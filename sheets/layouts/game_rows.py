"""The layout with a game per row, and a column that names the declarer."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sheets.boxes import numbers_by_name
from sheets.cells import NumberedRow, cell_at, column_letters, filled_places, is_number, key, number_in, numbers_in
from sheets.findings import Ask, Fault, Note, Proof, SheetError, SheetForm
from sheets.game_headings import is_header, places_by_role
from sheets.game_row import NO, game_in_row, result_word
from sheets.headings import Role, header_at, is_sum_row, role_of, table_width
from sheets.one_game import is_possible, may_be_ramsch
from sheets.profile import Profile, most
from sheets.reading import Reading, Sheet
from skat.games import Game, Passed
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

# An evening's total is often a possible game by chance. So bare numbers are games only if this share of them is.
_SHARE_OF_GAMES = 0.8
_UNKNOWN = ("n/a", "na", "#n/a", "#nv", "k.a.", "none", "nan")
_ROLES_OF_A_GAME = ("player", "game", "points", "value")
_ROLES_THAT_SHOW_A_RESULT = {"result", "won", "verloren", "augen", "points", "value", "level"}


class _Row(NamedTuple):
    number: int
    cells: dict[str, str]  # by role
    unknown: str  # a cell such as "n/a" in place of the player, the game or its points

    @property
    def is_empty(self) -> bool:
        return not self.unknown and not any(self.cells[role] for role in _ROLES_OF_A_GAME)


class _Played(NamedTuple):
    game: Game
    players: tuple[PlayerId, ...]
    is_checked: bool  # the row has both the game and its points


class _Evening(NamedTuple):
    day: date | None
    games: list[_Played]


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    header_index = header_at(sheet.rows, is_header)
    if header_index is None:
        return []
    (_, header), *below = sheet.rows[header_index:]
    body = [(number, cells) for number, cells in below if not is_header(cells)]
    columns = places_by_role(header, body)
    if not _lists_games(header, body, columns):
        return []
    game_rows, sum_rows = _split_off_sums(body, columns)
    title = [cell for _, cells in sheet.rows[:header_index] for cell in cells]
    day_in_title = blank.calendar.first_day_within([sheet.name, *title])

    reading = blank.afresh()
    reading.forms = [SheetForm.GAME_ROWS.of()]
    evenings = _evenings(reading, columns, game_rows, day_in_title)
    _add_lists(reading, evenings)
    width = table_width([header], last_place=max(columns.values()))
    _add_evidence(reading, evenings, sheet, game_rows, width)
    _note_columns(reading, header, game_rows, columns)
    _note_unread_rows(reading, game_rows, sum_rows, columns)
    return [reading]


def _column(rows: list[NumberedRow], place: int | None) -> list[str]:
    if place is None:
        return []
    return [cells[place] for _, cells in rows if place < len(cells)]


def _lists_games(header: list[str], rows: list[NumberedRow], columns: dict[str, int]) -> bool:
    """Whether the rows are games. The totals of evenings or series have the same headings."""
    profiles = {role: Profile.of(rows, place) for role, place in columns.items()}
    players = profiles["player"].cells
    if most(map(is_number, players)):
        return False
    if "game" in columns:
        return True
    scores = profiles.get("points") or profiles.get("value")
    if scores is None or not any(scores.numbers) or _counts_games(profiles):
        return False
    points = [number for number in scores.numbers if number]
    may_be_ranking = len(players) >= SMALLEST_TABLE and len(set(players)) == len(players)
    if may_be_ranking:
        is_headed_as_ranking = any(role_of(cell) in (Role.TOTAL, Role.OTHER) for cell in header)
        return all(map(is_possible, points)) and not is_headed_as_ranking
    possible = [number for number in points if is_possible(number) or may_be_ramsch(number)]
    return len(possible) >= len(points) * _SHARE_OF_GAMES


def _counts_games(profiles: dict[str, Profile]) -> bool:
    """Whether "Gewonnen" or "Verloren" holds counts, and not only a 1 as a mark."""
    columns = [profiles[role] for role in ("won", "verloren") if role in profiles]
    return any(number > 1 for column in columns for number in column.numbers)


def _split_off_sums(rows: list[NumberedRow], columns: dict[str, int]) -> tuple[list[NumberedRow], list[NumberedRow]]:
    game_rows = []
    sum_rows = []
    for number, cells in rows:
        if is_sum_row(cells) and not cell_at(cells, columns.get("game")):
            sum_rows.append((number, cells))
        else:
            game_rows.append((number, cells))
    return game_rows, sum_rows


def _evenings(
    reading: Reading, columns: dict[str, int], rows: list[NumberedRow], day_in_title: date | None
) -> list[_Evening]:
    unmarked = _meaning_of_no_result(columns, rows)
    has_dates = any(_column(rows, columns.get("date")))
    by_day_and_series: dict[tuple[date | None, str], list[_Played]] = defaultdict(list)
    for row in _rows_by_role(rows, columns):
        with reading.errors_as_doubts(row.number):
            if has_dates and not row.cells["date"]:
                raise SheetError(Fault.DATE_MISSING)
            day = reading.calendar.day(row.cells["date"]) if has_dates else day_in_title
            if not row.is_empty:
                played = _played(reading, row, unmarked)
                by_day_and_series[day, _series_key(row.cells["round"])].append(played)
    return [_Evening(day, games) for (day, _), games in by_day_and_series.items()]


def _series_key(cell: str) -> str:
    number = number_in(cell)
    return key(cell) if number is None else str(number)


def _meaning_of_no_result(columns: dict[str, int], rows: list[NumberedRow]) -> str | None:
    """Gives the result of a row that names none: "verloren" where only wins are marked, or "" to leave it to the row.

    Gives None if the list writes its results out, so that a missing one is a fault.
    """
    if "won" in columns:
        marks_losses = any(key(cell) in NO for cell in _column(rows, columns["won"]) if cell)
        return None if marks_losses else "verloren"
    results = {result_word(cell) for cell in _column(rows, columns.get("result"))}
    return None if "gewonnen" in results else ""


def _rows_by_role(rows: list[NumberedRow], columns: dict[str, int]) -> Iterator[_Row]:
    """Yields each row's cells by their role. A date or a round holds until the next one is written."""
    first_round = next(filter(None, _column(rows, columns.get("round"))), "")
    carried = {"date": "", "round": first_round}
    for number, cells in rows:
        written = {role: cell_at(cells, place) for role, place in columns.items()}
        filled = {role: cell for role, cell in written.items() if _says_something(role, cell)}
        row = _Row(number, defaultdict(str, carried | filled), _first_unknown(written))
        if not row.is_empty or "date" in filled:
            carried = {role: row.cells[role] for role in carried}
            yield row


def _says_something(role: str, cell: str) -> bool:
    if role == "result":
        return cell != ""  # here, "-" means lost
    return cell not in ("", "-") and cell.lower() not in _UNKNOWN


def _first_unknown(cells: dict[str, str]) -> str:
    for role in ("player", "game", "points"):
        if cells.get(role, "").lower() in _UNKNOWN:
            return cells[role]
    return ""


def _played(reading: Reading, row: _Row, unmarked: str | None) -> _Played:
    cells = row.cells
    if row.unknown and not cells["game"]:
        raise SheetError(Fault.GAME_UNKNOWN, cell=row.unknown)
    game = game_in_row(cells, unmarked)
    if isinstance(game, Passed):
        return _Played(game, players=(), is_checked=True)
    if not cells["player"]:
        raise SheetError(Fault.PLAYER_MISSING)
    declarer = reading.player(cells["player"])
    has_number = bool(cells["points"] or cells["value"])
    return _Played(game, players=(declarer,), is_checked=has_number and bool(cells["game"]))


def _all_games(evenings: list[_Evening]) -> list[_Played]:
    return [played for evening in evenings for played in evening.games]


def _players_of(games: list[_Played]) -> tuple[PlayerId, ...]:
    return tuple(dict.fromkeys(player for played in games for player in played.players))


def _add_lists(reading: Reading, evenings: list[_Evening]) -> None:
    everyone = _players_of(_all_games(evenings))
    for day, games in evenings:
        seats = _players_of(games)
        if len(seats) < SMALLEST_TABLE and len(everyone) <= LARGEST_TABLE:
            seats = everyone
        if seats:
            reading.add_deals(day, seats, [Deal(played.game, played.players, seats, dealer=None) for played in games])


def _add_evidence(
    reading: Reading, evenings: list[_Evening], sheet: Sheet, game_rows: list[NumberedRow], width: int
) -> None:
    games = _all_games(evenings)
    is_checked = all(played.is_checked for played in games)
    proof = Proof.POINTS_BESIDE_GAMES if is_checked else Proof.POSSIBLE_GAMES
    reading.proofs.append(proof.of())
    names = sorted({reading.names[player] for player in _players_of(games)})
    table_rows = {number for number, _ in game_rows}
    stated = numbers_by_name(sheet.rows, names, table_rows, width)
    reading.stated = {reading.player(name): numbers for name, numbers in stated.items()}


def _note_columns(reading: Reading, header: list[str], rows: list[NumberedRow], columns: dict[str, int]) -> None:
    without_role = sorted(filled_places(rows) - set(columns.values()))
    unread = [place for place in without_role if not Profile.of(rows, place).counts_rows]
    reading.note_unread_columns(cell_at(header, place) or column_letters(place) for place in unread)
    reading.columns = [header[place] for role, place in columns.items() if role != "player"]
    if _ROLES_THAT_SHOW_A_RESULT.isdisjoint(columns):
        reading.notes.append(Note.NO_RESULT_COLUMN.of())


def _note_unread_rows(
    reading: Reading, game_rows: list[NumberedRow], sum_rows: list[NumberedRow], columns: dict[str, int]
) -> None:
    all_points = sum(row.points for row in reading.standings())
    other_sums = [(number, cells) for number, cells in sum_rows if all_points not in numbers_in(cells)]
    notes = [(number, cells) for number, cells in game_rows if _is_note(cells, columns)]
    reading.note_unread_rows(sorted(other_sums + notes))


def _is_note(cells: list[str], columns: dict[str, int]) -> bool:
    if any(cell_at(cells, columns.get(role)) for role in ("date", *_ROLES_OF_A_GAME)):
        return False
    is_only_numbered = all(is_number(cell.rstrip(".")) for cell in cells if cell)
    return not is_only_numbered
