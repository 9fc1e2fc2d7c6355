"""Which Skat words a strange word is one slip away from, and whether that can be mended without asking."""

from collections import defaultdict
from functools import cache

from skat.notation.game.lexicon import LEXICON
from skat.notation.number_words import NUMBER_WORDS

_KEYBOARD = ("qwertzuiop", "asdfghjkl", "yxcvbnm")
_LONGER_WORD = 5
_GERMAN_ENDINGS = "enrst"  # "schneidet" is a word, and no slip for "Schneider"
_SAME_SOUND = {"ph": "f", "th": "t", "dt": "t", "ck": "k", "c": "k", "y": "i", "ai": "ei", "d": "t"}


def sound_of(name: str) -> str:
    """The same for names that dictation cannot tell apart, such as Clara and Klara."""
    for spelling, sound in _SAME_SOUND.items():
        name = name.replace(spelling, sound)
    return name


def _shortenings(word: str) -> set[str]:
    return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}


@cache
def _by_shortening() -> dict[str, list[str]]:
    index = defaultdict(list)
    for known in (spelling for spelling in [*LEXICON, *NUMBER_WORDS] if len(spelling) > 2):
        for shortened in _shortenings(known):
            index[shortened].append(known)
    return dict(index)


def close_to(word: str) -> list[str]:
    found = {known for shortened in _shortenings(word) for known in _by_shortening().get(shortened, ())}
    return sorted(found, key=lambda known: (known[0] != word[0], known)) if len(word) > 2 else []


def _hit_the_next_key(word: str, known: str) -> bool:
    if len(word) != len(known) or word[0] != known[0]:
        return False
    if word[:-1] == known[:-1] and word[-1] in _GERMAN_ENDINGS:
        return False
    wrong = [typed + meant for typed, meant in zip(word, known, strict=True) if typed != meant]
    return len(wrong) == 1 and any(wrong[0] in row or wrong[0][::-1] in row for row in _KEYBOARD)


def is_slip_of_the_finger(word: str, known: str) -> bool:
    """Swapped or doubled letters, and in a longer word a dropped one or the next key. These make no other word."""
    if len(known) >= _LONGER_WORD and _hit_the_next_key(word, known):
        return True
    places = range(1, len(known))
    swapped = (known[: at - 1] + known[at] + known[at - 1] + known[at + 1 :] for at in places[1:])
    doubled = (known[: at + 1] + known[at:] for at in places)
    dropped = (known[:at] + known[at + 1 :] for at in places[:-1] if len(known) > 5)
    return len(known) > 3 and word in (*swapped, *doubled, *dropped)


def is_one_letter_off(word: str, known: str) -> bool:
    """Mended only where a line lacks such a word, since "gehalten" is no slip for "gespalten"."""
    differing = sum(one != other for one, other in zip(word, known, strict=False))
    return len(known) > 3 and word[0] == known[0] and (len(word) != len(known) or differing == 1)
