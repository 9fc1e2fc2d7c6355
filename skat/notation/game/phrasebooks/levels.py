"""Phrases for the levels of a game, such as Hand and announcements, and for what a game was not."""

from skat.notation.game.facts import LOST, Denied, Facts
from skat.notation.game.lexicon import CALL_WORDS, Word
from skat.notation.game.phrasebooks.parts import ANY_MARGIN, CLAUSE_END, MARGIN, NO, GamePhrase, one_of, says
from skat.notation.patterns import after, any_of, either, in_order, maybe, not_after, not_before, which_of
from skat.value import Step

_LEVEL = which_of({Word.SPIEL: Step.SPIEL, Word.HAND: Step.HAND, Word.OUVERT: Step.OUVERT, Word.SPITZE: Step.SPITZE})
_PICKED_UP = any_of("aufgenommen", "aufnahme", "skataufnahme", "gedrueckt")
_THE_SKAT = in_order(maybe("den|der"), Word.SKAT)
_DENIABLE_WORD = one_of(
    Word.HAND,
    Word.SCHNEIDER,
    Word.SCHWARZ,
    Word.OUVERT,
    Word.SPITZE,
    *CALL_WORDS,
    Word.BOCK,
    Word.JUNGFRAU,
    Word.PUSHED,
    Word.DURCHMARSCH,
    Word.OVERBID,
    Word.ANGESAGT,
    Word.RAMSCH,
)


def _announced(margin: Word) -> Facts:
    return (Step(f"{margin} angesagt"),)


LEVELS = (
    GamePhrase(
        "a level",
        [
            not_before(after(Word.COMMENT), "hand"),  # as in "super Hand"
            not_before(after("noch", "ist"), "offen"),  # as in "noch offen"
            maybe(Word.MIT),
            _LEVEL,
        ],
        lambda step: (step,),
        examples={"Grand Hand mit 1 gespielt": "Grand mit 1 Hand"},
    ),
    GamePhrase(
        "Hand in other words",
        [
            either(
                in_order("aus|von der", Word.HAND),
                in_order(NO, either(Word.SKAT, _PICKED_UP), maybe(_PICKED_UP)),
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
        _announced,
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
        _announced,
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
        ["ansage", Word.NOT, Word.REACHED],
        says(LOST),
        examples={"Pik mit 1 Schwarz angesagt, Ansage verfehlt": "Pik mit 1 Hand, Schwarz angesagt, verloren"},
    ),
)

DENIALS = (
    GamePhrase(
        "a denial",
        [
            NO,
            _DENIABLE_WORD,
            not_before(Word.ANGESAGT),
            maybe(either(Word.REACHED, "gegeben|gesagt")),
        ],
        lambda word: (Denied(word),),
        examples={"Pik mit 1, kein Schneider, ohne Kontra": "Pik mit 1"},
    ),
    GamePhrase(
        "neither, nor",
        ["weder", _DENIABLE_WORD, "noch", _DENIABLE_WORD, not_before(Word.ANGESAGT)],
        lambda one, other: (Denied(one), Denied(other)),
        examples={"Pik mit 1, weder Kontra noch Hand": "Pik mit 1"},
    ),
    GamePhrase(
        "nearly a margin",
        [either("fast|beinahe|beinah", "nicht ganz"), MARGIN, not_before(either(Word.ANGESAGT, ANY_MARGIN))],
        lambda margin: (Denied(margin),),
        examples={"Pik mit 1 fast Schneider": "Pik mit 1"},
    ),
)
