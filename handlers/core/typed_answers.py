"""Reads the words of a reply to a question: one of its options, a yes, a no, or a wish to drop it."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from skat.notation.game.talk import count_unread, names_a_game, names_a_whole_game
from skat.notation.people.names import NOBODY, Roster
from skat.notation.spelling import folded

_YES = frozenset({"ja", "jo", "jep", "jup", "ok", "okay", "genau", "stimmt", "richtig", "passt", "mach", "gerne"})
_PLAIN_NO = frozenset({"nein", "nee", "ne", "noe"})  # These negate no other word, as "nicht abbrechen" does.
_NO = _PLAIN_NO | {"nicht", "nichts", "kein", "keine"}
_CANCEL = frozenset({"abbrechen", "abbruch", "verwerfen", "vergiss"})
_PADDING = frozenset({"bitte", "danke", "doch", "das", "es", "so", "lieber", "die", "frage", "offene"})
_PLAYERS_WITHOUT_A_NAME = frozenset({"ich", "mir", "mich", "vorhand", "mittelhand", "hinterhand", "geber"})
_BETWEEN_PARTS = " · "


class ShortAnswer(Enum):
    YES = auto()
    NO = auto()
    CANCEL = auto()


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


def short_answer(text: str, about: str = "") -> ShortAnswer | None:
    """Reads a reply such as "ja bitte", "lieber nicht" or "vergiss es".

    A denial may repeat words of the request that it is `about`, as "doch kein Kontra" does.
    """
    words = set(_words(text)) - _PADDING
    if not words or "?" in text:
        return None
    if words <= _YES:
        return ShortAnswer.YES
    if words & _CANCEL and words <= _CANCEL | _PLAIN_NO:
        return ShortAnswer.CANCEL
    # In "ja, kein Kontra" the denial is the request's own.
    repeated = set() if "ja" in words else set(_words(about))
    if words & _NO and words <= _NO | _YES | repeated:
        return ShortAnswer.NO
    return None


def words_completing_game(line: str, reply: str, roster: Roster) -> str | None:
    """Returns what a reply such as "Pik mit 2" adds to the unfinished line "Bernd Pik".

    None means that the reply is a game of its own, since it names another game or another player.
    """
    if not line or "\n" in line + reply or names_a_whole_game(line, roster):
        return None
    said_before = _words(line)
    has_game = names_a_game(line, roster)
    if not has_game and any(word.isdecimal() for word in said_before):
        return None  # Bare points, as in "Bernd 48", lack nothing.
    added = " ".join(word for word in reply.split() if folded(word).strip(",.!") not in said_before)
    if is_ramsch_without_player(line):
        # Unlike another game, it is not its sender's, so a name completes it.
        is_the_ramsch = "ramsch" in _words(reply) or "durchmarsch" in _words(reply) or not names_a_game(reply, roster)
        return added if added and is_the_ramsch and not count_unread(reply, roster) else None
    is_another_game = has_game and names_a_game(added)
    if not added or is_another_game or count_unread(added, NOBODY):
        return None
    return added


def is_ramsch_without_player(line: str) -> bool:
    words = _words(line)
    return "ramsch" in words and _PLAYERS_WITHOUT_A_NAME.isdisjoint(words) and not count_unread(line, NOBODY)


def named_option(options: Sequence[str], text: str) -> str | None:
    """Returns the option whose label was typed, or as much of it as tells it from the others."""
    typed = folded(text).strip('.!„“"')
    for option in options:
        if folded(option) == typed:
            return option
    return _option_by_its_ending(options, typed)


def _option_by_its_ending(options: Sequence[str], typed: str) -> str | None:
    """Of "Bernd +36 · mit 2" and "Bernd +36 · ohne 2", both "mit" and "mit 2" name the first.

    The options must agree in player and points, so that neither is guessed.
    """
    heads = set()
    fitting = []
    for option in options:
        head, separator, ending = option.partition(_BETWEEN_PARTS)
        if not separator:
            continue
        heads.add(head)
        if typed in (folded(ending), folded(ending).rstrip(" 0123456789")):
            fitting.append(option)
    return fitting[0] if len(heads) == 1 and len(fitting) == 1 else None
