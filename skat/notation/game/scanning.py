"""Finds the phrases of a line, for each way to take its words."""

from collections.abc import Mapping
from typing import NamedTuple

from skat.errors import Cause, Unreadable
from skat.notation.game.choices import AS_LIKELY, LIKELY, Choices
from skat.notation.game.lookup import Lookup
from skat.notation.game.phrasebooks import GameKind, Purpose, kind_of, phrasebook
from skat.notation.game.scanned_line import ScannedLine
from skat.notation.game.senses import Spelling
from skat.notation.people.names import Roster
from skat.notation.tokens import LONGEST_LINE, Token, as_typed
from skat.sheet.entries import PlayerId

# Each word with several meanings multiplies the ways through a line. Beyond these limits, it is a doubt.
_MOST_AMBIGUOUS_WORDS = 3
_MOST_MEANINGS = 4


class Scanned(NamedTuple):
    line: ScannedLine
    mended: tuple[tuple[str, str], ...]  # each typo as it was typed, and what it was taken for


class LineScanner:
    """Looks a line's words up once, and scans it for each way. A line that names no game is of the `default_kind`."""

    def __init__(
        self,
        text: str,
        roster: Roster,
        seat_words: Mapping[str, PlayerId],
        purpose: Purpose,
        default_kind: GameKind = GameKind.TRUMP,
    ) -> None:
        if len(text) > LONGEST_LINE:
            raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
        self._spellings_by_word = list(Lookup(text, roster, seat_words).spellings_by_word())
        self._purpose = purpose
        self._default_kind = default_kind
        # Many ways take the words alike and part only later, so they share one scan.
        self._scans: dict[tuple[int, ...], Scanned] = {}

    def scan(self, choices: Choices) -> Scanned:
        picks = self._pick_spellings(choices)
        if picks not in self._scans:
            self._scans[picks] = self._scan(picks)
        return self._scans[picks]

    def _pick_spellings(self, choices: Choices) -> tuple[int, ...]:
        """Returns for each word the index of the spelling that this way takes."""
        picks = []
        ambiguous_words = 0
        for spellings in self._spellings_by_word:
            if len(spellings) == 1:
                picks.append(0)
            else:
                ambiguous_words += 1
                picks.append(_pick_spelling(spellings, choices, may_fork=ambiguous_words <= _MOST_AMBIGUOUS_WORDS))
        return tuple(picks)

    def _scan(self, picks: tuple[int, ...]) -> Scanned:
        tokens: list[Token] = []
        mended = []
        for spellings, pick in zip(self._spellings_by_word, picks, strict=True):
            spelling = spellings[pick]
            tokens += spelling.tokens
            if spelling.mended_to:
                mended.append((as_typed(spelling.tokens), spelling.mended_to))
        kind = kind_of(tokens) or self._default_kind
        line = ScannedLine(tokens, phrasebook(kind, self._purpose))
        return Scanned(line, tuple(mended))


def _pick_spelling(spellings: list[Spelling], choices: Choices, may_fork: bool) -> int:
    pick = 0
    if may_fork:
        is_a_typo = any(spelling.is_guess for spelling in spellings)
        cost = LIKELY if is_a_typo else AS_LIKELY
        pick = choices.pick(range(len(spellings)), cost)
    spelling = spellings[pick]
    typed = as_typed(spelling.tokens)
    choices.ambiguous_words.append(typed)
    all_are_tried = may_fork and len(spellings) <= _MOST_MEANINGS
    if spelling.is_guess:
        choices.doubt(Cause.TYPO, word=typed)
    elif not all_are_tried:
        choices.doubt(Cause.SEVERAL_MEANINGS, word=typed)
    return pick


def scan_likeliest(text: str, roster: Roster, purpose: Purpose) -> ScannedLine:
    """Scans any message, taking each word in its likeliest sense. A text that is too long is cut off."""
    scanner = LineScanner(text[:LONGEST_LINE], roster, seat_words={}, purpose=purpose)
    return scanner.scan(Choices()).line
