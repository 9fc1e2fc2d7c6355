"""/wert, and the same in inline mode."""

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

_MOST_VALUES = 10
_MOST_INLINE = 20
_MOST_OPTIONS = 8


async def show_value(request: Request) -> Reply:
    if not request.args:
        raise Refusal("Da fehlt das Spiel. So geht es: `/wert Kreuz mit 2 Hand`")
    return await value_of(request, request.args)


async def value_of(request: Request, text: str, bid: int | None = None) -> Reply:
    """The value of each game in the text, with the verdict if there is a bid."""
    noted = await noted_bid(request)
    rules = await rules_in_force(request)
    reader = GameReader(rules, request.roster(), request.answers, booking=False, bid=bid, noted_bid=noted)
    games = _games_in(text, reader)
    readings = []
    for number, game in enumerate(games, 1):
        with explaining_errors(f"Zeile {number}: " if len(games) > 1 else ""):
            readings.append(_read(request, replace(reader, answers=request.answers.within(number)), game))
    if isinstance(readings[-1].game, Declared):
        await note_game(request, readings[-1].game)
    return Reply(paragraphs(*(value_answer(reading, rules, reading.bid or noted) for reading in readings)))


def _games_in(text: str, reader: GameReader) -> list[str]:
    """Cards, or one game, may run over several lines."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not 1 < len(lines) <= _MOST_VALUES:
        return [text]
    try:
        reader.read(text)
    except SkatError:
        return lines
    return [text]


def _read(request: Request, reader: GameReader, line: str) -> Reading:
    try:
        return reader.read(line)
    except Incomplete as incomplete:
        raise incomplete.gap from None
    except Doubtful as unclear:
        labels = [value_label(reading.game, reader.rules) for reading in unclear.readings]
        options = dict(zip(labels, unclear.readings, strict=True))
        return request.ask(f"{reader.answers.scope}value", doubts_in_words(unclear.doubts), options)


def inline_values(query: str) -> list[tuple[str, str]]:
    """Titles and texts. No chat is known here, so the official rules apply; a question becomes its answers."""
    readings = _readings(query, {}, depth=2) if query.strip() else []
    texts = dict.fromkeys(value_answer(reading, DEFAULT_RULES, reading.bid) for reading in readings)
    return [(plain(text).partition("\n")[0], text) for text in texts][:_MOST_INLINE]


def _readings(query: str, given: dict[str, str], depth: int) -> Sequence[Reading]:
    try:
        return [GameReader(answers=Answers(given), booking=False).read(query)]
    except Doubtful as unclear:
        return unclear.readings
    except Incomplete as incomplete:
        gap = incomplete.gap
        if not depth or not isinstance(gap, Unclear):
            return []
        answers = [given | {gap.key: option} for option in gap.options[:_MOST_OPTIONS]]
        return [reading for each in answers for reading in _readings(query, each, depth - 1)]
    except SkatError:
        return []
