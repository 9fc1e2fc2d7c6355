"""The one question about an unclear line: the game as understood, the doubts, and a button for each reading."""

from collections.abc import Sequence
from html import escape

from handlers.wording.causes import explain
from handlers.wording.list_words import Names, entry_of
from handlers.wording.text import dotted, lines, plain, signed
from skat.errors import SkatError
from skat.games import Game, Passed
from skat.notation.game.writing import features, game_name, write_game
from skat.rules import HouseRules
from skat.sheet.scoresheet import Line
from skat.value import score

_MOST_DOUBTS = 2


def doubts_in_words(doubts: Sequence[SkatError]) -> str:
    return " ".join(list(dict.fromkeys(map(explain, doubts)))[:_MOST_DOUBTS])


def offer_question(offered: Sequence[Line], doubts: Sequence[SkatError], notes: Sequence[str], names: Names) -> str:
    """The game is shown with its declarer only if all readings agree on him."""
    likeliest = offered[0]
    agree = all(line.deal.players == likeliest.deal.players for line in offered)
    players = [names[player] for player in likeliest.deal.players] if agree else []
    understood = escape(", ".join([*players, write_game(likeliest.deal.game, likeliest.rules)]))
    text = lines(f"Ich lese: <b>{understood}</b>.", doubts_in_words(doubts), *notes)
    asks_already = any(explain(doubt).endswith("?") for doubt in doubts[:_MOST_DOUBTS])
    return text if asks_already else f"{text} Was soll ich eintragen?"


def _differences(games: Sequence[Game], rules: HouseRules) -> list[str]:
    """For each game, the words that not all of them share."""
    words = [features(game, rules) for game in games]
    shared = set(words[0]).intersection(*words)
    return [" ".join(word for word in own if word not in shared) for own in words]


def booking_labels(offered: Sequence[Line], names: Names) -> list[str]:
    """Each is made from the line that it would add to the list: "Bernd +72 · Kontra"."""
    differences = _differences([line.deal.game for line in offered], offered[0].rules)
    return [dotted(plain(entry_of(line, names)), more) for line, more in zip(offered, differences, strict=True)]


def value_label(game: Game, rules: HouseRules) -> str:
    if isinstance(game, Passed):
        return game_name(game)
    return f"{' '.join(features(game, rules))}: {signed(score(game, rules).points)}"
