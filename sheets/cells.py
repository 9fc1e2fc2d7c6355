"""Reading a single cell as a number, a date or a keyword."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from sheets.findings import Fault, SheetError
from skat.errors import SkatError
from skat.notation.spelling import folded
from skat.notation.times.dates import read_day

NumberedRow = tuple[int, list[str]]  # its number in the file, and its cells
# Spreadsheets count days from here, and show the count when a cell loses its format.
_SERIAL_EPOCH = date(1899, 12, 30)
_SLASHED = re.compile(r"^(\d\d?)/(\d\d?)/(?=\d\d)")
_DATE_WITHIN = re.compile(r"\d{4}-\d\d-\d\d|\d\d?\. ?(?:\d\d?\.|[^\W\d]{3,9}\.? ) ?\d{2,4}")
_UNIT = re.compile(r"(?<=\d) ?(?:punkten?|pkte?|pts|p)\.?$")
_FOOTNOTE_MARK = re.compile(r"(?:[*†¹²³⁴]{1,3}\)?|\[\d\])$")
_BLANKS = {"", "-", "--", "–", "—", "x", "/", ".", "*", "•", "g", "geber", "gibt", "fehlt", "abwesend", "e", "krank"}
_NEGATIVE_IN_BOOKKEEPING = re.compile(r"^\((.*)\)$|^(.*)-$")  # "(40)" or "40-"
_SCIENTIFIC = re.compile(r"[-+]?\d(?:[.,]\d{1,9})?e\+?0?\d")
_WHOLE_NUMBER = re.compile(r"([-+]?(?:[1-9]\d{0,2}(?:[.,'’]\d{3}){1,2}|\d{1,9}))(?:[.,]0{1,2})?")
_SERIAL_DATE = re.compile(r"[2-5]\d{4}([.,]\d+)?")
_LAST_MONTH = 12
_EARLIEST_YEAR = 1900
_TOO_LONG_FOR_A_DATE = 200
# Any leap year will do to see whether a cell such as "29.2." is a date.
ANY_LEAP_YEAR = 2000


def cell_at(cells: list[str], place: int | None) -> str:
    """Gives the cell at that place, or "" if the row is too short or there is no such column."""
    if place is None or place >= len(cells):
        return ""
    return cells[place]


def column_letters(place: int) -> str:
    """The column's name in a spreadsheet: A to Z, then AA."""
    rounds, letter = divmod(place, len(ascii_uppercase))
    prefix = column_letters(rounds - 1) if rounds else ""
    return prefix + ascii_uppercase[letter]


def filled_places(rows: Iterable[NumberedRow]) -> set[int]:
    """Gives the columns in which any of the rows has something."""
    places: set[int] = set()
    for _, cells in rows:
        places.update(place for place, cell in enumerate(cells) if cell)
    return places


def count_filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))


def join_filled(cells: Iterable[str]) -> str:
    return " ".join(filter(None, cells))


def has_digit(cell: str) -> bool:
    return re.search(r"\d", cell) is not None


def is_blank(cell: str) -> bool:
    """Whether the cell is empty, or only marks a dealer or somebody who was away."""
    return cell.lower() in _BLANKS


def without_footnote_mark(cell: str) -> str:
    """Takes off a mark such as "¹" or "[1]", and the stars of bold text, as in "**Lena**"."""
    return _FOOTNOTE_MARK.sub("", cell).lstrip("*").strip()


@lru_cache(maxsize=2**15)
def number_in(cell: str) -> int | None:
    """Reads a whole number such as "1.414 Punkte", or gives None.

    Points are whole, so three digits after a dot or comma are thousands, and ",00" is nothing.
    """
    text = folded(without_footnote_mark(cell))
    text = _UNIT.sub("", text).replace(" ", "").strip("'*")
    text = _NEGATIVE_IN_BOOKKEEPING.sub(r"-\1\2", text)
    if _SCIENTIFIC.fullmatch(text):
        exact = Fraction(text.replace(",", "."))
        return int(exact) if exact.denominator == 1 else None
    if match := _WHOLE_NUMBER.fullmatch(text):
        return int(re.sub("[.,'’]", "", match[1]))
    return None


def numbers_in(cells: Iterable[str]) -> list[int]:
    """Gives the numbers among the cells, and skips all other cells."""
    return [number for number in map(number_in, cells) if number is not None]


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def is_money(cell: str) -> bool:
    if "€" in cell:
        return True
    has_decimals = re.fullmatch(r"[-+−]?\d+[.,]\d+", cell) is not None
    return has_decimals and not is_number(cell)


def whole_number(cell: str) -> int:
    number = number_in(cell)
    if number is None:
        raise SheetError(Fault.NO_NUMBER, cell=cell)
    return number


def check_numbers_or_blank(cells: Iterable[str]) -> None:
    for cell in cells:
        if not is_blank(cell) and not is_number(cell):
            raise SheetError(Fault.NO_NUMBER, cell=cell)


@lru_cache(maxsize=4096)
def key(cell: str) -> str:
    """Reduces a heading or keyword to what is compared: no spacing, case or punctuation."""
    return re.sub(r"[\W_]", "", folded(cell))


class Calendar:
    """Reads the dates of one file.

    Dates with slashes may be American. One number above 12 among `cells` tells which order the file uses.
    Without one, the day is taken to come first, and `order_assumed` makes the preview say so.
    """

    def __init__(self, today: date, cells: Iterable[str] = ()) -> None:
        pairs = {(int(match[1]), int(match[2])) for match in map(_SLASHED.match, cells) if match}
        day_first = any(first > _LAST_MONTH for first, _ in pairs)
        order_matters = any(first != second for first, second in pairs)
        self.today = today
        self.month_first = not day_first and any(second > _LAST_MONTH for _, second in pairs)
        self.order_assumed = order_matters and not day_first and not self.month_first

    def day(self, cell: str, year: int | None = None) -> date:
        """Reads a cell that is a date. `year` is that of the sheet's title, for a cell that has none."""
        if year and re.fullmatch(r"\d\d?\.\d\d?\.?", cell):
            cell = f"{cell.rstrip('.')}.{year}"
        if self.month_first:
            cell = _SLASHED.sub(r"\2/\1/", cell)
        return _day(cell, self.today)

    def day_within(self, text: str, year: int | None = None) -> date | None:
        """Finds the date in a text such as "Herbstskat am 18.10.2025"."""
        if not has_digit(text) or len(text) >= _TOO_LONG_FOR_A_DATE:
            return None
        for candidate in (text, *_DATE_WITHIN.findall(text)):
            with suppress(SheetError, SkatError):
                return self.day(candidate, year)
        return None

    def first_day_within(self, texts: Iterable[str]) -> date | None:
        for text in texts:
            if day := self.day_within(text):
                return day
        return None


@lru_cache(maxsize=4096)
def _day(cell: str, today: date) -> date:
    if _SERIAL_DATE.fullmatch(cell):
        return _SERIAL_EPOCH + timedelta(days=int(cell[:5]))
    day = read_day(cell, today)
    names_a_year = re.search(r"\d{4}|\d\D+\d+\D+\d", cell)
    if day is None or not names_a_year:
        raise SheetError(Fault.NO_DATE, cell=cell)
    if not _EARLIEST_YEAR <= day.year <= today.year + 1:
        raise SheetError(Fault.ODD_YEAR, cell=cell)
    return day
