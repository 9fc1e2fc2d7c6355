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
    """Buben that are named in words, as in "mit den beiden roten"."""

    places: frozenset[int]  # from 0 for the Kreuz-Bube to 3 for the Karo-Bube
    lacks: bool  # false if the declarer holds them
    only: bool  # the opposite is true of all other Buben


@dataclass(frozen=True)
class Denied:
    """Something that the game was not, as in "kein Schneider"."""

    word: Word


@dataclass(frozen=True)
class Result:
    won: bool


@dataclass(frozen=True)
class Augen:
    """The Augen that the declarer took."""

    count: int


@dataclass(frozen=True)
class BothSides:
    """The Augen of both sides, as in "72:48"."""

    first: int
    second: int


@dataclass(frozen=True)
class Bid:
    value: int


@dataclass(frozen=True)
class Pushes:
    """How often the skat was pushed on in a Ramsch."""

    count: int


@dataclass(frozen=True)
class Counted:
    """A number of the count as it is said aloud, such as the 3 of "Spiel 3". It belongs to the level before it."""

    number: int


@dataclass(frozen=True)
class Factor:
    """A number beside a "mal", as in "3 mal 10"."""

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
    """What a line says of a player whom it names."""

    DECLARER = auto()  # of a Ramsch: one whose Augen are given
    SHARING = auto()  # has the same Augen in a Ramsch as the player before him
    SPEAKER = auto()  # only the verb points to him, as in "hab verloren"
    BESIDE = auto()  # stands beside a Kontra or a Jungfrau, which may or may not be his
    JUNGFRAU = auto()  # took no trick, and so cannot be the one who lost the Ramsch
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
WON = Result(won=True)
LOST = Result(won=False)
