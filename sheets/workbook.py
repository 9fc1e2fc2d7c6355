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
    """Gives the rows that hold anything, with their numbers and without empty cells at the end.

    Raises OverflowError past the limits.
    """
    filled = []
    for number, row in enumerate(rows, 1):
        cells = [sys.intern(cell.strip()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS or number > MOST_ROWS:
            raise OverflowError
        if cells:
            filled.append((number, cells))
    return filled


def read(content: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """Gives the name and the filled rows of each sheet.

    Raises ValueError for a damaged file, and OverflowError for one past the limits.
    """
    sheets = []
    cell_count = 0
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(_with_errors_as_text(content)))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            cell_count += sheet.total_height * sheet.total_width
            if cell_count > MOST_CELLS:
                raise OverflowError
            rows = sheet.to_python(skip_empty_area=False)
            rows_of_text = ([_text(cell) for cell in row] for row in rows)
            sheets.append((sheet.name, filled_rows(rows_of_text)))
    except (CalamineError, zlib.error, RuntimeError, EOFError) as error:
        if "limit exceeded" in str(error):
            raise OverflowError(str(error)) from None
        raise ValueError(str(error)) from None
    return sheets


def _with_errors_as_text(content: bytes) -> bytes:
    if not content.startswith(b"PK"):
        return content
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if not any(_ERROR_CELL.search(archive.read(name)) for name in archive.namelist()):
            return content
        copy = BytesIO()
        with zipfile.ZipFile(copy, "w") as rewritten:
            for name in archive.namelist():
                rewritten.writestr(name, _ERROR_CELL.sub(_as_text, archive.read(name)))
    return copy.getvalue()


def _as_text(error_mark: re.Match[bytes]) -> bytes:
    return b' t="str"' if error_mark[0] == b' t="e"' else b""


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Three decimals would read as thousands.
        return str(int(cell)) if cell.is_integer() else f"{cell:.2f}"
    if isinstance(cell, datetime):
        return str(cell.date())
    return str(cell)
