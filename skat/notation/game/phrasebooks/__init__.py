"""The phrases of a game. Which of them apply depends on the kind of game, and on what the line is for."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from skat.games import AnyRamsch, Game, NullGame
from skat.notation.game.facts import Facts
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.phrasebooks.buben import BUBEN
from skat.notation.game.phrasebooks.how_it_ended import NULL_RESULTS, RESULTS, TRUMP_RESULTS
from skat.notation.game.phrasebooks.padding import ASKING, CORRECTING, PADDING
from skat.notation.game.phrasebooks.ramsch import RAMSCH, RAMSCH_MARKS
from skat.notation.game.phrasebooks.spoken_numbers import NUMBERS
from skat.notation.game.phrasebooks.what_was_played import GAMES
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
        return cls.NULL if isinstance(game, NullGame) else cls.TRUMP


class Purpose(Enum):
    BOOKING = auto()
    CORRECTION = auto()
    VALUE = auto()


_OF_KIND = {GameKind.TRUMP: (*TRUMP_RESULTS, *BUBEN), GameKind.NULL: NULL_RESULTS, GameKind.RAMSCH: RAMSCH}
_FOR_PURPOSE = {Purpose.BOOKING: (), Purpose.CORRECTION: CORRECTING, Purpose.VALUE: ASKING}


@cache
def phrasebook(kind: GameKind, purpose: Purpose) -> Phrasebook[Facts]:
    """Of two phrases that take the same words, the earlier one wins."""
    return Phrasebook(
        *_FOR_PURPOSE[purpose], *_OF_KIND[kind], *GAMES, *RESULTS, *RAMSCH_MARKS, *PEOPLE, *NUMBERS, *PADDING
    )


def kind_of(tokens: Sequence[Token]) -> GameKind | None:
    """None if the line names no game."""
    senses = {sense for token in tokens for sense in token.senses}
    has_trump = not senses.isdisjoint(TRUMP_WORDS)
    if has_trump and not senses.isdisjoint((Word.MIT, Word.OHNE)) and Word.RAMSCH not in senses:
        return GameKind.TRUMP
    if not senses.isdisjoint((Word.RAMSCH, Word.DURCHMARSCH, Word.JUNGFRAU, Word.PUSHED)):
        return GameKind.RAMSCH
    if not senses.isdisjoint((Word.NULL, Word.REVOLUTION)):
        return GameKind.NULL
    return GameKind.TRUMP if has_trump else None
