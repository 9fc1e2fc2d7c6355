"""Phrases for Buben that are named in words."""

from skat.notation.game.facts import Buben, Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import GamePhrase
from skat.notation.patterns import either, in_order, many, maybe, standing_for, which_of
from skat.notation.phrases import Phrase

Places = frozenset[int]
_THE = maybe("dem|den|der|die")
_SUIT = which_of({Word.KREUZ: 0, Word.PIK: 1, Word.HERZ: 2, Word.KARO: 3})
_OLD_ONE = standing_for(0, either("dem|den|der alte|alten", "alten"))
_ONE = either(in_order(_THE, _SUIT, maybe("-"), Word.BUBEN), _OLD_ONE)
# As "Kreuz-" in "Kreuz- und Pik-Bube".
_CUT_SHORT = in_order(_THE, _SUIT, "-")
_BLACK, _RED = frozenset({0, 1}), frozenset({2, 3})
_COLOUR = which_of({"schwarzen": _BLACK, "schwarze": _BLACK, "roten": _RED, "rote": _RED})
_HOW_MANY = which_of({"beiden": 2, "2": 2, "3": 3, "4": 4})

_WHICH = either(
    Phrase[Places](
        "Buben by name",
        [many(either(_ONE, _CUT_SHORT), ",|und", most=3), _ONE],
        lambda others, last: frozenset({*others, last}),
        examples={},
    ).pattern,
    in_order(_THE, "beiden|2", _COLOUR, maybe(Word.BUBEN)),
    in_order("den|die", _COLOUR, Word.BUBEN),
    Phrase[Places](
        "the highest Buben",
        [_THE, _HOW_MANY, "hoechsten|obersten|oberen|ersten|besten", maybe(Word.BUBEN)],
        lambda count: frozenset(range(count)),
        examples={},
    ).pattern,
)


def _held_or_lacked(lacks: bool | None, places: Places) -> Facts:
    return (Buben(places, bool(lacks), only=len(places) > 1),)


BUBEN = (
    GamePhrase(
        "Buben held or lacked",
        [maybe(which_of({Word.MIT: False, Word.OHNE: True})), _WHICH, maybe("im", Word.SKAT, maybe("gefunden"))],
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
        [which_of({Word.MIT: False, Word.OHNE: True}), _SUIT, many(",", _SUIT, most=2), "und", _ONE],
        lambda lacks, first, others, last: _held_or_lacked(lacks, frozenset({first, *others, last})),
        examples={"Grand mit Kreuz und Herz Bube": "Grand mit 1"},
    ),
    GamePhrase(
        "only these Buben",
        [maybe(Word.MIT), "nur|bloss", maybe(Word.MIT), _WHICH],
        lambda places: (Buben(places, lacks=False, only=True),),
        examples={"Karo, nur der Herzbube": "Karo ohne 2"},
    ),
    GamePhrase(
        "all Buben but these",
        [maybe(Word.MIT), Word.ALLE, maybe(Word.BUBEN), either("ausser", "bis auf"), _WHICH],
        lambda places: (Buben(places, lacks=True, only=True),),
        examples={"Grand, alle Buben außer dem Alten": "Grand ohne 1"},
    ),
)
