"""An auction as it is told: "18 ja 20 weg weg"."""

import re

from skat.auction import AuctionCall, Response
from skat.notation.lexicon import NUMBER_WORDS
from skat.notation.text import folded

_RESPONSES = dict.fromkeys(["ja", "j", "jo", "jep", "halte", "hab", "habe"], Response.HOLD) | dict.fromkeys(
    ["weg", "w", "passe", "pass", "passt", "p", "nein", "nee", "raus"], Response.PASS
)
# At the table, 22, 23 and 24 are called like this.
_SPOKEN_BIDS = NUMBER_WORDS | {"zwo": 22, "zwei": 22, "null": 23, "drei": 23, "vier": 24}


def read_calls(text: str) -> list[AuctionCall] | None:
    """None if the text is something other than calls."""
    calls: list[AuctionCall] = []
    for word in re.findall(r"\d{1,9}|[^\W\d]+", folded(text)):
        if word.isdecimal():
            calls.append(int(word))
        elif (call := _RESPONSES.get(word) or _SPOKEN_BIDS.get(word)) is not None:
            calls.append(call)
        elif word not in ("ich", "und", "dann"):
            return None
    return calls
