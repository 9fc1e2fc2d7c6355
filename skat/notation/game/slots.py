"""Sorts the facts of a line into slots, in any order and before any rule is applied."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from skat.cards import BUBEN, spitzen_words
from skat.errors import Cause
from skat.games import Call, NullGame
from skat.notation.game import facts as fact
from skat.notation.game.choices import Choices
from skat.notation.game.facts import Fact, Figure, Person, Role
from skat.notation.game.lexicon import GAME_WORDS, TRUMP_WORDS, Word
from skat.sheet.entries import PlayerId
from skat.value import Step

T = TypeVar("T")
CALL_WORDS = (Word.KONTRA, Word.RE, Word.SUPRA, Word.HIRSCH)
_MARGINS = (Step.SCHNEIDER, Step.SCHWARZ)


class Count(NamedTuple):
    """One number of the count as it is said aloud, with the levels named up to there."""

    step: Step
    number: int
    named: frozenset[Step]


@dataclass
class Slots:
    games: list[Word] = field(default_factory=list)  # two only for an overbid Null and what stands in for it
    people: list[Person] = field(default_factory=list)
    spitzen: int | None = None
    side: Word | None = None  # "mit" or "ohne", still without its number
    steps: set[Step] = field(default_factory=set)
    flags: set[Word] = field(default_factory=set)
    denied: set[Word] = field(default_factory=set)
    won: bool | None = None
    augen: int | None = None
    both_sides: fact.BothSides | None = None
    bid: int | None = None
    pushes: int = 0
    counts: list[Count] = field(default_factory=list)
    factors: list[int] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)

    def players(self, *roles: Role) -> list[PlayerId]:
        return list(dict.fromkeys(person.player for person in self.people if person.role in roles))

    @property
    def call(self) -> Call:
        return max((Call[word.name] for word in CALL_WORDS if word in self.flags), default=Call.NONE)

    @property
    def ramsch_words(self) -> set[Word]:
        pushed = {Word.PUSHED} if self.pushes else set()
        return {Word.JUNGFRAU, Word.DURCHMARSCH} & self.flags | pushed

    @property
    def has_augen(self) -> bool:
        return self.augen is not None or self.both_sides is not None

    @property
    def describes_a_game(self) -> bool:
        has_spitzen = self.spitzen is not None or self.side is not None
        return bool(has_spitzen or self.steps - {Step.SPIEL} or self.has_augen or self.bid or self.ramsch_words)

    @property
    def is_bare_number(self) -> bool:
        return len(self.figures) == 1 and self.figures[0].value != 0 and not self.describes_a_game

    @property
    def says_result(self) -> bool:
        has_sign = any(figure.signed for figure in self.figures)
        return self.won is not None or self.has_augen or has_sign or Word.OVERBID in self.flags


def fill_slots(facts: Sequence[Fact], choices: Choices, corrects_itself: bool = False) -> Slots:
    """Where two facts want one slot, each is a way. In a line that corrects itself, the later one is likelier."""
    filler = _SlotFiller(choices, corrects_itself)
    for place, each in enumerate(facts):
        filler.add(each, facts[:place], facts[place + 1 :])
    filler.settle(facts)
    return filler.slots


class _SlotFiller:
    def __init__(self, choices: Choices, corrects_itself: bool) -> None:
        self.slots = Slots()
        self._choices = choices
        self._corrects_itself = corrects_itself
        self._last_step = Step.SPIEL

    def add(self, new: Fact, earlier: Sequence[Fact], later: Sequence[Fact]) -> None:
        """Takes the facts of which a line may have any number."""
        slots = self.slots
        match new:
            case Step():
                self._add_step(new, later)
            case Word.ANGESAGT:
                self._add_announcement(earlier, later)
            case Word.MIT | Word.OHNE:
                slots.side = new
            case Word() if new not in GAME_WORDS:
                slots.flags.add(new)
            case fact.Counted(number):
                slots.counts.append(Count(self._last_step, number, frozenset(slots.steps)))
            case fact.Denied(word):
                slots.denied.add(word)
            case fact.Pushes(count):
                slots.pushes += count
            case fact.Factor(number):
                slots.factors.append(number)
            case Figure():
                slots.figures.append(new)
            case Person():
                slots.people.append(new)

    def _add_step(self, step: Step, later: Sequence[Fact]) -> None:
        """A bare Schneider after "Schwarz angesagt" sounds lost, unless it is counted or Schwarz follows."""
        promised_schwarz = self.slots.steps & {Step.SCHWARZ_ANGESAGT, Step.OUVERT}
        goes_on = Step.SCHWARZ in later or any(isinstance(each, fact.Counted) for each in later[:1])
        if step is Step.SCHNEIDER and promised_schwarz and not goes_on:
            self.slots.flags.add(Word.WHOSE)
        self.slots.steps.add(step)
        self._last_step = step

    def _add_announcement(self, earlier: Sequence[Fact], later: Sequence[Fact]) -> None:
        """It belongs to the level just before it, as in "Schneider 5, angesagt 6"."""
        previous = next((each for each in reversed(earlier) if not isinstance(each, fact.Counted)), None)
        if previous in _MARGINS:
            self._add_step(Step(f"{previous} angesagt"), later)
        elif previous not in (Step.OUVERT, Step.SPITZE):
            options = [None, Step.SCHNEIDER_ANGESAGT, Step.SCHWARZ_ANGESAGT]
            if step := self._choices.unsure(Cause.WHAT_ANNOUNCED, options):
                self._add_step(step, later)

    def settle(self, facts: Sequence[Fact]) -> None:
        """Fills the slots that take one value."""
        slots = self.slots
        slots.spitzen = self._one_of([each.count for each in facts if isinstance(each, fact.Spitzen)], spitzen_words)
        slots.won = self._one_of([each.won for each in facts if isinstance(each, fact.Result)], _result_word)
        slots.augen = self._one_of([each.count for each in facts if isinstance(each, fact.Augen)], "{} Augen".format)
        slots.bid = self._one_of([each.value for each in facts if isinstance(each, fact.Bid)], "gereizt {}".format)
        slots.both_sides = self._one_of([each for each in facts if isinstance(each, fact.BothSides)], _score_words)
        for each in facts:
            if isinstance(each, fact.Buben):
                self._add_buben(each)
        self._check_side()
        games = [each for each in facts if isinstance(each, Word) and each in GAME_WORDS]
        for game in (*TRUMP_WORDS, Word.NULL):
            if games.count(game) > 1:
                self._choices.doubt(Cause.TWO_GAMES, first=game, second=game)
        self._settle_games(list(dict.fromkeys(games)))

    def _one_of(self, values: list[T], describe: Callable[[T], str], cause: Cause = Cause.CONTRADICTION) -> T | None:
        distinct = list(dict.fromkeys(values))
        if len(distinct) < 2:
            return next(iter(distinct), None)
        options = distinct[::-1] if self._corrects_itself else distinct
        return self._choices.unsure(cause, options, first=describe(distinct[0]), second=describe(distinct[1]))

    def _add_buben(self, buben: fact.Buben) -> None:
        slots = self.slots
        held = set(range(len(BUBEN))) - buben.places if buben.lacks else buben.places
        has_top = 0 in held
        run = next((place for place in range(len(BUBEN)) if (place in held) != has_top), len(BUBEN))
        counted = run if has_top else -run
        if slots.spitzen is not None:
            if not _agrees(buben, slots.spitzen):
                said = spitzen_words(slots.spitzen)
                slots.spitzen = self._choices.unsure(Cause.BUBEN_DISAGREE, [slots.spitzen, counted], word=said)
        elif run == len(BUBEN):
            slots.side = Word.MIT if has_top else Word.OHNE
            slots.flags.add(Word.ALLE)
        elif buben.only:
            slots.spitzen = counted

    def _check_side(self) -> None:
        """Beside the Spitzen, a "mit" or "ohne" without its number has to say the same."""
        slots = self.slots
        if slots.side is None or slots.spitzen is None:
            return
        same_side = (slots.side is Word.MIT) == (slots.spitzen > 0)
        if not (same_side and Word.ALLE in slots.flags and abs(slots.spitzen) >= len(BUBEN)):
            self._choices.doubt(Cause.CONTRADICTION, first=spitzen_words(slots.spitzen), second=slots.side)
        slots.side = None

    def _settle_games(self, games: list[Word]) -> None:
        slots = self.slots
        for included, including in ((Word.PASSED, Word.RAMSCH), (Word.NULL, Word.REVOLUTION)):
            if including in games and included in games:
                games.remove(included)
        may_be_overbid = Word.OVERBID in slots.flags or (slots.bid or 0) > NullGame().value
        if may_be_overbid and len(games) == 2 and games[0] in (Word.NULL, Word.REVOLUTION) and games[1] in TRUMP_WORDS:
            slots.games = games
        elif game := self._one_of(games, str, Cause.TWO_GAMES):
            slots.games = [game]


def _agrees(buben: fact.Buben, spitzen: int) -> bool:
    """The Spitzen say something only of the Buben within their run, and of the one that ends it."""
    size = abs(spitzen)
    in_the_run = (spitzen > 0) != buben.lacks
    return all((place < size) == in_the_run for place in buben.places if place <= size)


def _result_word(won: bool) -> str:
    return Word.WON if won else Word.LOST


def _score_words(both: fact.BothSides) -> str:
    return f"{both.first}:{both.second}"
