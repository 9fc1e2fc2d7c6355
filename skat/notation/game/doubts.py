"""What a line can mean if some of its words are not understood.

The unread words are not interpreted. Instead, each fact near them is tried both with and without, and the game both as
won and as lost. The exception is an unknown name in the declarer's place, which leaves the facts after the game as they
are.
"""

from skat.cards import ALL_AUGEN
from skat.notation.game.choices import LIKELY, POSSIBLE, UNLIKELY, Choices
from skat.notation.game.facts import LOST, WON, BothSides, Counted, Fact, Factor, Facts, Figure, Person
from skat.notation.game.filler import TAKES_BACK
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.scanned_line import ScannedLine, names_game, names_spitzen
from skat.notation.game.slots import Slots
from skat.notation.phrases import Match
from skat.notation.tokens import Token
from skat.value import Step

# What a word that no phrase took may still have meant.
_MAY_MEAN: dict[str, Facts] = {
    Word.BOCK: (Word.BOCK,),
    "bockrunde": (Word.BOCK,),
    "bockspiele": (Word.BOCK,),
    Word.SKAT: (Step.HAND,),
    "doppelt": (Word.KONTRA, Word.BOCK),
    Word.KONTRA: (Word.KONTRA,),
    Word.JUNGFRAU: (Word.JUNGFRAU,),
    "reh": (Word.RE,),
}
_LOOSE_NUMBERS = (Figure, Factor, BothSides, Counted)
# These facts change nothing, or are settled elsewhere, as the result is by `try_both_results`.
_NEVER_LEFT_OUT = (Step.SPIEL, Word.COMMENT, Word.CORRECTS, Word.PRONOUN, Word.WHOSE, Word.BOCK_NEXT, WON, LOST)


def facts_meant(line: ScannedLine, choices: Choices, doubts_every_fact: bool) -> list[Fact]:
    """Returns the facts that count on this way through the line.

    A fact in a clause with unread words may be left out. With `doubts_every_fact`, any but the game itself may.
    """
    facts: list[Fact] = []
    for match in line.matches:
        if _counts(match, line, choices, doubts_every_fact):
            facts += match.meaning
    for token in line.unread:
        if guess := _guess_meaning(token, choices):
            facts.append(guess)
    return facts


def _counts(match: Match[Facts], line: ScannedLine, choices: Choices, doubts_every_fact: bool) -> bool:
    if not _may_be_left_out(match, line, doubts_every_fact):
        return True
    if _is_likely_talk(match, line):
        return choices.pick([False, True], POSSIBLE)
    cost_of_leaving_out = LIKELY if doubts_every_fact or line.is_aside(match) else UNLIKELY
    return choices.pick([True, False], cost_of_leaving_out)


def _guess_meaning(unread: Token, choices: Choices) -> Fact | None:
    for sense in unread.senses:
        if sense in _MAY_MEAN:
            return choices.pick([None, *_MAY_MEAN[sense]])
    return None


def _may_be_left_out(match: Match[Facts], line: ScannedLine, doubts_every_fact: bool) -> bool:
    if all(fact in _NEVER_LEFT_OUT for fact in match.meaning) or _is_the_game(match, line):
        return False
    follows_a_mere_name = line.lacks_only_its_declarer and line.follows_the_game(match)
    is_among_unread = bool(line.unread_beside(match)) and not follows_a_mere_name
    names_only_people = all(isinstance(fact, Person) for fact in match.meaning)
    if names_only_people:
        return is_among_unread and (line.follows_an_unread_word(match) or line.is_aside(match))
    return is_among_unread or doubts_every_fact


def _is_the_game(match: Match[Facts], line: ScannedLine) -> bool:
    """Whether the match names the line's own game, or the Spitzen in a line that names a trump."""
    if names_spitzen(match):
        return _names_a_trump(line)
    return names_game(match) and not _is_a_second_game(match, line)


def _names_a_trump(line: ScannedLine) -> bool:
    return any(fact in TRUMP_WORDS for fact in line.facts)


def _is_a_second_game(match: Match[Facts], line: ScannedLine) -> bool:
    """Whether the match is a game among unread words, while another game stands in a clause without any."""
    return line.has_a_game_without_unread_words and names_game(match) and bool(line.unread_beside(match))


def _is_likely_talk(match: Match[Facts], line: ScannedLine) -> bool:
    """Whether the match more likely belongs to the unread words around it than to the game."""
    unread = line.unread_beside(match)
    if not unread:
        return False
    if _is_a_second_game(match, line):
        return True
    is_taken_back = any(Word.NOT in token.senses or token.text in TAKES_BACK for token in unread)
    if is_taken_back:
        return line.is_aside(match)
    is_a_number = all(isinstance(fact, _LOOSE_NUMBERS) for fact in match.meaning)
    return is_a_number and (_names_a_trump(line) or line.is_aside(match))


def try_both_results(slots: Slots, choices: Choices, sounds_lost: bool) -> None:
    """Forks into two ways: one keeps the result as the line has it, and the other turns it round."""
    has_no_declarer = Word.RAMSCH in slots.games or Word.PASSED in slots.games
    if has_no_declarer or slots.says_overbid or slots.has_signed_figure:
        return
    if slots.says_result:
        turns_round = choices.pick([False, True], POSSIBLE)
    elif sounds_lost:
        turns_round = choices.pick([True, False], LIKELY)
    else:
        turns_round = choices.pick([False, True], LIKELY)
    if turns_round:
        _turn_result_round(slots)


def _turn_result_round(slots: Slots) -> None:
    """Makes a win a loss, or a loss a win. If the line has Augen, they are taken for the opponents' instead."""
    if slots.augen is not None and slots.augen <= ALL_AUGEN:
        slots.augen = ALL_AUGEN - slots.augen
        slots.won = None
    elif slots.both_sides and slots.won is None:
        slots.both_sides = BothSides(first=slots.both_sides.second, second=slots.both_sides.first)
    else:
        was_won = slots.won is not False
        slots.won = not was_won
