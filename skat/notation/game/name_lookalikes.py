"""Finds where Skat words may be a name as people write it: "K.-H." for Karl-Heinz, or "Karl H." for plain Karl."""

from skat.notation.game.lexicon import ALSO_SURNAMES, LEXICON, SHORT_FORMS, Word
from skat.notation.game.senses import spells_a_game
from skat.notation.patterns import NO_GAP, Tokens, any_of, either, in_order, many, maybe, number
from skat.notation.people.full_names import is_full_name
from skat.notation.people.names import SINGLE_LETTER, Roster, is_single_letter
from skat.notation.tokens import Kind, as_typed, is_glued
from skat.sheet.entries import PlayerId

# Whom some tokens may name, and where they end.
Named = tuple[list[PlayerId], int]

_MOST_SPITZEN = 11
_LONGEST_INITIALS = 3
_LETTERS = in_order(SINGLE_LETTER, many(maybe("-"), SINGLE_LETTER, most=_LONGEST_INITIALS - 1))
_INITIALS = either(_LETTERS, in_order(Kind.WORD, maybe(NO_GAP, ".")))
_SPITZEN = in_order("mit|ohne|m|o", maybe("."), number(most=_MOST_SPITZEN))
_AUGEN = in_order(maybe("."), Kind.NUMBER)
_VERB_AFTER_A_NAME = any_of("hat", "spielt", "gewinnt", "verliert")


def is_short_form(word: str) -> bool:
    return word in SHORT_FORMS or word == "o"


def is_skat_word(word: str) -> bool:
    return is_short_form(word) or word in LEXICON


def _may_be_a_game(word: str) -> bool:
    return spells_a_game(word) or (word in SHORT_FORMS and bool(SHORT_FORMS[word].as_a_game))


def _has_a_dot(tokens: Tokens, at: int) -> bool:
    return is_glued(tokens, at + 1) and tokens[at + 1].text == "."


class NameLookalikes:
    """The places in a line that the reader has to try both as a name and as Skat words."""

    def __init__(self, tokens: Tokens, roster: Roster) -> None:
        self._tokens = tokens
        self._roster = roster
        self._game_places = [at for at in range(len(tokens)) if self._is_a_game(at)]

    def name_at(self, at: int) -> Named | None:
        return self._name_after_initial(at) or self._name_before_more(at) or self._initials(at)

    def game_needs_letter(self, at: int) -> bool:
        """Whether the game would be incomplete without the letter, as "Karl m 2 Pik" or "Gerd h m2" would."""
        is_the_only_game = self._game_places == [at] and _SPITZEN.matches(self._tokens, self._end_of_word(at))
        return is_single_letter(self._tokens, at) and (is_the_only_game or _SPITZEN.matches(self._tokens, at))

    def is_a_strangers_surname(self, at: int) -> bool:
        """Whether a line opens as "Schneider spielt Pik" does, or with the surname of a member who is absent."""
        word = self._tokens[at].text
        if at > 0 or word not in ALSO_SURNAMES or self._roster.sharing_word(word):
            return False
        called_so = self._roster.by_whole_name.get(word)
        if called_so in self._roster.seated:
            return False  # his nickname
        is_a_members_name = called_so is not None or bool(self._roster.members_called(word))
        return _VERB_AFTER_A_NAME.matches(self._tokens, 1) or (is_a_members_name and self._is_place_of_a_name(at))

    def _is_a_game(self, at: int) -> bool:
        """A short form counts only before Spitzen, since the "h" of "h g m2" may as well be Hand."""
        word = self._tokens[at].text
        return spells_a_game(word) or (_may_be_a_game(word) and _SPITZEN.matches(self._tokens, self._end_of_word(at)))

    def _is_place_of_a_name(self, at: int) -> bool:
        """Whether the token stands before the game or, in a Ramsch, right before somebody's Augen."""
        precedes_the_game = bool(self._game_places) and at < self._game_places[0]
        is_in_a_ramsch = any(token.text == "ramsch" for token in self._tokens[:at])
        return precedes_the_game or (is_in_a_ramsch and _AUGEN.matches(self._tokens, at + 1))

    def _is_an_initial(self, at: int) -> bool:
        """Whether a Skat letter is written as an initial: a capital with a dot, or one before the game."""
        if not is_single_letter(self._tokens, at):
            return False
        letter = self._tokens[at]
        if _has_a_dot(self._tokens, at):
            return is_skat_word(letter.text) and (letter.typed.isupper() or self._is_place_of_a_name(at))
        return is_skat_word(letter.text) and letter.typed.isupper() and self._is_place_of_a_name(at)

    def _is_a_surname(self, at: int) -> bool:
        """Whether a Skat word before the game is a common surname, or is cut short like one: "Karl Schn."."""
        if not self._is_place_of_a_name(at):
            return False
        word = self._tokens[at].text
        is_announced = Word.ANGESAGT in LEXICON.get(self._tokens[at + 1].text, ())
        if word in ALSO_SURNAMES:
            return not is_announced
        return word in LEXICON and self._tokens[at].typed.istitle() and _has_a_dot(self._tokens, at)

    def _end_of_word(self, at: int) -> int:
        return at + 2 if _has_a_dot(self._tokens, at) else at + 1

    def _name_after_initial(self, at: int) -> Named | None:
        """Reads "V. Lang", where the round knows him only as Lang."""
        if not self._is_an_initial(at):
            return None
        return self._roster.name_at(self._tokens, self._end_of_word(at))

    def _name_before_more(self, at: int) -> Named | None:
        """Reads "Karl H." and "Karl Schneider", where the round knows him only as Karl."""
        players, end = self._roster.name_at(self._tokens, at) or ([], at)
        name = as_typed(self._tokens[at:end])
        if not players or is_full_name(name) or is_skat_word(self._tokens[at].text):
            return None
        if any_of(",", "-").matches(self._tokens, end) and is_single_letter(self._tokens, end + 1):
            end += 1
        if self._is_an_initial(end) or self._is_a_surname(end):
            return players, self._end_of_word(end)
        return None

    def _initials(self, at: int) -> Named | None:
        """Reads "H.", "KO" or "K-H" where the declarer's name would stand, if that fits somebody at the table."""
        way = _INITIALS.longest_way(self._tokens, at)
        if way is None or not is_skat_word(self._tokens[at].text) or self._roster.name_at(self._tokens, at):
            return None
        end, _ = way
        typed = as_typed(self._tokens[at:end])
        letters = "".join(token.text for token in self._tokens[at:end] if token.text.isalpha())
        is_cut_short = "." in typed
        is_whole_line = at == 0 and end == len(self._tokens)
        comes_first = at == 0 or self._tokens[at - 1].text == "ramsch"
        opens_the_line = comes_first and self._is_place_of_a_name(end - 1)
        stands_for_a_name = opens_the_line or (is_whole_line and is_cut_short) or "-" in typed
        may_be_a_whole_word = len(letters) >= _LONGEST_INITIALS and not is_cut_short
        if not stands_for_a_name or may_be_a_whole_word:
            return None
        players = self._roster.abbreviated_to(letters)
        return (players, end) if players else None
