"""The answer to what a game is worth, and whether that reaches a bid."""

from dataclasses import replace

from handlers.wording.game_words import assumptions, count_aloud, factor_words, raised_value, working
from handlers.wording.text import lines, listed, number
from skat.bidding import null_games, other_games, rescues
from skat.cards import Trump
from skat.games import AUGEN_FOR_SCHNEIDER, Declared, Level, Margin, NullGame, TrumpGame, promised_margin
from skat.notation.game.verdict import Reading
from skat.notation.game.writing import game_name
from skat.rules import HouseRules
from skat.value import Score, Step, base_value, game_value, multiplier_for, score

_MARGIN_NAMES = {Margin.SCHNEIDER: f"Schneider ({AUGEN_FOR_SCHNEIDER} Augen)", Margin.SCHWARZ: "Schwarz"}


def value_answer(reading: Reading, rules: HouseRules, bid: int | None) -> str:
    """Tells a game's value and how it comes about. The first line names the game and ends with its value."""
    game = reading.game
    scored = score(game, rules)
    heading = f"<b>{game_name(game)}: {scored.value}</b>"
    if not isinstance(game, Declared):
        points = f"{working(game, scored, rules)} → {number(scored.points)}" if scored.points else "Keine Punkte."
        return lines(heading, points, assumptions(reading))
    calculation = count_aloud(game, rules) if isinstance(game, TrumpGame) else f"fester Wert {game.value}"
    is_overbid = bid is not None and bid > scored.value
    if not is_overbid:
        calculation += f" · {_outcomes(game, scored, rules)}"
    bid_verdict = verdict(game, bid, rules) if bid else None
    return lines(heading, calculation, assumptions(reading), bid_verdict)


def _outcomes(game: Declared, scored: Score, rules: HouseRules) -> str:
    """The points that the game brings. If nothing was said of how it ended, also what a loss would cost."""
    doublings = factor_words(scored)
    verb = "gewonnen" if scored.won else "verloren"
    result = f"{verb} {number(scored.points)}"
    has_details_of_result = isinstance(game, TrumpGame) and (game.augen is not None or game.margin)
    if not scored.won or has_details_of_result:
        return ", ".join([*doublings, result])
    points_if_lost = score(replace(game, made=False), rules).points
    loss = f"verloren {number(points_if_lost)}"
    if not doublings:
        return loss  # a win brings just the value, which stands in the heading
    return ", ".join([*doublings, result, loss])


def verdict(game: Declared, bid: int, rules: HouseRules) -> str:
    """Says whether the game reaches the bid, and if not, what that costs and what would reach it."""
    if game_value(game, rules) >= bid:
        return f"Das reicht für {bid}."
    if isinstance(game, NullGame):
        return _overbid_null(bid, rules)
    return _overbid_trump_game(game, bid, rules)


def _overbid_trump_game(game: TrumpGame, bid: int, rules: HouseRules) -> str:
    loss = score(replace(game, bid=bid), rules).points
    ways_out = [_way_out(game, rescue) for rescue in rescues(game, bid, rules)]
    if others := other_games(game, bid, rules):
        values = ", ".join(f"{other.trump} {game_value(other, rules)}" for other in others)
        ways_out.append(f"ein anderes Spiel: {values}")
    return lines(
        f"Bei {bid} überreizt: {raised_value(game, bid, rules)}, verloren {number(loss)}.",
        f"Reichen würde {listed(ways_out, 'oder')}." if ways_out else "Mit diesen Spitzen ist da nichts zu retten.",
    )


def _way_out(game: TrumpGame, rescue: TrumpGame) -> str:
    """What the rescue asks beyond the game, such as "Hand und Schneider (90 Augen)"."""
    demands = []
    if rescue.level > game.level:
        announcement = Step[rescue.level.name]
        announces_margin = rescue.level in (Level.SCHNEIDER_ANGESAGT, Level.SCHWARZ_ANGESAGT)
        needs_hand_too = announces_margin and game.level is Level.WITH_SKAT
        demands.append(f"Hand mit {announcement}" if needs_hand_too else announcement)
    if rescue.margin > promised_margin(rescue.level):
        demands.append(_MARGIN_NAMES[rescue.margin])
    return " und ".join(demands)


def _overbid_null(bid: int, rules: HouseRules) -> str:
    higher_nulls = [f"{game_name(game)} {game.value}" for game in null_games(rules) if game.value >= bid]
    bases = [base_value(trump, rules) for trump in Trump]
    cheapest_value = min(base * multiplier_for(bid, base) for base in bases)
    return lines(
        f"Bei {bid} überreizt. Das gilt als verlorenes Farbspiel oder verlorener Grand mit den eigenen Spitzen,"
        f" bestenfalls {number(-2 * cheapest_value)}.",
        f"Reichen würde {listed(higher_nulls, 'oder')}." if higher_nulls else None,
    )
