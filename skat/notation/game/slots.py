"""What a line says about a game, sorted by topic, before any rule of Skat is applied."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import NamedTuple

from skat.games import Call, Level, Margin
from skat.notation.game.facts import BothSides, Figure, Person, Role
from skat.notation.game.lexicon import CALL_WORDS, Word
from skat.sheet.entries import PlayerId
from skat.value import Step

_LEVELS = {
    Step.HAND: Level.HAND,
    Step.SCHNEIDER_ANGESAGT: Level.SCHNEIDER_ANGESAGT,
    Step.SCHWARZ_ANGESAGT: Level.SCHWARZ_ANGESAGT,
    Step.OUVERT: Level.OUVERT,
}
MARGINS = {Step.SCHNEIDER: Margin.SCHNEIDER, Step.SCHWARZ: Margin.SCHWARZ}


def level_of(steps: Set[Step]) -> Level:
    return max((_LEVELS[step] for step in steps if step in _LEVELS), default=Level.WITH_SKAT)


def margin_of(steps: Set[Step]) -> Margin:
    return max((MARGINS[step] for step in steps if step in MARGINS), default=Margin.PLAIN)


class Count(NamedTuple):
    """One part of the count as it is said aloud, such as "Hand 4" in "mit 2, Spiel 3, Hand 4"."""

    step: Step
    number: int
    steps_so_far: frozenset[Step]


@dataclass
class Slots:
    """The facts of a line. A slot is empty or None where the line says nothing about it."""

    games: list[Word] = field(default_factory=list)  # two only for an overbid Null and the game that replaces it
    people: list[Person] = field(default_factory=list)
    spitzen: int | None = None  # negative for "ohne"
    side: Word | None = None  # "mit" or "ohne", still without its number
    steps: set[Step] = field(default_factory=set)
    flags: set[Word] = field(default_factory=set)  # words without a slot of their own, such as Kontra and Bock
    denied: set[Word] = field(default_factory=set)  # as in "kein Schneider"
    won: bool | None = None
    augen: int | None = None
    both_sides: BothSides | None = None
    bid: int | None = None
    pushes: int = 0
    counts: list[Count] = field(default_factory=list)
    factors: list[int] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)

    def players(self, *roles: Role) -> list[PlayerId]:
        """The players who have one of the roles, each once, in the order of the line."""
        players = [person.player for person in self.people if person.role in roles]
        return list(dict.fromkeys(players))

    @property
    def card_holders(self) -> list[PlayerId]:
        """The players who must have held cards if the line is right. Opponents count only if there was a Kontra."""
        roles = [Role.DECLARER, Role.SHARING, Role.BESIDE]
        if self.call:
            roles.append(Role.OPPONENT)
        return self.players(*roles)

    @property
    def call(self) -> Call:
        return max((Call[word.name] for word in CALL_WORDS if word in self.flags), default=Call.NONE)

    @property
    def bock(self) -> bool:
        return Word.BOCK in self.flags

    @property
    def says_overbid(self) -> bool:
        return Word.OVERBID in self.flags

    @property
    def ramsch_words(self) -> set[Word]:
        """The line's words that only a Ramsch can have."""
        words = self.flags & {Word.JUNGFRAU, Word.DURCHMARSCH}
        if self.pushes:
            words.add(Word.PUSHED)
        return words

    @property
    def has_augen(self) -> bool:
        return self.augen is not None or self.both_sides is not None

    @property
    def has_spitzen_or_side(self) -> bool:
        return self.spitzen is not None or self.side is not None

    @property
    def has_signed_figure(self) -> bool:
        return any(figure.signed for figure in self.figures)

    @property
    def describes_a_game(self) -> bool:
        """Whether the line has a detail that only a played game has, even if it does not name the game."""
        levels = self.steps - {Step.SPIEL}
        return bool(self.has_spitzen_or_side or levels or self.has_augen or self.bid or self.ramsch_words)

    @property
    def is_bare_number(self) -> bool:
        """Whether the line has one number and no detail of a game, as in "Otto 48"."""
        return len(self.figures) == 1 and self.figures[0].value != 0 and not self.describes_a_game

    @property
    def says_result(self) -> bool:
        return self.won is not None or self.has_augen or self.has_signed_figure or self.says_overbid
