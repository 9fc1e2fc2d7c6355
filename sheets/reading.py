"""One way to understand a sheet: the lists that it gives, and the evidence by which the judge weighs it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple, Self

from sheets.cells import Calendar, NumberedRow, join_filled, number_in
from sheets.findings import Ask, Fault, Finding, Note, PastLimit, Place, SheetError
from sheets.point_table import PointTable
from skat.errors import SkatError
from skat.notation.people.names import clean_name
from skat.notation.spelling import folded
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import MOST_ENTRIES, Deal, Entry, PlayerId, RuleChange, Seating, Total
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import Standing, combined, standings

MOST_NAMES = 1000
MOST_ON_ONE_LIST = 100
_ROOM_FOR_CORRECTIONS = 10
_plain_rules = cache(HouseRules)


@dataclass(frozen=True)
class Sheet:
    """The filled rows of a sheet. A CSV file is one sheet without a name."""

    name: str
    rows: list[NumberedRow]


@dataclass
class DraftList:
    """One list that is not booked yet. If the file gives it no date, `dated` is false and `day` is today."""

    day: date
    dated: bool
    entries: list[Entry]

    @cached_property
    def sheet(self) -> Scoresheet:
        return fold(self.entries)


@dataclass
class Draft:
    """Lists that are not booked yet. Their players have ids of the draft's own, not those of a chat."""

    calendar: Calendar
    scoring: Scoring
    names: dict[PlayerId, str] = field(default_factory=dict)
    ids: dict[str, PlayerId] = field(default_factory=dict)
    lists: list[DraftList] = field(default_factory=list)

    def afresh(self, scoring: Scoring | None = None) -> Self:
        """Starts another sheet or reading of the same file, with the same ids for the same names."""
        return type(self)(self.calendar, scoring or self.scoring, self.names, self.ids)

    def standings(self) -> list[Standing]:
        return combined(row for drafted in self.lists for row in standings(drafted.sheet))

    @property
    def is_dated(self) -> bool:
        return all(drafted.dated for drafted in self.lists)

    @property
    def rules(self) -> HouseRules:
        """The rules of an imported list: its scoring method, no money, and no Bock rounds that start by themselves."""
        return _plain_rules(self.scoring)

    def player(self, cell: str) -> PlayerId:
        """Gives the id for a name as it is written. Spellings of one name share an id, and the first is shown."""
        if cell in self.ids:
            return self.ids[cell]
        name = clean_name(cell)
        # `ids` holds cells as written and folded names. The line break, which no cell begins with, keeps them apart.
        player = self.ids.setdefault(f"\n{folded(name)}", len(self.names) + 1)
        self.ids[cell] = player
        self.names.setdefault(player, name)
        if len(self.names) > MOST_NAMES:
            raise PastLimit(Fault.TOO_MANY_NAMES, most=MOST_NAMES)
        return player

    def _add_list(self, day: date | None, seats: tuple[PlayerId, ...], entries: Sequence[Entry]) -> None:
        if len(seats) > MOST_ON_ONE_LIST:
            raise PastLimit(Fault.TOO_MANY_AT_TABLE, count=len(seats), most=MOST_ON_ONE_LIST)
        opening: list[Entry] = [RuleChange(self.rules), Seating(seats)]
        drafted = DraftList(day or self.calendar.today, dated=day is not None, entries=[*opening, *entries])
        self.lists.append(drafted)

    def add_deals(self, day: date | None, seats: tuple[PlayerId, ...], deals: list[Deal]) -> None:
        """Adds the deals as a list, or as several if they are more than one list holds."""
        room = MOST_ENTRIES - _ROOM_FOR_CORRECTIONS
        for start in range(0, len(deals), room):
            self._add_list(day, seats, deals[start : start + room])

    def add_totals(self, day: date | None, totals: Mapping[PlayerId, int]) -> None:
        self._add_list(day, tuple(totals), [Total(player, points) for player, points in totals.items()])


class Doubt(NamedTuple):
    """A row that is left out, and why."""

    where: Finding
    why: Finding | SkatError


@dataclass
class Reading(Draft):
    """A draft with the evidence for it. A layout fills in what it saw; only the judge says that sums prove it."""

    forms: list[Finding] = field(default_factory=list)
    label: Finding | None = None  # tells it from the layout's other readings
    is_headed: bool = False  # a heading such as "Name", or a column of dates, says which way the table runs
    columns: list[str] = field(default_factory=list)  # the headings that the user may leave out
    sums: dict[PlayerId, int] = field(default_factory=dict)  # what the sheet calls each player's sum
    stated: dict[PlayerId, set[int]] = field(default_factory=dict)  # numbers by a player's name, outside the rows read
    proofs: list[Finding] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    is_too_small: bool = False  # it has fewer players than a game needs
    is_unlikely: bool = False  # offered only if the sums prove it, or on request
    if_ramsch: "Reading | None" = None  # the same, with doubtful rows that could be a Ramsch booked as one

    def afresh_for(self, table: PointTable, scoring: Scoring | None, label: Finding) -> Self:
        """Starts a reading of the table, with the sums that it will be checked against."""
        reading = self.afresh(scoring)
        reading.label = label
        reading.stated = {reading.player(name): numbers for name, numbers in table.stated().items()}
        if table.sum_rows:
            last_sums = zip(table.players, table.sum_rows[-1], strict=True)
            reading.sums = {reading.player(name): number_in(cell) or 0 for name, cell in last_sums}
        return reading

    def totals(self) -> dict[PlayerId, int]:
        return {row.player: row.total for row in self.standings()}

    @contextmanager
    def errors_as_doubts(self, where: int | Finding) -> Iterator[None]:
        """Records an error in the block as a doubt about that row or column. Only `PastLimit` gets through."""
        place = Place.ROW.of(number=where) if isinstance(where, int) else where
        try:
            yield
        except PastLimit:
            raise
        except SheetError as error:
            self.doubts.append(Doubt(place, error.finding))
        except SkatError as error:
            self.doubts.append(Doubt(place, error.with_traceback(None)))

    def note_unread_columns(self, headings: Iterable[str]) -> None:
        if unread := list(dict.fromkeys(headings)):
            self.notes.append(Note.UNREAD_COLUMNS.of(headings=unread))

    def note_unread_rows(self, rows: Iterable[NumberedRow]) -> None:
        unread = [f"{number}: {join_filled(cells)}" for number, cells in rows]
        if unread:
            self.notes.append(Note.UNREAD_ROWS.of(rows=unread))


# Gives every reading that a sheet has in one layout, made by `blank.afresh()`. A `SheetError` says why it has none.
Layout = Callable[[Sheet, Reading, Ask], list[Reading]]
