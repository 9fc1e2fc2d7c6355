"""Phrases for what was played: the game and its Spitzen."""

from skat.notation.game.facts import Spitzen
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.game.phrasebooks.parts import (
    GAME,
    LOWEST_BID,
    MOST_SPITZEN,
    NO,
    ONE,
    RESULT,
    TRICK,
    GamePhrase,
    one_of,
    says,
)
from skat.notation.patterns import (
    END,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    not_before,
    number,
    standing_for,
    which_of,
)

_SIGN_OF_SIDE = which_of({Word.MIT: 1, Word.OHNE: -1})

GAMES = (
    GamePhrase(
        "the game",
        [one_of(*GAME_WORDS), maybe(maybe("ist|war|als"), "trumpf")],
        lambda game: (game,),
        examples={"kr m2": "Kreuz mit 2", "Rot ist Trumpf, ohne 1": "Herz ohne 1", "NOH": "Null ouvert Hand"},
    ),
    GamePhrase(
        "Null as a digit",
        ["0", before(any_of(Word.HAND, Word.OUVERT))],
        says(Word.NULL),
        examples={"0 offen": "Null ouvert"},
    ),
    GamePhrase(
        "all pass",
        [
            either(
                in_order(Word.ALLE, maybe("3"), maybe("haben"), either(Word.PASSED, "weg")),
                in_order("keiner|niemand", "will|wollte|spielt|reizt", maybe("spielen")),
                "keiner|niemand hat gereizt",
            )
        ],
        says(Word.PASSED),
        examples={"alle drei weg": "eingepasst", "niemand wollte spielen": "eingepasst"},
    ),
)

SPITZEN = (
    GamePhrase(
        "Spitzen",
        [
            _SIGN_OF_SIDE,
            maybe(either(Word.ALLE, Word.TIMES, ".")),
            number(most=LOWEST_BID - 1),  # too many are refused with their cause
            not_before(either(Word.AUGEN, TRICK, "trumpf|truempfen|assen")),
            maybe(Word.BUBEN),
        ],
        lambda sign, count: (Spitzen(sign * count),),
        examples={"Pik ohne dreien": "Pik ohne 3", "Grand mit allen vier Buben": "Grand mit 4"},
    ),
    GamePhrase(
        "one Spitze",
        [
            _SIGN_OF_SIDE,
            ONE,
            not_before(many(any_of(Word.FILLER, Word.EINFACH)), either(GAME, TRICK)),
            maybe(Word.BUBEN),
        ],
        lambda sign: (Spitzen(sign),),
        examples={"Karo ohne einen": "Karo ohne 1"},
    ),
    GamePhrase(
        "all Buben, or none",
        [
            either(
                standing_for(Word.MIT, maybe(Word.MIT), Word.ALLE, maybe("4"), Word.BUBEN),
                standing_for(Word.MIT, Word.MIT, Word.ALLE),
                standing_for(Word.OHNE, NO, maybe(ONE), maybe("einzigen|jeden"), Word.BUBEN),
                standing_for(Word.OHNE, Word.OHNE, Word.ALLE),
            )
        ],
        lambda side: (side, Word.ALLE),
        examples={"Grand mit allen": "Grand mit 4", "Grand ohne einen einzigen Bauern": "Grand ohne 4"},
    ),
    GamePhrase(
        "a side without its number",
        [one_of(Word.MIT, Word.OHNE), before(either(END, any_of(Word.BREAK), RESULT))],
        lambda side: (side,),
        examples={"Herz ohne": "?"},
    ),
    GamePhrase("einfach", [Word.EINFACH], says(Word.EINFACH), examples={"einfacher Pik": "Pik einfach"}),
    GamePhrase(
        "a count of trumps or aces",
        [maybe(Word.MIT), number(most=MOST_SPITZEN), "trumpf|truempfe|truempfen|asse|assen", not_before("ist")],
        says(),
        examples={"Pik mit 7 Trümpfen ohne 2": "Pik ohne 2"},
    ),
)
