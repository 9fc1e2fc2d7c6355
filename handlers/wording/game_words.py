"""A game in words: how its points come about, and how its line was read."""

from html import escape

from handlers.wording.text import lines, listed, quoted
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
from skat.value import Score, Step, base_of, game_value, multiplier_for, steps

_LONGEST_UNREAD = 100


def count_aloud(game: TrumpGame, rules: HouseRules) -> str:
    """The value as players count it: "mit 2, Spiel 3, Hand 4 × 12 = 48"."""
    counted = [game.spitzen_said]
    for count, step in enumerate(steps(game, rules), start=abs(game.spitzen) + 1):
        counted.append(f"{step} {count}")
    return f"{', '.join(counted)} × {base_of(game, rules)} = {game_value(game, rules)}"


def factor_words(scored: Score) -> list[str]:
    """All that lies between a game's value and its points, apart from a loss: "Bock × 2", "höchstens 120"."""
    words = [f"{factor.name} × {factor.times}" for factor in scored.factors]
    if 0 < scored.cap < scored.uncapped:
        words.append(f"höchstens {scored.cap}")
    if scored.shared_by > 1:
        words.append(f"geteilt durch {scored.shared_by}")
    return words


def raised_value(game: TrumpGame, bid: int, rules: HouseRules) -> str:
    """The value at which an overbid game is lost: "3 × 12 = 36"."""
    base = base_of(game, rules)
    multiplier = multiplier_for(bid, base)
    return f"{multiplier} × {base} = {multiplier * base}"


def working(game: Game, scored: Score, rules: HouseRules) -> str:
    """The calculation from the game to its points, in one line."""
    match game:
        case TrumpGame():
            parts = _trump_game_working(game, scored, rules)
        case NullGame() | Durchmarsch():
            parts = [f"{game_name(game)} = {scored.value}"]
        case RamschWon():
            parts = [f"Ramsch mit den wenigsten Augen = {scored.value}"]
        case Ramsch(losers=3):
            return "Ramsch mit 40 Augen für jeden: keine Punkte"
        case Ramsch(losers=2):
            parts = [f"Ramsch mit je {game.augen} Augen"]
        case Ramsch():
            parts = [f"Ramsch mit {game.augen} Augen"]
        case BarePoints():
            return "Ramsch, Punkte wie angegeben" if game.ramsch else "Punkte wie angegeben"
        case Passed():
            return ""
    if isinstance(game, Declared) and not scored.won:
        parts.append("verloren × 2" if scored.loss_doubled else "Hand verloren zählt einfach")
    return ", ".join(parts + factor_words(scored))


def _trump_game_working(game: TrumpGame, scored: Score, rules: HouseRules) -> list[str]:
    name = f"Null überreizt, gilt als {game.trump}" if game.for_null else game.trump
    parts = [f"{name} {count_aloud(game, rules)}"]
    if game.augen is not None:
        parts.append(f"{game.augen} Augen")
    if scored.overbid and game.bid:
        parts.append(f"bei {game.bid} überreizt: {raised_value(game, game.bid, rules)}")
    return parts


def _why_lost(game: Game) -> str | None:
    """Explains a loss, or its size, where an announcement makes it surprising."""
    if not isinstance(game, TrumpGame) or game.made:
        return None
    has_enough_augen = game.augen is not None and game.augen >= augen_needed(game.level)
    if game.spitze and has_enough_augen:
        return "Die Spitze ist verfehlt, da helfen die Augen nicht."
    promised = promised_margin(game.level)
    if promised is Margin.PLAIN:
        return None
    declarer_may_be_schneider = game.augen is None or game.augen <= SCHNEIDER_UP_TO
    if game.margin and declarer_may_be_schneider:
        return "Eine verfehlte Ansage zählt in der angesagten Stufe; eigener Schneider oder Schwarz kommt nicht dazu."
    if not game.augen:
        return None
    if promised is Margin.SCHNEIDER:
        return f"Schneider angesagt braucht {AUGEN_FOR_SCHNEIDER} Augen."
    announcement = "Ouvert" if game.level is Level.OUVERT else "Schwarz angesagt"
    return f"{announcement} braucht jeden Stich, egal wie viele Augen."


def assumptions(reading: Reading) -> str:
    """A line for everything that was mended, skipped or implied when the game was read."""
    notes = []
    if reading.mended:
        mended = [f"„{escape(typed)}“ als {meant}" for typed, meant in reading.mended]
        notes.append(f"Gelesen: {listed(mended)}.")
    if reading.unread:
        unread = " ".join(reading.unread)
        notes.append(f"Übergangen: {quoted(unread, _LONGEST_UNREAD)}.")
    if reading.shortened_by:
        notes.append(f"Der Skat zählt mit: {reading.shortened_by} kürzt die Spitzen.")
    if reading.only_buben:
        notes.append("Bei euch zählen nur die vier Buben als Spitzen.")
    if reason := _why_lost(reading.game):
        notes.append(reason)
    if reading.hand_implied:
        notes.append("Die Ansage schließt Hand ein.")
    if reading.provisional:
        notes.append("Vorläufig: Der Skat kann die Spitzen noch ändern.")
    return lines(*notes)


def name_and_remark(game: Game, scored: Score, rules: HouseRules) -> tuple[str, str]:
    """The game as /liste shows it: a name that fits the narrow column, and a remark with all else that counted."""
    remarks: list[str] = []
    match game:
        case TrumpGame():
            name = f"{game.trump} {game.spitzen_said}".replace("einfach", "einf.")
            remarks += [step for step in steps(game, rules) if step is not Step.SPIEL]
            if scored.overbid:
                remarks.append("überreizt")
        case NullGame(revolution=False):
            name = "Null ouvert" if game.ouvert else "Null"
            if game.hand:
                remarks.append("Hand")
        case Ramsch():
            name = f"Ramsch {game.augen}"
        case _:
            name = game_name(game)
    return name, ", ".join(remarks + factor_words(scored))
