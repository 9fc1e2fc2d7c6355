"""First and last names: whom a part of a name fits, and which neighbouring words may be one person."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId

_SHORTEST_WORD = 3
# Places among the words of a name.
_FIRST_NAME = 0
_LAST_NAME = -1


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(name))


def is_short_for(letters: str, name: str) -> bool:
    """Whether the letters are the name's initials, or begin one of its words."""
    words = _words(name)
    initials = "".join(word[0] for word in words)
    return initials.startswith(letters) or any(word.startswith(letters) for word in words)


def is_full_name(name: str) -> bool:
    """Whether the name has a first and a last name. Neither "Anna M." nor "Anna-Lena" has."""
    full_words = [word for word in name.split() if len(word.strip(".")) >= _SHORTEST_WORD]
    return len(full_words) > 1


def mostly_full_names(names: Collection[str]) -> bool:
    full_names = [name for name in names if is_full_name(name)]
    return bool(names) and len(full_names) >= len(names) / 2


class NameParts:
    """Finds players by the words of their full names. "Anna-Lena" is one first name, so "Anna" is no part of it."""

    def __init__(self, names: Mapping[PlayerId, str]) -> None:
        self._words = {player: _words(name) for player, name in names.items() if " " in name}
        self._owners = defaultdict[str, list[PlayerId]](list)
        for player, words in self._words.items():
            for word in set(words) - LITTLE_WORDS:
                self._owners[word].append(player)

    def fitting(self, typed: str) -> list[PlayerId]:
        """The players who may be meant.

        Werner Becker fits "Becker", "Werner", "W. Becker" and "Becker Werner", but not "Inge Becker".
        """
        words = _words(typed)
        longest = max(words, key=len, default="")
        if len(longest) < _SHORTEST_WORD:
            return []
        return [player for player in self._owners.get(longest, []) if self._has_all(player, words)]

    def _has_all(self, player: PlayerId, words: list[str]) -> bool:
        """Whether each of the words is a different word of the player's name, or its initial."""
        unused = list(self._words[player])
        for word in sorted(words, key=len, reverse=True):
            fitting = [own for own in unused if word in (own, own[0])]
            if not fitting:
                return False
            unused.remove(fitting[0])
        return True

    def are_both_unknown(self, first: str, second: str) -> bool:
        return not self.fitting(first) and not self.fitting(second)

    def may_be_one_name(self, first: str, second: str) -> bool:
        """Whether two words may be one person's first and last name.

        They may not if the round knows the first word only as a last name, or the second only as a first name.
        """
        if self.fitting(f"{first} {second}"):
            return True
        return self._may_stand_at(first, _FIRST_NAME) and self._may_stand_at(second, _LAST_NAME)

    def _may_stand_at(self, word: str, place: int) -> bool:
        owners = self.fitting(word)
        return not owners or any(self._words[player][place] in _words(word) for player in owners)
