"""The ways in which a row of numbers by player can be one game, each tested against what games can be worth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from sheets.cells import Calendar, is_blank, is_number, number_in, whole_number
from sheets.findings import Fault, Form, Note, SheetError
from sheets.point_table import PointRow, PointTable
from sheets.profile import SAMPLE
from sheets.reading import Reading
from skat.cards import ALL_AUGEN
from skat.games import EVEN_RAMSCH, BarePoints, Passed
from skat.notation.game.bare_points import a_game_gives
from skat.presets import PRESETS
from skat.rules import DEFAULT_RULES
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.scoresheet import DEALS_PER_SEAT
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

# Longer lists on average than this are parts of their own. Shorter ones show that "Runde" counts games, not lists.
_SHORTEST_PARTS = 4


class Notation(Enum):
    """How one game changes the columns."""

    POINTS = auto()
    SEEGER = auto()
    MINUS = auto()
    UNSIGNED_MINUS = auto()


class OneGame(NamedTuple):
    """Players are places in the row. `declarer` is None for a passed deal, and where the row does not tell who won."""

    points: int
    declarer: int | None = None
    charged: tuple[int, ...] = ()  # on a minus list, those whom a win goes against


def is_possible(points: int) -> bool:
    return a_game_gives(points, DEFAULT_RULES)


def may_be_ramsch(points: int) -> bool:
    return any(-points % 2**times == 0 and EVEN_RAMSCH < -points >> times <= ALL_AUGEN for times in range(5))


def game_in(changes: Sequence[int], cells: Sequence[str], notation: Notation) -> OneGame | None:
    """None if the row has not the shape of one game. Its points may still be impossible."""
    moved = {place: -n if notation is Notation.UNSIGNED_MINUS else n for place, n in enumerate(changes) if n}
    if not moved:
        return OneGame(0)
    if notation is Notation.SEEGER:
        return _seeger_game(moved)
    if len(moved) == 1:
        [(place, points)] = moved.items()
        return OneGame(points, place) if notation is Notation.POINTS or points < 0 else None
    if notation is Notation.POINTS or len(set(moved.values())) > 1 or (size := -min(moved.values())) < 0:
        return None
    spared = [place for place in range(len(changes)) if place not in moved]
    winners = spared if len(spared) == 1 else [place for place in spared if not _marks_dealer(cells[place])]
    return OneGame(size, winners[0] if len(winners) == 1 else None, tuple(moved)) if spared else None


def _marks_dealer(cell: str) -> bool:
    return "*" in cell or cell.lower() in ("g", "geber", "gibt", "•")


def _seeger_game(moved: dict[int, int]) -> OneGame | None:
    declarer = min(moved, key=moved.__getitem__)
    points, others = moved[declarer], [n for place, n in moved.items() if place != declarer]
    if points > SEEGER_BONUS and not others:
        return OneGame(points - SEEGER_BONUS, declarer)
    is_loss = points < -SEEGER_BONUS and len(others) > 1 and set(others) == {opponents_bonus(len(moved))}
    return OneGame(points + SEEGER_BONUS, declarer, tuple(moved)) if is_loss else None


def changes_in(table: PointTable, running: bool, notation: Notation | None = None) -> Iterator[list[int]]:
    """What each row adds. Running totals start anew with a new part, if that makes its first row a game."""
    totals, part = [0] * len(table.players), None
    for row in table.rows:
        numbers = [number_in(cell) for cell in row.cells]
        if not running:
            yield [number or 0 for number in numbers]
            continue
        steps = [0 if number is None else number - total for number, total in zip(numbers, totals, strict=True)]
        if notation and row.part != part and any(numbers):
            part, anew = row.part, [number or 0 for number in numbers]
            if _is_game(anew, row, notation) or not _is_game(steps, row, notation):
                totals, steps = [0] * len(totals), anew
        totals = [total + step for total, step in zip(totals, steps, strict=True)]
        yield steps


def _is_game(changes: list[int], row: PointRow, notation: Notation) -> bool:
    game = game_in(changes, row.cells, notation)
    return game is not None and is_possible(game.points)


class Fit(NamedTuple):
    """Of the rows that change something: those that are no game, those that take Kontra or Bock to be one, and all."""

    impossible: int
    doubled: int
    rows: int


def fit_of(table: PointTable, running: bool, notation: Notation) -> Fit:
    rows = zip(table.rows[:SAMPLE], changes_in(table, running, notation), strict=False)
    found = [game_in(changes, row.cells, notation) for row, changes in rows if any(changes)]
    possible = [game.points for game in found if game and is_possible(game.points)]
    doubled = sum(not a_game_gives(points, PRESETS["turnier"]) for points in possible)
    return Fit(len(found) - len(possible), doubled, len(found))


def read_games(draft: Reading, table: PointTable, running: bool, notation: Notation, with_ramsch: bool) -> None:
    form = Form.RUNNING_COLUMNS if running else Form.GAME_COLUMNS
    draft.forms = [form.of(notation=notation)]
    evenings: defaultdict[tuple[date | None, object], list[tuple[OneGame, PointRow]]] = defaultdict(list)
    has_parts = len({row.part for row in table.rows}) * _SHORTEST_PARTS < len(table.rows)
    for row, changes in zip(table.rows, changes_in(table, running, notation), strict=True):
        with draft.row(row.where):
            day = day_of(row, table, draft.calendar)
            game = _checked_game(table, row, changes, notation, with_ramsch)
            evenings[day, row.part if has_parts else None].append((game, row))
    for (day, _), played in evenings.items():
        while played and not played[-1][0].points:
            played.pop()  # rows that were numbered ahead and never played
        _add_evening(draft, [draft.player(name) for name in table.players], day, played)


def _checked_game(
    table: PointTable, row: PointRow, changes: list[int], notation: Notation, with_ramsch: bool
) -> OneGame:
    for cell in row.cells:
        if not is_blank(cell) and not is_number(cell):
            raise SheetError(Fault.NO_NUMBER, cell=cell)
    game = game_in(changes, row.cells, notation)
    if game is None:
        raise SheetError(Fault.SEVERAL_SCORED if notation is Notation.POINTS else Fault.NOT_A_GAME)
    _check_bonuses(table, row, changes)
    is_ramsch = (with_ramsch or "ramsch" in row.remark.lower()) and may_be_ramsch(game.points)
    if game.points and not is_possible(game.points) and not is_ramsch:
        raise SheetError(Fault.IMPOSSIBLE_POINTS, points=game.points)
    return game


def day_of(row: PointRow, table: PointTable, calendar: Calendar) -> date | None:
    return (calendar.day_within(row.day, table.year) or calendar.day(row.day)) if row.day else None


def _add_evening(
    draft: Reading, players: list[PlayerId], day: date | None, played: list[tuple[OneGame, PointRow]]
) -> None:
    seats = _seats(players, played)
    if all(game.declarer is not None for game, _ in played if game.points):
        draft.add_deals(day, seats, [_deal(game, row, players, seats) for game, row in played])
        return
    totals = dict.fromkeys(seats, 0)
    for game, _ in played:
        for place in game.charged or [game.declarer]:
            if place is not None:
                totals[players[place]] -= abs(game.points)
    draft.add_totals(day, totals)
    draft.notes.append(Note.WINNERS_UNKNOWN.of())


def _seats(players: list[PlayerId], played: list[tuple[OneGame, PointRow]]) -> tuple[PlayerId, ...]:
    """Whoever has no number in a long list was not there. In a short one, that says nothing."""
    active = {place for game, _ in played for place in (game.declarer, *game.charged)}
    active |= {place for _, row in played for place, cell in enumerate(row.cells) if number_in(cell) == 0}
    seats = tuple(player for place, player in enumerate(players) if place in active)
    if len(players) <= LARGEST_TABLE and (len(seats) < SMALLEST_TABLE or len(played) < DEALS_PER_SEAT):
        return tuple(players)
    return seats


def _deal(game: OneGame, row: PointRow, players: list[PlayerId], seats: tuple[PlayerId, ...]) -> Deal:
    if game.declarer is None:
        return Deal(Passed(), (), seats, None)
    there = tuple(players[place] for place in sorted({game.declarer, *game.charged})) if game.charged else seats
    is_ramsch = not is_possible(game.points) or "ramsch" in row.remark.lower()
    return Deal(BarePoints(game.points, is_ramsch), (players[game.declarer],), there, None)


def _bonus_due(own: int, changes: list[int]) -> int:
    if own:
        return SEEGER_BONUS if own > 0 else -SEEGER_BONUS
    return opponents_bonus(len(changes)) if min(changes) < 0 else 0


def _check_bonuses(table: PointTable, row: PointRow, changes: list[int]) -> None:
    """In a list with a bonus column per player."""
    for place in sorted(range(len(row.bonuses)), key=lambda place: not changes[place]):
        cell = row.bonuses[place]
        if cell is None:
            continue
        written = 0 if is_blank(cell) else whole_number(cell)
        due = _bonus_due(changes[place], changes)
        if written != due:
            fault = Fault.OTHER_BONUS if written else Fault.BONUS_MISSING
            raise SheetError(fault, name=table.players[place], written=written, points=sum(changes), due=due)
