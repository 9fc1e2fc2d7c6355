"""Checks the count as it is said aloud: "mit 2, Spiel 3, Hand 4"."""

from skat.cards import spitzen_words
from skat.errors import Cause
from skat.games import TrumpGame
from skat.notation.game.choices import Choices
from skat.notation.game.slots import Count, Slots, level_of, margin_of
from skat.rules import HouseRules
from skat.value import Step, multiplier


def find_wrong_count(game: TrumpGame, slots: Slots, rules: HouseRules) -> Count | None:
    """Returns the first number of the count that cannot be right, or None.

    People count the levels in any order and may skip some, but they never count too many.
    """
    if not slots.counts:
        return None
    previous = abs(game.spitzen)
    for count in slots.counts:
        if not previous < count.number <= _multiplier_so_far(game, count, rules):
            return count
        previous = count.number

    last = slots.counts[-1]
    counted_steps = {count.step for count in slots.counts}
    uncounted_steps = slots.steps - counted_steps - {Step.SPIEL}
    # Augen may add a Schneider that was never counted.
    must_be_complete = not uncounted_steps and game.augen is None
    if must_be_complete and last.number != multiplier(game, rules):
        return last
    return None


def _multiplier_so_far(game: TrumpGame, count: Count, rules: HouseRules) -> int:
    steps = count.steps_so_far
    so_far = TrumpGame(game.trump, game.spitzen, level_of(steps), margin=margin_of(steps), spitze=Step.SPITZE in steps)
    return multiplier(so_far, rules)


def settle_wrong_count(game: TrumpGame, wrong: Count, slots: Slots, rules: HouseRules, choices: Choices) -> None:
    """Notes a doubt, and forks: either the Spitzen are right and the count is wrong, or the other way round."""
    options = [game.spitzen]
    right_count = multiplier(game, rules)
    surplus = slots.counts[-1].number - right_count
    fitting_length = abs(game.spitzen) + surplus
    if 0 < fitting_length <= game.trump.most_spitzen:
        options.append(fitting_length if game.spitzen > 0 else -fitting_length)
    slots.spitzen = choices.unsure(
        Cause.WRONG_COUNT,
        options,
        word=f"{wrong.step} {wrong.number}",
        spitzen=spitzen_words(game.spitzen),
        count=right_count,
    )
    slots.counts.clear()
