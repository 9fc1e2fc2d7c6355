"""Sorts a line's tokens into what they say, in any order and before any rule is applied."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from skat.cards import ALL_AUGEN, Trump, spitzen_words
from skat.errors import Answers, Cause, Impossible
from skat.games import MOST_PUSHES, Call
from skat.notation.game_tokens import Mention, Name, Number, Opponent, Token, Unread, spelled
from skat.notation.lexicon import GAME_WORDS, Word
from skat.sheet.entries import PlayerId
from skat.value import Step

T = TypeVar("T")
CALL_WORDS = (Word.KONTRA, Word.RE, Word.SUPRA, Word.HIRSCH)
_STEP_WORDS = (Word.SPIEL, Word.HAND, Word.SCHNEIDER, Word.SCHWARZ, Word.OUVERT, Word.SPITZE)
_FLAG_WORDS = (*CALL_WORDS, Word.BOCK, Word.JUNGFRAU, Word.DURCHMARSCH, Word.OVERBID, Word.ME, Word.QUESTION)
_MARKERS = (Word.BYSTANDER, Word.WHOSE, Word.GLOOM, Word.EINFACH)
_DENIABLE = (*_STEP_WORDS[1:], *CALL_WORDS, Word.BOCK, Word.JUNGFRAU, Word.PUSHED, Word.DURCHMARSCH, Word.OVERBID)
_MOST_SPITZEN = Trump.KARO.most_spitzen
_HIGHEST_COUNT = _MOST_SPITZEN + len(Step)


class Count(NamedTuple):
    """One number of the count as it is said aloud, with the levels named up to there."""

    step: Step
    number: int
    named: frozenset[Step]


@dataclass
class Slots:
    games: list[Word] = field(default_factory=list)
    players: list[PlayerId] = field(default_factory=list)
    spitzen: int | None = None
    side: Word | None = None  # "mit" or "ohne", still without its number
    steps: set[Step] = field(default_factory=set)
    flags: set[Word] = field(default_factory=set)
    denied: set[Word] = field(default_factory=set)
    won: bool | None = None
    augen: list[int] = field(default_factory=list)
    bid: int | None = None
    pushes: int = 0
    counts: list[Count] = field(default_factory=list)
    factors: list[int] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    both_sides: tuple[int, int] | None = None  # their Augen, as in "72:48"
    opponents: list[PlayerId] = field(default_factory=list)
    mentioned: list[PlayerId] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    @property
    def call(self) -> Call:
        return max((Call[word.name] for word in CALL_WORDS if word in self.flags), default=Call.NONE)

    @property
    def ramsch_words(self) -> set[Word]:
        return {Word.JUNGFRAU, Word.DURCHMARSCH} & self.flags | ({Word.PUSHED} if self.pushes else set())

    @property
    def is_bare_number(self) -> bool:
        of_a_game = self.spitzen is not None or self.side or self.steps - {Step.SPIEL} or self.augen or self.bid
        return len(self.numbers) == 1 and self.numbers[0].value != 0 and not (of_a_game or self.ramsch_words)

    @property
    def says_result(self) -> bool:
        return self.won is not None or bool(self.augen) or bool({Word.OVERBID, Word.REACHED} & self.flags)

    def complete_from(self, old: "Slots") -> None:
        """Takes from a booked game whatever this line neither says nor denies."""
        margins = {Step.SCHNEIDER, Step.SCHWARZ}
        new_outcome = self.won is not None or self.augen or {*self.steps, *self.denied} & margins
        dropped: set[str] = {*self.denied, Word.OVERBID}
        if self.augen or (new_outcome and old.augen) or margins & self.steps:
            dropped |= margins
        if Word.KONTRA in self.denied or self.flags & {*CALL_WORDS}:
            dropped |= {*CALL_WORDS}
        if Word.SCHWARZ in self.denied and Step.SCHWARZ in old.steps and Step.SCHNEIDER not in dropped:
            self.steps.add(Step.SCHNEIDER)
        if Word.RE in self.denied and Word.KONTRA not in self.denied and old.flags & {*CALL_WORDS}:
            self.flags.add(Word.KONTRA)
            dropped |= {*CALL_WORDS}
        self.games = self.games or old.games
        self.steps |= {step for step in old.steps if step not in dropped}
        self.flags |= {flag for flag in old.flags if flag not in dropped}
        self.bid = self.bid or (None if Word.OVERBID in self.denied else old.bid)
        if self.spitzen is None and not self.side and Word.EINFACH not in self.flags - old.flags:
            self.spitzen = old.spitzen
        if self.won is None and not self.augen:
            self.won = old.won
        if not new_outcome:
            self.augen, self.denied = old.augen, self.denied | old.denied


def _once(old: T | None, new: T, describe: Callable[[T], str]) -> T:
    if old is not None and old != new:
        raise Impossible(Cause.CONTRADICTION, first=describe(old), second=describe(new))
    return new


def fill_slots(tokens: list[Token], answers: Answers) -> Slots:
    return _SlotFiller(answers, is_ramsch=Word.RAMSCH in tokens).fill(tokens)


class _SlotFiller:
    """Each `_take…` consumes a phrase from the front and returns the rest, or None if it sees none."""

    def __init__(self, answers: Answers, is_ramsch: bool) -> None:
        self.is_ramsch = is_ramsch
        self.slots = Slots()
        self.answers = answers
        self.last_margin: Word | None = None
        self.large: list[int] = []

    def fill(self, tokens: list[Token]) -> Slots:
        takers = (self._take_denial, self._take_figure, self._take_spitzen, self._take_level, self._take_word)
        while tokens:
            rest = next((rest for take in takers if (rest := take(tokens)) is not None), None)
            if rest is None:
                self.slots.unread.append(Unread(spelled((tokens[0],))))
            tokens = tokens[1:] if rest is None else rest
        for number in self.large:
            # "mit 61 gewonnen" means Augen, but only if the Spitzen stand elsewhere.
            if self.slots.spitzen is None:
                self.slots.spitzen = number
            else:
                self.slots.augen.append(number)
        return self.slots

    def _take_denial(self, tokens: list[Token]) -> list[Token] | None:
        match tokens:
            case [Word.OHNE | Word.NOT, Word.SKAT, *rest]:
                return [Word.HAND, *rest]
            case [Word.SKAT, *rest] | [Word.MIT, Word.SKAT, *rest]:
                self.slots.denied.add(Word.HAND)
            case [Word.NOT, Word.WON | Word.LOST as word, *rest]:
                return [Word.LOST if word is Word.WON else Word.WON, *rest]
            case [Word.NOT, Word.REACHED, *rest]:
                self.slots.won = _once(self.slots.won, False, _result_word)
            case [Word.NOT | Word.OHNE, Word.ANGESAGT, *rest]:
                self.slots.denied.add(Word.ANGESAGT)
            case [Word.NOT | Word.OHNE, Word.SCHNEIDER | Word.SCHWARZ, Word.ANGESAGT, *rest]:
                self.slots.unread.append(Unread(spelled(tuple(tokens[:3]))))
            case [Word.NOT | Word.OHNE, Word() as word, *rest] if word in _DENIABLE:
                self.slots.denied.add(word)
                return rest[1:] if rest[:1] == [Word.REACHED] else rest
            case [Word.SCHNEIDER | Word.SCHWARZ as word, Word.FREE, *rest]:
                self.slots.denied.add(word)
            case [Word.SCHNEIDER | Word.SCHWARZ as word, Word.NOT, Word.REACHED, *rest]:
                self.slots.denied.add(word)
            case _:
                return None
        return rest

    def _take_figure(self, tokens: list[Token]) -> list[Token] | None:
        slots = self.slots
        match tokens:
            case [Number(n), Word.VERSUS, Number(m), *rest]:
                slots.both_sides = (n, m)
            case [Word.EQUALS, Number(n, False), *rest] if rest[:1] not in ([Word.AUGEN], [Word.TIMES], [Word.VERSUS]):
                slots.numbers.append(Number(n, is_value=True))
            case [Word.MINUS | Word.PLUS as sign, Number(n), *rest]:
                slots.numbers.append(Number(-abs(n) if sign is Word.MINUS else n, signed=True))
            case [Number(n, False), Word.MINUS, *rest] if not _is_number(rest):
                slots.numbers.append(Number(-n, signed=True))
            case [Number(n), Word.AUGEN, *rest] | [Word.MIT, Number(n), Word.AUGEN, *rest]:
                self._augen(n)
            case [Word.AUGEN, Number(n), *rest]:
                self._augen(n)
            case [Word.SPLIT, *rest]:
                self._augen(ALL_AUGEN // 2)
            case [Word.BID, Word.BID, *rest]:
                return [Word.BID, *rest]
            case [Word.BID, Number(n), *rest] | [Word.BID, Word.MIT, Number(n), *rest] if n > _MOST_SPITZEN:
                slots.bid = _once(slots.bid, n, "gereizt {}".format)
                return rest[1:] if rest[:1] == [Word.BID] and not _is_number(rest[1:]) else rest
            case [Word.BID, Number(n), *rest]:
                slots.bid = n
            case [Number(n), Word.BID, *rest] if not _is_number(rest):
                slots.bid = _once(slots.bid, n, "gereizt {}".format)
            case [Number(n), Word.TIMES, Word.PUSHED, *rest] | [Word.PUSHED, Word.TIMES, Number(n), *rest]:
                slots.pushes += n
            case [Word.PUSHED, Number(n), Word.TIMES, *rest]:
                slots.pushes += n
            case [Number(n), Word.PUSHED, *rest] | [Word.PUSHED, Number(n), *rest] if 0 <= n <= MOST_PUSHES:
                slots.pushes += n
            case [Word.PUSHED, *rest]:
                slots.pushes += 1
            case [Number(n), Word.TIMES, Number(m), *rest]:
                slots.factors += [n, m]
            case [Word.TIMES, Number(n), *rest] | [Number(n), Word.TIMES, *rest]:
                slots.factors.append(n)
            case [Number() as number, *rest]:
                slots.numbers.append(number)
            case _:
                return None
        return rest

    def _augen(self, number: int) -> None:
        if self.is_ramsch:
            self.slots.numbers.append(Number(number))
        else:
            self.slots.augen.append(number)

    def _take_spitzen(self, tokens: list[Token]) -> list[Token] | None:
        match tokens:
            case [Word.MIT | Word.OHNE as side, Word.ALLE | Word.TIMES, Number() as number, *rest]:
                return [side, number, *rest]
            case [Word.MIT, Number(n), *rest] if n > _MOST_SPITZEN and rest[:1] != [Word.BUBEN]:
                if self.is_ramsch:
                    return tokens[1:]
                self.large.append(n)
            case [Word.MIT | Word.OHNE as side, Number(n), *rest]:
                spitzen = abs(n) if side is Word.MIT else -abs(n)
                self.slots.spitzen = _once(self.slots.spitzen, spitzen, spitzen_words)
                return rest[1:] if rest[:1] == [Word.BUBEN] else rest
            case [Word.MIT as side, Word.ALLE, *rest] | [Word.OHNE as side, Word.BUBEN | Word.ALLE, *rest]:
                self.slots.side = side
                self.slots.flags.add(Word.ALLE)
                return rest[1:] if rest[:1] == [Word.BUBEN] else rest
            case [Word.MIT, Word() as word, *_] if word in (*_DENIABLE, *GAME_WORDS, Word.ANGESAGT, Word.SPITZE):
                return tokens[1:]
            case [Word.MIT | Word.OHNE as side, *rest]:
                self.slots.side = side
            case _:
                return None
        return rest

    def _take_level(self, tokens: list[Token]) -> list[Token] | None:
        match tokens:
            case [Word.SCHNEIDER | Word.SCHWARZ as word, Word.MIT, Word.ANGESAGT, *rest]:
                return [word, Word.ANGESAGT, *rest]
            case [Word.SCHNEIDER | Word.SCHWARZ as word, Word.ANGESAGT, *rest]:
                return self._step(Step(f"{word} angesagt"), rest)
            case [Word.HAND, Word.ANGESAGT, *rest] if not _is_number(rest):
                self.slots.steps.add(Step.HAND)
                self.last_margin = None
                return tokens[1:]
            case [Word.ANGESAGT, *rest] if self.last_margin:
                return self._step(Step(f"{self.last_margin} angesagt"), rest)
            case [Word.ANGESAGT, *rest]:
                options = (Step.SCHNEIDER_ANGESAGT, Step.SCHWARZ_ANGESAGT, "nichts angesagt")
                chosen = self.answers.choose(Cause.WHAT_ANNOUNCED, options)
                return rest if chosen == options[-1] else self._step(Step(chosen), rest)
            case [Word.OUVERT | Word.SPITZE as word, Word.ANGESAGT, *rest]:
                return self._step(Step(word), rest)
            case [Word() as word, *rest] if word in _STEP_WORDS:
                return self._step(Step(word), rest)
        return None

    def _step(self, step: Step, rest: list[Token]) -> list[Token]:
        self._note_shortfall(step, rest)
        self.slots.steps.add(step)
        if step in (Step.SCHNEIDER, Step.SCHWARZ):
            self.last_margin = Word(step)
        match rest:
            case [Number(), Word.AUGEN | Word.PUSHED, *_] | [Number(), Word.BID]:
                return rest
            case [Number(n, False), *after] if n <= _HIGHEST_COUNT and not self.is_ramsch:
                self.slots.counts.append(Count(step, n, frozenset(self.slots.steps)))
                return after
        return rest

    def _note_shortfall(self, step: Step, rest: list[Token]) -> None:
        """A bare Schneider after "Schwarz angesagt" sounds lost, unless it is counted or Schwarz follows."""
        promised = self.slots.steps & {Step.SCHWARZ_ANGESAGT, Step.OUVERT}
        if step is Step.SCHNEIDER and promised and not _is_number(rest) and Word.SCHWARZ not in rest:
            self.slots.flags.add(Word.WHOSE)

    def _take_word(self, tokens: list[Token]) -> list[Token] | None:
        slots = self.slots
        match tokens:
            case [Name(player), *rest]:
                slots.players += [] if player in slots.players else [player]
            case [Word() as word, *rest] if word in GAME_WORDS:
                slots.games += [] if word in slots.games else [word]
            case [Word() as word, *rest] if word in _FLAG_WORDS + _MARKERS:
                slots.flags.add(word)
                # "Kontra angesagt" is no announcement by the declarer.
                return rest[1:] if word in CALL_WORDS and rest[:1] == [Word.ANGESAGT] else rest
            case [Unread() as unread, *rest]:
                slots.unread.append(unread)
            case [Mention(player), *rest]:
                slots.mentioned.append(player)
            case [Opponent(player), *rest]:
                slots.opponents.append(player)
            case [Word.REACHED, *rest]:
                slots.flags.add(Word.REACHED)
            case [Word.WON | Word.LOST as word, *rest]:
                slots.won = _once(slots.won, word is Word.WON, _result_word)
            case [Word.EQUALS | Word.TIMES | Word.PLUS | Word.BUBEN | Word.ALLE, *rest]:
                pass
            case _:
                return None
        return rest


def _is_number(tokens: list[Token]) -> bool:
    """One that the next word does not claim, as in "27 gereizt, 95 Augen"."""
    return bool(tokens) and isinstance(tokens[0], Number) and tokens[1:2] != [Word.AUGEN]


def _result_word(won: bool) -> str:
    return Word.WON if won else Word.LOST
