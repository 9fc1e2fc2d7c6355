"""Players' names: reading a seating, and finding who is meant."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

from skat.errors import Answers, Cause, Impossible
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.text import folded, visible
from skat.sheet.entries import PlayerId

LONGEST_NAME = 30


def clean_name(text: str) -> str:
    """Commas separate names, so no name holds one."""
    printable = "".join(c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text)
    name = visible(printable.replace(",", " ")).lstrip("@ ")
    if len(name) > LONGEST_NAME:
        raise Impossible(Cause.NAME_TOO_LONG, word=name[:LONGEST_NAME], most=LONGEST_NAME)
    if re.fullmatch(r"[-+]?[\d .]*", folded(name)):
        raise Impossible(Cause.NOT_A_NAME, word=name)
    return (
        re.sub(r"(?<![^ -])(?!vo[nm] |van |de[rn]? )\w", lambda first: first[0].title(), name)
        if name.islower()
        else name
    )


def name_before_talk(text: str) -> str:
    """All of it, unless a sentence follows the name."""
    verbs = "ist|is|sind|hat|muss|geht|kommt|will|spielt|sitzt|macht|steigt|setzt|bleibt|auch|jetzt|bitte|wieder|noch"
    return re.split(rf"[ ,]+(?:{verbs})\b", text, maxsplit=1)[0] or text


def split_names(text: str, known: Sequence[str] = ()) -> list[str]:
    """Split at commas or line breaks if there are any, else at spaces, except within a known name."""
    text = text.strip().removesuffix(".")
    if re.search("[,;\n]", text):
        parts = re.split(r"[,;\n]|\s(?:und|&)\s", text)
    else:
        spaced = sorted((re.escape(name) for name in known if " " in name), key=len, reverse=True)
        parts = re.findall("|".join([*(rf"{name}(?!\S)" for name in spaced), r"\S+"]), text, re.IGNORECASE)
    return [part.strip() for part in parts if folded(part) not in ("", "und", "&")]


def check_distinct(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise Impossible(Cause.DOUBLE_NAME, word=name)
        seen.add(folded(name))


@dataclass(frozen=True)
class Roster:
    """A chat's players. `aliases` are usernames and mentions; those `seated` win a shared beginning."""

    names: Mapping[PlayerId, str] = field(default_factory=dict)
    seated: Sequence[PlayerId] = ()
    aliases: Mapping[str, PlayerId] = field(default_factory=dict)

    @cached_property
    def by_key(self) -> dict[str, PlayerId]:
        return self._single_words() | self.by_whole_name

    @cached_property
    def by_whole_name(self) -> dict[str, PlayerId]:
        aliases = {folded(alias): player for alias, player in self.aliases.items()}
        names = {folded(name): player for player, name in self.names.items()}
        dictated = {" ".join(key.split("-")): player for key, player in names.items() if re.fullmatch(r"\w+-\w+", key)}
        return dictated | aliases | names

    def _single_words(self) -> dict[str, PlayerId]:
        """Any word of a name that only one player at the table has."""
        owners = defaultdict(set)
        for player in self.seated or self.names:
            for word in re.findall(r"[^\W\d_]{3,}", folded(self.names.get(player, ""))):
                owners[word].add(player)
        return {word: min(own) for word, own in owners.items() if len(own) == 1 and word not in LITTLE_WORDS}

    def beginning_with(self, start: str) -> list[PlayerId]:
        found = [player for player, name in self.names.items() if start and folded(name).startswith(start)]
        return [player for player in found if player in self.seated] or found

    def similar_to(self, word: str) -> list[PlayerId]:
        return [self.by_key[key] for key in get_close_matches(word, self.by_key, n=2, cutoff=0.8)]

    def pick(self, players: Sequence[PlayerId], word: str, answers: Answers) -> PlayerId:
        options = {self.names[player]: player for player in players}
        return options[answers.choose(Cause.WHICH_PLAYER, list(options)[:20], word=word)]

    def find(self, text: str, answers: Answers) -> PlayerId | None:
        """By name, mention or unique beginning."""
        key = folded(text)
        for candidate in (key, key.lstrip("@")):
            if candidate in self.by_key:
                return self.by_key[candidate]
        found = self.beginning_with(key.lstrip("@"))
        return self.pick(found, text, answers) if len(found) > 1 else next(iter(found), None)


NOBODY = Roster()
