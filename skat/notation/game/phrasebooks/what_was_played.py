"""Phrases for what was played: the game, its Spitzen, its levels, the bid and the doublings."""

from skat.cards import Trump
from skat.notation.game.facts import LOST, Bid, Denied, Facts, Spitzen
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.game.phrasebooks.parts import (
    ANY_MARGIN,
    CLAUSE_END,
    GAME,
    MARGIN,
    ONE,
    POINTS,
    RESULT,
    TRICK,
    GamePhrase,
    line_has,
    says,
)
from skat.notation.patterns import (
    END,
    NUMBER,
    after,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    not_after,
    not_before,
    number,
    standing_for,
    which_of,
)
from skat.value import Step

MOST_SPITZEN = Trump.KARO.most_spitzen
_LOWEST_BID = 18
CALLS = (Word.KONTRA, Word.RE, Word.SUPRA, Word.HIRSCH)
CALL = which_of({call: call for call in CALLS})
CALL_GIVEN = maybe(either("gegeben|gesagt|abgegeben|bekommen|gekriegt|kassiert", Word.ANGESAGT))
_SIDE = which_of({Word.MIT: 1, Word.OHNE: -1})
_DENIABLE = (
    Word.HAND,
    Word.SCHNEIDER,
    Word.SCHWARZ,
    Word.OUVERT,
    Word.SPITZE,
    *CALLS,
    Word.BOCK,
    Word.JUNGFRAU,
    Word.PUSHED,
    Word.DURCHMARSCH,
    Word.OVERBID,
    Word.ANGESAGT,
    Word.RAMSCH,
)
DENIABLE = which_of({word: word for word in _DENIABLE})
_NO = any_of(Word.NOT, Word.OHNE)
_PICKED_UP = any_of("aufgenommen", "aufnahme", "skataufnahme", "gedrueckt")
_THE_SKAT = in_order(maybe("den|der"), Word.SKAT)
_BID = number(least=_LOWEST_BID)
_BID_MADE = either(Word.BID, "gehalten|hochgereizt|mitgegangen")


def announced(margin: Word) -> Facts:
    return (Step(f"{margin} angesagt"),)


GAMES = (
    GamePhrase(
        "the game",
        [which_of({word: word for word in GAME_WORDS}), maybe(maybe("ist|war|als"), "trumpf")],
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
    GamePhrase(
        "Spitzen",
        [
            _SIDE,
            maybe(either(Word.ALLE, Word.TIMES, ".")),
            number(most=_LOWEST_BID - 1),  # too many are refused with their cause
            not_before(either(Word.AUGEN, TRICK, "trumpf|truempfen|assen")),
            maybe(Word.BUBEN),
        ],
        lambda side, count: (Spitzen(side * count),),
        examples={"Pik ohne dreien": "Pik ohne 3", "Grand mit allen vier Buben": "Grand mit 4"},
    ),
    GamePhrase(
        "one Spitze",
        [_SIDE, ONE, not_before(many(any_of(Word.FILLER, Word.EINFACH)), either(GAME, TRICK)), maybe(Word.BUBEN)],
        lambda side: (Spitzen(side),),
        examples={"Karo ohne einen": "Karo ohne 1"},
    ),
    GamePhrase(
        "all Buben, or none",
        [
            either(
                standing_for(Word.MIT, maybe(Word.MIT), Word.ALLE, maybe("4"), Word.BUBEN),
                standing_for(Word.MIT, Word.MIT, Word.ALLE),
                standing_for(Word.OHNE, _NO, maybe(ONE), maybe("einzigen|jeden"), Word.BUBEN),
                standing_for(Word.OHNE, Word.OHNE, Word.ALLE),
            )
        ],
        lambda side: (side, Word.ALLE),
        examples={"Grand mit allen": "Grand mit 4", "Grand ohne einen einzigen Bauern": "Grand ohne 4"},
    ),
    GamePhrase(
        "a side without its number",
        [which_of({Word.MIT: Word.MIT, Word.OHNE: Word.OHNE}), before(either(END, any_of(Word.BREAK), RESULT))],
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
    GamePhrase(
        "a level",
        [
            not_before(after(Word.COMMENT), "hand"),  # as in "super Hand"
            not_before(after("noch", "ist"), "offen"),
            maybe(Word.MIT),
            which_of({Word(step): step for step in (Step.SPIEL, Step.HAND, Step.OUVERT, Step.SPITZE)}),
        ],
        lambda step: (step,),
        examples={"Grand Hand mit 1 gespielt": "Grand mit 1 Hand"},
    ),
    GamePhrase(
        "Hand in other words",
        [
            either(
                in_order("aus|von der", Word.HAND),
                in_order(_NO, either(Word.SKAT, _PICKED_UP), maybe(_PICKED_UP)),
                in_order(_THE_SKAT, Word.NOT, either(_PICKED_UP, "angefasst|angeruehrt|genommen")),
                in_order(_THE_SKAT, either("liegen lassen|gelassen", "liegengelassen", "blieb liegen")),
                in_order(Word.OHNE, maybe("in"), _THE_SKAT, either("aufzunehmen", "zu gucken|schauen|sehen|nehmen")),
            )
        ],
        says(Step.HAND),
        examples={"Pik mit 1 aus der Hand": "Pik mit 1 Hand", "Null, Skat liegen lassen": "Null Hand"},
    ),
    GamePhrase(
        "the skat was picked up",
        [either(in_order(Word.MIT, either(Word.SKAT, _PICKED_UP)), in_order(maybe(_THE_SKAT), _PICKED_UP))],
        says(Denied(Word.HAND)),
        examples={"Pik ohne 1 mit Skat": "Pik ohne 1"},
    ),
    GamePhrase(
        "an announcement",
        [maybe(Word.MIT), MARGIN, maybe("mit|war|und"), either(Word.ANGESAGT, in_order("an", CLAUSE_END))],
        announced,
        examples={"Pik mit 1 Schneider ang.": "Pik mit 1 Hand, Schneider angesagt"},
    ),
    GamePhrase(
        "an announcement, the verb first",
        [
            not_after(Word.SCHNEIDER, Word.SCHWARZ, Word.HAND, Word.NOT),
            maybe(Word.MIT),
            "angesagtem|angesagter|angesagten|angesagtes|ansage",
            maybe(":"),
            MARGIN,
        ],
        announced,
        examples={"Pik mit 1 mit angesagtem Schwarz": "Pik mit 1 Hand, Schwarz angesagt"},
    ),
    GamePhrase(
        "angesagt alone",
        [Word.ANGESAGT],
        says(Word.ANGESAGT),
        examples={"Karo mit 1 Spiel 2 Hand 3 Schneider 4 angesagt 5": "Karo mit 1 Hand, Schneider angesagt"},
    ),
    GamePhrase(
        "a missed announcement",
        [
            "ansage",
            Word.NOT,
            Word.REACHED,
        ],
        says(LOST),
        examples={"Pik mit 1 Schwarz angesagt, Ansage verfehlt": "Pik mit 1 Hand, Schwarz angesagt, verloren"},
    ),
    GamePhrase(
        "a denial",
        [
            _NO,
            DENIABLE,
            not_before(Word.ANGESAGT),
            maybe(either(Word.REACHED, "gegeben|gesagt")),
        ],
        lambda word: (Denied(word),),
        examples={"Pik mit 1, kein Schneider, ohne Kontra": "Pik mit 1"},
    ),
    GamePhrase(
        "neither, nor",
        ["weder", DENIABLE, "noch", DENIABLE, not_before(Word.ANGESAGT)],
        lambda one, other: (Denied(one), Denied(other)),
        examples={"Pik mit 1, weder Kontra noch Hand": "Pik mit 1"},
    ),
    GamePhrase(
        "the bid, the word first",
        [
            either(
                in_order(maybe("bei", ONE), Word.BID, maybe("war|waren|:"), maybe("bis|auf|mit|bei|von")), "bei|bis"
            ),
            NUMBER,
            not_before(Word.AUGEN),
            maybe(_BID_MADE, not_before(NUMBER, not_before(Word.AUGEN))),
        ],
        lambda bid: (Bid(bid),),
        examples={"Pik mit 2 gereizt bis dreißig": "Pik mit 2, gereizt 30"},
    ),
    GamePhrase(
        "the bid, the number first",
        [maybe("auf|mit"), _BID, _BID_MADE, not_before(NUMBER, not_before(either(Word.AUGEN, POINTS)))],
        lambda bid: (Bid(bid),),
        examples={"Pik mit 1, 27 gereizt, 95 Augen": "Pik mit 1, Schneider, 95 Augen, gereizt 27"},
    ),
    GamePhrase(
        "overbid",
        [maybe("auf|mit", _BID), either(Word.OVERBID, in_order("zu hoch", Word.BID))],
        lambda bid: (Word.OVERBID,) if bid is None else (Word.OVERBID, Bid(bid)),
        examples={"Herz mit 1 auf 24 überreizt": "Herz mit 1, gereizt 24, überreizt"},
    ),
    GamePhrase(
        "overbid, the word first",
        [Word.OVERBID, "auf|mit", _BID, not_before(Word.AUGEN)],
        lambda bid: (Word.OVERBID, Bid(bid)),
        examples={"Herz mit 1 überreizt auf 24": "Herz mit 1, gereizt 24, überreizt"},
    ),
    GamePhrase(
        "the sich of sich überreizen",
        ["sich|mich", line_has(Word.OVERBID, later=True)],
        says(),
        examples={"Otto hat sich mit Herz mit 1 bei 24 überreizt": "Otto: Herz mit 1, gereizt 24, überreizt"},
    ),
    GamePhrase(
        "a call",
        [maybe("mit|trotz|nach"), CALL, CALL_GIVEN, not_before("hat|hatte|ist|war")],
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
    GamePhrase(
        "nearly a margin",
        [either("fast|beinahe|beinah", "nicht ganz"), MARGIN, not_before(either(Word.ANGESAGT, ANY_MARGIN))],
        lambda margin: (Denied(margin),),
        examples={"Pik mit 1 fast Schneider": "Pik mit 1"},
    ),
)
