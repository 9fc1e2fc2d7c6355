"""From a file's bytes to rows of text, within limits."""

import csv
import multiprocessing
import zipfile
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from io import BytesIO, StringIO
from itertools import islice

from charset_normalizer import from_bytes

from handlers.importing import workbook
from handlers.importing.workbook import MOST_COLUMNS, MOST_ROWS, Grid
from handlers.refusals import Refusal

LARGEST_UNPACKED = 200 * 2**20
_UNREADABLE = "Diese Datei kann ich nicht lesen. Speichere sie als CSV, XLSX oder ODS, ohne Passwort."
_TOO_MANY_CELLS = (
    f"Die Tabelle ist zu groß: Ich lese höchstens {MOST_ROWS} Zeilen und {MOST_COLUMNS} Spalten. Teil sie auf."
)
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_grids(content: bytes) -> list[Grid]:
    """One per sheet."""
    grids = _workbook(content) if content.startswith((_ZIP, _OLD_EXCEL)) else [_csv(content)]
    if sum(map(len, grids)) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for grid in grids for row in grid):
        raise Refusal(_TOO_MANY_CELLS)
    return grids


def _workbook(content: bytes) -> list[Grid]:
    try:
        if content.startswith(_ZIP):
            with zipfile.ZipFile(BytesIO(content)) as archive:
                if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                    raise Refusal(f"Die Datei ist zu groß: Entpackt lese ich höchstens {LARGEST_UNPACKED >> 20} MB.")
        # One far-off cell makes the reader ask for more memory than there is, which ends its process.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), workbook.limit_memory) as pool:
            return pool.submit(workbook.read, content).result()
    except (BrokenProcessPool, MemoryError, OverflowError):
        raise Refusal(_TOO_MANY_CELLS) from None
    except (zipfile.BadZipFile, ValueError):
        raise Refusal(_UNREADABLE) from None


def _csv(content: bytes) -> Grid:
    # Bytes that are valid UTF-8 are UTF-8, even where cp1252 would look tidier, as with "−40".
    matches = from_bytes(content, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"])
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None:
        raise Refusal(_UNREADABLE)
    text = str(match)
    try:
        # Seats are lists of names with commas, so the separator is the one that splits the most lines.
        separator = max(";\t,|", key=lambda each: sum(len(row) > 2 for row in _rows(text, each, 200)))
        return _rows(text, separator, MOST_ROWS + 1)
    except csv.Error:
        raise Refusal(_UNREADABLE) from None


def _rows(text: str, separator: str, most: int) -> Grid:
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [[cell.strip() for cell in row] for row in islice(reader, most)]
