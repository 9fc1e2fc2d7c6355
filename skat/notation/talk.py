"""Tells a game from talk, for messages that carry no command."""

import re
from itertools import pairwise

from skat.notation.lexicon import BY_EAR, GAME_WORDS, LEXICON, SHORT_FORMS, TRUMP_WORDS, Word
from skat.notation.text import folded
from skat.notation.tokens import LONGEST_LINE, PIECE, Number, compound

# Also words of everyday talk, so they count only in capitals.
_ALSO_TALK = ("no", "n", "go", "ei", "he", "ka")
_SAYING = re.compile(r"null bock\W*$")


def names_a_game(text: str) -> bool:
    """It takes Spitzen, or little but Skat words. One strange word may be a name."""
    first_line = text.strip().partition("\n")[0]
    if not 0 < len(first_line) <= LONGEST_LINE:
        return False
    line = folded(first_line)
    words = [piece for piece in PIECE.findall(line) if piece.isalnum() or piece in LEXICON]
    known = [(BY_EAR[word],) if word in BY_EAR else compound(word) for word in words]
    tokens = [token for each in known for token in each or ()]
    strange = sum(not (each or word.isdecimal() or len(word) < 2) for word, each in zip(words, known, strict=True))
    games = [token for token in tokens if token in GAME_WORDS]
    in_words = any(one in (Word.MIT, Word.OHNE) and isinstance(other, Number) for one, other in pairwise(tokens))
    if in_words or re.search(r"(mit|ohne|m|o)\W*\d", line):
        return strange <= 2 and bool(games or set(words) & set(SHORT_FORMS))
    if strange > 1 or {Word.FILLER, Word.QUESTION} & set(tokens) or not re.search("[a-z]", line) or _SAYING.match(line):
        return False
    if any(word in _ALSO_TALK and word.upper() not in first_line for word in words):
        return False
    only_a_suit = len(tokens) == 1 and tokens[0] in TRUMP_WORDS
    return bool(games) and not (only_a_suit and strange)


def is_detail(text: str) -> bool:
    """A few Skat words or numbers and nothing else, such as "mit 2" or "68"."""
    words = [piece for piece in PIECE.findall(folded(text[:LONGEST_LINE])) if piece[-1].isalnum()]
    meanings = [(Number(0),) if word[-1].isdecimal() else compound(word) for word in words]
    return 0 < len(words) < 5 and all(each and Word.FILLER not in each for each in meanings)


def could_be_names(names: list[str]) -> bool:
    """Talk has little words, or mixes capitals with small letters."""
    little = any(LEXICON.get(folded(name)) == (Word.FILLER,) for name in names)
    return not little and len({name[0].islower() for name in names}) == 1
