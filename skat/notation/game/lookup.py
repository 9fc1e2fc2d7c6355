"""Gives a line's tokens their senses: names first, then Skat words, short forms, words without spaces, and typos."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product

from skat.notation.game.facts import SENDER
from skat.notation.game.filler import COMMENTS, FILLER
from skat.notation.game.lexicon import ALSO_EVERYDAY, BY_EAR, GAME_WORDS, LEXICON, PICTURES, SHORT_FORMS, Word
from skat.notation.game.mending import StrangeWord
from skat.notation.game.name_lookalikes import NameLookalikes, is_short_form, is_skat_word
from skat.notation.game.senses import (
    SHORTEST_PART,
    UNTYPED,
    Spelling,
    as_name,
    is_known,
    senses_of,
    spells_a_game,
    split_into,
    with_senses,
)
from skat.notation.number_words import ARTICLES
from skat.notation.people.names import Roster, is_single_letter
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.tokens import Kind, Token, as_typed, tokenise
from skat.sheet.entries import PlayerId

_BREAKS = {*",;.!:()[]/|-·…", "komma", "punkt", "ausrufezeichen"}
_ABBREVIATION = re.compile(r"\b[^\W\d]\.-?[^\W\d]\b")
# Unicode's "other symbols", and characters that are newer than Python's tables.
_EMOJI_CATEGORIES = ("So", "Cn")


def _skat_words(token: Token) -> tuple[Word, ...]:
    """Looks the token up by its own spelling, or else by the standard one for its dialect."""
    for spelling in (token.text, *token.senses):
        if spelling in LEXICON:
            return LEXICON[spelling]
    return ()


def _classified(token: Token) -> Token:
    """Marks a word or sign that means nothing in Skat as a break, a filler or a comment, if it is one."""
    if token.text in _BREAKS:
        return with_senses(token, Word.BREAK)
    if not FILLER.isdisjoint(token.senses):
        return with_senses(token, Word.FILLER)
    is_emoji = unicodedata.category(token.typed[0]) in _EMOJI_CATEGORIES
    if is_emoji or token.text in COMMENTS:
        return with_senses(token, Word.COMMENT)
    return token


def _is_everyday_german(token: Token) -> bool:
    # Any further sense is a class such as filler, or the standard spelling of a dialect word.
    has_a_further_sense = len(token.senses) > len({Kind.WORD, token.text})
    return has_a_further_sense or token.text in LITTLE_WORDS or token.text in ARTICLES


def _as_guesses(spellings: Sequence[Spelling]) -> list[Spelling]:
    return [replace(spelling, is_guess=True) for spelling in spellings]


class Lookup:
    """Looks up the words of one line. `seat_words` says whom "vorhand", "geber" and the like mean in this deal."""

    def __init__(self, line: str, roster: Roster, seat_words: Mapping[str, PlayerId]) -> None:
        self._roster = roster
        self._seat_words = seat_words
        self._tokens = tokenise(line)
        self._lookalikes = NameLookalikes(self._tokens, roster)
        # This also turns true on the way through the line, once a short form was taken for the game.
        self._has_game = any(self._is_plainly_a_game(token) for token in self._tokens)

    def spellings_by_word(self) -> Iterator[list[Spelling]]:
        """Yields for each word or name the ways to take it, the likeliest first."""
        at = 0
        while at < len(self._tokens):
            if abbreviated := self._roster.abbreviated_name_at(self._tokens, at):
                players, end = abbreviated
                yield self._spellings_of_abbreviated_name(at, end, players)
            elif lookalike := self._lookalikes.name_at(at):
                players, end = lookalike
                yield self._as_name_or_skat_words(at, end, players)
            elif self._lookalikes.is_a_strangers_surname(at):
                end = at + 1
                yield _as_guesses([*self._spellings_of_word(at), Spelling.of(self._tokens[at])])
            else:
                spellings, end = self._spellings_of_name_or_word(at)
                yield spellings
            at = end

    def _spellings_of_name_or_word(self, at: int) -> tuple[list[Spelling], int]:
        if name := self._roster.name_at(self._tokens, at):
            players, end = name
            return self._spellings_of_name(at, end, players), end
        return self._spellings_of_word(at), at + 1

    def _spellings_word_by_word(self, at: int, end: int) -> list[Spelling]:
        """The ways to take a stretch of tokens if they are not one name."""
        by_word = []
        while at < end:
            spellings, at = self._spellings_of_name_or_word(at)
            by_word.append([spelling.tokens for spelling in spellings])
        return [Spelling(tuple(chain(*words))) for words in product(*by_word)]

    def _as_players(self, at: int, end: int, players: Sequence[PlayerId]) -> list[Spelling]:
        name = replace(self._tokens[at], typed=as_typed(self._tokens[at:end]))
        return [Spelling.of(as_name(name, player)) for player in players]

    def _is_plainly_a_game(self, token: Token) -> bool:
        if token.text in ALSO_EVERYDAY or token.text in PICTURES or token.text in self._roster.by_key:
            return False
        senses = _skat_words(token) or senses_of(token.text)
        return any(sense in GAME_WORDS for sense in senses)

    def _spellings_of_name(self, at: int, end: int, players: Sequence[PlayerId]) -> list[Spelling]:
        """The ways to take a name. If it is also a Skat word, that comes first, and a player counts only if seated."""
        name = self._tokens[at]
        as_players = self._as_players(at, end, players)
        if end > at + 1 or not is_known(name.text):
            return as_players
        as_skat_word = Spelling(split_into(name, senses_of(name.text)))
        if any(player in self._roster.seated for player in players):
            return [as_skat_word, *as_players]
        return [as_skat_word]

    def _spellings_of_abbreviated_name(self, at: int, end: int, players: Sequence[PlayerId]) -> list[Spelling]:
        """In "Pik mit 2 H Becker", the letter may be Hans Becker's initial or mean Hand, so either is a guess."""
        letter_at = at if is_single_letter(self._tokens, at) else at + 1
        letter = self._tokens[letter_at]
        is_written_as_an_initial = f"{letter.typed.upper()}." in as_typed(self._tokens[at:end])
        opens_the_line = at == 0
        if not is_skat_word(letter.text) or (is_written_as_an_initial and opens_the_line):
            return self._as_players(at, end, players)
        return self._as_name_or_skat_words(at, end, players)

    def _as_name_or_skat_words(self, at: int, end: int, players: Sequence[PlayerId]) -> list[Spelling]:
        as_players = self._as_players(at, end, players)
        word_by_word = self._spellings_word_by_word(at, end)
        if any(self._lookalikes.game_needs_letter(place) for place in range(at, end)):
            # No guess is needed: without the letter the line is no game, unless it corrects one.
            return [*word_by_word, *as_players]
        return _as_guesses([*as_players, *word_by_word])

    def _spellings_of_word(self, at: int) -> list[Spelling]:
        token = self._tokens[at]
        if Kind.NUMBER in token.senses:
            return [Spelling.of(token)]
        if person := self._seat_or_sender(token):
            return [Spelling.of(person)]
        if self._is_in_an_abbreviation(at):
            return [Spelling.of(token)]
        if is_short_form(token.text):
            return [Spelling(split_into(token, words)) for words in self._meanings_of_short_form(at)]
        if self._has_game and token.text in PICTURES:
            return [Spelling.of(with_senses(token, Word.COMMENT))]
        if self._has_game and token.text in ALSO_EVERYDAY and spells_a_game(token.text):
            return [Spelling.of(token)]
        words = _skat_words(token)
        if len(words) == 1:
            return [Spelling.of(with_senses(token, *words))]
        if words:
            return [Spelling(split_into(token, words))]
        if Kind.SIGN in token.senses:
            return [Spelling.of(_classified(token))]
        return self._spellings_of_other_word(at)

    def _seat_or_sender(self, token: Token) -> Token | None:
        if token.text in self._seat_words:
            return as_name(token, self._seat_words[token.text], token.text)
        if "ich" not in token.senses:
            return None
        is_dialect = token.text != "ich"
        if is_dialect and self._roster.beginning_with(token.text):
            return None  # it may as well be the beginning of that name
        return as_name(token, SENDER, "ich")

    def _is_in_an_abbreviation(self, at: int) -> bool:
        """Whether the token is a letter of an abbreviation such as "o.k." or "K.-H.", and so is no short form."""
        if len(self._tokens[at].text) != 1:
            return False
        surroundings = self._tokens[max(at - 3, 0) : at + 4]
        return _ABBREVIATION.search(as_typed(surroundings)) is not None

    def _is_before_number(self, at: int) -> bool:
        """Whether a number follows. A full stop may stand between, as in "o. 2"."""
        following = [token for token in self._tokens[at + 1 : at + 3] if token.text != "."]
        return bool(following) and Kind.NUMBER in following[0].senses

    def _is_mit_or_ohne(self, at: int) -> bool:
        return 0 <= at < len(self._tokens) and self._tokens[at].text in ("mit", "ohne")

    def _meanings_of_short_form(self, at: int) -> list[list[Word]]:
        """What a short form may mean. It is a game until one is named: "h" is Herz at first, and Hand from then on."""
        letters = self._tokens[at].text
        if letters == "o":
            word = Word.OHNE if self._is_before_number(at) else Word.OUVERT
            return [[word]]
        if letters == "r" and self._has_game and self._is_before_number(at):
            return [[Word.BID]]

        short_form = SHORT_FORMS[letters]
        game_is_named = self._has_game or any(spells_a_game(token.text) for token in self._tokens[:at])
        if game_is_named:
            meanings = short_form.beside_a_game or short_form.as_a_game
        else:
            meanings = short_form.as_a_game or short_form.beside_a_game
        if short_form.as_a_game:
            self._has_game = True
        return [list(map(Word, meaning.split())) for meaning in meanings]

    def _spellings_of_other_word(self, at: int) -> list[Spelling]:
        """Tries in turn: everyday German, a part of a name, a word spelled by ear or without spaces, and a typo."""
        token = _classified(self._tokens[at])
        word = token.text
        as_short_names = [Spelling.of(as_name(token, player)) for player in self._roster.beginning_with(word)]
        if _is_everyday_german(token):
            may_be_an_initial = len(word) == 1
            if may_be_an_initial:
                return [Spelling.of(token), *as_short_names]
            return [Spelling.of(token)]
        if as_short_names:
            return as_short_names
        if possessive := self._as_possessive(token):
            return [possessive]
        if word in BY_EAR:
            return [Spelling(split_into(token, [BY_EAR[word]]), mended_to=BY_EAR[word])]
        if senses := senses_of(word, self._is_before_number(at)):
            return [Spelling(split_into(token, senses))]
        if glued := self._as_name_and_skat_word(token):
            return [glued]
        strange_word = StrangeWord(
            token,
            self._roster,
            line_has_game=self._has_game,
            is_after_mit_or_ohne=self._is_mit_or_ohne(at - 1),
            is_before_mit_or_ohne=self._is_mit_or_ohne(at + 1),
        )
        return strange_word.spellings()

    def _as_possessive(self, token: Token) -> Spelling | None:
        """Reads a word such as "Ottos"."""
        name = token.text.removesuffix("s")
        if token.text.endswith("s") and name in self._roster.by_key:
            return Spelling.of(as_name(token, self._roster.by_key[name], Word.POSSESSIVE))
        return None

    def _as_name_and_skat_word(self, token: Token) -> Spelling | None:
        """Reads a word such as "Ottogrand"."""
        for name, player in self._roster.by_key.items():
            tail = token.text.removeprefix(name)
            if tail == token.text or len(tail) < SHORTEST_PART:
                continue
            if senses := senses_of(tail):
                return Spelling.of(as_name(token, player), *split_into(UNTYPED, senses))
        return None
