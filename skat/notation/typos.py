"""Which Skat words a strange word is one slip away from, and whether that can be mended without asking."""

from collections import defaultdict
from functools import cache

from skat.notation.lexicon import LEXICON
from skat.notation.numbers import NUMBER_WORDS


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


def is_slip_of_the_finger(word: str, known: str) -> bool:
    """Swapped, doubled or, within a long word, dropped letters. Unlike a wrong letter, they make no other word."""
    places = range(1, len(known))
    swapped = (known[: at - 1] + known[at] + known[at - 1] + known[at + 1 :] for at in places[1:])
    doubled = (known[: at + 1] + known[at:] for at in places)
    dropped = (known[:at] + known[at + 1 :] for at in places[:-1] if len(known) > 5)
    return len(known) > 3 and word in (*swapped, *doubled, *dropped)


def is_one_letter_off(word: str, known: str) -> bool:
    """Mended only where a line lacks such a word, since "gehalten" is no slip for "gespalten"."""
    differing = sum(one != other for one, other in zip(word, known, strict=False))
    return len(known) > 3 and word[0] == known[0] and (len(word) != len(known) or differing == 1)
