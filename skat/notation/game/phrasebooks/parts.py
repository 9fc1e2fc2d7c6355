"""Patterns and meanings that the phrases of several topics share."""

from collections.abc import Callable

from skat.cards import ALL_AUGEN, Trump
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
MOST_SPITZEN = Trump.KARO.most_spitzen
LOWEST_BID = 18


def says(*facts: Fact) -> Callable[..., Facts]:
    """Returns a meaning that does not depend on what was captured. Without facts, the phrase only takes its words."""
    return lambda *_: facts


def declarer(player: PlayerId) -> Facts:
    return (Person(player),)


def opponents(*players: PlayerId | None) -> Facts:
    return tuple(Person(player, Role.OPPONENT) for player in players if player is not None)


def one_of(*words: Word) -> Pattern:
    """Takes one of the Skat words, and captures which."""
    return which_of({word: word for word in words})


def earlier_in_line(*senses: str) -> Pattern:
    """Takes no token, and tests that one with any of these senses stands somewhere before the place."""
    return where(lambda tokens, at: _has_any(tokens[:at], senses))


def later_in_line(*senses: str) -> Pattern:
    """Takes no token, and tests that one with any of these senses stands somewhere after the place."""
    return where(lambda tokens, at: _has_any(tokens[at:], senses))


def _has_any(tokens: Tokens, senses: tuple[str, ...]) -> bool:
    return any(not token.senses.isdisjoint(senses) for token in tokens)


def _has_no_other_subject(tokens: Tokens, at: int) -> bool:
    """Whether no margin or call stands before the place, back to the start of its clause or an "angesagt"."""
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
MARGIN = one_of(Word.SCHNEIDER, Word.SCHWARZ)
ANY_MARGIN = any_of(Word.SCHNEIDER, Word.SCHWARZ)
NO = any_of(Word.NOT, Word.OHNE)
ONE = any_of("ein", "eine", "einen", "einem", "einer", "nem")
ARTICLE = either(ONE, "der|die|das|den|dem")
FILLERS = many(any_of(Word.FILLER), most=4)
_DESCRIBES_A_GAME = any_of(
    *ADJECTIVES,
    "ganz",
    Word.EINFACH,
    Word.OUVERT,
    "bockspiel",
    "verlorenen",
    "verlorener",
    "gewonnenen",
    "gewonnener",
)
# An article needs this after it. Before anything but a game, "der" may be a pronoun.
GAME_FOLLOWS = before(many(_DESCRIBES_A_GAME, most=3), either(GAME, "handspiel|spiel|durchmarsch"))
CLAUSE_END = before(either(END, any_of(Word.BREAK, Word.COMMENT), "aber|trotzdem"))
CALL_GIVEN = maybe(either("gegeben|gesagt|abgegeben|bekommen|gekriegt|kassiert", Word.ANGESAGT))

AUGEN_COUNT = number(0, ALL_AUGEN)
POINTS = any_of("punkte", "punkten", "pkt")
AUGEN_OR_POINTS = either(Word.AUGEN, POINTS)
GOT = maybe("gemacht|bekommen|gekriegt|geholt|gehabt|gesehen|kassiert|gekommen|erreicht|geschafft")

TRICK = any_of("stich", "stiche", "stichen")
NO_TRICK = either(in_order(any_of(Word.OHNE, Word.NOT), maybe(ONE), maybe("einzigen"), TRICK), "0 stiche", "stichlos")
ALL_TRICKS = either(in_order(Word.ALLE, maybe("10"), TRICK), "jeden stich", in_order("10", TRICK))
A_TRICK = in_order(either(ONE, "den|1|2|3"), maybe("letzten|einzigen"), TRICK)

_THE_OPPONENTS = either(
    in_order(
        maybe("die|der|den|meine|seine|ihre"),
        "gegner|gegnern|gegnerinnen|gegenspieler|gegenspielern|gegenpartei|gegenseite",
    ),
    in_order(maybe("die|den"), maybe("beiden"), "anderen|andern", maybe("beiden|2")),
    "die beiden",
)
_TWO_PLAYERS = Phrase("two players", [NAME, "und|&|+", NAME], opponents, examples={})
# Takes words for the declarer's opponents, and captures the facts that they give about players.
OPPONENTS = either(
    standing_for((), _THE_OPPONENTS),
    standing_for(opponents(SENDER), "wir|uns", maybe("beide|2")),
    _TWO_PLAYERS.pattern,
)
# Takes the words between the opponents and what is said of them, as in "Gegner kamen nur auf 45".
THEY_HAVE = many(
    either(
        any_of(Word.FILLER),
        "haben|hatten|kamen|kam|kommen|bekamen|bekommen|kriegen|machen|machten|holen|holten|blieben|bleiben|sind",
        "ist|war|waren|wurden|auf|nur|mit|bei|im|zusammen|genau|mal|bloss|immerhin|ganze|:",
        "am ende",
    ),
    most=6,
)
