"""What an import understood, and the reading of cells that all layouts share."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from html import escape

from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import listed
from skat.notation.dates import take_date
from skat.notation.names import clean_name
from skat.notation.text import folded
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import MOST_ENTRIES, Deal, Entry, PlayerId, RuleChange, Seating

# Spreadsheets count days from here, and show the count when a cell loses its format.
_SERIAL_EPOCH = date(1899, 12, 30)
_SLASHED = re.compile(r"^(\d\d?)/(\d\d?)/(?=\d\d)")
_SUM_WORDS = re.compile(r"(gesamt\w*|\w*summen?|total|endstand|(end)?ergebnis|(durch)?schnitt|mittelwert|σ)\b|∑")

NumberedRow = tuple[int, list[str]]  # its number in the file, and its cells


@dataclass
class DraftList:
    day: date
    dated: bool
    entries: list[Entry]


@dataclass
class ImportDraft:
    """Players have ids of their own here. `doubts` are row numbers with their cause; they and `notes` are HTML."""

    today: date
    scoring: Scoring
    layout: str = ""
    names: dict[PlayerId, str] = field(default_factory=dict)
    lists: list[DraftList] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sheet_label: str = ""
    unread_sheets: int = 0
    month_first: bool = False
    date_order_assumed: bool = False
    _ids: dict[str, PlayerId] = field(default_factory=dict)

    @property
    def rules(self) -> HouseRules:
        """Foreign lists bring no money with them, and no Bock rounds start by themselves."""
        return HouseRules(self.scoring)

    def player(self, cell: str) -> PlayerId:
        if cell not in self._ids:
            name = clean_name(cell)
            self._ids[cell] = self._ids.setdefault(f"\n{folded(name)}", len(self.names) + 1)
            self.names.setdefault(self._ids[cell], name)
        return self._ids[cell]

    @contextmanager
    def row(self, number: int) -> Iterator[None]:
        """Whatever is refused or asked within makes the row doubtful."""
        try:
            with explaining_errors():
                yield
        except Refusal as doubt:
            self.doubts.append((f"{self.sheet_label}Zeile {number}", doubt.text))

    def note_unread_columns(self, header: list[str], rows: list[NumberedRow], read: Container[str]) -> None:
        """`read` holds the keys of the headings that need no mention."""
        unread = [
            f"„{escape(heading[:30])}“"
            for place, heading in enumerate(header)
            if key(heading) not in read and any(any(cells[place : place + 1]) for _, cells in rows[:50])
        ]
        if unread:
            self.notes.append(f"Nicht gelesene Spalten: {listed(unread[:20])}.")

    def note_date_order(self, cells: Iterable[str]) -> None:
        """Dates with slashes may be American. One number above 12 tells; without one, the preview has to."""
        pairs = {(int(found[1]), int(found[2])) for cell in cells if (found := _SLASHED.match(cell))}
        day_first = any(first > 12 for first, _ in pairs)
        self.month_first = not day_first and any(second > 12 for _, second in pairs)
        self.date_order_assumed = not day_first and not self.month_first and any(a != b for a, b in pairs)

    def day(self, cell: str) -> date:
        return _day(_SLASHED.sub(r"\2/\1/", cell) if self.month_first else cell, self.today)

    def add_deals(self, day: date | None, seats: tuple[PlayerId, ...], deals: list[Deal]) -> None:
        """More deals than a list holds become several lists."""
        room = MOST_ENTRIES - 10  # leaves some for corrections and payments
        for start in range(0, len(deals), room):
            entries: list[Entry] = [RuleChange(self.rules), Seating(seats), *deals[start : start + room]]
            self.lists.append(DraftList(day or self.today, day is not None, entries))


@lru_cache(maxsize=256)
def _day(cell: str, today: date) -> date:
    if re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", cell):
        return _SERIAL_EPOCH + timedelta(days=int(cell[:5]))
    day, rest = take_date(cell, today)
    if day is None or rest or not re.search(r"\d{4}|\d\D+\d+\D+\d", cell):
        raise Refusal(f"„{escape(cell[:30])}“ ist kein Datum mit Tag, Monat und Jahr.")
    if not 1900 <= day.year <= today.year + 1:
        raise Refusal(f"Das Jahr in „{escape(cell[:30])}“ kann nicht stimmen.")
    return day


def is_number(cell: str) -> bool:
    return _whole(cell) is not None


def whole_number(cell: str) -> int:
    number = _whole(cell)
    if number is None:
        raise Refusal(f"„{escape(cell[:30])}“ ist keine ganze Zahl.")
    return number


@lru_cache(maxsize=2048)
def _whole(cell: str) -> int | None:
    """Points are whole, so three digits after a dot or comma are thousands, and ",00" is nothing."""
    text = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", folded(cell).replace(" ", "").lstrip("'"))
    found = re.fullmatch(r"([-+]?(?:[1-9]\d{0,2}(?:[.,'’]\d{3}){1,2}|\d{1,9}))(?:[.,]0{1,2})?", text)
    return int(re.sub("[.,'’]", "", found[1])) if found else None


def is_sum_row(cells: list[str]) -> bool:
    return bool(_SUM_WORDS.match(folded(next((cell for cell in cells if cell), ""))))


@lru_cache(maxsize=512)
def key(cell: str) -> str:
    """A heading or keyword, without its spacing, case and punctuation."""
    return re.sub(r"[\W_]", "", folded(cell))
