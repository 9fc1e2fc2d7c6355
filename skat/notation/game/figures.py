"""Checks the numbers that a line says beside its game, and tries what a number that does not fit may mean."""

from dataclasses import replace

from skat.bidding import bids
from skat.cards import can_be_augen
from skat.errors import Cause
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, augen_needed, is_schneider
from skat.notation.game.bare_points import is_score_of_some_game
from skat.notation.game.choices import Choices
from skat.notation.game.facts import LOST, Augen, Bid, Figure, Result, Sounds, Spitzen
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Slots
from skat.notation.game.spoken_count import find_wrong_count, settle_wrong_count
from skat.rules import HouseRules
from skat.value import Step, base_of, game_value, multiplier, score

# What a stray number may say about the game. None stands for nothing at all.
_Meaning = Step | Word | Result | Bid | Spitzen | Augen | None
_DOUBLED = 2


def settle_next_number(game: Declared, slots: Slots, rules: HouseRules, choices: Choices) -> bool:
    """Settles the first number that does not fit the game. Returns whether the game has to be built again."""
    if isinstance(game, NullGame):
        # A Null is not counted aloud, so these are numbers like any other.
        slots.figures += [Figure(count.number) for count in slots.counts]
        slots.counts.clear()
    elif wrong := find_wrong_count(game, slots, rules):
        settle_wrong_count(game, wrong, slots, rules, choices)
        return True

    fitting_factors = _fitting_factors(game, slots.factors, rules)
    slots.figures += [Figure(factor) for factor in slots.factors if factor not in fitting_factors]
    slots.factors.clear()

    for figure in slots.figures:
        if figure.sounds is Sounds.LIKE_AUGEN or not _fits(figure, game, rules):
            slots.figures.remove(figure)
            meaning = _choose_meaning(figure, game, slots, rules, choices)
            _put_into_slots(meaning, slots)
            return True
    return False


def _doubling_factors(game: Declared, rules: HouseRules) -> set[int]:
    """Returns 1, and every power of two up to the game's whole doubling."""
    scored = score(game, rules)
    whole_doubling = scored.uncapped // scored.amount
    return {2**exponent for exponent in range(whole_doubling.bit_length())}


def _fitting_factors(game: Declared, stated_factors: list[int], rules: HouseRules) -> set[int]:
    fitting = _doubling_factors(game, rules)
    if isinstance(game, NullGame):
        return fitting | {game.value}
    base_value = base_of(game, rules)
    fitting.add(base_value)
    # Without its base value, "× 2" would more likely mean a doubling than the count.
    if base_value in stated_factors:
        fitting.add(multiplier(game, rules))
    return fitting


def _fits(figure: Figure, game: Declared, rules: HouseRules) -> bool:
    """Whether the figure is the game's points, its value, or a number on the way from one to the other."""
    scored = score(game, rules)
    if figure.signed:
        return figure.value == scored.points
    factors = _doubling_factors(game, rules)
    fitting = {scored.value} | {scored.amount * factor for factor in factors}
    if isinstance(game, TrumpGame):
        # "Spiel 3, verloren 6, Kontra 12" doubles the count instead of the value.
        fitting |= {multiplier(game, rules) * factor for factor in factors if factor > 1}
    return figure.value in fitting


def _choose_meaning(figure: Figure, game: Declared, slots: Slots, rules: HouseRules, choices: Choices) -> _Meaning:
    """Returns what a number that does not fit the game means.

    The exact points of a loss, and a number that is surely Augen, are taken without a doubt. For any other number, each
    possible meaning is a way.
    """
    points_if_lost = _points_if_lost(game, slots, rules)
    if figure.signed and figure.value == points_if_lost:
        return LOST
    if _is_surely_augen(figure, game, slots, rules):
        return Augen(figure.value)

    meanings: list[_Meaning] = [None, *_steps_worth(figure.value, game, rules)]
    if points_if_lost is not None and (figure.value < 0 or figure.value == -points_if_lost):
        meanings.append(LOST)
    if not figure.signed:
        meanings += _meanings_of_unsigned(figure.value, game, slots, rules)
    if figure.sounds is Sounds.LIKE_AUGEN:
        meanings.reverse()  # which puts the Augen first
    return choices.unsure(Cause.STRAY_NUMBER, meanings, word=figure.value, value=game_value(game, rules))


def _points_if_lost(game: Declared, slots: Slots, rules: HouseRules) -> int | None:
    """The points that the game would bring if it was lost, or None if the line has settled how it ended."""
    may_be_lost = game.made and slots.won is None and slots.augen is None
    if not may_be_lost:
        return None
    return score(replace(game, made=False), rules).points


def _meanings_of_unsigned(number: int, game: Declared, slots: Slots, rules: HouseRules) -> list[_Meaning]:
    meanings: list[_Meaning] = []
    if slots.bid is None and number in bids(rules):
        meanings.append(Bid(number))
    if isinstance(game, TrumpGame):
        if 0 < number <= game.trump.most_spitzen:
            meanings.append(Spitzen(number if game.spitzen > 0 else -number))
        elif slots.augen is None and can_be_augen(number):
            meanings.append(Augen(number))
    if number == _DOUBLED:
        meanings += [Word.KONTRA, Word.BOCK]
    return meanings


def _put_into_slots(meaning: _Meaning, slots: Slots) -> None:
    match meaning:
        case Step():
            slots.steps.add(meaning)
        case Word():
            slots.flags.add(meaning)
        case Result(won):
            slots.won = won
        case Bid(value):
            slots.bid = value
        case Spitzen(count):
            slots.spitzen = count
        case Augen(count):
            slots.augen = count


def _is_surely_augen(figure: Figure, game: Declared, slots: Slots, rules: HouseRules) -> bool:
    """Whether the figure sounds like Augen, cannot be a game's value, and agrees with the game's result."""
    number = figure.value
    if figure.sounds not in (Sounds.LIKE_AUGEN, Sounds.LIKE_POINTS):
        return False
    if not isinstance(game, TrumpGame) or slots.augen is not None or not can_be_augen(number):
        return False
    if _fits(figure, game, rules):
        return False
    if figure.sounds is Sounds.LIKE_POINTS and is_score_of_some_game(number, rules):
        return False
    is_enough = number >= augen_needed(game.level)
    # "Mit 18 verloren" more likely tells the bid than an unsaid Schneider.
    adds_a_schneider = not game.made and is_schneider(number) and game.margin is Margin.PLAIN
    return game.made == is_enough and not adds_a_schneider


def _steps_worth(value: int, game: Declared, rules: HouseRules) -> list[Step]:
    """Returns the steps of which one alone would give the game this value."""
    if isinstance(game, NullGame):
        game_with: dict[Step, Declared] = {
            Step.HAND: replace(game, hand=True),
            Step.OUVERT: replace(game, ouvert=True),
        }
    elif game.augen is None:
        game_with = {
            Step.HAND: replace(game, level=max(game.level, Level.HAND)),
            Step.SCHNEIDER: replace(game, margin=max(game.margin, Margin.SCHNEIDER)),
            Step.SCHWARZ: replace(game, margin=Margin.SCHWARZ),
        }
    else:
        return []
    return [step for step, candidate in game_with.items() if game_value(candidate, rules) == value]
