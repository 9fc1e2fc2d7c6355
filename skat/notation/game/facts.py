"""What a phrase can say about a game. A `Word` stands for a game or a mark on it, and a `Step` for a level."""

from dataclasses import dataclass
from enum import Enum, auto

from skat.notation.game.lexicon import Word
from skat.sheet.entries import PlayerId
from skat.value import Step

# Stands for whoever says "ich", until it is known who that is.
SENDER: PlayerId = -1


@dataclass(frozen=True)
class Spitzen:
    count: int  # negative for "ohne"


@dataclass(frozen=True)
class Buben:
    """Those that the declarer holds or `lacks`, from the Kreuz-Bube's 0 down. `only` settles the others too."""

    places: frozenset[int]
    lacks: bool
    only: bool


@dataclass(frozen=True)
class Denied:
    word: Word


@dataclass(frozen=True)
class Result:
    won: bool


@dataclass(frozen=True)
class Augen:
    """The declarer's."""

    count: int


@dataclass(frozen=True)
class BothSides:
    """Their Augen, as in "72:48"."""

    first: int
    second: int


@dataclass(frozen=True)
class Bid:
    value: int


@dataclass(frozen=True)
class Pushes:
    count: int


@dataclass(frozen=True)
class Counted:
    """A number of the count as it is said aloud. It belongs to the level before it."""

    number: int


@dataclass(frozen=True)
class Factor:
    number: int


class Sounds(Enum):
    """What the words around a number say of it."""

    LIKE_NOTHING = auto()
    LIKE_AUGEN = auto()
    LIKE_POINTS = auto()  # which people also say for Augen
    LIKE_THE_VALUE = auto()
    LIKE_A_MINUS = auto()  # it stands beside a dash


@dataclass(frozen=True)
class Figure:
    """A number whose meaning has to be found by checking it against the game."""

    value: int
    signed: bool = False
    sounds: Sounds = Sounds.LIKE_NOTHING


class Role(Enum):
    DECLARER = auto()  # of a Ramsch: one whose Augen are given
    SHARING = auto()  # has the same Augen in a Ramsch as the player before him
    SPEAKER = auto()  # only the verb points to him, as in "hab verloren"
    BESIDE = auto()  # stands beside a Kontra or a Jungfrau, which may or may not be his
    OPPONENT = auto()  # did not declare, whatever else he did


@dataclass(frozen=True)
class Person:
    player: PlayerId
    role: Role = Role.DECLARER


Fact = (
    Word
    | Step
    | Spitzen
    | Buben
    | Denied
    | Result
    | Augen
    | BothSides
    | Bid
    | Pushes
    | Counted
    | Factor
    | Figure
    | Person
)
Facts = tuple[Fact, ...]
WON, LOST = Result(won=True), Result(won=False)
