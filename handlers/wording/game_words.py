"""A game's working, and the verdict against a bid."""

from dataclasses import replace
from html import escape

from handlers.wording.text import lines, listed, number, quoted
from skat.bidding import null_games, other_games, rescues
from skat.cards import Trump
from skat.games import (
    AUGEN_FOR_SCHNEIDER,
    SCHNEIDER_UP_TO,
    BarePoints,
    Declared,
    Durchmarsch,
    Game,
    Level,
    Margin,
    NullGame,
    Passed,
    Ramsch,
    RamschWon,
    TrumpGame,
    augen_needed,
    promised_margin,
)
from skat.notation.game.verdict import Reading
from skat.notation.game.writing import game_name
from skat.rules import HouseRules
from skat.value import Score, Step, base_of, base_value, game_value, multiplier_for, score, steps

_MARGINS = {Margin.SCHNEIDER: f"Schneider ({AUGEN_FOR_SCHNEIDER} Augen)", Margin.SCHWARZ: "Schwarz"}


def count_aloud(game: TrumpGame, rules: HouseRules) -> str:
    """mit 2, Spiel 3, Hand 4 × 12 = 48"""
    counted = [f"{step} {count}" for count, step in enumerate(steps(game, rules), abs(game.spitzen) + 1)]
    product = f"× {base_of(game, rules)} = {game_value(game, rules)}"
    return f"{game.spitzen_said}, {', '.join(counted)} {product}"


def factors(scored: Score) -> list[str]:
    shared = [f"geteilt durch {scored.shared_by}"] if scored.shared_by > 1 else []
    cap = [f"höchstens {scored.cap}"] if 0 < scored.cap < scored.uncapped else []
    return [*(f"{factor.name} × {factor.times}" for factor in scored.factors), *cap, *shared]


def _raised_value(game: TrumpGame, bid: int, rules: HouseRules) -> str:
    base = base_of(game, rules)
    return f"{multiplier_for(bid, base)} × {base} = {multiplier_for(bid, base) * base}"


def working(game: Game, scored: Score, rules: HouseRules) -> str:
    """From the game to its points, in one line."""
    match game:
        case TrumpGame():
            parts = [f"{'Null überreizt, gilt als ' if game.for_null else ''}{game.trump} {count_aloud(game, rules)}"]
            parts += [f"{game.augen} Augen"] if game.augen is not None else []
            if scored.overbid and game.bid:
                parts.append(f"bei {game.bid} überreizt: {_raised_value(game, game.bid, rules)}")
        case NullGame() | Durchmarsch():
            parts = [f"{game_name(game)} = {scored.value}"]
        case RamschWon():
            parts = [f"Ramsch mit den wenigsten Augen = {scored.value}"]
        case Ramsch(losers=3):
            return "Ramsch mit 40 Augen für jeden: keine Punkte"
        case Ramsch():
            parts = [f"Ramsch mit {'je ' if game.losers > 1 else ''}{game.augen} Augen"]
        case BarePoints():
            return "Ramsch, Punkte wie angegeben" if game.ramsch else "Punkte wie angegeben"
        case Passed():
            return ""
    if isinstance(game, Declared) and not scored.won:
        parts.append("verloren × 2" if scored.loss_doubled else "Hand verloren zählt einfach")
    return ", ".join([*parts, *factors(scored)])


def why_lost(game: Game) -> str | None:
    """Where an announcement makes a loss, or its size, surprising."""
    if isinstance(game, TrumpGame) and game.spitze and not game.made and (game.augen or 0) >= augen_needed(game.level):
        return "Die Spitze ist verfehlt, da helfen die Augen nicht."
    if not isinstance(game, TrumpGame) or game.made or not (promised := promised_margin(game.level)):
        return None
    if game.margin and (game.augen is None or game.augen <= SCHNEIDER_UP_TO):
        return "Eine verfehlte Ansage zählt in der angesagten Stufe; eigener Schneider oder Schwarz kommt nicht dazu."
    if promised is Margin.SCHNEIDER:
        return f"Schneider angesagt braucht {AUGEN_FOR_SCHNEIDER} Augen." if game.augen else None
    what = "Ouvert" if game.level is Level.OUVERT else "Schwarz angesagt"
    return f"{what} braucht jeden Stich, egal wie viele Augen." if game.augen else None


def assumptions(reading: Reading) -> str:
    mended = [f"„{escape(typed)}“ als {meant}" for typed, meant in reading.mended]
    return lines(
        f"Gelesen: {listed(mended)}." if mended else None,
        f"Übergangen: {quoted(' '.join(reading.unread), 100)}." if reading.unread else None,
        f"Der Skat zählt mit: {reading.shortened_by} kürzt die Spitzen." if reading.shortened_by else None,
        "Bei euch zählen nur die vier Buben als Spitzen." if reading.only_buben else None,
        why_lost(reading.game),
        "Die Ansage schließt Hand ein." if reading.hand_implied else None,
        "Vorläufig: Der Skat kann die Spitzen noch ändern." if reading.provisional else None,
    )


def verdict(game: Declared, bid: int, rules: HouseRules) -> str:
    if game_value(game, rules) >= bid:
        return f"Das reicht für {bid}."
    if isinstance(game, NullGame):
        return _null_verdict(bid, rules)
    loss = score(replace(game, bid=bid), rules).points
    ways = [_way_out(game, rescue) for rescue in rescues(game, bid, rules)]
    if others := other_games(game, bid, rules):
        ways.append(f"ein anderes Spiel: {', '.join(f'{each.trump} {game_value(each, rules)}' for each in others)}")
    return lines(
        f"Bei {bid} überreizt: {_raised_value(game, bid, rules)}, verloren {number(loss)}.",
        f"Reichen würde {listed(ways, 'oder')}." if ways else "Mit diesen Spitzen ist da nichts zu retten.",
    )


def _way_out(game: TrumpGame, rescue: TrumpGame) -> str:
    level = Step[rescue.level.name] if rescue.level > game.level else ""
    if Level.HAND < rescue.level < Level.OUVERT and game.level is Level.WITH_SKAT:
        level = f"Hand mit {level}"
    margin = _MARGINS[rescue.margin] if rescue.margin > promised_margin(rescue.level) else ""
    return " und ".join(filter(None, [level, margin]))


def _null_verdict(bid: int, rules: HouseRules) -> str:
    higher = [f"{game_name(game)} {game.value}" for game in null_games(rules) if game.value >= bid]
    least = min(base_value(trump, rules) * multiplier_for(bid, base_value(trump, rules)) for trump in Trump)
    return lines(
        f"Bei {bid} überreizt. Das gilt als verlorenes Farbspiel oder verlorener Grand mit den eigenen Spitzen,"
        f" bestenfalls {number(-2 * least)}.",
        f"Reichen würde {listed(higher, 'oder')}." if higher else None,
    )


def value_answer(reading: Reading, rules: HouseRules, bid: int | None) -> str:
    """The first line names the game and ends with its value."""
    game = reading.game
    scored = score(game, rules)
    head = f"<b>{game_name(game)}: {scored.value}</b>"
    if not isinstance(game, Declared):
        points = working(game, scored, rules) + f" → {number(scored.points)}" if scored.points else "Keine Punkte."
        return lines(head, points, assumptions(reading))
    count = count_aloud(game, rules) if isinstance(game, TrumpGame) else f"fester Wert {game.value}"
    overbid = bid is not None and bid > scored.value
    return lines(
        head,
        count if overbid else f"{count} · {_outcomes(game, scored, rules)}",
        assumptions(reading),
        verdict(game, bid, rules) if bid else None,
    )


def _outcomes(game: Declared, scored: Score, rules: HouseRules) -> str:
    doublings = factors(scored)
    result = f"{'gewonnen' if scored.won else 'verloren'} {number(scored.points)}"
    is_open = scored.won and (isinstance(game, NullGame) or (game.augen is None and not game.margin))
    if not is_open:
        return ", ".join([*doublings, result])
    loss = f"verloren {number(score(replace(game, made=False), rules).points)}"
    return ", ".join([*doublings, result, loss]) if doublings else loss


def list_words(game: Game, scored: Score, rules: HouseRules) -> tuple[str, str]:
    """For /liste: what fits its narrow column, and what else counted."""
    match game:
        case TrumpGame():
            name, more = (
                f"{game.trump} {game.spitzen_said}".replace("einfach", "einf."),
                [*map(str, steps(game, rules)[1:])],
            )
            more += ["überreizt"] if scored.overbid else []
        case NullGame() if not game.revolution:
            name, more = "Null ouvert" if game.ouvert else "Null", ["Hand"] if game.hand else []
        case Ramsch():
            name, more = f"Ramsch {game.augen}", []
        case _:
            name, more = game_name(game), []
    return name, ", ".join([*more, *factors(scored)])
