"""What can happen in a deal. Each value checks itself, so an illegal game cannot be built."""

from dataclasses import dataclass
from enum import IntEnum

from skat.cards import ALL_AUGEN, Trump, can_be_augen, spitzen_words
from skat.errors import Cause, Impossible

AUGEN_TO_WIN = 61
SCHNEIDER_UP_TO = 30
AUGEN_FOR_SCHNEIDER = ALL_AUGEN - SCHNEIDER_UP_TO
MOST_AUGEN_IN_SKAT = 22
PLAYERS_IN_A_DEAL = 3
EVEN_RAMSCH = ALL_AUGEN // PLAYERS_IN_A_DEAL  # each player's Augen when all three tie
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


_PROMISED_MARGINS = {
    Level.WITH_SKAT: Margin.PLAIN,
    Level.HAND: Margin.PLAIN,
    Level.SCHNEIDER_ANGESAGT: Margin.SCHNEIDER,
    Level.SCHWARZ_ANGESAGT: Margin.SCHWARZ,
    Level.OUVERT: Margin.SCHWARZ,
}
_AUGEN_NEEDED = {Margin.PLAIN: AUGEN_TO_WIN, Margin.SCHNEIDER: AUGEN_FOR_SCHNEIDER, Margin.SCHWARZ: ALL_AUGEN}


def promised_margin(level: Level) -> Margin:
    return _PROMISED_MARGINS[level]


def augen_needed(level: Level) -> int:
    return _AUGEN_NEEDED[promised_margin(level)]


def is_schneider(augen: int) -> bool:
    """Whether either side is Schneider when the declarer has these Augen."""
    return augen <= SCHNEIDER_UP_TO or augen >= AUGEN_FOR_SCHNEIDER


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
    einfach: bool = False  # called "einfach", which leaves open whether it was mit or ohne 1
    spitze: bool = False  # the last trick with the lowest trump was announced

    def __post_init__(self) -> None:
        if self.spitzen == 0:
            raise Impossible(Cause.ZERO_SPITZEN)
        if abs(self.spitzen) > self.trump.most_spitzen:
            word = spitzen_words(self.spitzen)
            raise Impossible(Cause.TOO_MANY_SPITZEN, word=word, game=self.trump, most=self.trump.most_spitzen)
        if self.augen is not None:
            self._check_augen(self.augen)

    @property
    def spitzen_said(self) -> str:
        return "einfach" if self.einfach else spitzen_words(self.spitzen)

    def _check_augen(self, augen: int) -> None:
        if not can_be_augen(augen):
            raise Impossible(Cause.NO_SUCH_AUGEN, augen=augen)
        if not self._result_fits(augen):
            word = "gewonnen" if self.made else "verloren"
            raise Impossible(Cause.AUGEN_DISAGREE, word=word, augen=augen, needed=augen_needed(self.level))
        both_sides_took_tricks = MOST_AUGEN_IN_SKAT < augen < ALL_AUGEN
        if self.margin is Margin.SCHWARZ and both_sides_took_tricks:
            raise Impossible(Cause.AUGEN_DISAGREE, word="Schwarz", augen=augen, needed=ALL_AUGEN)
        claims_schneider = self.margin is not Margin.PLAIN
        if claims_schneider != is_schneider(augen):
            word = "Schneider" if claims_schneider else "kein Schneider"
            raise Impossible(Cause.AUGEN_DISAGREE, word=word, augen=augen, needed=AUGEN_FOR_SCHNEIDER)

    def _result_fits(self, augen: int) -> bool:
        needed = augen_needed(self.level)
        if self.made:
            return augen >= needed
        # Even with enough Augen, an empty trick can spoil an announced Schwarz, and the last trick a Spitze.
        return augen < needed or needed == ALL_AUGEN or self.spitze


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
        if self.revolution:
            return 92
        if self.ouvert:
            return 59 if self.hand else 46
        return 35 if self.hand else 23


def _check_pushes(pushes: int) -> None:
    if not 0 <= pushes <= MOST_PUSHES:
        raise Impossible(Cause.RAMSCH_PUSHES, pushes=pushes)


@dataclass(frozen=True, slots=True)
class Ramsch:
    """A lost Ramsch. `augen` are the most that anybody took, and `losers` is how many players took that many."""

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
        self._check_augen_add_up()

    def _check_augen_add_up(self) -> None:
        """The other players must be able to hold the remaining Augen, each with fewer than a loser."""
        losers_augen = self.losers * self.augen
        remaining = ALL_AUGEN - losers_augen
        others = PLAYERS_IN_A_DEAL - self.losers
        most_per_other = self.augen - 1
        nobody_holds_remaining = remaining > 0 and others <= 0
        if self.losers > 1 and (remaining < 0 or nobody_holds_remaining):
            raise Impossible(Cause.RAMSCH_SUM, total=losers_augen)
        if remaining > others * most_per_other:
            raise Impossible(Cause.RAMSCH_TOO_FEW, augen=self.augen)
        # A Jungfrau has no trick, so one player fewer shares what remains.
        if self.jungfrau and remaining > (others - 1) * most_per_other:
            is_tie = self.augen * 2 == ALL_AUGEN
            cause = Cause.RAMSCH_TIE if is_tie else Cause.RAMSCH_JUNGFRAU
            raise Impossible(cause, augen=self.augen)


@dataclass(frozen=True, slots=True)
class RamschWon:
    """A Ramsch under the house rule that the fewest Augen win. `winners` is how many players have them."""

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
    """Points that were written down without their game. Nothing doubles them any more."""

    points: int
    ramsch: bool = False

    def __post_init__(self) -> None:
        if not 0 < abs(self.points) <= MOST_POINTS:
            raise Impossible(Cause.POINTS_OUT_OF_RANGE, points=self.points, most=MOST_POINTS)


Declared = TrumpGame | NullGame
AnyRamsch = Ramsch | RamschWon | Durchmarsch
Game = Declared | AnyRamsch | Passed | BarePoints


_ALWAYS_WON_OR_LOST = (TrumpGame, NullGame, RamschWon)


def is_ramsch(game: Game) -> bool:
    return isinstance(game, AnyRamsch) or (isinstance(game, BarePoints) and game.ramsch)


def is_hand(game: Declared) -> bool:
    return game.hand if isinstance(game, NullGame) else game.level >= Level.HAND


def is_grand_hand(game: Game) -> bool:
    return isinstance(game, TrumpGame) and game.trump is Trump.GRAND and game.level >= Level.HAND


def counts_as_won_or_lost(game: Game) -> bool:
    """Whether the game adds to a player's games won or lost, and so brings Seeger-Fabian's bonuses."""
    if isinstance(game, _ALWAYS_WON_OR_LOST):
        return True
    return isinstance(game, BarePoints) and not game.ramsch
