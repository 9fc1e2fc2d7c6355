"""/bock, /ramschrunde and /strafe: entries that are no deals."""

import re
from collections.abc import Callable
from html import escape

from handlers.core import HandOver, Outcome, Refusal, Reply, Request
from handlers.evening.aftermath import undo_row
from handlers.evening.seats import seated_player
from handlers.lists.finding import take_table
from handlers.lists.opening import list_to_write_on
from handlers.wording.sheets import totals_line, whats_next
from handlers.wording.text import counted, lines, number, quoted
from skat.cash.ledger import LONGEST_REASON
from skat.errors import RuleIsOff
from skat.notation.numbers import NUMBER_WORDS
from skat.notation.old_amounts import amounts_in
from skat.notation.text import folded
from skat.rules import SETTINGS
from skat.sheet.entries import MOST_ROUNDS_PER_CALL, BockCall, Entry, Penalty, RamschCall

MOST_PENALTY = 9999


async def call_bock(request: Request) -> Reply:
    return await _call_rounds(request, "Bock", BockCall, "Alle Bock- und Ramschrunden sind abgesagt.")


async def call_ramsch(request: Request) -> Reply:
    return await _call_rounds(request, "Ramsch", RamschCall, "Alle Ramschrunden sind abgesagt.")


async def _call_rounds(request: Request, kind: str, entry: Callable[[int], Entry], called_off: str) -> Reply:
    table, text = take_table(request.args)
    word, command = re.sub(rf" ?({kind.lower()})?runden?$| ?x$", "", folded(text)), request.invocation.command
    rounds = int(word) if word.isdecimal() and len(word) < 9 else {"": 1, "aus": 0, **NUMBER_WORDS}.get(word)
    if rounds is None or rounds > MOST_ROUNDS_PER_CALL:
        usage = f"Nenn 1 bis {MOST_ROUNDS_PER_CALL} Runden, etwa `/{command} 2`, oder `/{command} aus`."
        raise Refusal(f"{quoted(text)} geht nicht: {usage}")
    stored = await list_to_write_on(request, table)
    if not getattr(stored.sheet.rules, SETTINGS[kind.lower()].field):
        raise RuleIsOff(kind)
    record = await stored.append(entry(rounds), request.stamp)
    news = f"{counted(rounds, f'{kind}runde', f'{kind}runden')} dazu." if rounds else called_off
    return Reply(lines(f"<b>{news}</b>", whats_next(stored.sheet, request.names)), [undo_row(stored, record)])


async def penalise(request: Request) -> Outcome:
    text = " ".join(request.args.split())
    if any(each.has_currency for each in amounts_in(text)) or await request.store.cash.made_by(request.incoming.origin):
        return HandOver("geldstrafe", take_table(text)[1])
    points = r"[-−]?(?P<points>\d{1,9})(?: (?:straf)?punkte)?"
    found = re.fullmatch(rf"{points} (?:für )?(?P<name>[^\s,:]+)[,:]?(?: (?P<reason>.*))?", text, re.IGNORECASE)
    found = found or re.fullmatch(
        rf"(?P<name>(?:tisch \d+ )?.+?) {points}[,:]?(?: (?P<reason>.*))?", text, re.IGNORECASE
    )
    if not found:
        raise Refusal("Ich brauche Namen und Punkte: `/strafe Kalle 50 falsch bedient`")
    size, reason = int(found["points"]), found["reason"] or ""
    if not 0 < size <= MOST_PENALTY:
        raise Refusal(f"{size} Strafpunkte gehen nicht, nur 1 bis {MOST_PENALTY}: `/strafe Kalle 50`")
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    stored, player = await seated_player(request, found["name"], "Wer bekommt die Strafe?")
    record = await stored.append(Penalty(player, size, reason), request.stamp)
    return Reply(
        lines(
            f"<b>Strafe · {request.name(player)} {number(-size)}</b>",
            escape(reason),
            totals_line(stored.sheet, request.names),
            whats_next(stored.sheet, request.names),
        ),
        [undo_row(stored, record)],
    )
