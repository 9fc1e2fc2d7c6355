"""/wert, and the same in inline mode."""

from dataclasses import replace

from handlers.core import Refusal, Reply, Request
from handlers.lists.finding import rules_in_force
from handlers.lists.noted import note_game, noted_bid
from handlers.refusals import explaining_errors
from handlers.wording.games import value_answer
from handlers.wording.text import paragraphs, plain
from skat.errors import Answers, SkatError, Unclear
from skat.games import Declared
from skat.notation.reading import GameReader
from skat.rules import DEFAULT_RULES

_MOST_VALUES = 10


async def show_value(request: Request) -> Reply:
    if not request.args:
        raise Refusal("Da fehlt das Spiel. So geht es: `/wert Kreuz mit 2 Hand`")
    noted, rules = await noted_bid(request), await rules_in_force(request)
    reader = GameReader(rules, request.roster(), request.answers, booking=False, noted_bid=noted)
    lines = [line for line in request.args.splitlines() if line.strip()]
    try:
        # Cards, or one game, may run over several lines.
        readings = [reader.read(request.args)]
    except SkatError:
        if not 1 < len(lines) <= _MOST_VALUES:
            raise
        readings = []
        for number, line in enumerate(lines, 1):
            with explaining_errors(f"Zeile {number}: "):
                readings.append(replace(reader, answers=request.answers.within(number)).read(line))
    if isinstance(readings[-1].game, Declared):
        await note_game(request, readings[-1].game)
    return Reply(paragraphs(*(value_answer(reading, rules, reading.bid or noted) for reading in readings)))


def inline_values(query: str) -> list[tuple[str, str]]:
    """Titles and texts. No chat is known here, so the official rules apply; a question becomes its answers."""
    texts = _values(query, {}, depth=2) if query.strip() else []
    return [(plain(text).partition("\n")[0], text) for text in dict.fromkeys(texts)][:20]


def _values(query: str, given: dict[str, str], depth: int) -> list[str]:
    try:
        reading = GameReader(answers=Answers(given), booking=False).read(query)
    except Unclear as doubt:
        options = doubt.options[:8] if depth else ()
        return [text for option in options for text in _values(query, given | {doubt.key: option}, depth - 1)]
    except SkatError:
        return []
    return [value_answer(reading, DEFAULT_RULES, reading.bid)]
