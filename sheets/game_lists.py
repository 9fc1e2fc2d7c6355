"""Turns a table of numbers by player into lists of games, once it is settled how a row shows a game."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sheets.cells import check_numbers_or_blank, is_blank, number_in, whole_number
from sheets.findings import Fault, Note, SheetError, SheetForm
from sheets.one_game import Notation, OneGame, changes_in, game_in, is_possible, may_be_ramsch
from sheets.point_table import PointRow, PointTable
from sheets.reading import Reading
from skat.games import BarePoints, Passed
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.scoresheet import DEALS_PER_SEAT
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

# Parts with more rows than this on average are lists of their own. With fewer, "Runde" only counts rounds of deals.
_SHORTEST_PARTS = 4


class _Played(NamedTuple):
    game: OneGame
    row: PointRow


def read_games(reading: Reading, table: PointTable, running: bool, notation: Notation, with_ramsch: bool) -> None:
    """Adds a list for each evening. `with_ramsch` takes a loss that no game gives for a Ramsch, if it can be one."""
    form = SheetForm.RUNNING_COLUMNS if running else SheetForm.GAME_COLUMNS
    reading.forms = [form.of(notation=notation)]
    part_count = len({row.part for row in table.rows})
    parts_are_lists = len(table.rows) > part_count * _SHORTEST_PARTS
    evenings: defaultdict[tuple[date | None, object], list[_Played]] = defaultdict(list)
    for row, changes in zip(table.rows, changes_in(table, running, notation), strict=True):
        with reading.errors_as_doubts(row.where):
            day = table.day_of(row, reading.calendar)
            game = _checked_game(table, row, changes, notation, with_ramsch)
            part = row.part if parts_are_lists else None
            evenings[day, part].append(_Played(game, row))
    for (day, _), evening in evenings.items():
        while evening and not evening[-1].game.points:
            evening.pop()  # rows that were numbered ahead and never played
        players = [reading.player(name) for name in table.players]
        _add_evening(reading, players, day, evening)


def _checked_game(
    table: PointTable, row: PointRow, changes: list[int], notation: Notation, with_ramsch: bool
) -> OneGame:
    check_numbers_or_blank(row.cells)
    game = game_in(changes, row.cells, notation)
    if game is None:
        fault = Fault.SEVERAL_SCORED if notation is Notation.POINTS else Fault.NOT_A_GAME
        raise SheetError(fault)
    _check_bonuses(table, row, changes)
    is_ramsch = (with_ramsch or _says_ramsch(row)) and may_be_ramsch(game.points)
    if game.points and not is_possible(game.points) and not is_ramsch:
        raise SheetError(Fault.IMPOSSIBLE_POINTS, points=game.points)
    return game


def _says_ramsch(row: PointRow) -> bool:
    return "ramsch" in row.remark.lower()


def _check_bonuses(table: PointTable, row: PointRow, changes: list[int]) -> None:
    """Checks the Seeger bonuses of a list that has a column for them beside each player."""
    declarer_first = sorted(range(len(row.bonuses)), key=lambda place: not changes[place])
    for place in declarer_first:
        cell = row.bonuses[place]
        if cell is None:
            continue
        written = 0 if is_blank(cell) else whole_number(cell)
        due = _bonus_due(changes[place], changes)
        if written != due:
            fault = Fault.OTHER_BONUS if written else Fault.BONUS_MISSING
            raise SheetError(fault, name=table.players[place], written=written, points=sum(changes), due=due)


def _bonus_due(own_change: int, changes: list[int]) -> int:
    if own_change:
        return SEEGER_BONUS if own_change > 0 else -SEEGER_BONUS
    is_lost = min(changes) < 0
    return opponents_bonus(len(changes)) if is_lost else 0


def _add_evening(reading: Reading, players: list[PlayerId], day: date | None, evening: list[_Played]) -> None:
    seats = _seats(players, evening)
    shows_every_declarer = all(game.declarer is not None for game, _ in evening if game.points)
    if shows_every_declarer:
        reading.add_deals(day, seats, [_deal(game, row, players, seats) for game, row in evening])
    else:
        reading.add_totals(day, _minus_totals(players, seats, evening))
        reading.notes.append(Note.WINNERS_UNKNOWN.of())


def _minus_totals(players: list[PlayerId], seats: tuple[PlayerId, ...], evening: list[_Played]) -> dict[PlayerId, int]:
    totals = dict.fromkeys(seats, 0)
    for game, _ in evening:
        losers = game.charged or [game.declarer]
        for place in losers:
            if place is not None:
                totals[players[place]] -= abs(game.points)
    return totals


def _seats(players: list[PlayerId], evening: list[_Played]) -> tuple[PlayerId, ...]:
    """Returns the players who were there.

    In a long list, those without any number were not. A short one does not show who was away.
    """
    with_number: set[int | None] = set()
    for game, row in evening:
        with_number.add(game.declarer)
        with_number.update(game.charged)
        with_number.update(place for place, cell in enumerate(row.cells) if number_in(cell) == 0)
    seats = tuple(player for place, player in enumerate(players) if place in with_number)
    says_nothing = len(seats) < SMALLEST_TABLE or len(evening) < DEALS_PER_SEAT
    if says_nothing and len(players) <= LARGEST_TABLE:
        return tuple(players)
    return seats


def _deal(game: OneGame, row: PointRow, players: list[PlayerId], seats: tuple[PlayerId, ...]) -> Deal:
    if game.declarer is None:
        return Deal(Passed(), players=(), seats=seats, dealer=None)
    if game.charged:
        seats = tuple(players[place] for place in sorted({game.declarer, *game.charged}))
    is_ramsch = not is_possible(game.points) or _says_ramsch(row)
    return Deal(BarePoints(game.points, is_ramsch), players=(players[game.declarer],), seats=seats, dealer=None)
