"""Finds the Spitzen of a suit game or Grand: in the cards, in the line, or by asking."""

from collections.abc import Sequence

from skat.cards import BUBEN, Card, Trump, count_spitzen, spitzen_words
from skat.errors import Answers, Cause, Impossible
from skat.notation.game.choices import Choices
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Slots

_SIGNS_OF_SIDE = {Word.MIT: (1,), Word.OHNE: (-1,), None: (1, -1)}
# The first question offers this many lengths of the run. The longer ones are behind "mehr …".
_COMMON_LENGTHS = 4
_MORE = "mehr …"


def settle_spitzen(trump: Trump, slots: Slots, cards: Sequence[Card], choices: Choices, answers: Answers) -> int:
    """Returns the Spitzen, negative for "ohne". Those that had to be chosen or asked for also go into the slots."""
    if cards:
        return _count_in_cards(cards, trump, stated=slots.spitzen)
    if slots.spitzen is None:
        slots.spitzen = _missing_spitzen(trump, slots, choices, answers)
        slots.side = None
    return slots.spitzen


def _count_in_cards(cards: Sequence[Card], trump: Trump, stated: int | None) -> int:
    counted = count_spitzen(cards, trump)
    if stated is not None and stated != counted:
        raise Impossible(Cause.CARDS_DISAGREE, word=spitzen_words(stated), counted=spitzen_words(counted))
    return counted


def _missing_spitzen(trump: Trump, slots: Slots, choices: Choices, answers: Answers) -> int:
    signs = _SIGNS_OF_SIDE[slots.side]
    shortest = len(BUBEN) if Word.ALLE in slots.flags else 1
    if shortest == trump.most_spitzen:
        return signs[0] * shortest  # as in "Grand mit allen"
    for figure in slots.figures:
        length = abs(figure.value)
        if 0 < length <= trump.most_spitzen:  # as in "Pik 2"
            slots.figures.remove(figure)
            return choices.unsure(Cause.MIT_OR_OHNE, [length, -length], word=length)
    return _ask_for_spitzen(trump, signs, range(shortest, trump.most_spitzen + 1), answers)


def _ask_for_spitzen(trump: Trump, signs: Sequence[int], lengths: Sequence[int], answers: Answers) -> int:
    common = _spitzen_by_label(signs, lengths[:_COMMON_LENGTHS])
    rare = _spitzen_by_label(signs, lengths[_COMMON_LENGTHS:])
    labels = list(common)
    if rare:
        labels.append(_MORE)
    chosen = answers.choose(Cause.NO_SPITZEN, labels, game=trump)
    if chosen != _MORE:
        return common[chosen]
    chosen = answers.choose(Cause.MANY_SPITZEN, list(rare), game=trump)
    return rare[chosen]


def _spitzen_by_label(signs: Sequence[int], lengths: Sequence[int]) -> dict[str, int]:
    by_label = {}
    for sign in signs:
        for length in lengths:
            by_label[spitzen_words(sign * length)] = sign * length
    return by_label
