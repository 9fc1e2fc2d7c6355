"""Sorts the rows under one header of player columns into games or evenings, sums, and notes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.blocks import Block
from sheets.cells import (
    ANY_LEAP_YEAR,
    Calendar,
    cell_at,
    count_filled,
    has_digit,
    is_blank,
    is_number,
    join_filled,
    key,
    number_in,
)
from sheets.headings import Role, role_of
from sheets.players_in_header import Column
from sheets.point_table import PointRow, PointTable
from sheets.profile import Profile, most
from sheets.row_labels import row_labels

# Beside a passed deal stands only its number, a word such as "eingepasst", or nothing.
_BESIDE_PASSED_DEAL = re.compile(r"\d+\.?(?: [xX])?|.*(?i:passt).*|")
_MOST_CELLS_OF_A_NOTE = 2


@dataclass
class Used:
    """What was read of a block, so that the rest can be named to the user."""

    places: set[int]
    rows: set[int] = field(default_factory=set)  # the numbers of all rows that were understood
    results: set[int] = field(default_factory=set)  # the numbers of those that are games or evenings


class _Row(NamedTuple):
    cells: list[str]
    points: list[str]  # a cell for each player of the table
    remark: str  # all that stands outside the players' columns

    @property
    def is_note(self) -> bool:
        """A row without points is a note, unless it reads like a passed deal or is full of marks."""
        if not all(map(is_blank, self.points)):
            return False
        is_full_of_marks = count_filled(self.cells) > _MOST_CELLS_OF_A_NOTE
        return not is_full_of_marks and not _BESIDE_PASSED_DEAL.fullmatch(self.remark)


def add_rows(table: PointTable, block: Block, calendar: Calendar) -> Used:
    """Adds the block's rows to the table. A date or a series holds until the next one is written."""
    columns = _columns_of(table.players, block)
    other_places = _places_without_player(block)
    date_place = _date_place(block, other_places, calendar)
    series_place = _series_place(block, other_places)
    labels = row_labels(block, other_places)
    has_several_rows_per_evening = labels.result_role is not None
    if has_several_rows_per_evening:
        table.may_be_games = False
    used = Used(_places_read(block, date_place, series_place, labels.place))

    day = table.rows[-1].day if table.rows else ""
    series = ""
    for index, (number, cells) in enumerate(block.rows):
        row = _split_row(cells, columns, other_places)
        label = labels.roles[index]
        may_have_date = has_several_rows_per_evening or label is None
        if may_have_date and has_digit(cell_at(cells, date_place)):
            day = cell_at(cells, date_place)
        elif row.is_note:
            noted_day = calendar.day_within(row.remark) if date_place is None else None
            if noted_day:
                day = str(noted_day)
                used.rows.add(number)
            continue
        series = cell_at(cells, series_place) or series
        if labels.is_result(index):
            part = (block.start, day, series)
            table.rows.append(PointRow(number, day, part, row.points, _bonuses(columns, cells), row.remark))
            used.results.add(number)
            continue
        _keep_as_possible_totals(table, row.points)
        if label is Role.TOTAL and any(map(is_number, row.points)):
            table.sum_rows.append(row.points)
            used.rows.add(number)
    used.rows |= used.results
    return used


def _columns_of(players: list[str], block: Block) -> list[Column | None]:
    """Gives None for a player whom only other blocks name."""
    by_name = {column.name: column for column in block.columns}
    return [by_name.get(name) for name in players]


def _places_without_player(block: Block) -> list[int]:
    width = max(len(cells) for _, cells in block.rows)
    player_places = {column.place for column in block.columns}
    return [place for place in range(width) if place not in player_places]


def _places_read(block: Block, *further_places: int | None) -> set[int]:
    places = list(further_places)
    for column in block.columns:
        places += [column.place, column.bonus, column.minus]
    return {place for place in places if place is not None}


def _split_row(cells: list[str], columns: list[Column | None], other_places: list[int]) -> _Row:
    points = [column.points_in(cells) if column else "" for column in columns]
    remark = join_filled(cell_at(cells, place) for place in other_places)
    return _Row(cells, points, remark)


def _bonuses(columns: list[Column | None], cells: list[str]) -> list[str | None]:
    return [column.bonus_in(cells) if column else None for column in columns]


def _keep_as_possible_totals(table: PointTable, points: list[str]) -> None:
    for name, cell in zip(table.players, points, strict=True):
        number = number_in(cell)
        if number is not None:
            table.elsewhere[name].add(number)


def _series_place(block: Block, places: list[int]) -> int | None:
    for header in block.headers:
        for place in places:
            if role_of(cell_at(header, place)) is Role.SERIES:
                return place
    return None


def _date_place(block: Block, places: list[int], calendar: Calendar) -> int | None:
    return next((place for place in places if _holds_dates(block, place, calendar)), None)


def _holds_dates(block: Block, place: int, calendar: Calendar) -> bool:
    """The cells decide, since a column "Abend" may only count the evenings, and dates need no heading."""
    cells = [cell for cell in Profile.of(block.rows, place).cells if has_digit(cell)]
    if cells and key(cell_at(block.headers[0], place)) == "datum":
        return True
    is_headed_as_date = any(role_of(cell_at(header, place)) is Role.DATE for header in block.headers)

    def is_date(cell: str) -> bool:
        if is_number(cell) and not is_headed_as_date:
            return False
        return calendar.day_within(cell, ANY_LEAP_YEAR) is not None

    return most(map(is_date, cells))
