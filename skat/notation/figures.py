"""Checks the numbers that a line says beside its game: the spoken count, factors, and the value."""

from dataclasses import replace

from skat.bidding import bids
from skat.cards import can_be_augen, spitzen_words
from skat.errors import Answers, Cause
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, augen_needed, is_schneider
from skat.notation.declared import level_of, margin_of
from skat.notation.game_tokens import Number
from skat.notation.slots import Count, Slots
from skat.notation.undeclared import a_game_gives
from skat.rules import HouseRules
from skat.value import Step, base_of, game_value, multiplier, score

# Smaller numbers are sooner a count.
_FEWEST_LIKELY_AUGEN = 19


def mend_figures(game: Declared, slots: Slots, rules: HouseRules, answers: Answers) -> bool:
    """Asks about the first figure that does not fit, and puts the answer into the slots.

    True means that the slots changed and the game has to be read again.
    """
    if isinstance(game, NullGame):
        slots.numbers += [Number(count.number) for count in slots.counts]
        slots.counts.clear()
    elif wrong := _wrong_count(game, slots, rules):
        _mend_count(game, wrong, slots, rules, answers)
        return True
    fitting = _fitting_factors(game, slots.factors, rules)
    slots.numbers += [Number(factor) for factor in slots.factors if factor not in fitting]
    slots.factors.clear()
    for number in slots.numbers:
        if not _fits(number, game, rules):
            slots.numbers.remove(number)
            _mend_number(number, game, slots, rules, answers.within(len(slots.numbers)))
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


def _mend_count(game: TrumpGame, wrong: Count, slots: Slots, rules: HouseRules, answers: Answers) -> None:
    size = abs(game.spitzen) + slots.counts[-1].number - multiplier(game, rules)
    other = size if game.spitzen > 0 else -size
    sizes = [game.spitzen, *([other] if 0 < size <= game.trump.most_spitzen else [])]
    options = {f"{spitzen_words(each)} stimmt": each for each in sizes}
    said, spitzen = f"{wrong.step} {wrong.number}", spitzen_words(game.spitzen)
    chosen = answers.choose(Cause.WRONG_COUNT, list(options), word=said, spitzen=spitzen, count=multiplier(game, rules))
    slots.spitzen = options[chosen]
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


def _fits(number: Number, game: Declared, rules: HouseRules) -> bool:
    scored, doublings = score(game, rules), _doublings(game, rules)
    if number.signed:
        return number.value == scored.points
    # "Spiel 3, verloren 6, Kontra 12" doubles the count instead of the value.
    count = multiplier(game, rules) if isinstance(game, TrumpGame) else 0
    doubled_counts = {count * times for times in doublings if count and times > 1}
    return number.value in {scored.value} | {scored.amount * times for times in doublings} | doubled_counts


def _mend_number(number: Number, game: Declared, slots: Slots, rules: HouseRules, answers: Answers) -> None:
    n, value = number.value, game_value(game, rules)
    if slots.won is None and game.made and not slots.augen and n == score(replace(game, made=False), rules).points:
        slots.won = False
        return
    steps = {f"{step}: {n}": step for step in _steps_worth(n, game, rules)}
    may_be_augen = isinstance(game, TrumpGame) and not slots.augen and can_be_augen(n)
    augen = [f"{n} Augen"] if may_be_augen and not number.signed else []
    bid = [f"gereizt {n}"] if slots.bid is None and n in bids(rules) and not number.signed else []
    if augen and not (steps or bid or number.is_value) and _changes_nothing_as_augen(n, game, rules):
        slots.augen.append(n)
        return
    options = [*steps, *augen, *bid, f"{n} weglassen"]
    chosen = answers.choose(Cause.STRAY_NUMBER, options, word=n, value=value)
    if chosen in steps:
        slots.steps.add(steps[chosen])
    elif chosen in augen:
        slots.augen.append(n)
    elif chosen in bid:
        slots.bid = n


def _changes_nothing_as_augen(number: int, game: Declared, rules: HouseRules) -> bool:
    """A number that is no game's value, and that fits the result as the line gives it."""
    if not isinstance(game, TrumpGame) or a_game_gives(number, rules) or number < _FEWEST_LIKELY_AUGEN:
        return False
    return game.made == (number >= augen_needed(game.level)) and is_schneider(number) == (
        game.margin is Margin.SCHNEIDER
    )


def _steps_worth(value: int, game: Declared, rules: HouseRules) -> list[Step]:
    """The single levels that would make the game worth this much."""
    if isinstance(game, NullGame) or game.augen is not None:
        return []
    candidates = {
        Step.HAND: replace(game, level=max(game.level, Level.HAND)),
        Step.SCHNEIDER: replace(game, margin=max(game.margin, Margin.SCHNEIDER)),
        Step.SCHWARZ: replace(game, margin=Margin.SCHWARZ),
    }
    return [step for step, candidate in candidates.items() if game_value(candidate, rules) == value]
