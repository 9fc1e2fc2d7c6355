"""What a free sentence says about a game, for a request that is shown on a button before it counts."""

from collections.abc import Sequence

from skat.notation.game.facts import SENDER, Counted, Fact, Facts, Figure, Person
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.phrasebooks.parts import earlier_in_line
from skat.notation.game.scanned_line import ScannedLine, names_game, places_taken_by
from skat.notation.game.scanning import scan_likeliest
from skat.notation.number_words import ORDINALS
from skat.notation.patterns import NO_GAP, any_of, either, in_order, maybe, not_before, number, which_of
from skat.notation.people.names import Roster
from skat.notation.phrases import Match, Phrase
from skat.notation.tokens import Kind, Token, as_typed
from skat.value import Step

_SAYS_NOTHING = (Word.CORRECTS, Word.COMMENT, Word.PRONOUN, Word.WHOSE, Step.SPIEL)
_DENIALS = (Word.NOT, "statt", "anstatt")
_NUMBER_OF_A_GAME = number(least=1, most=9999)
_ORDINAL = which_of(ORDINALS)
# "Das zweite Bier" is no game.
_NOTHING_ELSE_IS_COUNTED = not_before(
    any_of("mal", "stich", "bier", "platz", "jahr", "abend", "versuch", "tisch", Kind.NUMBER)
)
GAME_NUMBER = Phrase[int](
    "the number of a game on the list",
    [
        # After the Spitzen, "Spiel 3" is the count.
        not_before(earlier_in_line(Word.MIT, Word.OHNE), "spiel"),
        either(
            in_order(either("spiel|nummer|zeile|eintrag|#", "spiel nummer|nr", "nr"), maybe("."), _NUMBER_OF_A_GAME),
            in_order(_NUMBER_OF_A_GAME, NO_GAP, ".", "spiel"),
            in_order(_ORDINAL, "spiel|eintrag"),
            in_order("das|beim|im", _ORDINAL, _NOTHING_ELSE_IS_COUNTED, maybe("spiel")),
            in_order("das|beim|im", _NUMBER_OF_A_GAME, NO_GAP, ".", _NOTHING_ELSE_IS_COUNTED, maybe("spiel")),
        ),
    ],
    lambda game_number: game_number,
    examples={"Spiel 12": "12", "Nr. 3": "3", "2. Spiel": "2", "erstes Spiel": "1", "das zweite war falsch": "2"},
)


def game_in(text: str, roster: Roster) -> str:
    """Returns the words of the game that the sentence names, without its player, or "" if it names none."""
    line = scan_likeliest(text, roster, Purpose.VALUE)
    matches = _matches_about_the_game(line)
    if not any(names_game(match) for match in matches):
        return ""
    return " ".join(_typed_words(line, matches))


def change_in(text: str, roster: Roster) -> str:
    """Returns the words with which the sentence corrects a game. "Ich" counts only if nothing else does."""
    line = scan_likeliest(text, roster, Purpose.CORRECTION)
    matches = _matches_about_the_game(line)
    words = _typed_words(line, matches)
    people = _people_outside_of(matches, line)
    names = [token.typed for token in people if token.value != SENDER]
    if names:
        return " ".join([names[-1], *words])
    if people and not words:
        return people[0].typed
    return " ".join(words)


def _matches_about_the_game(line: ScannedLine) -> list[Match[Facts]]:
    """Returns the phrases that say something of the game itself, and that no unread "nicht" takes back."""
    count_places = {match.start for match in line.matches if _is_a_count(match)}
    matches = []
    for match in line.matches:
        # "Spiel" says nothing by itself, but without it the 3 of "Spiel 3" would be a stray number.
        is_counted = match.end in count_places
        is_informative = any(_is_about_the_game(fact) for fact in match.meaning)
        if (is_informative or is_counted) and not _follows_a_denial(line, match.start):
            matches.append(match)
    return matches


def _is_a_count(match: Match[Facts]) -> bool:
    return any(isinstance(fact, Counted) for fact in match.meaning)


def _is_about_the_game(fact: Fact) -> bool:
    return fact not in _SAYS_NOTHING and not isinstance(fact, Figure | Person)


def _people_outside_of(matches: Sequence[Match[Facts]], line: ScannedLine) -> list[Token]:
    """Returns the names that are no part of the matches, and that the line does not deny, as "nicht Otto" does."""
    denials = [match for match in line.matches if match.meaning == (Word.CORRECTS,)]
    taken = places_taken_by([*matches, *denials])
    return [
        token
        for at, token in enumerate(line.tokens)
        if Kind.NAME in token.senses and at not in taken and not _follows_a_denial(line, at)
    ]


def _follows_a_denial(line: ScannedLine, at: int) -> bool:
    if at == 0:
        return False
    previous = line.tokens[at - 1]
    return previous in line.unread and not previous.senses.isdisjoint(_DENIALS)


def _typed_words(line: ScannedLine, matches: Sequence[Match[Facts]]) -> list[str]:
    return [as_typed(line.tokens[match.start : match.end]) for match in matches]
