"""Players' names: reading a seating, and finding who is meant."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

from skat.errors import Answers, Cause, Impossible
from skat.notation.patterns import Tokens
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded, visible
from skat.notation.tokens import Kind, Token, as_typed, tokenise
from skat.sheet.entries import PlayerId

LONGEST_NAME = 30
NAMES_OF_THE_KITTY = ("topf", "kasse")
_COMMAS = (",", ";")
_BULLETS = ("-", "•", "*")
_VERBS = "ist is sind hat muss geht kommt will spielt sitzt macht steigt setzt bleibt"
_AFTER_A_NAME = frozenset([*_VERBS.split(), "auch", "jetzt", "bitte", "wieder", "noch"])


def clean_name(text: str) -> str:
    """Commas separate names, so no name holds one."""
    printable = "".join(c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text)
    name = visible(printable.replace(",", " ")).lstrip("@ ")
    if len(name) > LONGEST_NAME:
        raise Impossible(Cause.NAME_TOO_LONG, word=name[:LONGEST_NAME], most=LONGEST_NAME)
    if re.fullmatch(r"[-+]?[\d .:]*", folded(name)):
        raise Impossible(Cause.NOT_A_NAME, word=name)
    return (
        re.sub(r"(?<![^ -])(?!vo[nm] |van |de[rn]? )\w", lambda first: first[0].title(), name)
        if name.islower()
        else name
    )


def check_distinct(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise Impossible(Cause.DOUBLE_NAME, word=name)
        seen.add(folded(name))


def _is_glued(tokens: Tokens, at: int) -> bool:
    return 0 < at < len(tokens) and not tokens[at].gap


def _splits_a_figure(tokens: Tokens, end: int) -> bool:
    """In "Anna 2,50", the player "Anna 2" is not meant."""
    if not (tokens[end - 1].text.isdecimal() and _is_glued(tokens, end) and _is_glued(tokens, end + 1)):
        return False
    return tokens[end].text in (",", ".", ":") and tokens[end + 1].text.isdecimal()


def _joins_words(tokens: Tokens, at: int) -> bool:
    """Whether the hyphen of a word like "Anna-Lena" stands here."""
    if not (_is_glued(tokens, at) and _is_glued(tokens, at + 1)):
        return False
    return tokens[at].text == "-" and tokens[at - 1].text.isalpha() and tokens[at + 1].text.isalpha()


@dataclass(frozen=True)
class Roster:
    """A chat's players. `aliases` are usernames, mentions and nicknames; those `seated` win a shared beginning."""

    names: Mapping[PlayerId, str] = field(default_factory=dict)
    seated: Sequence[PlayerId] = ()
    aliases: Mapping[str, PlayerId] = field(default_factory=dict)

    @cached_property
    def by_key(self) -> dict[str, PlayerId]:
        single_words = {word: owners[0] for word, owners in self._owners_of_words.items() if len(owners) == 1}
        return single_words | self.by_whole_name

    @cached_property
    def by_whole_name(self) -> dict[str, PlayerId]:
        aliases = {folded(alias): player for alias, player in self.aliases.items()}
        names = {folded(name): player for player, name in self.names.items()}
        dictated = {" ".join(key.split("-")): player for key, player in names.items() if re.fullmatch(r"\w+-\w+", key)}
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
    def _longest_key(self) -> int:
        return max(map(len, [*self.by_key, *self._owners_of_words]), default=0)

    def sharing_word(self, word: str) -> list[PlayerId]:
        """Those at the table whose name has this word."""
        return self._owners_of_words.get(word, [])

    def name_at(self, tokens: Tokens, at: int) -> tuple[list[PlayerId], int] | None:
        """The longest name, alias or word of a name that begins here: whom it fits, and where it ends."""
        found = None
        text = ""
        for last in range(at, len(tokens)):
            text += tokens[last].gap + tokens[last].text if text else tokens[last].text
            key = text if text in self.by_key else text.removeprefix("@")
            if len(key) > self._longest_key:
                break
            players = [self.by_key[key]] if key in self.by_key else self.sharing_word(key)
            if players and not _splits_a_figure(tokens, last + 1):
                found = (players, last + 1)
        return found

    def with_names_marked(self, tokens: Tokens) -> list[Token]:
        """Each name that fits one player becomes one token, which has no sense but that of a name."""
        marked = []
        at = 0
        while at < len(tokens):
            players, end = self.name_at(tokens, at) or ([], at)
            if len(players) == 1 and not _joins_words(tokens, at - 1) and not _joins_words(tokens, end):
                typed = as_typed(tokens[at:end])
                marked.append(Token(typed, folded(typed), tokens[at].gap, frozenset({Kind.NAME}), players[0]))
                at = end
            else:
                marked.append(tokens[at])
                at += 1
        return marked

    def beginning_with(self, start: str) -> list[PlayerId]:
        found = [player for player, name in self.names.items() if start and folded(name).startswith(start)]
        return [player for player in found if player in self.seated] or found

    def similar_to(self, word: str) -> list[PlayerId]:
        return [self.by_key[key] for key in get_close_matches(word, self.by_key, n=2, cutoff=0.8)]

    def pick(self, players: Sequence[PlayerId], word: str, answers: Answers) -> PlayerId:
        """Asks, unless there is only one."""
        if len(players) == 1:
            return players[0]
        options = {self.names[player]: player for player in players}
        return options[answers.choose(Cause.WHICH_PLAYER, list(options)[:20], word=word)]

    def find(self, text: str, answers: Answers) -> PlayerId | None:
        """The player whom the whole text names, exactly or by the beginning of his name."""
        tokens = tokenise(visible(text))
        players, end = self.name_at(tokens, 0) or ([], 0)
        if end < len(tokens):
            players = self.beginning_with(folded(text).lstrip("@"))
        return self.pick(players, text, answers) if players else None


NOBODY = Roster()


def name_before_talk(text: str) -> str:
    """All of it, unless a sentence follows the name."""
    tokens = tokenise(text)
    for at, token in enumerate(tokens[1:], 1):
        if token.typed in _AFTER_A_NAME and (token.gap or tokens[at - 1].text == ","):
            return as_typed(tokens[:at]).rstrip(" ,") or text
    return text


def _name_tokens(text: str) -> list[Token]:
    return tokenise(text.strip().removesuffix(".").strip(",; \n"))


def is_listed(text: str) -> bool:
    """Whether commas or line breaks part the names, so that spaces do not."""
    return any(token.text in _COMMAS or token.gap == "\n" for token in _name_tokens(text)[1:])


def split_names(text: str, known: Roster = NOBODY) -> list[str]:
    """Split at commas or line breaks if there are any, else at spaces, except within a known name."""
    tokens = known.with_names_marked(_name_tokens(text))
    spaces_part = not is_listed(text)
    names: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        stands_alone = not _is_glued(tokens, at) and not _is_glued(tokens, at + 1)
        if token.text in _COMMAS or (token.text in ("und", "&") and stands_alone):
            names.append([])
        elif token.gap == "\n" or (token.gap and spaces_part):
            names.append([token])
        else:
            names[-1].append(token)
    return [as_typed(name) for name in _without_bullets([name for name in names if name])]


def _bullet_length(name: list[Token]) -> int:
    """How many tokens the "1.", "2)" or "-" before a name has."""
    texts = [token.text for token in name[:-1]]
    if len(texts) > 1 and texts[0].isdecimal() and texts[1] in (".", ")"):
        return 2
    return 1 if texts and texts[0] in _BULLETS else 0


def _without_bullets(names: list[list[Token]]) -> list[list[Token]]:
    """One alone is no list's bullet, but part of a name like "1. Vorsitzender"."""
    lengths = [_bullet_length(name) for name in names]
    if len(lengths) - lengths.count(0) < 2:
        return names
    return [name[length:] for name, length in zip(names, lengths, strict=True)]
