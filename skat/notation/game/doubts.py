"""What a line can mean if some of its words are not understood.

The rest is not interpreted. What stands near it may count or not, and the game may be won or lost.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, groupby

from skat.cards import ALL_AUGEN
from skat.notation.game import facts as fact
from skat.notation.game.choices import LIKELY, POSSIBLE, UNLIKELY, Choices
from skat.notation.game.facts import Fact, Facts
from skat.notation.game.filler import SLIP_OF_THE_TONGUE, SOUNDS_LOST, TAKES_BACK
from skat.notation.game.lexicon import GAME_WORDS, TRUMP_WORDS, Word
from skat.notation.game.slots import Slots
from skat.notation.phrases import Match, Phrasebook
from skat.notation.tokens import Kind, Token, as_typed
from skat.sheet.entries import PlayerId
from skat.value import Step

_NEW_CLAUSE = frozenset({Word.BREAK, "weil", "obwohl", "aber", "denn", "dass"})
_PRONOUNS = frozenset({"er", "sie", "der", "die", "du", "ihn", "ihm", "ihr", "seinen", "ihren"})
# What a word that no phrase took may still have meant.
_MAY_MEAN: dict[str, tuple[Fact, ...]] = {
    Word.BOCK: (Word.BOCK,),
    "bockrunde": (Word.BOCK,),
    "bockspiele": (Word.BOCK,),
    Word.SKAT: (Step.HAND,),
    "doppelt": (Word.KONTRA, Word.BOCK),
    Word.KONTRA: (Word.KONTRA,),
    Word.JUNGFRAU: (Word.JUNGFRAU,),
    "reh": (Word.RE,),
}
_LOOSE_NUMBERS = (fact.Figure, fact.Factor, fact.BothSides, fact.Counted)
# These are settled on their own, or change nothing.
_NEVER_LEFT_OUT = (
    Step.SPIEL,
    Word.COMMENT,
    Word.CORRECTS,
    Word.PRONOUN,
    Word.WHOSE,
    Word.BOCK_NEXT,
    fact.WON,
    fact.LOST,
)


class ScannedLine:
    """A line's tokens, each either taken by a phrase or unread."""

    def __init__(self, tokens: Sequence[Token], phrasebook: Phrasebook[Facts]) -> None:
        self.tokens = tokens
        self.matches = phrasebook.scan(tokens).matches
        taken = {at for match in self.matches for at in range(match.start, match.end)}
        self._unread = [at for at in range(len(tokens)) if at not in taken]
        self._clause_of = list(accumulate(not _NEW_CLAUSE.isdisjoint(token.senses) for token in tokens))

    @property
    def facts(self) -> list[Fact]:
        return [each for match in self.matches for each in match.meaning]

    @property
    def unread(self) -> list[Token]:
        return [self.tokens[at] for at in self._unread]

    @cached_property
    def unread_words(self) -> tuple[str, ...]:
        """As typed. Unread words with little between them are quoted together."""
        stretches: list[list[int]] = []
        for _, places in groupby(self._unread, self._clause_of.__getitem__):
            stretches.append([])
            for at in places:
                if stretches[-1] and self._says_something(stretches[-1][-1], at):
                    stretches.append([])
                stretches[-1].append(at)
        return tuple(self._quoted(stretch[0], stretch[-1]) for stretch in stretches)

    def _says_something(self, start: int, end: int) -> bool:
        return any(start < match.start < end and _is_core(match) for match in self.matches)

    def _quoted(self, first: int, last: int) -> str:
        while first > 0 and not self.tokens[first].typed:
            first -= 1  # to the start of a word that was written without spaces
        return as_typed(self.tokens[first : last + 1])

    @property
    def mentioned(self) -> list[PlayerId]:
        """The players whose names stand where they prove nothing."""
        return [token.value for token in self.unread if Kind.NAME in token.senses]

    @property
    def corrects_itself(self) -> bool:
        return any(token.text in SLIP_OF_THE_TONGUE for token in self.tokens)

    @property
    def sounds_lost(self) -> bool:
        return any(Word.NOT in token.senses or not SOUNDS_LOST.isdisjoint(token.senses) for token in self.unread)

    @property
    def may_name_a_stranger(self) -> bool:
        """An unread word stands where the declarer would, or is a pronoun."""
        game_at = next((match.start for match in self.matches if _is_core(match)), len(self.tokens))
        return any(at < game_at or self.tokens[at].text in _PRONOUNS for at in self._unread)

    def facts_meant(self, choices: Choices, trusts_none: bool) -> list[Fact]:
        """A fact in a clause with unread words may be left out. With `trusts_none`, any but the game itself may."""
        meant: list[Fact] = []
        for match in self.matches:
            options = [match.meaning, ()]
            if not self._may_be_left_out(match, trusts_none):
                meant += match.meaning
            elif self._is_likely_talk(match):
                meant += choices.pick(options[::-1], POSSIBLE)
            else:
                meant += choices.pick(options, LIKELY if trusts_none or self._is_aside(match) else UNLIKELY)
        for token in self.unread:
            if guesses := next((_MAY_MEAN[sense] for sense in token.senses if sense in _MAY_MEAN), None):
                meant += choices.pick([(), *((guess,) for guess in guesses)])
        return meant

    def _unread_beside(self, match: Match[Facts]) -> list[Token]:
        clause = self._clause_of[match.end - 1]
        return [self.tokens[at] for at in self._unread if self._clause_of[at] == clause]

    def _may_be_left_out(self, match: Match[Facts], trusts_none: bool) -> bool:
        if all(each in _NEVER_LEFT_OUT for each in match.meaning) or self._is_the_game(match):
            return False
        if all(isinstance(each, fact.Person) for each in match.meaning):
            return bool(self._unread_beside(match)) and (match.start - 1 in self._unread or self._is_aside(match))
        return trusts_none or bool(self._unread_beside(match))

    def _is_the_game(self, match: Match[Facts]) -> bool:
        """Spitzen are stray only in a line without a trump."""
        if any(isinstance(each, fact.Spitzen) for each in match.meaning):
            return any(each in TRUMP_WORDS for each in self.facts)
        return _is_core(match) and not self._is_a_second_game(match)

    def _is_a_second_game(self, match: Match[Facts]) -> bool:
        """It stands among unread words, and another game does not."""
        games = [each for each in self.matches if any(word in GAME_WORDS for word in each.meaning)]
        is_in_talk = match in games and bool(self._unread_beside(match))
        return is_in_talk and not all(self._unread_beside(each) for each in games)

    def _is_aside(self, match: Match[Facts]) -> bool:
        of_the_game = {self._clause_of[each.start] for each in self.matches if _is_core(each)}
        return self._clause_of[match.end - 1] not in of_the_game

    def _is_likely_talk(self, match: Match[Facts]) -> bool:
        beside = self._unread_beside(match)
        if self._is_a_second_game(match):
            return True
        if any(Word.NOT in token.senses or token.text in TAKES_BACK for token in beside):
            return self._is_aside(match)
        has_a_trump = any(each in TRUMP_WORDS for each in self.facts)
        is_a_number = all(isinstance(each, _LOOSE_NUMBERS) for each in match.meaning)
        return bool(beside) and is_a_number and (has_a_trump or self._is_aside(match))


def _is_core(match: Match[Facts]) -> bool:
    return any(each in GAME_WORDS or isinstance(each, fact.Spitzen) for each in match.meaning)


def take_either_result(slots: Slots, choices: Choices, sounds_lost: bool) -> None:
    """Leaves the result as the line has it, or turns it round. Augen are then the opponents'."""
    if Word.OVERBID in slots.flags or Word.RAMSCH in slots.games or Word.PASSED in slots.games:
        return
    if any(figure.signed for figure in slots.figures):
        return
    turned_first = sounds_lost and not slots.says_result
    if not choices.pick([turned_first, not turned_first], POSSIBLE if slots.says_result else LIKELY):
        return
    if slots.augen is not None and slots.augen <= ALL_AUGEN:
        slots.augen = ALL_AUGEN - slots.augen
        slots.won = None
    elif slots.both_sides and slots.won is None:
        slots.both_sides = fact.BothSides(slots.both_sides.second, slots.both_sides.first)
    else:
        slots.won = slots.won is False
