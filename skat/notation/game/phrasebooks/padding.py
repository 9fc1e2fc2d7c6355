"""Phrases that say nothing about the game: punctuation, filler, and the words around a request or a correction."""

from skat.notation.game.filler import SLIP_OF_THE_TONGUE
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.phrasebooks.parts import (
    ARTICLE,
    CLAUSE_END,
    FILLERS,
    GAME,
    GAME_FOLLOWS,
    GamePhrase,
    earlier_in_line,
    says,
)
from skat.notation.game.phrasebooks.who_played import WRITE_DOWN
from skat.notation.patterns import END, after, any_of, before, either, in_order, many, maybe
from skat.notation.tokens import Kind

# These words say that the game is not over yet.
_STILL_PLAYING = in_order("spielt|spiele", "gerade|grad|jetzt|noch|nun")
_QUOTES_AND_JOINERS = "\"'„“”‚‘’«»&+_>→"
_TAKES_IT_BACK = any_of(*(SLIP_OF_THE_TONGUE - {"*"}))
_GAME_NAME_OR_SPITZEN = either(GAME, Kind.NAME, in_order(any_of(Word.MIT, Word.OHNE), Kind.NUMBER))

PADDING = (
    GamePhrase(
        "punctuation",
        [any_of(Word.BREAK, *_QUOTES_AND_JOINERS)],
        says(),
        examples={"„Null-Ouvert“!": "Null ouvert", "Pik mit eins Komma verloren Punkt": "Pik mit 1, verloren"},
    ),
    GamePhrase(
        "filler",
        [
            either(
                any_of(Word.FILLER),
                "am ende",
                "mal wieder",
                "endlich mal",
                "gerade|grad so|mal",
                "nix|nichts besonderes",
                "mit ach und krach",
                "gott sei dank",
            )
        ],
        says(),
        examples={"ok, Otto hat gerade locker Pik mit 2 gewonnen 🎉": "Otto: Pik mit 2"},
    ),
    GamePhrase(
        "a game that is still being played",
        [_STILL_PLAYING],
        says(Word.COMMENT),
        examples={"Otto spielt gerade Pik mit 1": "?"},
    ),
    GamePhrase(
        "a comment",
        [
            either(
                any_of(Word.COMMENT),
                "so ein mist|pech|glueck",
                "mit glueck",
                in_order("ha ha", many("ha")),
                in_order(":", maybe("-"), "(|/"),
            )
        ],
        says(Word.COMMENT),
        examples={"Pik mit 1 leider verloren 😭": "Pik mit 1, verloren", "Pik mit 1, na toll": "?"},
    ),
    GamePhrase(
        "an article",
        [either(in_order(maybe("mit|bei|auf"), ARTICLE), "n|mit|bei|beim|auf|in|im"), GAME_FOLLOWS],
        says(),
        examples={"Otto gewinnt mit einem Grand mit 2": "Otto: Grand mit 2"},
    ),
    GamePhrase(
        "that was",
        [
            either(
                "das|es war|ist|wars",
                "war das|es",
                in_order("ihn|es|das", before(FILLERS, any_of(Word.WON, Word.LOST))),
            )
        ],
        says(),
        examples={"Das war ein Null": "Null"},
    ),
    GamePhrase(
        "where the cards were",
        [after("asse", "assen", "truempfe", "trumpf"), "auf|in der hand"],
        says(),
        examples={"Grand mit 1, hatte 3 Asse auf der Hand": "Grand mit 1", "Grand mit 4 auf der Hand": "?"},
    ),
    GamePhrase(
        "makes a game, or gets points",
        [
            after(Kind.NAME),
            either(
                in_order("macht|holt", before(maybe(ARTICLE), GAME)),
                in_order("bekommt|kriegt", before(maybe("+|-"), Kind.NUMBER, END)),
            ),
        ],
        says(),
        examples={"Otto macht einen Null": "Otto: Null", "Otto bekommt 48": "Otto: +48"},
    ),
    GamePhrase(
        "the trump is",
        ["trumpf", maybe("ist|war|:"), before(GAME)],
        says(),
        examples={"mit 2, Trumpf ist Pik": "Pik mit 2"},
    ),
    GamePhrase(
        "please write",
        [
            either(
                in_order(WRITE_DOWN, maybe("mal")),
                "eintragen|aufschreiben|notieren|anschreiben|buchen",
                in_order(earlier_in_line("schreib", "schreibe", "trag", "trage"), "auf|ein|an", CLAUSE_END),
            )
        ],
        says(),
        examples={"schreib mal Otto Grand mit 1 auf": "Otto: Grand mit 1"},
    ),
)

# These apply only in a line that changes a booked game.
CORRECTING = (
    GamePhrase(
        "a correction begins",
        [either(_TAKES_IT_BACK, "war|waren|wars|ups|oh|eigentlich", "das|es war|waren")],
        says(Word.CORRECTS),
        examples={"nee, mit 3": "Herz mit 3"},
    ),
    GamePhrase(
        "what it was not",
        [
            Word.NOT,
            either(_GAME_NAME_OR_SPITZEN, Word.WON, Word.LOST),
            maybe(","),
            "sondern",
        ],
        says(Word.CORRECTS),
        examples={"nicht Herz sondern Kreuz": "Kreuz mit 2"},
    ),
    GamePhrase(
        "and what it was not",
        [
            earlier_in_line(*TRUMP_WORDS, Kind.NAME, Kind.NUMBER),
            Word.NOT,
            _GAME_NAME_OR_SPITZEN,
            CLAUSE_END,
        ],
        says(Word.CORRECTS),
        examples={"Pik, nicht Herz": "Pik mit 2"},
    ),
)

# These apply only in a line that asks for a value.
ASKING = (
    GamePhrase(
        "the question for a value",
        ["was|wie|viel|wieviel|zaehlt|wert|kostet|bringt|gibt|punkte|spielwert|waere|denn|?"],
        says(),
        examples={"wie viel ist ein Null wert?": "Null"},
    ),
)
