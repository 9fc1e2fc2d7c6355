"""Works out whether a suit game or Grand was made, and by which margin, from the line's words or its Augen."""

from dataclasses import replace

from skat.cards import ALL_AUGEN
from skat.errors import Cause, Impossible
from skat.games import Level, Margin, TrumpGame, augen_needed, is_schneider, promised_margin
from skat.notation.game.choices import Choices
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import MARGINS, Slots, level_of, margin_of
from skat.rules import HouseRules
from skat.value import Step, score


def settle_both_sides(slots: Slots) -> None:
    """Turns "72:48" into the declarer's Augen. His come first, unless that contradicts the stated result."""
    if slots.both_sides is None:
        return
    own = slots.both_sides.first
    others = slots.both_sides.second
    if own + others != ALL_AUGEN:
        raise Impossible(Cause.AUGEN_SUM, own=own, others=others, total=own + others)
    is_enough = own >= augen_needed(level_of(slots.steps))
    contradicts_the_result = slots.won is not None and slots.won != is_enough
    if contradicts_the_result and not slots.says_overbid:
        own = others
    if slots.augen is not None and slots.augen != own:
        raise Impossible(Cause.CONTRADICTION, first=f"{slots.augen} Augen", second=f"{own} Augen")
    slots.augen = own
    slots.both_sides = None


def with_outcome_of_words(game: TrumpGame, slots: Slots, choices: Choices, booking: bool) -> TrumpGame:
    """Sets the result from the words: the game is made, unless it is called lost or an announcement was missed."""
    margin = margin_of(slots.steps)
    if _denies_what_was_announced(slots, game.level):
        if slots.won:
            raise Impossible(Cause.CONTRADICTION, first="Ansage verfehlt", second=Word.WON)
        return replace(game, made=False, margin=margin)
    may_be_either_side = Word.WHOSE in slots.flags and margin is not Margin.PLAIN
    if booking and may_be_either_side and slots.won is None:
        slots.won = choices.unsure(Cause.WON_OR_LOST, [True, False], word=margin.name.capitalize())
    return replace(game, made=slots.won is not False, margin=margin)


def _denies_what_was_announced(slots: Slots, level: Level) -> bool:
    promised = promised_margin(level)
    return any(Word(step) in slots.denied for step, margin in MARGINS.items() if margin <= promised)


def with_outcome_of_augen(game: TrumpGame, augen: int, slots: Slots, rules: HouseRules, choices: Choices) -> TrumpGame:
    """Sets the result and the margin from the Augen. A result that the line states as well has to agree with them."""
    margin = _margin_with_augen(augen, game.level, slots, choices)
    made = augen >= augen_needed(game.level) and margin >= promised_margin(game.level)
    game = replace(game, made=made, margin=margin, augen=augen)
    if slots.won is None or slots.won == made:
        return game
    lost_by_overbidding = not slots.won and score(game, rules).overbid
    if lost_by_overbidding:
        return game
    # If the Augen rule this result out, `TrumpGame` raises an error that names the Augen needed.
    return replace(game, made=slots.won)


def _margin_with_augen(augen: int, level: Level, slots: Slots, choices: Choices) -> Margin:
    promised = promised_margin(level)
    if promised is Margin.SCHWARZ and augen == ALL_AUGEN and slots.won is not None:
        return Margin.SCHWARZ if slots.won else Margin.SCHNEIDER

    margin = margin_of(slots.steps)
    if margin <= promised and augen < augen_needed(level):
        margin = Margin.PLAIN  # these words only counted the announcement aloud
    if is_schneider(augen) and Word.SCHNEIDER not in slots.denied:
        margin = max(margin, Margin.SCHNEIDER)

    # The Augen cannot prove a Schwarz, since a trick may hold none.
    may_be_schwarz = augen == ALL_AUGEN or (augen == 0 and promised is Margin.PLAIN)
    if may_be_schwarz and margin is Margin.SCHNEIDER and Word.SCHWARZ not in slots.denied:
        return _schwarz_or_schneider(augen, slots, choices)
    return margin


def _schwarz_or_schneider(augen: int, slots: Slots, choices: Choices) -> Margin:
    was_schwarz = choices.unsure(Cause.WAS_IT_SCHWARZ, [True, False], augen=augen)
    if was_schwarz:
        slots.steps.add(Step.SCHWARZ)
        return Margin.SCHWARZ
    slots.denied.add(Word.SCHWARZ)
    return Margin.SCHNEIDER
