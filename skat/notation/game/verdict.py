"""The one rule that decides whether a line is booked at once, and otherwise what is offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skat.cards import Card
from skat.errors import Cause, SkatError, Unclear, Unreadable
from skat.games import Game
from skat.notation.game.choices import POSSIBLE, UNLIKELY, Choices
from skat.notation.game.declarer import Players
from skat.notation.game.writing import distinguishing_words
from skat.rules import HouseRules
from skat.value import score

MOST_OFFERS = 6
# A reading that costs this much more than the likeliest one would only get in the way.
_FAR_FETCHED = POSSIBLE + UNLIKELY
_LEFT_OPEN = {Cause.WHO_PLAYED, Cause.WON_OR_LOST, Cause.NO_SPITZEN}


@dataclass(frozen=True)
class Reading:
    """What a line means: the game, its players, and what the reply may have to point out."""

    game: Game
    players: Players = ()
    bid: int | None = None  # may lie above the value of a Null, which the game itself cannot hold
    names_a_player: bool = False
    without_ramsch: bool = False  # all passed, and said that they play no Ramsch
    bock_next: bool = False  # the line says that a Bock round follows
    mended: tuple[tuple[str, str], ...] = ()  # each typo as it was typed, and what it was taken for
    unread: tuple[str, ...] = ()
    hand_implied: bool = False  # an announcement makes it a Hand game, though the line does not say "Hand"
    provisional: bool = False  # the Spitzen were counted in ten cards, so the skat may still change them
    only_buben: bool = False  # more Spitzen were named than this round counts
    shortened_by: Card | None = None  # a card of the skat that cut the Spitzen short


class TriedWay(NamedTuple):
    """One way through a line, and what it led to."""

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


def proved_or_offered(ways: Sequence[TriedWay], rules: HouseRules, booking: bool) -> Reading:
    """Returns the reading if the ways without a doubt all lead to the same one. Any unread token is a doubt.

    Otherwise it raises `Doubtful` with the readings to offer or, if no way gives a reading, the most helpful error.
    """
    successes = [(choices, outcome) for choices, outcome in ways if isinstance(outcome, Reading)]
    if not successes:
        raise _most_helpful_error(ways)
    undoubted = _distinct([reading for choices, reading in successes if not choices.doubts], rules)
    if len(undoubted) == 1 and not _only_leaves_something_open(ways[0]):
        return undoubted[0]

    likeliest, _ = successes[0]
    plausible = [reading for choices, reading in successes if choices.cost < likeliest.cost + _FAR_FETCHED]
    offers = _distinct([*undoubted, *plausible], rules)[:MOST_OFFERS]
    doubts = likeliest.doubts
    if undoubted:
        # Ways without a doubt can only differ in how they took a word.
        doubts = [Unreadable(Cause.SEVERAL_MEANINGS, word=likeliest.ambiguous_words[0])]

    # A value changes no list, so it is given at once if the words that were passed over leave only one.
    only_passed_over_words = all(doubt.cause is Cause.UNREAD for doubt in doubts)
    if not booking and len(offers) == 1 and only_passed_over_words:
        return offers[0]
    raise Doubtful(doubts, offers)


def _only_leaves_something_open(way: TriedWay) -> bool:
    """Whether the way makes sense of each word, and needs only an answer. Then no other way is proved.

    With Otto Herz at the table, "Herz 40" may be his points, but also a Herz whose Spitzen are missing.
    """
    choices, outcome = way
    causes = {doubt.cause for doubt in choices.doubts}
    if isinstance(outcome, SkatError):
        causes.add(outcome.cause)
    return bool(choices.ambiguous_words and causes) and causes <= _LEFT_OPEN


def _distinct(readings: Sequence[Reading], rules: HouseRules) -> list[Reading]:
    """Keeps only the first of the readings that would make the same booking."""
    if len(readings) < 2:
        return list(readings)
    by_booking: dict[object, Reading] = {}
    for reading in readings:
        points = score(reading.game, rules).points
        booking = (frozenset(reading.players), points, distinguishing_words(reading.game, rules))
        by_booking.setdefault(booking, reading)
    return list(by_booking.values())


def _most_helpful_error(ways: Sequence[TriedWay]) -> SkatError:
    """Picks the error to show. One that asks for something missing, such as the Spitzen, beats an impossibility."""
    errors = []
    for choices, outcome in ways:
        if isinstance(outcome, SkatError):
            if isinstance(outcome, Unclear) or outcome.cause is Cause.RAMSCH_AUGEN:
                return Incomplete(outcome, choices.doubts)
            errors.append(outcome)
    return errors[0]
