"""The one question about an unclear line: the game as understood, the doubts, and a button for each reading."""

from collections.abc import Sequence
from html import escape

from handlers.wording.causes import explain
from handlers.wording.list_words import Names, entry_of
from handlers.wording.text import dotted, lines, plain, signed
from skat.errors import SkatError
from skat.games import Game, Passed
from skat.notation.game.writing import distinguishing_words, game_name, write_game
from skat.rules import HouseRules
from skat.sheet.scoresheet import Line
from skat.value import score

_MOST_DOUBTS = 2


def doubts_in_words(doubts: Sequence[SkatError]) -> str:
    distinct = list(dict.fromkeys(explain(doubt) for doubt in doubts))
    return " ".join(distinct[:_MOST_DOUBTS])


def offer_question(offered: Sequence[Line], doubts: Sequence[SkatError], notes: Sequence[str], names: Names) -> str:
    """Asks which reading to book. It shows the likeliest, with its declarer only if all readings agree on him."""
    likeliest = offered[0]
    agree_on_players = all(line.deal.players == likeliest.deal.players for line in offered)
    players = [names[player] for player in likeliest.deal.players] if agree_on_players else []
    understood = escape(", ".join([*players, _game_in_words(likeliest)]))
    text = lines(f"Ich lese: <b>{understood}</b>.", doubts_in_words(doubts), *notes)
    asks_already = any(explain(doubt).endswith("?") for doubt in doubts[:_MOST_DOUBTS])
    return text if asks_already else f"{text} Was soll ich eintragen?"


def _game_in_words(line: Line) -> str:
    """The game as it would be typed, but with the real minus sign that the buttons have."""
    return write_game(line.deal.game, line.rules).replace("-", "−")


def _differences(games: Sequence[Game], rules: HouseRules) -> list[str]:
    """For each game, the words that not all of them share."""
    words_by_game = [distinguishing_words(game, rules) for game in games]
    shared = set(words_by_game[0]).intersection(*words_by_game)
    return [" ".join(word for word in words if word not in shared) for words in words_by_game]


def booking_labels(offered: Sequence[Line], names: Names) -> list[str]:
    """A button's label for each line that could be added to the list: "Bernd +72 · Kontra"."""
    differences = _differences([line.deal.game for line in offered], offered[0].rules)
    return [
        dotted(plain(entry_of(line, names)), difference) for line, difference in zip(offered, differences, strict=True)
    ]


def value_label(game: Game, rules: HouseRules) -> str:
    if isinstance(game, Passed):
        return game_name(game)
    return f"{' '.join(distinguishing_words(game, rules))}: {signed(score(game, rules).points)}"
