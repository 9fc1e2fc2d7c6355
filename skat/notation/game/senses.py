"""What a typed word may stand for in a game's line, and the tokens that carry such a sense."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from skat.notation.game.lexicon import BY_EAR, GAME_WORDS, LEXICON, Word
from skat.notation.number_words import NUMBER_WORDS
from skat.notation.tokens import Kind, Token
from skat.sheet.entries import PlayerId

# A Skat word, or a number.
Sense = Word | int
# The parts of a word without spaces need this many letters, or any word would fall apart into short forms.
SHORTEST_PART = 3
# A word such as "grandhand" becomes several tokens. The first keeps all that was typed, and the others start from this.
UNTYPED = Token(typed="", text="", gap="", senses=frozenset())
_ENDS_IN_A_SIDE = re.compile("(?P<head>.+?)(?P<side>mit|ohne|m|o)")
_SIDES = {"mit": Word.MIT, "m": Word.MIT, "ohne": Word.OHNE, "o": Word.OHNE}
_KONTRA_RE = ("kontrare", "contrare")


@dataclass(frozen=True)
class Spelling:
    """One way to take what was typed. A guess is never booked unasked, and a mended word is shown."""

    tokens: tuple[Token, ...]
    is_guess: bool = False
    mended_to: str = ""

    @classmethod
    def of(cls, *tokens: Token) -> "Spelling":
        return cls(tokens)


@lru_cache(maxsize=512)
def senses_of(word: str, before_number: bool = True) -> tuple[Sense, ...]:
    """Returns the Skat words and numbers that a word consists of, such as Grand and Hand for "grandhand".

    A last "mit", "ohne", "m" or "o" is split off only if the word may stand `before_number`, as in "krm2".
    """
    if word in NUMBER_WORDS:
        return (NUMBER_WORDS[word],)
    if word in LEXICON:
        return LEXICON[word]
    if before_number and (senses := _senses_ending_in_a_side(word)):
        return senses
    if word in _KONTRA_RE:
        return (Word.KONTRA, Word.RE)
    return _senses_of_parts(word, before_number)


def _senses_ending_in_a_side(word: str) -> tuple[Sense, ...]:
    """Reads the "krm" of "krm2" as "Kreuz mit"."""
    glued = _ENDS_IN_A_SIDE.fullmatch(word)
    if not glued:
        return ()
    head = (Word.GRAND,) if glued["head"] == "g" else senses_of(glued["head"])
    if not head:
        return ()
    return (*head, _SIDES[glued["side"]])


def _senses_of_parts(word: str, before_number: bool) -> tuple[Sense, ...]:
    """Splits a word that was written without spaces. The longest first part is tried first."""
    for cut in reversed(range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)):
        head = word[:cut]
        if is_known(head):
            tail_senses = senses_of(word[cut:], before_number)
            if tail_senses:
                return (*senses_of(head), *tail_senses)
    return ()


def is_known(word: str) -> bool:
    return word in LEXICON or word in NUMBER_WORDS


def spells_a_game(word: str) -> bool:
    if word in BY_EAR:
        return BY_EAR[word] in GAME_WORDS
    return word in LEXICON and LEXICON[word][0] in GAME_WORDS


def with_senses(token: Token, *senses: str) -> Token:
    """Returns the token with these senses added to its own."""
    return replace(token, senses=token.senses.union(senses))


def as_name(token: Token, player: PlayerId, *senses: str) -> Token:
    """Returns the token as the player's name. Its own senses give way to the given ones."""
    return replace(token, senses=frozenset({Kind.NAME, *senses}), value=player)


def split_into(token: Token, senses: Sequence[Sense]) -> tuple[Token, ...]:
    """Returns a token for each sense. The first keeps what was typed."""
    first, *others = senses
    return (_as_sense(token, first), *(_as_sense(UNTYPED, sense) for sense in others))


def _as_sense(token: Token, sense: Sense) -> Token:
    if isinstance(sense, Word):
        return replace(token, senses=frozenset({Kind.WORD, sense, token.text}))
    return replace(token, senses=frozenset({Kind.NUMBER, str(sense)}), value=sense)
