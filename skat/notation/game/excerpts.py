"""What a free sentence says about a game, for a request that is shown on a button before it counts."""

from collections.abc import Sequence

from skat.notation.game.choices import Choices
from skat.notation.game.doubts import ScannedLine
from skat.notation.game.facts import SENDER, Facts, Figure, Person
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.phrasebooks.parts import line_has
from skat.notation.game.scanning import LineScanner
from skat.notation.number_words import ORDINALS
from skat.notation.patterns import NO_GAP, any_of, either, in_order, maybe, not_before, number, which_of
from skat.notation.people.names import Roster
from skat.notation.phrases import Match, Phrase
from skat.notation.tokens import LONGEST_LINE, Kind, as_typed
from skat.value import Step

_SAYS_NOTHING = (Word.CORRECTS, Word.COMMENT, Word.PRONOUN, Word.WHOSE, Step.SPIEL)
_NOT_THAT = (Word.NOT, "statt", "anstatt")
_NUMBER_OF_A_GAME = number(least=1, most=9999)
_ORDINAL = which_of(ORDINALS)
_NO_GAME = any_of("mal", "stich", "bier", "platz", "jahr", "abend", "versuch", "tisch", Kind.NUMBER)
GAME_NUMBER = Phrase[int](
    "the number of a game on the list",
    [
        # After the Spitzen, "Spiel 3" is the count.
        not_before(line_has(Word.MIT, Word.OHNE, later=False), "spiel"),
        either(
            in_order(either("spiel|nummer|zeile|eintrag|#", "spiel nummer|nr", "nr"), maybe("."), _NUMBER_OF_A_GAME),
            in_order(_NUMBER_OF_A_GAME, NO_GAP, ".", "spiel"),
            in_order(_ORDINAL, "spiel|eintrag"),
            in_order("das|beim|im", _ORDINAL, not_before(_NO_GAME), maybe("spiel")),
            in_order("das|beim|im", _NUMBER_OF_A_GAME, NO_GAP, ".", not_before(_NO_GAME), maybe("spiel")),
        ),
    ],
    lambda place: place,
    examples={"Spiel 12": "12", "Nr. 3": "3", "2. Spiel": "2", "erstes Spiel": "1", "das zweite war falsch": "2"},
)


def _scanned(text: str, roster: Roster, purpose: Purpose) -> ScannedLine:
    return LineScanner(text[:LONGEST_LINE], roster, {}, purpose).scan(Choices()).line


def _telling(line: ScannedLine) -> list[Match[Facts]]:
    """The phrases that say something of the game itself, and that no unread "nicht" takes back."""
    return [
        match
        for match in line.matches
        if any(each not in _SAYS_NOTHING and not isinstance(each, Figure | Person) for each in match.meaning)
        and not _is_denied(line, match.start)
    ]


def _is_denied(line: ScannedLine, at: int) -> bool:
    return at > 0 and line.tokens[at - 1] in line.unread and not line.tokens[at - 1].senses.isdisjoint(_NOT_THAT)


def _words(line: ScannedLine, matches: Sequence[Match[Facts]]) -> list[str]:
    return [as_typed(line.tokens[match.start : match.end]) for match in matches]


def game_in(text: str, roster: Roster) -> str:
    """The words of the game that the sentence names, without its player. They are empty if it names none."""
    line = _scanned(text, roster, Purpose.VALUE)
    telling = _telling(line)
    names_one = any(each in GAME_WORDS for match in telling for each in match.meaning)
    return " ".join(_words(line, telling)) if names_one else ""


def change_in(text: str, roster: Roster) -> str:
    """The words with which the sentence corrects a game. "Ich" counts only if nothing else does."""
    line = _scanned(text, roster, Purpose.CORRECTION)
    telling = _telling(line)
    denied = [match for match in line.matches if match.meaning == (Word.CORRECTS,)]
    elsewhere = {at for match in [*telling, *denied] for at in range(match.start, match.end)}
    people = [
        token
        for at, token in enumerate(line.tokens)
        if Kind.NAME in token.senses and at not in elsewhere and not _is_denied(line, at)
    ]
    named = [token.typed for token in people if token.value != SENDER]
    return " ".join([*named[-1:], *_words(line, telling)] or [token.typed for token in people[:1]])
