"""One spelling for comparing words."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")

_SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "−": "-", "–": "-", "—": "-", "é": "e"})
# Emoji presentation, keycaps, skin tones, joiners and direction marks.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u20e3\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\U0001f3fb-\U0001f3ff]")


def visible(text: str) -> str:
    """The text in Unicode's normal form, with single spaces and without invisible characters."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())


def folded(text: str) -> str:
    """The text in lower case and with its umlauts spelled out: "Überreizt" becomes "ueberreizt"."""
    return visible(text).casefold().translate(_SPELLINGS)


def with_endings(meanings: Mapping[str, T], *endings: str) -> dict[str, T]:
    """Gives each word stem each of the endings, and keeps what it means."""
    return {stem + ending: meaning for stem, meaning in meanings.items() for ending in endings}
