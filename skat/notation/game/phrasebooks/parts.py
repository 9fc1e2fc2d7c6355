"""What many phrases of a game are made of."""

from collections.abc import Callable

from skat.cards import ALL_AUGEN
from skat.notation.game.facts import SENDER, Fact, Facts, Person, Role
from skat.notation.game.filler import ADJECTIVES
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.patterns import (
    END,
    NAME,
    Pattern,
    Tokens,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    number,
    standing_for,
    where,
    which_of,
)
from skat.notation.phrases import Phrase
from skat.sheet.entries import PlayerId

GamePhrase = Phrase[Facts]


def says(*facts: Fact) -> Callable[..., Facts]:
    """A meaning that does not depend on what was captured. Without facts, the phrase is harmless."""
    return lambda *_: facts


def opponents(*players: PlayerId | None) -> Facts:
    return tuple(Person(player, Role.OPPONENT) for player in players if player is not None)


def line_has(*senses: str, later: bool) -> Pattern:
    """A token with one of these senses stands somewhere after the place, or else somewhere before it."""

    def holds(tokens: Tokens, at: int) -> bool:
        return any(not token.senses.isdisjoint(senses) for token in (tokens[at:] if later else tokens[:at]))

    return where(holds)


def _has_no_other_subject(tokens: Tokens, at: int) -> bool:
    for token in reversed(tokens[:at]):
        if not token.senses.isdisjoint((Word.BREAK, Word.ANGESAGT)):
            break
        if not token.senses.isdisjoint((Word.SCHNEIDER, Word.SCHWARZ, Word.KONTRA, Word.RE)):
            return False
    return True


# In "Schneider hat nicht geklappt" and "das Kontra ging daneben", it is not the game that failed.
OF_THE_GAME = where(_has_no_other_subject)
GAME = any_of(*GAME_WORDS)
RESULT = any_of(Word.WON, Word.LOST, Word.REACHED, Word.OVERBID)
MARGIN = which_of({Word.SCHNEIDER: Word.SCHNEIDER, Word.SCHWARZ: Word.SCHWARZ})
ANY_MARGIN = any_of(Word.SCHNEIDER, Word.SCHWARZ)
ONE = any_of("ein", "eine", "einen", "einem", "einer", "nem")
ARTICLE = either(ONE, "der|die|das|den|dem")
FILLERS = many(any_of(Word.FILLER), most=4)
# What may stand between an article and its game. Before anything else, "der" may be a pronoun.
GAME_FOLLOWS = before(
    many(
        any_of(
            *ADJECTIVES,
            "ganz",
            Word.EINFACH,
            Word.OUVERT,
            "bockspiel",
            "verlorenen",
            "verlorener",
            "gewonnenen",
            "gewonnener",
        ),
        most=3,
    ),
    either(GAME, "handspiel|spiel|durchmarsch"),
)
CLAUSE_END = before(either(END, any_of(Word.BREAK, Word.COMMENT), "aber|trotzdem"))

AUGEN_COUNT = number(0, ALL_AUGEN)
POINTS = any_of("punkte", "punkten", "pkt")
AUGEN_OR_POINTS = either(Word.AUGEN, POINTS)
GOT = maybe("gemacht|bekommen|gekriegt|geholt|gehabt|gesehen|kassiert|gekommen|erreicht|geschafft")

TRICK = any_of("stich", "stiche", "stichen")
NO_TRICK = either(in_order(any_of(Word.OHNE, Word.NOT), maybe(ONE), maybe("einzigen"), TRICK), "0 stiche", "stichlos")
ALL_TRICKS = either(in_order(Word.ALLE, maybe("10"), TRICK), "jeden stich", in_order("10", TRICK))
A_TRICK = in_order(either(ONE, "den|1|2|3"), maybe("letzten|einzigen"), TRICK)

_THEM = either(
    in_order(
        maybe("die|der|den|meine|seine|ihre"),
        "gegner|gegnern|gegnerinnen|gegenspieler|gegenspielern|gegenpartei|gegenseite",
    ),
    in_order(maybe("die|den"), maybe("beiden"), "anderen|andern", maybe("beiden|2")),
    "die beiden",
)
_PAIR = Phrase("two players", [NAME, "und|&|+", NAME], opponents, examples={})
# The other side. Captures what that says about players.
OPPONENTS = either(
    standing_for((), _THEM),
    standing_for(opponents(SENDER), "wir|uns", maybe("beide|2")),
    _PAIR.pattern,
)
THEY_HAVE = many(
    either(
        any_of(Word.FILLER),
        "haben|hatten|kamen|kam|kommen|bekamen|bekommen|kriegen|machen|machten|holen|holten|blieben|bleiben|sind",
        "ist|war|waren|wurden|auf|nur|mit|bei|im|zusammen|genau|mal|bloss|immerhin|ganze|:",
        "am ende",
    ),
    most=6,
)
