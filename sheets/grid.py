"""From a file's bytes to rows of text, within limits."""

import csv
import zipfile
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from io import BytesIO, StringIO
from itertools import islice

from charset_normalizer import from_bytes

from sheets import workbook
from sheets.cells import NumberedRow
from sheets.children import child_processes
from sheets.findings import Fault, PastLimit, SheetError
from sheets.reading import Sheet
from sheets.workbook import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, filled_rows

LARGEST_UNPACKED = 100 * 2**20
_SEPARATORS = ";\t,|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_sheets(content: bytes) -> list[Sheet]:
    try:
        named = _workbook(content) if content.startswith((_ZIP, _OLD_EXCEL)) else [("", filled_rows(_csv(content)))]
    except (BrokenProcessPool, MemoryError, OverflowError):
        raise PastLimit(Fault.TOO_MANY_CELLS, rows=MOST_ROWS, columns=MOST_COLUMNS, cells=MOST_CELLS) from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError, csv.Error):
        raise SheetError(Fault.UNREADABLE) from None
    return [Sheet(name, rows) for name, rows in named]


def _workbook(content: bytes) -> list[tuple[str, list[NumberedRow]]]:
    if content.startswith(_ZIP):
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise PastLimit(Fault.TOO_LARGE_UNPACKED, megabytes=LARGEST_UNPACKED >> 20)
    # One far-off cell makes the reader ask for more memory than it may have, which ends its process.
    with child_processes(1, workbook.limit_memory) as pool:
        return pool.submit(workbook.read, content).result()


def _csv(content: bytes) -> Iterator[list[str]]:
    if content.count(b"\n") > MOST_ROWS or max(content.count(each.encode()) for each in _SEPARATORS) > MOST_CELLS:
        raise OverflowError
    text = _decoded(content)
    return _rows(text, _separator(text))


def _decoded(content: bytes) -> str:
    # charset-normalizer's best guess reads a short UTF-8 file with a real minus sign, "−40", as cp1252.
    matches = from_bytes(content, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"])
    return str(min(matches, key=lambda each: each.encoding != "utf_8"))


def _separator(text: str) -> str:
    # csv.Sniffer gives up on a title above the header, and on names with commas.
    head = text[:20_000]
    return max(_SEPARATORS, key=lambda each: sum(min(len(row), 3) for row in islice(_rows(head, each), 200)))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
