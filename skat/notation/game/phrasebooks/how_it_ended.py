"""Phrases for whether a game was won or lost, and for the tricks that decide a Null."""

from skat.notation.game.facts import LOST, WON, Augen, Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import (
    A_TRICK,
    CLAUSE_END,
    FILLERS,
    GOT,
    MARGIN,
    NO_TRICK,
    OF_THE_GAME,
    OPPONENTS,
    THEY_HAVE,
    TRICK,
    GamePhrase,
    says,
)
from skat.notation.patterns import NUMBER, any_of, either, in_order, maybe, not_after, not_before
from skat.notation.tokens import Kind
from skat.value import Step


def _margin_or_augen(captured: Word | int) -> Facts:
    """No Null has a margin or Augen. They are still taken as facts, so that the refusal can name them."""
    if isinstance(captured, int):
        return (Augen(captured),)
    return (Step(captured),)


RESULTS = (
    GamePhrase("won", [Word.WON], says(WON), examples={"Null gew.": "Null"}),
    GamePhrase(
        "won, in other words",
        [
            OF_THE_GAME,
            either(
                Word.REACHED,
                in_order(maybe("ging|geht", FILLERS), "durch", CLAUSE_END),
                "nach haus|hause gebracht|geschaukelt|gefahren|geholt",
            ),
        ],
        says(WON),
        examples={"Null durch": "Null", "Pik mit 1 nach Hause geschaukelt": "Pik mit 1", "Null, Kontra geklappt": "?"},
    ),
    GamePhrase(
        "lost",
        [not_before("v", maybe("."), Kind.NAME), Word.LOST, maybe("gegangen")],
        says(LOST),
        examples={"Null verl.": "Null, verloren", "Null v. Otto": "?"},
    ),
    GamePhrase(
        "lost, in other words",
        [
            OF_THE_GAME,
            either(
                "baden|floeten|schief|daneben|kaputt|hops gegangen",
                "badengegangen|schiefgegangen|danebengegangen|untergegangen",
                in_order("ging|geht", FILLERS, any_of("baden", "schief", "daneben", "floeten", Word.LOST)),
                in_order(maybe("ging|geht", FILLERS), "in die hose|binsen", maybe("gegangen")),
                "in den sand gesetzt",
            ),
        ],
        says(LOST),
        examples={"Pik mit 1 ging in die Hose": "Pik mit 1, verloren", "Null, Kontra von Paul ging daneben": "?"},
    ),
    GamePhrase(
        "not won",
        [
            OF_THE_GAME,
            either(
                in_order(not_before("verpasst"), Word.NOT, maybe("ganz"), any_of(Word.WON, Word.REACHED)),
                in_order("reicht|reichte|klappt|klappte", Word.NOT, CLAUSE_END),
            ),
        ],
        says(LOST),
        examples={"Pik mit 1 nicht gewonnen": "Pik mit 1, verloren", "Null hat nicht geklappt": "Null, verloren"},
    ),
    GamePhrase(
        "not lost",
        [OF_THE_GAME, not_after(Word.HAND, Word.OUVERT), "nicht", Word.LOST],
        says(WON),
        examples={"Pik mit 1 doch nicht verloren": "Pik mit 1"},
    ),
    GamePhrase(
        "a verb of being",
        ["ist|war|wars|wurde"],
        says(Word.WHOSE),
        examples={"Pik mit 1 ist verloren": "Pik mit 1, verloren", "Otto wurde bei Pik mit 1 Schneider": "?"},
    ),
    GamePhrase(
        "nearly lost",
        ["fast|beinahe|beinah", maybe("noch"), Word.LOST],
        says(WON),
        examples={"Pik mit 1 fast verloren": "Pik mit 1"},
    ),
    GamePhrase(
        "the opponents won",
        [OPPONENTS, THEY_HAVE, Word.WON, CLAUSE_END],
        lambda opponents: (*opponents, LOST),
        examples={"Otto Herz mit 1, wir haben gewonnen": "Otto: Herz mit 1, verloren"},
    ),
    GamePhrase(
        "the opponents gave up",
        [OPPONENTS, THEY_HAVE, "geschenkt|abgeschenkt|aufgegeben|schenken", CLAUSE_END],
        lambda opponents: (*opponents, WON),
        examples={"Herz mit 1, die anderen haben aufgegeben": "Herz mit 1"},
    ),
)

NULL_RESULTS = (
    GamePhrase(
        "no trick in a Null",
        [NO_TRICK, GOT],
        says(WON),
        examples={"Null, keinen Stich bekommen": "Null"},
    ),
    GamePhrase(
        "a trick in a Null",
        [A_TRICK, "bekommen|gekriegt|kassiert|gemacht|genommen"],
        says(LOST),
        examples={"Null Hand, einen Stich kassiert": "Null Hand, verloren"},
    ),
    GamePhrase(
        "the trick in which a Null ended",
        [
            "im|beim",
            "ersten|zweiten|dritten|vierten|fuenften|sechsten|siebten|achten|neunten|letzten|vorletzten",
            TRICK,
        ],
        says(Word.COMMENT),
        examples={"Null im dritten Stich verloren": "Null, verloren"},
    ),
    GamePhrase(
        "what no Null has",
        [either(MARGIN, in_order(NUMBER, Word.AUGEN))],
        _margin_or_augen,
        examples={"Null Schwarz": "!"},
    ),
)
