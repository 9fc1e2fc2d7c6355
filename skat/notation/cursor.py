"""The one way in which commands read their arguments: a cursor over the tokens, with the names claimed first."""

from copy import copy
from dataclasses import replace
from datetime import date
from typing import Self

from skat.errors import NO_ANSWERS, Answers
from skat.notation.cash.amounts import AMOUNT, Amount
from skat.notation.patterns import END, NAME, NO_GAP, Part, Tokens, Values, either, in_order, maybe, number, where
from skat.notation.people.names import NOBODY, Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.times.dates import DAY, WORD_BEGINS, WORD_ENDS, WrittenDay
from skat.notation.times.named_periods import PERIOD, Calendar, WrittenPeriod
from skat.notation.tokens import Kind, as_typed, tokenise
from skat.periods import Period
from skat.sheet.entries import PlayerId

_HIGHEST_TABLE = 999
_LINE_ENDS = either(END, where(lambda tokens, at: at < len(tokens) and tokens[at].gap == "\n"))
# In "Bier auf Tisch 2", the table belongs to the sentence.
_NOT_IN_A_SENTENCE = where(lambda tokens, at: at == 0 or tokens[at - 1].text not in LITTLE_WORDS)


class Cursor:
    """Reads arguments one by one. Each method takes what it finds at the front, or takes nothing and returns None.

    With `anywhere`, a method takes the first match in all that is left. Use that only for arguments without free text.
    `me` is the player whom "ich" means.
    """

    def __init__(
        self,
        text: str,
        calendar: Calendar,
        roster: Roster = NOBODY,
        answers: Answers = NO_ANSWERS,
        me: PlayerId | None = None,
    ) -> None:
        self.calendar = calendar
        self._roster = roster
        self._answers = answers
        self._me = me
        self._tokens = roster.with_names_marked(tokenise(text))
        self._at = 0

    def copy(self) -> Self:
        """A cursor at the same place, with which to try a reading."""
        return copy(self)

    @property
    def tokens(self) -> Tokens:
        """The tokens that are left."""
        return self._tokens[self._at :]

    def done(self) -> bool:
        """Whether nothing is left but the punctuation that ends a sentence."""
        return all(token.text in (".", ",", "!", "?") for token in self.tokens)

    def rest(self) -> str:
        """The text that is left, as typed and with its line breaks. This takes nothing."""
        return as_typed(self.tokens)

    def take(self, *parts: Part, anywhere: bool = False) -> bool:
        return self.capture(*parts, anywhere=anywhere) is not None

    def capture(self, *parts: Part, anywhere: bool = False) -> Values | None:
        """Takes the longest match of the parts, and returns what they captured."""
        pattern = in_order(*parts)
        starts = range(self._at, len(self._tokens)) if anywhere else [self._at]
        for start in starts:
            if way := pattern.longest_way(self._tokens, start):
                end, values = way
                self._remove(start, end)
                return values
        return None

    def until(self, *parts: Part) -> str:
        """Takes the text up to where the parts match, or all of it."""
        pattern = in_order(*parts)
        start = self._at
        while self._at < len(self._tokens) and not pattern.matches(self._tokens, self._at):
            self._at += 1
        return as_typed(self._tokens[start : self._at])

    def _remove(self, start: int, end: int) -> None:
        if start == self._at:
            self._at = end
            return
        following = self._tokens[end:]
        # The next token moves up, and inherits the gap before the removed ones.
        if following and following[0].gap != "\n":
            following[0] = replace(following[0], gap=self._tokens[start].gap)
        # A new list, since copies of the cursor share the old one.
        self._tokens = self._tokens[:start] + following

    def player(self, by_beginning: bool = True) -> PlayerId | None:
        """Takes a player: his name, mention or nickname, one word of his name, or "ich".

        With `by_beginning`, the first letters of a name will do. If several players fit, it asks who is meant.
        """
        if named := self.capture(NAME):
            return PlayerId(named[0])
        if self._me and self.take("ich|mir|mich"):
            return self._me
        if self.done() or Kind.WORD not in self._tokens[self._at].senses:
            return None
        word = self._tokens[self._at]
        players = self._roster.sharing_word(word.text)
        if not players and by_beginning and word.text not in LITTLE_WORDS:
            players = self._roster.beginning_with(word.text)
        if not players or not self.take(Kind.WORD, WORD_ENDS):
            return None
        return self._roster.pick(players, word.typed, self._answers)

    def day(self, anywhere: bool = False) -> date | None:
        """Takes a day, and raises if no such date exists. "5.12" counts, so try `amount` first if it may be money."""
        captured = self.capture(DAY.pattern, maybe(NO_GAP, ",|:")) or self.capture(DAY.pattern, anywhere=anywhere)
        if not captured:
            return None
        written: WrittenDay = captured[0]
        return written.on(self.calendar.today)

    def period(self, anywhere: bool = False) -> Period | None:
        """Takes a period such as "Dezember 2025", but never the month or year of a full date."""
        if self.copy().take(DAY.pattern, anywhere=anywhere):
            return None
        captured = self.capture(PERIOD.pattern, anywhere=anywhere)
        if not captured:
            return None
        period_in: WrittenPeriod = captured[0]
        return period_in(self.calendar)

    def amount(self) -> Amount | None:
        captured = self.capture(AMOUNT.pattern)
        return captured[0] if captured else None

    def number(self) -> int | None:
        """A whole number in digits or words, which is no piece of a longer figure."""
        captured = self.capture(number(), WORD_ENDS)
        return captured[0] if captured else None

    def table(self, anywhere: bool = False) -> int | None:
        """The number of a "Tisch 2" at the front, or at the end of a line."""
        return self._number_after("tisch", anywhere)

    def series(self, anywhere: bool = False) -> int | None:
        """The number of a "Serie 1" at the front, or at the end of a line."""
        return self._number_after("serie", anywhere)

    def _number_after(self, word: str, anywhere: bool) -> int | None:
        address = in_order(word, number(most=_HIGHEST_TABLE), maybe(NO_GAP, ":|,"))
        captured = self.capture(maybe("an|am|von|vom"), address, anywhere=anywhere)
        if not captured:
            captured = self.capture(WORD_BEGINS, _NOT_IN_A_SENTENCE, address, _LINE_ENDS, anywhere=True)
        return captured[0] if captured else None
