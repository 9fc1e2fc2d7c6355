"""Mends a strange word that is a typo with one reading, or else guesses what it may mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.game.senses import Sense, Spelling, as_name, senses_of, spells_a_game, split_into
from skat.notation.game.typos import close_to, is_one_letter_off, is_slip_of_the_finger, sound_of
from skat.notation.people.names import Roster
from skat.notation.tokens import Token

_WORTH_A_GUESS = {
    *GAME_WORDS,
    Word.HAND,
    Word.SCHNEIDER,
    Word.SCHWARZ,
    Word.ANGESAGT,
    Word.OUVERT,
    Word.KONTRA,
    Word.JUNGFRAU,
    Word.WON,
    Word.LOST,
    Word.OHNE,
    Word.MIT,
}
_MOST_GUESSES = 3
# The words or names that a typo may stand for, each with the tokens that it would become.
_Candidates = dict[str, tuple[Token, ...]]


@dataclass(frozen=True)
class StrangeWord:
    """A word that is neither a Skat word nor a name, and what stands around it."""

    token: Token
    roster: Roster
    line_has_game: bool
    is_after_mit_or_ohne: bool
    is_before_mit_or_ohne: bool

    def spellings(self) -> list[Spelling]:
        """Returns the mended word alone, or else the word as it is and the guesses, the likeliest first."""
        sure, possible = self._candidates()
        games_and_names = {*GAME_WORDS, *self.roster.names.values()}
        rivals = [meant for meant in possible if meant in games_and_names and meant not in sure]
        if len(sure) == 1 and not rivals:
            [(meant, tokens)] = sure.items()
            return [Spelling(tokens, mended_to=meant)]

        guesses = [Spelling(tokens, is_guess=True, mended_to=meant) for meant, tokens in (sure | possible).items()]
        guesses = guesses[:_MOST_GUESSES]
        as_it_is = Spelling.of(self.token)
        may_be_the_spitzen = any(meant.isdecimal() for meant in possible)
        if sure or rivals or may_be_the_spitzen:
            return [*guesses, as_it_is]
        return [as_it_is, *guesses]

    def _candidates(self) -> tuple[_Candidates, _Candidates]:
        """Returns what the word is surely a typo for, and what it possibly is."""
        token = self.token
        sure: _Candidates = {}
        possible: _Candidates = {}
        for known in close_to(token.text):
            senses = senses_of(known)
            meant = " ".join(str(sense) for sense in senses)
            if self._is_surely(known):
                sure[meant] = split_into(token, senses)
            elif self._is_worth_a_guess(senses):
                possible[meant] = split_into(token, senses)

        names = self.roster.names
        for name, player in self.roster.by_key.items():
            if is_slip_of_the_finger(token.text, name) or sound_of(token.text) == sound_of(name):
                sure[names[player]] = (as_name(token, player),)
        for player in self.roster.similar_to(token.text):
            possible[names[player]] = (as_name(token, player),)
        return sure, possible

    def _is_surely(self, known: str) -> bool:
        word = self.token.text
        if is_slip_of_the_finger(word, known):
            return True
        is_the_missing_game = spells_a_game(known) and not self.line_has_game and self.is_before_mit_or_ohne
        return (is_the_missing_game or known == "gewonnen") and is_one_letter_off(word, known)

    def _is_worth_a_guess(self, senses: Sequence[Sense]) -> bool:
        first = senses[0]
        if not isinstance(first, Word):
            return self.is_after_mit_or_ohne  # where a number would be the Spitzen
        would_be_a_second_game = first in GAME_WORDS and self.line_has_game
        return first in _WORTH_A_GUESS and not would_be_a_second_game
