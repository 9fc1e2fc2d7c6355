"""Checks the numbers that a line says beside its game: the spoken count, factors, and the value."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from skat.bidding import bids
from skat.cards import can_be_augen, spitzen_words
from skat.errors import Cause
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, augen_needed, is_schneider
from skat.notation.game.bare_points import a_game_gives
from skat.notation.game.choices import Choices
from skat.notation.game.declared import level_of, margin_of
from skat.notation.game.facts import Figure, Sounds
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Count, Slots
from skat.rules import HouseRules
from skat.value import Step, base_of, game_value, multiplier, score

# Each puts one meaning of a number into the slots.
Meanings = list[Callable[[], object]]


def settle_a_figure(game: Declared, slots: Slots, rules: HouseRules, choices: Choices) -> bool:
    """Takes each meaning of the first figure that does not fit. True means that the game has to be built again."""
    if isinstance(game, NullGame):
        slots.figures += [Figure(count.number) for count in slots.counts]
        slots.counts.clear()
    elif wrong := _wrong_count(game, slots, rules):
        _settle_count(game, wrong, slots, rules, choices)
        return True
    fitting = _fitting_factors(game, slots.factors, rules)
    slots.figures += [Figure(factor) for factor in slots.factors if factor not in fitting]
    slots.factors.clear()
    for figure in slots.figures:
        if figure.sounds is Sounds.LIKE_AUGEN or not _fits(figure, game, rules):
            slots.figures.remove(figure)
            _settle_figure(figure, game, slots, rules, choices)
            return True
    return False


def _wrong_count(game: TrumpGame, slots: Slots, rules: HouseRules) -> Count | None:
    """People count the levels in any order and may skip some, but they never count too many."""
    previous = abs(game.spitzen)
    for count in slots.counts:
        so_far = TrumpGame(game.trump, game.spitzen, level_of(count.named), margin=margin_of(count.named))
        so_far = replace(so_far, spitze=Step.SPITZE in count.named)
        if not previous < count.number <= multiplier(so_far, rules):
            return count
        previous = count.number
    all_counted = {count.step for count in slots.counts} | {Step.SPIEL} >= slots.steps
    if slots.counts and all_counted and game.augen is None and previous != multiplier(game, rules):
        return slots.counts[-1]
    return None


def _settle_count(game: TrumpGame, wrong: Count, slots: Slots, rules: HouseRules, choices: Choices) -> None:
    """Either the count is wrong, or the Spitzen are."""
    options = [game.spitzen]
    size = abs(game.spitzen) + slots.counts[-1].number - multiplier(game, rules)
    if 0 < size <= game.trump.most_spitzen:
        options.append(size if game.spitzen > 0 else -size)
    slots.spitzen = choices.unsure(
        Cause.WRONG_COUNT,
        options,
        word=f"{wrong.step} {wrong.number}",
        spitzen=spitzen_words(game.spitzen),
        count=multiplier(game, rules),
    )
    slots.counts.clear()


def _doublings(game: Declared, rules: HouseRules) -> set[int]:
    """1, and every power of two up to the game's whole doubling."""
    scored = score(game, rules)
    return {2**n for n in range((scored.uncapped // scored.amount).bit_length())}


def _fitting_factors(game: Declared, factors: list[int], rules: HouseRules) -> set[int]:
    own = {base_of(game, rules)} if isinstance(game, TrumpGame) else {game.value}
    # Without its base value, "× 2" would sooner mean a doubling than the count.
    if isinstance(game, TrumpGame) and own & set(factors):
        own.add(multiplier(game, rules))
    return own | _doublings(game, rules)


def _fits(figure: Figure, game: Declared, rules: HouseRules) -> bool:
    scored = score(game, rules)
    if figure.signed:
        return figure.value == scored.points
    doublings = _doublings(game, rules)
    fitting = {scored.value} | {scored.amount * times for times in doublings}
    if isinstance(game, TrumpGame):
        # "Spiel 3, verloren 6, Kontra 12" doubles the count instead of the value.
        fitting |= {multiplier(game, rules) * times for times in doublings if times > 1}
    return figure.value in fitting


def _settle_figure(figure: Figure, game: Declared, slots: Slots, rules: HouseRules, choices: Choices) -> None:
    may_be_lost = slots.won is None and game.made and slots.augen is None
    loss = score(replace(game, made=False), rules).points if may_be_lost else None
    if figure.signed and figure.value == loss:
        slots.won = False
        return
    if figure.sounds in (Sounds.LIKE_AUGEN, Sounds.LIKE_POINTS) and _is_surely_augen(figure, game, slots, rules):
        slots.augen = figure.value
        return
    meanings: Meanings = [lambda: None]
    meanings += [partial(slots.steps.add, step) for step in _steps_worth(figure.value, game, rules)]
    if loss is not None and (figure.value < 0 or figure.value == -loss):
        meanings.append(partial(setattr, slots, "won", False))
    if not figure.signed:
        meanings += _other_meanings(figure.value, game, slots, rules)
    if figure.sounds is Sounds.LIKE_AUGEN:
        meanings.reverse()
    choices.unsure(Cause.STRAY_NUMBER, meanings, word=figure.value, value=game_value(game, rules))()


def _other_meanings(number: int, game: Declared, slots: Slots, rules: HouseRules) -> Meanings:
    meanings: Meanings = []
    if slots.bid is None and number in bids(rules):
        meanings.append(partial(setattr, slots, "bid", number))
    if isinstance(game, TrumpGame) and 0 < number <= game.trump.most_spitzen:
        meanings.append(partial(setattr, slots, "spitzen", number if game.spitzen > 0 else -number))
    elif isinstance(game, TrumpGame) and slots.augen is None and can_be_augen(number):
        meanings.append(partial(setattr, slots, "augen", number))
    if number == 2:
        meanings += [partial(slots.flags.add, word) for word in (Word.KONTRA, Word.BOCK)]
    return meanings


def _is_surely_augen(figure: Figure, game: Declared, slots: Slots, rules: HouseRules) -> bool:
    """It is no value that the line may mean, and it agrees with the result as the line gives it."""
    augen = figure.value
    if not isinstance(game, TrumpGame) or slots.augen is not None or not can_be_augen(augen):
        return False
    if _fits(figure, game, rules) or (figure.sounds is Sounds.LIKE_POINTS and a_game_gives(augen, rules)):
        return False
    # "Mit 18 verloren" sooner tells the bid than an unsaid Schneider.
    adds_a_schneider = not game.made and is_schneider(augen) and not game.margin
    return game.made == (augen >= augen_needed(game.level)) and not adds_a_schneider


def _steps_worth(value: int, game: Declared, rules: HouseRules) -> list[Step]:
    """The single levels that would make the game worth this much."""
    if isinstance(game, NullGame):
        candidates: dict[Step, Declared] = {
            Step.HAND: replace(game, hand=True),
            Step.OUVERT: replace(game, ouvert=True),
        }
    elif game.augen is None:
        candidates = {
            Step.HAND: replace(game, level=max(game.level, Level.HAND)),
            Step.SCHNEIDER: replace(game, margin=max(game.margin, Margin.SCHNEIDER)),
            Step.SCHWARZ: replace(game, margin=Margin.SCHWARZ),
        }
    else:
        candidates = {}
    return [step for step, candidate in candidates.items() if game_value(candidate, rules) == value]
