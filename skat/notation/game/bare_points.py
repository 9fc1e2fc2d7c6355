"""Builds an entry from points alone, such as "Otto -48", without inventing a game."""

from functools import lru_cache

from skat.bidding import bids
from skat.cards import ALL_AUGEN, can_be_augen
from skat.errors import Cause, Impossible
from skat.games import EVEN_RAMSCH, BarePoints, Game, Ramsch
from skat.notation.game.choices import Choices
from skat.notation.game.facts import Figure, Sounds
from skat.notation.game.lexicon import CALL_WORDS, Word
from skat.notation.game.slots import Slots
from skat.rules import HouseRules

# A game is doubled this often with a Hirsch in a stacked Bock round.
_MOST_DOUBLINGS = 6
_WORDS_THAT_CHANGE_POINTS = (*CALL_WORDS, Word.BOCK, Word.JUNGFRAU, Word.OVERBID)


@lru_cache(maxsize=4096)
def is_score_of_some_game(points: int, rules: HouseRules) -> bool:
    """Whether some suit game, Grand or Null scores these points under the rules."""
    return any(abs(points) / 2**doublings in bids(rules) for doublings in _possible_doublings(points < 0, rules))


def _possible_doublings(is_loss: bool, rules: HouseRules) -> range:
    """How often a game's value may have been doubled. The loss itself counts as one doubling."""
    fewest = 1 if is_loss and not rules.hand_loss_single else 0
    most = 1 if is_loss else 0
    if rules.kontra or rules.bock:
        most += _MOST_DOUBLINGS
    return range(fewest, most + 1)


def refuse_doublings(slots: Slots) -> None:
    """Bare points are final, so a word that would change them is refused."""
    for word in _WORDS_THAT_CHANGE_POINTS:
        if word in slots.flags:
            raise Impossible(Cause.POINTS_ARE_FINAL, word=word)
    if slots.pushes:
        raise Impossible(Cause.POINTS_ARE_FINAL, word=Word.PUSHED)
    if slots.factors:
        raise Impossible(Cause.POINTS_ARE_FINAL, word=f"× {slots.factors[0]}")


def build_bare_points(slots: Slots, rules: HouseRules, choices: Choices, in_ramsch_round: bool) -> Game:
    """Builds the entry for a lone number.

    Points that no game gives raise a doubt: they may be a loss that was not doubled yet, or a Ramsch.
    """
    refuse_doublings(slots)
    [figure] = slots.figures
    points = _signed_points(figure, slots.won, choices)
    as_written = BarePoints(points)
    if is_score_of_some_game(points, rules) and not in_ramsch_round:
        return as_written

    options: list[Game] = []
    may_be_an_undoubled_loss = points < 0 and -points in bids(rules)
    if may_be_an_undoubled_loss and not in_ramsch_round:
        options.append(BarePoints(2 * points))
    if ramsch := _as_ramsch(points, figure.signed, slots.won, rules, in_ramsch_round):
        options.append(ramsch)
    options.append(as_written)
    cause = Cause.POINTS_IN_RAMSCH_ROUND if in_ramsch_round else Cause.ODD_POINTS
    return choices.unsure(cause, options, points=points)


def _signed_points(figure: Figure, won: bool | None, choices: Choices) -> int:
    number = figure.value
    if figure.signed:
        is_a_win = number > 0
        if won is not None and won != is_a_win:
            result = Word.WON if won else Word.LOST
            raise Impossible(Cause.CONTRADICTION, first=f"{number:+}", second=result)
        return number
    if won is False:
        return choices.unsure(Cause.POINTS_OR_VALUE, [-2 * number, -number], points=number)
    if won is None and figure.sounds is Sounds.LIKE_A_MINUS:
        return choices.unsure(Cause.DASH_OR_MINUS, [-number, number], word=number)
    if figure.sounds is Sounds.LIKE_AUGEN:
        choices.doubt(Cause.POINTS_OR_AUGEN, points=number)
    return number


def _as_ramsch(points: int, signed: bool, won: bool | None, rules: HouseRules, in_ramsch_round: bool) -> Game | None:
    """Returns the Ramsch that the points may stand for, if there is one."""
    may_be_a_win = points > 0 and (signed or rules.ramsch_winner)
    if in_ramsch_round and may_be_a_win:
        return BarePoints(points, ramsch=True)

    amount = abs(points)
    ramsch_has_a_loser = rules.ramsch and not rules.ramsch_winner
    is_stated_as_a_win = points > 0 and (signed or won)
    if not ramsch_has_a_loser or is_stated_as_a_win or amount <= EVEN_RAMSCH:
        return None
    # In a Ramsch round, a number without a sign is the loser's Augen, which Bock and a cap still change.
    if in_ramsch_round and not signed and can_be_augen(amount) and amount < ALL_AUGEN:
        return Ramsch(amount)
    return BarePoints(-amount, ramsch=True)
