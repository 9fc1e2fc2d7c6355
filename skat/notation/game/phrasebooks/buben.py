"""Phrases for Buben that are named in words."""

from skat.notation.game.facts import Buben, Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import GamePhrase
from skat.notation.patterns import either, in_order, many, maybe, standing_for, which_of
from skat.notation.phrases import Phrase

# Buben are given by their places in the order of trumps.
Places = frozenset[int]
_KREUZ, _PIK, _HERZ, _KARO = range(4)
_BLACK = frozenset({_KREUZ, _PIK})
_RED = frozenset({_HERZ, _KARO})

_LACKS = which_of({Word.MIT: False, Word.OHNE: True})
_THE = maybe("dem|den|der|die")
_SUIT = which_of({Word.KREUZ: _KREUZ, Word.PIK: _PIK, Word.HERZ: _HERZ, Word.KARO: _KARO})
_THE_OLD_ONE = standing_for(_KREUZ, either("dem|den|der alte|alten", "alten"))
_ONE_BUBE = either(in_order(_THE, _SUIT, maybe("-"), Word.BUBEN), _THE_OLD_ONE)
# Takes the "Kreuz-" of "Kreuz- und Pik-Bube".
_SUIT_WITH_HYPHEN = in_order(_THE, _SUIT, "-")
_COLOUR = which_of({"schwarzen": _BLACK, "schwarze": _BLACK, "roten": _RED, "rote": _RED})
_HOW_MANY = which_of({"beiden": 2, "2": 2, "3": 3, "4": 4})

_BUBEN_BY_NAME = Phrase[Places](
    "Buben by name",
    [many(either(_ONE_BUBE, _SUIT_WITH_HYPHEN), ",|und", most=3), _ONE_BUBE],
    lambda others, last: frozenset({*others, last}),
    examples={},
)
_HIGHEST_BUBEN = Phrase[Places](
    "the highest Buben",
    [_THE, _HOW_MANY, "hoechsten|obersten|oberen|ersten|besten", maybe(Word.BUBEN)],
    lambda count: frozenset(range(count)),
    examples={},
)
_SOME_BUBEN = either(
    _BUBEN_BY_NAME.pattern,
    in_order(_THE, "beiden|2", _COLOUR, maybe(Word.BUBEN)),
    in_order("den|die", _COLOUR, Word.BUBEN),
    _HIGHEST_BUBEN.pattern,
)


def _held_or_lacked(lacks: bool | None, places: Places) -> Facts:
    """Whoever names several Buben is taken to have named them all. Naming a single one says nothing of the others."""
    return (Buben(places, lacks=bool(lacks), only=len(places) > 1),)


BUBEN = (
    GamePhrase(
        "Buben held or lacked",
        [maybe(_LACKS), _SOME_BUBEN, maybe("im", Word.SKAT, maybe("gefunden"))],
        _held_or_lacked,
        examples={
            "Herz mit Kreuz- und Pik-Bube": "Herz mit 2",
            "Herz mit den beiden roten": "Herz ohne 2",
            "Pik mit den drei höchsten": "Pik mit 3",
            "Pik mit dem Alten": "?",
        },
    ),
    GamePhrase(
        "Buben by their suits alone",
        [_LACKS, _SUIT, many(",", _SUIT, most=2), "und", _ONE_BUBE],
        lambda lacks, first, others, last: _held_or_lacked(lacks, frozenset({first, *others, last})),
        examples={"Grand mit Kreuz und Herz Bube": "Grand mit 1"},
    ),
    GamePhrase(
        "only these Buben",
        [maybe(Word.MIT), "nur|bloss", maybe(Word.MIT), _SOME_BUBEN],
        lambda places: (Buben(places, lacks=False, only=True),),
        examples={"Karo, nur der Herzbube": "Karo ohne 2"},
    ),
    GamePhrase(
        "all Buben but these",
        [maybe(Word.MIT), Word.ALLE, maybe(Word.BUBEN), either("ausser", "bis auf"), _SOME_BUBEN],
        lambda places: (Buben(places, lacks=True, only=True),),
        examples={"Grand, alle Buben außer dem Alten": "Grand ohne 1"},
    ),
)
