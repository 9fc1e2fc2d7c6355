"""/bock and /ramschrunde: calling rounds, and calling them off."""

from collections.abc import Callable

from handlers.core import Refusal, Reply, Request
from handlers.evening.correction_effects import undo_row
from handlers.lists.opening import list_to_write_on
from handlers.wording.list_words import whats_next
from handlers.wording.text import counted, lines, quoted
from skat.errors import RuleIsOff
from skat.notation.cursor import Cursor
from skat.notation.number_words import ARTICLES
from skat.notation.patterns import NUMBER, any_of, either, maybe, standing_for
from skat.rules import SETTINGS
from skat.sheet.entries import MOST_ROUNDS_PER_CALL, BockCall, Entry, RamschCall


async def call_bock(request: Request) -> Reply:
    return await _call_rounds(request, "Bock", BockCall, "Alle Bock- und Ramschrunden sind abgesagt.")


async def call_ramsch(request: Request) -> Reply:
    return await _call_rounds(request, "Ramsch", RamschCall, "Alle Ramschrunden sind abgesagt.")


def _rounds(cursor: Cursor, kind: str) -> int | None:
    """The number in "2", "2x" or "zwei Bockrunden". It is 0 for "aus", and 1 if none is said."""
    [rounds] = cursor.capture(either(NUMBER, standing_for(0, "aus"), standing_for(1, maybe(any_of(*ARTICLES))))) or [1]
    cursor.take(any_of("x", "mal", "runde", "runden", f"{kind.lower()}runde", f"{kind.lower()}runden"))
    return rounds if cursor.done() else None


async def _call_rounds(request: Request, kind: str, entry: Callable[[int], Entry], called_off: str) -> Reply:
    cursor = request.cursor(names=False)
    table = cursor.table(anywhere=True)
    text = cursor.rest()
    rounds = _rounds(cursor, kind)
    command = request.invocation.command
    if rounds is None or rounds > MOST_ROUNDS_PER_CALL:
        usage = f"Nenn 1 bis {MOST_ROUNDS_PER_CALL} Runden, etwa `/{command} 2`, oder `/{command} aus`."
        raise Refusal(f"{quoted(text)} geht nicht: {usage}")
    stored = await list_to_write_on(request, table)
    if not getattr(stored.sheet.rules, SETTINGS[kind.lower()].field):
        raise RuleIsOff(kind)
    record = await stored.append(entry(rounds), request.stamp)
    news = f"{counted(rounds, f'{kind}runde', f'{kind}runden')} dazu." if rounds else called_off
    return Reply(lines(f"<b>{news}</b>", whats_next(stored.sheet, request.names)), [undo_row(stored, record)])
