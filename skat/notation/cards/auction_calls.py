"""An auction as it is told: "18 ja 20 weg weg"."""

import re

from skat.auction import AuctionCall, HoldOrPass, Seat
from skat.notation.number_words import NUMBER_WORDS
from skat.notation.tokens import Kind, tokenise

_HOLDS = dict.fromkeys(["ja", "j", "jo", "jep", "halte", "hab", "habe"], HoldOrPass.HOLD)
_PASSES = dict.fromkeys(["weg", "w", "passe", "pass", "passt", "p", "nein", "nee", "raus"], HoldOrPass.PASS)
_RESPONSES = _HOLDS | _PASSES
_FILLERS = ("ich", "und", "dann")
_SEAT_BY_INITIAL = {seat[0].lower(): seat for seat in Seat}
_SEAT = re.compile(r"\b(?:in )?(?P<name>vorhand|mittelhand|hinterhand|vh|mh|hh)\b", re.IGNORECASE)
_ANNOUNCED_BID = r"\b(?:gereizt|bei|bis|für) (?P<announced>\d{1,9})\b"
# A bare number is a bid only at either end of the text.
_BARE_BID = r"(?:^\s*|\s(?=\d+\s*$))(?P<bare>[1-9]\d\d?)\b"
_BID = re.compile(f"{_ANNOUNCED_BID}|{_BARE_BID}", re.IGNORECASE)
_RANKS_IN_DIGITS = re.compile("(10|[789])+")
# At the table, 22, 23 and 24 are called like this.
_SPOKEN_BIDS = NUMBER_WORDS | {"zwo": 22, "zwei": 22, "null": 23, "drei": 23, "vier": 24}


def read_calls(text: str) -> list[AuctionCall] | None:
    """The calls of an auction, or None if the text is something else."""
    calls: list[AuctionCall] = []
    for token in tokenise(text):
        if token.text.isdecimal():
            calls.append(token.value)
        elif token.text in _RESPONSES:
            calls.append(_RESPONSES[token.text])
        elif token.text in _SPOKEN_BIDS:
            calls.append(_SPOKEN_BIDS[token.text])
        elif Kind.SIGN not in token.senses and token.text not in _FILLERS:
            return None
    return calls


def _take_seat(text: str) -> tuple[Seat | None, str]:
    match = _SEAT.search(text)
    if not match:
        return None, text
    initial = match["name"][0].lower()
    return _SEAT_BY_INITIAL[initial], text.replace(match[0], " ", 1)


def _take_bid(text: str) -> tuple[int | None, str]:
    match = _BID.search(text)
    if not match:
        return None, text
    # Behind the cards, "10" and "98" are ranks.
    if match["bare"] and match.start() > 0 and _RANKS_IN_DIGITS.fullmatch(match["bare"]):
        return None, text
    bid = int(match["announced"] or match["bare"])
    return bid, text[: match.start()] + text[match.end() :]


def take_seat_and_bid(text: str) -> tuple[Seat | None, int | None, str]:
    """Finds a seat and a bid in the text of a hand. Returns both, and the text without them."""
    seat, text = _take_seat(text)
    bid, text = _take_bid(text)
    return seat, bid, text
