"""The phrases of a game. Which of them apply depends on the kind of game, and on what the line is for."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from skat.games import AnyRamsch, Game, NullGame
from skat.notation.game.facts import Facts
from skat.notation.game.lexicon import NULL_WORDS, TRUMP_WORDS, Word
from skat.notation.game.phrasebooks.bid_phrases import BIDS
from skat.notation.game.phrasebooks.buben import BUBEN
from skat.notation.game.phrasebooks.doublings import DOUBLINGS
from skat.notation.game.phrasebooks.how_it_ended import NULL_RESULTS, RESULTS
from skat.notation.game.phrasebooks.levels import DENIALS, LEVELS
from skat.notation.game.phrasebooks.padding import ASKING, CORRECTING, PADDING
from skat.notation.game.phrasebooks.ramsch import RAMSCH, RAMSCH_MARKS
from skat.notation.game.phrasebooks.spoken_numbers import NUMBERS
from skat.notation.game.phrasebooks.trump_results import AUGEN, MARGINS, TRICKS
from skat.notation.game.phrasebooks.what_was_played import GAMES, SPITZEN
from skat.notation.game.phrasebooks.who_played import PEOPLE
from skat.notation.phrases import Phrasebook
from skat.notation.tokens import Token


class GameKind(Enum):
    TRUMP = auto()
    NULL = auto()
    RAMSCH = auto()

    @classmethod
    def of(cls, game: Game) -> "GameKind":
        if isinstance(game, AnyRamsch):
            return cls.RAMSCH
        if isinstance(game, NullGame):
            return cls.NULL
        return cls.TRUMP


class Purpose(Enum):
    """What a line was written for."""

    BOOKING = auto()
    CORRECTION = auto()
    VALUE = auto()


_FOR_PURPOSE = {
    Purpose.BOOKING: (),
    Purpose.CORRECTION: CORRECTING,
    Purpose.VALUE: ASKING,
}
_FOR_KIND = {
    GameKind.TRUMP: (*MARGINS, *AUGEN, *TRICKS, *BUBEN),
    GameKind.NULL: NULL_RESULTS,
    GameKind.RAMSCH: RAMSCH,
}
_FOR_EVERY_LINE = (
    *GAMES,
    *SPITZEN,
    *LEVELS,
    *DENIALS,
    *BIDS,
    *DOUBLINGS,
    *RESULTS,
    *RAMSCH_MARKS,
    *PEOPLE,
    *NUMBERS,
    *PADDING,
)
_RAMSCH_WORDS = (Word.RAMSCH, Word.DURCHMARSCH, Word.JUNGFRAU, Word.PUSHED)


@cache
def phrasebook(kind: GameKind, purpose: Purpose) -> Phrasebook[Facts]:
    """The phrases for such a line. Their order matters: of two that take the same words, the earlier one wins."""
    return Phrasebook(*_FOR_PURPOSE[purpose], *_FOR_KIND[kind], *_FOR_EVERY_LINE)


def kind_of(tokens: Sequence[Token]) -> GameKind | None:
    """Returns the kind of game that the line's words point to, or None if it names no game."""
    senses: set[str] = set()
    for token in tokens:
        senses |= token.senses

    def has_any(*words: Word) -> bool:
        return not senses.isdisjoint(words)

    if has_any(*TRUMP_WORDS) and has_any(Word.MIT, Word.OHNE) and not has_any(Word.RAMSCH):
        return GameKind.TRUMP
    if has_any(*_RAMSCH_WORDS):
        return GameKind.RAMSCH
    if has_any(*NULL_WORDS):
        return GameKind.NULL
    if has_any(*TRUMP_WORDS):
        return GameKind.TRUMP
    return None
