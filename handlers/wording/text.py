"""Numbers, dates, enumerations and tables as the bot writes them."""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from html import escape, unescape
from itertools import zip_longest
from textwrap import wrap

from handlers.wording.short_names import short_names

PHONE_WIDTH = 32
_PLACE = re.compile(r"(?: *\*?\d+\. |– )?")
_EMOJI = re.compile(
    "[\u200d\u20e3\u231a-\u23ff\u2600-\u265f\u2668-\u27bf\u2b00-\u2bff\ufe0e\ufe0f\U0001f000-\U0001faff]"
)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def euros(cents: int) -> str:
    return f"{'−' if cents < 0 else ''}{abs(cents) // 100},{abs(cents) % 100:02} €"


def percent(part: float, whole: float = 1) -> str:
    return f"{round(100 * part / whole)} %"


def day(value: date) -> str:
    return f"{value.day:02}.{value.month:02}.{value.year}"


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def games(count: int) -> str:
    return counted(count, "Spiel", "Spiele")


def listed(words: Iterable[object], conjunction: str = "und") -> str:
    *first, last = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def without_emoji(text: str) -> str:
    """For print, whose font would draw boxes. The suits stay."""
    return _EMOJI.sub("", text).strip()


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def quoted(typed: str, most: int = 40) -> str:
    """Somebody's own words, as HTML."""
    return f"„{escape(shortened(typed, most))}“"


def plain(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


def table(
    rows: Sequence[Sequence[str]], left: int = 1, below: Sequence[str] = (), spare: Sequence[Collection[int]] = ()
) -> str:
    """The first `left` columns are flush left, and `below` holds a remark for each row.

    A single left column holds names, perhaps behind their places. Where they are too long for a phone, the groups of
    columns in `spare` give way, one after the other, and then the names are shortened.
    """
    if left == 1:
        rows = _with_short_names(_without_spare_columns(rows, spare))
    widths = _widths(rows)
    text = []
    for row, remark in zip_longest(rows, below, fillvalue=""):
        cells = [
            cell.ljust(width) if column < left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ]
        text.append(" ".join(cells).rstrip())
        text += wrap(str(remark), PHONE_WIDTH, initial_indent="    ", subsequent_indent="    ")
    return "<pre>" + escape("\n".join(filter(None, text)), quote=False) + "</pre>"


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def _excess(rows: Sequence[Sequence[str]]) -> int:
    """By how many characters the table is wider than a phone."""
    widths = [width for width in _widths(rows) if width]
    return sum(widths) + len(widths) - 1 - PHONE_WIDTH


def _without_spare_columns(rows: Sequence[Sequence[str]], spare: Sequence[Collection[int]]) -> Sequence[Sequence[str]]:
    narrowed = rows
    dropped = set[int]()
    for columns in spare:
        if _excess(narrowed) > 0:
            dropped.update(columns)
            narrowed = [[cell for column, cell in enumerate(row) if column not in dropped] for row in rows]
    return narrowed


def _with_short_names(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    excess = _excess(rows)
    if excess <= 0:
        return rows
    names = [_PLACE.sub("", row[0], count=1) for row in rows]
    places = [row[0].removesuffix(name) for row, name in zip(rows, names, strict=True)]
    indent = max(map(len, places))
    shown = short_names(names, room=_widths(rows)[0] - excess - indent)
    return [[place.rjust(indent) + name, *row[1:]] for place, name, row in zip(places, shown, rows, strict=True)]
