"""A game in words. `write_game` says all there is to it, and reads back as the same game."""

from skat.cards import ALL_AUGEN
from skat.games import (
    AnyRamsch,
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
    is_ramsch,
    promised_margin,
)
from skat.rules import HouseRules
from skat.value import score

LEVEL_WORDS = {
    Level.WITH_SKAT: "",
    Level.HAND: "Hand",
    Level.SCHNEIDER_ANGESAGT: "Hand, Schneider angesagt",
    Level.SCHWARZ_ANGESAGT: "Hand, Schwarz angesagt",
    Level.OUVERT: "ouvert",
}


def game_name(game: Game) -> str:
    """Everything that makes the value, without result and doublings."""
    match game:
        case TrumpGame():
            name = f"{game.trump} {game.spitzen_said} {LEVEL_WORDS[game.level]}".strip()
            promised = promised_margin(game.level)
            counts = game.margin > promised and (game.made or not promised)
            name = f"{name}, {game.margin.name.capitalize()}" if counts else name
            return f"{name}, mit Spitze" if game.spitze else name
        case NullGame(revolution=True):
            return "Revolution"
        case NullGame():
            return (("Null", "Null Hand"), ("Null ouvert", "Null ouvert Hand"))[game.ouvert][game.hand]
        case Ramsch() | RamschWon() | BarePoints(ramsch=True):
            return "Ramsch"
        case Durchmarsch():
            return "Durchmarsch"
        case Passed():
            return "eingepasst"
    return "Punkte"


def write_game(game: Game, rules: HouseRules) -> str:
    """Of a Ramsch tie, the Augen stand once; the line needs both names before it."""
    match game:
        case TrumpGame() | NullGame():
            parts = _declared_parts(game, rules)
        case Ramsch():
            augen = " ".join([str(game.augen)] * (3 if game.losers == 3 else 1))
            parts = [f"Ramsch {augen}", "Jungfrau" if game.jungfrau else "", _pushes(game.pushes)]
            parts += ["kein Durchmarsch"] if game.augen == ALL_AUGEN else []
        case RamschWon():
            parts = ["Ramsch gewonnen", "Jungfrau" if game.jungfrau else "", _pushes(game.pushes)]
        case Durchmarsch():
            parts = ["Ramsch Durchmarsch", _pushes(game.pushes)]
        case BarePoints():
            return f"Ramsch {game.points:+}" if game.ramsch else f"{game.points:+}"
        case Passed():
            return game_name(game)
    parts += [f"mit {game.call.name.capitalize()}"] if isinstance(game, AnyRamsch) and game.call else []
    return ", ".join(filter(None, [*parts, "Bock" if game.bock else ""]))


def _pushes(pushes: int) -> str:
    return f"{pushes}x geschoben" if pushes else ""


def _declared_parts(game: Declared, rules: HouseRules) -> list[str]:
    parts = [game_name(game)]
    if isinstance(game, TrumpGame):
        if game.for_null:
            parts.insert(0, "Null")
        if game.augen is not None:
            parts.append(f"{game.augen} Augen")
        if game.made and game.augen == ALL_AUGEN and promised_margin(game.level) is Margin.SCHWARZ:
            parts.append("gewonnen")
        elif game.augen in (0, ALL_AUGEN) and game.margin < Margin.SCHWARZ:
            parts.append("nicht Schwarz")
    overbid = game.made and score(game, rules).overbid
    return [
        *parts,
        f"gereizt {game.bid}" if game.bid else "",
        game.call.name.capitalize() if game.call else "",
        "überreizt" if overbid else "" if game.made else "verloren",
    ]


def features(game: Game, rules: HouseRules) -> tuple[str, ...]:
    """The words that can tell two games apart, other than their result."""
    if isinstance(game, Passed | BarePoints):
        return ("Ramsch",) if is_ramsch(game) else ()
    if isinstance(game, TrumpGame):
        words = [game.trump, game.spitzen_said, LEVEL_WORDS[game.level], "Spitze" if game.spitze else ""]
        if game.margin > promised_margin(game.level):
            words.append(game.margin.name.capitalize())
        if score(game, rules).overbid:
            words.append(f"bei {game.bid} überreizt")
    else:
        words = [game_name(game)]
    if isinstance(game, AnyRamsch):
        has_jungfrau = not isinstance(game, Durchmarsch) and game.jungfrau
        words += ["Jungfrau" if has_jungfrau else "", _pushes(game.pushes)]
    words += [game.call.name.capitalize() if game.call else "", "Bock" if game.bock else ""]
    return tuple(filter(None, words))
