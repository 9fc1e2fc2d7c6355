"""From a file's bytes to rows of text, within limits."""

import csv
import zipfile
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from io import BytesIO, StringIO
from itertools import islice

from charset_normalizer import from_bytes

from sheets import spaced_text, workbook
from sheets.child_processes import child_processes
from sheets.file_kinds import foreign_archive_kind, foreign_kind
from sheets.findings import Fault, PastLimit, SheetError
from sheets.reading import Sheet
from sheets.workbook import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, filled_rows

_MEGABYTE = 2**20
LARGEST_UNPACKED = 100 * _MEGABYTE
# The separator is chosen by the beginning of a text, so that a long one takes no longer.
_SAMPLE_CHARACTERS = 20_000
_SAMPLE_ROWS = 200
# Each cell is a vote for its separator. A row has only this many, so that a remark full of commas decides nothing.
_MOST_VOTES = 3
_SEPARATORS = ";\t,|"
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_sheets(content: bytes) -> list[Sheet]:
    if kind := foreign_kind(content):
        raise SheetError(Fault.OTHER_KIND, kind=kind)
    try:
        if content.startswith((_ZIP, _OLD_EXCEL)):
            return _workbook_sheets(content)
        return [Sheet(name="", rows=filled_rows(_text_rows(content)))]
    except (BrokenProcessPool, MemoryError, OverflowError):
        raise PastLimit(Fault.TOO_MANY_CELLS, rows=MOST_ROWS, columns=MOST_COLUMNS, cells=MOST_CELLS) from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError, csv.Error):
        raise SheetError(Fault.UNREADABLE) from None


def _workbook_sheets(content: bytes) -> list[Sheet]:
    if content.startswith(_ZIP):
        _check_archive(content)
    # One far-off cell makes the reader ask for more memory than it may have, which ends its process.
    with child_processes(most=1, set_up=workbook.limit_memory) as pool:
        rows_by_sheet = pool.submit(workbook.read, content).result()
    return [Sheet(name, rows) for name, rows in rows_by_sheet]


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if kind := foreign_archive_kind(archive.namelist()):
            raise SheetError(Fault.OTHER_KIND, kind=kind)
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise PastLimit(Fault.TOO_LARGE_UNPACKED, megabytes=LARGEST_UNPACKED // _MEGABYTE)


def _text_rows(content: bytes) -> Iterator[list[str]]:
    most_separators = max(content.count(separator.encode()) for separator in _SEPARATORS)
    if content.count(b"\n") > MOST_ROWS or most_separators > MOST_CELLS:
        raise OverflowError
    text = _decoded(content)
    if "\0" in text:
        raise SheetError(Fault.UNREADABLE)
    sample = text[:_SAMPLE_CHARACTERS]
    separator = _likeliest_separator(sample)
    if _is_spaced(sample, separator):
        return iter(spaced_text.rows_of(text.splitlines()))
    return _csv_rows(text, separator)


def _decoded(content: bytes) -> str:
    # charset-normalizer's best guess reads a short UTF-8 file with a real minus sign, "−40", as cp1252.
    matches = from_bytes(content, threshold=1, cp_isolation=["utf_8", "utf_16", "cp1252"])
    utf_8_if_possible = min(matches, key=lambda match: match.encoding != "utf_8")
    return str(utf_8_if_possible)


def _likeliest_separator(sample: str) -> str:
    # csv.Sniffer gives up on a title above the header, and on names with commas.
    def votes(separator: str) -> int:
        rows = islice(_csv_rows(sample, separator), _SAMPLE_ROWS)
        return sum(min(len(row), _MOST_VOTES) for row in rows)

    return max(_SEPARATORS, key=votes)


def _is_spaced(sample: str, separator: str) -> bool:
    """Whether more lines are held together by spaces than by the separator."""
    lines = sample.splitlines()[:_SAMPLE_ROWS]
    others = [line for line in lines if not spaced_text.is_spaced(line)]
    spaced_lines = len(lines) - len(others)
    separated_lines = sum(separator in line for line in others)
    return spaced_lines > separated_lines


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
