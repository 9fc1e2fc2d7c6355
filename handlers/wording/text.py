"""Numbers, dates, enumerations and tables as the bot writes them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from html import escape, unescape
from itertools import zip_longest
from textwrap import wrap

PHONE_WIDTH = 32
# Telegram takes 4,096 UTF-16 units; the rest is room for closing and reopening a table.
_MESSAGE_SIZE = 4000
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


def table(rows: Sequence[Sequence[str]], left: int = 1, below: Sequence[str] = ()) -> str:
    """The first `left` columns are flush left. A row whose name is too long for a phone takes two lines.

    `below` holds a remark for each row.
    """
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    if left == 1:
        room = PHONE_WIDTH - sum(widths[1:]) - len(widths[1:])
        widths[0] = max((len(row[0]) for row in rows if len(row[0]) <= room), default=0)
    text = []
    for row, remark in zip_longest(rows, below, fillvalue=""):
        cells = [
            cell.ljust(width) if column < left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ]
        if len(row[0]) > widths[0]:
            # The first figure stays beside the name.
            text.append(f"{shortened(row[0], PHONE_WIDTH - len(row[1]) - 1)} {row[1]}")
            cells[:2] = (" " * width for width in widths[:2])
        text.append(" ".join(cells).rstrip())
        text += wrap(str(remark), PHONE_WIDTH, initial_indent="    ", subsequent_indent="    ")
    return "<pre>" + escape("\n".join(filter(None, text)), quote=False) + "</pre>"


def split_message(html: str) -> list[str]:
    """At line ends. Only `<pre>` spans lines, so it is the only tag to close and reopen."""
    parts, size, in_table = [list[str]()], 0, False
    for line in html.split("\n"):
        length = len(plain(line).encode("utf-16-le")) // 2 + 1
        if size + length > _MESSAGE_SIZE and parts[-1]:
            parts[-1][-1] += "</pre>" if in_table else ""
            parts.append([])
            size, line = 0, f"<pre>{line}" if in_table else line
        parts[-1].append(line)
        size += length
        in_table = ("<pre>" in line or in_table) and "</pre>" not in line
    return [text for part in parts if (text := "\n".join(part).strip())]
