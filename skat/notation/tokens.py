"""From a typed line to words, numbers and names, with short forms spelled out and typos mended."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from operator import ne

from skat.errors import Answers, Cause, Unreadable
from skat.notation.lexicon import ARTICLES, BY_EAR, GAME_WORDS, LEXICON, NUMBER_WORDS, SHORT_FORMS, Word
from skat.notation.names import Roster
from skat.notation.text import as_typed, folded
from skat.sheet.entries import PlayerId

LONGEST_LINE = 400


@dataclass(frozen=True)
class Number:
    value: int
    signed: bool = False


@dataclass(frozen=True)
class Name:
    player: PlayerId


@dataclass(frozen=True)
class NameOrWord:
    """A player who is called like a Skat word."""

    player: PlayerId
    spelling: str


@dataclass(frozen=True)
class ShortForm:
    spelling: str


@dataclass(frozen=True)
class Filler:
    """A little word, comma or dash."""

    spelling: str


Token = Word | Number | Name
Piece = Token | NameOrWord | ShortForm | Filler

# A sign counts only if it touches its number and is not a hyphen between two words.
PIECE = re.compile(r"(?:(?<![\w-])[-+])?\d+|[^\W\d_]+|\S")
_IDIOMS = (
    (re.compile(r"\b60 ?(?::|zu|/) ?60\b( augen)?"), " 60 augen "),
    (re.compile(r"\baus dem schneider\b"), " kein schneider "),
    (re.compile(r"\b(ohne|kein\w*) (skat ?)?aufnahme\b|\bskat (nicht aufgenommen|liegen ?(ge)?lassen)"), " hand "),
    (re.compile(r"\bnull augen\b"), " 0 augen "),
    (re.compile(r"\bnur schneider\b(?! (mit )?an)"), " schneider nicht schwarz "),
    (
        re.compile(r"(?:\bangesagte[mnrs]|(?<!schneider )\bansage|(?:^|,) ?angesagt):? (schneider|schwarz)\b(?! ge)"),
        r" \1 angesagt ",
    ),
    (re.compile(r"\b(?:die )?gegner (?:sind |waren |im )*(schneider|schwarz)\b(?! (?:an|ge|fr))"), r" \1 gewonnen "),
    (re.compile(r"\balle stiche\b"), " schwarz "),
    (re.compile(r"\balle (haben )?geschoben\b"), " 3x geschoben "),
    (re.compile(r"\balle (weg|passen|gepasst|haben gepasst)\b"), " eingepasst "),
    (re.compile(r"^\d{1,3}[.)] (?=\D)"), ""),
    (re.compile(r"(?<=[a-z]{2})-(?=\d{2,}$)"), " -"),
)
_LONG_WORDS = [spelling for spelling in [*LEXICON, *NUMBER_WORDS] if len(spelling) > 2]
_SHORT_AND_SPITZEN = re.compile("(.+?)(mit|ohne|m|o)")
_SURE_TYPO = 0.82
_MARKS = {",": ",", ";": ",", ".": ",", "-": "-"}


def meaning(spelling: str) -> tuple[Token, ...] | None:
    if spelling in NUMBER_WORDS:
        return (Number(NUMBER_WORDS[spelling]),)
    return LEXICON.get(spelling)


@lru_cache(maxsize=512)
def compound(word: str) -> tuple[Piece, ...] | None:
    """Words written without spaces. Parts have three letters, or any word would fall into short forms."""
    if whole := meaning(word):
        return whole
    if glued := _SHORT_AND_SPITZEN.fullmatch(word):
        head = (Word.GRAND,) if glued[1] == "g" else meaning(glued[1]) or compound(glued[1])
        if head and head != (Word.FILLER,):
            return (*head, Word.MIT if glued[2] in ("m", "mit") else Word.OHNE)
    for cut in range(len(word) - 2, 2, -1):
        head, tail = meaning(word[:cut]), word[cut:]
        if head and (len(tail) > 2 or tail == "re") and (rest := compound(tail)):
            return head + rest
    return None


def _spelled(tokens: tuple[Token, ...]) -> str:
    return " ".join(str(token.value) for token in tokens if not isinstance(token, Name))


@dataclass
class Tokenizer:
    text: str
    roster: Roster
    answers: Answers
    mended: list[tuple[str, str]] = field(default_factory=list)

    def pieces(self) -> list[Piece]:
        if len(self.text) > LONGEST_LINE:
            raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
        return list(self._split_at_names(folded(self.text)))

    def _split_at_names(self, line: str) -> Iterator[Piece]:
        """Names come out first, because they may hold spaces, digits and signs."""
        keys = sorted((key for key in self.roster.by_key if key in line), key=len, reverse=True)
        pattern = rf"(@?)(?<![^\W\d])({'|'.join(map(re.escape, keys))})(?![^\W\d])"
        parts = re.split(pattern, line) if keys else [line]
        yield from self._words(parts[0])
        for at, key, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            player = self.roster.by_key[key]
            if at or not meaning(key):
                yield Name(player)
            elif player in self.roster.seated:
                yield NameOrWord(player, key)
            else:
                yield from meaning(key) or ()
            yield from self._words(rest)

    def _words(self, part: str) -> Iterator[Piece]:
        for idiom, plain in _IDIOMS:
            part = idiom.sub(plain, part)
        found = PIECE.findall(part)
        for before, piece, after in zip(["", *found], found, [*found[1:], ""], strict=False):
            if piece[-1].isdecimal():
                yield Number(int(piece), signed=piece[0] in "+-")
            elif piece in ARTICLES and after.isalpha() and before not in ("mit", "m", "ohne", "o"):
                yield from (Number(1),) if after in ("mal", "x") else ()
            elif before == "@" and piece.isalpha():
                yield self._mention(piece)
            else:
                yield from self._word(piece)

    def _mention(self, word: str) -> Name:
        player = self.roster.find(word, self.answers)
        if player is None:
            raise Unreadable(Cause.UNKNOWN_WORD, word=as_typed(word, self.text))
        return Name(player)

    def _word(self, word: str) -> tuple[Piece, ...]:
        begun = self.roster.beginning_with(word) if word.isalpha() else []
        if known := meaning(word):
            if known == (Word.FILLER,) and len(begun) == 1 and begun[0] in self.roster.seated:
                return (NameOrWord(begun[0], word),)
            return (Filler(word),) if known == (Word.FILLER,) else known
        if word in SHORT_FORMS or word == "o":
            return (ShortForm(word),)
        if not word.isalpha():
            return (Filler(_MARKS[word]),) if word in _MARKS else ()
        if begun:
            typed = as_typed(word, self.text)
            return (Name(begun[0] if len(begun) == 1 else self.roster.pick(begun, typed, self.answers)),)
        if word.endswith("s") and word[:-1] in self.roster.by_key:
            return (Name(self.roster.by_key[word[:-1]]),)
        if word in BY_EAR:
            return self._mend(word, (BY_EAR[word],))
        return compound(word) or self._glued_name(word) or self._typo(word)

    def _glued_name(self, word: str) -> tuple[Piece, ...] | None:
        for key, player in self.roster.by_key.items():
            if word.startswith(key) and len(word) > len(key) + 2 and (rest := compound(word[len(key) :])):
                return (Name(player), *rest)
        return None

    def _typo(self, word: str) -> tuple[Token, ...]:
        typed = as_typed(word, self.text)
        swapped = [known for known in _LONG_WORDS if known[0] == word[0] and sorted(known) == sorted(word)]
        similar = get_close_matches(word, _LONG_WORDS, n=4, cutoff=0.74)
        close = swapped + [known for known in similar if known[0] == word[0] or word[1:] in (known, known[1:])]
        readings = {_spelled(tokens): tokens for known in close if (tokens := meaning(known))}
        readings.pop(Word.FILLER, None)
        names = {self.roster.names[player]: (Name(player),) for player in self.roster.similar_to(word)}
        sure = {meaning(known) for known in close if known in swapped or _is_slip(word, known)}
        leads = folded(self.text).startswith(word)
        if len(sure) == 1 and not names and (tokens := sure.pop()) and _is_safe_to_mend(tokens[0], leads):
            return self._mend(word, tokens)
        options: dict[str, tuple[Token, ...]] = {**names, **readings}
        if not options:
            raise Unreadable(Cause.UNKNOWN_WORD, word=typed)
        return options[self.answers.choose(Cause.TYPO, list(options)[:3], word=typed)]

    def _mend(self, word: str, tokens: tuple[Token, ...]) -> tuple[Token, ...]:
        self.mended.append((as_typed(word, self.text), _spelled(tokens)))
        return tokens


def _is_slip(word: str, known: str) -> bool:
    """Strict enough to leave alone the names of strangers, such as Hans, Karl and Michel."""
    similar = SequenceMatcher(None, word, known).ratio() >= _SURE_TYPO
    shifted = len(word) == len(known) and sum(map(ne, word, known)) > 2  # Konrad and Kontra
    return similar and not shifted and word[0] == known[0] and len(known) > 3 and abs(len(word) - len(known)) < 2


def _is_safe_to_mend(token: Token, leads: bool) -> bool:
    """A strange first word that is no game may well be a guest's name."""
    if leads:
        return token in GAME_WORDS
    return isinstance(token, Word) and token not in (Word.FILLER, Word.NOT)


def spell_out(pieces: list[Token | ShortForm], answers: Answers) -> list[Token]:
    """Short forms mean a game until one is named, and something else from then on."""
    has_game = any(piece in GAME_WORDS for piece in pieces)
    tokens: list[Token] = []
    for place, piece in enumerate(pieces):
        if not isinstance(piece, ShortForm):
            tokens.append(piece)
            continue
        before_number = any(isinstance(after, Number) for after in pieces[place + 1 : place + 2])
        if piece.spelling == "o":
            tokens.append(Word.OHNE if before_number else Word.OUVERT)
        elif piece.spelling == "r" and has_game and before_number:
            tokens.append(Word.BID)
        else:
            as_game, beside_game = SHORT_FORMS[piece.spelling]
            options = (beside_game or as_game) if has_game else (as_game or beside_game)
            chosen = _one_of(options, piece.spelling.upper(), answers.within(place))
            tokens += [Word(part) for part in ([chosen] if chosen == Word.FILLER else chosen.split())]
            has_game = has_game or bool(as_game)
    return [token for token in tokens if token is not Word.FILLER]


def _one_of(options: tuple[str, ...], typed: str, answers: Answers) -> str:
    return options[0] if len(options) == 1 else answers.choose(Cause.SHORT_FORM, options, word=typed)
