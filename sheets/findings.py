"""What there is to say about a sheet, as data. `handlers.importing.findings_in_german` puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol, TypeVar

T = TypeVar("T")
MOST_DOUBTS_NAMED = 5  # when a file has no usable row


class Kind(Enum):
    """A kind of finding. Each member stands for one sentence, and `of` adds the details that the sentence needs."""

    def of(self, **details: object) -> "Finding":
        return Finding(self, details)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    details: dict[str, object] = field(hash=False)


class Fault(Kind):
    """Why something cannot be read."""

    # The file
    UNREADABLE = auto()
    OTHER_KIND = auto()
    TOO_MANY_CELLS = auto()
    TOO_LARGE_UNPACKED = auto()
    EMPTY = auto()
    TOO_MANY_NAMES = auto()
    TOO_MANY_AT_TABLE = auto()
    # A sheet
    IN_SHEETS = auto()
    ONLY_HEADER = auto()
    MONEY = auto()
    COUNTS = auto()
    NO_TABLE = auto()
    NO_POINTS = auto()
    NO_USABLE_ROW = auto()
    DOUBLE_COLUMN = auto()
    # The template
    EMPTY_TEMPLATE = auto()
    TEMPLATE_WITHOUT_POINTS = auto()
    NAME_MISSING = auto()
    POINTS_MISSING = auto()
    # A cell
    NO_NUMBER = auto()
    NO_DATE = auto()
    ODD_YEAR = auto()
    NEITHER_YES_NOR_NO = auto()
    # A row
    DATE_MISSING = auto()
    PLAYER_MISSING = auto()
    GAME_MISSING = auto()
    GAME_UNKNOWN = auto()
    RESULT_MISSING = auto()
    OTHER_POINTS = auto()
    OTHER_VALUE = auto()
    NEGATIVE_VALUE = auto()
    TIED_RAMSCH = auto()
    SEVERAL_SCORED = auto()
    NOT_A_GAME = auto()
    IMPOSSIBLE_POINTS = auto()
    OTHER_BONUS = auto()
    BONUS_MISSING = auto()
    COUNTED_GAMES = auto()


class Place(Kind):
    """Where in the file something stands."""

    ROW = auto()
    COLUMN = auto()
    SHEET = auto()
    IN_SHEET = auto()


class SheetForm(Kind):
    """How a reading understands the sheet."""

    TEMPLATE = auto()
    GAME_ROWS = auto()
    GAME_COLUMNS = auto()
    RUNNING_COLUMNS = auto()
    EVENINGS = auto()
    CARRIED_EVENINGS = auto()
    LAST_TOTALS = auto()
    PLAYER_ROWS = auto()
    BARE_RANKING = auto()


class Proof(Kind):
    """What a reading's totals were checked against."""

    SUMS = auto()
    OTHER_SHEET = auto()
    POINTS_BESIDE_GAMES = auto()
    POSSIBLE_GAMES = auto()
    SEEGER_COUNTS = auto()


class Note(Kind):
    """What the user should know about a reading."""

    UNREAD_COLUMNS = auto()
    UNREAD_ROWS = auto()
    UNREAD_SHEETS = auto()
    OTHER_SUMS = auto()
    OTHER_SUM = auto()
    NO_RESULT_COLUMN = auto()
    WINNERS_UNKNOWN = auto()
    TOTALS = auto()
    TOTAL = auto()


class Query(Kind):
    """A question to the user."""

    WHICH_READING = auto()
    WHICH_SHEETS = auto()
    WHICH_POINTS = auto()
    IS_PLAYER = auto()
    IS_RAMSCH = auto()
    DO_ROWS_BELONG = auto()
    DO_ROWS_COUNT = auto()


class Option(Kind):
    """The label of an answer."""

    PER_GAME = auto()
    PER_EVENING = auto()
    RUNNING = auto()
    UNSIGNED = auto()
    SCORED = auto()
    PLAYERS = auto()
    ALL_SHEETS = auto()
    DATED_SHEETS = auto()
    ONE_SHEET = auto()
    UNDER_HEADING = auto()
    COLUMN_WITH = auto()
    NO_PLAYER = auto()
    A_PLAYER = auto()
    RAMSCH = auto()
    LEAVE_OUT = auto()
    ROWS_BELONG = auto()
    ROWS_COUNT = auto()


class SheetError(Exception):
    """A fault that makes its row doubtful, or leaves its sheet out."""

    def __init__(self, fault: Fault, **details: object) -> None:
        super().__init__(fault)
        self.finding = fault.of(**details)


class PastLimit(SheetError):
    """A fault that ends the whole import, because the file is too large in some way."""


class Ask(Protocol):
    """Gives what the chosen option stands for, or ends the reading with an exception of the caller's own."""

    def __call__(self, key: str, question: Finding, options: Sequence[tuple[Finding, T]]) -> T: ...
