"""Tells a game from talk, for messages that carry no command."""

import re
from itertools import pairwise

from skat.notation.game_tokens import PIECE, Number, Token, compound
from skat.notation.lexicon import BY_EAR, GAME_WORDS, LEXICON, SHORT_FORMS, TRUMP_WORDS, Word
from skat.notation.names import Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.text import folded
from skat.notation.tokens import LONGEST_LINE

# Also words of everyday talk, so they count only in capitals.
_ALSO_TALK = ("no", "n", "go", "ei", "he", "ka")
_SAYING = re.compile(r"null bock\W*$")
_OOPS = re.compile(
    r"\b(nee+|ne|nein|noe|doch|sorry|ups|oh|aeh|halt|moment|quatsch|falsch|korrektur|korrigiere|war|waren"
    r"|wars|sondern)\b"
)
_IN_A_CORRECTION = re.compile(r"\b(das|es|der|und|aber|leider|nur|sogar|noch|auch|bitte|ist|hat|hab|aus|eigentlich)\b")
_STRIKE = re.compile(r"\W*(bitte )?(storno|stornieren|streichen|streich das|loeschen|loesch das)( bitte)?\W*")
_DETAILS = {Word.MIT, Word.OHNE, Word.HAND, Word.SCHNEIDER, Word.SCHWARZ, Word.OUVERT, Word.WON, Word.LOST, Word.AUGEN}
_DETAILS |= {Word.OVERBID, Word.BID, Word.KONTRA, Word.RE, Word.BOCK, Word.JUNGFRAU, Word.PUSHED, Word.DURCHMARSCH}
_PLAIN_RESULTS = ("gewonnen", "verloren", "gew", "verl", "verlorn")


def _meaning(word: str) -> tuple[Token, ...] | None:
    return (Word.FILLER,) if word in LITTLE_WORDS else (BY_EAR[word],) if word in BY_EAR else compound(word)


def is_strike(text: str) -> bool:
    return bool(_STRIKE.fullmatch(_OOPS.sub("", folded(text[:LONGEST_LINE]))))


def correction_in(text: str, roster: Roster) -> str | None:
    """The details in a reply that is nothing but a correction, such as "verloren" or "nee mit 3"."""
    line = folded(text[:LONGEST_LINE])
    words = re.findall(r"\d+|[^\W\d_]+", _IN_A_CORRECTION.sub(" ", _OOPS.sub(" ", line)))
    meanings = [(Number(0),) if word.isdecimal() else compound(word) for word in words if word not in roster.by_key]
    if (
        "?" in line
        or not words
        or None in meanings
        or len(text) > LONGEST_LINE
        or re.match(r"(kein|null) bock\W*$", line)
    ):
        return None
    tokens = [token for each in meanings for token in each or ()]
    games, has_spitzen = set(tokens) & set(GAME_WORDS), re.search(r"\b(mit|ohne|m|o) ?(\d|ein|zw|drei|vier)", line)
    # Without a "nee", slang for a result is a comment, and so is anything said of somebody by name.
    is_comment = any(LEXICON.get(word) in ((Word.WON,), (Word.LOST,)) and word not in _PLAIN_RESULTS for word in words)
    if games and (has_spitzen or games - set(TRUMP_WORDS)):
        return None
    is_explicit = (
        _OOPS.search(line) or (Word.NOT in tokens and len(games) > 1) or (tokens == [Word.SPIEL] and len(words) > 1)
    )
    if is_explicit or (_DETAILS & set(tokens) and not games and not is_comment and len(meanings) == len(words)):
        return " ".join(words)
    return None


def names_a_game(text: str) -> bool:
    """It takes Spitzen, or little but Skat words. One strange word may be a name."""
    first_line = text.strip().partition("\n")[0]
    if not 0 < len(first_line) <= LONGEST_LINE:
        return False
    line = folded(first_line)
    words = [piece for piece in PIECE.findall(line) if piece.isalnum() or piece in LEXICON]
    known = [_meaning(word) for word in words]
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
    meanings = [(Number(0),) if word[-1].isdecimal() else _meaning(word) for word in words]
    return 0 < len(words) < 5 and all(each and Word.FILLER not in each for each in meanings)


def could_be_names(names: list[str]) -> bool:
    """Talk has little words, or mixes capitals with small letters."""
    little = any(folded(name) in LITTLE_WORDS for name in names)
    return not little and len({name[0].islower() for name in names}) == 1
