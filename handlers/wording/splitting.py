"""Splits an answer that is too much for one message: too long, or with too many entities.

An entity is a stretch of text that Telegram marks up. It drops the markup of those past its limit, and so a command
that was set as code would become a link.
"""

import re
from collections.abc import Iterable, Iterator

from handlers.wording.text import plain, telegram_length

# Telegram takes 4,096 UTF-16 units and 100 entities. The rest is room for reopening a table.
_MOST_UNITS = 4000
_MOST_ENTITIES = 99
# An opening tag, or what Telegram marks up by itself: a command, a username or a hashtag.
_ENTITY = re.compile(r"<\w|(?<![\w/<>])[/@#]\w")
# A word with the blanks behind it. What stands between a pair of tags is all one word.
_WORD = re.compile(r"(?:<(\w+)[^>]*>.*?</\1>|[^ ])+ *| +")


def split_message(html: str) -> list[str]:
    """Splits at line ends, and between words only in a line that is too much by itself."""
    parts = []
    in_table = False
    for text in _packed(_pieces(html)):
        # Only a table spans lines, so it is the only tag to close and reopen.
        part = f"<pre>{text}" if in_table else text
        in_table = part.count("<pre>") > part.count("</pre>")
        parts.append(f"{part.rstrip()}</pre>" if in_table else part)
    return [part.strip() for part in parts if plain(part).strip()]


def _pieces(html: str) -> Iterator[str]:
    """Yields the lines, or the single words of a line that does not fit a message."""
    for line in html.split("\n"):
        if _fits(telegram_length(line), _entities(line)):
            yield f"{line}\n"
        else:
            yield from (word.group() for word in _WORD.finditer(f"{line}\n"))


def _packed(pieces: Iterable[str]) -> Iterator[str]:
    """Joins the pieces into as few texts as fit a message each."""
    text = ""
    units = 0
    entities = 0
    for piece in pieces:
        units += telegram_length(piece)
        entities += _entities(piece)
        if text and not _fits(units, entities):
            yield text
            text = ""
            units = telegram_length(piece)
            entities = _entities(piece)
        text += piece
    yield text


def _fits(units: int, entities: int) -> bool:
    return units <= _MOST_UNITS and entities <= _MOST_ENTITIES


def _entities(html: str) -> int:
    return len(_ENTITY.findall(html))
