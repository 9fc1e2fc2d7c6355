"""How a command lets one of another topic answer for it: it gives back a call, and `commands.CALLS` has the handler.

An open question stores the call that it interrupted, so a call that changes its fields needs a new tag.
"""

from typing import ClassVar

from msgspec import Struct

from handlers.core.actions import Slot
from handlers.core.rights import Right


class _Call(Struct, frozen=True, forbid_unknown_fields=True):
    command: ClassVar[str]  # the call has this command's rights, and counts as it
    needs: ClassVar[Right | None] = None  # a right that it needs beyond that command's


class EndEvening(_Call, frozen=True, tag="end tournament"):
    command = "turnier"
    needs = Right.DRAW_AND_END


class ResumeEvening(_Call, frozen=True, tag="resume evening"):
    command = "turnier"
    needs = Right.DRAW_AND_END


class JoinNextDraw(_Call, frozen=True, tag="join next draw"):
    command = "turnier"
    needs = Right.DRAW_AND_END
    names: tuple[str, ...]


class StrikeCashEntries(_Call, frozen=True, tag="strike cash"):
    """Strikes the entries from the id `first` to the id `last`."""

    command = "kassenbuch"
    needs = Right.BOOK_CASH
    first: int
    last: int


class BookFine(_Call, frozen=True, tag="book fine"):
    """Reads the arguments, as they were typed, as a fine for the kitty."""

    command = "geldstrafe"


class BookTapped(_Call, frozen=True, tag="book tapped"):
    """A game as the keypad's draft held it when the key `finish` was tapped. `words` is only for showing it."""

    command = "spiel"
    table: int | None
    chosen: dict[Slot, str]
    screen: str
    digits: str
    finish: str
    words: str


class RunCommand(Struct, frozen=True):
    """Runs a command as if it had been typed with these arguments, and so is never stored as a call.

    Only with `as_reply` does the command see which message was replied to.
    """

    name: str
    args: str = ""
    as_reply: bool = False


Call = BookTapped | BookFine | EndEvening | JoinNextDraw | ResumeEvening | StrikeCashEntries
