"""What an import understood of a sheet, or of a whole file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple, Protocol, TypeVar

from handlers.importing.cells import Calendar, NumberedRow
from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import listed, quoted
from skat.cash.ledger import CashEntry
from skat.notation.names import clean_name
from skat.notation.text import folded
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import MOST_ENTRIES, Deal, Entry, PlayerId, RuleChange, Seating, Total
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import Standing, combined, standings

T = TypeVar("T")
MOST_NAMES = 1000
MOST_ON_ONE_LIST = 100


class Ask(Protocol):
    """Gives what the chosen option stands for, or raises the `Question`."""

    def __call__(self, key: str, text: str, options: Mapping[str, T]) -> T: ...


class PastLimit(Refusal):
    """Ends the whole import, where another refusal would only make its row doubtful or leave its sheet out."""


@dataclass(frozen=True)
class Sheet:
    """Its filled rows. A CSV file is one sheet without a name."""

    name: str
    rows: list[NumberedRow]


@dataclass
class DraftList:
    day: date
    dated: bool
    entries: list[Entry]

    @cached_property
    def sheet(self) -> Scoresheet:
        return fold(self.entries)


class DraftCash(NamedTuple):
    """The first release exported a payment as part of a list, with which it then comes or stays out."""

    entry: CashEntry
    author: str
    part_of: DraftList | None


@dataclass
class ImportDraft:
    """Players have ids of their own here. `doubts` are rows with their cause; they, `checks` and `notes` are HTML."""

    calendar: Calendar
    scoring: Scoring
    names: dict[PlayerId, str] = field(default_factory=dict)
    ids: dict[str, PlayerId] = field(default_factory=dict)
    layout: str = ""
    lists: list[DraftList] = field(default_factory=list)
    cash: list[DraftCash] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)  # what the totals were checked against
    notes: list[str] = field(default_factory=list)
    if_ramsch: "ImportDraft | None" = None  # the same, with doubtful rows that could be a Ramsch booked as one

    def afresh(self, scoring: Scoring | None = None) -> "ImportDraft":
        """For another sheet or reading of the same file, with the same ids for the same names."""
        return ImportDraft(self.calendar, scoring or self.scoring, self.names, self.ids)

    def standings(self) -> list[Standing]:
        return combined(row for each in self.lists for row in standings(each.sheet))

    @property
    def rules(self) -> HouseRules:
        """Foreign lists bring no money with them, and no Bock rounds start by themselves."""
        return _plain_rules(self.scoring)

    def player(self, cell: str) -> PlayerId:
        if cell not in self.ids:
            name = clean_name(cell)
            self.ids[cell] = self.ids.setdefault(f"\n{folded(name)}", len(self.names) + 1)
            self.names.setdefault(self.ids[cell], name)
            if len(self.names) > MOST_NAMES:
                raise PastLimit(f"In der Datei stehen mehr als {MOST_NAMES} Namen. So viele kann ich mir nicht merken.")
        return self.ids[cell]

    @contextmanager
    def row(self, where: int | str) -> Iterator[None]:
        """Whatever is refused or asked within makes the row of that number doubtful."""
        try:
            with explaining_errors():
                yield
        except PastLimit:
            raise
        except Refusal as doubt:
            self.doubts.append((f"Zeile {where}" if isinstance(where, int) else where, doubt.text))

    def note_unread_columns(self, headings: Iterable[str]) -> None:
        if unread := [quoted(heading, 30) for heading in dict.fromkeys(headings)]:
            self.notes.append(f"Nicht gelesene Spalten: {listed(unread[:20])}.")

    def _add(self, day: date | None, seats: tuple[PlayerId, ...], entries: Sequence[Entry]) -> None:
        if len(seats) > MOST_ON_ONE_LIST:
            raise PastLimit(f"An einem Abend spielen hier {len(seats)} Leute, ich nehme höchstens {MOST_ON_ONE_LIST}.")
        opening: list[Entry] = [RuleChange(self.rules), Seating(seats)]
        self.lists.append(DraftList(day or self.calendar.today, day is not None, [*opening, *entries]))

    def add_deals(self, day: date | None, seats: tuple[PlayerId, ...], deals: list[Deal]) -> None:
        """More deals than a list holds become several lists."""
        room = MOST_ENTRIES - 10  # leaves some for corrections
        for start in range(0, len(deals), room):
            self._add(day, seats, deals[start : start + room])

    def add_totals(self, day: date | None, totals: Mapping[PlayerId, int]) -> None:
        self._add(day, tuple(totals), [Total(player, points) for player, points in totals.items()])


_plain_rules = cache(HouseRules)
