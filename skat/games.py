"""What can happen in a deal. Each value checks itself, so an illegal game cannot be built."""

from dataclasses import dataclass
from enum import IntEnum

from skat.cards import ALL_AUGEN, Trump, can_be_augen, spitzen_words
from skat.errors import Cause, Impossible

AUGEN_TO_WIN = 61
SCHNEIDER_UP_TO = 30
AUGEN_FOR_SCHNEIDER = ALL_AUGEN - SCHNEIDER_UP_TO
MOST_AUGEN_IN_SKAT = 22
EVEN_RAMSCH = ALL_AUGEN // 3
MOST_PUSHES = 3
MOST_POINTS = 99_999


class Level(IntEnum):
    """What the declarer announced. Each level includes those before it."""

    WITH_SKAT = 0
    HAND = 1
    SCHNEIDER_ANGESAGT = 2
    SCHWARZ_ANGESAGT = 3
    OUVERT = 4


class Margin(IntEnum):
    """How badly the losing side lost, whichever side that was."""

    PLAIN = 0
    SCHNEIDER = 1
    SCHWARZ = 2


class Call(IntEnum):
    """The last call against or for the declarer. Each one doubles."""

    NONE = 0
    KONTRA = 1
    RE = 2
    SUPRA = 3
    HIRSCH = 4


def promised_margin(level: Level) -> Margin:
    return Margin(min(max(level - Level.HAND, 0), Margin.SCHWARZ))


def augen_needed(level: Level) -> int:
    return (AUGEN_TO_WIN, AUGEN_FOR_SCHNEIDER, ALL_AUGEN)[promised_margin(level)]


def is_schneider(augen: int) -> bool:
    return not SCHNEIDER_UP_TO < augen < AUGEN_FOR_SCHNEIDER


@dataclass(frozen=True, slots=True)
class TrumpGame:
    """A suit game or Grand. `made` is about the tricks alone: a game that was made can still be overbid."""

    trump: Trump
    spitzen: int  # negative for "ohne"
    level: Level = Level.WITH_SKAT
    made: bool = True
    margin: Margin = Margin.PLAIN
    augen: int | None = None
    bid: int | None = None
    call: Call = Call.NONE
    bock: bool = False
    for_null: bool = False  # stands in for an overbid Null
    einfach: bool = False  # mit or ohne 1: nobody said which
    spitze: bool = False  # the last trick with the lowest trump was announced

    def __post_init__(self) -> None:
        if self.spitzen == 0:
            raise Impossible(Cause.ZERO_SPITZEN)
        if abs(self.spitzen) > self.trump.most_spitzen:
            word, most = spitzen_words(self.spitzen), self.trump.most_spitzen
            raise Impossible(Cause.TOO_MANY_SPITZEN, word=word, game=self.trump, most=most)
        if self.augen is not None:
            self._check_augen(self.augen)

    @property
    def spitzen_said(self) -> str:
        return "einfach" if self.einfach else spitzen_words(self.spitzen)

    def _check_augen(self, augen: int) -> None:
        if not can_be_augen(augen):
            raise Impossible(Cause.NO_SUCH_AUGEN, augen=augen)
        needed = augen_needed(self.level)
        # With all Augen, an empty trick can still spoil an announced Schwarz, and the last trick a Spitze.
        if self.made != (augen >= needed) and not augen == needed == ALL_AUGEN and (self.made or not self.spitze):
            word = "gewonnen" if self.made else "verloren"
            raise Impossible(Cause.AUGEN_DISAGREE, word=word, augen=augen, needed=needed)
        if self.margin is Margin.SCHWARZ and MOST_AUGEN_IN_SKAT < augen < ALL_AUGEN:
            raise Impossible(Cause.AUGEN_DISAGREE, word="Schwarz", augen=augen, needed=ALL_AUGEN)
        if (self.margin is not Margin.PLAIN) != is_schneider(augen):
            word = "Schneider" if self.margin else "kein Schneider"
            raise Impossible(Cause.AUGEN_DISAGREE, word=word, augen=augen, needed=AUGEN_FOR_SCHNEIDER)


@dataclass(frozen=True, slots=True)
class NullGame:
    hand: bool = False
    ouvert: bool = False
    revolution: bool = False
    made: bool = True
    bid: int | None = None
    call: Call = Call.NONE
    bock: bool = False

    def __post_init__(self) -> None:
        if self.bid and self.bid > self.value:
            raise Impossible(Cause.NULL_OVERBID, value=self.value, bid=self.bid)

    @property
    def value(self) -> int:
        return 92 if self.revolution else ((23, 35), (46, 59))[self.ouvert][self.hand]


def _check_pushes(pushes: int) -> None:
    if not 0 <= pushes <= MOST_PUSHES:
        raise Impossible(Cause.RAMSCH_PUSHES, pushes=pushes)


@dataclass(frozen=True, slots=True)
class Ramsch:
    """`losers` players share the most Augen."""

    augen: int
    losers: int = 1
    jungfrau: bool = False
    pushes: int = 0
    bock: bool = False
    call: Call = Call.NONE

    def __post_init__(self) -> None:
        _check_pushes(self.pushes)
        if not can_be_augen(self.augen):
            raise Impossible(Cause.NO_SUCH_AUGEN, augen=self.augen)
        rest, others = ALL_AUGEN - self.losers * self.augen, 3 - self.losers
        if self.losers > 1 and (rest < 0 or (rest > 0 and others <= 0)):
            raise Impossible(Cause.RAMSCH_SUM, total=self.losers * self.augen)
        if rest > others * (self.augen - 1):
            raise Impossible(Cause.RAMSCH_TOO_FEW, augen=self.augen)
        if self.jungfrau and rest > (others - 1) * (self.augen - 1):
            tied = self.augen * 2 == ALL_AUGEN
            raise Impossible(Cause.RAMSCH_TIE if tied else Cause.RAMSCH_JUNGFRAU, augen=self.augen)


@dataclass(frozen=True, slots=True)
class RamschWon:
    """In a round where the fewest Augen win: `winners` players have them."""

    winners: int = 1
    jungfrau: bool = False
    pushes: int = 0
    bock: bool = False
    call: Call = Call.NONE

    def __post_init__(self) -> None:
        _check_pushes(self.pushes)


@dataclass(frozen=True, slots=True)
class Durchmarsch:
    pushes: int = 0
    bock: bool = False
    call: Call = Call.NONE

    def __post_init__(self) -> None:
        _check_pushes(self.pushes)


@dataclass(frozen=True, slots=True)
class Passed:
    """Nobody wanted to play."""


@dataclass(frozen=True, slots=True)
class BarePoints:
    """A final entry whose game is not known."""

    points: int
    ramsch: bool = False

    def __post_init__(self) -> None:
        if not 0 < abs(self.points) <= MOST_POINTS:
            raise Impossible(Cause.POINTS_OUT_OF_RANGE, points=self.points, most=MOST_POINTS)


Declared = TrumpGame | NullGame
AnyRamsch = Ramsch | RamschWon | Durchmarsch
Game = Declared | AnyRamsch | Passed | BarePoints


_ALWAYS_COUNTED = (TrumpGame, NullGame, RamschWon)


def is_ramsch(game: Game) -> bool:
    return isinstance(game, AnyRamsch) or (isinstance(game, BarePoints) and game.ramsch)


def is_grand_hand(game: Game) -> bool:
    return isinstance(game, TrumpGame) and game.trump is Trump.GRAND and game.level >= Level.HAND


def counts_as_won_or_lost(game: Game) -> bool:
    return isinstance(game, _ALWAYS_COUNTED) or not (is_ramsch(game) or isinstance(game, Passed))
