"""Phrases for the bid, and for a game that was overbid."""

from skat.notation.game.facts import Bid, Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import LOWEST_BID, ONE, POINTS, GamePhrase, later_in_line, says
from skat.notation.patterns import NUMBER, either, in_order, maybe, not_before, number

_BID = number(least=LOWEST_BID)
_BID_MADE = either(Word.BID, "gehalten|hochgereizt|mitgegangen")
_THE_BID_WAS = in_order(maybe("bei", ONE), Word.BID, maybe("war|waren|:"), maybe("bis|auf|mit|bei|von"))
# A "gereizt" before such a number belongs to that number, not to the one before it.
_NUMBER_BUT_NO_AUGEN = in_order(NUMBER, not_before(Word.AUGEN))
_NUMBER_WITHOUT_UNIT = in_order(NUMBER, not_before(either(Word.AUGEN, POINTS)))


def _overbid(bid: int | None) -> Facts:
    if bid is None:
        return (Word.OVERBID,)
    return (Word.OVERBID, Bid(bid))


BIDS = (
    GamePhrase(
        "the bid, the word first",
        [
            either(_THE_BID_WAS, "bei|bis"),
            NUMBER,
            not_before(Word.AUGEN),
            maybe(_BID_MADE, not_before(_NUMBER_BUT_NO_AUGEN)),
        ],
        lambda bid: (Bid(bid),),
        examples={"Pik mit 2 gereizt bis dreißig": "Pik mit 2, gereizt 30"},
    ),
    GamePhrase(
        "the bid, the number first",
        [maybe("auf|mit"), _BID, _BID_MADE, not_before(_NUMBER_WITHOUT_UNIT)],
        lambda bid: (Bid(bid),),
        examples={"Pik mit 1, 27 gereizt, 95 Augen": "Pik mit 1, Schneider, 95 Augen, gereizt 27"},
    ),
    GamePhrase(
        "overbid",
        [maybe("auf|mit", _BID), either(Word.OVERBID, in_order("zu hoch", Word.BID))],
        _overbid,
        examples={"Herz mit 1 auf 24 überreizt": "Herz mit 1, gereizt 24, überreizt"},
    ),
    GamePhrase(
        "overbid, the word first",
        [Word.OVERBID, "auf|mit", _BID, not_before(Word.AUGEN)],
        _overbid,
        examples={"Herz mit 1 überreizt auf 24": "Herz mit 1, gereizt 24, überreizt"},
    ),
    GamePhrase(
        "the sich of sich überreizen",
        ["sich|mich", later_in_line(Word.OVERBID)],
        says(),
        examples={"Otto hat sich mit Herz mit 1 bei 24 überreizt": "Otto: Herz mit 1, gereizt 24, überreizt"},
    ),
)
