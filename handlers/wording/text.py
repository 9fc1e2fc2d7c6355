"""Numbers, dates, enumerations and tables as the bot writes them."""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from html import escape, unescape
from itertools import zip_longest
from textwrap import wrap

from handlers.wording.short_names import short_names

PHONE_WIDTH = 32
_REMARK_INDENT = "    "
# What may stand before a name in a table: "3. ", "*3. " or "– ".
_PLACE = re.compile(r"(?: *\*?\d+\. |– )?")
_EMOJI = re.compile(
    "[\u200d\u20e3\u231a-\u23ff\u2600-\u265f\u2668-\u27bf\u2b00-\u2bff\ufe0e\ufe0f\U0001f000-\U0001faff]"
)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def euros(cents: int) -> str:
    sign = "−" if cents < 0 else ""
    whole_euros, odd_cents = divmod(abs(cents), 100)
    return f"{sign}{whole_euros},{odd_cents:02} €"


def percent(part: float, whole: float = 1) -> str:
    return f"{round(100 * part / whole)} %"


def day(value: date) -> str:
    return f"{value.day:02}.{value.month:02}.{value.year}"


def counted(count: int, one: str, many: str) -> str:
    noun = one if count == 1 else many
    return f"{count} {noun}"


def games(count: int) -> str:
    return counted(count, "Spiel", "Spiele")


def listed(words: Iterable[object], conjunction: str = "und") -> str:
    """Joins the words as a sentence does: "Anna, Bernd und Clara"."""
    texts = [str(word) for word in words]
    if len(texts) <= 1:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}"


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def without_emoji(text: str) -> str:
    """Removes emoji for print, whose font would draw boxes. The suits stay."""
    return _EMOJI.sub("", text).strip()


def lines(*parts: str | None) -> str:
    """Puts each part on a line of its own. Empty parts and None are left out."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def quoted(typed: str, most: int = 40) -> str:
    """Puts what somebody typed into quotation marks, shortened and escaped for HTML."""
    return f"„{escape(shortened(typed, most))}“"


def plain(html: str) -> str:
    """The text without its HTML markup."""
    return unescape(re.sub("<[^>]*>", "", html))


def telegram_length(html: str) -> int:
    """Returns the length as Telegram counts it: without the markup, in UTF-16 units of two bytes."""
    return len(plain(html).encode("utf-16-le")) // 2


def table(
    rows: Sequence[Sequence[str]], left: int = 1, below: Sequence[str] = (), spare: Sequence[Collection[int]] = ()
) -> str:
    """Sets the rows as a table in a fixed-width font.

    The first `left` columns are flush left, and `below` holds a remark for each row.

    A single left column holds names, perhaps behind their places. Where they are too long for a phone, the groups of
    columns in `spare` give way, one after the other, and then the names are shortened.
    """
    if left == 1:
        rows = _with_short_names(_without_spare_columns(rows, spare))
    widths = _widths(rows)
    text_lines = []
    for row, remark in zip_longest(rows, below, fillvalue=""):
        text_lines.append(_aligned(row, widths, left))
        text_lines += wrap(str(remark), PHONE_WIDTH, initial_indent=_REMARK_INDENT, subsequent_indent=_REMARK_INDENT)
    return f"<pre>{escape(lines(*text_lines), quote=False)}</pre>"


def _aligned(row: Sequence[str], widths: list[int], left: int) -> str:
    cells = []
    for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
        cells.append(cell.ljust(width) if column < left else cell.rjust(width))
    return " ".join(cells).rstrip()


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def _excess(rows: Sequence[Sequence[str]]) -> int:
    """By how many characters the table is wider than a phone."""
    widths = [width for width in _widths(rows) if width]
    blanks_between = len(widths) - 1
    return sum(widths) + blanks_between - PHONE_WIDTH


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
    first_column_width = _widths(rows)[0]
    shown = short_names(names, room=first_column_width - excess - indent)
    return [[place.rjust(indent) + name, *row[1:]] for place, name, row in zip(places, shown, rows, strict=True)]
