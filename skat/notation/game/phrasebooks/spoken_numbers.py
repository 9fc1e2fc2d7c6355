"""Phrases for the numbers beside a game: the count said aloud, factors, points and the value."""

from skat.notation.game.facts import Counted, Factor, Figure, Sounds
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import (
    GAME,
    MOST_SPITZEN,
    POINTS,
    TRICK,
    GamePhrase,
    earlier_in_line,
    says,
)
from skat.notation.patterns import (
    END,
    GAP,
    NO_GAP,
    NUMBER,
    START,
    after,
    any_of,
    before,
    either,
    in_order,
    maybe,
    not_after,
    not_before,
    number,
    which_of,
)
from skat.notation.tokens import Kind
from skat.value import Step

_HIGHEST_COUNT = MOST_SPITZEN + len(Step)
_HIGHEST_LINE_NUMBER = 999
_LEVELS = (Word.SPIEL, Word.HAND, Word.SCHNEIDER, Word.SCHWARZ, Word.OUVERT, Word.SPITZE, Word.ANGESAGT)
_UNIT = maybe(POINTS)
# A "-" or "+" is a sign only if it touches its number, and does not join it to a word as a hyphen.
_SIGN = either(
    in_order(either(GAP, after(Kind.NAME, Word.BREAK, Word.EQUALS)), which_of({"-": -1, "+": 1}), NO_GAP),
    which_of({Word.MINUS: -1, Word.PLUS: 1}),
)

NUMBERS = (
    GamePhrase(
        "the count said aloud",
        [
            after(*_LEVELS),
            earlier_in_line(Word.MIT, Word.OHNE, Word.EINFACH),
            number(most=_HIGHEST_COUNT),
            not_before(either(Word.AUGEN, Word.BID, TRICK)),
        ],
        lambda count: (Counted(count),),
        examples={"Pik mit 2 Spiel 3 Hand 4": "Pik mit 2 Hand", "Kreuz mit 2 Spiel 4": "?"},
    ),
    GamePhrase(
        "a product",
        [NUMBER, Word.TIMES, NUMBER],
        lambda one, other: (Factor(one), Factor(other)),
        examples={"Herz mit 2, 3x10": "Herz mit 2"},
    ),
    GamePhrase(
        "a factor",
        [either(in_order(Word.TIMES, NUMBER), in_order(NUMBER, Word.TIMES, not_before(GAME)))],
        lambda factor: (Factor(factor),),
        examples={"Karo mit 1 Spiel 2 mal 9": "Karo mit 1", "Herz mit 1 x2": "?"},
    ),
    GamePhrase(
        "times the game",
        [after(Kind.NUMBER), Word.TIMES, before(GAME)],
        says(),
        examples={"ohne 2 Spiel 3 mal Herz": "Herz ohne 2"},
    ),
    GamePhrase(
        "points with a sign",
        [maybe(Word.EQUALS), _SIGN, NUMBER, _UNIT],
        lambda sign, points: (Figure(sign * points, signed=True),),
        examples={"Otto -96": "Otto: -96", "Karo mit 1 minus 36": "Karo mit 1, verloren"},
    ),
    GamePhrase(
        "minus points",
        [NUMBER, either(Word.MINUS, "minuspunkte"), not_before(NUMBER)],
        lambda points: (Figure(-points, signed=True),),
        examples={"Otto 96 Miese": "Otto: -96"},
    ),
    GamePhrase(
        "the value",
        [any_of(Word.EQUALS, "spielwert", "wert", "sind"), maybe(":"), NUMBER, not_before(Word.AUGEN), _UNIT],
        lambda value: (Figure(value, sounds=Sounds.LIKE_THE_VALUE),),
        examples={"Herz mit 1 macht 20 Punkte": "Herz mit 1", "Herz mit 1 = 75": "?"},
    ),
    GamePhrase(
        "a number that sounds like Augen",
        [
            either(Word.MIT, in_order(maybe("hatte"), "nur|bloss"), "hatte"),
            number(least=MOST_SPITZEN + 1),
            not_before(Word.AUGEN),
            _UNIT,
        ],
        lambda augen: (Figure(augen, sounds=Sounds.LIKE_AUGEN),),
        examples={"Pik mit 2 mit 75 gewonnen": "Pik mit 2, 75 Augen", "Herz mit 2, nur 30": "?"},
    ),
    GamePhrase(
        "a number beside a dash",
        [
            either(
                in_order(not_after(Kind.NUMBER), "-", NUMBER, not_before(Word.AUGEN), _UNIT),
                in_order(NUMBER, "-", END),
            )
        ],
        lambda points: (Figure(points, sounds=Sounds.LIKE_A_MINUS),),
        examples={"Otto - 48": "?", "Otto 48-": "?"},
    ),
    GamePhrase(
        "the line's own number",
        [
            START,
            number(most=_HIGHEST_LINE_NUMBER),
            NO_GAP,
            ".|)",
            GAP,
            not_before(any_of(Kind.NUMBER, Word.SPIEL)),
            before(either(Kind.WORD, Kind.NAME)),
        ],
        says(),
        examples={"7. Pik mit 1": "Pik mit 1"},
    ),
    GamePhrase(
        "points",
        [NUMBER, POINTS],
        lambda points: (Figure(points, sounds=Sounds.LIKE_POINTS),),
        examples={"Herz mit 2, 30 Punkte": "Herz mit 2", "Herz mit 2, 75 Punkte": "Herz mit 2, 75 Augen"},
    ),
    GamePhrase(
        "any other number",
        [NUMBER],
        lambda value: (Figure(value),),
        examples={"Otto 48": "Otto: +48", "Null ouvert, 46": "Null ouvert", "Pik mit 1 75": "?"},
    ),
)
