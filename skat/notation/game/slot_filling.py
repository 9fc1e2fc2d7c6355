"""Sorts the facts of a line into slots, in whatever order they were said."""

from collections.abc import Callable, Sequence, Set
from typing import TypeVar

from skat.cards import BUBEN, spitzen_words
from skat.errors import Cause
from skat.games import NullGame
from skat.notation.game.choices import Choices
from skat.notation.game.facts import (
    Augen,
    Bid,
    BothSides,
    Buben,
    Counted,
    Denied,
    Fact,
    Factor,
    Figure,
    Person,
    Pushes,
    Result,
    Spitzen,
)
from skat.notation.game.lexicon import GAME_WORDS, NULL_WORDS, TRUMP_WORDS, Word
from skat.notation.game.slots import MARGINS, Count, Slots
from skat.value import Step

T = TypeVar("T")
_KREUZ_BUBE = 0
_ALL_BUBEN = frozenset(range(len(BUBEN)))


def fill_slots(facts: Sequence[Fact], choices: Choices, corrects_itself: bool = False) -> Slots:
    """Sorts the facts into slots.

    Where two facts compete for one slot, each is a way. In a line that corrects itself, the later one is likelier.
    """
    filler = _SlotFiller(choices, corrects_itself)
    for place, fact in enumerate(facts):
        filler.collect(fact, earlier=facts[:place], later=facts[place + 1 :])
    filler.settle_single_values(facts)
    filler.settle_buben(facts)
    filler.settle_side()
    filler.settle_games(facts)
    return filler.slots


class _SlotFiller:
    def __init__(self, choices: Choices, corrects_itself: bool) -> None:
        self.slots = Slots()
        self._choices = choices
        self._corrects_itself = corrects_itself
        self._last_step = Step.SPIEL

    def collect(self, fact: Fact, earlier: Sequence[Fact], later: Sequence[Fact]) -> None:
        """Takes the fact if it is of a kind that a line may have several of."""
        slots = self.slots
        match fact:
            case Step():
                self._add_step(fact, later)
            case Word.ANGESAGT:
                self._add_announcement(earlier, later)
            case Word.MIT | Word.OHNE:
                slots.side = fact
            case Word() if fact not in GAME_WORDS:
                slots.flags.add(fact)
            case Counted(number):
                slots.counts.append(Count(self._last_step, number, frozenset(slots.steps)))
            case Denied(word):
                slots.denied.add(word)
            case Pushes(count):
                slots.pushes += count
            case Factor(number):
                slots.factors.append(number)
            case Figure():
                slots.figures.append(fact)
            case Person():
                slots.people.append(fact)

    def _add_step(self, step: Step, later: Sequence[Fact]) -> None:
        if step is Step.SCHNEIDER and self._schneider_sounds_lost(later):
            self.slots.flags.add(Word.WHOSE)
        self.slots.steps.add(step)
        self._last_step = step

    def _schneider_sounds_lost(self, later: Sequence[Fact]) -> bool:
        """Whether a Schneider hints at a missed Schwarz, as in "Schwarz angesagt, Schneider".

        It does not if it is part of the count, or if "Schwarz" follows.
        """
        promised_schwarz = Step.SCHWARZ_ANGESAGT in self.slots.steps or Step.OUVERT in self.slots.steps
        is_counted = bool(later) and isinstance(later[0], Counted)
        return promised_schwarz and not is_counted and Step.SCHWARZ not in later

    def _add_announcement(self, earlier: Sequence[Fact], later: Sequence[Fact]) -> None:
        """A lone "angesagt" belongs to the level just before it, as in "Schneider 5, angesagt 6"."""
        previous = next((fact for fact in reversed(earlier) if not isinstance(fact, Counted)), None)
        if previous in MARGINS:
            self._add_step(Step(f"{previous} angesagt"), later)
        elif previous not in (Step.OUVERT, Step.SPITZE):
            options = [None, Step.SCHNEIDER_ANGESAGT, Step.SCHWARZ_ANGESAGT]
            if step := self._choices.unsure(Cause.WHAT_ANNOUNCED, options):
                self._add_step(step, later)

    def settle_single_values(self, facts: Sequence[Fact]) -> None:
        """Fills the slots that hold one value."""
        spitzen = [fact.count for fact in facts if isinstance(fact, Spitzen)]
        results = [fact.won for fact in facts if isinstance(fact, Result)]
        augen = [fact.count for fact in facts if isinstance(fact, Augen)]
        bids = [fact.value for fact in facts if isinstance(fact, Bid)]
        both_sides = [fact for fact in facts if isinstance(fact, BothSides)]

        slots = self.slots
        slots.spitzen = self._one_of(spitzen, spitzen_words)
        slots.won = self._one_of(results, lambda won: Word.WON if won else Word.LOST)
        slots.augen = self._one_of(augen, lambda count: f"{count} Augen")
        slots.bid = self._one_of(bids, lambda bid: f"gereizt {bid}")
        slots.both_sides = self._one_of(both_sides, lambda sides: f"{sides.first}:{sides.second}")

    def _one_of(self, values: list[T], in_words: Callable[[T], str], cause: Cause = Cause.CONTRADICTION) -> T | None:
        """Returns the value on which all agree. If they differ, that is a doubt, and each value is a way."""
        if not values:
            return None
        options = list(dict.fromkeys(values))
        if len(options) == 1:
            return options[0]
        self._choices.doubt(cause, first=in_words(options[0]), second=in_words(options[1]))
        if self._corrects_itself:
            options.reverse()
        return self._choices.pick(options)

    def settle_buben(self, facts: Sequence[Fact]) -> None:
        """Takes the Spitzen from Buben that are named in words. If the line gives Spitzen too, both have to agree."""
        for fact in facts:
            if isinstance(fact, Buben):
                self._add_buben(fact)

    def _add_buben(self, buben: Buben) -> None:
        slots = self.slots
        held = _ALL_BUBEN - buben.places if buben.lacks else buben.places
        counted = _count_spitzen(held)
        if slots.spitzen is not None:
            if not _buben_agree_with_spitzen(buben, slots.spitzen):
                stated = spitzen_words(slots.spitzen)
                slots.spitzen = self._choices.unsure(Cause.BUBEN_DISAGREE, [slots.spitzen, counted], word=stated)
        elif abs(counted) == len(BUBEN):
            # In a suit game the run may go on below the Buben, so its length stays open.
            slots.side = Word.MIT if counted > 0 else Word.OHNE
            slots.flags.add(Word.ALLE)
        elif buben.only:
            slots.spitzen = counted

    def settle_side(self) -> None:
        """Checks a "mit" or "ohne" without a number against the Spitzen. Only a fitting "mit allen" raises no doubt."""
        slots = self.slots
        if slots.side is None or slots.spitzen is None:
            return
        side_of_spitzen = Word.MIT if slots.spitzen > 0 else Word.OHNE
        both_mean_all_buben = Word.ALLE in slots.flags and abs(slots.spitzen) >= len(BUBEN)
        if slots.side is not side_of_spitzen or not both_mean_all_buben:
            self._choices.doubt(Cause.CONTRADICTION, first=spitzen_words(slots.spitzen), second=slots.side)
        slots.side = None

    def settle_games(self, facts: Sequence[Fact]) -> None:
        mentions = [fact for fact in facts if isinstance(fact, Word) and fact in GAME_WORDS]
        for repeated in (*TRUMP_WORDS, Word.NULL):
            if mentions.count(repeated) > 1:
                self._choices.doubt(Cause.TWO_GAMES, first=repeated, second=repeated)

        games = list(dict.fromkeys(mentions))
        # A Ramsch implies that all passed, and a Revolution is a Null.
        for implied, implying in ((Word.PASSED, Word.RAMSCH), (Word.NULL, Word.REVOLUTION)):
            if implying in games and implied in games:
                games.remove(implied)

        if self._may_be_an_overbid_null(games):
            self.slots.games = games
        elif game := self._one_of(games, str, Cause.TWO_GAMES):
            self.slots.games = [game]

    def _may_be_an_overbid_null(self, games: Sequence[Word]) -> bool:
        """Whether the games are a Null and the suit game or Grand for which it is lost because it was overbid."""
        if len(games) != 2:
            return False
        declared, replacement = games
        bid = self.slots.bid or 0
        may_be_overbid = self.slots.says_overbid or bid > NullGame().value
        return may_be_overbid and declared in NULL_WORDS and replacement in TRUMP_WORDS


def _count_spitzen(held: Set[int]) -> int:
    """Counts the Spitzen among the Buben alone, from the places of those that the declarer holds."""
    highest_lacked = min(_ALL_BUBEN - held, default=len(BUBEN))
    highest_held = min(held, default=len(BUBEN))
    return highest_lacked if _KREUZ_BUBE in held else -highest_held


def _buben_agree_with_spitzen(buben: Buben, spitzen: int) -> bool:
    """Whether the named Buben fit the Spitzen, which settle only the Buben in their run and the one that ends it."""
    run_length = abs(spitzen)
    holds_the_run = spitzen > 0
    holds_these = not buben.lacks
    if holds_these == holds_the_run:
        ends_the_run = run_length in buben.places
        return not ends_the_run
    return all(place >= run_length for place in buben.places)
