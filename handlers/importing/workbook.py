"""Reads XLSX, XLS and ODS. It runs in a process of its own, so it imports as little as it can."""

import sys
from datetime import datetime
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook

Grid = list[list[str]]
MOST_ROWS = 200_000
MOST_COLUMNS = 200
_MOST_MEMORY = 2 * 2**30


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def read(content: bytes) -> list[Grid]:
    """Raises ValueError for a damaged file, and OverflowError for one past the limits."""
    grids: list[Grid] = []
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for sheet in map(book.get_sheet_by_name, book.sheet_names):
            if sum(map(len, grids)) + sheet.total_height > MOST_ROWS or sheet.total_width > MOST_COLUMNS:
                raise OverflowError
            grids.append([[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)])
    except CalamineError as error:
        raise (OverflowError if "limit exceeded" in str(error) else ValueError)(str(error)) from None
    return grids


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell.date() if isinstance(cell, datetime) else cell).strip()
