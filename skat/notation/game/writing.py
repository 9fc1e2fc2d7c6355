"""Puts a game into words. `write_game` says all there is to it, and reads back as the same game."""

from skat.cards import ALL_AUGEN
from skat.games import (
    PLAYERS_IN_A_DEAL,
    AnyRamsch,
    BarePoints,
    Call,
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

_LEVEL_WORDS = {
    Level.HAND: "Hand",
    Level.SCHNEIDER_ANGESAGT: "Hand, Schneider angesagt",
    Level.SCHWARZ_ANGESAGT: "Hand, Schwarz angesagt",
    Level.OUVERT: "ouvert",
}


def game_name(game: Game) -> str:
    """Names everything that makes the value, without result and doublings: "Pik mit 2 Hand, Schneider"."""
    match game:
        case TrumpGame():
            return _trump_game_name(game)
        case NullGame():
            return _null_name(game)
        case Ramsch() | RamschWon() | BarePoints(ramsch=True):
            return "Ramsch"
        case Durchmarsch():
            return "Durchmarsch"
        case Passed():
            return "eingepasst"
    return "Punkte"


def _trump_game_name(game: TrumpGame) -> str:
    name = " ".join(_declaration_words(game))
    promised = promised_margin(game.level)
    lost_an_announced_game = not game.made and promised is not Margin.PLAIN
    if game.margin > promised and not lost_an_announced_game:
        name += f", {_word_for(game.margin)}"
    if game.spitze:
        name += ", mit Spitze"
    return name


def _declaration_words(game: TrumpGame) -> list[str]:
    words = [game.trump, game.spitzen_said]
    if game.level in _LEVEL_WORDS:
        words.append(_LEVEL_WORDS[game.level])
    return words


def _null_name(game: NullGame) -> str:
    if game.revolution:
        return "Revolution"
    name = "Null"
    if game.ouvert:
        name += " ouvert"
    if game.hand:
        name += " Hand"
    return name


def _word_for(margin_or_call: Margin | Call) -> str:
    return margin_or_call.name.capitalize()


def write_game(game: Game, rules: HouseRules) -> str:
    """Writes the whole game as a line that reads back as the same game.

    If two players tie in a Ramsch, their Augen stand only once, so the caller has to put both names before the line.
    """
    match game:
        case BarePoints(ramsch=True):
            return f"Ramsch {game.points:+}"
        case BarePoints():
            return f"{game.points:+}"
        case Passed():
            return game_name(game)
        case TrumpGame() | NullGame():
            parts = _declared_parts(game, rules)
        case _:
            parts = _ramsch_parts(game)
    if game.bock:
        parts.append("Bock")
    return ", ".join(parts)


def _declared_parts(game: Declared, rules: HouseRules) -> list[str]:
    parts = [game_name(game)]
    if isinstance(game, TrumpGame):
        if game.for_null:
            parts.insert(0, "Null")
        parts += _augen_parts(game)
    if game.bid:
        parts.append(f"gereizt {game.bid}")
    if game.call:
        parts.append(_word_for(game.call))
    if not game.made:
        parts.append("verloren")
    elif score(game, rules).overbid:
        parts.append("überreizt")
    return parts


def _augen_parts(game: TrumpGame) -> list[str]:
    """The words for the Augen. 0 or 120 leave open whether it was Schwarz, so they get a word that settles it."""
    if game.augen is None:
        return []
    parts = [f"{game.augen} Augen"]
    announced_schwarz = promised_margin(game.level) is Margin.SCHWARZ
    if announced_schwarz and game.made and game.augen == ALL_AUGEN:
        parts.append("gewonnen")
    elif game.augen in (0, ALL_AUGEN) and game.margin < Margin.SCHWARZ:
        parts.append("nicht Schwarz")
    return parts


def _ramsch_parts(game: AnyRamsch) -> list[str]:
    parts = [f"Ramsch {_ramsch_outcome(game)}", *_ramsch_doublings(game)]
    if isinstance(game, Ramsch) and game.augen == ALL_AUGEN:
        parts.append("kein Durchmarsch")
    if game.call:
        parts.append(f"mit {_word_for(game.call)}")
    return parts


def _ramsch_outcome(game: AnyRamsch) -> str:
    if isinstance(game, Durchmarsch):
        return "Durchmarsch"
    if isinstance(game, RamschWon):
        return "gewonnen"
    if game.losers == PLAYERS_IN_A_DEAL:
        return f"{game.augen} {game.augen} {game.augen}"
    return str(game.augen)


def _ramsch_doublings(game: AnyRamsch) -> list[str]:
    words = []
    if not isinstance(game, Durchmarsch) and game.jungfrau:
        words.append("Jungfrau")
    if game.pushes:
        words.append(f"{game.pushes}x geschoben")
    return words


def distinguishing_words(game: Game, rules: HouseRules) -> tuple[str, ...]:
    """Returns the words that can tell two games apart, other than their result."""
    if isinstance(game, Passed | BarePoints):
        return ("Ramsch",) if is_ramsch(game) else ()
    if isinstance(game, TrumpGame):
        words = _trump_game_features(game, rules)
    elif isinstance(game, NullGame):
        words = [game_name(game)]
    else:
        words = [game_name(game), *_ramsch_doublings(game)]
    if game.call:
        words.append(_word_for(game.call))
    if game.bock:
        words.append("Bock")
    return tuple(words)


def _trump_game_features(game: TrumpGame, rules: HouseRules) -> list[str]:
    words = _declaration_words(game)
    if game.spitze:
        words.append("Spitze")
    if game.margin > promised_margin(game.level):
        words.append(_word_for(game.margin))
    if score(game, rules).overbid:
        words.append(f"bei {game.bid} überreizt")
    return words
