"""A line after its phrases were found: which tokens they took, and what the unread ones hint at."""

from collections.abc import Sequence
from functools import cached_property

from skat.notation.game.facts import Fact, Facts, Person, Role, Spitzen
from skat.notation.game.filler import OTHER_SIDE, SLIP_OF_THE_TONGUE, SOUNDS_LOST, TAKES_BACK
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.phrases import Match, Phrasebook
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.tokens import Kind, Token, as_typed
from skat.sheet.entries import PlayerId

_STARTS_A_CLAUSE = frozenset({Word.BREAK, "weil", "obwohl", "aber", "denn", "dass"})
_PRONOUNS = frozenset({"er", "sie", "der", "die", "du", "ihn", "ihm", "ihr", "seinen", "ihren"})
_NO_NAMES = frozenset().union(LITTLE_WORDS, OTHER_SIDE, SOUNDS_LOST, TAKES_BACK)


def names_game(match: Match[Facts]) -> bool:
    return any(fact in GAME_WORDS for fact in match.meaning)


def names_spitzen(match: Match[Facts]) -> bool:
    return any(isinstance(fact, Spitzen) for fact in match.meaning)


def _may_be_a_name(token: Token) -> bool:
    """Whether the token is a player's name, or a word of which nothing at all is known."""
    is_unknown = token.senses == {Kind.WORD, token.text} and token.text not in _NO_NAMES
    return is_unknown or Kind.NAME in token.senses


def places_taken_by(matches: Sequence[Match[Facts]]) -> set[int]:
    places: set[int] = set()
    for match in matches:
        places.update(range(match.start, match.end))
    return places


def _clause_numbers(tokens: Sequence[Token]) -> list[int]:
    """Returns for each token the number of the clause in which it stands."""
    numbers = []
    clause = 0
    for token in tokens:
        if not _STARTS_A_CLAUSE.isdisjoint(token.senses):
            clause += 1
        numbers.append(clause)
    return numbers


class ScannedLine:
    """A line's tokens, each either taken by a phrase or unread. A place is an index into `tokens`."""

    def __init__(self, tokens: Sequence[Token], phrasebook: Phrasebook[Facts]) -> None:
        self.tokens = tokens
        self.matches = phrasebook.scan(tokens)
        self.facts: list[Fact] = []
        for match in self.matches:
            self.facts += match.meaning
        taken = places_taken_by(self.matches)
        self._unread_places = [place for place in range(len(tokens)) if place not in taken]
        self.unread = [tokens[place] for place in self._unread_places]
        self._clause_at = _clause_numbers(tokens)

    @cached_property
    def _game_places(self) -> list[int]:
        """The places where the phrases begin that name a game or Spitzen."""
        return [match.start for match in self.matches if names_game(match) or names_spitzen(match)]

    @cached_property
    def unread_words(self) -> tuple[str, ...]:
        """The unread words as they were typed. Those with little between them are quoted together."""
        stretches: list[list[int]] = []
        previous = None
        for place in self._unread_places:
            if previous is None or self._are_apart(previous, place):
                stretches.append([])
            stretches[-1].append(place)
            previous = place
        return tuple(self._quote(stretch[0], stretch[-1]) for stretch in stretches)

    def _are_apart(self, first: int, second: int) -> bool:
        """Whether the end of a clause, a game or its Spitzen stand between two places."""
        if self._clause_at[first] != self._clause_at[second]:
            return True
        return any(first < place < second for place in self._game_places)

    def _quote(self, first: int, last: int) -> str:
        while first > 0 and not self.tokens[first].typed:
            first -= 1  # back to the start of a word that was written without spaces
        return as_typed(self.tokens[first : last + 1])

    @property
    def unread_players(self) -> list[PlayerId]:
        """The players whose names stand where they prove nothing."""
        return [token.value for token in self.unread if Kind.NAME in token.senses]

    @property
    def corrects_itself(self) -> bool:
        """Whether the line has a word such as "nee" or "sorry"."""
        return any(token.text in SLIP_OF_THE_TONGUE for token in self.tokens)

    @property
    def sounds_lost(self) -> bool:
        """Whether a word such as "nicht" or "kaputt" is among the unread."""
        return any(Word.NOT in token.senses or not SOUNDS_LOST.isdisjoint(token.senses) for token in self.unread)

    @property
    def may_name_a_stranger(self) -> bool:
        """Whether an unread word is a pronoun, or stands before the game as the declarer's name would."""
        game_place = min(self._game_places, default=len(self.tokens))
        return any(place < game_place or self.tokens[place].text in _PRONOUNS for place in self._unread_places)

    @cached_property
    def lacks_only_its_declarer(self) -> bool:
        """Whether all that is unread stands for the declarer, as an unknown "Dieter" does in "Dieter Pik mit 1"."""
        names_a_declarer = any(isinstance(fact, Person) and fact.role is Role.DECLARER for fact in self.facts)
        if names_a_declarer or not self.unread or not self._game_places:
            return False
        all_precede_the_game = self._unread_places[-1] < self._game_places[0]
        return all_precede_the_game and all(_may_be_a_name(token) for token in self.unread)

    @cached_property
    def has_a_game_without_unread_words(self) -> bool:
        """Whether some game stands in a clause of which every word was read."""
        return any(names_game(match) and not self.unread_beside(match) for match in self.matches)

    def follows_the_game(self, match: Match[Facts]) -> bool:
        return any(place < match.start for place in self._game_places)

    def unread_beside(self, match: Match[Facts]) -> list[Token]:
        """Returns the unread tokens in the clause of the match."""
        clause = self._clause_of(match)
        return [self.tokens[place] for place in self._unread_places if self._clause_at[place] == clause]

    def follows_an_unread_word(self, match: Match[Facts]) -> bool:
        return match.start - 1 in self._unread_places

    def is_aside(self, match: Match[Facts]) -> bool:
        """Whether the match stands in a clause that names neither a game nor Spitzen."""
        clauses_of_the_game = {self._clause_at[place] for place in self._game_places}
        return self._clause_of(match) not in clauses_of_the_game

    def _clause_of(self, match: Match[Facts]) -> int:
        return self._clause_at[match.end - 1]
