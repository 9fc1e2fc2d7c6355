"""First and last names: whom a part of a name fits, and which neighbouring words may be one person."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId

_SHORTEST_WORD = 3


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(name))


def is_full_name(name: str) -> bool:
    """Neither "Anna M." nor "Anna-Lena" is one."""
    return sum(len(part.strip(".")) >= _SHORTEST_WORD for part in name.split()) > 1


def mostly_full_names(names: Collection[str]) -> bool:
    return bool(names) and sum(map(is_full_name, names)) >= len(names) / 2


class NameParts:
    """The words of those names that have several. "Anna-Lena" is one first name, so "Anna" is no part of it."""

    def __init__(self, names: Mapping[PlayerId, str]) -> None:
        self._words = {player: _words(name) for player, name in names.items() if " " in name}
        self._owners = defaultdict[str, list[PlayerId]](list)
        for player, words in self._words.items():
            for word in set(words) - LITTLE_WORDS:
                self._owners[word].append(player)

    def fitting(self, typed: str) -> list[PlayerId]:
        """Werner Becker fits "Becker", "Werner", "W. Becker" and "Becker Werner", but not "Inge Becker"."""
        words = _words(typed)
        longest = max(words, key=len, default="")
        if len(longest) < _SHORTEST_WORD:
            return []
        return [player for player in self._owners.get(longest, []) if self._has_all(player, words)]

    def _has_all(self, player: PlayerId, words: list[str]) -> bool:
        left = list(self._words[player])
        for word in sorted(words, key=len, reverse=True):
            found = next((own for own in left if word in (own, own[0])), None)
            if found is None:
                return False
            left.remove(found)
        return True

    def are_both_unknown(self, first: str, second: str) -> bool:
        return not self.fitting(first) and not self.fitting(second)

    def may_be_one_name(self, first: str, second: str) -> bool:
        """Not if the round knows the first word only as a last name, or the second only as a first name."""
        if self.fitting(f"{first} {second}"):
            return True
        return self._may_stand_at(first, 0) and self._may_stand_at(second, -1)

    def _may_stand_at(self, word: str, place: int) -> bool:
        owners = self.fitting(word)
        return not owners or any(self._words[player][place] in _words(word) for player in owners)
