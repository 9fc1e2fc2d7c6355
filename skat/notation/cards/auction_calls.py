"""An auction as it is told: "18 ja 20 weg weg"."""

import re

from skat.auction import AuctionCall, HoldOrPass, Seat
from skat.notation.number_words import NUMBER_WORDS
from skat.notation.tokens import Kind, tokenise

_RESPONSES = dict.fromkeys(["ja", "j", "jo", "jep", "halte", "hab", "habe"], HoldOrPass.HOLD) | dict.fromkeys(
    ["weg", "w", "passe", "pass", "passt", "p", "nein", "nee", "raus"], HoldOrPass.PASS
)
_SEATS = {seat[0].lower(): seat for seat in Seat}
# At the table, 22, 23 and 24 are called like this.
_SPOKEN_BIDS = NUMBER_WORDS | {"zwo": 22, "zwei": 22, "null": 23, "drei": 23, "vier": 24}


def read_calls(text: str) -> list[AuctionCall] | None:
    """None if the text is something other than calls."""
    calls: list[AuctionCall] = []
    for token in tokenise(text):
        if token.text.isdecimal():
            calls.append(token.value)
        elif (call := _RESPONSES.get(token.text) or _SPOKEN_BIDS.get(token.text)) is not None:
            calls.append(call)
        elif Kind.SIGN not in token.senses and token.text not in ("ich", "und", "dann"):
            return None
    return calls


def take_seat_and_bid(text: str) -> tuple[Seat | None, int | None, str]:
    """Finds a seat and a bid among the cards of a hand, and returns the cards without them."""
    seat = re.search(r"\b(?:in )?(vorhand|mittelhand|hinterhand|vh|mh|hh)\b", text, re.IGNORECASE)
    text = text.replace(seat[0], " ", 1) if seat else text
    # A bare number is a bid only at either end, and only if it cannot be ranks such as "10" or "98".
    bid = re.search(r"\b(?:gereizt|bei|bis|für) (\d{1,9})\b|(?:^\s*|\s(?=\d+\s*$))([1-9]\d\d?)\b", text, re.IGNORECASE)
    if bid and bid[2] and re.fullmatch("(10|[789])+", bid[2]) and bid.start() > 0:
        bid = None
    text = text[: bid.start()] + text[bid.end() :] if bid else text
    return _SEATS[seat[1][0].lower()] if seat else None, int(bid[1] or bid[2]) if bid else None, text
