"""From a line to its phrases, for each way to take its words."""

from collections.abc import Mapping
from typing import NamedTuple

from skat.errors import Cause, Unreadable
from skat.notation.game.choices import AS_LIKELY, LIKELY, Choices
from skat.notation.game.doubts import ScannedLine
from skat.notation.game.lookup import Lookup, Spelling
from skat.notation.game.phrasebooks import GameKind, Purpose, kind_of, phrasebook
from skat.notation.people.names import Roster
from skat.notation.tokens import LONGEST_LINE, as_typed
from skat.sheet.entries import PlayerId

# Each word with several meanings multiplies the ways through a line.
_MOST_OPEN_WORDS = 3
_MOST_MEANINGS = 4


class Scanned(NamedTuple):
    line: ScannedLine
    mended: tuple[tuple[str, str], ...]  # what was typed, and what it was taken for


class LineScanner:
    """`kind` applies to a line that names no game."""

    def __init__(
        self,
        text: str,
        roster: Roster,
        seats: Mapping[str, PlayerId],
        purpose: Purpose,
        kind: GameKind = GameKind.TRUMP,
    ) -> None:
        if len(text) > LONGEST_LINE:
            raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
        self._places = list(Lookup(text, roster, seats).places())
        self._purpose = purpose
        self._kind = kind
        self._scanned: dict[tuple[int, ...], Scanned] = {}

    def scan(self, choices: Choices) -> Scanned:
        picked: list[int] = []
        open_words = 0
        for spellings in self._places:
            open_words += len(spellings) > 1
            picked.append(self._pick(spellings, choices, may_vary=open_words <= _MOST_OPEN_WORDS))
        key = tuple(picked)
        if key not in self._scanned:
            self._scanned[key] = self._scan([each[place] for each, place in zip(self._places, key, strict=True)])
        return self._scanned[key]

    @staticmethod
    def _pick(spellings: list[Spelling], choices: Choices, may_vary: bool) -> int:
        if len(spellings) == 1:
            return 0
        is_a_slip = any(spelling.is_guess for spelling in spellings)
        all_are_tried = may_vary and len(spellings) <= _MOST_MEANINGS
        place = choices.pick(range(len(spellings)), LIKELY if is_a_slip else AS_LIKELY) if may_vary else 0
        typed = as_typed(spellings[place].tokens)
        choices.open_words.append(typed)
        if spellings[place].is_guess:
            choices.doubt(Cause.TYPO, word=typed)
        elif not all_are_tried:
            choices.doubt(Cause.SEVERAL_MEANINGS, word=typed)
        return place

    def _scan(self, spellings: list[Spelling]) -> Scanned:
        tokens = [token for spelling in spellings for token in spelling.tokens]
        mended = tuple((as_typed(each.tokens), each.mended_to) for each in spellings if each.mended_to)
        return Scanned(ScannedLine(tokens, phrasebook(kind_of(tokens) or self._kind, self._purpose)), mended)
