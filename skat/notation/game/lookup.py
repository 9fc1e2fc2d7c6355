"""Gives a line's tokens their senses: names first, then Skat words, short forms, words without spaces, and slips."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from skat.notation.game.facts import SENDER
from skat.notation.game.filler import COMMENTS, FILLER
from skat.notation.game.lexicon import ALSO_EVERYDAY, BY_EAR, GAME_WORDS, LEXICON, PICTURES, SHORT_FORMS, Word
from skat.notation.game.typos import close_to, is_one_letter_off, is_slip_of_the_finger, sound_of
from skat.notation.number_words import ARTICLES, NUMBER_WORDS
from skat.notation.people.names import NOBODY, Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.tokens import Kind, Token, as_typed, tokenise
from skat.sheet.entries import PlayerId

# A Skat word, or a number.
Sense = Word | int
_BREAKS = {*",;.!:()[]/|-·…", "komma", "punkt", "ausrufezeichen"}
_SHORT_AND_SIDE = re.compile("(.+?)(mit|ohne|m|o)")
_ABBREVIATION = re.compile(r"\b[^\W\d]\.[^\W\d]\b")
_WORTH_A_GUESS = {*GAME_WORDS, Word.HAND, Word.SCHNEIDER, Word.SCHWARZ, Word.ANGESAGT, Word.OUVERT, Word.KONTRA}
_WORTH_A_GUESS |= {Word.JUNGFRAU, Word.WON, Word.LOST, Word.OHNE, Word.MIT}
_MOST_GUESSES = 3
_SHORTEST_PART = 3


@dataclass(frozen=True)
class Spelling:
    """One way to take what was typed. A guess is never booked unasked, and a mended word is shown."""

    tokens: tuple[Token, ...]
    is_guess: bool = False
    mended_to: str = ""


@lru_cache(maxsize=512)
def senses_of(word: str, before_number: bool = True) -> tuple[Sense, ...] | None:
    """Also of words written without spaces. Parts have three letters, or any word would fall into short forms."""
    if word in NUMBER_WORDS:
        return (NUMBER_WORDS[word],)
    if word in LEXICON:
        return LEXICON[word]
    glued = _SHORT_AND_SIDE.fullmatch(word) if before_number else None
    if glued and (head := (Word.GRAND,) if glued[1] == "g" else senses_of(glued[1])):
        return (*head, Word.MIT if glued[2].startswith("m") else Word.OHNE)
    for cut in range(len(word) - 2, _SHORTEST_PART - 1, -1):
        first, rest = word[:cut], word[cut:]
        is_part = len(rest) >= _SHORTEST_PART or (first, rest) in (("kontra", "re"), ("contra", "re"))
        if is_part and (first in LEXICON or first in NUMBER_WORDS) and (others := senses_of(rest, before_number)):
            return (*(senses_of(first) or ()), *others)
    return None


def _skat_words(token: Token) -> tuple[Word, ...]:
    """By its own spelling, or by the standard one for its dialect."""
    return LEXICON.get(token.text) or next((LEXICON[sense] for sense in token.senses if sense in LEXICON), ())


def _with_sense(token: Token, *senses: str) -> Token:
    return replace(token, senses=token.senses.union(senses))


def _meaning(token: Token, senses: Sequence[Sense]) -> tuple[Token, ...]:
    """A token for each sense. The first keeps what was typed."""
    parts: list[Token] = []
    for sense in senses:
        part = Token("", "", "", frozenset()) if parts else token
        if isinstance(sense, Word):
            parts.append(replace(part, senses=frozenset({Kind.WORD, sense, part.text})))
        else:
            parts.append(replace(part, senses=frozenset({Kind.NUMBER, str(sense)}), value=sense))
    return tuple(parts)


def _as_name(token: Token, player: PlayerId, *senses: str) -> Token:
    return replace(token, senses=frozenset({Kind.NAME, *senses}), value=player)


def _in_words(senses: Sequence[Sense]) -> str:
    return " ".join(map(str, senses))


def _plain(token: Token) -> Token:
    """With the class of a word or sign that means nothing in Skat."""
    if token.text in _BREAKS:
        return _with_sense(token, Word.BREAK)
    if not FILLER.isdisjoint(token.senses):
        return _with_sense(token, Word.FILLER)
    is_emoji = unicodedata.category(token.typed[0]) in ("So", "Cn")
    return _with_sense(token, Word.COMMENT) if is_emoji or token.text in COMMENTS else token


@dataclass
class Lookup:
    """`seats` says who is Vorhand, Mittelhand, Hinterhand and Geber in this deal."""

    line: str
    roster: Roster = NOBODY
    seats: Mapping[str, PlayerId] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._tokens = tokenise(self.line)
        self._has_game = any(self._is_plainly_a_game(token) for token in self._tokens)

    def places(self) -> Iterator[list[Spelling]]:
        """For each word or name, the ways to take it, the likeliest first."""
        at = 0
        while at < len(self._tokens):
            found = self.roster.name_at(self._tokens, at)
            if found:
                players, end = found
                yield self._name(self._tokens[at:end], players)
                at = end
            else:
                yield self._word(at)
                at += 1

    def _is_plainly_a_game(self, token: Token) -> bool:
        if token.text in ALSO_EVERYDAY or token.text in PICTURES or token.text in self.roster.by_key:
            return False
        return any(sense in GAME_WORDS for sense in _skat_words(token) or senses_of(token.text) or ())

    def _name(self, typed: Sequence[Token], players: Sequence[PlayerId]) -> list[Spelling]:
        """A player who is called like a Skat word may be either, if he is at the table."""
        whole = replace(typed[0], typed=as_typed(typed))
        as_names = [Spelling((_as_name(whole, player),)) for player in players]
        senses = senses_of(whole.text) if whole.text in LEXICON or whole.text in NUMBER_WORDS else None
        if len(typed) > 1 or not senses:
            return as_names
        is_seated = any(player in self.roster.seated for player in players)
        return [Spelling(_meaning(whole, senses)), *(as_names if is_seated else [])]

    def _word(self, at: int) -> list[Spelling]:
        token = self._tokens[at]
        if Kind.NUMBER in token.senses:
            return [Spelling((token,))]
        if person := self._person(token):
            return [Spelling((person,))]
        if self._is_in_an_abbreviation(at):
            return [Spelling((token,))]
        if token.text in SHORT_FORMS or token.text == "o":
            return [Spelling(_meaning(token, senses)) for senses in self._short_form(at)]
        if self._has_game and token.text in PICTURES:
            return [Spelling((_with_sense(token, Word.COMMENT),))]
        if self._has_game and token.text in ALSO_EVERYDAY and self._spells_a_game(token.text):
            return [Spelling((token,))]
        if words := _skat_words(token):
            return [Spelling((_with_sense(token, *words),) if len(words) == 1 else _meaning(token, words))]
        if Kind.SIGN in token.senses:
            return [Spelling((_plain(token),))]
        return self._other_word(at)

    def _person(self, token: Token) -> Token | None:
        if token.text in self.seats:
            return _as_name(token, self.seats[token.text], token.text)
        is_a_name_too = token.text != "ich" and self.roster.beginning_with(token.text)
        return _as_name(token, SENDER, "ich") if "ich" in token.senses and not is_a_name_too else None

    @staticmethod
    def _spells_a_game(word: str) -> bool:
        return BY_EAR.get(word, LEXICON.get(word, (None,))[0]) in GAME_WORDS

    def _is_in_an_abbreviation(self, at: int) -> bool:
        """Such as "o.k.", whose letters are no short forms."""
        around = self._tokens[max(at - 2, 0) : at + 3]
        return len(self._tokens[at].text) == 1 and _ABBREVIATION.search(as_typed(around)) is not None

    def _is_before_number(self, at: int) -> bool:
        following = [token for token in self._tokens[at + 1 : at + 3] if token.text != "."]
        return bool(following) and Kind.NUMBER in following[0].senses

    def _short_form(self, at: int) -> list[tuple[Word, ...]]:
        """It means a game until one is named, and something else from then on."""
        letters = self._tokens[at].text
        if letters == "o":
            return [(Word.OHNE if self._is_before_number(at) else Word.OUVERT,)]
        if letters == "r" and self._has_game and self._is_before_number(at):
            return [(Word.BID,)]
        as_game, beside_game = SHORT_FORMS[letters]
        has_game = self._has_game or any(self._spells_a_game(token.text) for token in self._tokens[:at])
        options = (beside_game or as_game) if has_game else (as_game or beside_game)
        self._has_game |= bool(as_game)
        return [tuple(map(Word, option.split())) for option in options]

    def _other_word(self, at: int) -> list[Spelling]:
        token = _plain(self._tokens[at])
        word = token.text
        begun = [Spelling((_as_name(token, player),)) for player in self.roster.beginning_with(word)]
        # A second spelling is a standard one, so the word is dialect.
        is_german = len(token.senses) > len({Kind.WORD, word}) or word in LITTLE_WORDS or word in ARTICLES
        if is_german:
            return [Spelling((token,)), *(begun if len(word) == 1 else [])]
        if begun:
            return begun
        if word.endswith("s") and word[:-1] in self.roster.by_key:
            return [Spelling((_as_name(token, self.roster.by_key[word[:-1]], Word.POSSESSIVE),))]
        if word in BY_EAR:
            return [Spelling(_meaning(token, [BY_EAR[word]]), mended_to=BY_EAR[word])]
        if senses := senses_of(word, self._is_before_number(at)):
            return [Spelling(_meaning(token, senses))]
        return self._glued_to_a_name(token) or self._slip(at, token)

    def _glued_to_a_name(self, token: Token) -> list[Spelling]:
        for name, player in self.roster.by_key.items():
            rest = token.text.removeprefix(name)
            if rest != token.text and len(rest) >= _SHORTEST_PART and (senses := senses_of(rest)):
                return [Spelling((_as_name(token, player), *_meaning(Token("", "", "", frozenset()), senses)))]
        return []

    def _slip(self, at: int, token: Token) -> list[Spelling]:
        """Mends a slip that has one reading. Any other word stays as it is, with guesses at what it may mean."""
        sure: dict[str, tuple[Token, ...]] = {}
        guessed: dict[str, tuple[Token, ...]] = {}
        for known in close_to(token.text):
            senses = senses_of(known) or ()
            if self._is_surely(at, known):
                sure[_in_words(senses)] = _meaning(token, senses)
            elif self._may_be(at, senses):
                guessed[_in_words(senses)] = _meaning(token, senses)
        for name, player in self.roster.by_key.items():
            if is_slip_of_the_finger(token.text, name) or sound_of(token.text) == sound_of(name):
                sure[self.roster.names[player]] = (_as_name(token, player),)
        for player in self.roster.similar_to(token.text):
            guessed[self.roster.names[player]] = (_as_name(token, player),)
        rivals = guessed.keys() & {*GAME_WORDS, *self.roster.names.values()} - sure.keys()
        if len(sure) == 1 and not rivals:
            return [Spelling(tokens, mended_to=meant) for meant, tokens in sure.items()]
        guesses = [Spelling(tokens, is_guess=True, mended_to=meant) for meant, tokens in (sure | guessed).items()]
        unread = Spelling((token,))
        is_needed = any(meant.isdecimal() or meant in rivals for meant in guessed)
        return [*guesses[:_MOST_GUESSES], unread] if sure or is_needed else [unread, *guesses[:_MOST_GUESSES]]

    def _is_surely(self, at: int, known: str) -> bool:
        word = self._tokens[at].text
        if is_slip_of_the_finger(word, known):
            return True
        following = [token.text for token in self._tokens[at + 1 : at + 2]]
        is_the_missing_game = self._spells_a_game(known) and not self._has_game and following in (["mit"], ["ohne"])
        return (is_the_missing_game or known == "gewonnen") and is_one_letter_off(word, known)

    def _may_be(self, at: int, senses: Sequence[Sense]) -> bool:
        if isinstance(senses[0], Word):
            return senses[0] in _WORTH_A_GUESS and not (senses[0] in GAME_WORDS and self._has_game)
        return at > 0 and self._tokens[at - 1].text in ("mit", "ohne")
