"""Builds an entry from points alone, without inventing a game."""

from functools import lru_cache

from skat.bidding import bids
from skat.cards import ALL_AUGEN, can_be_augen
from skat.errors import Cause, Impossible
from skat.games import EVEN_RAMSCH, BarePoints, Game, Ramsch
from skat.notation.game.choices import Choices
from skat.notation.game.facts import Figure, Sounds
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import CALL_WORDS, Slots
from skat.rules import HouseRules

# Hirsch in a stacked Bock round.
_MOST_DOUBLINGS = 6


@lru_cache(maxsize=4096)
def a_game_gives(points: int, rules: HouseRules) -> bool:
    is_loss = points < 0
    fewest = 1 if is_loss and not rules.hand_loss_single else 0
    most = fewest + _MOST_DOUBLINGS if rules.kontra or rules.bock else int(is_loss)
    return any(abs(points) / 2**doublings in bids(rules) for doublings in range(fewest, most + 1))


def refuse_doublings(slots: Slots) -> None:
    words: list[str] = [word for word in (*CALL_WORDS, Word.BOCK, Word.JUNGFRAU, Word.OVERBID) if word in slots.flags]
    words += [Word.PUSHED] if slots.pushes else []
    words += [f"× {factor}" for factor in slots.factors]
    if words:
        raise Impossible(Cause.POINTS_ARE_FINAL, word=words[0])


def build_bare_points(slots: Slots, rules: HouseRules, choices: Choices, in_ramsch_round: bool) -> Game:
    refuse_doublings(slots)
    [figure] = slots.figures
    as_written = BarePoints(_signed_points(figure, slots.won, choices))
    points = as_written.points
    if a_game_gives(points, rules) and not in_ramsch_round:
        return as_written
    options: list[Game] = []
    if points < 0 and -points in bids(rules) and not in_ramsch_round:
        options.append(BarePoints(2 * points))
    if ramsch := _as_ramsch(points, figure.signed, slots.won, rules, in_ramsch_round):
        options.append(ramsch)
    cause = Cause.POINTS_IN_RAMSCH_ROUND if in_ramsch_round else Cause.ODD_POINTS
    return choices.unsure(cause, [*options, as_written], points=points)


def _signed_points(figure: Figure, won: bool | None, choices: Choices) -> int:
    size = figure.value
    if figure.signed:
        if won not in (None, size > 0):
            raise Impossible(Cause.CONTRADICTION, first=f"{size:+}", second=Word.WON if won else Word.LOST)
        return size
    if won is False:
        return choices.unsure(Cause.POINTS_OR_VALUE, [-2 * size, -size], points=size)
    if won is None and figure.sounds is Sounds.LIKE_A_MINUS:
        return choices.unsure(Cause.DASH_OR_MINUS, [-size, size], word=size)
    if figure.sounds is Sounds.LIKE_AUGEN:
        choices.doubt(Cause.POINTS_OR_AUGEN, points=size)
    return size


def _as_ramsch(points: int, signed: bool, won: bool | None, rules: HouseRules, in_round: bool) -> Game | None:
    size = abs(points)
    if points > 0 and in_round and (rules.ramsch_winner or signed):
        return BarePoints(size, ramsch=True)
    may_be_a_loss = points < 0 or not (signed or won)
    if not rules.ramsch or rules.ramsch_winner or size <= EVEN_RAMSCH or not may_be_a_loss:
        return None
    # In a Ramsch round, a number without a sign is the loser's Augen, which Bock and a cap still change.
    are_augen = in_round and not signed and can_be_augen(size) and size < ALL_AUGEN
    return Ramsch(size) if are_augen else BarePoints(-size, ramsch=True)
