"""/wert says what a game is worth without booking it. Inline mode gives the same answers."""

from collections.abc import Sequence
from dataclasses import replace

from handlers.core import Refusal, Reply, Request
from handlers.lists.finding import rules_in_force
from handlers.lists.recent_bid_and_game import note_game, noted_bid
from handlers.refusals import explaining_errors
from handlers.wording.offers import doubts_in_words, value_label
from handlers.wording.text import paragraphs, plain
from handlers.wording.value_words import value_answer
from skat.errors import Answers, SkatError, Unclear
from skat.games import Declared
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Doubtful, Incomplete, Reading
from skat.rules import DEFAULT_RULES

_MOST_GAMES = 10
_MOST_INLINE_RESULTS = 20
_MOST_INLINE_QUESTIONS = 2
_MOST_OPTIONS_PER_QUESTION = 8


async def show_value(request: Request) -> Reply:
    if not request.args:
        raise Refusal("Da fehlt das Spiel. So geht es: `/wert Kreuz mit 2 Hand`")
    return await value_of(request, request.args)


async def value_of(request: Request, text: str, bid: int | None = None) -> Reply:
    """Answers with the value of each game in the text and, if there is a bid, whether the game reaches it."""
    recent_bid = await noted_bid(request)
    rules = await rules_in_force(request)
    reader = GameReader(rules, request.roster(), request.answers, booking=False, bid=bid, noted_bid=recent_bid)
    games = _games_in(text, reader)
    readings = []
    for number, game in enumerate(games, 1):
        error_prefix = f"Zeile {number}: " if len(games) > 1 else ""
        line_reader = replace(reader, answers=request.answers.within(number))
        with explaining_errors(error_prefix):
            readings.append(_read_or_ask(request, line_reader, game))

    last_game = readings[-1].game
    if isinstance(last_game, Declared):
        await note_game(request, last_game)
    answers = [value_answer(reading, rules, reading.bid or recent_bid) for reading in readings]
    return Reply(paragraphs(*answers))


def _games_in(text: str, reader: GameReader) -> list[str]:
    """Takes each line as a game, unless the whole text reads as one: a game or its cards may run over several lines."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not 1 < len(lines) <= _MOST_GAMES:
        return [text]
    try:
        reader.read(text)
    except SkatError:
        return lines
    return [text]


def _read_or_ask(request: Request, reader: GameReader, line: str) -> Reading:
    try:
        return reader.read(line)
    except Incomplete as incomplete:
        raise incomplete.gap from None
    except Doubtful as doubtful:
        labels = [value_label(reading.game, reader.rules) for reading in doubtful.readings]
        options = dict(zip(labels, doubtful.readings, strict=True))
        return request.ask(f"{reader.answers.scope}value", doubts_in_words(doubtful.doubts), options)


def inline_values(query: str) -> list[tuple[str, str]]:
    """Returns a title and a text for each result. No chat is known in inline mode, so the official rules apply."""
    if not query.strip():
        return []
    readings = _possible_readings(query, answers={}, questions_left=_MOST_INLINE_QUESTIONS)
    texts = dict.fromkeys(value_answer(reading, DEFAULT_RULES, reading.bid) for reading in readings)
    results = [(_first_line(text), text) for text in texts]
    return results[:_MOST_INLINE_RESULTS]


def _first_line(html: str) -> str:
    return plain(html).partition("\n")[0]


def _possible_readings(query: str, answers: dict[str, str], questions_left: int) -> Sequence[Reading]:
    """Inline mode cannot ask, so each answer to a question gives readings of its own."""
    try:
        return [GameReader(answers=Answers(answers), booking=False).read(query)]
    except Doubtful as doubtful:
        return doubtful.readings
    except Incomplete as incomplete:
        gap = incomplete.gap
        if not questions_left or not isinstance(gap, Unclear):
            return []
        readings: list[Reading] = []
        for option in gap.options[:_MOST_OPTIONS_PER_QUESTION]:
            readings += _possible_readings(query, answers | {gap.key: option}, questions_left - 1)
        return readings
    except SkatError:
        return []
