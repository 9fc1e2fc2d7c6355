"""Phrases for the outcome of a suit game or Grand: Schneider and Schwarz, Augen and tricks."""

from skat.cards import ALL_AUGEN
from skat.notation.game.facts import LOST, WON, Augen, BothSides, Denied, Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import (
    A_TRICK,
    ALL_TRICKS,
    AUGEN_COUNT,
    AUGEN_OR_POINTS,
    CLAUSE_END,
    FILLERS,
    GOT,
    MARGIN,
    MOST_SPITZEN,
    NO_TRICK,
    OPPONENTS,
    THEY_HAVE,
    TRICK,
    GamePhrase,
    says,
)
from skat.notation.patterns import (
    NUMBER,
    any_of,
    either,
    in_order,
    many,
    maybe,
    not_before,
)
from skat.notation.tokens import Kind
from skat.value import Step

_GAVE_AWAY = any_of("abgegeben", "hergegeben", "gelassen", "abzugeben")
_OUT_OF_SCHNEIDER = either(
    in_order("aus dem", Word.SCHNEIDER, maybe("gekommen|raus|rausgekommen")), in_order(Word.SCHNEIDER, Word.FREE)
)
_BECAME = any_of("geworden", "worden", "geblieben")
_NOT_ANNOUNCED = not_before(either(Word.ANGESAGT, Word.FREE, "an"))
_VERSUS = any_of(":", "zu", "/", "-", "gegen")
_GETS = any_of("bekam", "bekommt", "kriegt", "holt", "holte", "macht", "machte", "erreicht", "erreichte", "schaffte")
_BEFORE_AUGEN = many("nur|bloss|genau|ganze|immerhin|mit|trotz|bei", most=2)


def _both_sides(first: int, second: int) -> Facts | None:
    """Reads "75:45". Gives None for small numbers that do not make 120, which may be Spitzen before a dash."""
    if first + second == ALL_AUGEN or min(first, second) > MOST_SPITZEN:
        return (BothSides(first, second),)
    return None


def _left_to_the_declarer(opponents: Facts, their_augen: int) -> Facts:
    return (*opponents, Augen(ALL_AUGEN - their_augen))


MARGINS = (
    GamePhrase(
        "Schneider or Schwarz",
        [maybe(Word.MIT), MARGIN, maybe(FILLERS, Word.REACHED)],
        lambda margin: (Step(margin),),
        examples={"Pik mit 1 schwarz": "Pik mit 1, Schwarz"},
    ),
    GamePhrase(
        "Schneider or Schwarz of either side",
        [
            either(in_order("ist|war|bin|wurde|im", FILLERS, maybe("im"), MARGIN), in_order(MARGIN, _BECAME)),
            maybe(_BECAME),
            _NOT_ANNOUNCED,
        ],
        lambda margin: (Step(margin), Word.WHOSE),
        examples={"Pik mit 1 im Schneider verloren": "Pik mit 1, Schneider, verloren", "Pik mit 1, war Schneider": "?"},
    ),
    GamePhrase(
        "the declarer's own Schneider or Schwarz",
        ["selbst|selber|eigener|eigenem|eigenen", FILLERS, maybe("im"), MARGIN, _NOT_ANNOUNCED, maybe(_BECAME)],
        lambda margin: (Step(margin), LOST),
        examples={"Pik mit 1, selber Schneider": "Pik mit 1, Schneider, verloren"},
    ),
    GamePhrase(
        "the opponents are Schneider or Schwarz",
        [OPPONENTS, THEY_HAVE, MARGIN, maybe(_BECAME), CLAUSE_END],
        lambda opponents, margin: (*opponents, Step(margin), WON),
        examples={"Pik mit 1, die Gegner waren schwarz": "Pik mit 1, Schwarz"},
    ),
    GamePhrase(
        "the opponents are out of Schneider",
        [OPPONENTS, THEY_HAVE, either(_OUT_OF_SCHNEIDER, in_order(Word.NOT, Word.SCHNEIDER)), CLAUSE_END],
        lambda opponents: (*opponents, Denied(Word.SCHNEIDER)),
        examples={"Pik mit 2, Gegner aus dem Schneider": "Pik mit 2"},
    ),
    GamePhrase(
        "out of Schneider",
        [_OUT_OF_SCHNEIDER],
        says(Denied(Word.SCHNEIDER), Word.COMMENT),
        examples={"Pik mit 2 verloren, aber schneiderfrei": "Pik mit 2, verloren"},
    ),
    GamePhrase(
        "not out of Schneider",
        ["nicht", maybe("mal"), _OUT_OF_SCHNEIDER],
        says(Step.SCHNEIDER, Word.WHOSE),
        examples={"Pik mit 2 verloren, nicht mal aus dem Schneider": "Pik mit 2, Schneider, verloren"},
    ),
    GamePhrase(
        "only Schneider",
        ["nur", Word.SCHNEIDER, _NOT_ANNOUNCED],
        says(Step.SCHNEIDER, Denied(Word.SCHWARZ)),
        examples={"Pik mit 1 Schwarz angesagt, nur Schneider": "Pik mit 1 Hand, Schwarz angesagt, verloren"},
    ),
    GamePhrase(
        "a margin was missed",
        [MARGIN, FILLERS, Word.NOT, Word.REACHED],
        lambda margin: (Denied(margin),),
        examples={"Pik mit 1, Schneider verpasst": "Pik mit 1", "Pik mit 1, Schneider hat nicht geklappt": "Pik mit 1"},
    ),
)

AUGEN = (
    GamePhrase(
        "Augen",
        [
            maybe(_GETS, FILLERS),
            _BEFORE_AUGEN,
            either(in_order(NUMBER, Word.AUGEN), in_order(Word.AUGEN, maybe(":"), NUMBER)),
            not_before("gedrueckt"),
            GOT,
        ],
        lambda augen: (Augen(augen),),
        examples={"Pik mit 2 mit nur 58 Augen": "Pik mit 2, 58 Augen, verloren"},
    ),
    GamePhrase(
        "Augen reached",
        ["kam|kommt|komme", FILLERS, _BEFORE_AUGEN, "auf", AUGEN_COUNT, maybe(AUGEN_OR_POINTS)],
        lambda augen: (Augen(augen),),
        examples={"Pik mit 2, kam nur auf 54": "Pik mit 2, 54 Augen, verloren"},
    ),
    GamePhrase(
        "the Augen of both sides",
        [_BEFORE_AUGEN, NUMBER, maybe(Word.AUGEN), _VERSUS, NUMBER, maybe(AUGEN_OR_POINTS)],
        _both_sides,
        examples={
            "Pik mit 1 75:45": "Pik mit 1, 75 Augen",
            "Pik mit 1 70 zu 50 verloren": "Pik mit 1, 50 Augen, verloren",
        },
    ),
    GamePhrase(
        "sixty each",
        [either(in_order("60", maybe(","), "60"), Word.SPLIT, "gespaltener|gespaltenen arsch")],
        says(Augen(ALL_AUGEN // 2)),
        examples={"Pik mit 2 Spaltarsch": "Pik mit 2, 60 Augen, verloren"},
    ),
    GamePhrase(
        "the opponents' Augen",
        [
            OPPONENTS,
            THEY_HAVE,
            AUGEN_COUNT,
            not_before(either(in_order(_VERSUS, Kind.NUMBER), TRICK, Word.BID)),
            maybe(AUGEN_OR_POINTS),
            GOT,
        ],
        _left_to_the_declarer,
        examples={"Pik mit 1, Gegner hatten 45": "Pik mit 1, 75 Augen"},
    ),
    GamePhrase(
        "Augen given away",
        [
            either(
                in_order(_BEFORE_AUGEN, AUGEN_COUNT, AUGEN_OR_POINTS, _GAVE_AWAY),
                in_order("nur|bloss", AUGEN_COUNT, _GAVE_AWAY),
                in_order("gegen", AUGEN_COUNT, maybe(AUGEN_OR_POINTS)),
            )
        ],
        lambda augen: _left_to_the_declarer(opponents=(), their_augen=augen),
        examples={"Herz mit 1 hat nur 20 Augen abgegeben": "Herz mit 1, Schneider, 100 Augen"},
    ),
)

TRICKS = (
    GamePhrase(
        "every trick",
        [either(in_order(maybe(Word.MIT), ALL_TRICKS, GOT), in_order(NO_TRICK, _GAVE_AWAY))],
        says(Step.SCHWARZ, WON),
        examples={"Grand mit 4, alle Stiche gemacht": "Grand mit 4, Schwarz"},
    ),
    GamePhrase(
        "no trick for the opponents",
        [OPPONENTS, THEY_HAVE, NO_TRICK, GOT, CLAUSE_END],
        lambda opponents: (*opponents, Step.SCHWARZ, WON),
        examples={"Grand mit 4, Gegner keinen Stich": "Grand mit 4, Schwarz"},
    ),
    GamePhrase(
        "no trick for either side",
        [NO_TRICK, not_before(Word.LOST), GOT],
        says(Step.SCHWARZ, Word.WHOSE),
        examples={"Karo ohne 1 verloren, keinen Stich gemacht": "Karo ohne 1, Schwarz, verloren"},
    ),
    GamePhrase(
        "a trick given away",
        [maybe("nur"), A_TRICK, _GAVE_AWAY],
        says(Denied(Word.SCHWARZ)),
        examples={"Grand ouvert mit 4, einen Stich abgegeben": "Grand mit 4 ouvert, verloren"},
    ),
)
