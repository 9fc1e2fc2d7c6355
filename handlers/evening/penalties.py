"""/strafe: points off on the list or, with an amount of money, a fine for the kitty."""

from html import escape

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.command_calls import BookFine
from handlers.evening.correction_effects import undo_row
from handlers.evening.seats import seated_player
from handlers.wording.list_words import totals_line, whats_next
from handlers.wording.text import lines, number, quoted
from skat.cash.ledger import LONGEST_REASON
from skat.notation.cash.amounts import Amount
from skat.notation.cash.line import CashLine
from skat.notation.cash.penalty_parts import penalty_at, says_points
from skat.notation.cash.sums import TABLE_OF_A_FINE, sums_in
from skat.notation.phrases import Match
from skat.notation.tokens import LONGEST_LINE
from skat.sheet.entries import Penalty

MOST_PENALTY = 9999
_USAGE = "Ich brauche Namen und Punkte: `/strafe Kalle 50 falsch bedient`"
_TOO_LONG = f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen."


async def penalise(request: Request) -> Outcome:
    if await request.store.cash.made_by(request.incoming.origin):
        return BookFine()
    line = CashLine(request.cursor(" ".join(request.args.split())).tokens)
    table = line.take(TABLE_OF_A_FINE)
    sums = sums_in(line)
    if _is_money(request, sums.candidates):
        return BookFine()
    if len(request.args) > LONGEST_LINE:
        raise Refusal(_TOO_LONG)
    points = _which_points(request, line, sums.candidates)
    size = _size(request, points.meaning, sums.times)
    name, reason, between = penalty_at(line, points)
    if not name:
        raise Refusal(_USAGE)
    if len(reason) > LONGEST_REASON:
        raise Refusal(_TOO_LONG)
    where = "" if table is None else f"Tisch {table} "
    stored, player = await seated_player(request, where + name, "Wer bekommt die Strafe?")
    if between:
        question = f"Soll ich {request.name(player)} {size} Punkte abziehen? {quoted(between)} ist dann nur eine Notiz."
        request.confirm("penalty", question, f"Ja, {request.names[player]} {number(-size)}")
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


def _is_money(request: Request, figures: list[Match[Amount]]) -> bool:
    are_money = [figure.meaning.looks_like_money for figure in figures]
    if not any(are_money):
        return False
    options = {"Punkte abziehen": False, "Geldstrafe für den Topf": True}
    return all(are_money) or request.ask("points or money", "Geht es um Punkte oder um Geld?", options)


def _which_points(request: Request, line: CashLine, figures: list[Match[Amount]]) -> Match[Amount]:
    whole = [each for each in figures if not each.meaning.looks_like_money and each.meaning.size.denominator == 1]
    candidates = [each for each in whole if says_points(line, each)] or whole
    if not candidates:
        raise Refusal(_USAGE)
    options = {line.typed(each): each for each in candidates}
    return candidates[0] if len(options) == 1 else request.ask("points", "Wie viele Strafpunkte sind es?", options)


def _size(request: Request, points: Amount, times: int) -> int:
    size = abs(int(points.size))
    if times > 1:
        question = f"Sind das {times} × {size} Punkte, oder ist das die Summe?"
        size = request.ask("sum", question, {f"{each} Punkte": each for each in (times * size, size)})
    if not 0 < size <= MOST_PENALTY:
        raise Refusal(f"{size} Strafpunkte gehen nicht, nur 1 bis {MOST_PENALTY}: `/strafe Kalle 50`")
    return size
