"""Reading a single cell as a number, a date or a keyword."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache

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


def cell_at(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""


def is_blank(cell: str) -> bool:
    """Also the marks for a dealer, and for somebody who was away."""
    return cell.lower() in _BLANKS


def without_footnote_mark(cell: str) -> str:
    """Also takes off the stars of bold text, as in "**Lena**"."""
    return _FOOTNOTE_MARK.sub("", cell).lstrip("*").strip()


@lru_cache(maxsize=2**15)
def number_in(cell: str) -> int | None:
    """Points are whole, so three digits after a dot or comma are thousands, and ",00" is nothing."""
    bare = _UNIT.sub("", folded(without_footnote_mark(cell))).replace(" ", "").strip("'*")
    text = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", bare)
    if re.fullmatch(r"[-+]?\d(?:[.,]\d{1,9})?e\+?0?\d", text):
        exact = Fraction(text.replace(",", "."))
        return int(exact) if exact.denominator == 1 else None
    found = re.fullmatch(r"([-+]?(?:[1-9]\d{0,2}(?:[.,'’]\d{3}){1,2}|\d{1,9}))(?:[.,]0{1,2})?", text)
    return int(re.sub("[.,'’]", "", found[1])) if found else None


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def is_money(cell: str) -> bool:
    return "€" in cell or (not is_number(cell) and bool(re.fullmatch(r"[-+−]?\d+[.,]\d+", cell)))


def whole_number(cell: str) -> int:
    number = number_in(cell)
    if number is None:
        raise SheetError(Fault.NO_NUMBER, cell=cell)
    return number


@lru_cache(maxsize=4096)
def key(cell: str) -> str:
    """A heading or keyword, without its spacing, case and punctuation."""
    return re.sub(r"[\W_]", "", folded(cell))


class Calendar:
    """Dates with slashes may be American. One number above 12 tells; without one, the preview has to."""

    def __init__(self, today: date, cells: Iterable[str] = ()) -> None:
        pairs = {(int(found[1]), int(found[2])) for cell in cells if (found := _SLASHED.match(cell))}
        day_first = any(first > 12 for first, _ in pairs)
        self.today = today
        self.month_first = not day_first and any(second > 12 for _, second in pairs)
        self.order_assumed = not day_first and not self.month_first and any(a != b for a, b in pairs)

    def day(self, cell: str, year: int | None = None) -> date:
        """`year` is that of the sheet's title, for a cell that has none."""
        if year and re.fullmatch(r"\d\d?\.\d\d?\.?", cell):
            cell = f"{cell.rstrip('.')}.{year}"
        return _day(_SLASHED.sub(r"\2/\1/", cell) if self.month_first else cell, self.today)

    def day_within(self, text: str, year: int | None = None) -> date | None:
        """Such as "Herbstskat am 18.10.2025"."""
        for cell in (text, *_DATE_WITHIN.findall(text)) if re.search(r"\d", text) and len(text) < 200 else ():
            with suppress(SheetError, SkatError):
                return self.day(cell, year)
        return None


@lru_cache(maxsize=4096)
def _day(cell: str, today: date) -> date:
    if re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", cell):
        return _SERIAL_EPOCH + timedelta(days=int(cell[:5]))
    day = read_day(cell, today)
    if day is None or not re.search(r"\d{4}|\d\D+\d+\D+\d", cell):
        raise SheetError(Fault.NO_DATE, cell=cell)
    if not 1900 <= day.year <= today.year + 1:
        raise SheetError(Fault.ODD_YEAR, cell=cell)
    return day
