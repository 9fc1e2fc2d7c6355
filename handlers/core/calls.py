"""How a command lets one of another topic answer for it: it gives back a call, and `commands.CALLS` has the handler.

An open question stores the call that it interrupted, so a call that changes its fields needs a new tag.
"""

from typing import ClassVar

from msgspec import Struct


class _Call(Struct, frozen=True, forbid_unknown_fields=True):
    command: ClassVar[str]  # the call has this command's rights, and counts as it


class EndTournament(_Call, frozen=True, tag="end tournament"):
    command = "turnier"


class JoinNextDraw(_Call, frozen=True, tag="join next draw"):
    command = "turnier"
    names: tuple[str, ...]


class StrikeCashEntries(_Call, frozen=True, tag="strike cash"):
    """Strikes the entries from the id `first` to the id `last`."""

    command = "kassenbuch"
    first: int
    last: int


class BookFine(_Call, frozen=True, tag="book fine"):
    """Reads the arguments, as they were typed, as a fine for the kitty."""

    command = "geldstrafe"


class ValueAtBid(_Call, frozen=True, tag="value at bid"):
    """What the game in `line` is worth, and whether that covers the bid."""

    command = "wert"
    line: str
    bid: int | None


Call = BookFine | EndTournament | JoinNextDraw | StrikeCashEntries | ValueAtBid
