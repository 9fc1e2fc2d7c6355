"""Why input was not accepted. Errors carry data; `handlers.wording.causes` puts them into German."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto


class Cause(Enum):
    # Words
    LINE_TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    UNREAD = auto()
    TYPO = auto()
    SEVERAL_MEANINGS = auto()
    WHO_PLAYED = auto()
    OWN_OPPONENT = auto()
    WHICH_PLAYER = auto()
    TWO_PLAYERS = auto()
    DEALER_SITS_OUT = auto()
    HOLDS_NO_CARDS = auto()
    CONTRADICTION = auto()
    # The game
    NO_GAME = auto()
    TWO_GAMES = auto()
    SEVERAL_GAMES = auto()
    NO_SPITZEN = auto()
    MANY_SPITZEN = auto()
    MIT_OR_OHNE = auto()
    ZERO_SPITZEN = auto()
    TOO_MANY_SPITZEN = auto()
    NOT_IN_GAME = auto()
    NOT_IN_PASSED = auto()
    ONE_PASSED = auto()
    BUBEN_DISAGREE = auto()
    NEEDS_HAND = auto()
    WHAT_ANNOUNCED = auto()
    WRONG_COUNT = auto()
    STRAY_NUMBER = auto()
    FORBIDDEN = auto()
    SPITZE_IS_OFF = auto()
    # The result
    NO_RESULT = auto()
    WON_OR_LOST = auto()
    NO_SUCH_AUGEN = auto()
    AUGEN_SUM = auto()
    AUGEN_DISAGREE = auto()
    WAS_IT_SCHWARZ = auto()
    # Bids
    NO_SUCH_BID = auto()
    BELOW_BID = auto()
    BELOW_NOTED_BID = auto()
    WHICH_BID = auto()
    NOT_OVERBID = auto()
    NULL_OVERBID = auto()
    BID_NOT_HIGHER = auto()
    NOTHING_TO_HOLD = auto()
    HEARER_NAMES_NUMBER = auto()
    AUCTION_OVER = auto()
    # Bare points
    ODD_POINTS = auto()
    POINTS_IN_RAMSCH_ROUND = auto()
    POINTS_OR_VALUE = auto()
    POINTS_OR_AUGEN = auto()
    DASH_OR_MINUS = auto()
    POINTS_ARE_FINAL = auto()
    POINTS_OUT_OF_RANGE = auto()
    # Ramsch
    RAMSCH_AUGEN = auto()
    RAMSCH_WHEN_PASSED = auto()
    RAMSCH_SUM = auto()
    RAMSCH_WINNER = auto()
    RAMSCH_SKAT = auto()
    RAMSCH_TOO_FEW = auto()
    RAMSCH_JUNGFRAU = auto()
    RAMSCH_TIE = auto()
    RAMSCH_NAMES = auto()
    WHOSE_AUGEN = auto()
    RAMSCH_PUSHES = auto()
    WAS_IT_JUNGFRAU = auto()
    WAS_IT_DURCHMARSCH = auto()
    # Cards
    NO_SUCH_CARD = auto()
    DOUBLE_CARD = auto()
    CARD_COUNT = auto()
    BOOKING_NEEDS_SKAT = auto()
    CARDS_DISAGREE = auto()
    SPADES_OR_SCHELLEN = auto()
    # Tables, names, dates and settings
    TABLE_SIZE = auto()
    DOUBLE_NAME = auto()
    NAME_TOO_LONG = auto()
    NOT_A_NAME = auto()
    NO_SUCH_DATE = auto()
    DISCARD_COUNT = auto()
    NOT_HELD = auto()
    SETTING_TOO_HIGH = auto()
    PRIZES_TOO_HIGH = auto()
    TOO_MANY_PRIZES = auto()
    BAD_PRIZE_NAME = auto()
    IS_IT_A_PRIZE = auto()
    HOW_MANY_PRIZES = auto()
    PRIZE_UNIT = auto()
    PLACE_WITHOUT_PRIZE = auto()
    GAMES_DO_NOT_ADD_UP = auto()
    TOTAL_DOES_NOT_FIT = auto()
    NO_SUCH_SEASON = auto()
    SEASON_IS_YEAR = auto()
    UNKNOWN_SETTING = auto()
    BAD_SETTING = auto()
    WHICH_SETTING = auto()
    NO_SETTING = auto()
    SETTINGS_CONFLICT = auto()
    SETTING_NEEDS = auto()
    HIGH_STAKE = auto()
    FIELD_SIZE = auto()
    TOO_MANY_GAMES = auto()
    POINTS_DO_NOT_FIT = auto()


class SkatError(Exception):
    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause.name)
        self.cause = cause
        self.details = details


class Unreadable(SkatError):
    """The words make no sense."""


class Impossible(SkatError):
    """The words make sense, but the rules exclude what they say."""


class RuleIsOff(Impossible):
    """The game uses something that the house rules have switched off. `word` names both it and its setting."""

    def __init__(self, word: str) -> None:
        super().__init__(Cause.FORBIDDEN, word=word)
        self.word = word


class Unclear(SkatError):
    """The input has several readings, so the user is asked to choose among `options`.

    The input is then read again, with the chosen option in `Answers` under `key`.
    """

    def __init__(self, cause: Cause, key: str, options: Sequence[str], **details: object) -> None:
        super().__init__(cause, **details)
        self.key = key
        self.options = options


@dataclass(frozen=True)
class Answers:
    """The answers given so far to the questions that one input raised."""

    given: Mapping[str, str] = field(default_factory=dict)
    scope: str = ""

    def within(self, scope: object) -> "Answers":
        """The same answers, for one part of the input whose questions are kept apart from those of the others."""
        return replace(self, scope=f"{self.scope}{scope}/")

    def choose(self, cause: Cause, options: Sequence[str], **details: object) -> str:
        """Returns the option that was chosen, or raises `Unclear` so that the question is asked."""
        key = f"{self.scope}{cause.name}:{details.get('word', '')}"
        if self.given.get(key) not in options:
            raise Unclear(cause, key, options, **details)
        return self.given[key]


NO_ANSWERS = Answers()
