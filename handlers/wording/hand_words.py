"""A hand in words: first what the rules allow, then, apart from that, what it is worth."""

from dataclasses import replace

from handlers.wording.hand_reasons import null_safety, seat_words, strengths, why_discard
from handlers.wording.text import lines, listed, paragraphs, percent, table
from skat.advice.limits import Limit, limits
from skat.advice.recommendation import Band, BidAdvice, Plan, advise_bid, advise_game, games_with_skat, plans_for
from skat.auction import Seat
from skat.bidding import null_games
from skat.cards import Trump, spitzen_words
from skat.games import Declared, Margin, NullGame, TrumpGame, is_hand
from skat.notation.cards.hand_question import HandQuestion
from skat.notation.game.writing import game_name
from skat.rules import HouseRules
from skat.value import counted_spitzen, game_value

# A smaller gain is within the model's error.
_GAIN_WORTH_TELLING = 0.03
_NEARLY_CERTAIN = 0.95
_BAND_NAMES = {Band.WEAK: "schwach", Band.RISKY: "gewagt", Band.PLAYABLE: "spielbar", Band.STRONG: "stark"}
_RULES_HEADING = "<b>Das erlauben die Regeln</b>"
_ESTIMATE_HEADING = "<b>Meine Schätzung</b>"


def _name(game: Declared, rules: HouseRules) -> str:
    """The game's name, with only as many Spitzen as the house rules count."""
    if isinstance(game, TrumpGame):
        game = replace(game, spitzen=counted_spitzen(game.spitzen, game.trump, rules))
    return game_name(game)


# Ten cards


def ten_cards(asked: HandQuestion, rules: HouseRules) -> str:
    """Tells how high the cards allow one to bid, and how high one should."""
    allowed = limits(asked.cards, rules)
    trump = asked.game if isinstance(asked.game, Trump) else None
    advice = advise_bid(asked.cards, asked.seat or Seat.MITTELHAND, rules, trump)
    games_left = _games_left(allowed, asked.bid, rules) if asked.bid else None
    return paragraphs(
        lines(_RULES_HEADING, _limits_table(allowed, rules), games_left),
        lines(_ESTIMATE_HEADING, _estimates(asked, advice), _how_high_to_bid(advice, rules)),
    )


def _limits_table(allowed: list[Limit], rules: HouseRules) -> str:
    rows = [["", "", "bis", "Hand", "Risiko"]]
    for limit in allowed:
        spitzen = spitzen_words(counted_spitzen(limit.spitzen, limit.trump, rules))
        rows.append([limit.trump, spitzen, str(limit.with_skat), str(limit.hand), percent(float(limit.risk))])
    if any(limit.risk for limit in allowed):
        return lines(table(rows, left=2), "Risiko: So oft kürzt der Skat die Spitzen.")
    without_risk = [row[:-1] for row in rows]
    return lines(table(without_risk, left=2), "Kein Skat kann diese Spitzen kürzen.")


def _games_left(allowed: list[Limit], bid: int, rules: HouseRules) -> str:
    """Names the cheapest game of each trump, and the cheapest Null, that still reaches the bid."""
    names: list[str] = []
    for limit in allowed:
        if limit.with_skat >= bid:
            names.append(limit.trump)
        elif limit.hand >= bid:
            names.append(f"{limit.trump} Hand")
    nulls = [game for game in null_games(rules) if game.value >= bid]
    if nulls:
        names.append(game_name(nulls[0]))
    games = listed(names) or "kein Spiel ohne Schneider oder Ansage"
    return f"Bei {bid} bleibt: {games}."


def _estimates(asked: HandQuestion, advice: BidAdvice) -> str:
    """A line on the best trump and one on Null. Null comes first if it is the game to bid for."""
    reasons = f"{strengths(asked.cards, advice.trump)}, {seat_words(asked.seat)}"
    on_trump = f"{advice.trump} ist {_BAND_NAMES[advice.band]}: {reasons}."
    on_null = null_safety(asked.cards)
    game = advice.bid_for
    if isinstance(game, NullGame):
        return lines(on_null, on_trump)
    if game and game.trump is not advice.trump:
        on_other_trump = f"Auch {game.trump} geht: {strengths(asked.cards, game.trump)}."
        return lines(on_trump, on_other_trump, on_null)
    return lines(on_trump, on_null)


def _how_high_to_bid(advice: BidAdvice, rules: HouseRules) -> str:
    game = advice.bid_for
    if game is None:
        return "Ich würde <b>passen</b>."
    sentence = f"Ich würde <b>bis {game_value(game, rules)}</b> reizen"
    goes_without_saying = isinstance(game, TrumpGame) and game.trump is advice.trump and not is_hand(game)
    if goes_without_saying:
        return f"{sentence}."
    return f"{sentence} (für {_name(game, rules)})."


# Twelve cards


def twelve_cards(asked: HandQuestion, rules: HouseRules) -> str:
    """Tells what to play and put away, or judges the game and the discard that were asked about."""
    bid = asked.bid or 0
    games = games_with_skat(asked.cards)
    best = advise_game(asked.cards, asked.seat or Seat.MITTELHAND, bid, rules)
    allowed = None if asked.game else lines(_RULES_HEADING, _values_table(games, rules))
    game = _game_asked_about(asked, games)
    if game is None and best:
        game = best.game
    if game is None:
        return paragraphs(allowed, f"Kein Spiel kommt auf {bid}. Retten können dich nur noch Schneider oder Schwarz.")

    advice = [f"{_ESTIMATE_HEADING} bei {bid}" if bid else _ESTIMATE_HEADING]
    if game_value(game, rules) < bid:
        advice.append(_overbid_warning(game, bid, rules))
    advice.append(_discard_advice(asked, game, rules))
    if best and best.game != game:
        advice.append(f"Mehr Punkte erwarte ich von {_name(best.game, rules)}, mit {listed(best.discard)} im Skat.")
    return paragraphs(allowed, lines(*advice))


def _values_table(games: list[Declared], rules: HouseRules) -> str:
    rows = []
    for game in games:
        if isinstance(game, TrumpGame):
            trump, spitzen = _name(game, rules).split(maxsplit=1)
            rows.append([trump, spitzen, str(game_value(game, rules))])
    return table(rows, left=2)


def _game_asked_about(asked: HandQuestion, games: list[Declared]) -> Declared | None:
    for game in games:
        name = game.trump if isinstance(game, TrumpGame) else game_name(game)
        if name == asked.game:
            return game
    return None


def _overbid_warning(game: Declared, bid: int, rules: HouseRules) -> str:
    rescue = ", außer mit Schneider" if _schneider_reaches(game, bid, rules) else ""
    return f"<b>Bei {bid} ist das überreizt</b>{rescue}. Die Chance gilt nur für die Stiche:"


def _schneider_reaches(game: Declared, bid: int, rules: HouseRules) -> bool:
    return isinstance(game, TrumpGame) and game_value(replace(game, margin=Margin.SCHNEIDER), rules) >= bid


def _discard_advice(asked: HandQuestion, game: Declared, rules: HouseRules) -> str:
    """Names the best discard, and compares the player's own with it if he named one."""
    plans = plans_for(asked.cards, game, asked.seat or Seat.MITTELHAND)
    best = plans[0]
    own = next((plan for plan in plans if set(plan.discard) == set(asked.discard)), None)
    game_and_value = f"<b>{_name(game, rules)}</b> ({game_value(game, rules)})"
    put_away_best = f"drück <b>{listed(best.discard)}</b>"
    if own is None:
        return lines(
            f"Spiel {game_and_value} und {put_away_best}.",
            f"{_chance_words(best)}.",
            why_discard(asked.cards, best, asked.seat),
        )
    on_own = f"{game_and_value}, gedrückt {listed(own.discard)}: {_chance_words(own)}."
    if best.chance - own.chance < _GAIN_WORTH_TELLING:
        return lines(on_own, "Besser weiß ich es auch nicht.", why_discard(asked.cards, own, asked.seat))
    shows_in_percent = _rough_percent(best) > _rough_percent(own)
    better_chance = f"etwa {_rough_percent(best)} %" if shows_in_percent else "etwas mehr"
    return lines(
        on_own,
        f"Besser: {put_away_best}, dann sind es {better_chance}.",
        why_discard(asked.cards, best, asked.seat),
    )


def _rough_percent(plan: Plan) -> int:
    """The plan's chance in steps of ten percent. Nothing is certain enough for 0 or 100."""
    rounded = 10 * round(10 * plan.chance)
    return min(max(rounded, 10), 90)


def _chance_words(plan: Plan) -> str:
    words = f"Gewinnchance etwa {_rough_percent(plan)} %"
    return f"{words}, eher mehr" if plan.chance >= _NEARLY_CERTAIN else words
