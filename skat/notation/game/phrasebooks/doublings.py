"""Phrases for what doubles a game: Kontra and the calls after it, and Bock."""

from skat.notation.game.lexicon import CALL_WORDS, Word
from skat.notation.game.phrasebooks.parts import CALL_GIVEN, ONE, GamePhrase, one_of, says
from skat.notation.patterns import any_of, either, in_order, many, maybe, not_after, not_before

DOUBLINGS = (
    GamePhrase(
        "a call",
        [maybe("mit|trotz|nach"), one_of(*CALL_WORDS), CALL_GIVEN, not_before("hat|hatte|ist|war")],
        lambda call: (call,),
        examples={"Pik mit 2 Kontra angesagt": "Pik mit 2, Kontra", "Null mit Kontra und Re": "Null, Re"},
    ),
    GamePhrase(
        "this game is a Bock game",
        [
            either(not_after(Word.FILLER, Word.COMMENT, Word.EQUALS), "im|mit|als|war"),
            Word.BOCK,
            not_before(many(any_of(Word.FILLER)), "jetzt|dann|nun"),
        ],
        says(Word.BOCK),
        examples={"Null Bock": "Null, Bock", "Pik mit 1 im Bock": "Pik mit 1, Bock"},
    ),
    GamePhrase(
        "this game is in a Bock round",
        ["in der bockrunde"],
        says(Word.BOCK),
        examples={"Pik mit 1 in der Bockrunde": "Pik mit 1, Bock"},
    ),
    GamePhrase(
        "the next games are Bock games",
        [
            either(
                in_order(maybe("das|es"), "gibt|gibts", maybe("jetzt"), maybe(ONE)),
                in_order("naechste|naechstes", maybe("runde|spiel"), maybe("ist")),
                in_order("ab jetzt"),
            ),
            either(Word.BOCK, "bockrunde"),
        ],
        says(Word.BOCK_NEXT),
        examples={"Grand Hand ohne 1, das gibt ne Bockrunde": "Grand ohne 1 Hand"},
    ),
)
