"""What a button does, and its form as Telegram's callback data: a JSON array of at most 64 bytes.

Old messages keep their buttons, so an action that changes its meaning needs a new tag.
"""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import Annotated, ClassVar, TypeVar

from msgspec import DecodeError, Meta, Struct, json

from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Button, Colour
from handlers.core.rights import Right
from skat.rule_declaration import Section

T = TypeVar("T")
# Callback data is user input, and SQLite takes no larger number.
Id = Annotated[int, Meta(ge=0, lt=2**62)]
_Count = Annotated[int, Meta(ge=0, le=20_000)]


class Action(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    in_place: ClassVar[bool] = True  # its answer replaces the message that carries the button
    needs: ClassVar[Right | None] = None


class Show(Action, frozen=True, tag="show"):
    """Sends a command, whose answer replaces the tapped message."""

    command: str
    args: str = ""


class Run(Show, frozen=True, tag="run"):
    """Sends a command, whose answer is a new message."""

    in_place = False


class ShowInRound(Show, frozen=True, tag="see"):
    """A `Show` that names the round, for the private chat of a player who has several."""

    group: int = 0


class RunInRound(ShowInRound, frozen=True, tag="ask"):
    """A `Run` that names the round, for the private chat of a player who has several."""

    in_place = False


class Answer(Action, frozen=True, tag="answer"):
    """Answers the question about the command in `message`. `choice` is the option's index, or None for "Abbrechen"."""

    message: str
    token: str
    choice: Id | None


class TryAgain(Answer, frozen=True, tag="again"):
    """Withdraws the question and runs its command anew, since what it asked about has been put right."""

    in_place = False


class DiscardGames(Action, frozen=True, tag="drop"):
    """Withdraws the games that wait on the questions with these tokens."""

    in_place = False
    tokens: tuple[str, ...]


class Slot(StrEnum):
    """What a key of the keypad sets. Those from `GAME` on hold words of the game's line, in this order."""

    SCREEN = "screen"
    RESET = "reset"
    DIGIT = "digit"
    PLAYER = "player"
    TIED = "tied"
    GAME = "game"
    SPITZEN = "spitzen"
    HAND = "hand"
    LEVEL = "level"
    SPITZE = "spitze"
    MARGIN = "margin"
    AUGEN = "augen"
    JUNGFRAU = "jungfrau"
    PUSHES = "pushes"
    BID = "bid"
    CALL = "call"
    BOCK = "bock"
    RESULT = "result"


class PressKey(Action, frozen=True, tag="k"):
    in_place = False
    list_id: Id
    token: str
    slot: Slot
    value: str = ""


class Restore(Action, frozen=True, tag="restore"):
    list_id: Id
    entry_id: Id


class Strike(Action, frozen=True, tag="strike"):
    """Takes back an entry that is no game."""

    list_id: Id
    entry_id: Id


class KeepAsPlayed(Action, frozen=True, tag="keep"):
    """Keeps the Bock and Ramsch rounds as they were played before a correction, while the list is at `revision`.

    `rounds` holds the fields of a `Rounds`, in their order.
    """

    in_place = False
    list_id: Id
    revision: Id
    position: Id
    rounds: tuple[tuple[Annotated[int, Meta(ge=1, le=1000)], ...], _Count, _Count, _Count]


class Reopen(Action, frozen=True, tag="reopen"):
    in_place = False
    list_id: Id


class MarkPaid(Action, frozen=True, tag="paid"):
    """Books a payment that /kasse proposed. `after` is the cash book's last entry when the button was made."""

    needs = Right.BOOK_CASH
    payer: Id
    payee: Id
    cents: Id
    view: str
    after: Id


class StrikeCash(Action, frozen=True, tag="uncash"):
    """Strikes the entries from the id `first` to `last`. With a `view`, the answer is that page of /kasse."""

    needs = Right.BOOK_CASH
    first: Id
    last: Id
    view: str = ""


class ApproveKeeper(Action, frozen=True, tag="keeper"):
    """Lets the account `user_id` keep a table at which it does not sit."""

    needs = Right.CHANGE_OTHER_LISTS
    list_id: Id
    user_id: Id


class Attend(Action, frozen=True, tag="attend"):
    day: date
    coming: bool


class RestoreMeeting(Action, frozen=True, tag="undate"):
    """Brings back the date of that day, as long as the one that stands is still `instead_of`."""

    day: date
    instead_of: date | None


class ShowRuleSection(Action, frozen=True, tag="rules"):
    section: Section


class SignUp(Action, frozen=True, tag="signup"):
    coming: bool
    page: _Count = 0


class Tick(Action, frozen=True, tag="tick"):
    """Signs a member up or off. `page` is the page of members that the message shows."""

    player: Id
    coming: bool
    page: _Count


class TickLastTime(Action, frozen=True, tag="tickall"):
    page: _Count


class TurnTickPage(Action, frozen=True, tag="tickpage"):
    page: _Count


_ALL_ACTIONS = [*Action.__subclasses__(), Run, ShowInRound, RunInRound, TryAgain]
_DECODER: json.Decoder[Action] = json.Decoder(reduce(or_, _ALL_ACTIONS))  # decodes their union


def button(label: str, action: Action, colour: Colour | None = None) -> Button:
    return Button(label, json.encode(action).decode(), colour=colour)


def action_in(data: str) -> Action | None:
    """Decodes a button's callback data. Returns None for data that no action matches, as from an older release."""
    try:
        return _DECODER.decode(data)
    except (DecodeError, UnicodeError):
        return None


def tapped_action(incoming: Incoming) -> Action | None:
    """Returns the action of the tapped button, or None if the update is no tap."""
    if incoming.kind is not IncomingKind.TAP:
        return None
    return action_in(incoming.text)


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]
