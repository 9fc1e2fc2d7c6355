"""Puts an auction into German: who bids to whom, what each says, and who plays."""

from html import escape
from itertools import groupby

from handlers.wording.text import lines, paragraphs
from skat.auction import Auction, HoldOrPass, Seat, SpokenCall

# The names of the players in the next deal. It is empty if no list is open.
SeatNames = dict[Seat, str]


def who_says_first(names: SeatNames) -> str:
    vorhand, mittelhand, hinterhand = (_seat_with_name(seat, names) for seat in Seat)
    return f"{mittelhand} sagt, {vorhand} hört. Danach sagt {hinterhand} weiter."


def auction_in_words(auction: Auction, names: SeatNames) -> str:
    """Returns the outcome, and then a paragraph for each pair that bid against each other."""
    calls_by_pair = groupby(auction.calls, key=lambda spoken: (spoken.sayer, spoken.hearer))
    duels = [_duel(sayer, hearer, list(calls), names) for (sayer, hearer), calls in calls_by_pair]
    return paragraphs(f"<b>{_outcome(auction, names)}</b>", *duels)


def _outcome(auction: Auction, names: SeatNames) -> str:
    if auction.declarer:
        name = f": {escape(names[auction.declarer])}" if names else ""
        return f"{auction.declarer} spielt für {auction.bid}{name}"
    if auction.to_speak:
        return f"Noch offen: {_seat_with_name(auction.to_speak, names)} ist dran"
    return "Alle passen: eingepasst"


def _duel(sayer: Seat, hearer: Seat | None, calls: list[SpokenCall], names: SeatNames) -> str:
    """Each bid gets a line, and the hearer's answer goes on the same line."""
    if hearer:
        rows = [f"<i>Sager {_seat_with_name(sayer, names)}, Hörer {_seat_with_name(hearer, names)}</i>"]
    else:
        rows = [f"<i>{_seat_with_name(sayer, names)} bleibt ohne Gebot übrig</i>"]
    for spoken in calls:
        words = _call_in_words(spoken, names)
        if spoken.speaker is hearer:
            rows[-1] += f", {words}"
        else:
            rows.append(words)
    return lines(*rows)


def _call_in_words(spoken: SpokenCall, names: SeatNames) -> str:
    speaker = escape(names.get(spoken.speaker, spoken.speaker))
    if isinstance(spoken.call, int):
        return f"{speaker} sagt {spoken.call}"
    verb = "hält" if spoken.call is HoldOrPass.HOLD else "passt"
    return f"{speaker} {verb}"


def _seat_with_name(seat: Seat, names: SeatNames) -> str:
    return f"{seat} ({escape(names[seat])})" if names else seat
