"""Reads XLSX, XLS and ODS. It runs in a process of its own, so it imports as little as it can."""

import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable
from datetime import datetime
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook

MOST_ROWS = 200_000
MOST_COLUMNS = 200
MOST_CELLS = 2_000_000
_MOST_MEMORY = 400 * 2**20
# calamine reads an error such as #REF! as an empty cell. Marked as text, it keeps what the cell shows.
_ERROR_CELL = re.compile(rb' t="e"|(?: office:string-value="")? calcext:value-type="error"')


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        os.close(sys.stderr.fileno())  # where the reader's last words would land in the operator's log


def filled_rows(rows: Iterable[list[str]]) -> list[tuple[int, list[str]]]:
    """With their numbers, and without empty cells at the end. Raises OverflowError past the limits."""
    filled = []
    for number, row in enumerate(rows, 1):
        cells = [sys.intern(cell.strip()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS or number > MOST_ROWS:
            raise OverflowError
        filled += [(number, cells)] if cells else []
    return filled


def read(content: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """Raises ValueError for a damaged file, and OverflowError for one past the limits."""
    sheets, area = [], 0
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(_with_errors_as_text(content)))
        for sheet in map(book.get_sheet_by_name, book.sheet_names):
            if (area := area + sheet.total_height * sheet.total_width) > MOST_CELLS:
                raise OverflowError
            rows = sheet.to_python(skip_empty_area=False)
            sheets.append((sheet.name, filled_rows([_text(cell) for cell in row] for row in rows)))
    except (CalamineError, zlib.error, RuntimeError, EOFError) as error:
        raise (OverflowError if "limit exceeded" in str(error) else ValueError)(str(error)) from None
    return sheets


def _with_errors_as_text(content: bytes) -> bytes:
    if not content.startswith(b"PK"):
        return content
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if not any(_ERROR_CELL.search(archive.read(name)) for name in archive.namelist()):
            return content
        with zipfile.ZipFile(copy := BytesIO(), "w") as rewritten:
            for name in archive.namelist():
                rewritten.writestr(name, _ERROR_CELL.sub(_as_text, archive.read(name)))
    return copy.getvalue()


def _as_text(error_mark: re.Match[bytes]) -> bytes:
    return b' t="str"' if error_mark[0] == b' t="e"' else b""


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    # Three decimals would read as thousands.
    return f"{cell:.2f}" if isinstance(cell, float) else str(cell.date() if isinstance(cell, datetime) else cell)
