"""The one rule that decides whether a line is booked at once, and otherwise what is offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skat.cards import Card
from skat.errors import Cause, SkatError, Unclear, Unreadable
from skat.games import Game
from skat.notation.game.choices import POSSIBLE, UNLIKELY, Choices
from skat.notation.game.declarer import Players
from skat.notation.game.writing import features
from skat.rules import HouseRules
from skat.value import score

MOST_OFFERS = 6
# A reading that costs this much more than the likeliest one would only get in the way.
_FAR_FETCHED = POSSIBLE + UNLIKELY


@dataclass(frozen=True)
class Reading:
    """`bid` may lie above a Null, which the game cannot hold."""

    game: Game
    players: Players = ()
    bid: int | None = None
    names_a_player: bool = False
    without_ramsch: bool = False  # all passed, and said that they play no Ramsch
    bock_next: bool = False  # the line says that a Bock round follows
    mended: tuple[tuple[str, str], ...] = ()
    unread: tuple[str, ...] = ()
    hand_implied: bool = False
    provisional: bool = False
    only_buben: bool = False  # more Spitzen were named than this round counts
    shortened_by: Card | None = None  # a card of the skat that cut the Spitzen short


class Way(NamedTuple):
    choices: Choices
    outcome: Reading | SkatError


class Doubtful(SkatError):
    """The line can mean each of the `readings`, the likeliest first. As an error, it names its first doubt."""

    def __init__(self, doubts: Sequence[SkatError], readings: Sequence[Reading]) -> None:
        super().__init__(doubts[0].cause, **doubts[0].details)
        self.doubts = doubts
        self.readings = readings


class Incomplete(SkatError):
    """The line lacks what `gap` asks for, so there is no booking to offer yet. `doubts` are about the rest of it."""

    def __init__(self, gap: SkatError, doubts: Sequence[SkatError]) -> None:
        super().__init__(gap.cause, **gap.details)
        self.gap = gap
        self.doubts = doubts


def proved_or_offered(ways: Sequence[Way], rules: HouseRules, booking: bool) -> Reading:
    """A line is proved if the ways that leave no doubt all lead to one reading. Any unread token is a doubt."""
    read = [(choices, outcome) for choices, outcome in ways if isinstance(outcome, Reading)]
    proved = _distinct([reading for choices, reading in read if not choices.doubts], rules)
    if len(proved) == 1:
        return proved[0]
    if not read:
        raise _why_not(ways)
    likeliest = read[0][0]
    near = [reading for choices, reading in read if choices.cost < likeliest.cost + _FAR_FETCHED]
    readings = _distinct([*proved, *near], rules)[:MOST_OFFERS]
    doubts = [Unreadable(Cause.SEVERAL_MEANINGS, word=likeliest.open_words[0])] if proved else likeliest.doubts
    # A value changes no list, so it is given at once if the words that were passed over leave only one.
    if not booking and len(readings) == 1 and all(doubt.cause is Cause.UNREAD for doubt in doubts):
        return readings[0]
    raise Doubtful(doubts, readings)


def _distinct(readings: Sequence[Reading], rules: HouseRules) -> list[Reading]:
    if len(readings) < 2:
        return list(readings)
    first_of_each: dict[object, Reading] = {}
    for reading in readings:
        booking = (frozenset(reading.players), score(reading.game, rules).points, features(reading.game, rules))
        first_of_each.setdefault(booking, reading)
    return list(first_of_each.values())


def _why_not(ways: Sequence[Way]) -> SkatError:
    """A way that only lacks something, such as the Spitzen, goes before one that is impossible."""
    errors = [(choices, outcome) for choices, outcome in ways if isinstance(outcome, SkatError)]
    for choices, error in errors:
        if isinstance(error, Unclear) or error.cause is Cause.RAMSCH_AUGEN:
            return Incomplete(error, choices.doubts)
    return errors[0][1]
