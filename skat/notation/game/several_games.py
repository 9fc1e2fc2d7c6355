"""Notices a line that holds several whole games, whose parts must not be mixed into one."""

from dataclasses import dataclass

from skat.errors import Cause, Impossible
from skat.notation.game.facts import Bid, Figure, Spitzen
from skat.notation.game.lexicon import GAME_WORDS, Word
from skat.notation.game.scanned_line import ScannedLine
from skat.notation.tokens import Kind


@dataclass(frozen=True)
class _Mention:
    """A game that a line names, with the first number after it: its Spitzen, or the Augen of a Ramsch."""

    game: Word
    number: Spitzen | Figure | None = None


def refuse_several_games(line: ScannedLine) -> None:
    """Raises if the line holds several whole games. One that corrects itself ("Herz mit 2, nee, Pik mit 2") passes."""
    games = [mention for mention in _mentions(line) if _is_whole(mention, line)]
    if len(games) < 2 or line.corrects_itself:
        return
    players = {token.value for token in line.tokens if Kind.NAME in token.senses}
    only_repeats_itself = len(set(games)) == 1 and len(players) < 2
    if not only_repeats_itself:
        raise Impossible(Cause.SEVERAL_GAMES)


def _mentions(line: ScannedLine) -> list[_Mention]:
    """The games that the line names, each with its number.

    A clause with unread words other than names is skipped, such as "ein Grand mit 2 wäre auch gegangen".
    """
    mentions = []
    for match in line.matches:
        if any(Kind.NAME not in token.senses for token in line.unread_beside(match)):
            continue
        for fact in match.meaning:
            if isinstance(fact, Word) and fact in GAME_WORDS:
                mentions.append(_Mention(fact))
            elif isinstance(fact, Spitzen | Figure) and mentions and mentions[-1].number is None:
                mentions[-1] = _Mention(mentions[-1].game, fact)
    return mentions


def _is_whole(mention: _Mention, line: ScannedLine) -> bool:
    """Whether the mention is a game by itself: any game with its number, or a Null.

    A Null does not count if it may be overbid, since the line then names the game for which it is lost as well. Nor
    does it count in a Ramsch, where "null" may be Augen.
    """
    if mention.game is not Word.NULL:
        return mention.number is not None
    may_be_overbid = Word.OVERBID in line.facts or any(isinstance(fact, Bid) for fact in line.facts)
    return not may_be_overbid and Word.RAMSCH not in line.facts
