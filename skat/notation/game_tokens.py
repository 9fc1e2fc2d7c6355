"""From a typed line to words, numbers and names, with short forms spelled out and typos mended."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from skat.errors import Answers, Cause, Unreadable
from skat.notation.lexicon import ALSO_EVERYDAY, BY_EAR, GAME_WORDS, LEXICON, SHORT_FORMS, Word
from skat.notation.names import Roster
from skat.notation.numbers import ARTICLES, NUMBER_WORDS
from skat.notation.rewriting import FIRST_NAME_MARK, NAME, in_plain_words
from skat.notation.small_talk import GLOOMY_WORDS, LITTLE_WORDS, TALK_WORDS
from skat.notation.text import as_typed, folded
from skat.notation.tokens import LONGEST_LINE
from skat.notation.typos import close_to, is_one_letter_off, is_slip_of_the_finger
from skat.sheet.entries import PlayerId


@dataclass(frozen=True)
class Number:
    value: int
    signed: bool = False
    is_value: bool = field(default=False, compare=False)  # said to be the game's value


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
    """A little word, comma or dash, or a word of `talk`."""

    spelling: str
    talk: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Unread:
    """A word that is not understood, with the spellings that it may be a slip for."""

    typed: str
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Opponent:
    """A player who is said to have played against the declarer, or given Kontra."""

    player: PlayerId


@dataclass(frozen=True)
class Mention:
    """A player who is named in talk beside the game."""

    player: PlayerId


Token = Word | Number | Name | Opponent | Mention | Unread
Piece = Token | NameOrWord | ShortForm | Filler

# A sign counts only if it touches its number and is not a hyphen between two words.
PIECE = re.compile(r"(?:(?<![\w-])[-+])?\d+|[^\W\d_]+|\S")
_WORTH_A_GUESS = (Word.HAND, Word.SCHNEIDER, Word.SCHWARZ, Word.ANGESAGT, Word.OUVERT, Word.KONTRA, Word.JUNGFRAU)
_SHORT_AND_SPITZEN = re.compile("(.+?)(mit|ohne|m|o)")


def meaning(spelling: str) -> tuple[Token, ...] | None:
    if spelling in NUMBER_WORDS:
        return (Number(NUMBER_WORDS[spelling]),)
    return LEXICON.get(spelling)


@lru_cache(maxsize=512)
def compound(word: str, before_number: bool = True) -> tuple[Token, ...] | None:
    """Words written without spaces. Parts have three letters, or any word would fall into short forms."""
    if whole := meaning(word):
        return whole
    if before_number and (glued := _SHORT_AND_SPITZEN.fullmatch(word)):
        head = (Word.GRAND,) if glued[1] == "g" else compound(glued[1])
        if head:
            return (*head, Word.MIT if glued[2] in ("m", "mit") else Word.OHNE)
    for cut in range(len(word) - 2, 2, -1):
        head, tail = meaning(word[:cut]), word[cut:]
        is_part = len(tail) > 2 or (tail == "re" and head == (Word.KONTRA,))
        if head and is_part and (rest := compound(tail, before_number)):
            return head + rest
    return None


def spelled(tokens: tuple[Token, ...]) -> str:
    return " ".join(str(token.value) for token in tokens if isinstance(token, Word | Number))


def _is_game(spelling: str) -> bool:
    tokens = (BY_EAR[spelling],) if spelling in BY_EAR else compound(spelling)
    return any(token in GAME_WORDS for token in tokens or ())


@dataclass
class Tokenizer:
    text: str
    roster: Roster
    answers: Answers
    mended: list[tuple[str, str]] = field(default_factory=list)
    _names: dict[str, Name | NameOrWord] = field(default_factory=dict)  # by their mark in the line
    _games: list[str] = field(default_factory=list)

    def pieces(self) -> list[Piece]:
        if len(self.text) > LONGEST_LINE:
            raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
        found = PIECE.findall(in_plain_words(self._with_names_marked(re.sub(NAME, " ", folded(self.text)))))
        self._games = [piece for piece in found if _is_game(piece) or piece in SHORT_FORMS]
        neighbours = zip(["", *found], found, [*found[1:], ""], strict=False)
        return [piece for before, word, after in neighbours for piece in self._read(before, word, after)]

    def _with_names_marked(self, line: str) -> str:
        """Names come out first, because they may hold spaces, digits and signs."""

        def marked(found: re.Match[str]) -> str:
            at, key, player = found[1], found[2], self.roster.by_key[found[2]]
            is_word = not at and (key in LEXICON or key in NUMBER_WORDS)
            if is_word and player not in self.roster.seated:
                return key
            self._names[mark := chr(FIRST_NAME_MARK + len(self._names))] = (
                NameOrWord(player, key) if is_word else Name(player)
            )
            return f" {mark} "

        keys = sorted((key for key in self.roster.by_key if key in line), key=len, reverse=True)
        pattern = rf"(@?)(?<![^\W\d])({'|'.join(map(re.escape, keys))})(?![^\W\d])"
        return " ".join((re.sub(pattern, marked, line) if keys else line).split())

    def _read(self, before: str, word: str, after: str) -> tuple[Piece, ...]:
        if word == Word.OPPONENT.name:
            return ()
        if word in self._names:
            return (Opponent(self._names[word].player) if before == Word.OPPONENT.name else self._names[word],)
        if word[-1].isdecimal():
            return (Number(int(word), signed=word[0] in "+-"),)
        if Word.UNREAD.name in (before, word):
            return (Unread(as_typed(word, self.text)),) if before == Word.UNREAD.name else ()
        if word in Word.__members__:
            return (Word[word],)
        if word in ARTICLES:
            return (Number(1),) if after in ("mal", "x") or before in ("mit", "ohne") else ()
        if before == "@" and word.isalpha():
            player = self.roster.find(word, self.answers)
            return (Name(player) if player else Unread(as_typed(word, self.text)),)
        return self._skat_word(word) or self._other_word(before, word, after)

    def _skat_word(self, word: str) -> tuple[Piece, ...] | None:
        if word in ALSO_EVERYDAY and _is_game(word) and any(len(g) > 1 and g not in ALSO_EVERYDAY for g in self._games):
            return (Filler(word, talk=True) if word in ("n", "blatt") else Unread(as_typed(word, self.text)),)
        if word in SHORT_FORMS or word == "o":
            return (ShortForm(word),)
        return meaning(word)

    def _other_word(self, before: str, word: str, after: str) -> tuple[Piece, ...]:
        if word in GLOOMY_WORDS:
            return (Word.GLOOM,)
        if not word.isalpha():
            return (Filler(word),) if word in ",-" else ()
        typed, begun = as_typed(word, self.text), self.roster.beginning_with(word)
        if word in LITTLE_WORDS or word in TALK_WORDS:
            may_be_name = len(begun) == 1 and begun[0] in self.roster.seated and len(word) > 2 and word != "der"
            return (NameOrWord(begun[0], word) if may_be_name else Filler(word, word in TALK_WORDS),)
        if begun:
            return (Name(begun[0] if len(begun) == 1 else self.roster.pick(begun, typed, self.answers)),)
        if word.endswith("s") and word[:-1] in self.roster.by_key:
            return (Name(self.roster.by_key[word[:-1]]),)
        if word in BY_EAR:
            return self._mend(typed, (BY_EAR[word],))
        return compound(word, after.isdecimal()) or self._glued_name(word) or self._typo(before, word, after)

    def _glued_name(self, word: str) -> tuple[Piece, ...] | None:
        for key, player in self.roster.by_key.items():
            if word.startswith(key) and len(word) > len(key) + 2 and (rest := compound(word[len(key) :])):
                return (Name(player), *rest)
        return None

    def _typo(self, before: str, word: str, after: str) -> tuple[Token, ...]:
        """Mends a slip that has one reading, asks about a word that the line needs, and leaves any other unread."""
        typed, close = as_typed(word, self.text), {known: meaning(known) or () for known in close_to(word)}
        names = {self.roster.names[player]: (Name(player),) for player in self.roster.similar_to(word)}
        games = {known: tokens for known, tokens in close.items() if tokens[0] in GAME_WORDS and not self._games}
        sizes = {
            known: tokens for known, tokens in close.items() if known in NUMBER_WORDS and before in ("mit", "ohne")
        }
        needed = games or sizes
        sure = {tokens for known, tokens in close.items() if is_slip_of_the_finger(word, known)}
        if not sure and after in ("mit", "ohne", "m", "o") and all(is_one_letter_off(word, known) for known in games):
            sure = set(games.values())
        slipped = [(name, each) for name, each in names.items() if is_slip_of_the_finger(word, folded(name))]
        if len(names) == len(slipped) == 1 and not close:
            self.mended.append((typed, slipped[0][0]))
            return slipped[0][1]
        if "gewonnen" in close and is_one_letter_off(word, "gewonnen"):
            sure = {(Word.WON,)}
        if len(sure) == 1 and not names and len({*sure, *games.values()}) == 1:
            return self._mend(typed, sure.pop())
        if names or needed:
            options: dict[str, tuple[Token, ...]] = {**names, **{spelled(each): each for each in needed.values()}}
            options = dict([*options.items()][:3]) | {Word.FILLER.capitalize(): ()}
            return options[self.answers.choose(Cause.TYPO, list(options), word=typed)]
        guesses = {spelled(tokens): known for known, tokens in close.items() if tokens[0] in _WORTH_A_GUESS}
        return (Unread(typed, tuple(guesses.values())[:2]),)

    def _mend(self, typed: str, tokens: tuple[Token, ...]) -> tuple[Token, ...]:
        self.mended.append((typed, spelled(tokens)))
        return tokens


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
