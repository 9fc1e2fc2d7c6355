"""Players' names: how they are stored, and who is meant by one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property

from skat.errors import Answers, Cause, Impossible
from skat.notation.patterns import NO_GAP, Tokens, either, in_order, maybe, where
from skat.notation.people.full_names import NameParts, is_short_for
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded, visible
from skat.notation.tokens import Kind, Token, as_typed, is_glued, tokenise
from skat.sheet.entries import PlayerId

LONGEST_NAME = 30
NAMES_OF_THE_KITTY = ("topf", "kasse")
# The sense of the "Ute" in "Ute Maier", where the round knows only Karl Maier.
MAY_NAME_ANOTHER = "<may_name_another>"
_MOST_PLAYERS_OFFERED = 20
_NEARLY_A_NAME = 0.8
_CONTROLS_AND_SURROGATES = ("Cc", "Cs")  # Unicode categories
_NUMBER_OR_NOTHING = re.compile(r"[-+]?[\d .:]*")
# The first letter of each word of a name, except that of a "von", "van" or "de".
_INITIAL = re.compile(r"(?<![^ -])(?!vo[nm] |van |de[rn]? )\w")


def _printable(character: str) -> str:
    return " " if unicodedata.category(character) in _CONTROLS_AND_SURROGATES else character


def clean_name(text: str) -> str:
    """The name as it is stored. It gets capitals if it has none, and loses its commas, since those separate names."""
    printable = "".join(map(_printable, text))
    name = visible(printable.replace(",", " ")).lstrip("@ ")
    if len(name) > LONGEST_NAME:
        raise Impossible(Cause.NAME_TOO_LONG, word=name[:LONGEST_NAME], most=LONGEST_NAME)
    if _NUMBER_OR_NOTHING.fullmatch(folded(name)):
        raise Impossible(Cause.NOT_A_NAME, word=name)
    if name.islower():
        return _INITIAL.sub(lambda initial: initial[0].title(), name)
    return name


def check_distinct(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise Impossible(Cause.DOUBLE_NAME, word=name)
        seen.add(folded(name))


def _splits_a_figure(tokens: Tokens, end: int) -> bool:
    """Whether a name that ends here would cut a figure in two. In "Anna 2,50", the player "Anna 2" is not meant."""
    if not (tokens[end - 1].text.isdecimal() and is_glued(tokens, end) and is_glued(tokens, end + 1)):
        return False
    return tokens[end].text in (",", ".", ":") and tokens[end + 1].text.isdecimal()


def is_single_letter(tokens: Tokens, at: int) -> bool:
    """Whether a letter stands here by itself, unlike that of "m2"."""
    if at >= len(tokens) or len(tokens[at].text) != 1 or not tokens[at].text.isalpha():
        return False
    return not is_glued(tokens, at + 1) or not tokens[at + 1].text.isalnum()


SINGLE_LETTER = in_order(where(is_single_letter), Kind.WORD, maybe(NO_GAP, "."))
_ABBREVIATED_NAME = either(in_order(SINGLE_LETTER, Kind.WORD), in_order(Kind.WORD, SINGLE_LETTER))


def _joins_words(tokens: Tokens, at: int) -> bool:
    """Whether the hyphen of a word like "Anna-Lena" stands here."""
    if not (is_glued(tokens, at) and is_glued(tokens, at + 1)):
        return False
    return tokens[at].text == "-" and tokens[at - 1].text.isalpha() and tokens[at + 1].text.isalpha()


@dataclass(frozen=True)
class Roster:
    """A chat's players. `aliases` are usernames, mentions and nicknames.

    Where a part of a name fits several players, those who are `seated` are preferred.
    """

    names: Mapping[PlayerId, str] = field(default_factory=dict)
    seated: Sequence[PlayerId] = ()
    aliases: Mapping[str, PlayerId] = field(default_factory=dict)

    @cached_property
    def by_key(self) -> dict[str, PlayerId]:
        """The players by each folded text that names exactly one: a whole name, an alias, or a word of a name."""
        single_words = {word: owners[0] for word, owners in self._owners_of_words.items() if len(owners) == 1}
        return single_words | self.by_whole_name

    @cached_property
    def by_whole_name(self) -> dict[str, PlayerId]:
        aliases = {folded(alias): player for alias, player in self.aliases.items()}
        names = {folded(name): player for player, name in self.names.items()}
        # Dictation writes "Anna-Lena" as "Anna Lena".
        dictated = {key.replace("-", " "): player for key, player in names.items() if re.fullmatch(r"\w+-\w+", key)}
        return dictated | aliases | names

    @cached_property
    def _owners_of_words(self) -> dict[str, list[PlayerId]]:
        owners = defaultdict(list)
        for player in self.seated or self.names:
            words = set(re.findall(r"[^\W\d_]{3,}", folded(self.names.get(player, ""))))
            for word in words - LITTLE_WORDS:
                owners[word].append(player)
        return dict(owners)

    @cached_property
    def _name_parts(self) -> NameParts:
        return NameParts(self.names)

    @cached_property
    def _longest_key(self) -> int:
        return max(map(len, [*self.by_key, *self._owners_of_words]), default=0)

    def sharing_word(self, word: str) -> list[PlayerId]:
        """The players at the table whose name has this word. If nobody is seated, all players count."""
        return self._owners_of_words.get(word, [])

    def name_at(self, tokens: Tokens, at: int) -> tuple[list[PlayerId], int] | None:
        """Finds the longest name, alias or word of a name that begins here. Returns whom it fits, and its end."""
        longest = None
        text = ""
        for last in range(at, len(tokens)):
            token = tokens[last]
            end = last + 1
            if text:
                text += token.gap
            text += token.text
            key = text if text in self.by_key else text.removeprefix("@")
            if len(key) > self._longest_key:
                break
            players = [self.by_key[key]] if key in self.by_key else self.sharing_word(key)
            if players and not _splits_a_figure(tokens, end):
                longest = (players, end)
        return longest

    def abbreviated_name_at(self, tokens: Tokens, at: int) -> tuple[list[PlayerId], int] | None:
        """Finds a name such as "W. Becker" or "Werner B" that begins here. Returns whom it fits, and its end."""
        way = _ABBREVIATED_NAME.longest_way(tokens, at)
        if way is None:
            return None
        end, _ = way
        _, end_of_plain_name = self.name_at(tokens, at) or ([], at)
        players = self._name_parts.fitting(as_typed(tokens[at:end]))
        return (players, end) if players and end > end_of_plain_name else None

    def _any_name_at(self, tokens: Tokens, at: int) -> tuple[list[PlayerId], int]:
        return self.abbreviated_name_at(tokens, at) or self.name_at(tokens, at) or ([], at)

    def with_names_marked(self, tokens: Tokens) -> list[Token]:
        """Each name that fits one player becomes one token, which has no sense but that of a name."""
        marked = []
        at = 0
        while at < len(tokens):
            players, end = self._any_name_at(tokens, at)
            if len(players) == 1 and not _joins_words(tokens, at - 1) and not _joins_words(tokens, end):
                typed = as_typed(tokens[at:end])
                name = Token(typed, folded(typed), tokens[at].gap, senses=frozenset({Kind.NAME}), value=players[0])
                marked.append(name)
                at = end
            else:
                marked.append(self._marked_if_beside_half_a_name(tokens, at))
                at += 1
        return marked

    def _marked_if_beside_half_a_name(self, tokens: Tokens, at: int) -> Token:
        """A capitalised word next to a mere first or last name may be the other half of somebody else's name."""
        token = tokens[at]
        if not token.typed[0].isupper() or token.text in LITTLE_WORDS:
            return token
        after = at + 2 if SINGLE_LETTER.matches(tokens, at) and is_glued(tokens, at + 1) else at + 1
        neighbours = [*tokens[max(at - 1, 0) : at], *tokens[after : after + 1]]
        if any(self.members_called(word.text) and word.text not in self.by_whole_name for word in neighbours):
            return replace(token, senses=token.senses | {MAY_NAME_ANOTHER})
        return token

    def beginning_with(self, start: str) -> list[PlayerId]:
        """The players whose folded name begins like this. If some of them are seated, only those count."""
        if not start:
            return []
        players = [player for player, name in self.names.items() if folded(name).startswith(start)]
        seated = [player for player in players if player in self.seated]
        return seated or players

    def abbreviated_to(self, letters: str) -> list[PlayerId]:
        """The players at the table for whom these letters may stand, as "ko" and "ott" may for Karl Otto."""
        return [player for player in self.seated if is_short_for(letters, self.names.get(player, ""))]

    def members_called(self, word: str) -> list[PlayerId]:
        """The players whose full name has this word, whether or not they are seated."""
        return self._name_parts.fitting(word)

    def similar_to(self, word: str) -> list[PlayerId]:
        keys = get_close_matches(word, self.by_key, n=2, cutoff=_NEARLY_A_NAME)
        return [self.by_key[key] for key in keys]

    def pick(self, players: Sequence[PlayerId], word: str, answers: Answers) -> PlayerId:
        """Asks which of the players the word means, unless there is only one."""
        if len(players) == 1:
            return players[0]
        by_name = {self.names[player]: player for player in players}
        offered = list(by_name)[:_MOST_PLAYERS_OFFERED]
        return by_name[answers.choose(Cause.WHICH_PLAYER, offered, word=word)]

    def find(self, text: str, answers: Answers) -> PlayerId | None:
        """The player whom the whole text names, exactly or by the beginning of his name."""
        tokens = tokenise(visible(text))
        players, end = self._any_name_at(tokens, 0)
        if end < len(tokens):
            players = self.beginning_with(folded(text).lstrip("@"))
        return self.pick(players, text, answers) if players else None


NOBODY = Roster()
