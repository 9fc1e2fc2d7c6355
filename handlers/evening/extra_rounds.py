"""/bock and /ramschrunde: calling rounds, and calling them off."""

from collections.abc import Callable

from handlers.core import Refusal, Reply, Request
from handlers.evening.undo_button import undo_row
from handlers.lists.writable_list import list_to_write_on
from handlers.wording.list_words import whats_next
from handlers.wording.text import counted, lines, quoted
from skat.errors import RuleIsOff
from skat.notation.cursor import Cursor
from skat.notation.number_words import ARTICLES
from skat.notation.patterns import NUMBER, any_of, either, maybe, standing_for
from skat.rules import SETTINGS
from skat.sheet.entries import MOST_ROUNDS_PER_CALL, BockCall, Entry, RamschCall

# Without a number, or with an article as in "eine Runde", one round is meant. "aus" calls all rounds off.
_ROUND_COUNT = either(NUMBER, standing_for(0, "aus"), standing_for(1, maybe(any_of(*ARTICLES))))


async def call_bock(request: Request) -> Reply:
    return await _call_rounds(request, "Bock", BockCall, called_off="Alle Bock- und Ramschrunden sind abgesagt.")


async def call_ramsch(request: Request) -> Reply:
    return await _call_rounds(request, "Ramsch", RamschCall, called_off="Alle Ramschrunden sind abgesagt.")


def _take_round_count(cursor: Cursor, kind: str) -> int | None:
    """Reads "2", "2x", "zwei Bockrunden" or "aus", which is 0. Returns None if anything else is said."""
    [rounds] = cursor.capture(_ROUND_COUNT) or [1]
    cursor.take(any_of("x", "mal", "runde", "runden", f"{kind.lower()}runde", f"{kind.lower()}runden"))
    return rounds if cursor.done() else None


async def _call_rounds(request: Request, kind: str, make_entry: Callable[[int], Entry], called_off: str) -> Reply:
    """`kind` is "Bock" or "Ramsch", and `called_off` is the answer to "aus"."""
    cursor = request.cursor(names=False)
    table = cursor.table(anywhere=True)
    typed = cursor.rest()
    rounds = _take_round_count(cursor, kind)
    if rounds is None or rounds > MOST_ROUNDS_PER_CALL:
        command = request.invocation.command
        usage = f"Nenn 1 bis {MOST_ROUNDS_PER_CALL} Runden, etwa `/{command} 2`, oder `/{command} aus`."
        raise Refusal(f"{quoted(typed)} geht nicht: {usage}")

    stored = await list_to_write_on(request, table)
    house_rule = SETTINGS[kind.lower()]
    if not getattr(stored.sheet.rules, house_rule.field):
        raise RuleIsOff(kind)
    record = await stored.append(make_entry(rounds), request.stamp)

    added = counted(rounds, f"{kind}runde", f"{kind}runden")
    news = f"{added} dazu." if rounds else called_off
    text = lines(f"<b>{news}</b>", whats_next(stored.sheet, request.names))
    return Reply(text, [undo_row(stored, record)])
