"""Which Skat words a strange word is one slip away from, and whether that can be mended without asking."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from skat.notation.game.lexicon import LEXICON
from skat.notation.number_words import NUMBER_WORDS

_KEYBOARD_ROWS = ("qwertzuiop", "asdfghjkl", "yxcvbnm")
_GERMAN_ENDINGS = "enrst"  # "schneidet" is a word, and no slip for "Schneider"
_SAME_SOUND = {"ph": "f", "th": "t", "dt": "t", "ck": "k", "c": "k", "y": "i", "ai": "ei", "d": "t"}
# The shorter a word is, the more easily a slip makes another word of it. So each kind of slip has a least length.
_SHORTEST_TO_COMPARE = 3
_SHORTEST_TO_MEND = 4
_SHORTEST_FOR_NEXT_KEY = 5
_SHORTEST_FOR_DROPPED_LETTER = 6


def sound_of(name: str) -> str:
    """Returns a spelling that is the same for names that dictation cannot tell apart, such as Clara and Klara."""
    for spelling, sound in _SAME_SOUND.items():
        name = name.replace(spelling, sound)
    return name


def _without_letter(word: str, at: int) -> str:
    return word[:at] + word[at + 1 :]


def _shortenings(word: str) -> set[str]:
    """Returns the word, and the word without each of its letters. Two words one slip apart share one of these."""
    return {word} | {_without_letter(word, at) for at in range(len(word))}


@cache
def _known_words_by_shortening() -> dict[str, list[str]]:
    index = defaultdict(list)
    for known in [*LEXICON, *NUMBER_WORDS]:
        if len(known) >= _SHORTEST_TO_COMPARE:
            for shortening in _shortenings(known):
                index[shortening].append(known)
    return dict(index)


def close_to(word: str) -> list[str]:
    """Returns the Skat and number words that are about one slip away. Those with the same first letter come first."""
    if len(word) < _SHORTEST_TO_COMPARE:
        return []
    close_words: set[str] = set()
    for shortening in _shortenings(word):
        close_words.update(_known_words_by_shortening().get(shortening, ()))
    return sorted(close_words, key=lambda known: (known[0] != word[0], known))


def is_slip_of_the_finger(word: str, known: str) -> bool:
    """Whether letters were swapped or doubled, or, in a longer word, one was dropped or the next key was hit.

    Such slips make no other word.
    """
    if len(known) < _SHORTEST_TO_MEND:
        return False
    if len(known) >= _SHORTEST_FOR_NEXT_KEY and _hit_the_next_key(word, known):
        return True
    return word in _mistypings(known)


def _mistypings(known: str) -> Iterator[str]:
    """Yields the word with one letter doubled, swapped or dropped. The first letter is always left alone."""
    for at in range(1, len(known)):
        yield known[:at] + known[at] + known[at:]  # doubled
    for at in range(1, len(known) - 1):
        yield known[:at] + known[at + 1] + known[at] + known[at + 2 :]  # swapped with the next
        if len(known) >= _SHORTEST_FOR_DROPPED_LETTER:
            yield _without_letter(known, at)


def _hit_the_next_key(word: str, known: str) -> bool:
    if len(word) != len(known) or word[0] != known[0]:
        return False
    has_another_ending = word[:-1] == known[:-1] and word[-1] in _GERMAN_ENDINGS
    differences = _differing_letters(word, known)
    if has_another_ending or len(differences) != 1:
        return False
    [(typed, meant)] = differences
    return any(typed + meant in row or meant + typed in row for row in _KEYBOARD_ROWS)


def _differing_letters(word: str, known: str) -> list[tuple[str, str]]:
    return [(typed, meant) for typed, meant in zip(word, known, strict=True) if typed != meant]


def is_one_letter_off(word: str, known: str) -> bool:
    """Whether a word that is `close_to` the known one has one letter more, fewer or different.

    This is mended only where a line lacks such a word, since "gehalten" is no slip for "gespalten".
    """
    if len(known) < _SHORTEST_TO_MEND or word[0] != known[0]:
        return False
    return len(word) != len(known) or len(_differing_letters(word, known)) == 1
